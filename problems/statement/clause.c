#include "problems/statement/clause.h"

#include "base/regex.h"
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
    const char *least; // the formula that "natural" stands for
    Lines formulas;
    Lines letters;
    Lines words;
    Lines values;
} Clause;

static bool add(Clause *clause, Lines *lines, const char *text) {
    if (text != NULL)
        *ARENA_PUSH(clause->names->arena, lines->items, lines->count) = text;
    return text != NULL;
}

static const char *join(Arena *arena, const Lines *lines, const char *quote,
                        const char *separator) {
    Buffer text = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s%s%s%s", i > 0 ? separator : "", quote, lines->items[i], quote);
    return buffer_finish(&text, arena);
}

static const Value *example_of(const Clause *clause, size_t index) {
    const int arg = names_arg_of(clause->names, clause->subject);
    const Problem *problem = clause->names->problem;
    return arg >= 0 && index < problem->example_count ? &problem->examples[index].input.args[arg]
                                                      : NULL;
}

static const char *node_range(const Clause *clause) {
    const Value *edges = example_of(clause, 0);
    if (edges == NULL || edges->type.base != BASE_INT || edges->type.rank != 2)
        return NULL;
    bool has_zero = false;
    for (size_t row = 0; row < edges->rows; row++) {
        for (size_t end = 0; end < 2 && end < value_row_length(edges, row); end++)
            has_zero |= value_int_row(edges, row)[end] == 0;
    }
    const char *count = places_render_all(clause->names, names_mark(clause->names, "n"));
    return arena_printf(clause->names->arena, has_zero ? "0..%s-1" : "1..%s", count);
}

static const char *fill_one(Clause *clause, const char *key, const Match *match, bool is_numeric) {
    Names *names = clause->names;
    if (*key == '$') {
        const char *group = match_group(names->arena, match, key[1] - '0');
        Match place;
        if (!is_numeric && regex_find("^«([^»]+)»$", group, &place))
            return place_render(names, match_group(names->arena, &place, 1), AS_CONTAINER);
        return places_render_all(names, group);
    }
    if (strcmp(key, "{nodes}") == 0)
        return node_range(clause);
    const bool is_row = key[1] == 'o' && clause->type.rank > 0;
    const PlaceUse use = key[1] == 's' || is_row              ? AS_WRITTEN
                         : key[1] == 'c' || key[1] == 'o'     ? AS_CONTAINER
                         : key[1] == 'n' || clause->is_length ? AS_LENGTH
                                                              : AS_NUMBER;
    return place_render(names, clause->subject, use);
}

// NULL where the subject has no part that the meaning needs.
static const char *fill(Clause *clause, const char *meaning, const Match *match) {
    Arena *arena = clause->names->arena;
    const bool is_numeric = !regex_find("(?:^\\$1 is|in \\$1$)", meaning, NULL);
    Buffer text = {0};
    const char *part = "";
    for (Match key; part != NULL && regex_find("\\$\\d|\\{[a-z]+\\}", meaning, &key);
         meaning = key.end[0]) {
        part = fill_one(clause, match_group(arena, &key, 0), match, is_numeric);
        buffer_printf(&text, "%.*s%s", (int)(key.start[0] - meaning), meaning,
                      part != NULL ? part : "");
    }
    buffer_add(&text, meaning);
    const char *whole = buffer_finish(&text, arena);
    return part != NULL ? whole : NULL;
}

static bool add_rules(Clause *clause, const char *meaning, const Match *match) {
    const char *formulas = fill(clause, meaning, match);
    for (Match one; formulas != NULL && regex_take("([^;]+)(?:; )?", &formulas, &one);)
        add(clause, &clause->formulas, match_group(clause->names->arena, &one, 1));
    clause->has_lower_bound |= strncmp(meaning, "$1 <", 4) == 0;
    return formulas != NULL;
}

