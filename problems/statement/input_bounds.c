#include "problems/statement/input_bounds.h"

#include "base/regex.h"
#include "problems/statement/input_phrases.h"

// What a sentence about a line may say besides, and would restrict the input.
#define RESTRICTS                                                                                                                                                         \
    "(?i)[<>=?]|보장|항상|않|없|서로|[^수]만 |경우|반드시|정렬|순으로|증가|감소|트리|이상|이하|보다|최대 ?\\d|사이의|형태|형식|" \
    "\\b(?:guarantee|distinct|different|unique|sorted|tree|permutation|connected|no|not|exactly|at least|at most|between|order|consisting)"
#define SAYS_NOTHING                                                                                                                                                                                                   \
    "(?i)^[^a-z가-힣\\p{Han}<>=?]*$|^(?:입력으로 주어지는 )?(?:모든|입력은 모두) [가-힣 ]*정수(?:이다|다|로 주어진다)|^(?:all|every) [a-z ]*(?:are|is an) integers?\\.?$|入力.*整数|" \
    "^[^<>=]*(?:공백|빈 ?칸)[가-힣 ]*(?:구분|분리)되[가-힣 ]*\\.$"

// `digit` stands for the i of a_i, where the fields are a1, a2 and so on.
static Subject *subject_of(InputBounds *bounds, const char *base, const char *subscript,
                           char digit) {
    Arena *arena = bounds->arena;
    const bool is_each = regex_find("^(?:_[a-z]|_ij|(?:\\[[a-z]\\])+)$", subscript, NULL);
    Subject *whole = input_bounds_named(
        bounds, arena_printf(arena, "%s%s", base,
                             digit != 0 && is_each ? (char[]){digit, 0}
                                                   : regex_replace(arena, "_", "", subscript)));
    if (whole != NULL || digit != 0 || (*subscript != '\0' && !is_each))
        return whole != NULL || is_each ? whole
               : *subscript == '\0'     ? input_bounds_named(bounds, base)
                                        : NULL;
    // A paste may have lost the subscript of x_i.
    const bool has_lost = regex_find("^[A-Za-z]ij?$", base, NULL);
    return input_bounds_find(bounds, has_lost ? arena_substring(arena, base, 1) : base,
                             is_each || has_lost);
}

static bool is_said_to_be_text(const SketchField *field) {
    return field->noun != NULL && regex_find("문자열|단어|string", field->noun, NULL);
}

// The formula over the fields' names; NULL where one of its names is none of them.
static const char *over_fields(InputBounds *bounds, const char *text, char digit) {
    Arena *arena = bounds->arena;
    const char *out = "", *formula = text;
    for (
        Match name; regex_find(
            "(?|(\\|)|(len(?:gth)?\\()|())(?<![A-Za-z_])(?!(?:min|max|sum)\\(|(?<=\\d)e\\d)([A-Za-z][A-Za-z0-9]*+)(" INPUT_SUBSCRIPT
            "?+)([|)]?)",
            text, &name);) {
        Subject *subject =
            subject_of(bounds, match_group(arena, &name, 2), match_group(arena, &name, 3), digit);
        if (subject == NULL || (*name.start[1] == 'l' && subject->field->length != NULL &&
                                name.end[3] == name.start[3]))
            return NULL;
        SketchField *field = subject->field;
        const bool is_measured = name.end[1] > name.start[1] && name.end[4] > name.start[4];
        const bool is_below = regex_find("<", name.end[0], NULL),
                   is_above = memchr(formula, '<', (size_t)(name.start[0] - formula)) != NULL;
        if (is_measured && field->kind == ITEM_UNKNOWN &&
            (field->length == NULL || name.end[3] > name.start[3]) &&
            (is_above || *name.start[1] != '|'))
            field->kind = ITEM_TEXT;
        // The program may read a number as text.
        if (!is_measured && item_is_text(field->kind) && field->letters == NULL &&
            !is_said_to_be_text(field))
            field->kind = ITEM_INTEGER;
        const bool is_magnitude = is_measured && !item_is_text(field->kind);
        const bool is_equation = regex_find("(?<![<>!])=", formula, NULL);
        subject->is_mentioned = true;
        subject->has_high |= is_below || is_equation;
        subject->has_low |=
            (is_above && (is_below || !subject->has_high)) || is_magnitude || is_equation;
        out = arena_printf(arena, is_magnitude ? "%s%.*sabs(%s)" : "%s%.*s%s", out,
                           (int)(name.start[is_measured ? 0 : 2] - text), text,
                           subject_amount(arena, subject));
        text = name.end[is_measured ? 0 : 3];
    }
    return arena_printf(arena, "%s%s", out, text);
}

