#include "study/growth/sampling.h"

#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"
#include "study/growth/by_lines.h"
#include "study/growth/envelope.h"
#include "study/growth/question.h"
#include "study/timing/plan.h"

#include <math.h>

// A first look takes every other rung of these, and often settles it.
enum { MOST_RUNGS = 9 * RUNGS_PER_OCTAVE + 1, FEWEST_AT_FIRST = 11 };

// A first look settles it only if the fit is this close: more scatter could hide a logarithm. A
// cost that does not even rise by a root moves in whole passes, and always scatters more.
static const double FIRST_LOOK_ERROR = 0.015;
static const double SLOW_FIRST_LOOK_ERROR = 0.07;

// A cost that falls this far below an earlier one took an early exit.
static const double COLLAPSE = 16;

static CurveFit fit_series(const Counting *counting, const Series *series) {
    return costs_summary(counting->costs)->evidence == EVIDENCE_TIME
               ? curve_fit_times(&series->curve)
               : counts_fit(&series->counts, counting->suspect);
}

// A slow growth needs all the range there is. Its stride is no whole number of doublings.
static void choose_points(const Sampling *sampling, LookKind look, Series *series) {
    size_t rungs = sampling->inputs.rungs;
    size_t span = series->is_slow || rungs < MOST_RUNGS ? rungs : MOST_RUNGS;
    size_t stride = span / (MOST_RUNGS + FEWEST_AT_FIRST) + 1;
    stride += stride % RUNGS_PER_OCTAVE == 0;
    if (look != LOOK_FULL && span >= 2 * stride * FEWEST_AT_FIRST)
        stride *= 2;
    if (look == LOOK_GLANCE && span >= 2 * stride * (CURVE_LEAST_POINTS + 1))
        stride *= 2;
    if (series->is_flat) {
        span = rungs;
        stride = rungs / 2;
    }
    Curve *curve = &series->curve;
    curve->count = 0;
    for (size_t steps = (span + stride - 1) / stride; steps-- > 0;) {
        Sizes sizes = sweep_rounded(
            &series->sweep, &sampling->ladder->sizes[rungs - 1 - steps * stride], series->rounding);
        double size = (double)sizes.value[series->sweep.axis];
        if (curve->count > 0 && size <= curve->size[curve->count - 1])
            continue;
        series->points[curve->count] = sizes;
        curve->size[curve->count++] = size;
    }
}

// The same seeds at every size, so that what a seed decides does not read as growth. The curve
// leaves out cases that failed, and ends before a call that was given up.
static bool read_points(const Counting *counting, Series *series, Parts *parts) {
    Curve *curve = &series->curve;
    size_t seeds = (size_t)series->seeds;
    CallCost calls[CURVE_POINTS];
    for (size_t i = 0; i < curve->count; i++) {
        curve->cost[i] = 0;
        parts[i] = (Parts){.has_lines = true};
    }
    for (size_t seed = 0; seed < seeds; seed++) {
        for (size_t i = 0; i < curve->count; i++)
            calls[i] = (CallCost){.pattern = series->pattern,
                                  .sizes = series->points[i],
                                  .seed = random_derive_seed(counting->seed, seed),
                                  .is_extended = series->sweep.is_extended};
        if ((series->is_envelope && !envelope_choose(counting, series, calls)) ||
            !costs_measure(counting->costs, calls, curve->count, series->most, counting->error))
            return false;
        size_t kept = 0;
        for (size_t i = 0; i < curve->count; i++) {
            if (calls[i].has_failed)
                continue;
            if (isnan(calls[i].cost)) {
                series->end = END_OF_PATIENCE;
                break;
            }
            series->points[kept] = calls[i].sizes;
            curve->size[kept] = (double)calls[i].sizes.value[series->sweep.axis];
            curve->cost[kept] = curve->cost[i] + calls[i].cost / (double)seeds;
            parts[kept] = parts[i];
            parts[kept].has_lines &= calls[i].lines.is_known;
            loops_add(&parts[kept].lines, &calls[i].lines.repeats, 1 / (double)seeds);
            loops_add(&parts[kept++].functions, &calls[i].loops, 1 / (double)seeds);
        }
        curve->count = kept;
    }
    return true;
}