static bool settle_values(Clause *clause) {
    Arena *arena = clause->names->arena;
    const Lines values = clause->values;
    clause->values = (Lines){0};
    if (values.count == 0)
        return true;
    if (clause->type.base == BASE_STRING && !clause->is_length) {
        for (size_t i = 0; i < values.count; i++) {
            if (strlen(values.items[i]) != 1 || strspn(values.items[i], "0123456789") != 1)
                return false;
            add(clause, &clause->words, values.items[i]);
        }
        return true;
    }
    const char *subject = fill(clause, "{v}", NULL);
    const char *choices = join(arena, &values, "", ", ");
    clause->has_lower_bound = true;
    return subject != NULL &&
           add(clause, &clause->formulas,
               values.count == 1 ? arena_printf(arena, "%s = %s", subject, choices)
                                 : arena_printf(arena, "%s in {%s}", subject, choices));
}

static bool is_one_letter(const char *text) {
    return regex_find("^.$", text, NULL);
}

// "u", "d" may be an alphabet, or all the strings that there are. The examples tell which.
static bool are_whole_strings(const Clause *clause) {
    bool has_word = false;
    for (size_t i = 0; i < clause->words.count; i++)
        has_word |= !is_one_letter(clause->words.items[i]);
    const Value *value = example_of(clause, 0);
    bool are_short = value != NULL && value->type.base == BASE_STRING && clause->letters.count == 0;
    for (size_t i = 0; are_short && (value = example_of(clause, i)) != NULL; i++) {
        for (size_t item = 0; item < value->count; item++)
            are_short &= strlen(value_string(value, item)) == 1 && value->type.rank > 0;
    }
    return has_word || are_short;
}

static bool settle_text(Clause *clause) {
    Arena *arena = clause->names->arena;
    if (clause->words.count + clause->letters.count == 0)
        return true;
    const bool are_whole = are_whole_strings(clause);
    const char *subject =
        place_render(clause->names, clause->subject, are_whole ? AS_WRITTEN : AS_LETTER);
    if (subject == NULL || (are_whole && clause->letters.count > 0))
        return false;
    if (are_whole)
        return add(
            clause, &clause->formulas,
            arena_printf(arena, "%s in {%s}", subject, join(arena, &clause->words, "\"", ", ")));
    if (clause->words.count > 0)
        add(clause, &clause->letters,
            arena_printf(arena, "\"%s\"", join(arena, &clause->words, "", "")));
    return add(clause, &clause->formulas,
               arena_printf(arena, "%s in %s", subject, join(arena, &clause->letters, "", " ")));
}

static bool apply(Clause *clause, const Phrase *phrase, const Match *match) {
    Arena *arena = clause->names->arena;
    if (phrase->kind == PHRASE_AMOUNT || phrase->kind == PHRASE_VALUE)
        clause->is_length |= regex_find("[\\d»] ?(?:개|명|글자|자|장|마리|편|대)",
                                        match_group(arena, match, 0), NULL);
    switch (phrase->kind) {
    case PHRASE_RULES:
    case PHRASE_AMOUNT:
        return add_rules(clause, phrase->meaning, match);
    case PHRASE_LEAST:
        clause->least = fill(clause, phrase->meaning, match);
        return clause->least != NULL;
    case PHRASE_LETTERS:
        return add(clause, &clause->letters, fill(clause, phrase->meaning, match));
    case PHRASE_WORD:
        return add(clause, &clause->words, match_group(arena, match, 1));
    case PHRASE_VALUE:
        return add(clause, &clause->values, fill(clause, phrase->meaning, match));
    case PHRASE_PROSE:
        clause->has_prose = true;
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

bool clause_read(Names *names, const Lines *subjects, const char *marked, Lines *formulas,
                 bool *has_prose) {
    Lines all = {0};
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
    // Said of several subjects, "distinct" is about them together.
    for (size_t i = 0; i < all.count && subjects->count > 1; i++) {
        if (strstr(all.items[i], " is distinct") != NULL)
            return false;
    }
    for (size_t i = 0; i < all.count; i++)
        *ARENA_PUSH(names->arena, formulas->items, formulas->count) = all.items[i];
    *has_prose |= met_prose;
    return subjects->count > 0;
}
