// The memory of one solver along one sweep, on the pattern that takes most.
#pragma once

#include "analysis/curve.h"
#include "bench/count/coverage.h"
#include "bench/profile/profiler.h"
#include "gen/hard_inputs.h"
#include "study/growth/soundness.h"
#include "study/growth/sweep.h"

typedef struct {
    Arena *arena;
    const Solver *solver;
    Profiler *profiler;
    const Pattern *first_pattern; // the slowest, where that is known
    const Pattern **patterns;
    size_t pattern_count;
    Coverage source;              // what it has, whether or not that runs
    HardInputs hard;              // tried as well where those leave the memory level
    const VerdictRecord *verdict; // on its time; may be NULL
    uint64_t seed;
    double call_seconds; // a sweep ends with the first call that takes longer
    double seconds_left; // of all calls together
    size_t given_up;
    Soundness soundness;
    Error *error;
} FootprintPlan;

typedef struct {
    const Pattern *pattern;
    Sizes points[CURVE_POINTS];
    Curve bytes;
    Curve bytes_at_most;
    Curve depth;
    GrowthRange growth;
    bool is_idle;          // the sweep moves no count of instructions
    bool has_empty_answer; // at its last point; a lone -1 counts as none
    bool is_extended;
    bool is_past_limits; // and the file was sound there
    bool is_cut_short;   // by the time that its calls took
} Footprint;

// With `must_reach_end`, one that is cut short is of no use, and is left at that.
bool footprint_measure(FootprintPlan *plan, const GrowthSweep *sweep, bool must_reach_end,
                       Footprint *footprint);

// With the call stack, at a rough size for each frame where the language does not tell it.
double footprint_bytes(const Footprint *footprint, size_t point);
