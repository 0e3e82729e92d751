#include "study/growth/settle.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/challenge.h"
#include "study/growth/cross_check.h"
#include "study/growth/gates.h"
#include "study/growth/line_formula.h"
#include "study/growth/probes.h"
#include "study/growth/products.h"
#include "study/growth/refine.h"
#include "study/growth/unseen_work.h"

#include <math.h>

// Where k <= n, the candidates n log n + k and n log n + n log k are one.
static void merge_candidates(SweepSet *set) {
    Candidates *candidates = &set->candidates;
    if (candidates->count == 0 || set->question->in_several_sizes)
        return;
    const size_t main = set->main->sweep.axis;
    Formula first = formula_within_bounds(candidates->formulas[0], set->problem, main);
    for (size_t i = 1; i < candidates->count; i++) {
        Formula other = formula_within_bounds(candidates->formulas[i], set->problem, main);
        if (!formula_same(&first, &other))
            return;
    }
    candidates->formulas[0] = first;
    candidates->count = 1;
}

// One curve seldom tells a logarithm from its square; the sweeps of single sizes have.
static Growth with_one_logarithm_at_most(Growth growth) {
    growth.logs = growth.logs > 1 ? 1 : growth.logs;
    return growth;
}

// Formulas that are left only because the others fell, and that all lie below the diagonal's best
// fit or a loop, more likely miss a term of a kind that no candidate has, such as a minimum of
// sizes.
static void drop_candidates_if_all_fall_short(SweepSet *set) {
    const Series *diagonal = set->diagonal;
    for (size_t i = 0; set->candidates.count == 1 && i < set->count; i++) {
        const Series *series = &set->series[i];
        Growth growth = formula_on(set->candidates.formulas, sweep_course(&series->sweep));
        const bool rises_alone = series->sweep.held_small && series->fit.error < FIT.clean_error &&
                                 series->counts.ends_with_line && !series_rises_faintly(series);
        if (growth_compare(growth, series->fit.steeper_loop) < 0 ||
            (rises_alone && growth.power == 0 && series->fit.best.power >= 1))
            set->candidates.count = 0;
    }
    // No cost outgrows the product of its growths in each size.
    Growth product = {0};
    for (size_t i = 0; i < set->problem->size_count; i++)
        product =
            set->along[i] != NULL ? growth_times(product, set->along[i]->fit.range.most) : product;
    Growth expected = growth_slower(product, with_one_logarithm_at_most(diagonal->fit.best));
    for (size_t i = 0; i < set->candidates.count; i++)
        if (growth_compare(formula_along(&set->candidates.formulas[i], ~0U), expected) >= 0)
            return;
    if (!range_is_decided(diagonal->fit.range))
        set->candidates.count = 0;
}

// The diagonal ends long before some factors show.
static void doubt_missing_factors(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++)
        if ((set->factors & SIZE_BIT(i)) && !formula_has_factor(set->candidates.formulas, i))
            set->candidates.count = 0;
}

// In n·k + k², the square may as well be a factor of n if k never got far enough beside n to show
// it.
static void doubt_unreached_terms(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++) {
        const Formula *formula = set->candidates.formulas;
        Curve reached = sweep_set_reached(set, i);
        if (reached.count == 0 || set->along[i] == set->main)
            continue;
        double own = formula_along(formula, SIZE_BIT(i)).power;
        for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
            if ((term_sizes(term) & ~SIZE_BIT(i)) && term->in[i].power > 0 &&
                term->in[i].power < own && curve_tail_slope(&reached, 1, 3) < own - 0.5)
                set->candidates.count = 0;
    }
}

// A product that alone makes the diagonal is there on every sweep, and costs as much for each unit.
// A size that is held above the axis does not count, since the axis may cap it.
static void doubt_oversized_product(SweepSet *set) {
    static const double MOST_SHORTFALL = 8;
    const Series *diagonal = set->diagonal;
    if (set->candidates.count != 1 || diagonal->curve.count == 0 || isnan(diagonal->fit.error))
        return;
    const Formula *formula = set->candidates.formulas;
    Formula product = {0};
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (growth_compare(term_on(term, sweep_course(&diagonal->sweep)), diagonal->fit.best) == 0)
            product.terms[product.count++] = *term;
    if (product.count != 1 || __builtin_popcount(formula_sizes(&product)) < 2)
        return;
    double unit = fmin(diagonal->fit.share, 1) * curve_top(&diagonal->counts.total) /
                  sizes_formula_value(&diagonal->points[diagonal->curve.count - 1], &product);
    for (const Series *each = set->series; each < set->series + set->count; each++) {
        size_t last = each->curve.count - 1;
        bool is_greatest = each->curve.count > 0;
        for (size_t i = 0; is_greatest && i < set->problem->size_count; i++)
            is_greatest = !(formula_sizes(&product) & SIZE_BIT(i)) ||
                          (double)each->points[last].value[i] <= each->curve.size[last];
        if (is_greatest && MOST_SHORTFALL * curve_top(&each->curve) <
                               unit * sizes_formula_value(&each->points[last], &product))
            set->candidates.count = 0;
    }
}

