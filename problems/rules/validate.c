#include "problems/rules/validate.h"

#include "problems/rules/choices.h"
#include "problems/rules/cursor.h"
#include "problems/rules/graph_check.h"
#include "problems/rules/key_set.h"
#include "problems/rules/measure.h"
#include "problems/rules/run_validate.h"
#include "problems/tree.h"
#include "problems/value_json.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHOWN_LETTERS = 40 };

// One rule's leaves or places, taken in step through a case.
typedef struct {
    const Measured *measured;
    const Rule *rule;
    Leaves leaves;
    Cursor cursors[MAX_LEAVES];
    bool moves[MAX_LEAVES];
    size_t count;
    KeySet seen;
    Part previous; // its shape is NULL before the first
} RuleWalk;

static Interval leaf_value(const void *context, const Expr *leaf) {
    const RuleWalk *walk = context;
    size_t at = 0;
    while (walk->leaves.at[at] != leaf)
        at++;
    return (Interval){walk->cursors[at].number, walk->cursors[at].number};
}

static bool is_whole(Real number) {
    return number == floorl(number) && fabsl(number) <= (Real)INT64_MAX;
}

static uint64_t number_key(Real number) {
    double real = (double)number;
    return is_whole(number) ? (uint64_t)(int64_t)number : key_of_bytes(&real, sizeof real);
}

// Equal for equal numbers, strings and rows, and all but never otherwise.
static uint64_t part_key(Part part) {
    if (part.shape->kind == SHAPE_STRING)
        return key_of_bytes(part_text(part), strlen(part_text(part)));
    if (!shape_is_array(part.shape))
        return number_key(part_number(part));
    uint64_t key = 0;
    for (size_t i = 0; i < part_length(part); i++)
        key = key_join(key, part_key(part_member(part, i)));
    return key;
}

static uint64_t cursor_key(const Cursor *cursor) {
    return cursor->place.is_length ? number_key(cursor->number) : part_key(cursor_part(cursor));
}

static bool is_new(RuleWalk *walk) {
    const Cursor *first = &walk->cursors[0];
    uint64_t key = cursor_key(first);
    for (size_t i = 1; i < walk->count; i++)
        key = key_join(key, cursor_key(&walk->cursors[i]));
    for (int depth = 0; walk->rule->is_within && depth + 1 < first->at.depth; depth++)
        key = key_join(key, (uint64_t)first->at.index[depth]);
    return key_set_add(&walk->seen, key);
}

static bool is_in_order(RuleWalk *walk) {
    const Cursor *item = &walk->cursors[0];
    bool is_first = walk->previous.shape == NULL ||
                    (walk->rule->is_within && item->at.index[item->at.depth - 1] == 0);
    bool ok =
        is_first || part_compare(walk->previous, cursor_part(item)) * walk->rule->direction <= 0;
    walk->previous = cursor_part(item);
    return ok;
}

static bool holds_here(RuleWalk *walk) {
    const Rule *rule = walk->rule;
    const Cursor *item = &walk->cursors[0];
    switch (rule->kind) {
    case RULE_COMPARE:
        return comparison_may_hold(&rule->comparison, leaf_value, walk);
    case RULE_CHOICE:
        return is_whole(item->number) &&
               bsearch(&(int64_t){(int64_t)item->number}, rule->choices.items, rule->choices.count,
                       sizeof(int64_t), choices_compare) != NULL;
    case RULE_MULTIPLE:
        return fmodl(item->number - (Real)rule->remainder, (Real)rule->modulus) == 0;
    case RULE_WORDS:
        return bsearch(&item->text, rule->words.items, rule->words.count, sizeof(char *),
                       choices_compare_words) != NULL;
    case RULE_MEMBER:
        return key_set_has(&walk->seen, cursor_key(item));
    case RULE_DISTINCT:
        return is_new(walk);
    default:
        return is_in_order(walk);
    }
}

static bool is_length(const Expr *expr) {
    return expr != NULL && expr->kind == EXPR_PLACE && expr->place.is_length;
}

// False where the rule is no equation of two lengths that has words of its own.
static bool report_lengths(const RuleWalk *walk, Error *error) {
    const Comparison *sides = &walk->rule->comparison;
    if (walk->rule->kind != RULE_COMPARE || sides->order != EQUAL || !is_length(sides->left) ||
        !is_length(sides->right))
        return false;
    const ArgSpec *args = walk->measured->input->problem->args;
    Place left = sides->left->place, right = sides->right->place;
    Real first = walk->cursors[left.depth > 0].number,
         second = walk->cursors[left.depth == 0].number;
    if (left.depth + right.depth == 0)
        error_set(error, ERROR_INPUT,
                  "%s and %s must have the same length, but have %.0Lf and %.0Lf items",
                  args[left.arg].name, args[right.arg].name, first, second);
    else if (left.depth + right.depth == 1 && left.arg == right.arg)
        error_set(error, ERROR_INPUT, "%s must be square, but has %.0Lf rows and a row of %.0Lf",
                  args[left.arg].name, first, second);
    else
        return false;
    return true;
}

