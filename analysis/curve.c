#include "analysis/curve.h"

#include "analysis/fit/thresholds.h"
#include "analysis/trend.h"

#include <math.h>

Curve curve_from(const Curve *curve, size_t first) {
    Curve part = {.count = curve->count - first, .breakpoint = curve->breakpoint};
    for (size_t i = 0; i < part.count; i++) {
        part.size[i] = curve->size[first + i];
        part.cost[i] = curve->cost[first + i];
    }
    return part;
}

double curve_octaves(const Curve *curve) {
    return curve->count == 0 ? 0 : log2(curve->size[curve->count - 1] / curve->size[0]);
}

bool curve_can_be_fitted(const Curve *curve) {
    return curve->count >= CURVE_LEAST_POINTS && curve_octaves(curve) >= FIT.least_octaves;
}

bool fit_allows(const CurveFit *fit, Growth growth) {
    return range_holds(fit->range, growth) && growth_compare(growth, fit->steeper_loop) >= 0;
}

size_t curve_tail(const Curve *curve, double octaves, size_t least) {
    if (curve->count <= least)
        return 0;
    size_t first = curve->count - least;
    while (first > 0 && log2(curve->size[curve->count - 1] / curve->size[first]) < octaves - 0.05)
        first--;
    return first;
}

double curve_top(const Curve *curve) {
    return curve->cost[curve->count - 1];
}

double curve_highest(const Curve *curve, size_t count) {
    double most = 0;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, curve->cost[i]);
    return most;
}

bool curve_stays_within(const Curve *curve, double factor) {
    return curve_highest(curve, curve->count) <
           factor * curve_highest(curve, (curve->count + 3) / 4);
}

Slope curve_slope(const Curve *curve, bool against_log) {
    double x[CURVE_POINTS];
    double y[CURVE_POINTS];
    for (size_t i = 0; i < curve->count; i++) {
        x[i] = against_log ? log(curve->size[i]) : curve->size[i];
        y[i] = log(curve->cost[i]);
    }
    Trend trend = trend_fit(x, y, NULL, curve->count);
    return (Slope){trend.slope, sqrt(trend.misfit / (double)curve->count)};
}

double curve_tail_slope(const Curve *curve, double octaves, size_t least) {
    Curve tail = curve_from(curve, curve_tail(curve, octaves, least));
    return curve_slope(&tail, true).slope;
}
