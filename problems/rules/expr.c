#include "problems/rules/expr.h"

#include <math.h>
#include <string.h>

// Stands for any greater result, and can itself be squared.
static const Real HUGE_RESULT = 1e100;

const Expr *expr_new(Arena *arena, Expr expr) {
    Expr *copy = arena_alloc(arena, 1, sizeof *copy);
    *copy = expr;
    return copy;
}

const Expr *expr_number(Arena *arena, Real number) {
    return expr_new(arena, (Expr){.kind = EXPR_NUMBER, .number = number});
}

const Expr *expr_place(Arena *arena, Place place) {
    return expr_new(arena, (Expr){.kind = EXPR_PLACE, .place = place});
}

const Expr *expr_variable(Arena *arena, size_t variable) {
    return expr_new(arena, (Expr){.kind = EXPR_VARIABLE, .variable = variable});
}

static Real lesser(Real left, Real right) {
    return left < right ? left : right;
}

static Real greater(Real left, Real right) {
    return left > right ? left : right;
}

static Real tamed(Real value) {
    return greater(-HUGE_RESULT, lesser(value, HUGE_RESULT));
}

static Real multiply(Real left, Real right) {
    return tamed(left * right);
}

static Real divide(Real left, Real right) {
    return tamed(left / right);
}

// By squaring, because powl is not exact. The exponent is a whole number.
static Real power(Real base, Real exponent) {
    Real result = 1;
    for (uint64_t left = (uint64_t)lesser(fabsl(exponent), 1e19L); left > 0; left /= 2) {
        if (left % 2 == 1)
            result = multiply(result, base);
        base = multiply(base, base);
    }
    return exponent < 0 ? divide(1, result) : result;
}

// For an operation that is monotone in each operand.
static Interval corners(Real (*operate)(Real, Real), Interval left, Interval right) {
    Real a = operate(left.low, right.low);
    if (left.low == left.high && right.low == right.high)
        return (Interval){a, a};
    Real b = operate(left.low, right.high);
    Real c = operate(left.high, right.low), d = operate(left.high, right.high);
    return (Interval){lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d))};
}

static Interval absolute(Interval value) {
    return (Interval){greater(0, greater(value.low, -value.high)), greater(value.high, -value.low)};
}

static Interval raise_to(Interval base, Interval exponent) {
    exponent = (Interval){floorl(exponent.low), floorl(exponent.high)};
    bool is_fixed = exponent.low == exponent.high;
    if (base.low > 0 || (is_fixed && base.low == base.high))
        return corners(power, base, exponent);
    if (!is_fixed || exponent.low < 0)
        return (Interval){-HUGE_RESULT, HUGE_RESULT};
    return corners(power, fmodl(exponent.low, 2) == 0 ? absolute(base) : base, exponent);
}

Interval expr_evaluate(const Expr *expr, LeafValue value, const void *context) {
    if (expr->kind == EXPR_NUMBER)
        return (Interval){expr->number, expr->number};
    if (expr->left == NULL)
        return value(context, expr);
    Interval left = expr_evaluate(expr->left, value, context);
    if (expr->kind == EXPR_ABS)
        return absolute(left);
    Interval right = expr_evaluate(expr->right, value, context);
    switch (expr->kind) {
    case EXPR_ADD:
        return (Interval){left.low + right.low, left.high + right.high};
    case EXPR_SUBTRACT:
        return (Interval){left.low - right.high, left.high - right.low};
    case EXPR_MULTIPLY:
        return corners(multiply, left, right);
    case EXPR_DIVIDE:
        if (right.low > 0 || right.high < 0)
            return corners(divide, left, right);
        return (Interval){-HUGE_RESULT, HUGE_RESULT};
    case EXPR_POWER:
        return raise_to(left, right);
    default:
        return corners(expr->kind == EXPR_MIN ? lesser : greater, left, right);
    }
}

static Interval no_leaf(const void *context, const Expr *leaf) {
    (void)context;
    (void)leaf;
    return (Interval){0, 0};
}

const Expr *expr_join(Arena *arena, ExprKind kind, const Expr *left, const Expr *right) {
    Expr joined = {.kind = kind, .left = left, .right = right};
    if (left->kind == EXPR_NUMBER && (right == NULL || right->kind == EXPR_NUMBER))
        return expr_number(arena, expr_evaluate(&joined, no_leaf, NULL).high);
    return expr_new(arena, joined);
}

bool expr_is_whole(const Expr *expr) {
    return expr == NULL || (expr->kind != EXPR_DIVIDE && expr->kind != EXPR_POWER &&
                            expr->number == floorl(expr->number) && expr_is_whole(expr->left) &&
                            expr_is_whole(expr->right));
}

bool expr_is_same_leaf(const Expr *left, const Expr *right) {
    if (left->kind != right->kind)
        return false;
    if (left->kind == EXPR_NAME)
        return strcmp(left->name, right->name) == 0;
    return left->kind == EXPR_PLACE && place_equal(left->place, right->place);
}

bool expr_is_same(const Expr *left, const Expr *right) {
    if (left == NULL || right == NULL || left->kind != right->kind)
        return left == right;
    if (left->left == NULL)
        return left->kind == EXPR_NUMBER ? left->number == right->number
                                         : left->variable == right->variable;
    return (expr_is_same(left->left, right->left) && expr_is_same(left->right, right->right)) ||
           ((left->kind == EXPR_ADD || left->kind == EXPR_MULTIPLY) &&
            expr_is_same(left->left, right->right) && expr_is_same(left->right, right->left));
}

void expr_leaves(const Expr *expr, Leaves *leaves) {
    if (expr == NULL || expr->kind == EXPR_NUMBER)
        return;
    if (expr->left == NULL && leaves->count++ < MAX_LEAVES)
        leaves->at[leaves->count - 1] = expr;
    expr_leaves(expr->left, leaves);
    expr_leaves(expr->right, leaves);
}

Leaves comparison_leaves(const Comparison *comparison) {
    Leaves leaves = {0};
    expr_leaves(comparison->left, &leaves);
    expr_leaves(comparison->right, &leaves);
    return leaves;
}

static const Expr *expr_map(Arena *arena, const Expr *expr, LeafMap map, void *context) {
    if (expr == NULL || expr->kind == EXPR_NUMBER)
        return expr;
    if (expr->left == NULL)
        return map(context, expr);
    const Expr *left = expr_map(arena, expr->left, map, context);
    return expr_join(arena, expr->kind, left, expr_map(arena, expr->right, map, context));
}

Comparison comparison_map(Arena *arena, Comparison comparison, LeafMap map, void *context) {
    comparison.left = expr_map(arena, comparison.left, map, context);
    comparison.right = expr_map(arena, comparison.right, map, context);
    return comparison;
}

bool comparison_may_hold(const Comparison *comparison, LeafValue value, const void *context) {
    return order_may_hold(expr_evaluate(comparison->left, value, context), comparison->order,
                          expr_evaluate(comparison->right, value, context));
}
