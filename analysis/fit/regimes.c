#include "analysis/classes.h"
#include "analysis/fit/model.h"
#include "analysis/fit/stretch.h"

#include <math.h>

enum { STEEP_POINTS = 4 };

// Too few points for a fit may still rise so steeply, step after step, that low classes are out.
static CurveFit bound_from_below(const Curve *curve) {
    CurveFit fit = stretch_unfitted();
    if (curve->count < 3 || curve_octaves(curve) < 1 ||
        curve->cost[curve->count - 1] < 30 * curve->cost[0])
        return fit;
    double slope = INFINITY;
    for (size_t i = curve->count - 2; i < curve->count; i++)
        slope = fmin(slope, log(curve->cost[i] / curve->cost[i - 1]) /
                                log(curve->size[i] / curve->size[i - 1]));
    fit.range.least = class_below((Growth){.power = fmin(slope - 1, FIT.steepest_power)});
    return fit;
}

// An exponential gets ever steeper as a power, and the choices of six among n ever less so.
static bool flattens(const Curve *curve) {
    Curve early = *curve, late = curve_from(curve, (curve->count - 1) / 2);
    early.count = curve->count / 2 + 1;
    return curve_slope(&late, true).slope < curve_slope(&early, true).slope;
}

// Past every power that is fitted, the question is only whether log cost is straight in the size.
static CurveFit fit_steep(const Curve *curve) {
    size_t last = curve->count - 1;
    size_t first = last + 1 - STEEP_POINTS;
    while (first > 0 && curve->cost[first - 1] > FIT.contrast * curve->cost[0])
        first--;
    Curve part = curve_from(curve, first);
    Slope power = curve_slope(&part, true);
    Slope exponential = curve_slope(&part, false);
    Growth growth = {.rate = exponential.slope};
    bool is_clear = 2 * exponential.error < power.error ||
                    (power.slope > FIT.incredible_power && !flattens(&part));
    return (CurveFit){.range = {is_clear ? growth : (Growth){.power = 4}, growth},
                      .best = growth,
                      .error = exponential.error,
                      .runner_up = {.power = round(power.slope)},
                      .runner_up_error = power.error,
                      .first = first,
                      .share = 1};
}

static bool is_steep(const Curve *curve) {
    if (curve->count < STEEP_POINTS)
        return false;
    Curve top = curve_from(curve, curve_tail(curve, 0.5, STEEP_POINTS));
    // A single step is steep too.
    return curve_slope(&top, true).slope > FIT.steepest_power &&
           curve_highest(curve, curve->count - 1) > FIT.contrast * curve->cost[0];
}

static CurveFit fit_one_regime(const Curve *curve, const Growth *suspect) {
    if (is_steep(curve))
        return fit_steep(curve);
    if (!curve_can_be_fitted(curve))
        return bound_from_below(curve);
    return stretch_fit(curve, suspect);
}

static double slope_into(const Curve *curve, size_t at) {
    return log(curve->cost[at] / curve->cost[at - 1]) / log(curve->size[at] / curve->size[at - 1]);
}

// The first point past a cliff in the tail, or 0: one step far steeper than its neighbours.
static size_t find_cliff(const Curve *curve) {
    size_t tail_first = stretch_tail(curve);
    for (size_t past = curve->count; past > tail_first + 1 && past > CURVE_LEAST_POINTS; past--) {
        size_t at = past - 1;
        double around = fmax(slope_into(curve, at - 1), slope_into(curve, at - 2));
        if (past < curve->count)
            around = fmax(around, slope_into(curve, past));
        double expected = curve->cost[at - 1] * pow(curve->size[at] / curve->size[at - 1], around);
        if (curve->size[at] >= FIT.least_cliff_size && curve->cost[at] > FIT.step_rise * expected &&
            slope_into(curve, at) > 2 * around)
            return at;
    }
    return 0;
}

// At a cliff the program has switched to another way of working, as V8 does for a long array. A
// fit across it would take the step for a high power, so only what follows can name the growth.
CurveFit curve_fit_counts(const Curve *curve, const Growth *suspect) {
    size_t cliff = find_cliff(curve);
    if (cliff == 0)
        return fit_one_regime(curve, suspect);
    Curve before = *curve;
    before.count = cliff;
    Curve after = curve_from(curve, cliff);
    CurveFit fit = fit_one_regime(&after, suspect);
    fit.first += cliff;
    if (isnan(fit.error))
        fit.range.least = fit_one_regime(&before, suspect).range.least;
    return fit;
}
