// Formulas that people write, and that sums and products of single sizes do not give.
#pragma once

#include "study/growth/sweep_set.h"

// Decides between n·m log n + m log m, n·m log m + n log n and n·m log(n·m), which are one class on
// every sweep.
void refine_logarithm(SweepSet *set);

// Sets `grows_with_values` where a loop goes through the few values that the items have, once for
// each step of the main growth. False on an error.
bool refine_few_values(SweepSet *set);

// Makes min(n, k) or n of n + k, where k counts only as far as n goes. False on an error.
bool refine_minimum(SweepSet *set);
