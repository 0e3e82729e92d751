// What `verify` found of one target and one claim, with its evidence.
#pragma once

#include "problems/sizes.h"
#include "record/schema.h"

typedef enum { VERDICT_TIGHT, VERDICT_LOOSE, VERDICT_REFUTED, VERDICT_INCONCLUSIVE } Verdict;
extern const char *const VERDICT_NAMES[];

typedef enum { EVIDENCE_INSTRUCTIONS, EVIDENCE_TIME } Evidence;
extern const char *const EVIDENCE_NAMES[];

typedef enum { FITS_UNKNOWN, FITS_YES, FITS_NO } LimitFit;

// A growth class, with its value at each point of a curve.
typedef struct {
    const char *formula; // "n log n"
    double *values;
    size_t value_count;
} ShapeRecord;

// Cost along one size, on the worst pattern.
typedef struct {
    const char *axis;
    const char *pattern;
    Sizes *points;
    size_t point_count;
    double *costs; // instructions or nanoseconds, one for each point
    size_t cost_count;
    const char *growth; // found along this curve; NULL where undecided
    double fit_error;   // relative
    const char *runner_up;
    double runner_up_error;
    // First the claim (with no claim, the growth found), then the classes next to it.
    ShapeRecord *shapes;
    size_t shape_count;
} CurveRecord;

typedef struct {
    const char *target;
    const char *claim; // in its plain form, "n log n"; NULL where none was made
    const char *asked; // the claim as it was written
    const char *ties;  // the --size text, or NULL
    Verdict verdict;   // with no claim: tight where a growth was found
    Evidence evidence;
    const char *growth;     // in the claim's sizes; NULL where undecided
    const char *growth_all; // in every size; NULL where undecided
    CurveRecord *curves;    // the first one decided the verdict
    size_t curve_count;

    LimitFit within_limit; // at the judge's maximum, on the worst pattern
    double limit_seconds;
    double judge_max_ns; // NaN where it did not finish
    const char *judge_max_pattern;
} VerdictRecord;

extern const Schema VERDICT_SCHEMA;
