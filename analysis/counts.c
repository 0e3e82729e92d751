#include "analysis/counts.h"

#include "analysis/classes.h"
#include "analysis/exact_tail.h"
#include "analysis/fit/model.h"
#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"

#include <math.h>

static const Growth SIEVE = {.power = 1, .loglogs = 1};

// Its last doublings must rise as its class does: not a late kink, nor a rise that is dying away.
static bool is_plain(const Curve *loop, const CurveFit *fit, double most_error) {
    double logarithm = fit->best.logs / log(loop->size[loop->count - 1]);
    return range_is_decided(fit->range) && fit->error < most_error &&
           stretch_slope(loop) > fit->best.power - FIT.power_slack &&
           (logarithm == 0 ||
            curve_tail_slope(loop, FIT.least_octaves, 4) > fit->best.power + logarithm / 2);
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
        bool is_heavy = curve_top(loop) >= FIT.minor_share * curve_top(&counts->loops[0]);
        // A light loop has few passes to average over, and makes up for that by a long range.
        bool is_long = !is_heavy && curve_octaves(loop) >= FIT.long_octaves;
        if (is_heavy)
            all.heavy = growth_faster(all.heavy, isnan(fit.error) ? fit.range.most : fit.best);
        // Nor does it take a quiet curve to tell a whole power more than the total's.
        bool stands_out =
            loop_outgrows_by_a_power(loop, (Growth){.power = stretch_slope(&counts->total)});
        if (is_plain(loop, &fit,
                     is_long || stands_out ? loop_tolerance(fit.best) : FIT.clean_error) &&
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
        curve_octaves(curve) - curve_octaves(&before) > FIT.least_octaves + 0.1)
        return stretch_unfitted();
    return curve_fit_counts(&before, NULL);
}

