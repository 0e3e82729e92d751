#include "analysis/loop_choice.h"

#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"

#include <math.h>

enum { HEAVY_LOOPS = COUNTS_LOOPS - 2 };

Curve loop_curve(const Curve *total, const Loops *at, uint32_t function) {
    size_t first = total->count;
    while (first > 0 && loops_find(&at[first - 1], function).passes > 0)
        first--;
    Curve curve = curve_from(total, first);
    for (size_t i = 0; i < curve.count; i++)
        curve.cost[i] = loops_find(&at[first + i], function).passes;
    return curve;
}

// What a loop around all the work would run.
static Growth outer_growth(const Curve *hottest) {
    return (Growth){.power = fmax(floor(stretch_slope(hottest) + FIT.slope_slack), 0)};
}

// A branch that is taken more and more often, as when equal values meet, rises faster than the loop
// around it, but only until it is always taken. So a loop must run several times as often.
static bool is_loop(const Curve *loop, const Curve *hottest) {
    return loop->count >= CURVE_LEAST_POINTS &&
           curve_top(loop) >=
               FIT.least_passes * growth_value(outer_growth(hottest), loop->size[loop->count - 1]);
}

// After the hottest come those that are steeper than it, the steepest first, and no two alike.
static void offer(Counts *counts, const Curve *loop, uint32_t function) {
    double slope = stretch_slope(loop);
    size_t at = 1;
    for (size_t i = 0; i < counts->loop_count; i++) {
        if (fabs(stretch_slope(&counts->loops[i]) - slope) < FIT.clean_error)
            return;
        at += i > 0 && stretch_slope(&counts->loops[i]) > slope;
    }
    if (at == HEAVY_LOOPS || slope < stretch_slope(&counts->loops[0]))
        return;
    counts->loop_count += counts->loop_count < HEAVY_LOOPS;
    for (size_t i = counts->loop_count - 1; i > at; i--) {
        counts->loops[i] = counts->loops[i - 1];
        counts->functions[i] = counts->functions[i - 1];
    }
    counts->loops[at] = *loop;
    counts->functions[at] = function;
}

// A function's instructions, in units of its last passes. Where two loops share its work by chance,
// as in a partition, they are far steadier than the passes of either.
static Curve work_of(Curve loop, const Loops *last, uint32_t function) {
    double unit = curve_top(&loop) / loops_find(last, function).instructions;
    for (size_t i = 0; i < loop.count; i++)
        loop.cost[i] =
            fmax(unit * loops_find(last - (loop.count - 1 - i), function).instructions, 1);
    return loop;
}

double loop_tolerance(Growth growth) {
    return growth.power == floor(growth.power) && growth.logs <= 1 ? FIT.noisy_error
                                                                   : FIT.clean_error;
}

// A sort beneath heavy linear work is a few passes in a thousand, and decides all the same. Only a
// loop that is there at most sizes is fitted: one that sets in late may be a runtime's own.
static void add_fastest(Counts *counts, const Loops *at) {
    const Curve *total = &counts->total;
    const Loops *last = &at[total->count - 1];
    double size = total->size[total->count - 1];
    Growth outer = outer_growth(counts->loops);
    if (outer.power == 0) // the size only steers a branch, or lengthens a number
        return;
    CurveFit fastest = {.range.least = outer};
    size_t place = counts->loop_count;
    for (const Loop *each = last->of; each < last->of + LOOPS_KEPT && each->passes > 0; each++) {
        Curve loop = loop_curve(total, at, each->function);
        if (loop.count < CURVE_LEAST_POINTS || 4 * loop.count < 3 * total->count ||
            curve_top(&loop) < FIT.least_passes / 2 * growth_value(outer, size) ||
            curve_top(&loop) >= FIT.minor_share * curve_top(counts->loops) ||
            curve_slope(&loop, true).slope < outer.power + 0.5 / log(size))
            continue;
        loop = work_of(loop, last, each->function);
        CurveFit fit = curve_fit_counts(&loop, NULL);
        int order = growth_compare(fit.range.least, fastest.range.least);
        if (!(fit.error < loop_tolerance(fit.range.least)) || order < 0 ||
            (order == 0 && fit.error >= fastest.error))
            continue;
        fastest = fit;
        counts->loops[place] = loop;
        counts->functions[place] = each->function;
        counts->loop_count = place + 1;
    }
}