// A size whose own sweep is level, but for a line far too light for the product, is no factor of
// it. It only steers the heavy work, as the edges do in a closure of all pairs.
static void doubt_idle_factors(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++) {
        const Series *own = set->along[i];
        const Formula *formula = set->candidates.formulas;
        if (own == NULL || !own->counts.ends_with_line || formula_has_factor(&set->lines.sum, i) ||
            !curve_stays_within(&own->counts.total, FIT.step_rise))
            continue;
        const double rounds = curve_top(&own->counts.loops[own->counts.loop_count - 1]);
        for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
            if (term->in[i].power > 0 && (term_sizes(term) & ~SIZE_BIT(i)) &&
                FIT.contrast * rounds <
                    sizes_formula_value(&own->points[own->curve.count - 1], &(Formula){1, {*term}}))
                set->candidates.count = 0;
    }
}

// A term of its own would have cost as much beside a few items.
static void doubt_dependent_terms(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++) {
        const Formula *formula = set->candidates.formulas;
        if (!(set->dependent & SIZE_BIT(i)) || set->along[i] == set->main ||
            formula_along(formula, SIZE_BIT(i)).power == 0 || formula_has_factor(formula, i))
            continue;
        set->candidates.count = 0;
        set->along[i]->fit.range = range_unknown();
        set->capped |= SIZE_BIT(i);
    }
}

// A logarithm is too faint to name on the word of the other sweeps, against a sweep's own best fit.
static void doubt_unshown_logarithms(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->count; i++) {
        const Series *series = &set->series[i];
        Growth growth = formula_on(set->candidates.formulas, sweep_course(&series->sweep));
        const bool is_shown =
            series != set->main && range_is_decided(set->main->fit.range) &&
            formula_sizes(set->candidates.formulas) == SIZE_BIT(set->main->sweep.axis);
        if (growth.logs > 0 && growth.power > 0 && series->sweep.lagging == 0 && !is_shown &&
            !range_is_decided(series->fit.range) &&
            (series->fit.best.logs == 0 || curve_octaves(&series->curve) < SHORT_OCTAVES))
            set->candidates.count = 0;
    }
    // One curve seldom tells a logarithm from its square, so each of two must show by itself.
    const Formula *formula = set->candidates.formulas;
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++)
        for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
            if (term->in[i].logs > 0 && term_on(term, (Course){~0U, 0}).logs > 1 &&
                formula_along(formula, SIZE_BIT(i)).logs == 0)
                set->candidates.count = 0;
}

// Where integers past a breakpoint are made anew, one after another of a formula's results passes
// it, and that looks like a logarithm.
static void doubt_dearer_integers(SweepSet *set) {
    const Coverage coverage = costs_summary(set->counting.costs)->coverage;
    if (set->counting.breakpoint == 0 || coverage.takes_digits || coverage.keeps_order)
        return;
    for (Series *each = set->series; each < set->series + set->count; each++) {
        if (growth_compare(each->fit.range.least, (Growth){.logs = 1}) == 0 &&
            each->counts.has_lines && !each->counts.ends_with_line) {
            each->fit.range.least = (Growth){0};
            set->candidates.count = 0;
        }
    }
}

// Whatever the other sizes do.
static void take_exponential(Arena *arena, SweepSet *set) {
    if (set->candidates.count == 1 || set->question->in_several_sizes ||
        sweep_set_exponential(set) == NULL)
        return;
    Formula *product = arena_alloc(arena, 1, sizeof *product);
    product->count = 1;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->along[i] != NULL)
            product->terms->in[i] = set->along[i]->fit.range.least;
    set->candidates = (Candidates){product, 1};
}

// One formula that agrees with every sweep settles what a single sweep left open.
static void settle_sweeps(SweepSet *set) {
    const GrowthRange together = set->diagonal->fit.range;
    for (size_t i = 0; set->candidates.count == 1 && i < set->count; i++) {
        Series *series = &set->series[i];
        Growth growth = formula_on(set->candidates.formulas, sweep_course(&series->sweep));
        // A faint term that all sizes together lack is a branch that is taken more often.
        const bool is_branch =
            series->fit.share < FIT.faint_share && range_is_decided(together) &&
            growth_compare(series->fit.best, together.most) > 0 &&
            growth_compare(series->fit.range.least, growth) == 0 &&
            sweep_set_reached(set, series->sweep.axis).count == series->curve.count;
        if (!range_is_decided(series->fit.range) &&
            (growth_compare(series->fit.best, growth) == 0 || is_branch))
            series->fit.range = (GrowthRange){growth, growth};
    }
}

bool sweep_set_settle(Arena *arena, SweepSet *set) {
    drop_candidates_if_all_fall_short(set);
    doubt_unreached_terms(set);
    doubt_oversized_product(set);
    doubt_idle_factors(set);
    if (set->candidates.count > 1)
        merge_candidates(set);
    doubt_unshown_logarithms(set);
    if (set->candidates.count != 1)
        line_formula_adopt(arena, set);
    if (!products_complete(set))
        return false;
    gates_doubt_factors(set);
    doubt_dependent_terms(set);
    gates_pass_over(arena, set);
    doubt_missing_factors(set);
    doubt_dearer_integers(set);
    line_formula_complete(set);
    take_exponential(arena, set);
    settle_sweeps(set);
    if (!challenge_formula(arena, set))
        return false;
    unseen_work_doubt(set);
    refine_logarithm(set);
    if (!refine_minimum(set) || !refine_few_values(set) || !probe_values(set) ||
        !cross_check_by_time(&set->counting, set->asked, set->timed))
        return false;
    if (set->candidates.count == 1)
        merge_candidates(set);
    if (set->timed->pattern != NULL) { // the lower bounds stand
        set->asked->fit.range.most = set->diagonal->fit.range.most = range_unknown().most;
        set->candidates.count = 0;
    }
    return true;
}
