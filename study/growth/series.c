#include "study/growth/series.h"

#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"
#include "study/growth/by_lines.h"
#include "study/growth/envelope.h"
#include "study/growth/question.h"
#include "study/growth/sampling.h"

#include <math.h>

// Over its whole range, a number that multiplies the work raises the cost by at least this power.
static const double LEAST_FACTOR_POWER = 1.0 / 3;

static const double BUDGET_STEP = 4;

static bool is_decided(const Series *series) {
    return range_is_decided(series->fit.range);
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
    if (!sampling_measure(sampling, input, &other))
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

// A scan that every case leaves early has a level envelope too, so the main size must show a power.
static bool try_envelope(const Sampling *sampling, Series *series) {
    const Counting *counting = sampling->counting;
    if (is_decided(series) || series->fit.error < FIT.noisy_error || counting->seeks_mean ||
        !costs_summary(counting->costs)->has_lines || costs_are_over(counting->costs))
        return true;
    Series dearest = *series;
    if (series->curve.count > 0 && !envelope_differs(counting, series, &dearest.is_envelope))
        return false;
    if (!dearest.is_envelope)
        return true;
    if (!sampling_look(sampling, LOOK_FIRST, &dearest))
        return false;
    if (is_decided(&dearest) && dearest.end != END_OF_PATIENCE &&
        (dearest.fit.best.power >= 1 ||
         series->sweep.axis != problem_main_axis(series->sweep.problem)))
        *series = dearest;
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
        if (!sampling_look(sampling, LOOK_FULL, series))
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

void series_impose(Series *series, Growth growth) {
    series->fit.best = series->fit.range.least = series->fit.range.most = growth;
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
            !sampling_measure(&sampling, sampling.inputs.worst, series) ||
            (has_others(&sampling, series) && !try_envelope(&sampling, series)))
            return false;
        for (size_t i = 0; i < sampling.inputs.rival_count && has_others(&sampling, series); i++)
            if (!try_input(&sampling, sampling.inputs.rivals[i], series, &has_lost_rival))
                return false;
        if (earlier.pattern != NULL && earlier.pattern != series->pattern &&
            has_others(&sampling, series) &&
            !try_input(&sampling, earlier, series, &has_lost_rival))
            return false;
        if ((has_others(&sampling, series) && most == budget.first_call &&
             !try_envelope(&sampling, series)) ||
            !series_trace_further(counting, &ladder, series))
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