static bool read_formula(InputBounds *bounds, const char *text, bool stands_alone) {
    if (regex_find("^\\d <=? [ij](?:(?:, ?| <=? )[ij])? <=? \\w+$",
                   regex_replace(bounds->arena, " ?(<=?) ?", " $1 ", text), NULL) &&
        input_bounds_named(bounds, "i") == NULL)
        return true; // it only says what an index runs over
    if (!stands_alone && !regex_find("[<>!]", text, NULL))
        return false;
    bool is_read = false;
    for (char digit = '1'; digit <= '9' && strstr(text, "_i") != NULL; digit++) {
        const char *each = over_fields(bounds, text, digit);
        if (each != NULL)
            input_bounds_add(bounds, each);
        is_read |= each != NULL;
    }
    const char *formula = is_read ? NULL : over_fields(bounds, text, 0);
    if (formula != NULL && regex_find("[A-Za-z]", formula, NULL))
        input_bounds_add(bounds, formula);
    return is_read || formula != NULL;
}

// Gives the sentence without those that it read.
static const char *read_formulas(InputBounds *bounds, const char *text) {
    Arena *arena = bounds->arena;
    const char *rest = "", *start = text;
    for (Match match; regex_find(INPUT_FORMULA, text, &match); text = match.end[0]) {
        const bool stands_alone =
            (match.start[0] == start ||
             strchr("(;",
                    match.start[0][match.start[0][-1] == ' ' && match.start[0] > start + 1 ? -2
                                                                                           : -1]) !=
                 NULL) &&
            strchr(");.", *match.end[0]) != NULL;
        const bool is_read = read_formula(bounds, match_group(arena, &match, 0), stands_alone);
        rest = arena_printf(arena, "%s%.*s", rest,
                            (int)((is_read ? match.start[0] : match.end[0]) - text), text);
    }
    return regex_replace(arena, " ?\\((?:[ ;,]|and|단)*\\)", "",
                         arena_printf(arena, "%s%s", rest, text));
}

static const char *first_count(const InputBounds *bounds) {
    for (const Subject *subject = bounds->subjects; subject < bounds->subjects + bounds->count;
         subject++)
        if (subject->line->in_block && sketch_counts_with(bounds->sketch, subject->field->name))
            return subject->field->name;
    return NULL;
}

// "The sum of n over all test cases does not exceed 2*10^5."
static bool read_total(InputBounds *bounds, const char *text) {
    Match match;
    if (!regex_find("(?i)테스트|test", text, NULL) ||
        !regex_find(
            "(?|total number of .*?|(?:sum|total)[a-z ]*? (?:of )?(?:all )?(\\|?\\w\\|?(?: ?\\* ?\\w)?)(?= ).*?|(\\|?[A-Za-z]\\|?(?: ?\\* ?\\w)?) ?의 (?:길이의 )?(?:총 ?)?합[은이] )(\\d[\\d,*^ ]*(?<=\\d)[만억]?)",
            text, &match))
        return false;
    const char *term = match.start[1] != NULL
                           ? over_fields(bounds, match_group(bounds->arena, &match, 1), 0)
                           : first_count(bounds);
    if (term != NULL)
        input_bounds_add(bounds, arena_printf(bounds->arena, "sum(%s) <= %s", term,
                                              match_group(bounds->arena, &match, 2)));
    return term != NULL;
}

// "If a is 1, ...; if a is 2, ..." tells all that it may be.
static void read_cases(InputBounds *bounds, const char *text) {
    Arena *arena = bounds->arena;
    for (Subject *subject = bounds->subjects; subject < bounds->subjects + bounds->count;
         subject++) {
        const char *values = "", *at = text;
        for (Match match;
             !subject->has_high &&
             regex_find("«(\\w+)»(?:[이가] | is | = )'?(-?\\d)(?: ?[인일] (?:경우|때)|이?면|,)", at,
                        &match);
             at = match.end[0])
            if (count_is(match_group(arena, &match, 1), subject->field->name))
                values = arena_printf(arena, "%s, %s", values, match_group(arena, &match, 2));
        if (!regex_find(".,", values, NULL) || item_is_text(subject->field->kind))
            continue;
        input_bounds_add(
            bounds, arena_printf(arena, "%s in {%s}", subject_amount(arena, subject), values + 2));
        subject->has_low = subject->has_high = true;
    }
}

