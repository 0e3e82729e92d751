#include "problems/rules/run_bind.h"

#include "base/utf8.h"

#include <math.h>
#include <string.h>

enum { MAX_TIMES = 1000000, MAX_SLOPE = 1000000 };

static bool is_text(const Binder *binder, Place place) {
    return binder->problem->args[place.arg].type.base == BASE_STRING;
}

static bool take_counted(Binder *binder, const SyntaxTree *counted, Rule *rule) {
    int64_t *value = arena_alloc(binder->arena, 1, sizeof *value);
    rule->choices = (Choices){value, 1};
    if (!is_text(binder, rule->places[0]))
        return term_integer(binder, counted, value);
    if (counted->kind != SYNTAX_QUOTED || *counted->word == '\0')
        return FAIL(binder->error, ERROR_INPUT, "in text, what is counted stands in quotes");
    const char *rest = counted->word, *end = rest + strlen(rest);
    *value = utf8_next(&rest, end);
    if (rest < end)
        rule->places[0] = place_items(binder->problem, rule->places[0]);
    lines_add(binder->arena, &rule->words, counted->word);
    return true;
}

bool run_bind_count(Binder *binder, const Expr *subject, const SyntaxTree *formula) {
    const Problem *problem = binder->problem;
    int64_t times = 0;
    if (subject->kind != EXPR_PLACE || subject->place.is_length ||
        (subject->place.depth > 0 && subject->place.index[subject->place.depth - 1] == EACH &&
         place_is_sequence(problem, subject->place)))
        return FAIL(binder->error, ERROR_INPUT,
                    "a count is over a whole array, string, table or column");
    if (!term_integer(binder, formula->parts.items[0], &times))
        return false;
    if (times < 0 || times > MAX_TIMES)
        return FAIL(binder->error, ERROR_INPUT, "a count must be from 0 to 10^6");
    for (size_t i = 0; i < formula->right->parts.count; i++) {
        Rule rule = {.kind = RULE_COUNT,
                     .places = {place_innermost(problem, subject->place)},
                     .place_count = 1,
                     .least = formula->order == EQUAL || formula->is_turned ? times : 0,
                     .most = formula->is_turned ? INT64_MAX : times};
        if (!take_counted(binder, formula->right->parts.items[i], &rule))
            return false;
        if (place_each_count(rule.places[0]) == 0)
            return FAIL(binder->error, ERROR_INPUT,
                        "a count is over a whole array, string, table or column");
        if (!binder_add(binder, rule))
            return false;
    }
    return true;
}

bool run_bind_balanced(Binder *binder, const Expr *subject) {
    return term_is_text(binder, subject) &&
           binder_add(binder, (Rule){.kind = RULE_BALANCED,
                                     .places = {place_innermost(binder->problem, subject->place)},
                                     .place_count = 1});
}

static bool is_index(const Expr *expr) {
    return expr->kind == EXPR_NAME && strcmp(expr->name, "i") == 0;
}

static bool is_item(const Expr *expr) {
    return expr->kind == EXPR_PLACE && place_each_count(expr->place) > 0;
}

static bool is_indexed(const Comparison *comparison, int64_t first) {
    const Leaves leaves = comparison_leaves(comparison);
    bool has_index = first > 0, has_item = false;
    for (size_t i = 0; i < leaves.count && i < MAX_LEAVES; i++) {
        has_index |= is_index(leaves.at[i]);
        has_item |= is_item(leaves.at[i]);
    }
    return has_index && has_item;
}

// What it gains with each step of the index; NaN unless that is a plain number.
static Real slope_of(const Expr *expr) {
    if (expr->left == NULL)
        return is_item(expr) || expr->kind == EXPR_SUM ? NAN : is_index(expr);
    const Real left = slope_of(expr->left), right = expr->right != NULL ? slope_of(expr->right) : 0;
    if (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT)
        return expr->kind == EXPR_ADD ? left + right : left - right;
    if (expr->kind == EXPR_MULTIPLY && expr->left->kind == EXPR_NUMBER)
        return expr->left->number * right;
    if (expr->kind == EXPR_MULTIPLY && expr->right != NULL && expr->right->kind == EXPR_NUMBER)
        return expr->right->number * left;
    return left == 0 && right == 0 ? 0 : NAN;
}

static const Expr *without_index(void *arena, const Expr *leaf) {
    return is_index(leaf) ? expr_number(arena, 0) : leaf;
}

static bool add_indexed(Binder *binder, const Comparison *comparison, int64_t first) {
    Arena *arena = binder->arena;
    const bool is_upper = is_item(comparison->left);
    const Expr *item = is_upper ? comparison->left : comparison->right;
    const Expr *bound = is_upper ? comparison->right : comparison->left;
    const Real slope = slope_of(bound);
    if (!is_item(item) || item->place.is_length || place_each_count(item->place) != 1 ||
        !value_type_is_integer(binder->problem->args[item->place.arg].type) ||
        comparison->order == UNEQUAL || !(fabsl(slope) <= MAX_SLOPE) || !expr_is_whole(bound))
        return FAIL(
            binder->error, ERROR_INPUT,
            "the index can bound the integers of an array or a column, as in a[i] <= 2*i + k");
    Rule rule = {.kind = RULE_INDEXED,
                 .places = {item->place},
                 .place_count = 1,
                 .direction = is_upper ? 1 : -1,
                 .least = first,
                 .slope = (int64_t)slope};
    rule.comparison.left = expr_join(
        arena, EXPR_SUBTRACT,
        comparison_map(arena, (Comparison){bound, EQUAL, bound}, without_index, arena).left,
        expr_number(arena, comparison->order == LESS ? rule.direction : 0));
    if (!binder_add(binder, rule))
        return false;
    rule.direction = -rule.direction;
    return comparison->order != EQUAL || binder_add(binder, rule);
}

bool run_bind_indices(Binder *binder, const SyntaxTree *chain) {
    const RuleList plain = binder->rules;
    int64_t first = 0;
    if (chain->parts.count > 0 && !term_integer(binder, chain->parts.items[0], &first))
        return false;
    first = first > 0 ? first : 0;
    binder->rules = (RuleList){0};
    for (const Rule *rule = plain.items; rule < plain.items + plain.count; rule++)
        if (is_indexed(&rule->comparison, first) ? !add_indexed(binder, &rule->comparison, first)
                                                 : !binder_add(binder, *rule))
            return false;
    return true;
}