static const char *leaf_text(Arena *arena, const RuleWalk *walk, size_t at) {
    const Expr *leaf = at < walk->leaves.count ? walk->leaves.at[at] : NULL;
    const Problem *problem = walk->measured->input->problem;
    if (leaf == NULL || leaf->kind == EXPR_PLACE)
        return place_text(arena, problem, walk->cursors[at].at);
    return leaf->kind == EXPR_NAME
               ? leaf->name
               : arena_printf(arena, "sum(%s)", place_text(arena, problem, leaf->place));
}

static const char *quoted(Arena *arena, Part part) {
    Part end = part.shape->kind == SHAPE_LETTER ? part_next(part) : part_member(part, 0);
    for (int i = 0;
         part.shape->kind == SHAPE_STRING && i < MAX_SHOWN_LETTERS && *part_text(end) != '\0'; i++)
        end = part_next(end);
    Buffer text = {0};
    string_print_json(
        arena_substring(arena, part_text(part), (size_t)(part_text(end) - part_text(part))), &text);
    return buffer_finish(&text, arena);
}

// The number or the quoted text; of a row, its place.
static const char *value_text(Arena *arena, const RuleWalk *walk, size_t at) {
    const Cursor *cursor = &walk->cursors[at];
    if (!cursor->is_started)
        return arena_printf(arena, "%.19Lg", cursor->number);
    const Part part = cursor_part(cursor);
    if (cursor->place.is_length || part.shape->kind == SHAPE_SCALAR)
        return arena_printf(arena, cursor->number == floorl(cursor->number) ? "%.0Lf" : "%.15Lg",
                            cursor->number);
    return shape_is_array(part.shape) ? place_text(arena, cursor->input->problem, cursor->at)
                                      : quoted(arena, part);
}

static bool report(const RuleWalk *walk, Error *error) {
    if (report_lengths(walk, error))
        return false;
    Arena arena = {0};
    // The item is the news, not the bound that it passed.
    size_t main = 0, other = walk->count - 1;
    for (size_t i = walk->count; i-- > 0;)
        if (walk->cursors[i].is_started && (walk->moves[i] || !walk->moves[main]))
            main = i;
    other = other == main ? 0 : other;
    const char *part = leaf_text(&arena, walk, main), *value = value_text(&arena, walk, main);
    const char *rule = walk->rule->text;
    if (walk->rule->kind == RULE_DISTINCT && walk->count == 1 && strcmp(part, value) != 0)
        error_set(error, ERROR_INPUT, "%s is a repeated value, %s, which breaks the rule '%s'",
                  part, value, rule);
    else if (strcmp(part, value) == 0)
        error_set(error, ERROR_INPUT, "the row %s breaks the rule '%s'", part, rule);
    else if (strcmp(part, leaf_text(&arena, walk, other)) == 0)
        error_set(error, ERROR_INPUT, "%s is %s, which breaks the rule '%s'", part, value, rule);
    else
        error_set(error, ERROR_INPUT, "%s is %s and %s is %s, which breaks the rule '%s'", part,
                  value, leaf_text(&arena, walk, other), value_text(&arena, walk, other), rule);
    arena_free(&arena);
    return false;
}

static bool report_missing(const RuleWalk *walk, const Cursor *cursor, Error *error) {
    Arena arena = {0};
    error_set(error, ERROR_INPUT, "there is no %s, which the rule '%s' needs",
              place_text(&arena, cursor->input->problem, cursor->at), walk->rule->text);
    arena_free(&arena);
    return false;
}

static void start(RuleWalk *walk) {
    const Rule *rule = walk->rule;
    const Case *input = walk->measured->input;
    walk->leaves = comparison_leaves(&rule->comparison);
    walk->count = rule->kind == RULE_MEMBER ? 1 : walk->leaves.count + rule->place_count;
    for (size_t i = 0; i < walk->count; i++) {
        const Expr *leaf = i < walk->leaves.count ? walk->leaves.at[i] : NULL;
        walk->cursors[i] = (Cursor){.input = input, .place = leaf ? leaf->place : rule->places[i]};
        walk->moves[i] = leaf == NULL || leaf->kind == EXPR_PLACE;
        if (!walk->moves[i])
            walk->cursors[i].number = measure_leaf(walk->measured, leaf).high;
    }
    for (Cursor item = {.input = input, .place = rule->places[1]};
         rule->kind == RULE_MEMBER && cursor_next(&item);)
        key_set_add(&walk->seen, cursor_key(&item));
}

// A table's width holds beside all the items of another array, however few rows it has.
static bool is_width(const RuleWalk *walk, const Cursor *cursor) {
    const Rules *rules = walk->measured->rules;
    const size_t variable = cursor->place.is_length ? model_find(rules, cursor->place) : NONE;
    return variable != NONE && rules->variables[variable].kind == VARIABLE_SCALAR;
}

