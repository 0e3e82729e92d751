// Makes small cases without end, steered by the counters of a file and of its reference toward
// lines and counts that no case has shown.
#pragma once

#include "bench/worker/worker.h"
#include "gen/suite.h"
#include "record/check.h"

enum { GUIDE_MOST_CASES = 128 };

typedef struct Guide Guide;

// `reference` may be NULL.
Guide *guide_create(const Solver *solver, const Solver *reference, const Suite *suite);
void guide_destroy(Guide *guide);

// Up to `wanted` valid cases that are like the examples, for the caller to free; maybe none.
bool guide_next(Guide *guide, size_t wanted, Case *cases, size_t *count, Error *error);

// Such a case grown to a larger size, where counts, sums and depths can pass a bound. May fail.
bool guide_grow(Guide *guide, Case *input);

// It has made too few cases to say anything of the file.
bool guide_is_young(const Guide *guide);

// For long no case has shown anything new.
bool guide_is_stale(const Guide *guide);

// None where the counters could not be trusted.
bool guide_unreached_lines(Guide *guide, Arena *arena, int64_t **lines, size_t *count,
                           Error *error);

// The worker's answers on a few of the smallest cases, which differ in the lines that they reach as
// far as may be.
bool guide_edge_cases(const Guide *guide, Worker *worker, Arena *arena, EdgeCaseRecord **cases,
                      size_t *count, Error *error);
