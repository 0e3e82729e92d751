#include "problems/statement/clause.h"

#include "base/regex.h"
#include "problems/statement/harmless.h"
#include "problems/statement/phrases.h"
#include "problems/statement/places.h"

#include <string.h>

typedef struct {
    Names *names;
    const char *subject;
    ValueType type;
    bool is_length; // the phrases now speak of the subject's length
    bool has_lower_bound;
    bool has_prose;
    Match match;             // of the phrase that is being read
    bool is_numeric;         // its groups are numbers
    const SyntaxTree *least; // the formula that "natural" stands for
    SyntaxList formulas;
    Lines letters; // such as "a-z"
    Lines words;
    SyntaxList values;
} Clause;

static bool add(Clause *clause, SyntaxList *list, const SyntaxTree *syntax) {
    if (syntax != NULL)
        syntax_list_add(clause->names->arena, list, syntax);
    return syntax != NULL;
}

static const char *join(Arena *arena, const Lines *lines, const char *separator) {
    Buffer text = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? separator : "", lines->items[i]);
    return buffer_finish(&text, arena);
}

// subject in {a, b, c}
static const SyntaxTree *one_of(Arena *arena, const SyntaxTree *subject, SyntaxList choices) {
    SyntaxList trees = {0};
    Lines holes = {0};
    syntax_list_add(arena, &trees, subject);
    for (size_t i = 0; i < choices.count; i++) {
        syntax_list_add(arena, &trees, choices.items[i]);
        lines_add(arena, &holes, "@");
    }
    return syntax_build(arena, arena_printf(arena, "@ in {%s}", join(arena, &holes, ", ")),
                        trees.items);
}

static const Value *example_of(const Clause *clause, size_t index) {
    const int arg = names_arg_of(clause->names, clause->subject);
    const Problem *problem = clause->names->problem;
    return arg >= 0 && index < problem->example_count ? &problem->examples[index].input.args[arg]
                                                      : NULL;
}

static const SyntaxTree *node_range(const Clause *clause) {
    const Value *edges = example_of(clause, 0);
    if (edges == NULL || edges->type.base != BASE_INT || !shape_is_table(shape_of(edges->type)))
        return NULL;
    bool has_zero = false;
    for (size_t row = 0; row < edges->rows; row++) {
        for (size_t end = 0; end < 2 && end < value_row_length(edges, row); end++)
            has_zero |= value_int_row(edges, row)[end] == 0;
    }
    return SYNTAX(clause->names->arena, has_zero ? "0..@-1" : "1..@",
                  places_parse(clause->names, names_mark(clause->names, "n")));
}

static const SyntaxTree *fill_hole(void *context, const char *key) {
    Clause *clause = context;
    Names *names = clause->names;
    if (*key == '$') {
        const char *group = match_group(names->arena, &clause->match, key[1] - '0');
        Match place;
        if (!clause->is_numeric && regex_find("^«([^»]+)»$", group, &place))
            return place_tree(names, match_group(names->arena, &place, 1), AS_CONTAINER);
        return places_parse(names, group);
    }
    if (strcmp(key, "{nodes}") == 0)
        return node_range(clause);
    const bool is_row = key[1] == 'o' && shape_is_array(shape_of(clause->type));
    const PlaceUse use = key[1] == 's' || is_row              ? AS_WRITTEN
                         : key[1] == 'c' || key[1] == 'o'     ? AS_CONTAINER
                         : key[1] == 'n' || clause->is_length ? AS_LENGTH
                                                              : AS_NUMBER;
    return place_tree(names, clause->subject, use);
}

// NULL where the subject has no part that the meaning needs.
static const SyntaxTree *fill(Clause *clause, const char *meaning) {
    clause->is_numeric = !regex_find("^\\$1 is|in \\$1$", meaning, NULL);
    return syntax_fill(clause->names->arena, meaning, "\\$\\d|\\{[a-z]+\\}", fill_hole, clause);
}

static bool add_rules(Clause *clause, const char *meaning) {
    clause->has_lower_bound |= strncmp(meaning, "$1 <", 4) == 0;
    bool ok = true;
    for (Match one; ok && regex_take("([^;]+)(?:; )?", &meaning, &one);)
        ok = add(clause, &clause->formulas,
                 fill(clause, match_group(clause->names->arena, &one, 1)));
    return ok;
}

static bool settle_values(Clause *clause) {
    Arena *arena = clause->names->arena;
    const SyntaxList values = clause->values;
    clause->values = (SyntaxList){0};
    if (values.count == 0)
        return true;
    if (clause->type.base == BASE_STRING && !clause->is_length) {
        for (size_t i = 0; i < values.count; i++) {
            if (!regex_find("^\\d$", values.items[i]->text, NULL))
                return false;
            lines_add(arena, &clause->words, values.items[i]->text);
        }
        return true;
    }
    const SyntaxTree *subject = fill_hole(clause, "{v}");
    clause->has_lower_bound = true;
    return subject != NULL &&
           add(clause, &clause->formulas,
               values.count == 1 ? SYNTAX(arena, "@ = @", subject, values.items[0])
                                 : one_of(arena, subject, values));
}

// One letter, or brackets such as '()[]'.
static bool is_letters(const char *text) {
    return regex_find("^(?:.|[][(){}]+)$", text, NULL);
}

