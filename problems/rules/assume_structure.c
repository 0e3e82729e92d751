// Widths, equal lengths, graphs and order, where the examples show them.
#include "problems/rules/assume.h"
#include "problems/rules/cursor.h"
#include "problems/rules/variables.h"

#include <math.h>

// Examples are often sorted for the reader's sake, so it takes these odds against chance.
static const double SORTED_ODDS = 5000;

enum { LEAST_PERMUTATION = 5 };

static bool are_rows_even(const RuleSet *set, Place width) {
    for (size_t i = 0; i < set->problem->example_count; i++) {
        Interval seen = {0, 0};
        cursor_extremes(&set->problem->examples[i].input, width, &seen);
        if (seen.low != seen.high)
            return false;
    }
    return true;
}

// One example may match an integer by chance, unless the length has no other bound.
static bool is_match_telling(RuleSet *set, Place length) {
    return set->problem->example_count > 1 ||
           rule_set_is_open(set, model_find(set->rules, length), true);
}

static bool assume_equal_to_argument(RuleSet *set, Place length) {
    const SyntaxTree *text = tree_of(set, length);
    for (size_t arg = 0; arg < set->problem->arg_count && is_match_telling(set, length); arg++)
        if (is_integer_argument(set, arg) && ASSUME(set, "@ = @", text, name_of(set, arg)))
            return true;
    return false;
}

// Small examples are often square, though the statement gives the sides two names.
static bool assume_square(RuleSet *set, size_t arg) {
    return !unread_has(set->problem, "(?<![A-Za-z])([A-Za-z]) ?[×*] ?(?!\\1)[A-Za-z](?![A-Za-z])|"
                                     "(?<![A-Za-z])([A-Za-z]) [xX] (?!\\2)[A-Za-z](?![A-Za-z])") &&
           ASSUME(set, "len(@[i]) = @", name_of(set, arg), length_of(set, arg));
}

// Edges with no third column are pairs beyond doubt.
static void assume_even_width(RuleSet *set, size_t arg, size_t column_count) {
    Place place = place_length(place_inside(whole(arg), EACH));
    size_t width = model_find(set->rules, place);
    const SyntaxTree *name = name_of(set, arg);
    bool is_open = rule_set_is_open(set, width, true);
    Interval seen;
    bool is_seen = rule_set_seen(set, width, &seen);
    int64_t least = set->wide.of[width].low;
    if (is_open && column_count > 0 && (!is_seen || seen.high == (Real)least)) {
        if (ASSUME(set, "len(@[i]) = @", name, syntax_integer(set->arena, least)) &&
            column_count == (size_t)least)
            rule_set_count_as_stated(set);
        return;
    }
    if (!is_seen)
        return;
    bool is_record = is_open && seen.low == seen.high &&
                     (column_count > 0 || (seen.high <= WIDEST_RECORD && !holds_flags(set, arg)));
    if ((!is_record || seen.high == WIDEST_RECORD) && column_count == 0 && seen.high > 1 &&
        is_in_doubt(set, place) && assume_square(set, arg))
        return;
    if (is_record || (is_open && seen.low == seen.high && set->problem->example_count > 2))
        ASSUME(set, "len(@[i]) = @", name, syntax_integer(set->arena, (int64_t)seen.high));
    else if (is_in_doubt(set, place))
        assume_equal_to_argument(set, place);
}

void assume_widths(RuleSet *set) {
    for (size_t arg = 0; arg < set->problem->arg_count; arg++) {
        Place row = place_inside(whole(arg), EACH);
        size_t columns[MAX_VARIABLES];
        if (!shape_is_table(arg_shape(set->problem, arg)) ||
            set->rules->variables[model_find(set->rules, row)].is_ragged ||
            is_tied(set, model_find(set->rules, place_length(row))))
            continue;
        if (are_rows_even(set, place_length(row)))
            assume_even_width(set, arg, variables_columns(set->rules, arg, columns));
        else if (ASSUME(set, "@ is ragged", name_of(set, arg)))
            rule_set_count_as_stated(set);
    }
}