// Where an input happens to take an early exit, its cost says nothing of the worst at that size.
// Returns whether the last point is left out.
static bool drop_collapsed_points(Series *series, Parts *parts) {
    const GrowthSweep *sweep = &series->sweep;
    if (sweep->axis != problem_main_axis(sweep->problem) ||
        sweep->problem->sizes[sweep->axis].is_integer) // a number or a second length may save work
        return false;
    Curve *curve = &series->curve;
    double highest = 0;
    size_t kept = 0;
    bool has_collapsed = false;
    for (size_t i = 0; i < curve->count; i++) {
        has_collapsed = highest > (has_collapsed ? 1 : COLLAPSE) * curve->cost[i];
        if (has_collapsed)
            continue;
        highest = fmax(highest, curve->cost[i]);
        series->points[kept] = series->points[i];
        curve->size[kept] = curve->size[i];
        curve->cost[kept] = curve->cost[i];
        parts[kept++] = parts[i];
    }
    curve->count = kept;
    return has_collapsed;
}

// At the very end of its range a number may equal the items, and so take a branch.
static void drop_lone_last_point(Series *series) {
    Curve before = series->curve;
    if (!series->sweep.problem->sizes[series->sweep.axis].is_integer ||
        before.count-- <= CURVE_LEAST_POINTS)
        return;
    if (curve_stays_within(&before, FLAT_SPREAD))
        series->curve = before;
}

static int64_t made_size(const Counting *counting, const Series *series, size_t point) {
    const GrowthSweep *sweep = &series->sweep;
    Sizes made =
        pattern_true_sizes(sweep->problem, series->pattern, &series->points[point], counting->seed);
    return made.value[sweep->axis];
}

// A made input may run out of values, and stop growing. The curve ends there. Returns whether that
// is far short of the sweep's end.
static bool end_at_stall(const Counting *counting, Series *series) {
    static const double MOST_SHORTFALL = 4;
    Curve *curve = &series->curve;
    if (curve->count < 2 || costs_are_over(counting->costs))
        return false;
    double asked = curve->size[curve->count - 1];
    int64_t greatest = made_size(counting, series, curve->count - 1);
    while (curve->count > 1 && made_size(counting, series, curve->count - 2) >= greatest)
        curve->count--;
    return MOST_SHORTFALL * curve->size[curve->count - 1] < asked;
}

// A constant changes no class, but a large one would make every other term look faint. It holds
// the work at the least sizes too, and without that a short curve would seem steep.
static void take_off_start_up(const Counting *counting, Parts *parts, Series *series) {
    const CallCost *start_up = &counting->start_up;
    double share = curve_can_be_fitted(&series->curve);
    for (size_t i = 0; i < series->curve.count; i++) // the least sizes are not always the cheapest
        share = series->curve.cost[i] > start_up->cost ? share : 0;
    series->counts.total = series->curve;
    for (size_t i = 0; i < series->curve.count; i++) {
        series->counts.total.cost[i] -= share * start_up->cost;
        loops_add(&parts[i].functions, &start_up->loops, -share);
    }
}

bool series_is_too_cheap(const Series *series, const Formula *formula) {
    static const double MOST_UNITS = 100; // not even a set of bits does so many at once
    return series->curve.count > 0 &&
           MOST_UNITS * curve_top(&series->curve) <
               sizes_formula_value(&series->points[series->curve.count - 1], formula);
}

// A branch that sets in late bends a curve as a higher power does, at a sliver of its cost.
static void doubt_cheap_power(Series *series) {
    const GrowthSweep *sweep = &series->sweep;
    Growth *least = &series->fit.range.least;
    while (least->power >= 1 && !growth_is_exponential(*least)) {
        const Formula formula = formula_of(sweep->axis, (Growth){.power = least->power});
        if (!series_is_too_cheap(series, &formula))
            break;
        *least = (Growth){.power = ceil(least->power) - 1};
    }
}

// Chance bends a scattered curve as much as a logarithm does, so a line must bear that out.
static void doubt_scattered_logarithm(Series *series) {
    Growth *least = &series->fit.range.least;
    if (series->counts.has_lines && !series->counts.ends_with_line &&
        series->fit.error > 2 * FIT.noisy_error && least->power >= 1 &&
        !growth_is_exponential(*least))
        *least = (Growth){.power = least->power};
}

