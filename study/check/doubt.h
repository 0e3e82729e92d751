// A file that passes the examples and crashes on most generated cases speaks against the rules,
// and nothing is gained by measuring it on more such cases.
#pragma once

#include "bench/solver.h"
#include "record/check.h"

// Sets the record's `crashes_mostly` and `near_examples`, where it has a suspect crash.
bool check_doubt_rules(Arena *arena, const Solver *solver, uint64_t seed, CheckRecord *record,
                       Error *error);
