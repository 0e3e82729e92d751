// The growth that instruction counts show: their total, weighed against single functions' loops.
#pragma once

#include "analysis/count_curves.h"

// `suspect` is as for curve_fit_counts. The errors are those of the total, unless a loop named the
// growth.
CurveFit counts_fit(const Counts *counts, const Growth *suspect);
