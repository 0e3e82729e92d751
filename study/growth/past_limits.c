#include "study/growth/past_limits.h"

#include "analysis/fit/thresholds.h"

#include <math.h>

// A range that ends below the first size is too short to tell a growth, and one that reaches the
// second gains nothing by going on.
static const double SHORT_SIZE = 512;
static const double LONG_SIZE = 16384;

// Steps add less than this to what an item costs, and a logarithm that levels off adds more.
static const double LEVELLED_RISE = 1.15;

bool series_passes_an_argument(const Series *series, SizeSet arguments, double below) {
    for (size_t i = 0; i < series->points->count; i++) {
        double value = (double)series->points->value[i];
        if ((arguments & SIZE_BIT(i)) && value > series->curve.size[0] && value < below)
            return true;
    }
    return false;
}

// Past the limits an item has no more values than before, so what depends on how many differ, as a
// sort or a search among those seen, gets dearer for a while and then levels off.
static bool levels_off(const Counting *counting, const Series *series, SizeSet arguments) {
    const Problem *problem = series->sweep.problem;
    const Curve *curve = &series->counts.total;
    if (problem->item_values < ALPHABET_VALUES ||
        problem->item_values > VALUES_PER_ITEM * series->sweep.to ||
        problem->sizes[series->sweep.axis].is_integer ||
        sweep_moving(&series->sweep) != SIZE_BIT(series->sweep.axis))
        return false;
    double least = INFINITY, last = 0;
    for (size_t i = 0; i < curve->count; i++) {
        last = curve->cost[i] / growth_value(series->fit.range.least, curve->size[i]);
        if (VALUES_PER_ITEM * VALUES_PER_ITEM * curve->size[i] >= (double)problem->item_values)
            least = fmin(least, last);
    }
    // With no logarithm to lose, it would be a power, which adds far more than boxing does.
    const Coverage coverage = costs_summary(counting->costs)->coverage;
    const bool may_lose_logarithm =
        series->fit.range.least.logs == 0 &&
        (coverage.sorts || coverage.keeps_order || !series->counts.has_lines);
    return last > (may_lose_logarithm ? LEVELLED_RISE : FIT.least_passes) * least &&
           !series_passes_an_argument(series, arguments, (double)series->sweep.to);
}

bool series_measure_past_limits(const Counting *counting, const GrowthSweep *extended,
                                Budget budget, Series *past, bool *is_sound) {

    if (!series_measure(counting, extended, budget, past))
        return false;
    *is_sound = past->curve.count > 0;
    if (!*is_sound)
        return true;
    CallCost last = {past->pattern, past->points[past->curve.count - 1], counting->seed,
                     .is_extended = true};
    Error ignored;
    bool is_well = costs_check_soundness(counting->costs, &last, counting->error);
    *is_sound = !(costs_summary(counting->costs)->unsound & sweep_moving(extended)) &&
                !costs_is_unsound_at(counting->costs, &last) &&
                !problem_check_sizes(extended->problem, &last.sizes, LIMITS_JUDGE, &ignored);
    return is_well;
}

// A library's pass over a few items comes in steps, which no class but a constant fits, or takes
// them all at once. One call at the far end tells.
static bool stays_level(const Counting *counting, const Series *series, const GrowthSweep *extended,
                        bool *does) {
    const Ladder ladder = sweep_ladder(extended);
    CallCost far = {series->pattern, ladder.sizes[ladder.count - 1], counting->seed,
                    .is_extended = true, .is_probe = true};
    *does = growth_is_constant(series->fit.best) &&
            (series->is_flat || curve_stays_within(&series->counts.total, FIT.step_rise));
    if (!*does || !costs_measure(counting->costs, &far, 1, series->most, counting->error))
        return !*does;
    const double left_out = curve_top(&series->curve) - curve_top(&series->counts.total);
    *does = !(far.cost - left_out >
              FIT.step_rise * curve_highest(&series->counts.total, series->curve.count));
    return true;
}

