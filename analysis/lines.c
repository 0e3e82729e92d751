#include "analysis/lines.h"

#include "analysis/classes.h"
#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"

#include <math.h>

typedef struct {
    uint32_t number;
    Curve runs;
    CurveFit fit;
} FittedLine;

// A logarithm's rounds are too few to fit, but no power rises over a long range and stays so low.
static void fit_line(FittedLine *line) {
    const Curve *runs = &line->runs;
    line->fit = curve_fit_counts(runs, NULL);
    if (curve_octaves(runs) >= FIT.long_octaves && !curve_stays_within(runs, FIT.step_rise) &&
        range_holds(line->fit.range, (Growth){.logs = 1}) && !isnan(line->fit.error) &&
        curve_top(runs) < FIT.least_passes * log2(runs->size[runs->count - 1]) &&
        growth_compare(line->fit.best, (Growth){.logs = 1}) == 0)
        line->fit.range = (GrowthRange){line->fit.best, line->fit.best};
}

// The steepest, or the busiest where that is as steep and follows a class more cleanly.
static bool find_leader(const LineCurves *lines, FittedLine *leader) {
    const Loop *last = lines->at[lines->sizes.count - 1].of;
    double size = lines->sizes.size[lines->sizes.count - 1];
    FittedLine busiest = {last->function,
                          .runs = loop_curve(&lines->sizes, lines->at, last->function)};
    if (busiest.runs.count < 2)
        return false;
    double slope = stretch_slope(&busiest.runs);
    *leader = busiest;
    for (const Loop *each = last + 1; each < last + LOOPS_KEPT && each->passes > 0; each++) {
        Curve runs = loop_curve(&lines->sizes, lines->at, each->function);
        if (runs.count >= CURVE_LEAST_POINTS && loop_still_rises(&runs) &&
            curve_top(&runs) >= fmin(pow(size, floor(slope)), last->passes) / 2 &&
            stretch_slope(&runs) > stretch_slope(&leader->runs) + FIT.clean_error)
            *leader = (FittedLine){each->function, .runs = runs};
    }
    fit_line(leader);
    if (!range_is_decided(leader->fit.range) && leader->number != busiest.number &&
        stretch_slope(&leader->runs) < slope + 0.5 / log(size)) {
        *leader = busiest;
        fit_line(leader);
    }
    return range_is_decided(leader->fit.range) && !growth_is_constant(leader->fit.range.least);
}

// Over the last sizes of `loop`, by a power.
static bool pulls_away(const Curve *loop, const Curve *runs) {
    Curve beside = *runs;
    while (beside.count > 0 && beside.size[beside.count - 1] > loop->size[loop->count - 1])
        beside.count--;
    return loop->count < 2 || beside.count < 2 ||
           stretch_slope(loop) > stretch_slope(&beside) + FIT.power_slack;
}

static bool hides_a_power(const Counts *counts, const Curve *runs) {
    for (size_t i = 0; i + counts->ends_with_line < counts->loop_count; i++)
        if (pulls_away(&counts->loops[i], runs))
            return true;
    return counts->total.count == 0 || pulls_away(&counts->total, runs);
}

static CurveFit follow_leader(const LineCurves *lines, const Counts *counts, CurveFit fit) {
    FittedLine leader;
    if (range_is_decided(fit.range) || !find_leader(lines, &leader))
        return fit;
    Growth least = leader.fit.range.least, most = least;
    if (!growth_is_exponential(least)) {
        // A library's work may be just setting in, as where a list moves ever more items.
        bool leans_higher =
            growth_compare(fit.best, least) > 0 && fit.range.most.power > least.power;
        if (growth_compare(least, fit.range.least) < 0 || leans_higher ||
            growth_compare(least, fit.steeper_loop) < 0 || hides_a_power(counts, &leader.runs))
            return fit;
        if (lines->may_hide_logarithm && leader.number != LOOP_OF_SORTS)
            most = growth_faster(least, growth_slower(fit.range.most, class_above(least)));
        if (counts->loop_count == 0) // too few counts to show a library's loops
            most = fit.range.most;
    }
    Growth best = growth_slower(growth_faster(fit.best, least), most);
    return (CurveFit){.range = {least, most},
                      .best = best,
                      .error = leader.fit.error,
                      .runner_up_error = NAN,
                      .first = fit.first,
                      .share = growth_compare(best, fit.best) == 0 ? fit.share : 0};
}

static bool has_rounds_for(const LineCurves *lines, const Counts *counts, Growth growth) {
    const size_t last = lines->sizes.count - 1;
    bool has = lines->at[last].of->passes >= growth_value(growth, lines->sizes.size[last]);
    for (const Curve *loop = counts->loops; loop < counts->loops + counts->loop_count; loop++)
        has |= curve_top(loop) >= growth_value(growth, loop->size[loop->count - 1]);
    return has;
}

// A share of the items that is still rising, as of those that pass a test or get sorted, bends like
// a further logarithm or a square. Either is shown only by more rounds than a lesser class has.
static Growth shown_by_rounds(const LineCurves *lines, const Counts *counts, Growth growth) {
    if (growth.power < 1 || growth_is_exponential(growth) || counts->loop_count == 0)
        return growth;
    while (growth.logs > 0 &&
           !has_rounds_for(lines, counts, (Growth){.power = growth.power, .logs = growth.logs - 1}))
        growth.logs--;
    return growth.power >= 2 && !has_rounds_for(lines, counts, (Growth){.power = 1, .logs = 1})
               ? (Growth){.power = 1}
               : growth;
}

CurveFit lines_settle(const LineCurves *lines, const Counts *counts, CurveFit fit) {
    if (lines->sizes.count == 0)
        return fit;
    fit = follow_leader(lines, counts, fit);
    fit.range.least = shown_by_rounds(lines, counts, fit.range.least);
    return fit;
}
