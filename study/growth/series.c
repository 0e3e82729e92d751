#include "study/growth/series.h"

#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"
#include "study/growth/by_lines.h"
#include "study/growth/question.h"
#include "study/timing/plan.h"

#include <math.h>

// A first look takes every other rung of these, and often settles it.
enum { MOST_RUNGS = 9 * RUNGS_PER_OCTAVE + 1, FEWEST_AT_FIRST = 11 };

// A first look settles it only if the fit is this close: more scatter could hide a logarithm. A
// cost that does not even rise by a root moves in whole passes, and always scatters more.
static const double FIRST_LOOK_ERROR = 0.015;
static const double SLOW_FIRST_LOOK_ERROR = 0.07;

// Over its whole range, a number that multiplies the work raises the cost by at least this power.
static const double LEAST_FACTOR_POWER = 1.0 / 3;

static const double BUDGET_STEP = 4;

// A cost that falls this far below an earlier one took an early exit.
static const double COLLAPSE = 16;

// Each takes every other point of the next.
typedef enum { LOOK_GLANCE, LOOK_FIRST, LOOK_FULL } Look;

typedef struct {
    const Counting *counting;
    const Ladder *ladder;
    WorstInputs inputs;
    double spending_limit;
} Sampling;

static bool is_decided(const Series *series) {
    return range_is_decided(series->fit.range);
}

static CurveFit fit_series(const Counting *counting, const Series *series) {
    return costs_summary(counting->costs)->evidence == EVIDENCE_TIME
               ? curve_fit_times(&series->curve)
               : counts_fit(&series->counts, counting->suspect);
}

