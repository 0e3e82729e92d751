// Second sweeps, for where the first may have misled. Each returns false on an error.
#pragma once

#include "study/growth/sweep_set.h"

// With the other sizes elsewhere. A new series replaces the old one, bounds it, or is dropped.
bool retry_open_axes(SweepSet *set);

// On the pattern of an axis that grows faster than the diagonal does.
bool retry_slow_diagonal(SweepSet *set);

// A search among the distinct items seen so far is quadratic until the values run out, and linear
// from there on.
bool retry_below_value_cap(SweepSet *set);

// A length may matter only on one kind of input, as where two arguments must agree or no item may
// end a scan. The source's counters try the hard inputs, and one that shows it joins the patterns.
bool retry_flat_lengths(Arena *arena, SweepSet *set);

// A loop may run only where two lengths agree, or like Euclid's only where numbers differ, and no
// sweep need meet that. So a growth below linear is tried on the hard inputs at equal lengths, and
// at random numbers. A loop that runs far longer there than on any sweep is undriven.
bool retry_mixed_sizes(Arena *arena, SweepSet *set);
