// Draws runs of values for one variable of a model whose sizes are fixed.
#pragma once

#include "gen/random.h"
#include "problems/rules/domain.h"

// How values lie in their range and their order. Where one does not apply, or a rule forbids it,
// they are as SPREAD_RANDOM gives them.
typedef enum {
    SPREAD_RANDOM,
    SPREAD_ASCENDING,
    SPREAD_DESCENDING,
    SPREAD_ALL_EQUAL,
    SPREAD_FEW_VALUES,
    SPREAD_EXTREMES,
    SPREAD_PATH,
    SPREAD_STAR,
    SPREAD_ONE_LETTER,
    SPREAD_PERIOD,
    SPREAD_COUNT,
} Spread;

enum { FEW_VALUES = 3 };

// Which part of each range is used.
typedef enum { WINDOW_WHOLE, WINDOW_LOWEST, WINDOW_HIGHEST, WINDOW_NEAR_ZERO } Window;

typedef struct {
    Spread spread;
    Window window;
    int64_t width;  // of the window, unless distinct items need more
    bool is_varied; // for checking: more is left to chance than timing could bear
} Style;

typedef struct {
    const Rules *rules;
    Limits limits;
    Ranges box; // single values are fixed
    Style style;
    Random *random;
    Case *input;
    Arena arena;
    const int64_t *drawn[MAX_VARIABLES]; // the values of columns that are drawn together
} Maker;

// Of a length, or of the longest where they differ.
static inline size_t maker_length(const Maker *maker, size_t variable) {
    return (size_t)maker->box.of[variable].high;
}

// Those of graphs and of letters say nothing of numbers.
static inline Spread maker_number_spread(const Maker *maker) {
    return maker->style.spread < SPREAD_PATH ? maker->style.spread : SPREAD_RANDOM;
}

// The values to draw from, with room for `distinct` different ones.
Domain draw_domain(Maker *maker, size_t variable, size_t distinct);
Domain draw_window(Domain domain, Style style, size_t distinct);

int64_t draw_one(Random *random, const Domain *domain, Spread spread);
void draw_run(Random *random, const Domain *domain, Traits traits, Spread spread, int64_t *values,
              size_t count);

// 1 or -1 where the traits, or else the spread, ask for an order.
int draw_direction(Traits traits, Spread spread);

void draw_shuffle(Random *random, int64_t *values, size_t count);

// Rising for 1 and falling for -1; 0 leaves them.
void draw_put_in_order(int64_t *values, size_t count, int direction);
