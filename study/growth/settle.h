// Weighs the formulas that agree with all sweeps against what else is known.
#pragma once

#include "study/growth/sweep_set.h"

// Drops the candidates that are in doubt, and lets one that is left alone settle the open sweeps.
// False on an error.
bool sweep_set_settle(Arena *arena, SweepSet *set);
