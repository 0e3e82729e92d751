#include "analysis/counts.h"

#include "analysis/classes.h"
#include "analysis/fit/model.h"
#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"

#include <math.h>

enum { HEAVY_LOOPS = COUNTS_LOOPS - 2 };

static const Growth SIEVE = {.power = 1, .loglogs = 1};

static Curve curve_of_loop(const Curve *total, const Loops *at, uint32_t function) {
    size_t first = total->count;
    while (first > 0 && loops_find(&at[first - 1], function).passes > 0)
        first--;
    Curve curve = curve_from(total, first);
    for (size_t i = 0; i < curve.count; i++)
        curve.cost[i] = loops_find(&at[first + i], function).passes;
    return curve;
}

static double top_of(const Curve *curve) {
    return curve->cost[curve->count - 1];
}

static double steepness(const Curve *curve) {
    Curve tail = curve_from(curve, stretch_tail(curve));
    return curve_slope(&tail, true).slope;
}

// What a loop around all the work would run.
static Growth outer_growth(const Curve *hottest) {
    return (Growth){.power = fmax(floor(steepness(hottest) + FIT.slope_slack), 0)};
}

// A branch that is taken more and more often, as when equal values meet, rises faster than the loop
// around it, but only until it is always taken. So a loop must run several times as often.
static bool is_loop(const Curve *loop, const Curve *hottest) {
    return loop->count >= CURVE_LEAST_POINTS &&
           top_of(loop) >=
               FIT.least_passes * growth_value(outer_growth(hottest), loop->size[loop->count - 1]);
}

// After the hottest come those that are steeper than it, the steepest first, and no two alike.
static void offer(Counts *counts, const Curve *loop, uint32_t function) {
    double slope = steepness(loop);
    size_t at = 1;
    for (size_t i = 0; i < counts->loop_count; i++) {
        if (fabs(steepness(&counts->loops[i]) - slope) < FIT.clean_error)
            return;
        at += i > 0 && steepness(&counts->loops[i]) > slope;
    }
    if (at == HEAVY_LOOPS || slope < steepness(&counts->loops[0]))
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
    double unit = top_of(&loop) / loops_find(last, function).instructions;
    for (size_t i = 0; i < loop.count; i++)
        loop.cost[i] =
            fmax(unit * loops_find(last - (loop.count - 1 - i), function).instructions, 1);
    return loop;
}

// Steps and chance leave a whole power and one logarithm plain to see, and nothing finer.
static double tolerance_for(Growth growth) {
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
        Curve loop = curve_of_loop(total, at, each->function);
        if (loop.count < CURVE_LEAST_POINTS || 4 * loop.count < 3 * total->count ||
            top_of(&loop) < FIT.least_passes / 2 * growth_value(outer, size) ||
            top_of(&loop) >= FIT.heavy_loop_share * top_of(counts->loops) ||
            curve_slope(&loop, true).slope < outer.power + 0.5 / log(size))
            continue;
        loop = work_of(loop, last, each->function);
        CurveFit fit = curve_fit_counts(&loop, NULL);
        int order = growth_compare(fit.range.least, fastest.range.least);
        if (!(fit.error < tolerance_for(fit.range.least)) || order < 0 ||
            (order == 0 && fit.error >= fastest.error))
            continue;
        fastest = fit;
        counts->loops[place] = loop;
        counts->functions[place] = each->function;
        counts->loop_count = place + 1;
    }
}

static double highest(const Curve *curve, size_t count) {
    double most = 0;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, curve->cost[i]);
    return most;
}

static bool stays_within(const Curve *curve, double factor) {
    return highest(curve, curve->count) < factor * highest(curve, (curve->count + 3) / 4);
}

