// A crane lifts dolls from the columns of a board onto a stack, where equal neighbours vanish.
#pragma once

#include "problems/problem.h"

enum { CRANE_BOARD, CRANE_MOVES }; // arguments
enum { CRANE_N, CRANE_M };         // sizes
enum { CRANE_KINDS = 100 };

extern const Problem crane_problem;

// For each move, the cell of the doll that it lifts, or NULL.
void crane_find_lifted(const Case *input, int **cells);

void crane_shrink(Shrinker *shrinker);
