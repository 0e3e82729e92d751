// Counts, totals, brackets and bounds by the index (runs.h), where the examples show them.
#include "problems/rules/assume.h"
#include "problems/rules/choices.h"
#include "problems/rules/cursor.h"
#include "problems/rules/runs.h"

#include <math.h>
#include <string.h>

// A map has a few kinds of cell. Among more kinds, or fewer cells, one comes once by chance.
enum { MOST_KINDS = 7, LEAST_CELLS = 9, CELLS_PER_KIND = 3 };

// a[i] <= i is told from chance by so many items that might have been greater.
enum { LEAST_INDEXED = 6 };

// The numbers or letters of the examples; more than MOST_KINDS are not told apart.
static size_t kinds_seen(const RuleSet *set, Place cells, int64_t kinds[MOST_KINDS + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < set->problem->example_count; i++) {
        for (Cursor cell = {.input = &set->problem->examples[i].input, .place = cells};
             count <= MOST_KINDS && cursor_next(&cell);) {
            kinds[count] = (int64_t)cell.number;
            count = choices_sort_unique(kinds, count + 1, sizeof *kinds, choices_compare);
        }
    }
    return count;
}

static void assume_counts(RuleSet *set, size_t arg) {
    const Place cells = place_innermost(set->problem, whole(arg));
    const bool is_text = set->problem->args[arg].type.base == BASE_STRING;
    const size_t variable = model_find(set->rules, cells);
    int64_t kinds[MOST_KINDS + 1];
    const size_t count = kinds_seen(set, cells, kinds);
    if (variable == NONE || count > MOST_KINDS || count_seen(set, cells) < LEAST_CELLS ||
        (!is_text && set->problem->unread.count == 0) || !is_in_doubt(set, cells) ||
        (!is_text && set->wide.of[variable].high > MOST_KINDS + 2 &&
         !rule_set_is_open(set, variable, true)))
        return;
    const bool has_least = unread_has(set->problem, "적어도|(?:하나|한 개|1개) 이상|at least one");
    const size_t rows = count_seen(set, place_cut(cells, 1)), all = count_seen(set, cells);
    const bool is_map = count > 2 && cells.depth > 1 && all >= CELLS_PER_KIND * count &&
                        all >= 2 * rows && all == count_seen(set, place_cut(cells, 2)) &&
                        (set->problem->example_count > 1 || all / 2 >= LEAST_CELLS);
    for (size_t i = 0; i < count; i++) {
        Buffer letter = {0};
        letter_append(&letter, is_text ? kinds[i] : ' ');
        const char *text = buffer_finish(&letter, set->arena);
        const SyntaxTree *kind =
            is_text ? syntax_quoted(set->arena, text) : syntax_integer(set->arena, kinds[i]);
        const bool is_once = is_map && ASSUME(set, "@ appears once in @", kind, name_of(set, arg));
        if (!is_once && has_least && count == 2)
            ASSUME(set, "@ appears at least once in @", kind, name_of(set, arg));
    }
}

static void assume_brackets(RuleSet *set, size_t arg) {
    const Place letters = place_innermost(set->problem, whole(arg));
    size_t opened = 0;
    for (size_t i = 0; i < set->problem->example_count; i++)
        for (Cursor letter = {.input = &set->problem->examples[i].input, .place = letters};
             cursor_next(&letter);)
            opened += bracket_kind(OPENING_BRACKETS, (int64_t)letter.number) >= 0;
    if (opened >= LEAST_ROWS_TO_TELL && is_in_doubt(set, letters))
        ASSUME(set, "@ is balanced", tree_of(set, place_items(set->problem, whole(arg))));
}

static void assume_of_integers(RuleSet *set, size_t arg) {
    const Place items = place_inside(whole(arg), EACH);
    const SyntaxTree *name = name_of(set, arg);
    Interval seen;
    if (!is_in_doubt(set, items) || !rule_set_seen(set, model_find(set->rules, items), &seen))
        return;
    // A tree is often given by parents, with -1 for its root.
    if (seen.low == -1 && seen.high >= 0 && ASSUME(set, "0 <= @[i] < i for i >= 1", name)) {
        if (model_find(set->rules, place_inside(whole(arg), 0)) == NONE)
            ASSUME(set, "@[0] = -1", name);
        return;
    }
    if (seen.high > 1 && count_seen(set, items) >= LEAST_INDEXED + set->problem->example_count &&
        set->problem->example_count > 1 && ASSUME(set, "0 <= @[i] <= i", name))
        return;
    // Small numbers add up to another by chance, so a stated range needs a word on a total too.
    const bool may_have_total = set->problem->example_count > 1 &&
                                (rule_set_is_open(set, model_find(set->rules, items), true) ||
                                 unread_has(set->problem, "합|\\bsum\\b|\\btotal\\b"));
    for (size_t total = 0; may_have_total && total < set->problem->arg_count; total++)
        if (is_integer_argument(set, total) && ASSUME(set, "sum(@) = @", name, name_of(set, total)))
            return;
}

void assume_runs(RuleSet *set) {
    for (size_t arg = 0; arg < set->problem->arg_count; arg++) {
        const ValueType type = set->problem->args[arg].type;
        if (type.base == BASE_STRING)
            assume_brackets(set, arg);
        if (type.base == BASE_STRING ||
            (value_type_is_integer(type) && shape_is_table(shape_of(type))))
            assume_counts(set, arg);
        if (value_type_is_integer(type) && shape_is_flat_array(shape_of(type)))
            assume_of_integers(set, arg);
    }
}
