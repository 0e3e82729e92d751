// Which series a timing step goes through, in order.
#pragma once

#include "gen/pattern.h"
#include "study/study.h"

typedef enum {
    TIMING_ALONE,  // `ordo bench`: what the flags name; by default, the main sweep
    TIMING_IN_RUN, // by default also the other sweeps, every pattern at the judge's maximum, and
                   // the grid
    TIMING_BRIEF,  // `ordo explain`: the main sweep, and no instruction counts
    TIMING_SKETCH, // the same of a lone solver, whose times go into no ratio
} TimingScope;

typedef enum {
    ROLE_MAIN,    // what the user asked for; its last point gives the headline figures
    ROLE_PATTERN, // another pattern at the same sizes
    ROLE_SIDE,    // a sweep of another size, or on another pattern
    ROLE_GRID,
} SeriesRole;

typedef struct {
    SeriesRecord record;
    SeriesRole role;
    Sizes *asked; // of its pattern, at each of the record's points
} PlannedSeries;

typedef struct {
    PlannedSeries *series;
    size_t count;
} TimingPlan;

// Bad flags, and sizes past the limits that hold for this lineup, are an ERROR_INPUT.
bool timing_plan(Arena *arena, const StudyOptions *options, const Lineup *lineup, TimingScope scope,
                 TimingPlan *plan, Error *error);

// A recipe such as `random+k.half`, or a grown pattern, may give other sizes than it is asked for.
Sizes pattern_true_sizes(const Problem *problem, const Pattern *pattern, const Sizes *asked,
                         uint64_t seed);

// Moves the plan's points to `asked`, and puts the true sizes in their place. A point that then
// adds nothing to its series is left out.
void timing_plan_make_true(Arena *arena, const Problem *problem, uint64_t seed, TimingPlan *plan);
