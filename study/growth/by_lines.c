#include "study/growth/by_lines.h"

#include "analysis/classes.h"
#include "analysis/fit/thresholds.h"
#include "analysis/lines.h"
#include "analysis/loop_choice.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

// Outside valgrind so many times the instructions take as long, and with a JIT compiler so many.
static const double PLAIN_REACH = 20, JIT_REACH = 300;
static const Growth LOGARITHM = {.logs = 1};

static LineCurves *no_lines_yet(const Counting *counting, const Series *series) {
    const CostsSummary *summary = costs_summary(counting->costs);
    const Coverage *coverage = &summary->coverage;
    LineCurves *lines = memory_alloc(1, sizeof *lines);
    lines->may_hide_logarithm =
        !summary->has_lines || coverage->keeps_order ||
        (coverage->sorts && !summary->has_counted_sorts) ||
        (coverage->takes_digits && series->sweep.problem->sizes[series->sweep.axis].is_integer);
    return lines;
}

// It never falls, gains a round in both halves of the range, and has fewer than the size has bits.
static bool counts_digits(const Curve *runs) {
    for (size_t i = 1; i < runs->count; i++)
        if (runs->cost[i] < runs->cost[i - 1])
            return false;
    const double middle = runs->cost[curve_tail(runs, curve_octaves(runs) / 2, 2)];
    return runs->cost[0] < middle && middle < curve_top(runs) &&
           curve_top(runs) <= log2(runs->size[runs->count - 1]) + FIT.least_passes;
}

// A number's digits are too few to fit, and tell a logarithm from a constant all the same.
static void settle_digits(const LineCurves *lines, Series *series) {
    const Loops *last = &lines->at[lines->sizes.count - 1];
    if (!series->sweep.problem->sizes[series->sweep.axis].is_integer ||
        growth_compare(series->fit.range.most, LOGARITHM) > 0)
        return;
    for (const Loop *each = last->of; each < last->of + LOOPS_KEPT && each->passes > 0; each++) {
        const Curve runs = loop_curve(&lines->sizes, lines->at, each->function);
        if (runs.count == lines->sizes.count && counts_digits(&runs))
            series->fit.best = series->fit.range.least = series->fit.range.most = LOGARITHM;
    }
}

// A logarithm's steps are too coarse to show the bend of its square, which has ever more rounds for
// each bit of the size. The bits that are set may decide, so the most rounds so far count.
static void doubt_single_logarithm(const LineCurves *lines, Series *series) {
    const Loop *last = lines->at[lines->sizes.count - 1].of;
    const Curve busiest = loop_curve(&lines->sizes, lines->at, last->function);
    if (growth_compare(series->fit.range.most, LOGARITHM) != 0 ||
        busiest.count < lines->sizes.count)
        return;
    const size_t ends[] = {0, busiest.count / 2, busiest.count - 1};
    double for_each_bit[COUNT_OF(ends)];
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        for_each_bit[i] = curve_highest(&busiest, ends[i] + 1) / log2(busiest.size[ends[i]]);
    if (for_each_bit[1] > CLEAR_LEAD * for_each_bit[0] &&
        for_each_bit[2] > sqrt(CLEAR_LEAD) * for_each_bit[1] && for_each_bit[2] > FIT.least_passes)
        series->fit.range.most = class_above(LOGARITHM);
}

void series_settle_by_lines(const Counting *counting, const Parts *parts, Series *series) {
    if (!series->counts.has_lines)
        return;
    LineCurves *lines = no_lines_yet(counting, series);
    lines->sizes = series->curve;
    lines->sizes.breakpoint = 0;
    for (size_t i = 0; i < series->curve.count; i++)
        lines->at[i] = parts[i].lines;
    series->fit = lines_settle(lines, &series->counts, series->fit);
    settle_digits(lines, series);
    doubt_single_logarithm(lines, series);
    free(lines);
    // A library's sort is quadratic on its first few dozen items.
    if (!range_is_decided(series->fit.range) && series->curve.count > 0 &&
        curve_octaves(&series->curve) < FIT.long_octaves &&
        parts[series->curve.count - 1].lines.of->function == LOOP_OF_SORTS)
        series->fit.range.least =
            growth_slower(series->fit.range.least, (Growth){.power = 1, .logs = 1});
}

// A call is taken to cost as many instructions for each round as the last that was counted.
static bool trace_up(const Counting *counting, const Ladder *ladder, const Series *series,
                     LineCurves *lines) {
    const Curve *counted = &series->counts.total;
    double most = series->most * (counting->has_jit ? JIT_REACH : PLAIN_REACH), per_round = 0;
    LadderPosition at = {.ladder = ladder};
    while (ladder->size[at.rung + 1] <= counted->size[0])
        at.rung++;
    Curve *sizes = &lines->sizes;
    for (bool goes_on = true; goes_on && sizes->count < CURVE_POINTS;) {
        CallCost call = {series->pattern,
                         sweep_rounded(&series->sweep, &ladder->sizes[at.rung], series->rounding),
                         random_derive_seed(counting->seed, 0),
                         .is_extended = series->sweep.is_extended};
        if (!costs_trace(counting->costs, &call, 1, counting->error))
            return false;
        if (!call.lines.is_known)
            break;
        double rounds = fmax(call.lines.repeats.of->passes, 1), size = ladder->size[at.rung];
        for (size_t i = 0; i < counted->count && counted->size[i] <= size; i++)
            per_round = counted->size[i] == size ? counted->cost[i] / rounds : per_round;
        lines->at[sizes->count] = call.lines.repeats;
        sizes->size[sizes->count++] = size;
        ladder_note(&at, fmax(per_round, 1) * rounds + call.overhead * most / series->most);
        goes_on = ladder_step(&at, 1, most);
    }
    return true;
}

bool series_trace_further(const Counting *counting, const Ladder *ladder, Series *series) {
    if (range_is_decided(series->fit.range) || series->end != END_OF_BUDGET ||
        series->curve.count == 0)
        return true;
    LineCurves *lines = no_lines_yet(counting, series);
    bool is_well = trace_up(counting, ladder, series, lines);
    if (lines->sizes.count > 0 &&
        lines->sizes.size[lines->sizes.count - 1] > series->curve.size[series->curve.count - 1])
        series->fit = lines_settle(lines, &series->counts, series->fit);
    free(lines);
    return is_well;
}
