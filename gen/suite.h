// The cases that `check` tries: a problem's probes, its patterns and the hard inputs. Within a
// scale the families take turns, so that a check that runs out of time has still tried some of
// each.
#pragma once

#include "gen/hard_inputs.h"
#include "gen/probe.h"

// A slow language gets through only a few large cases, and the listed ones tell the most. So after
// one case of a pattern come this many of the first list, or all that it has.
enum { SUITE_FIRST_LARGE_CASES = 10 };

typedef struct {
    const Probe *probe; // NULL for a case of a pattern
    size_t index;
    const Pattern *pattern;
    bool is_roomy; // its lengths are just long enough for a shape to show
} SuiteEntry;

typedef struct {
    const Problem *problem;
    uint64_t seed;
    double breadth;         // multiplies the counts of the random families
    const Pattern *pattern; // NULL: every pattern
    Sizes largest;          // of the patterns' large cases

    // Filled by suite_plan.
    SuiteEntry *entries[SCALE_COUNT];
    size_t count[SCALE_COUNT];
} Suite;

void suite_plan(Suite *suite, Arena *arena);

// The same suite always gives the same case.
Case suite_case(const Suite *suite, Scale scale, size_t position);