// A slow growth needs all the range there is. Its stride is no whole number of doublings.
static void choose_points(const Sampling *sampling, Look look, Series *series) {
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
        if (!costs_measure(counting->costs, calls, curve->count, series->most, counting->error))
            return false;
        size_t kept = 0;
        for (size_t i = 0; i < curve->count; i++) {
            if (calls[i].has_failed)
                continue;
            if (isnan(calls[i].cost)) {
                series->end = END_OF_PATIENCE;
                break;
            }
            series->points[kept] = series->points[i];
            curve->size[kept] = curve->size[i];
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

// Every cost is remembered, so only new points and seeds cost anything.
static bool sample(const Sampling *sampling, Look look, Series *series) {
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
    // A curve that was cut short may end just before the cost takes off.
    if (is_cut_short && !growth_is_exponential(series->fit.range.most))
        series->fit.range.most = range_unknown().most;
    return true;
}

static bool measure_input(const Sampling *sampling, InputKind input, Series *series) {
    series->pattern = input.pattern;
    series->rounding = input.rounding;
    series->seeds = 1;
    series->is_flat = sampling->inputs.is_flat && sampling->counting->stops_if_flat;
    series->end = sampling->inputs.end;
    series->is_slow = sampling->inputs.is_slow;
    // Most further numbers are thresholds, which no loop of the source follows.
    if (series->is_slow && sampling->counting->stops_if_flat) {
        if (!sample(sampling, LOOK_GLANCE, series))
            return false;
        if (growth_is_constant(series->fit.range.most) && series->counts.has_lines &&
            !series->counts.ends_with_line)
            return true;
    }
    if (!sample(sampling, LOOK_FIRST, series))
        return false;
    // A few doublings add so little to a logarithm that it may pass for a constant.
    if (!series->is_slow && sampling->inputs.rungs > MOST_RUNGS &&
        growth_is_constant(series->fit.range.least) && series->fit.best.power == 0) {
        series->is_slow = true;
        if (!sample(sampling, LOOK_FIRST, series))
            return false;
    }
    double most = series->fit.best.power > 0 ? FIRST_LOOK_ERROR : SLOW_FIRST_LOOK_ERROR;
    // A power that leads with a small share may rest on its last few points.
    bool is_late = series->fit.share > 0 && series->fit.share < FIT.major_share &&
                   series->fit.best.logs == 0 && series->fit.best.power > 0;
    return (is_decided(series) && series->fit.error < most && !is_late) ||
           sample(sampling, LOOK_FULL, series);
}

static bool can_go_on(const Sampling *sampling, const Series *series) {
    const Costs *costs = sampling->counting->costs;
    return series->end != END_OF_PATIENCE && !costs_are_pressed(costs) &&
           costs_summary(costs)->spent < sampling->spending_limit;
}

// At the last sizes of `base`, on the input of `other` and on its own.
static bool measure_both(const Counting *counting, const Series *other, const Series *base,
                         CallCost calls[2]) {
    for (size_t i = 0; i < 2; i++)
        calls[i] = (CallCost){(i == 0 ? other : base)->pattern, base->points[base->curve.count - 1],
                              random_derive_seed(counting->seed, 0),
                              .is_extended = base->sweep.is_extended};
    return costs_measure(counting->costs, calls, 2, base->most, counting->error);
}

static bool leads_in_a_loop(const Counts *counts, const CallCost *call, const CallCost *other,
                            double by) {
    for (size_t i = 0; i < counts->loop_count; i++)
        if (call_passes(call, counts->functions[i]) > by * call_passes(other, counts->functions[i]))
            return true;
    return false;
}

bool series_is_dearer(const Counting *counting, const Series *other, const Series *worst,
                      bool *is_dearer) {
    CallCost calls[2];
    *is_dearer = true;
    if (worst->curve.count == 0)
        return true;
    if (!measure_both(counting, other, worst, calls))
        return false;
    *is_dearer = !(calls[0].cost < calls[1].cost) ||
                 leads_in_a_loop(&other->counts, &calls[0], &calls[1], CLEAR_LEAD);
    return true;
}

static double last_slope(const Series *series) {
    const Curve *total = &series->counts.total;
    return total->count >= 3 ? curve_tail_slope(total, 2, 4) : NAN;
}

// Whether one of its loops outgrows `growth` by a power, while the class is still open.
static bool has_steeper_loop(const Series *series, Growth growth) {
    for (size_t i = 0; !is_decided(series) && i < series->counts.loop_count; i++)
        if (loop_outgrows_by_a_power(&series->counts.loops[i], growth))
            return true;
    return false;
}

// Another input speaks for the sweep if it grows faster, or may. So does one that the worst does
// not pull away from, if it shows the growth more cleanly.
static bool try_input(const Sampling *sampling, InputKind input, Series *series,
                      bool *is_cut_short) {
    static const double SLOPE_SLACK = 0.05;
    Series other = *series;
    if (!measure_input(sampling, input, &other))
        return false;
    const CurveFit *worst = &series->fit;
    bool is_faster =
        !isnan(other.fit.error) &&
        (growth_compare(other.fit.best, worst->range.most) > 0 ||
         (has_steeper_loop(&other, worst->best) && !has_steeper_loop(series, worst->best))) &&
        growth_compare(other.fit.range.least, worst->range.least) >= 0;
    // What an input that is far from the worst fills up can add a power for a while, but the
    // default input's logarithm lasts.
    bool adds_logarithm = other.pattern == sampling->counting->patterns && is_decided(&other) &&
                          other.fit.best.power == worst->range.most.power;
    if (is_faster && other.pattern != series->pattern && !adds_logarithm &&
        !series_is_dearer(sampling->counting, &other, series, &is_faster))
        return false;
    bool is_cleaner = !is_decided(series) && is_decided(&other) &&
                      fit_allows(worst, other.fit.best) &&
                      !has_steeper_loop(series, other.fit.best) &&
                      last_slope(series) < last_slope(&other) + SLOPE_SLACK &&
                      !(1.5 * other.fit.error > worst->error);
    if (is_cleaner && growth_compare(worst->best, other.fit.best) > 0 &&
        (worst->best.power > other.fit.best.power ||
         other.fit.best.logs == 0)) { // it may lack the work
        CallCost calls[2];
        if (!measure_both(sampling->counting, &other, series, calls))
            return false;
        is_cleaner = !leads_in_a_loop(&series->counts, &calls[1], &calls[0], 1 / PEER_STANDING);
    }
    *is_cut_short |= other.end == END_OF_PATIENCE;
    if (other.end != END_OF_PATIENCE && (is_faster || is_cleaner))
        *series = other;
    return true;
}

static bool try_other_inputs(const Sampling *sampling, Series *series) {
    const WorstInputs *found = &sampling->inputs;
    for (size_t i = 0;
         i < found->peer_count && !is_decided(series) && (i == 0 || can_go_on(sampling, series));
         i++)
        if (!try_input(sampling, found->peers[i], series, &(bool){false}))
            return false;
    while (!is_decided(series) && can_go_on(sampling, series) &&
           series->seeds < sampling->counting->max_seeds) {
        Series before = *series;
        series->seeds++;
        if (!sample(sampling, LOOK_FULL, series))
            return false;
        if (fabs(series->fit.error / before.fit.error - 1) < 1e-3) // the seed changes nothing
            break;
    }
    return true;
}

static bool has_others(const Sampling *sampling, const Series *series) {
    return costs_summary(sampling->counting->costs)->evidence != EVIDENCE_TIME &&
           series->end != END_OF_PATIENCE && !series->is_flat && !series->has_stalled;
}

Budget budget_for_side(Budget budget) {
    return (Budget){budget.first_call, fmax(budget.last_call / BUDGET_STEP, budget.first_call),
                    budget.total / BUDGET_STEP};
}

Budget budget_for_one_look(Budget budget) {
    return (Budget){budget.first_call, budget.first_call, 0};
}

bool series_rises_faintly(const Series *series) {
    const Curve *curve = &series->counts.total;
    size_t last = curve->count - 1;
    return curve->count > 0 && curve->cost[last] / curve->cost[0] <
                                   pow(curve->size[last] / curve->size[0], LEAST_FACTOR_POWER);
}

bool series_only_saves(const Series *series) {
    const Curve *curve = &series->counts.total;
    return series->sweep.problem->sizes[series->sweep.axis].is_integer && curve->count > 0 &&
           growth_is_constant(series->fit.range.most) &&
           CLEAR_LEAD * curve_top(curve) < curve->cost[0];
}

bool series_measure(const Counting *counting, const GrowthSweep *sweep, Budget budget,
                    Series *series) {
    Ladder ladder = sweep_ladder(sweep);
    Sampling sampling = {counting, &ladder,
                         .spending_limit = costs_summary(counting->costs)->spent + budget.total};
    *series = (Series){.sweep = *sweep,
                       .curve.breakpoint = counting->breakpoint,
                       .counts.others_are_small = sweep->held_small};
    double most = budget.first_call;
    bool has_lost_rival = false;
    do {
        InputKind earlier = {series->pattern, series->rounding};
        series->most = most;
        if (!worst_inputs_find(counting, sweep, &ladder, most, &sampling.inputs) ||
            !measure_input(&sampling, sampling.inputs.worst, series))
            return false;
        for (size_t i = 0; i < sampling.inputs.rival_count && has_others(&sampling, series); i++)
            if (!try_input(&sampling, sampling.inputs.rivals[i], series, &has_lost_rival))
                return false;
        if (earlier.pattern != NULL && earlier.pattern != series->pattern &&
            has_others(&sampling, series) &&
            !try_input(&sampling, earlier, series, &has_lost_rival))
            return false;
        if (!series_trace_further(counting, &ladder, series))
            return false;
        most *= BUDGET_STEP;
    } while (!is_decided(series) && series->end == END_OF_BUDGET && most <= budget.last_call &&
             can_go_on(&sampling, series));
    if (has_others(&sampling, series) && !try_other_inputs(&sampling, series))
        return false;
    // An input that was gaining, and could not be counted to the end, may be the worst.
    if (has_lost_rival && !growth_is_exponential(series->fit.range.most))
        series->fit.range.most = range_unknown().most;
    return true;
}

bool series_part_owed_to(const Counting *counting, const Series *series, size_t size,
                         GrowthRange *range) {
    *range = range_unknown();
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
