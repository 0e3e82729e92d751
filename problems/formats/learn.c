#include "problems/formats/learn.h"

#include "base/regex.h"
#include "problems/formats/declare.h"
#include "problems/formats/pieces.h"
#include "problems/rules/bind.h"
#include "problems/rules/cursor.h"
#include "problems/rules/infer.h"
#include "problems/rules/on_text.h"
#include "problems/rules/rule_set.h"

#include <math.h>
#include <string.h>

enum { MAX_SAMPLES = 200, MAX_SAMPLE_BYTES = 2000, MAX_KEYWORDS = 8 };

// A lone string that may be this much longer than its examples has no fixed form.
enum { ROOM_FOR_MORE = 4 };

#define SINGLE_SPACES "(?i)연속|공백 ?(?:하나|한 ?[개칸])|시작과 끝|single space|one space|trailing"

typedef struct {
    Arena *arena;
    const Problem *problem;
    RuleLines *lines;
    Mentions mentions;
    TextPieces *quoted; // in the statement
    size_t quoted_count;
    Lines taken; // the names of earlier formats' fields

    // Of the strings at hand.
    Place place;
    TextPieces *samples;
    size_t count;
    Lines names;
    Lines name_keys; // the position and the style that each of `names` was made up for
    bool has_number;
} FormatLearning;

static bool is_free(const FormatLearning *learning, const char *name) {
    for (size_t i = 0; i < learning->problem->arg_count; i++)
        if (strcasecmp(learning->problem->args[i].name, name) == 0)
            return false;
    return !lines_have(&learning->taken, name);
}

// Forms share a field that has the same position and style.
static const char *make_name(FormatLearning *learning, const char *key) {
    for (size_t i = 0; i < learning->names.count; i++)
        if (strcmp(learning->name_keys.items[i], key) == 0)
            return learning->names.items[i];
    const char *name = "";
    for (const char *letter = "xyzuvwabcdefghpqrst"; *letter != '\0'; letter++) {
        name = arena_substring(learning->arena, letter, 1);
        if (is_free(learning, name) && !lines_have(&learning->names, name) &&
            mentions_find(&learning->mentions, name) == NULL)
            break;
    }
    lines_add(learning->arena, &learning->names, name);
    lines_add(learning->arena, &learning->name_keys, key);
    return name;
}

// What the samples show of one field.
typedef struct {
    const Piece *first;
    size_t count;
    bool is_constant;
    bool is_mixed;
    bool is_even; // in length
    bool has_padding;
} FieldSeen;

static void see(FieldSeen *seen, const Piece *piece) {
    if (seen->count++ == 0)
        *seen = (FieldSeen){piece, 1, .is_constant = true, .is_even = true};
    seen->is_constant &= strcmp(piece->text, seen->first->text) == 0;
    seen->is_mixed |= piece->kind != seen->first->kind;
    seen->is_even &= strlen(piece->text) == strlen(seen->first->text) && *piece->text != '-';
    seen->has_padding |= piece->text[0] == '0' && piece->text[1] != '\0';
}

static void add_fixed(const FormatLearning *learning, Buffer *form, const char *text) {
    buffer_add(form, regex_replace(learning->arena, "[{}]", "$0$0", text));
}

// `name` may be NULL.
static void add_field(FormatLearning *learning, Buffer *form, const FieldSeen *seen,
                      size_t position, const char *name) {
    Arena *arena = learning->arena;
    const PieceKind kind = seen->is_mixed ? PIECE_WORD : seen->first->kind;
    const size_t width = strlen(seen->first->text);
    const char *style = kind == PIECE_CLOCK        ? ":hh:mm"
                        : kind == PIECE_LONG_CLOCK ? ":hh:mm:ss"
                        : kind == PIECE_NUMBER && seen->has_padding && seen->is_even && width < 10
                            ? arena_printf(arena, ":0%zu", width)
                            : "";
    if (name == NULL) {
        name = make_name(learning, arena_printf(arena, "%zu %d%s", position, (int)kind, style));
    } else {
        lines_add(arena, &learning->names, name);
        lines_add(arena, &learning->name_keys, "");
    }
    learning->has_number |= kind != PIECE_WORD;
    buffer_printf(form, "{%s%s}", name, style);
}

