// The part that the sum of a file's lines has in the answer.
#pragma once

#include "study/growth/sweep_set.h"

// Makes it the one formula, unless a line was not read or a sweep shows more. Returns whether it
// did.
bool line_formula_adopt(Arena *arena, SweepSet *set);

// Adds to the one formula the terms that lay too light beneath others to show in a sweep.
void line_formula_complete(SweepSet *set);
