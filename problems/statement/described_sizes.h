// LeetCode bounds n and m in its constraints, and says only in the description what they measure.
#pragma once

#include "problems/statement/names.h"

// Equations for "an m x n matrix grid" and "an array nums of length n", where the constraints
// use the name and have no equation for it.
void described_sizes_add(Names *names, SyntaxList *formulas);