static bool walk_through(RuleWalk *walk, Error *error) {
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (size_t i = 0; i < walk->count; i++) {
            Cursor *cursor = &walk->cursors[i];
            if (!walk->moves[i])
                continue;
            const Place last = cursor->at;
            const bool has_value = cursor->is_started, has_next = cursor_next(cursor);
            if (!has_next && (cursor->is_missing || !has_value || !is_width(walk, cursor)))
                return !cursor->is_missing || report_missing(walk, cursor, error);
            cursor->at = has_next ? cursor->at : last;
            walk->moves[i] = has_next && place_each_count(cursor->place) > 0;
            goes_on |= walk->moves[i];
        }
        if (!holds_here(walk))
            return report(walk, error);
    }
    return true;
}

static bool is_all_items(const Expr *expr) {
    return expr->kind == EXPR_PLACE && expr->place.depth > 0 &&
           place_each_count(expr->place) == expr->place.depth;
}

// Where all of an array's items have one bound, its least and greatest tell that they keep it.
static bool holds_at_extremes(const Measured *measured, const Rule *rule) {
    const Comparison *sides = &rule->comparison;
    Leaves leaves = comparison_leaves(sides);
    const Expr *items = is_all_items(sides->left) ? sides->left : sides->right;
    for (size_t i = 0; i < leaves.count; i++)
        if (leaves.at[i] != items && leaves.at[i]->kind == EXPR_PLACE &&
            leaves.at[i]->place.depth > 0)
            return false;
    Interval extremes;
    if (!is_all_items(items) || sides->order > AT_MOST ||
        !cursor_extremes(measured->input, items->place, &extremes))
        return false;
    Interval bound =
        expr_evaluate(items == sides->left ? sides->right : sides->left, measure_leaf, measured);
    return items == sides->left
               ? order_may_hold((Interval){extremes.high, extremes.high}, sides->order, bound)
               : order_may_hold(bound, sides->order, (Interval){extremes.low, extremes.low});
}

// Most of a large case of strings is letters, and a scan of its bytes is far faster than a cursor.
static bool holds_for_all_letters(const Case *input, const Rule *rule) {
    const Place place = rule->comparison.left->place;
    const Value *value = &input->args[place.arg];
    if (rule->comparison.left->kind != EXPR_PLACE || value->type.base != BASE_STRING ||
        place.is_length || place_each_count(place) != shape_item_depth(shape_of(value->type)) + 1)
        return false;
    char ascii[SCHAR_MAX + 1] = {0};
    for (size_t i = 0, count = 0; i < rule->choices.count; i++)
        if (rule->choices.items[i] > 0 && rule->choices.items[i] <= SCHAR_MAX)
            ascii[count++] = (char)rule->choices.items[i];
    for (size_t i = 0; i < value->count; i++)
        if (value_string(value, i)[strspn(value_string(value, i), ascii)] != '\0')
            return false;
    return true;
}

static bool validate_rule(const Measured *measured, const Rule *rule, Error *error) {
    if (rule->kind == RULE_NO_SIZE || rule->kind == RULE_RAGGED || rule->kind == RULE_ANSWER_LENGTH)
        return true;
    if (rule->kind == RULE_COMPARE && holds_at_extremes(measured, rule))
        return true;
    if (rule->kind == RULE_CHOICE && holds_for_all_letters(measured->input, rule))
        return true;
    if (rule->kind == RULE_COUNT || rule->kind == RULE_BALANCED || rule->kind == RULE_INDEXED)
        return run_validate(measured, rule, error);
    if (rule->kind == RULE_COMPLETE)
        return tree_is_complete(&measured->input->args[rule->places[0].arg]) ||
               FAIL(error, ERROR_INPUT, "a level of the tree has a gap, which breaks the rule '%s'",
                    rule->text);
    if (rule->kind == RULE_GRAPH) {
        Real low = expr_evaluate(rule->comparison.left, measure_leaf, measured).high;
        Real high = expr_evaluate(rule->comparison.right, measure_leaf, measured).high;
        Real vertices = fmaxl(0, fminl(high - low + 1, (Real)INT64_MAX));
        return graph_check(measured->input, rule, (int64_t)vertices, error);
    }
    RuleWalk walk = {.measured = measured, .rule = rule};
    start(&walk);
    bool ok = walk_through(&walk, error);
    key_set_free(&walk.seen);
    return ok;
}

bool validate_rules(const Rules *rules, const Case *input, Limits limits, Error *error) {
    Measured measured = {rules, input, measure_names(rules, input)};
    for (size_t i = 0; i < rules->list.count; i++) {
        const Rule *rule = &rules->list.items[i];
        bool is_waived = rule->is_inner || (limits == LIMITS_PRODUCT && rule->is_lifted) ||
                         (rule->is_assumed && input->problem->has_generator);
        if (!is_waived && !validate_rule(&measured, rule, error))
            return false;
    }
    return true;
}

bool validate_case(const Case *input, Limits limits, Error *error) {
    return validate_rules(input->problem->rules, input, limits, error);
}
