// The instruction counts along one sweep: their total, and single loops.
#pragma once

#include "analysis/curve.h"
#include "analysis/loops.h"

enum { COUNTS_LOOPS = 5 };

typedef struct {
    Curve total;
    // The passes of the hottest loop, of heavy ones that rise faster, of the one that surely grows
    // fastest, however light, and of the source's steepest. Each ends where the total does, and may
    // start later.
    Curve loops[COUNTS_LOOPS];
    uint32_t functions[COUNTS_LOOPS];
    size_t loop_count;
    bool has_lines;      // the source's loops were counted
    bool ends_with_line; // one of them rises
    double level_runs;   // of the busiest, where all stay level; else 0
    // Then a size that adds work multiplies the cost, and one that only steers a branch does not.
    bool others_are_small;
} Counts;
