// Second sweeps, for where the first may have misled. Each returns false on an error.
#pragma once

#include "study/growth/sweep_set.h"

// With the other sizes elsewhere. A new series replaces the old one, bounds it, or is dropped.
bool retry_open_axes(Arena *arena, SweepSet *set);

// On the pattern of an axis that grows faster than the diagonal does.
bool retry_slow_diagonal(SweepSet *set);

// A search among the distinct items seen so far is quadratic until the values run out, and linear
// from there on.
bool retry_below_value_cap(SweepSet *set);
