// Traces the calls from which each line's term is read.
#pragma once

#include "study/growth/sweep_set.h"

// Fills the set's `lines`, around the end of its diagonal and on the worst input of each line.
// It leaves them empty where the diagonal ends in a first regime.
bool lines_read(Arena *arena, SweepSet *set);
