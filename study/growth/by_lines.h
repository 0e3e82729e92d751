// Settles a series by the source's own loops (analysis/lines.h).
#pragma once

#include "analysis/loop_choice.h"
#include "study/growth/measured_series.h"

// `parts` has an entry for each point of its curve.
void series_settle_by_lines(const Counting *counting, const Parts *parts, Series *series);

// Where the budget left it open: the loops alone are counted, much further up the ladder. False on
// an error.
bool series_trace_further(const Counting *counting, const Ladder *ladder, Series *series);