static const char *unused_name(const RuleSet *set) {
    static const char *const NAMES[] = {"m", "w", "width"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (!model_uses_name(set->rules, NAMES[i]))
            return NAMES[i];
    return "row_length";
}

// Where an integer counts a grid's rows, another likely counts its columns.
static bool assume_other_side(RuleSet *set, size_t arg, Place width) {
    const size_t rows = model_find(set->rules, place_length(whole(arg)));
    for (size_t other = 0; is_tied(set, rows) && other < set->problem->arg_count; other++)
        if (is_integer_argument(set, other) &&
            !is_tied(set, model_find(set->rules, whole(other))) &&
            ASSUME(set, "@ = @", tree_of(set, width), name_of(set, other)))
            return true;
    return false;
}

// Strings of one length are a grid, or fields of a fixed form.
static void assume_string_width(RuleSet *set, size_t arg) {
    Place place = place_length(place_inside(whole(arg), EACH));
    size_t width = model_find(set->rules, place);
    const SyntaxTree *name = name_of(set, arg);
    Interval seen;
    if (is_tied(set, width) || model_is_part_of_pool(set->rules, width) ||
        set->rules->variables[model_item_of(set->rules, width)].is_ragged ||
        !is_in_doubt(set, place) || !rule_set_seen(set, width, &seen) ||
        count_seen(set, place) < LEAST_ROWS_TO_TELL + set->problem->example_count - 1 ||
        !are_rows_even(set, place))
        return;
    bool is_open = rule_set_is_open(set, width, true);
    if (is_open && seen.low == seen.high)
        ASSUME(set, "len(@[i]) = @", name, syntax_integer(set->arena, (int64_t)seen.high));
    else if (!is_field(set, arg) && !assume_other_side(set, arg, place) && !assume_square(set, arg))
        ASSUME(set, "len(@[i]) = @", name, syntax_name(set->arena, unused_name(set)));
}

static bool counts_edges(const Rules *rules, size_t arg) {
    for (size_t i = 0; i < rules->group_count; i++)
        if (rules->groups[i].graph != NULL && rules->groups[i].graph->places[0].arg == arg)
            return true;
    return false;
}

// Two tables are as wide as each other in each example, though the examples differ.
static bool have_one_shape(RuleSet *set, size_t first, size_t second) {
    const Place width = place_length(place_inside(whole(second), EACH));
    const size_t variable = model_find(set->rules, width);
    Interval seen;
    return !is_tied(set, variable) && rule_set_seen(set, variable, &seen) && seen.low < seen.high &&
           ASSUME(set, "len(@[i]) = len(@[i])", name_of(set, second), name_of(set, first)) &&
           ASSUME(set, "@ = @", length_of(set, second), length_of(set, first));
}

// Prose may tie a length to another, or to an integer, that has the very same bounds. It takes
// examples of two lengths, not all tiny, to tell that from chance.
static void assume_twin(RuleSet *set, size_t arg) {
    const Problem *problem = set->problem;
    const size_t length = model_find(set->rules, place_length(whole(arg)));
    Interval seen;
    if (!problem->has_prose || JUDGES[problem->judge].lists_all_rules || is_tied(set, length) ||
        !rule_set_seen(set, length, &seen))
        return;
    for (size_t other = 0; other < arg && problem->example_count > 1; other++)
        if (shape_is_table(arg_shape(problem, arg)) && shape_is_table(arg_shape(problem, other)) &&
            have_one_shape(set, other, arg))
            return;
    if (seen.low == seen.high || seen.high < LEAST_ROWS_TO_TELL)
        return;
    for (size_t other = 0; other < problem->arg_count; other++) {
        const bool is_integer = is_integer_argument(set, other);
        if (!is_integer && (other >= arg || !place_is_sequence(problem, whole(other))))
            continue;
        const Place place = is_integer ? whole(other) : place_length(whole(other));
        const Range own = set->wide.of[length];
        const Range twin = set->wide.of[model_find(set->rules, place)];
        if (own.low == twin.low && own.high == twin.high &&
            ASSUME(set, "@ = @", length_of(set, arg), tree_of(set, place)))
            return;
    }
}

static void assume_length(RuleSet *set, size_t arg) {
    const ArgSpec *args = set->problem->args;
    Place place = place_length(whole(arg));
    if (!is_in_doubt(set, place)) {
        assume_twin(set, arg);
        return;
    }
    size_t length = model_find(set->rules, place);
    Interval seen;
    // With no bound of its own, what is a pair in every example is a point or an interval.
    if (set->problem->example_count > 1 && shape_is_flat_array(shape_of(args[arg].type)) &&
        !is_tied(set, length) && rule_set_is_open(set, length, true) &&
        rule_set_seen(set, length, &seen) && seen.low == 2 && seen.high == 2 &&
        set->problem->has_prose && ASSUME(set, "@ = 2", length_of(set, arg)))
        return;
    if (is_tied(set, length) || counts_edges(set->rules, arg) ||
        model_is_part_of_pool(set->rules, length) || !is_match_telling(set, place))
        return;
    for (size_t other = 0; other < arg; other++)
        if (place_is_sequence(set->problem, whole(other)) &&
            shape_of(args[other].type)->kind == shape_of(args[arg].type)->kind &&
            ASSUME(set, "@ = @", length_of(set, arg), length_of(set, other)))
            return;
    assume_equal_to_argument(set, place);
}

static void assume_lengths(RuleSet *set) {
    for (size_t arg = 0; arg < set->problem->arg_count; arg++) {
        if (place_is_sequence(set->problem, whole(arg)))
            assume_length(set, arg);
        if (place_is_string(set->problem, place_inside(whole(arg), EACH)))
            assume_string_width(set, arg);
    }
}

// In some example the items get past half of the bound, as numbers of things would.
static bool nearly_reaches(const RuleSet *set, Place items, Place bound) {
    for (size_t i = 0; i < set->problem->example_count; i++) {
        const Case *input = &set->problem->examples[i].input;
        Interval seen, limit;
        if (cursor_extremes(input, items, &seen) && cursor_extremes(input, bound, &limit) &&
            2 * seen.high >= limit.high)
            return true;
    }
    return false;
}

// Than a tree has, by a stated bound.
static bool allows_more_edges(RuleSet *set, size_t arg, size_t count) {
    const size_t length = model_find(set->rules, place_length(whole(arg)));
    return !rule_set_is_open(set, length, true) &&
           set->wide.of[length].high / 2 > set->wide.of[model_find(set->rules, whole(count))].high;
}

static bool assume_graph(RuleSet *set, size_t arg) {
    static const char *const KINDS[] = {"@ is a tree on @", "@ is a connected graph on @",
                                        "@ is a graph on @"};
    const SyntaxTree *name = name_of(set, arg);
    for (size_t kind = 0; kind < sizeof KINDS / sizeof *KINDS; kind++) {
        bool has_count = false;
        for (size_t count = 0; count < set->problem->arg_count; count++) {
            const SyntaxTree *n = name_of(set, count);
            const Place ends = place_inside(place_inside(whole(arg), EACH), 1);
            const bool is_count =
                is_integer_argument(set, count) && nearly_reaches(set, ends, whole(count));
            Interval seen = {0, 0}, counted = {0, 0};
            rule_set_seen(set, model_find(set->rules, place_length(whole(arg))), &seen);
            has_count |= is_count &&
                         rule_set_seen(set, model_find(set->rules, whole(count)), &counted) &&
                         counted.high == seen.high + 1;
            if (kind == 0 && is_count && allows_more_edges(set, arg, count))
                has_count = true;
            else if (is_count &&
                     (ASSUME(set, KINDS[kind], name, SYNTAX(set->arena, "1..@", n)) ||
                      ASSUME(set, KINDS[kind], name, SYNTAX(set->arena, "0..@ - 1", n))))
                return true;
        }
        if (kind == 0 && !has_count &&
            (ASSUME(set, "@ is a tree on 1..len(@) + 1", name, name) ||
             ASSUME(set, "@ is a tree on 0..len(@)", name, name)))
            return true;
    }
    return false;
}

static const Rule *graph_of(const RuleSet *set, size_t arg) {
    for (size_t i = 0; i < set->rules->list.count; i++) {
        const Rule *rule = &set->rules->list.items[i];
        if (rule->kind == RULE_GRAPH && rule->places[0].arg == arg)
            return rule;
    }
    return NULL;
}

// The first two columns of records are often an edge or an interval.
static void assume_pairs(RuleSet *set, size_t arg) {
    Place row = place_inside(whole(arg), EACH);
    Range width = set->wide.of[model_find(set->rules, place_length(row))];
    const SyntaxTree *name = name_of(set, arg);
    if (width.low != width.high || width.low < 2 || width.low > WIDEST_RECORD ||
        !is_in_doubt(set, place_inside(row, EACH)) ||
        count_seen(set, place_inside(whole(arg), EACH)) < LEAST_ROWS_TO_TELL)
        return;
    if (graph_of(set, arg) == NULL && width.low < WIDEST_RECORD && assume_graph(set, arg) &&
        set->wide.of[model_length_around(set->rules, row, 0)].low == 0)
        ASSUME(set, "1 <= len(@)", name);
    const Rule *graph = graph_of(set, arg);
    size_t first = model_find(set->rules, place_inside(row, 0));
    size_t second = model_find(set->rules, place_inside(row, 1));
    bool are_alike =
        first == NONE || second == NONE || set->wide.of[first].high == set->wide.of[second].high;
    if (graph != NULL && graph->graph == GRAPH_TREE) {
        if (second != NONE && !set->rules->variables[second].across.is_distinct)
            ASSUME(set, "@[i][1] is distinct", name);
    } else if (graph == NULL && are_alike && relations_order(set->rules, first, second) == 0 &&
               !ASSUME(set, "@[i][0] < @[i][1]", name, name)) {
        // Beside a range that holds both its ends, an open third number may be a place in it.
        const size_t third = model_find(set->rules, place_inside(row, EACH));
        if (ASSUME(set, "@[i][0] <= @[i][1]", name, name) && width.low == 3 && third != NONE &&
            rule_set_is_open(set, third, true))
            ASSUME(set, "@[i][2] <= @[i][1] - @[i][0] + 1", name, name, name);
    }
}

// How many orders the examples' items could have come in. 1, 2, 3 tells nothing.
static double orders_seen(const RuleSet *set, size_t arg) {
    double orders = 1;
    for (size_t i = 0; i < set->problem->example_count; i++) {
        const Value *items = &set->problem->examples[i].input.args[arg];
        double changes = 0;
        for (size_t k = 1; k < items->count; k++)
            changes += value_real(items, k) != value_real(items, k - 1);
        if (changes > 0 &&
            fabs(value_real(items, items->count - 1) - value_real(items, 0)) > changes)
            orders *= tgamma(fmin(changes, 20) + 2);
    }
    return orders;
}

static void assume_order(RuleSet *set, size_t arg) {
    Place items = place_inside(whole(arg), EACH);
    const Variable *variable = &set->rules->variables[model_find(set->rules, items)];
    const SyntaxTree *name = name_of(set, arg);
    if (!is_in_doubt(set, items) || traits_are_set(variable->across))
        return;
    bool is_open = rule_set_is_open(set, model_find(set->rules, items), true);
    if (orders_seen(set, arg) >= SORTED_ODDS &&
        (ASSUME(set, "@ is sorted", name) || ASSUME(set, "@ is sorted descending", name)))
        return;
    if (is_open && count_seen(set, place_inside(whole(arg), EACH)) >= LEAST_PERMUTATION &&
        set->problem->example_count > 1 &&
        !ASSUME(set, "@ is a permutation of 1..len(@)", name, name))
        ASSUME(set, "@ is a permutation of 0..len(@) - 1", name, name);
}

// An open integer that stays within an array's length is likely a count or an index.
static void assume_within_length(RuleSet *set, size_t arg) {
    size_t variable = model_find(set->rules, whole(arg));
    if (set->problem->example_count == 0 || !rule_set_is_open(set, variable, true) ||
        is_tied(set, variable))
        return;
    for (size_t other = 0; other < set->problem->arg_count; other++)
        if (place_is_sequence(set->problem, whole(other)) && graph_of(set, other) == NULL &&
            ASSUME(set, "@ <= @", name_of(set, arg), length_of(set, other)))
            return;
}

// Open items that keep within an integer, or another array's length, likely number its things.
static void assume_numbering(RuleSet *set, size_t arg) {
    const Problem *problem = set->problem;
    Place items = place_innermost(problem, whole(arg));
    size_t bound[MAX_VARIABLES];
    size_t count =
        variables_bound_by(set->rules, &(Expr){.kind = EXPR_PLACE, .place = items}, bound);
    bool is_telling = problem->example_count > 1 || items.depth > 1;
    for (size_t i = 0; i < count; i++)
        is_telling &= rule_set_is_open(set, bound[i], true);
    for (size_t other = 0; is_telling && other < problem->arg_count; other++) {
        bool is_integer = is_integer_argument(set, other);
        Place limit = is_integer ? whole(other) : place_length(whole(other));
        if (other == arg || !(is_integer || place_is_sequence(problem, whole(other))) ||
            !nearly_reaches(set, items, limit))
            continue;
        const SyntaxTree *item = tree_of(set, items);
        const SyntaxTree *top = tree_of(set, limit);
        if (!ASSUME(set, "1 <= @ <= @", item, top))
            ASSUME(set, "0 <= @ < @", item, top);
    }
}

// Such a rule is put in many ways, so the examples and the bound tell what it is about.
static void assume_power_of_two(RuleSet *set, size_t arg) {
    const Place place = is_integer_argument(set, arg) ? whole(arg) : place_length(whole(arg));
    const size_t variable = model_find(set->rules, place);
    if (variable == NONE || !is_in_doubt(set, place) ||
        !unread_has(set->problem, "(?i)2의 ?(?:거듭 ?제곱|제곱|지수|승)|power of (?:2|two)"))
        return;
    const int64_t top = set->wide.of[variable].high;
    if (top > set->wide.of[variable].low && __builtin_popcountll((uint64_t)top) == 1)
        ASSUME(set, "@ is a power of 2", tree_of(set, place));
}

void assume_structure(RuleSet *set) {
    const Problem *problem = set->problem;
    bool has_graph = false;
    for (size_t arg = 0; arg < problem->arg_count; arg++) {
        ValueType type = problem->args[arg].type;
        if (shape_is_table(shape_of(type)) && value_type_is_integer(type))
            assume_pairs(set, arg);
        has_graph |= graph_of(set, arg) != NULL;
    }
    assume_lengths(set);
    for (size_t arg = 0; arg < problem->arg_count; arg++) {
        ValueType type = problem->args[arg].type;
        assume_power_of_two(set, arg);
        if (shape_is_flat_array(shape_of(type)) && value_type_is_number(type))
            assume_order(set, arg);
        if (shape_is_array(shape_of(type)) && value_type_is_integer(type) && !holds_flags(set, arg))
            assume_numbering(set, arg);
    }
    for (size_t arg = 0; arg < problem->arg_count && !has_graph; arg++)
        if (is_integer_argument(set, arg))
            assume_within_length(set, arg);
}
