#include "study/growth/unseen_work.h"

#include "analysis/classes.h"
#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"
#include "gen/feedback/found.h"
#include "problems/rules/rule_set.h"
#include "study/growth/known_calls.h"
#include "study/growth/past_limits.h"

#include <math.h>

static bool is_bare_power_in_each_size(const SweepSet *set, double highest) {
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Growth *most = set->along[i] != NULL ? &set->along[i]->fit.range.most : NULL;
        if (most != NULL && (most->logs > 0 || most->power > highest || most->factorial > 0))
            return false;
    }
    return true;
}

// Whether the formula is below every power, and leaves out a number that has a range.
static bool lacks_a_number(const SweepSet *set) {
    const Formula *formula = set->candidates.formulas;
    if (set->candidates.count != 1 || formula_along(formula, ~0U).power > 0 ||
        !set->problem->sizes[set->main->sweep.axis].is_integer)
        return false;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->problem->sizes[i].is_integer && set->along[i] != NULL &&
            !(formula_sizes(formula) & SIZE_BIT(i)) &&
            (formula_sizes(formula) == 0 || set->problem->sizes[i].judge_max > ALPHABET_VALUES))
            return true;
    return false;
}

// Beneath a loop that swings so from one number to the next, its digits would not show.
static bool has_erratic_loop(const Series *series) {
    const Counts *counts = &series->counts;
    double least = INFINITY;
    for (size_t i = counts->total.count / 4; i < counts->total.count; i++)
        least = fmin(least, counts->total.cost[i]);
    return counts->has_lines && growth_is_constant(series->fit.range.most) &&
           (counts->level_runs == 0 || counts->level_runs >= FIT.contrast) &&
           curve_highest(&counts->total, counts->total.count) > FIT.step_rise * least;
}

// Integers of any length get dearer with every product, and a statement may rule that out in a line
// that no generated case keeps, or by a range so short that a bit for each item fits in a word.
static void doubt_long_integers(SweepSet *set) {
    enum { WORD_BITS = 64 };
    if (set->counting.breakpoint == 0 || !costs_summary(set->counting.costs)->coverage.multiplies ||
        !(unread_may_bound_results(set->problem) ||
          set->problem->sizes[set->main->sweep.axis].judge_max <= WORD_BITS))
        return;
    for (Series *each = set->series; each < set->series + set->count; each++) {
        const Counts *counts = &each->counts;
        // A line that is lighter than the total by a power is not among the loops.
        const Growth line = {.power =
                                 counts->ends_with_line
                                     ? round(stretch_slope(&counts->loops[counts->loop_count - 1]))
                                     : 1};
        if (counts->has_lines && line.power < each->fit.range.least.power) {
            each->fit.range.least = line;
            set->candidates.count = 0;
        }
    }
}

static bool fails_mostly(const SweepSet *set) {
    return set->lacks_worst_input ||
           known_fail_at_largest(set->counting.costs, set->counting.patterns);
}

// A number may have few digits, but among many items a loop of few rounds has stopped early.
static bool has_swept_many_items(const SweepSet *set) {
    const Curve *curve = &set->main->curve;
    return !set->problem->sizes[set->main->sweep.axis].is_integer && curve->count > 0 &&
           curve->size[curve->count - 1] > ALPHABET_VALUES;
}

// Where most cases break a rule that ordo does not know, what the search bred from the rest may
// well break it too. The pattern that was asked for, such as an example repeated, was not bred, and
// is doubted only where it makes the cost run away.
static void doubt_grown_inputs(SweepSet *set) {
    if (!problem_has_doubt(set->problem) || !fails_mostly(set))
        return;
    for (Series *each = set->series; each < set->series + set->count; each++) {
        if (each->pattern != NULL && found_is_grown(each->pattern->name) &&
            (!set->question->is_pattern_asked_for ||
             growth_is_exponential(each->fit.range.least))) {
            each->fit.range = range_unknown();
            set->candidates.count = 0;
        }
    }
}

// Where fewer items cost far more, as when a total leaves many items only small values, the sweep's
// end lies below the upper envelope.
static void doubt_humps(SweepSet *set) {
    for (Series *each = set->series; each < set->series + set->count; each++) {
        const Curve *curve = &each->curve;
        if (curve->count > 0 && !set->problem->sizes[each->sweep.axis].is_integer &&
            each->fit.range.least.power >= 1 &&
            curve_highest(curve, curve->count) > FIT.contrast * curve_top(curve)) {
            each->fit.range.most = range_unknown().most;
            set->candidates.count = 0;
        }
    }
}

void unseen_work_doubt(SweepSet *set) {
    doubt_grown_inputs(set);
    if (growth_is_exponential(set->diagonal->fit.range.least) || sweep_set_exponential(set) != NULL)
        return;
    doubt_long_integers(set);
    doubt_humps(set);
    // A curve that no class follows is not on its worst input at every size.
    for (Series *each = set->series; each < set->series + set->count; each++)
        if (set->candidates.count != 1 && !range_is_decided(each->fit.range) &&
            each->fit.error > FIT.noisy_error &&
            (each->fit.range.most.power > 0 || !set->problem->sizes[each->sweep.axis].is_integer))
            each->fit.range.most = range_unknown().most;
    Coverage coverage = costs_summary(set->counting.costs)->coverage;
    bool has_few_values =
        set->problem->item_values > 0 && set->problem->item_values < ALPHABET_VALUES;
    bool hides_sort =
        (coverage.sorts && !known_sorts_have_shown(set->counting.costs) &&
         is_bare_power_in_each_size(set, 1)) ||
        (coverage.keeps_order && !has_few_values && is_bare_power_in_each_size(set, INFINITY) &&
         set->diagonal->fit.range.least.logs == 0);
    bool is_constant = set->candidates.count == 1 && formula_sizes(set->candidates.formulas) == 0;
    bool hides_digits =
        (coverage.takes_digits || has_erratic_loop(set->main)) && lacks_a_number(set);
    if (is_constant && !(set->constants & SIZE_BIT(set->main->sweep.axis)) &&
        set->undriven_line == 0)
        set->undriven_line =
            coverage.recursive_line > 0 ? coverage.recursive_line : coverage.one_round_line;
    if (set->undriven_line == 0 && has_swept_many_items(set))
        set->undriven_line = coverage.few_rounds_line;
    set->undriven_line = coverage.undriven_line > 0 ? coverage.undriven_line : set->undriven_line;
    bool is_unbounded = set->undriven_line > 0 || fails_mostly(set);
    for (size_t i = 0; (is_unbounded || hides_sort || hides_digits) && i < set->count; i++) {
        GrowthRange *range = &set->series[i].fit.range;
        if (is_unbounded)
            range->most = range_unknown().most;
        else if (range->most.power >= 1 || is_constant ||
                 (hides_digits && growth_is_constant(range->most)))
            range->most = class_above(range->most);
        else
            continue;
        set->candidates.count = 0;
    }
}
