// The growth of each line in all sizes, from its exact counts at a few points. A line has one term,
// so none hides beneath another, as it does in a total.
#pragma once

#include "analysis/formula.h"
#include "analysis/loops.h"

// One size alone is lowered twice by the same factor.
enum { LOWERINGS = 2 };

typedef struct {
    double sizes[FORMULA_SIZES];
    const Loops *lines;
} CrossPoint;

typedef struct {
    CrossPoint base;
    SizeSet moved;
    CrossPoint lowered[FORMULA_SIZES][LOWERINGS];
    CrossPoint joint; // all that move are lowered once
} LineCross;

typedef struct {
    Formula sum;   // of the lines that show their term; it may have none
    bool has_gaps; // some other line runs more often than that sum allows
} LineTerms;

// Each cross is of another input. A line that one of them leaves unclear may show on another.
LineTerms line_terms_read(const LineCross *crosses, size_t count);

// Whether the sum stands for every line.
bool line_terms_are_whole(const LineTerms *terms);
