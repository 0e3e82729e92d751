// The search among recipes and the one by the file's own counters, side by side.
#pragma once

#include "study/search/search.h"
#include "study/study.h"

// The patterns of `found` include what either adopts.
bool both_searches_run(Arena *arena, Costs *costs, const Solver *solver,
                       const StudyOptions *options, WorstCase *found, Error *error);
