// Carries small costly cases to larger sizes: finds the ways in which one grows (gen/feedback/
// grown.h) and stays costly, and makes it as plain as it can.
#pragma once

#include "bench/feedback/tracer.h"
#include "gen/feedback/changes.h"
#include "gen/pattern.h"

typedef struct {
    Arena *arena;
    const Problem *problem;
    const Pattern *patterns; // to beat
    size_t pattern_count;
    Tracer *tracer;
    Changes changes;
    Random random;
    double budget_seconds; // as the tracer counts them
    int64_t most_steps;    // of one call
    int64_t fixed_steps;   // of the cheapest call
    Error *error;
} CostSearch;

enum { MOST_CARRIED = 4 };

// Adds the name of a grown pattern, if one pulls away from the search's patterns. Where that sets a
// number that is a size, so that it could not be swept, a second leaves the number free.
bool carry_winners(CostSearch *search, const Case *const *winners, size_t count, Lines *names);