static bool is_of_form(const TextPieces *sample, const TextPieces *model, bool by_keyword) {
    return pieces_are_alike(sample, model, by_keyword) &&
           (!by_keyword || strcmp(sample->items[0].text, model->items[0].text) == 0);
}

static const TextPieces *find_quoted(const FormatLearning *learning, const TextPieces *model,
                                     bool by_keyword) {
    for (const TextPieces *quoted = learning->quoted;
         quoted < learning->quoted + learning->quoted_count; quoted++) {
        bool fits = pieces_are_alike(quoted, model, false);
        for (size_t i = 0; fits && i < model->count; i++) {
            const char *text = quoted->items[i].text;
            const bool is_name =
                regex_find("^[A-Za-z]\\w*$", text, NULL) && is_free(learning, text);
            const bool is_same = strcmp(text, model->items[i].text) == 0;
            fits = i == 0 && by_keyword ? is_same : is_name != is_same;
        }
        if (fits)
            return quoted;
    }
    return NULL;
}

static bool is_date(const TextPieces *model, size_t first) {
    return first + 2 < model->count &&
           regex_find("^(?:19|20)\\d\\d$", model->items[first].text, NULL) &&
           strlen(model->items[first + 1].text) == 2 && strlen(model->items[first + 2].text) == 2;
}

static const SyntaxTree *fixed_form(FormatLearning *learning, const TextPieces *model,
                                    bool by_keyword) {
    const TextPieces *quoted = find_quoted(learning, model, by_keyword);
    Buffer form = {0};
    for (size_t i = 0; i < model->count; i++) {
        FieldSeen seen = {0};
        see(&seen, &model->items[i]);
        for (size_t k = 0; k < learning->count; k++)
            if (is_of_form(&learning->samples[k], model, by_keyword))
                see(&seen, &learning->samples[k].items[i]);
        seen.has_padding |= (i > 0 && is_date(model, i - 1)) || (i > 1 && is_date(model, i - 2));
        add_fixed(learning, &form, model->items[i].before);
        const bool is_sign = !regex_find("^-?[\\p{L}\\d]", seen.first->text, NULL);
        if (seen.is_constant && (is_sign || (i == 0 && by_keyword)))
            add_fixed(learning, &form, seen.first->text);
        else
            add_field(learning, &form, &seen, i,
                      quoted != NULL && !is_sign ? quoted->items[i].text : NULL);
    }
    add_fixed(learning, &form, model->end);
    return syntax_quoted(learning->arena, buffer_finish(&form, learning->arena));
}

// A few first words, which come again and again or decide what follows: "U 2", "C".
static bool starts_with_keywords(const FormatLearning *learning, bool are_alike) {
    Lines keywords = {0};
    bool are_capitals = true, has_digit = false;
    for (const TextPieces *sample = learning->samples; sample < learning->samples + learning->count;
         sample++) {
        const Piece *first = sample->items;
        if (first->kind != PIECE_WORD || *first->before != '\0')
            return false;
        are_capitals &= !regex_find("\\p{Ll}", first->text, NULL);
        for (size_t i = 1; i < sample->count; i++)
            has_digit |= strpbrk(sample->items[i].text, "0123456789") != NULL;
        lines_add_once(learning->arena, &keywords, first->text);
    }
    // Else they are sentences that happen to start alike.
    return (are_capitals || has_digit) && learning->place.depth > 0 &&
           keywords.count <= MAX_KEYWORDS &&
           (are_alike ? 3 * keywords.count <= learning->count : keywords.count < learning->count);
}

static SyntaxList fixed_forms(FormatLearning *learning, bool by_keyword) {
    SyntaxList forms = {0};
    for (size_t i = 0; i < learning->count && forms.count <= MAX_FORMS; i++) {
        size_t same = 0;
        while (!is_of_form(&learning->samples[same], &learning->samples[i], by_keyword))
            same++;
        if (same == i)
            syntax_list_add(learning->arena, &forms,
                            fixed_form(learning, &learning->samples[i], by_keyword));
    }
    return forms;
}

