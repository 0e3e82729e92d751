// Takes the sweeps of a set in turn, and finds the formulas that agree with them all.
#pragma once

#include "study/growth/sweep_set.h"

// Set the first seven members, and leave the rest zero. It sets the start-up in `counting`.
bool sweep_set_measure(Arena *arena, SweepSet *set);