// At its end, by half as much as a logarithm would.
static bool still_rises(const Curve *loop) {
    Curve top = curve_from(loop, curve_tail(loop, FIT.tail_octaves / 2, 4));
    return curve_slope(&top, true).slope > 0.5 / log(loop->size[loop->count - 1]);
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
        Curve line = curve_of_loop(total, at, last->of[i].function);
        bool rises = line.count >= CURVE_LEAST_POINTS && still_rises(&line);
        if (rises || !stays_within(&line, FIT.steered_rise))
            counts->level_runs = 0;
        if (!rises || steepness(&line) < steepest + FIT.clean_error ||
            top_of(&line) <
                growth_value(outer_growth(counts->loops), line.size[line.count - 1]) / 2)
            continue;
        steepest = steepness(&line);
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
    counts->loops[0] = curve_of_loop(total, at, last->of[0].function);
    if (counts->loops[0].count < total->count) { // then whichever is the hottest at each size
        counts->loops[0] = *total;
        for (size_t i = 0; i < total->count; i++)
            counts->loops[0].cost[i] = fmax(at[i].of[0].passes, 1);
    }
    for (size_t i = 0; i < LOOPS_KEPT && last->of[i].passes > 0; i++) {
        Curve loop = curve_of_loop(total, at, last->of[i].function);
        if (is_loop(&loop, counts->loops) &&
            top_of(&loop) >= FIT.least_loop_share * top_of(counts->loops))
            offer(counts, &loop, last->of[i].function);
    }
    add_fastest(counts, at);
    add_steepest_line(counts, parts);
}

// Its last doublings must rise as its class does: not a late kink, nor a rise that is dying away.
static bool is_plain(const Curve *loop, const CurveFit *fit, double most_error) {
    Curve top = curve_from(loop, curve_tail(loop, FIT.tail_octaves / 2, 4));
    double logarithm = fit->best.logs / log(loop->size[loop->count - 1]);
    return range_is_decided(fit->range) && fit->error < most_error &&
           steepness(loop) > fit->best.power - 3 * FIT.slope_slack &&
           (logarithm == 0 || curve_slope(&top, true).slope > fit->best.power + logarithm / 2);
}

// What the loops say together.
typedef struct {
    CurveFit plain;  // the fastest that shows its class beyond doubt; its error is NaN for none
    Growth heavy;    // the fastest that the heavy ones seem to grow
    Growth possible; // the fastest that any may grow
    Growth shown;    // the fastest that any must grow
    CurveFit each[COUNTS_LOOPS];
} LoopFits;

static LoopFits fit_loops(const Counts *counts, const Growth *suspect) {
    LoopFits all = {.plain = stretch_unfitted()};
    for (size_t i = 0; i < counts->loop_count; i++) {
        const Curve *loop = &counts->loops[i];
        CurveFit fit = curve_fit_counts(loop, suspect);
        all.each[i] = fit;
        all.possible = growth_faster(all.possible, fit.range.most);
        if (!isnan(fit.error))
            all.shown = growth_faster(all.shown, fit.range.least);
        bool is_heavy = top_of(loop) >= FIT.heavy_loop_share * top_of(&counts->loops[0]);
        // A light loop has few passes to average over, and makes up for that by a long range.
        bool is_long = !is_heavy && curve_octaves(loop) >= FIT.long_octaves;
        if (is_heavy)
            all.heavy = growth_faster(all.heavy, isnan(fit.error) ? fit.range.most : fit.best);
        if (is_plain(loop, &fit, is_long ? tolerance_for(fit.best) : FIT.clean_error) &&
            (isnan(all.plain.error) || growth_compare(fit.best, all.plain.best) > 0))
            all.plain = fit;
    }
    return all;
}

static CurveFit named(CurveFit fit, Growth growth, double error) {
    if (growth_compare(fit.best, growth) != 0)
        fit.share = 0;
    fit.best = growth;
    fit.steeper_loop = (Growth){0};
    fit.range = (GrowthRange){growth, growth};
    fit.error = error;
    fit.runner_up_error = NAN;
    return fit;
}

// The fit of the sizes before the breakpoint, where only a short stretch lies past it.
static CurveFit fit_before_breakpoint(const Curve *curve, double breakpoint) {
    Curve before = *curve;
    while (before.count > 0 && before.size[before.count - 1] > breakpoint)
        before.count--;
    if (before.count == curve->count ||
        curve_octaves(curve) - curve_octaves(&before) > FIT.tail_octaves / 2 + 0.1)
        return stretch_unfitted();
    return curve_fit_counts(&before, NULL);
}

// Where large integers are made anew, each step gets dearer from there on, and the total bends. A
// real term would show before that too, or in a loop.
static bool is_bent_by_integers(const Curve *total, const CurveFit *fit, const LoopFits *loops) {
    Growth plain = loops->plain.best;
    if (total->breakpoint == 0 || isnan(loops->plain.error))
        return false;
    if (fit->best.power == plain.power && fit->share < FIT.faint_logarithm_share &&
        growth_compare(loops->heavy, plain) <= 0 && plain.power > 0)
        return true;
    GrowthRange range = fit_before_breakpoint(total, total->breakpoint).range;
    return range_is_decided(range) && growth_compare(range.least, plain) == 0;
}