static bool is_sign_at(const TextPieces *sample, size_t index) {
    return index < sample->count && !regex_find("^-?[\\p{L}\\d]", sample->items[index].text, NULL);
}

// "1 2 3", or with signs "1 + 2 - 3". NULL where the samples are no such lists.
static const SyntaxTree *list_form(FormatLearning *learning) {
    const TextPieces *longest = learning->samples;
    for (size_t i = 0; i < learning->count; i++)
        longest = learning->samples[i].count > longest->count ? &learning->samples[i] : longest;
    const size_t period = 1 + is_sign_at(longest, 1);
    FieldSeen seen[2] = {0};
    for (const TextPieces *sample = learning->samples; sample < learning->samples + learning->count;
         sample++) {
        if (longest->count < 2 || strcmp(sample->end, longest->end) != 0 ||
            (period > 1 && (sample->count < 3 || sample->count % 2 == 0)))
            return NULL;
        for (size_t i = 0; i < sample->count; i++) {
            if (strcmp(sample->items[i].before, longest->items[i > 0].before) != 0 ||
                is_sign_at(sample, i) != (i % period == 1))
                return NULL;
            see(&seen[i % period], &sample->items[i]);
        }
    }
    Buffer form = {0};
    add_fixed(learning, &form, longest->items[0].before);
    for (size_t i = 0; i < period; i++) {
        add_field(learning, &form, &seen[i], i, NULL);
        add_fixed(learning, &form, longest->items[1].before);
    }
    buffer_add(&form, period > 1 ? "... " : "...");
    if (period > 1)
        add_field(learning, &form, &seen[0], period, NULL);
    add_fixed(learning, &form, longest->end);
    return syntax_quoted(learning->arena, buffer_finish(&form, learning->arena));
}

// What the rules say of the strings as text.
typedef struct {
    bool has_format;
    bool has_alphabet;
    Real longest;
} TextSaid;

static TextSaid text_said(const FormatLearning *learning) {
    TextSaid said = {0};
    for (size_t i = 0; i < learning->lines->count; i++) {
        const SyntaxTree *formula = learning->lines->items[i].formula;
        RuleList rules = {0};
        formula_bind(learning->arena, learning->problem, formula, &rules, &(Error){0});
        for (Rule *rule = rules.items; rule < rules.items + rules.count; rule++) {
            rule->is_format = false; // so that it counts as a rule on the text
            if (!rule_is_on_text(rule, learning->place))
                continue;
            said.has_format |= rule->kind == RULE_WORDS;
            said.has_alphabet |= rule->kind == RULE_CHOICE;
            if (rule->kind == RULE_COMPARE && rule->comparison.right->kind == EXPR_NUMBER)
                said.longest = fmaxl(said.longest, rule->comparison.right->number);
        }
    }
    return said;
}

// Returns the length of the longest; 0 where some string has no piece, or they are too long.
static size_t take_samples(FormatLearning *learning) {
    size_t longest = 0;
    for (size_t i = 0; i < learning->problem->example_count; i++) {
        for (Cursor string = {.input = &learning->problem->examples[i].input,
                             .place = learning->place};
             learning->count < MAX_SAMPLES && cursor_next(&string);) {
            const size_t length = strlen(string.text);
            const TextPieces sample =
                pieces_of(learning->arena, length <= MAX_SAMPLE_BYTES ? string.text : "");
            if (sample.count == 0)
                return 0;
            *ARENA_PUSH(learning->arena, learning->samples, learning->count) = sample;
            longest = length > longest ? length : longest;
        }
    }
    return longest;
}

// One piece alone is a format only as a time, or as a small number in a record.
static bool is_plain_text(const FormatLearning *learning) {
    bool is_number = learning->place.depth == MAX_RANK && learning->place.index[1] != EACH;
    bool is_clock = true;
    for (const TextPieces *sample = learning->samples; sample < learning->samples + learning->count;
         sample++) {
        if (sample->count > 1)
            return false;
        is_number &= regex_find("^[1-9]\\d{0,5}$", sample->items[0].text, NULL);
        is_clock &=
            sample->items[0].kind == PIECE_CLOCK || sample->items[0].kind == PIECE_LONG_CLOCK;
    }
    return !is_number && !is_clock;
}

