// Where chance decides how far a call gets, as with the place of a target, a curve is erratic. The
// worst case at a size is then the dearest of many: traces find it, and only that one is counted.
#pragma once

#include "study/growth/measured_series.h"

// Whether chance moves the rounds much, at the middle of its curve. False on an error.
bool envelope_differs(const Counting *counting, const Series *series, bool *does);

// Gives each call of the series the seed, and the size just below its own, with the most rounds.
// False on an error.
bool envelope_choose(const Counting *counting, const Series *series, CallCost *calls);
