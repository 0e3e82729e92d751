// The counts of a source's own loops are exact, where instructions also follow an allocator, a
// collector and an interpreter. So they settle what instructions leave open.
#pragma once

#include "analysis/counts.h"

typedef struct {
    Curve sizes; // its costs are unused; it may go on past the instructions that were counted
    Loops at[CURVE_POINTS];
    bool may_hide_logarithm; // a library call that they do not see into may have one
} LineCurves;

// `fit` is that of `counts`. It stays as it is where the lines show no class, or where the
// instructions pull away from them. Its lower bound is never more than the rounds bear out.
CurveFit lines_settle(const LineCurves *lines, const Counts *counts, CurveFit fit);