// Where large integers are made anew, each step gets dearer from there on, and the total bends. A
// real term would show before that too, or in a loop.
static bool is_bent_by_integers(const Counts *counts, const CurveFit *fit, const LoopFits *loops) {
    const Curve *total = &counts->total;
    Growth plain = loops->plain.best;
    if (total->breakpoint == 0 || isnan(loops->plain.error))
        return false;
    // Which class is fitted to a faint bend is chance. By the end it gains on no loop.
    const bool is_faint =
        fit->share < FIT.faint_share && fit->error > FIT.exact_error &&
        growth_compare(loops->possible, plain) <= 0 &&
        curve_tail_slope(total, 1, 3) < curve_tail_slope(counts->loops, 1, 3) + FIT.clean_error;
    if ((is_faint || (fit->best.power == plain.power && fit->share < FIT.minor_share)) &&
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
    if (order > 0 && is_bent_by_integers(counts, &fit, loops))
        return named(fit, plain, loops->plain.error);
    // Copies get dearer by steps, which bend the total, but their own count has none.
    if (order > 0 && has_plain && counts->functions[0] == LOOP_OF_PASSES &&
        growth_compare(loops->each[0].best, plain) == 0 && fit.share < FIT.faint_share)
        return named(fit, plain, loops->plain.error);
    // Growth that no loop shows may be a pass that gets dearer, unless the total follows it
    // exactly and it is no faint logarithm.
    Growth shown = has_plain ? loops->shown : loops->possible;
    if (growth_compare(shown, fit.range.least) < 0) {
        if (!(fit.error <= FIT.exact_error) || (counts->total.breakpoint > 0 && has_plain) ||
            (counts->has_lines && fit.best.power == shown.power && fit.share < FIT.minor_share))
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
    if (growth_compare(fit->range.most, growth) <= 0 || curve_octaves(loop) < FIT.tail_octaves)
        return false;
    // Over a long range, any root would have gone round far more often than a logarithm does.
    if (growth.power == 0 && growth.logs > 0 && curve_top(loop) < cbrt(loop->size[loop->count - 1]))
        return false;
    // A library's loop for long blocks sets in late, and no class fits that kink. One that only
    // started from nearly nothing is no longer steep at its end.
    if (isnan(fit->error))
        return curve_top(loop) > loop->size[loop->count - 1] && growth.power >= 1 &&
               stretch_slope(loop) > floor(growth.power) + 1 - FIT.power_slack &&
               curve_tail_slope(loop, FIT.least_octaves, 4) > growth.power + FIT.power_slack;
    double logarithm = 1 / log(loop->size[loop->count - 1]);
    double excess = stretch_slope(loop) - growth.power - growth.logs * logarithm;
    bool is_steady =
        growth_compare(fit->range.least, growth) > 0 && fit->share >= 1 - FIT.minor_share;
    return (excess > FIT.power_slack && growth_compare(fit->best, growth) > 0) ||
           (excess > logarithm / 2 && (is_steady || total->error > FIT.noisy_error));
}

// A logarithm adds as much to each unit of the power at every doubling. What a negative lower term
// takes off, as in n·(n - 1), dies away.
static bool gain_dies_away(const Curve *curve, double power) {
    const size_t late = curve_tail(curve, FIT.least_octaves, 3), last = curve->count - 1;
    const size_t early = curve_tail(curve, FIT.tail_octaves, 5);
    const size_t at[] = {early, late, last};
    double gains[2];
    for (size_t i = 0; i < 2; i++)
        gains[i] = (curve->cost[at[i + 1]] / pow(curve->size[at[i + 1]], power) -
                    curve->cost[at[i]] / pow(curve->size[at[i]], power)) /
                   log(curve->size[at[i + 1]] / curve->size[at[i]]);
    return gains[1] > 0 && gains[1] < FIT.major_share * gains[0];
}

// A number's digits come in steps too far apart for a fit, but a line's runs are exact: they gain
// on the class as a logarithm would, in the last doublings and in those before.
static bool gains_throughout(const Curve *line, Growth growth) {
    if (growth.power < 1 || growth.logs > 0 || curve_octaves(line) < FIT.tail_octaves)
        return false;
    // A short range has no earlier doublings.
    if (curve_octaves(line) < FIT.long_octaves)
        return stretch_slope(line) - growth.power > 0.5 / log(line->size[line->count - 1]) &&
               curve_tail_slope(line, FIT.least_octaves, 3) - growth.power >
                   0.5 / log(line->size[line->count - 1]) &&
               !gain_dies_away(line, growth.power);
    Curve earlier = *line;
    earlier.count = stretch_tail(line) + 1;
    const double late = stretch_slope(line) - growth.power;
    const double early = stretch_slope(&earlier) - growth.power;
    return fmin(late, early) > 0.5 / log(line->size[line->count - 1]) &&
           late > FIT.major_share * early;
}

static bool has_false_logarithm(const Counts *counts, const CurveFit *fit) {
    const size_t line = counts->loop_count - 1;
    return fit->best.logs > 0 && fit->best.power >= 1 && counts->ends_with_line &&
           counts->functions[line] != LOOP_OF_SORTS && fit->error < FIT.clean_error &&
           gain_dies_away(&counts->loops[line], fit->best.power) &&
           gain_dies_away(&counts->total, fit->best.power);
}

// Lower terms bend a total like one more logarithm, but then it gains nothing on the steepest line.
static bool keeps_pace_with_line(const Counts *counts, const LoopFits *loops, const CurveFit *fit) {
    const size_t line = counts->loop_count - 1;
    const CurveFit *own = &loops->each[line];
    return counts->ends_with_line && fit->best.logs > 1 && range_is_decided(own->range) &&
           growth_compare(own->best, (Growth){.power = fit->best.power, .logs = 1}) == 0 &&
           stretch_slope(&counts->total) <
               stretch_slope(&counts->loops[line]) +
                   0.5 / log(counts->total.size[counts->total.count - 1]);
}

// The logarithm of a small share of the items bends like a square, but has fewer rounds than one.
static bool line_has_two_logarithms(const Counts *counts, const LoopFits *loops) {
    const Curve *line = &counts->loops[counts->loop_count - 1];
    const CurveFit *fit = &loops->each[counts->loop_count - 1];
    const double size = line->size[line->count - 1];
    return counts->ends_with_line && fit->best.logs > 1 && fit->share > FIT.major_share &&
           curve_top(line) > pow(size, fit->best.power) * log2(size);
}

// Loops that name no class can still dispute a bound.
static void widen_by_loops(const Counts *counts, const LoopFits *loops, CurveFit *fit) {
    // On a short range, a late term of no clear class may be a branch that is taken more often.
    if (!range_is_decided(fit->range) && fit->share < FIT.major_share && !isnan(fit->error) &&
        curve_octaves(&counts->total) < FIT.long_octaves)
        fit->range.least = growth_slower(fit->range.least, loops->shown);
    const CurveFit total = *fit;
    for (size_t i = 0; i < counts->loop_count; i++) {
        const CurveFit *loop = &loops->each[i];
        if (!outgrows(&counts->loops[i], loop, &total))
            continue;
        fit->range.most = growth_faster(fit->range.most, loop->range.most);
        fit->steeper_loop = class_above(total.range.most);
    }
    if (counts->ends_with_line &&
        gains_throughout(&counts->loops[counts->loop_count - 1], fit->range.most))
        fit->steeper_loop = fit->range.most = class_above(fit->range.most);
}

// Where no loop of the source rises, what gains a pass or two for each of their rounds is a branch.
static bool is_branch(const Counts *counts, const Curve *loop) {
    const double gained = curve_highest(loop, loop->count) - loop->cost[0];
    return counts->level_runs >= FIT.contrast ? gained < FIT.step_rise * counts->level_runs
                                              : counts->level_runs > 0 && gained == 0;
}

// A cost may drift, step or fall with a size that only steers a branch or lengthens a number.
static bool is_level(const Counts *counts, const CurveFit *fit) {
    bool is_exact_logarithm =
        fit->error <= FIT.exact_error && fit->best.power == 0 && fit->best.logs > 0;
    bool are_branches = true;
    for (size_t i = 0; i < counts->loop_count; i++) {
        are_branches &= is_branch(counts, &counts->loops[i]);
        if (!curve_stays_within(&counts->loops[i], FIT.step_rise) &&
            !is_branch(counts, &counts->loops[i]))
            return false;
    }
    return !is_exact_logarithm && curve_octaves(&counts->total) >= FIT.tail_octaves &&
           (are_branches || counts->others_are_small) &&
           curve_stays_within(&counts->total, are_branches ? FIT.least_passes : FIT.step_rise);
}

static CurveFit weigh_constant(const Counts *counts, const LoopFits *loops, CurveFit fit) {
    if (growth_is_constant(fit.range.most)) {
        // Steps up in the last doublings may be the first of many, as bytes are copied in blocks.
        Curve tail = curve_from(&counts->total, stretch_tail(&counts->total));
        if (!curve_stays_within(&tail, FIT.step_rise)) {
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

// A sieve's passes are too near to n log n for any count with noise in it to tell, but its line has
// none. The total must gain far less on that line than a logarithm would, as of a sort beside it.
static bool follows_double_logarithm(const Counts *counts, const CurveFit *fit) {
    static const Growth LINEARITHMIC = {.power = 1, .logs = 1};
    const Curve *line = &counts->loops[counts->loop_count - 1];
    if (growth_compare(fit->best, LINEARITHMIC) != 0 || curve_octaves(line) < FIT.long_octaves)
        return false;
    Model twice = model_fit(line, SIEVE), once = model_fit(line, LINEARITHMIC);
    return twice.is_possible && twice.error < FIT.clean_error / 2 &&
           twice.lead_share > FIT.major_share && once.error > FIT.near_misfit * twice.error &&
           stretch_slope(&counts->total) <
               stretch_slope(line) + FIT.minor_share / log(line->size[line->count - 1]);
}

// The degree of the polynomial that the steepest line ends as, where the total and every loop do so
// too; else 0.
static size_t exact_degree(const Counts *counts) {
    enum { HIGHEST = 3 };
    for (size_t degree = 1; counts->ends_with_line && degree <= HIGHEST; degree++) {
        bool agree = curve_ends_as_power(&counts->total, degree, FIT.clean_error);
        for (size_t i = 0; i < counts->loop_count; i++)
            agree &= curve_ends_as_power(&counts->loops[i], degree, FIT.error_floor);
        if (agree)
            return gains_throughout(&counts->loops[counts->loop_count - 1],
                                    (Growth){.power = (double)degree})
                       ? 0
                       : degree;
    }
    return 0;
}

// Such a size only takes work away, as the start of a range does.
static bool never_rises(const Counts *counts) {
    bool is_so = curve_octaves(&counts->total) >= FIT.least_octaves && counts->has_lines;
    for (size_t i = 0; is_so && i <= counts->loop_count; i++) {
        const Curve *curve = i < counts->loop_count ? &counts->loops[i] : &counts->total;
        is_so = curve->count == counts->total.count &&
                curve_highest(curve, curve->count) <= curve->cost[0] &&
                curve_top(curve) <= curve->cost[curve->count - 2];
    }
    return is_so;
}

static Growth whole_rise(const Curve *curve) {
    double doublings = log2(curve_highest(curve, curve->count) / curve->cost[0]);
    return (Growth){.power = ceil(doublings / curve_octaves(curve))};
}

static CurveFit fit_common_class(const Counts *counts, const Growth *suspect) {
    CurveFit fit = curve_fit_counts(&counts->total, suspect);
    if (counts->loop_count == 0 || growth_is_exponential(fit.range.least))
        return fit;
    if (!range_is_decided(fit.range) && never_rises(counts))
        return named(fit, (Growth){0}, FIT.error_floor);
    Growth exact = {.power = (double)exact_degree(counts)};
    if (exact.power > 0 && (isnan(fit.error) || growth_compare(exact, fit.best) < 0))
        return named(fit, exact, FIT.error_floor);
    if (has_false_logarithm(counts, &fit))
        return named(fit, (Growth){.power = fit.best.power}, fit.error);
    LoopFits loops = fit_loops(counts, suspect);
    if (keeps_pace_with_line(counts, &loops, &fit))
        return named(fit, loops.each[counts->loop_count - 1].best, fit.error);
    CurveFit before;
    if (!range_is_decided(fit.range) && steps_and_goes_on(counts, &before) &&
        range_holds(fit.range, before.best) &&
        (isnan(loops.plain.error) || growth_compare(loops.plain.best, before.best) == 0))
        return named(fit, before.best, before.error);
    fit = weigh_loops(counts, &loops, fit);
    widen_by_loops(counts, &loops, &fit);
    // No library has a root in its cost: where no line has one, it is a rise that set in late. A
    // square that is levelling off passes for n^1.5 too, but only roughly.
    if (counts->has_lines && fit.best.power != floor(fit.best.power) &&
        !(counts->ends_with_line && (fit.best.power < 1 || fit.error < 2 * FIT.clean_error) &&
          range_holds(loops.each[counts->loop_count - 1].range, fit.best) &&
          stretch_slope(&counts->loops[counts->loop_count - 1]) >
              fit.best.power - 2 * FIT.slope_slack))
        fit.range =
            (GrowthRange){growth_slower(fit.range.least, (Growth){.power = floor(fit.best.power)}),
                          growth_faster(fit.range.most, (Growth){.power = ceil(fit.best.power)})};
    // A squared logarithm bends like many a sum of two classes, and only a quiet fit tells it. A
    // line has its library's logarithm, so it must show both.
    if (fit.best.logs > 1 && (fit.error > loop_tolerance(fit.best) * FIT.far_misfit ||
                              (counts->has_lines && !line_has_two_logarithms(counts, &loops))))
        fit.range = (GrowthRange){growth_slower(fit.range.least, (Growth){.power = fit.best.power}),
                                  growth_faster(fit.range.most, class_above(fit.best))};
    // A copy that goes by blocks begins as a few steps, and so looks like a logarithm.
    if (counts->has_lines && !counts->ends_with_line && fit.range.most.power == 0 &&
        fit.range.most.logs > 0 && !growth_is_exponential(fit.range.most) &&
        loop_outgrows_by_a_power(counts->loops, fit.best))
        fit.range.most = (Growth){.power = 1};
    // Whatever the fits say of an erratic curve, it grows no slower than its own slope.
    if (fit.best.power >= fit.range.least.power + 1 && fit.error > FIT.noisy_error &&
        curve_tail_slope(&counts->total, FIT.least_octaves, 4) > fit.best.power - FIT.power_slack)
        fit.range.least = class_below((Growth){.power = fit.best.power});
    // Nor is it known to grow faster than from end to end, as where only its last point leaps.
    if (fit.error > FIT.noisy_error && !range_is_decided(fit.range))
        fit.range.least = growth_slower(fit.range.least, whole_rise(&counts->total));
    if (!growth_is_exponential(fit.range.most) &&
        stretch_slope(&counts->total) > fit.range.most.power + 1 - FIT.power_slack)
        fit.range.most = range_unknown().most;
    return weigh_constant(counts, &loops, fit);
}

CurveFit counts_fit(const Counts *counts, const Growth *suspect) {
    CurveFit fit = fit_common_class(counts, suspect);
    // Whatever named the class, it is no upper bound beside such a loop.
    for (size_t i = 0; i < counts->loop_count && !growth_is_exponential(fit.range.most); i++) {
        if (loop_is_overtaking(&counts->loops[i], fit.range.most)) {
            fit.steeper_loop = class_above(fit.range.most);
            fit.range.most = range_unknown().most;
        }
    }
    if (counts->loop_count == 0 || !follows_double_logarithm(counts, &fit))
        return fit;
    return named(fit, SIEVE, model_fit(&counts->loops[counts->loop_count - 1], SIEVE).error);
}