// More range tells more than more seeds, so it is tried first.
static bool measure_in_range(const Counting *counting, const GrowthSweep *sweep, Budget budget,
                             SizeSet arguments, Series *series, bool *has_levelled_off) {
    Budget one_look = budget_for_one_look(budget);
    GrowthSweep extended;
    if (!sweep_extend(sweep, LONG_SIZE, &extended))
        return series_measure(counting, sweep, budget, series);
    if (counting->is_side_number || !sweep_extend(sweep, SHORT_SIZE, &extended)) {
        if (!series_measure(counting, sweep, one_look, series))
            return false;
        bool is_enough = range_is_decided(series->fit.range);
        if (is_enough && sweep_extend(sweep, SHORT_SIZE, &extended) &&
            !stays_level(counting, series, &extended, &is_enough))
            return false;
        if (is_enough)
            return true;
        if (series->end != END_OF_JUDGE_RANGE || !sweep_extend(sweep, LONG_SIZE, &extended))
            return series_measure(counting, sweep, budget, series);
    }
    Series past = {.sweep = *sweep, .fit = {.range = range_unknown(), .error = NAN}};
    for (bool goes_on = true; goes_on;) {
        if (!series_measure_past_limits(counting, &extended, one_look, series, &goes_on))
            return false;
        past = goes_on ? *series : past;
        goes_on = goes_on && !range_is_decided(past.fit.range) && past.end == END_OF_RANGE &&
                  sweep_extend(&past.sweep, LONG_SIZE, &extended);
    }
    if (range_is_decided(past.fit.range) && !levels_off(counting, &past, arguments)) {
        *series = past;
        return true;
    }
    if (!series_measure(counting, sweep, budget, series))
        return false;
    GrowthRange within = series->fit.range;
    if (isnan(past.fit.error) && (past.curve.count == 0 || curve_can_be_fitted(&series->curve)))
        return true;
    if (levels_off(counting, &past, arguments) &&
        growth_compare(within.most, past.fit.range.most) > 0)
        *has_levelled_off = true;
    else if (!range_is_decided(within) || growth_compare(within.least, past.fit.best) < 0 ||
             (past.fit.error < FIT.clean_error &&
              growth_compare(past.fit.range.least, within.least) < 0) ||
             !range_holds(past.fit.range, within.least))
        *series = past;
    return true;
}

static double rounds_for_a_bit(const Series *series) {
    const Counts *counts = &series->counts;
    const Curve *line =
        counts->ends_with_line ? &counts->loops[counts->loop_count - 1] : &counts->total;
    return curve_highest(line, line->count) / log(line->size[line->count - 1]);
}

// What grows with a number's bits is swept over a dozen of them at most, too few to show a square.
static bool widen_logarithm(const Counting *counting, Budget budget, Series *series) {
    static const double FEW_BITS = 0x1p20, MANY_BITS = 0x1p30;
    const GrowthSweep *sweep = &series->sweep;
    const Growth most = series->fit.range.most;
    GrowthSweep wide;
    if (counting->is_side_number || !sweep->problem->sizes[sweep->axis].is_integer ||
        growth_compare(most, (Growth){.logs = 1}) != 0 || !sweep_extend(sweep, FEW_BITS, &wide))
        return true;
    wide.to = problem_nearest_size(sweep->problem, sweep->axis, MANY_BITS, LIMITS_PRODUCT);
    Series past;
    bool is_sound;
    if (!series_measure_past_limits(counting, &wide, budget_for_one_look(budget), &past, &is_sound))
        return false;
    if (is_sound && growth_compare(past.fit.range.most, most) > 0 &&
        rounds_for_a_bit(&past) > FIT.step_rise * rounds_for_a_bit(series))
        *series = past;
    return true;
}

bool series_measure_with_room(const Counting *counting, const GrowthSweep *sweep, Budget budget,
                              SizeSet arguments, Series *series, bool *has_levelled_off) {
    return measure_in_range(counting, sweep, budget, arguments, series, has_levelled_off) &&
           widen_logarithm(counting, budget, series);
}
