// Where a rule is unread, a case that differs little from an example is the likeliest to keep it.
#pragma once

#include "bench/solver.h"

// Changed examples, the least changed first, for the caller to free. None where all rules were
// read.
Case *near_cases(Arena *arena, const Solver *solver, uint64_t seed, size_t *count);
