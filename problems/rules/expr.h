// Arithmetic in a rule, worked out over intervals so that one evaluator serves both to check a
// case and to find the values that the rules leave possible.
#pragma once

#include "problems/rules/place.h"

// Holds every 64-bit integer exactly, and their products without overflow.
typedef long double Real;

typedef struct {
    Real low;
    Real high;
} Interval;

typedef enum {
    EXPR_NUMBER,
    EXPR_PLACE,
    EXPR_NAME, // that is no argument
    EXPR_SUM,  // of all that `place` names
    EXPR_VARIABLE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_POWER,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_ABS, // of `left`
} ExprKind;

typedef struct Expr {
    ExprKind kind;
    Real number;
    bool is_letter; // the number was written as "x"
    Place place;
    char counter; // the i of a[i]
    const char *name;
    size_t variable;
    const struct Expr *left;
    const struct Expr *right;
} Expr;

typedef enum { LESS, AT_MOST, EQUAL, UNEQUAL } Order;

typedef struct {
    const Expr *left;
    Order order;
    const Expr *right;
} Comparison;

enum { MAX_LEAVES = 16 };

// The places, names, sums and variables of an expression. `count` may pass MAX_LEAVES.
typedef struct {
    const Expr *at[MAX_LEAVES];
    size_t count;
} Leaves;

const Expr *expr_new(Arena *arena, Expr expr);
const Expr *expr_number(Arena *arena, Real number);
const Expr *expr_place(Arena *arena, Place place);
const Expr *expr_variable(Arena *arena, size_t variable);

// A number where the operands are.
const Expr *expr_join(Arena *arena, ExprKind kind, const Expr *left, const Expr *right);

// It gives a whole number for whole numbers.
bool expr_is_whole(const Expr *expr);

bool expr_is_same_leaf(const Expr *left, const Expr *right);
// Of two over variables, in whichever order they add and multiply.
bool expr_is_same(const Expr *left, const Expr *right);
void expr_leaves(const Expr *expr, Leaves *leaves);
Leaves comparison_leaves(const Comparison *comparison);

// A copy with each leaf replaced.
typedef const Expr *(*LeafMap)(void *context, const Expr *leaf);
Comparison comparison_map(Arena *arena, Comparison comparison, LeafMap map, void *context);

typedef Interval (*LeafValue)(const void *context, const Expr *leaf);
Interval expr_evaluate(const Expr *expr, LeafValue value, const void *context);

// Whether it holds for some values of the two intervals.
static inline bool order_may_hold(Interval left, Order order, Interval right) {
    if (order == UNEQUAL)
        return left.low != right.high || left.high != right.low;
    if (order == LESS)
        return left.low < right.high;
    return left.low <= right.high && (order == AT_MOST || left.high >= right.low);
}

bool comparison_may_hold(const Comparison *comparison, LeafValue value, const void *context);