// The step may show in the hottest loop too, and leave no plain one. Then the class before it
// stands, if that loop had it, and the total is back at its slope by the last sizes.
static bool steps_and_goes_on(const Counts *counts, CurveFit *before) {
    const Curve *total = &counts->total;
    if (total->breakpoint == 0 || total->count < 2 ||
        total->size[total->count - 2] <= total->breakpoint)
        return false;
    *before = fit_before_breakpoint(total, total->breakpoint);
    GrowthRange loop = fit_before_breakpoint(&counts->loops[0], total->breakpoint).range;
    size_t last = total->count - 1;
    double rise = total->cost[last] / total->cost[last - 1] *
                  growth_value(before->best, total->size[last - 1]) /
                  growth_value(before->best, total->size[last]);
    return range_is_decided(before->range) && range_is_decided(loop) &&
           growth_compare(loop.least, before->best) == 0 &&
           fabs(log(rise)) < FIT.slope_slack * log(total->size[last] / total->size[last - 1]);
}

static CurveFit weigh_loops(const Counts *counts, const LoopFits *loops, CurveFit fit) {
    Growth plain = loops->plain.best;
    bool has_plain = !isnan(loops->plain.error);
    int order = growth_compare(fit.best, plain);
    if (order > 0 && is_bent_by_integers(&counts->total, &fit, loops))
        return named(fit, plain, loops->plain.error);
    // Growth that no loop shows may be a pass that gets dearer, unless the total follows it
    // exactly.
    Growth shown = has_plain ? loops->shown : loops->possible;
    if (growth_compare(shown, fit.range.least) < 0) {
        if (!(fit.error <= FIT.exact_error) || (counts->total.breakpoint > 0 && has_plain))
            fit.range.least = shown;
        return fit;
    }
    if (growth_compare(fit.best, loops->possible) <= 0)
        fit.range.most = growth_slower(fit.range.most, loops->possible);
    if (!has_plain)
        return fit;
    // A loop that runs so often is work, however small its share of the total.
    fit.range.most = growth_faster(fit.range.most, plain);
    fit.range.least = growth_faster(fit.range.least, plain);
    bool is_enough = range_is_decided(fit.range) && order == 0 && fit.error < FIT.clean_error / 2;
    bool is_outgrown = range_is_decided(fit.range) && order < 0;
    if (is_outgrown || (!is_enough && growth_compare(fit.range.least, plain) == 0 &&
                        growth_compare(loops->heavy, plain) <= 0 && order <= 0))
        return named(fit, plain, loops->plain.error);
    return fit;
}

// By a wide margin; or by a logarithm, if that carries the loop or the total is too noisy to show
// it.
static bool outgrows(const Curve *loop, const CurveFit *fit, const CurveFit *total) {
    Growth growth = total->range.most;
    if (isnan(fit->error) || growth_compare(fit->range.most, growth) <= 0 ||
        curve_octaves(loop) < FIT.tail_octaves)
        return false;
    double logarithm = 1 / log(loop->size[loop->count - 1]);
    double excess = steepness(loop) - growth.power - growth.logs * logarithm;
    bool is_steady = growth_compare(fit->range.least, growth) > 0 && fit->share >= FIT.steady_share;
    return (excess > FIT.plain_excess_slope && growth_compare(fit->best, growth) > 0) ||
           (excess > logarithm / 2 && (is_steady || total->error > FIT.noisy_error));
}

// Loops that name no class can still dispute a bound.
static void widen_by_loops(const Counts *counts, const LoopFits *loops, CurveFit *fit) {
    // On a short range, a late term of no clear class may be a branch that is taken more often.
    if (!range_is_decided(fit->range) && fit->share < FIT.late_share && !isnan(fit->error) &&
        curve_octaves(&counts->total) < FIT.short_octaves)
        fit->range.least = growth_slower(fit->range.least, loops->shown);
    const CurveFit total = *fit;
    for (size_t i = 0; i < counts->loop_count; i++) {
        const CurveFit *loop = &loops->each[i];
        if (!outgrows(&counts->loops[i], loop, &total))
            continue;
        fit->range.most = growth_faster(fit->range.most, loop->range.most);
        fit->steeper_loop = class_above(total.range.most);
    }
}

// Where no loop of the source rises, what gains a pass or two for each of their rounds is a branch.
static bool is_branch(const Counts *counts, const Curve *loop) {
    return counts->level_runs >= FIT.least_rounds &&
           highest(loop, loop->count) - loop->cost[0] < FIT.steered_rise * counts->level_runs;
}