static SyntaxList find_forms(FormatLearning *learning, bool may_be_fixed) {
    const TextPieces *first = learning->samples;
    bool are_alike = true;
    for (size_t i = 0; i < learning->count; i++)
        are_alike &= pieces_are_alike(&learning->samples[i], first, false);
    if (starts_with_keywords(learning, are_alike))
        return fixed_forms(learning, true);
    const bool seems_listed = learning->place.depth == 0 && first->count > 1 &&
                              strpbrk(first->items[1].before, " ,") != NULL;
    SyntaxList forms = {0};
    const SyntaxTree *list = !are_alike || seems_listed ? list_form(learning) : NULL;
    if (list != NULL)
        syntax_list_add(learning->arena, &forms, list);
    return list == NULL && are_alike && may_be_fixed ? fixed_forms(learning, false) : forms;
}

static void learn_at(FormatLearning *all, Place place) {
    Arena *arena = all->arena;
    FormatLearning learning = *all;
    learning.place = place;
    const TextSaid said = text_said(&learning);
    const bool has_unread = all->problem->unread.count > 0;
    const size_t longest =
        said.has_format || (said.has_alphabet && !has_unread) ? 0 : take_samples(&learning);
    if (longest == 0 || is_plain_text(&learning))
        return;
    const SyntaxList forms =
        find_forms(&learning, place.depth > 0 || said.longest <= ROOM_FOR_MORE * (Real)longest);
    // Words with spaces between them are mere text, unless something unread may say otherwise.
    const bool is_record =
        place.depth > 0 && forms.count > 0 && strstr(forms.items[0]->word, "...") == NULL;
    const bool may_be_spaced = is_record ? has_unread : unread_has(all->problem, SINGLE_SPACES);
    if (forms.count == 0 || (!learning.has_number && forms.count == 1 && !may_be_spaced))
        return;
    SyntaxList trees = {0};
    const char *formula = "@ is @";
    syntax_list_add(arena, &trees, syntax_place(arena, all->problem, place));
    for (size_t i = 0; i < forms.count; i++) {
        syntax_list_add(arena, &trees, forms.items[i]);
        formula = i > 0 ? arena_printf(arena, "%s or @", formula) : formula;
    }
    rule_lines_add(
        arena, all->lines,
        (RuleLine){.formula = syntax_build(arena, formula, trees.items), .is_guess = true});
    for (size_t i = 0; i < learning.names.count; i++)
        lines_add(arena, &all->taken, learning.names.items[i]);
}

// Of a table whose rows are records in all the examples; else 0.
static int record_width(const Problem *problem, size_t arg) {
    Interval widths = {INFINITY, 0};
    for (size_t i = 0; i < problem->example_count; i++) {
        Interval own = widths;
        cursor_extremes(&problem->examples[i].input, place_length(place_inside(whole(arg), EACH)),
                        &own);
        widths = (Interval){fminl(widths.low, own.low), fmaxl(widths.high, own.high)};
    }
    return widths.low == widths.high && widths.high <= WIDEST_RECORD ? (int)widths.high : 0;
}

void formats_learn(Arena *arena, const Problem *problem, RuleLines *lines) {
    if (!formats_suit(problem))
        return;
    FormatLearning all = {arena, problem, lines, .mentions = mentions_in(arena, *lines)};
    for (size_t i = 0; i < problem->unread.count; i++) {
        const char *at = problem->unread.items[i];
        for (Match quoted;
             all.quoted_count < MAX_SAMPLES && regex_find("[\"“]([^\"”]{1,100})[\"”]", at, &quoted);
             at = quoted.end[0])
            *ARENA_PUSH(arena, all.quoted, all.quoted_count) =
                pieces_of(arena, match_group(arena, &quoted, 1));
    }
    for (size_t arg = 0; arg < problem->arg_count; arg++) {
        const Place strings = place_items(problem, whole(arg));
        if (!place_is_string(problem, strings))
            continue;
        const int width = strings.depth == MAX_RANK ? record_width(problem, arg) : 0;
        for (int column = 0; column < width; column++)
            learn_at(&all, place_inside(place_cut(strings, 1), column));
        if (width == 0)
            learn_at(&all, strings);
    }
}