// With «» around the name of each field.
static const char *marked(const InputBounds *bounds, const char *text) {
    Arena *arena = bounds->arena;
    const char *out = "";
    for (Match name; regex_find(
             "['\"][^'\"]{1,20}['\"](*SKIP)(*FAIL)|\\b[aA] [a-z]{2}(*SKIP)(*FAIL)|(" INPUT_NAME
             ")(" INPUT_SUBSCRIPT "?)",
             text, &name);
         text = name.end[0]) {
        const Subject *subject =
            input_bounds_named(bounds, regex_replace(arena, "_", "", match_group(arena, &name, 0)));
        subject =
            subject != NULL ? subject : input_bounds_named(bounds, match_group(arena, &name, 1));
        const bool is_name =
            subject != NULL && (subject->field->stated != NULL || name.end[1] - name.start[1] == 1);
        out = arena_printf(arena, is_name ? "%s%.*s«%s»" : "%s%.*s%s", out,
                           (int)(name.start[0] - text), text,
                           is_name ? subject->field->name : match_group(arena, &name, 0));
    }
    return arena_printf(arena, "%s%s", out, text);
}

// "N-1 lines, each an edge of the tree"
static const char *read_tree(InputBounds *bounds, const char *text) {
    for (Subject *first = bounds->subjects; first + 1 < bounds->subjects + bounds->count; first++) {
        Match vertices;
        if (first->field->sentence != bounds->at || first->field != first->line->fields ||
            first[1].line != first->line || first->line->count == NULL ||
            !regex_find("^(\\w+)-1$", first->line->count, &vertices) ||
            !regex_find("트리|\\btree", text, NULL))
            continue;
        input_bounds_add(bounds, arena_printf(bounds->arena, "(%s, %s) is a tree on 1..%s",
                                              first->field->name, first[1].field->name,
                                              match_group(bounds->arena, &vertices, 1)));
        first[0].has_low = first[0].has_high = first[1].has_low = first[1].has_high = true;
        first[0].has_letters = true; // so no other graph is guessed
        return regex_replace(bounds->arena, "트리|\\btree", "", text);
    }
    return text;
}

TextLines input_bounds_read(InputBounds *bounds) {
    Arena *arena = bounds->arena;
    const size_t count = bounds->sentences->count;
    const char **rests = arena_alloc(arena, count, sizeof *rests);
    bool *has_rule = arena_alloc(arena, count, sizeof *has_rule);
    // Formulas go first: they name their subjects, and leave fewer for a noun to mean.
    for (bounds->at = 0; bounds->at < count; bounds->at++) {
        const size_t before = bounds->out->rules.count;
        rests[bounds->at] = read_formulas(bounds, bounds->sentences->items[bounds->at].text);
        has_rule[bounds->at] = bounds->out->rules.count > before;
    }
    TextLines unread = {0};
    for (bounds->at = 0; bounds->at < count; bounds->at++) {
        const InputSentence *sentence = &bounds->sentences->items[bounds->at];
        const size_t before = bounds->out->rules.count;
        if (read_total(bounds, rests[bounds->at]) ||
            regex_find(SAYS_NOTHING, rests[bounds->at], NULL))
            continue;
        const char *text = marked(bounds, read_tree(bounds, rests[bounds->at]));
        read_cases(bounds, text);
        const char *rest = input_phrases_read(bounds, text);
        if (!regex_find(
                sentence->is_layout
                    ? RESTRICTS
                    : "[^\\s\\p{P}이다고며있어져로만의값수은는가을를된한각들또그리모두자]|\\?",
                rest, NULL))
            continue;
        if (sentence->is_layout || has_rule[bounds->at] || bounds->out->rules.count > before)
            lines_add_once(arena, &bounds->out->unread, sentence->said.text);
        else
            *ARENA_PUSH(arena, unread.items, unread.count) = sentence->said;
    }
    return unread;
}
