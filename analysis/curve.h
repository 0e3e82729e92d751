// From costs at rising sizes to the growth that they show. docs/growth.md explains the method.
#pragma once

#include "analysis/growth.h"

#include <stddef.h>

enum { CURVE_POINTS = 64, CURVE_LEAST_POINTS = 7 };

typedef struct {
    size_t count;
    double size[CURVE_POINTS]; // rising
    double cost[CURVE_POINTS]; // positive
    double breakpoint; // a size past which each further item is known to cost more; 0 for none
} Curve;

typedef struct {
    GrowthRange range;
    Growth best;  // within the range
    double error; // its relative error; NaN where nothing was fitted, and then the rest is unset
    Growth runner_up;
    double runner_up_error;
    size_t first;        // the points before this one were left out of the fit
    double share;        // of the leading term in the cost at the last point
    Growth steeper_loop; // what a loop that outgrows `best` grows at least; constant for none
} CurveFit;

// Whether other evidence may settle an open fit on `growth`.
bool fit_allows(const CurveFit *fit, Growth growth);

// Whether it has the points and the range that a fit needs.
bool curve_can_be_fitted(const Curve *curve);

// For instruction counts. `suspect`, if not NULL, is tried beside the usual classes.
CurveFit curve_fit_counts(const Curve *curve, const Growth *suspect);

// For times, which only bound the growth: the range is never a single class.
CurveFit curve_fit_times(const Curve *curve);

// The points from number `first` on.
Curve curve_from(const Curve *curve, size_t first);

// How many times the size doubles; 0 for an empty curve.
double curve_octaves(const Curve *curve);

// The first of the last points that span `octaves` and are at least `least` in number.
size_t curve_tail(const Curve *curve, double octaves, size_t least);

// The last cost, and the highest of the first `count`.
double curve_top(const Curve *curve);
double curve_highest(const Curve *curve, size_t count);

// Whether no cost is `factor` times the highest in the curve's first quarter.
bool curve_stays_within(const Curve *curve, double factor);

// The straight line through log cost, against log size or against size.
typedef struct {
    double slope;
    double error;
} Slope;

Slope curve_slope(const Curve *curve, bool against_log);

// Against log size, over the points that curve_tail chooses.
double curve_tail_slope(const Curve *curve, double octaves, size_t least);
