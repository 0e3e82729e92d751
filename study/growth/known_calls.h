// What the calls that were counted so far show together.
#pragma once

#include "study/growth/costs.h"

// With any seed; NULL for none.
const CallCost *known_call(const Costs *costs, const Pattern *pattern, const Sizes *sizes);

// Of a loop of the source, for each unit of the formula, in any counted call; with `least`, in
// those on its pattern that reach its sizes in that formula.
double known_most_passes(const Costs *costs, uint32_t loop, const Formula *formula,
                         const CallCost *least);

// Whether the library's sorts were counted, and hide no logarithm: they do nearly as much in a far
// shorter call as in any, or in the longest they are among the busiest loops, which are fitted.
bool known_sorts_have_shown(const Costs *costs);

// Whether the call on the largest case of the pattern failed.
bool known_fail_at_largest(const Costs *costs, const Pattern *pattern);
