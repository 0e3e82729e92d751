// Looks for an input on which a file does more than on any of the patterns so far, steered by
// the file's own counters. What it finds is only a witness, to be counted and timed as any pattern.
#pragma once

#include "bench/solver.h"
#include "gen/pattern.h"
#include "record/setup.h"

// Gives the names of the patterns that it finds. Its budget is in counts, so the same seed finds
// the same on a busy machine.
bool cost_search(Arena *arena, const Solver *solver, Effort effort, uint64_t seed,
                 const Pattern *patterns, size_t count, Lines *names, Error *error);