// A cost may drift, step or fall with a size that only steers a branch or lengthens a number.
static bool is_level(const Counts *counts, const CurveFit *fit) {
    bool is_exact_logarithm =
        fit->error <= FIT.exact_error && fit->best.power == 0 && fit->best.logs > 0;
    bool are_branches = true;
    for (size_t i = 0; i < counts->loop_count; i++) {
        are_branches &= is_branch(counts, &counts->loops[i]);
        if (!stays_within(&counts->loops[i], FIT.steered_rise) &&
            !is_branch(counts, &counts->loops[i]))
            return false;
    }
    return !is_exact_logarithm && curve_octaves(&counts->total) >= FIT.tail_octaves &&
           stays_within(&counts->total, are_branches               ? FIT.least_passes
                                        : counts->others_are_small ? FIT.steered_rise
                                                                   : FIT.level_rise);
}

static CurveFit weigh_constant(const Counts *counts, const LoopFits *loops, CurveFit fit) {
    if (growth_is_constant(fit.range.most)) {
        // Steps up in the last doublings may be the first of many, as bytes are copied in blocks.
        Curve tail = curve_from(&counts->total, stretch_tail(&counts->total));
        if (!stays_within(&tail, FIT.steered_rise)) {
            fit.range = range_unknown();
            fit.best = class_above(fit.best);
        }
        return fit;
    }
    if (!is_level(counts, &fit))
        return fit;
    // A slight rise may yet be growth, if the total and the hottest loop both follow one class.
    GrowthRange hottest = loops->each[0].range;
    if (!range_is_decided(fit.range) || !range_is_decided(hottest) ||
        is_branch(counts, counts->loops) || !range_holds(hottest, fit.range.least))
        return named(fit, (Growth){0}, fit.error);
    fit.range.least = (Growth){0};
    return fit;
}

// A sieve's passes are too near to n log n for any count with noise in it to tell, but they have
// none.
static bool follows_double_logarithm(const Curve *loop, const CurveFit *fit) {
    static const Growth LINEARITHMIC = {.power = 1, .logs = 1};
    if (growth_compare(fit->best, LINEARITHMIC) != 0 || curve_octaves(loop) < FIT.long_octaves)
        return false;
    Model twice = model_fit(loop, SIEVE), once = model_fit(loop, LINEARITHMIC);
    return twice.is_possible && twice.error < FIT.error_floor &&
           twice.lead_share > FIT.late_share && once.error > FIT.stretch_misfit * twice.error;
}

CurveFit counts_fit(const Counts *counts, const Growth *suspect) {
    CurveFit fit = curve_fit_counts(&counts->total, suspect);
    if (counts->loop_count == 0 || growth_is_exponential(fit.range.least))
        return fit;
    LoopFits loops = fit_loops(counts, suspect);
    CurveFit before;
    if (!range_is_decided(fit.range) && steps_and_goes_on(counts, &before) &&
        range_holds(fit.range, before.best) &&
        (isnan(loops.plain.error) || growth_compare(loops.plain.best, before.best) == 0))
        return named(fit, before.best, before.error);
    fit = weigh_loops(counts, &loops, fit);
    widen_by_loops(counts, &loops, &fit);
    // A lighter loop that rises faster, as a sort beside the sieve does, has the last word.
    if (follows_double_logarithm(&counts->loops[counts->loop_count - 1], &fit) &&
        follows_double_logarithm(&counts->total, &fit))
        return named(fit, SIEVE, model_fit(&counts->total, SIEVE).error);
    // No library has a root in its cost: where no line has one, it is a rise that set in late.
    if (counts->has_lines && fit.best.power != floor(fit.best.power) &&
        !(counts->ends_with_line &&
          range_holds(loops.each[counts->loop_count - 1].range, fit.best)))
        fit.range =
            (GrowthRange){growth_slower(fit.range.least, (Growth){.power = floor(fit.best.power)}),
                          growth_faster(fit.range.most, (Growth){.power = ceil(fit.best.power)})};
    // Whatever the fits say of an erratic curve, it grows no slower than its own slope.
    if (!growth_is_exponential(fit.range.most) &&
        steepness(&counts->total) > fit.range.most.power + FIT.most_excess_slope)
        fit.range.most = range_unknown().most;
    return weigh_constant(counts, &loops, fit);
}
