// Tries to refute a formula with exact counts, on inputs and at sizes that no sweep
// met: a loop may run long only on a hard input, only where two sizes are both large, or like
// Euclid's only where numbers differ.
#pragma once

#include "study/growth/sweep_set.h"

// Sets `undriven_line` to a line that outgrows the formula, and `challenger` to the input on which
// it does. Drops the formula where a library outgrows it. False on an error.
bool challenge_formula(Arena *arena, SweepSet *set);
