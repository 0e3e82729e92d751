#include "analysis/classes.h"
#include "analysis/fit/contest.h"

#include <math.h>

// The largest sizes have the last word: a fit must describe these as well as a fit to them alone.
static const double TAIL_OCTAVES = 4;
static const double LONG_OCTAVES = 6;
enum { TAIL_POINTS = 9, STEEP_POINTS = 4 };

static const double STEEPEST_POWER = 4.6;
static const double INCREDIBLE_POWER = 7;
static const double LEAST_OCTAVES = 2;

// A cost that stays within this factor over this many doublings is level.
static const double LEVEL_SPREAD = 1.2;
static const double LEVEL_OCTAVES = 7;

// Likewise for a cost that has settled on a class.
static const double SETTLED_SPREAD = 1.02;
static const double SETTLED_OCTAVES = 3;
static const double FLAT_SPREAD = 1.002; // for one that has not moved at all

// A cliff puts the cost this far above its trend. At smaller sizes it is an exponential setting in.
static const double CLIFF_HEIGHT = 1.7;
static const double LEAST_CLIFF_SIZE = 100;

// A rise of this many times a quiet fit's error cannot be missed.
static const double PLAIN_RISE = 8;
static const double QUIET_ERROR = 0.01;

// A fit this far off describes nothing.
static const double WORST_ERROR = 0.25;

static CurveFit unfitted(void) {
    return (CurveFit){.range = range_unknown(), .error = NAN, .runner_up_error = NAN};
}

// Too few points for a fit may still rise so steeply, step after step, that low classes are out.
static CurveFit bound_from_below(const Curve *curve) {
    CurveFit fit = unfitted();
    if (curve->count < 3 || curve->cost[curve->count - 1] < 30 * curve->cost[0])
        return fit;
    double slope = INFINITY;
    for (size_t i = curve->count - 2; i < curve->count; i++)
        slope = fmin(slope, log(curve->cost[i] / curve->cost[i - 1]) /
                                log(curve->size[i] / curve->size[i - 1]));
    fit.range.least = class_below((Growth){.power = fmin(slope - 1, STEEPEST_POWER)});
    return fit;
}

// Past every power that is fitted, the question is only whether log cost is straight in the size.
static CurveFit fit_steep(const Curve *curve) {
    size_t last = curve->count - 1;
    size_t first = last + 1 - STEEP_POINTS;
    while (first > 0 && curve->cost[first - 1] > 8 * curve->cost[0])
        first--;
    Curve part = curve_from(curve, first);
    Trend power = curve_trend(&part, true);
    Trend exponential = curve_trend(&part, false);
    Growth growth = {.rate = exponential.slope};
    bool is_clear = 2 * exponential.error < power.error || power.slope > INCREDIBLE_POWER;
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
    Trend trend = curve_trend(&top, true);
    return trend.slope > STEEPEST_POWER && curve->cost[curve->count - 1] > 500 * curve->cost[0];
}

static bool suits_tail(const Model *model, size_t count, const Model *tail, size_t tail_count) {
    double squares = 0;
    for (size_t i = count - tail_count; i < count; i++)
        squares += model->residuals[i] * model->residuals[i];
    double on_tail = sqrt(squares / (double)tail_count);
    double attainable = hypot(tail->error, MODEL_ERROR_FLOOR);
    return on_tail <= 1.6 * attainable && model->error <= 3 * attainable;
}

static CurveFit fit_of(const Contest *contest, size_t first) {
    if (contest->best.error > WORST_ERROR)
        return unfitted();
    return (CurveFit){.range = contest->range,
                      .best = contest->best.lead,
                      .error = contest->best.error,
                      .runner_up = contest->runner_up.lead,
                      .runner_up_error =
                          contest->runner_up.is_possible ? contest->runner_up.error : NAN,
                      .first = first,
                      .share = contest->best.lead_share};
}

// Small sizes often lie in another regime. They are dropped until one model describes the rest.
static CurveFit fit_widest_stretch(const Curve *curve, const Growth *suspect) {
    size_t tail_first = curve_tail(curve, TAIL_OCTAVES, TAIL_POINTS);
    Curve tail = curve_from(curve, tail_first);
    Contest on_tail = contest_hold(&tail, suspect);
    Contest widest = on_tail;
    CurveFit fit = fit_of(&on_tail, tail_first);
    for (size_t first = 0; first < tail_first; first += 2) {
        Curve part = curve_from(curve, first);
        Contest contest = contest_hold(&part, suspect);
        if (first == 0)
            widest = contest;
        if (suits_tail(&contest.best, part.count, &on_tail.best, tail.count)) {
            fit = fit_of(&contest, first);
            break;
        }
    }
    // A short stretch may lack the power to show what the whole curve does.
    bool is_short = log2(curve->size[curve->count - 1] / curve->size[fit.first]) < LONG_OCTAVES;
    if (is_short && fit.error > 3 * MODEL_ERROR_FLOOR && widest.best.error < 4 * fit.error) {
        fit.range.least = growth_slower(fit.range.least, widest.range.most);
        fit.range.most = growth_faster(fit.range.most, widest.range.least);
    }
    return fit;
}

// Small sizes that suit the fit well enough may still bend it, and leave the class open. A long
// stretch without them settles it, if that fits clearly better.
static void try_later_stretches(const Curve *curve, const Growth *suspect, CurveFit *fit) {
    size_t last_first = curve_tail(curve, LONG_OCTAVES, TAIL_POINTS);
    for (size_t first = fit->first + 2;
         first <= last_first && !isnan(fit->error) && !range_is_decided(fit->range); first += 2) {
        Curve part = curve_from(curve, first);
        Contest contest = contest_hold(&part, suspect);
        if (range_is_decided(contest.range) && contest.best.error < 0.75 * fit->error &&
            growth_compare(contest.best.lead, fit->best) == 0)
            *fit = fit_of(&contest, first);
    }
}

