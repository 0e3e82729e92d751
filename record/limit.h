// Single calls on the worst inputs that were found within the judge's limits, each made as a judge
// makes it: once, in fresh state.
#pragma once

#include "record/timing.h"

// Each call has its input's true sizes, and no samples. Its pattern is NULL where there was none.
typedef struct {
    const char *target;
    int64_t inputs_timed;
    Measurement slowest;
    Sizes point;         // at which its pattern gives the slowest input
    const char *file;    // in the run's folder: that input, or the one that it failed on; or NULL
    Measurement largest; // by `peak_bytes`, here the whole process's
    Measurement failure; // a crash or a wrong answer
    Measurement rerun;   // the slowest input again, after a miss, under `rerun_runtime`
    const char *rerun_runtime;
    Measurement adversary; // far slower than `slowest`, on an input that only one would make
    const char *adversary_file;
    bool adversary_counts; // against the limit
    bool is_early; // from before the growth was judged, so a later record may take its place
} LimitRecord;

extern const Schema LIMIT_SCHEMA;

// Within this share of the limit, either way, one call does not tell whether it passes.
#define LIMIT_TOLERANCE 0.1