// "u", "d" may be an alphabet, or all the strings that there are. The examples tell which.
static bool are_whole_strings(const Clause *clause) {
    bool has_word = false;
    for (size_t i = 0; i < clause->words.count; i++)
        has_word |= !is_letters(clause->words.items[i]);
    const Value *value = example_of(clause, 0);
    bool are_short = value != NULL && value->type.base == BASE_STRING && clause->letters.count == 0;
    for (size_t i = 0; are_short && (value = example_of(clause, i)) != NULL; i++) {
        for (size_t item = 0; item < value->count; item++)
            are_short &=
                strlen(value_string(value, item)) == 1 && shape_is_array(shape_of(value->type));
    }
    return has_word || are_short;
}

static bool settle_text(Clause *clause) {
    Arena *arena = clause->names->arena;
    if (clause->words.count + clause->letters.count == 0)
        return true;
    const bool are_whole = are_whole_strings(clause);
    const SyntaxTree *subject =
        place_tree(clause->names, clause->subject, are_whole ? AS_WRITTEN : AS_LETTER);
    if (subject == NULL || (are_whole && clause->letters.count > 0))
        return false;
    SyntaxList words = {0};
    for (size_t i = 0; i < clause->words.count; i++)
        add(clause, &words, syntax_quoted(arena, clause->words.items[i]));
    if (are_whole)
        return add(clause, &clause->formulas, one_of(arena, subject, words));
    if (words.count > 0)
        lines_add(arena, &clause->letters, "@");
    return add(clause, &clause->formulas,
               SYNTAX(arena, arena_printf(arena, "@ in %s", join(arena, &clause->letters, " ")),
                      subject, syntax_quoted(arena, join(arena, &clause->words, ""))));
}

static bool apply(Clause *clause, const Phrase *phrase, const Match *match) {
    Arena *arena = clause->names->arena;
    clause->match = *match;
    if (phrase->kind == PHRASE_AMOUNT || phrase->kind == PHRASE_VALUE)
        clause->is_length |= regex_find("[\\d»] ?(?:개|명|글자|자|장|마리|편|대)",
                                        match_group(arena, match, 0), NULL);
    switch (phrase->kind) {
    case PHRASE_RULES:
    case PHRASE_AMOUNT:
        return add_rules(clause, phrase->meaning);
    case PHRASE_LEAST:
        clause->least = fill(clause, phrase->meaning);
        return clause->least != NULL;
    case PHRASE_LETTERS:
        lines_add(arena, &clause->letters,
                  *phrase->meaning != '$'
                      ? phrase->meaning
                      : arena_printf(arena, "%c-%c", *match->start[1], *match->start[2]));
        return true;
    case PHRASE_WORD:
        lines_add(arena, &clause->words, match_group(arena, match, 1));
        return true;
    case PHRASE_VALUE:
        return add(clause, &clause->values, fill(clause, phrase->meaning));
    case PHRASE_PROSE:
        clause->has_prose |= words_may_restrict(match_group(arena, match, 0));
        return true;
    default: {
        const bool ok = settle_values(clause);
        clause->is_length = phrase->kind == PHRASE_LENGTH;
        return ok;
    }
    }
}

static bool suits(const Clause *clause, const Phrase *phrase) {
    const bool is_text = clause->type.base == BASE_STRING;
    if (phrase->subject == OF_ANY || clause->type.base == BASE_COUNT)
        return true;
    return phrase->subject == OF_TEXT ? is_text : !is_text || clause->is_length;
}

static bool read_phrases(Clause *clause, const char *at) {
    for (at += strspn(at, " "); *at != '\0'; at += strspn(at, " ")) {
        Match match;
        size_t i = 0;
        while (i < PHRASE_COUNT &&
               !(suits(clause, &PHRASES[i]) && regex_take(PHRASES[i].pattern, &at, &match)))
            i++;
        if (i == PHRASE_COUNT || !apply(clause, &PHRASES[i], &match))
            return false;
    }
    if (!settle_values(clause) || !settle_text(clause))
        return false;
    if (!clause->has_lower_bound)
        add(clause, &clause->formulas, clause->least);
    return true;
}

bool clause_read(Names *names, const Lines *subjects, const char *marked, SyntaxList *formulas,
                 bool *has_prose) {
    SyntaxList all = {0};
    bool met_prose = false;
    if (subjects->count > MAX_ARGS)
        return false;
    for (size_t i = 0; i < subjects->count; i++) {
        Clause clause = {.names = names,
                         .subject = subjects->items[i],
                         .type = place_type(names, subjects->items[i]),
                         .formulas = all};
        if (!read_phrases(&clause, marked))
            return false;
        all = clause.formulas;
        met_prose |= clause.has_prose;
    }
    // Said of several subjects, "distinct" is about them together, unless each consists of such.
    const bool is_of_each = regex_find("^ ?(?:consist|contain)", marked, NULL);
    for (size_t i = 0; i < all.count && subjects->count > 1 && !is_of_each; i++) {
        if (all.items[i]->kind == SYNTAX_IS && all.items[i]->trait == TRAIT_DISTINCT)
            return false;
    }
    for (size_t i = 0; i < all.count; i++)
        *ARENA_PUSH(names->arena, formulas->items, formulas->count) = all.items[i];
    *has_prose |= met_prose;
    return subjects->count > 0;
}
