// The formula that the lines of a file add up to, and its part in the answer.
#pragma once

#include "study/growth/sweep_set.h"

// Fills the set's `lines`, around the end of its diagonal and on the worst input of each line.
// It leaves them empty where the diagonal ends in a first regime.
bool line_formula_measure(Arena *arena, SweepSet *set);

// Makes it the one formula, unless a line was not read or a sweep shows more. Returns whether it
// did.
bool line_formula_adopt(Arena *arena, SweepSet *set);

// Adds to the one formula the terms that lay too light beneath others to show in a sweep.
void line_formula_complete(SweepSet *set);
