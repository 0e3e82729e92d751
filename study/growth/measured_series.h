// What is known of the cost along one sweep.
#pragma once

#include "analysis/counts.h"
#include "study/growth/worst_inputs.h"

typedef struct {
    GrowthSweep sweep;
    const Pattern *pattern;
    Rounding rounding;
    Curve curve;   // may be empty
    Counts counts; // what was fitted: without the start-up
    Sizes points[CURVE_POINTS];
    int seeds;
    double most; // what a call was allowed to cost
    CurveEnd end;
    CurveFit fit;
    bool has_stalled; // its input stopped growing, so no other may speak for it
    bool is_envelope; // each point is the dearest of many cases
    bool is_slow;     // its growth needs all the range there is
    bool is_flat;     // no count moves, so three points stand for it
} Series;