bool sampling_look(const Sampling *sampling, LookKind look, Series *series) {
    const Counting *counting = sampling->counting;
    Parts parts[CURVE_POINTS];
    choose_points(sampling, look, series);
    series->has_stalled = end_at_stall(counting, series);
    if (!read_points(counting, series, parts))
        return false;
    bool is_cut_short = drop_collapsed_points(series, parts) || series->end == END_OF_PATIENCE ||
                        series->has_stalled;
    drop_lone_last_point(series);
    take_off_start_up(counting, parts, series);
    counts_choose_loops(&series->counts, parts);
    series->fit =
        series->is_flat ? (CurveFit){.runner_up_error = NAN} : fit_series(counting, series);
    series_settle_by_lines(counting, parts, series);
    if (costs_summary(counting->costs)->evidence == EVIDENCE_INSTRUCTIONS)
        doubt_cheap_power(series);
    doubt_scattered_logarithm(series);
    // A curve that was cut short may end just before the cost takes off.
    if (is_cut_short && !growth_is_exponential(series->fit.range.most))
        series->fit.range.most = range_unknown().most;
    return true;
}

static bool has_deep_dips(const Curve *curve) {
    size_t dips = 0;
    for (size_t i = 1; i + 1 < curve->count; i++)
        dips += FIT.step_rise * curve->cost[i] < fmin(curve_highest(curve, i), curve_top(curve));
    return dips > 1;
}

bool sampling_measure(const Sampling *sampling, InputKind input, Series *series) {
    series->pattern = input.pattern;
    series->rounding = input.rounding;
    series->seeds = 1;
    series->is_envelope = false;
    series->is_flat = sampling->inputs.is_flat && sampling->counting->is_side_number;
    series->end = sampling->inputs.end;
    series->is_slow = sampling->inputs.is_slow;
    if (series->is_slow && sampling->counting->is_side_number) {
        if (!sampling_look(sampling, LOOK_GLANCE, series))
            return false;
        if (growth_is_constant(series->fit.range.most) && series->counts.has_lines &&
            !series->counts.ends_with_line)
            return true;
    }
    if (!sampling_look(sampling, LOOK_FIRST, series))
        return false;
    if (!range_is_decided(series->fit.range) && series->counts.has_lines &&
        !sampling->counting->seeks_mean &&
        has_deep_dips(&series->curve)) // more such points tell nothing, where an envelope may
        return true;
    // A few doublings add so little to a logarithm that it may pass for a constant.
    if (!series->is_slow && sampling->inputs.rungs > MOST_RUNGS &&
        growth_is_constant(series->fit.range.least) && series->fit.best.power == 0) {
        series->is_slow = true;
        if (!sampling_look(sampling, LOOK_FIRST, series))
            return false;
    }
    double most = series->fit.best.power > 0 ? FIRST_LOOK_ERROR : SLOW_FIRST_LOOK_ERROR;
    // A power that leads with a small share may rest on its last few points.
    bool is_late = series->fit.share > 0 && series->fit.share < FIT.major_share &&
                   series->fit.best.logs == 0 && series->fit.best.power > 0;
    return (range_is_decided(series->fit.range) && series->fit.error < most && !is_late) ||
           sampling_look(sampling, LOOK_FULL, series);
}

bool series_part_owed_to(const Counting *counting, const Series *series, size_t size,
                         GrowthRange *range) {
    *range = range_unknown();
    if (series->is_envelope)
        return true;
    const GrowthSweep *sweep = &series->sweep;
    Series base = *series;
    int64_t least = problem_nearest_size(sweep->problem, size, 1, LIMITS_JUDGE);
    Error ignored;
    for (size_t i = 0; i < base.curve.count; i++) {
        base.points[i].value[size] = least;
        if (!problem_check_sizes(sweep->problem, &base.points[i], sweep->limits, &ignored))
            return true;
    }
    Parts parts[CURVE_POINTS];
    if (!read_points(counting, &base, parts))
        return false;
    if (base.curve.count < series->curve.count)
        return true;
    size_t first = 0;
    for (size_t i = 0; i < base.curve.count; i++) {
        base.curve.cost[i] = series->curve.cost[i] - base.curve.cost[i];
        // Near the least value the difference is mostly noise, and bent by what was taken off.
        if (base.curve.cost[i] <= 0 || series->points[i].value[size] < 3 * least)
            first = i + 1;
    }
    base.curve = curve_from(&base.curve, first);
    base.counts = (Counts){.total = base.curve};
    CurveFit fit = fit_series(counting, &base);
    *range = fit.range;
    // Where the part follows no class, it still grows as the whole if it is most of it throughout.
    bool is_most = first == 0;
    for (size_t i = 0; is_most && i < base.curve.count; i++)
        is_most = 2 * base.curve.cost[i] > series->curve.cost[i];
    if (is_most && !range_is_decided(fit.range))
        *range = series->fit.range;
    return true;
}