// Growth that shows in the last doubling alone may be one step.
static void doubt_late_growth(const Curve *curve, const Growth *suspect, CurveFit *fit) {
    Curve earlier = *curve;
    earlier.count = curve_tail(curve, 1, 2) + 1;
    if (isnan(fit->error) || fit->share > 0.3 || earlier.count < (size_t)2 * CURVE_LEAST_POINTS)
        return;
    fit->range.least =
        growth_slower(fit->range.least, fit_widest_stretch(&earlier, suspect).range.most);
}

// The largest over the least of cost ÷ growth, in the last doublings.
static double spread(const Curve *curve, Growth growth, double octaves) {
    double least = INFINITY;
    double most = 0;
    for (size_t i = curve_tail(curve, octaves, STEEP_POINTS); i < curve->count; i++) {
        double ratio = curve->cost[i] / growth_value(growth, curve->size[i]);
        least = fmin(least, ratio);
        most = fmax(most, ratio);
    }
    return most / least;
}

static bool leaves_room_above(const Curve *tail, GrowthRange range) {
    for (size_t i = 0; i < class_count(); i++) {
        Growth lead = class_at(i);
        if (growth_compare(lead, range.least) > 0 && range_holds(range, lead) &&
            model_fit(tail, lead).is_possible)
            return true;
    }
    return false;
}

// Each item gets a little dearer while its numbers outgrow a cache of small integers or a machine
// word, and then stays so. A logarithm that is gone in the last doublings was such a rise, if it
// was faint, or so large that those doublings would have had to show it.
static void dismiss_spent_logarithm(const Curve *curve, CurveFit *fit) {
    Growth lower = fit->range.least;
    Growth higher = {.power = lower.power, .logs = lower.logs + 1};
    if (lower.power < 1 || !range_holds(fit->range, higher) ||
        growth_is_exponential(fit->range.most) || curve_octaves(curve) < LONG_OCTAVES)
        return;
    size_t tail_first = curve_tail(curve, TAIL_OCTAVES, TAIL_POINTS);
    Curve tail = curve_from(curve, tail_first);
    Model level = model_fit(&tail, lower);
    if (!level.is_possible || level.error > QUIET_ERROR)
        return;
    Curve stretch = curve_from(curve, fit->first);
    Model rising = model_fit(&stretch, higher);
    double rise = rising.lead_share * TAIL_OCTAVES / log2(curve->size[curve->count - 1]);
    bool is_faint = rising.lead_share < MODEL_FAINT_SHARE;
    bool is_gone = !leaves_room_above(&tail, fit->range) ||
                   (is_faint && spread(curve, lower, SETTLED_OCTAVES) < FLAT_SPREAD);
    if (!is_gone || !(is_faint || rise > PLAIN_RISE * level.error))
        return;
    Model bare = model_fit_bare(&tail, higher);
    *fit = (CurveFit){.range = {lower, lower},
                      .best = lower,
                      .error = level.error,
                      .runner_up = higher,
                      .runner_up_error = bare.is_possible ? bare.error : NAN,
                      .first = tail_first,
                      .share = level.lead_share};
}

static CurveFit fit_one_regime(const Curve *curve, const Growth *suspect) {
    if (is_steep(curve))
        return fit_steep(curve);
    if (curve->count < CURVE_LEAST_POINTS || curve_octaves(curve) < LEAST_OCTAVES)
        return bound_from_below(curve);
    CurveFit fit = fit_widest_stretch(curve, suspect);
    try_later_stretches(curve, suspect, &fit);
    doubt_late_growth(curve, suspect, &fit);
    dismiss_spent_logarithm(curve, &fit);
    return fit;
}

static double slope_into(const Curve *curve, size_t at) {
    return log(curve->cost[at] / curve->cost[at - 1]) / log(curve->size[at] / curve->size[at - 1]);
}

// The first point past a cliff in the tail, or 0: one step far steeper than its neighbours.
static size_t find_cliff(const Curve *curve) {
    size_t tail_first = curve_tail(curve, TAIL_OCTAVES, TAIL_POINTS);
    for (size_t past = curve->count; past > tail_first + 1 && past > CURVE_LEAST_POINTS; past--) {
        size_t at = past - 1;
        double around = fmax(slope_into(curve, at - 1), slope_into(curve, at - 2));
        if (past < curve->count)
            around = fmax(around, slope_into(curve, past));
        double expected = curve->cost[at - 1] * pow(curve->size[at] / curve->size[at - 1], around);
        if (curve->size[at] >= LEAST_CLIFF_SIZE && curve->cost[at] > CLIFF_HEIGHT * expected &&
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

CurveFit curve_fit_plainly(const Curve *curve, const Growth *suspect) {
    CurveFit fit = curve_fit_counts(curve, suspect);
    if (!(fit.error > NEAR_EXACT) || curve_octaves(curve) < LEVEL_OCTAVES)
        return fit;
    Growth least = fit.range.least;
    bool is_level = spread(curve, (Growth){0}, LEVEL_OCTAVES) < LEVEL_SPREAD;
    bool has_settled =
        !range_is_decided(fit.range) && spread(curve, least, SETTLED_OCTAVES) < SETTLED_SPREAD;
    if (is_level || has_settled || (fit.share < 0.1 && fit.best.power > least.power)) {
        fit.best = is_level ? (Growth){0} : least;
        fit.range = (GrowthRange){fit.best, fit.best};
        fit.runner_up_error = NAN;
    }
    return fit;
}
