// What inputs of these kinds usually keep to. Each guess narrows the input, so that a wrong one
// rather misses a case than makes an invalid one.
#pragma once

#include "problems/statement/input_subjects.h"

// Adds what the sketch itself knows of lengths, and assumes what such inputs usually keep to: edges
// between the vertices, a grid's width, and the values of its legend.
void input_bounds_guess(InputBounds *bounds);