bool loop_still_rises(const Curve *loop) {
    return curve_tail_slope(loop, FIT.least_octaves, 4) > 0.5 / log(loop->size[loop->count - 1]);
}

bool loop_outgrows_by_a_power(const Curve *loop, Growth growth) {
    return loop->count >= 3 &&
           curve_tail_slope(loop, FIT.least_octaves, 4) > growth.power + 1 - FIT.power_slack;
}

bool loop_is_overtaking(const Curve *loop, Growth growth) {
    return growth.power >= 1 && loop_outgrows_by_a_power(loop, growth) &&
           curve_octaves(loop) >= FIT.least_octaves &&
           curve_top(loop) >= FIT.contrast * growth_value(growth, loop->size[loop->count - 1]);
}

// The source's loops are exact, so however light one is, it may be fitted.
static void add_steepest_line(Counts *counts, const Parts *parts) {
    const Curve *total = &counts->total;
    Loops at[CURVE_POINTS];
    counts->has_lines = true;
    for (size_t i = 0; i < total->count; i++) {
        at[i] = parts[i].lines;
        counts->has_lines &= parts[i].has_lines;
    }
    const Loops *last = &parts[total->count - 1].lines;
    counts->level_runs = counts->has_lines ? last->of->passes : 0;
    size_t place = counts->loop_count;
    double steepest = FIT.clean_error;
    for (size_t i = 0; counts->has_lines && i < LOOPS_KEPT && last->of[i].passes > 0; i++) {
        Curve line = loop_curve(total, at, last->of[i].function);
        bool rises = line.count >= CURVE_LEAST_POINTS && loop_still_rises(&line);
        if (rises || !curve_stays_within(&line, FIT.step_rise))
            counts->level_runs = 0;
        if (!rises || stretch_slope(&line) < steepest + FIT.clean_error ||
            curve_top(&line) <
                growth_value(outer_growth(counts->loops), line.size[line.count - 1]) / 2)
            continue;
        steepest = stretch_slope(&line);
        line.breakpoint = 0;
        counts->loops[place] = line;
        counts->functions[place] = last->of[i].function;
        counts->loop_count = place + 1;
        counts->ends_with_line = true;
    }
}

void counts_choose_loops(Counts *counts, const Parts *parts) {
    Loops at[CURVE_POINTS];
    for (size_t i = 0; i < counts->total.count; i++)
        at[i] = parts[i].functions;
    const Curve *total = &counts->total;
    counts->loop_count = total->count >= CURVE_LEAST_POINTS;
    counts->has_lines = counts->ends_with_line = false;
    counts->level_runs = 0;
    if (counts->loop_count == 0)
        return;
    const Loops *last = &at[total->count - 1];
    counts->functions[0] = last->of[0].function;
    counts->loops[0] = loop_curve(total, at, last->of[0].function);
    if (counts->loops[0].count < total->count) { // then whichever is the hottest at each size
        counts->loops[0] = *total;
        for (size_t i = 0; i < total->count; i++)
            counts->loops[0].cost[i] = fmax(at[i].of[0].passes, 1);
    }
    for (size_t i = 0; i < LOOPS_KEPT && last->of[i].passes > 0; i++) {
        Curve loop = loop_curve(total, at, last->of[i].function);
        if ((is_loop(&loop, counts->loops) &&
             curve_top(&loop) >= FIT.faint_share * curve_top(counts->loops)) ||
            loop_is_overtaking(&loop, outer_growth(counts->loops)))
            offer(counts, &loop, last->of[i].function);
    }
    add_fastest(counts, at);
    add_steepest_line(counts, parts);
}
