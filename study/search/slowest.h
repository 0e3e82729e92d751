// Which input takes a solver longest, by single calls. Counts miss what branches and caches cost,
// and patterns miss what `check` builds by hand. The calls run side by side, so they only choose:
// no time of theirs is recorded.
#pragma once

#include "gen/pattern.h"
#include "study/study.h"

typedef struct {
    const Pattern *pattern; // the slowest at the judge's maximum
    size_t timed;           // how many inputs there was time for
    // Where one of check's large cases is clearly slower than that; else `case_ns` is 0.
    double case_ns;  // infinite where it was given up
    Case large_case; // the caller frees it either way
} Slowest;

// `patterns` come in the order of suspicion. No call is waited for longer than `wait_seconds`.
bool slowest_input(const Study *study, const Solver *solver, const Pattern *const *patterns,
                   size_t count, double wait_seconds, Slowest *slowest, Error *error);
