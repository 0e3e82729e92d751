#include "study/growth/refine.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/past_limits.h"

#include <math.h>
#include <string.h>

// What each unit of the product gains for each doubling of the sweep's size, near its end.
static double gain_of(const Series *series, const Formula *product, bool by_line) {
    const Counts *counts = &series->counts;
    const Curve *total = by_line ? &counts->loops[counts->loop_count - 1] : &counts->total;
    const Sizes *points = series->points + (series->curve.count - total->count);
    size_t first = curve_tail(total, 3, 2), last = total->count - 1;
    return (total->cost[last] / sizes_formula_value(&points[last], product) -
            total->cost[first] / sizes_formula_value(&points[first], product)) /
           log2(total->size[last] / total->size[first]);
}

static Term with_logarithm(Term term, size_t size) {
    term.in[size].logs = 1;
    return term;
}

// A logarithm that is not the product's gains as many times less as the other size is large.
void refine_logarithm(SweepSet *set) {
    Formula *formula = set->candidates.formulas, bare = {.count = 1};
    SizeSet both = set->candidates.count == 1 ? formula_sizes(formula) : 0;
    if (__builtin_popcount(both) != 2)
        return;
    const size_t sizes[] = {(size_t)__builtin_ctz(both), (size_t)__builtin_ctz(both & (both - 1))};
    for (size_t i = 0; i < 2; i++)
        bare.terms->in[sizes[i]].power = formula_along(formula, SIZE_BIT(sizes[i])).power;
    Formula shared = {
        2, {with_logarithm(*bare.terms, sizes[0]), with_logarithm(*bare.terms, sizes[1])}};
    if (term_sizes(bare.terms) != both || !formula_same(formula, &shared))
        return;
    double gains[2];
    bool by_line = true;
    for (size_t i = 0; i < 2; i++) { // a light logarithm shows only there
        const Counts *counts = &set->along[sizes[i]]->counts;
        by_line &=
            counts->ends_with_line && counts->functions[counts->loop_count - 1] == LOOP_OF_SORTS;
    }
    for (size_t i = 0; i < 2; i++)
        gains[i] = gain_of(set->along[sizes[i]], &bare, by_line);
    if (gains[0] <= 0 && gains[1] <= 0)
        return;
    for (size_t i = 0; i < 2; i++)
        if (gains[i] * sqrt((double)set->along[sizes[i]]->points->value[sizes[1 - i]]) <
            gains[1 - i])
            shared.terms[i].in[sizes[1 - i]] = (Growth){0};
    *formula = formula_simplified(&shared);
}

// Whether the size of that sweep stops mattering too, once it is past the one that is held.
static bool is_capped_in_turn(SweepSet *set, const Series *along, size_t held, double value,
                              bool *is_capped) {
    GrowthSweep sweep = along->sweep;
    sweep_hold(&sweep, held, value);
    sweep.held_small = true;
    Counting counting = set->counting;
    counting.patterns = along->pattern;
    counting.pattern_count = 1;
    Series series;
    if (!series_measure(&counting, &sweep, budget_for_one_look(set->budget), &series))
        return false;
    // A cost that falls away has met an early exit, and no minimum.
    *is_capped = growth_is_constant(series.fit.range.most) && series.curve.count > 0 &&
                 CLEAR_LEAD * curve_top(&series.curve) > series.curve.cost[0];
    return true;
}

// The main size raised the cost until it passed the only size of the formula.
static bool refine_capped_main(SweepSet *set) {
    const Series *main = set->main;
    Formula *formula = set->candidates.formulas;
    const SizeSet sizes = set->candidates.count == 1 ? formula_sizes(formula) : 0;
    if (__builtin_popcount(sizes) != 1 || sizes == SIZE_BIT(main->sweep.axis) ||
        main->curve.count == 0 || curve_stays_within(&main->curve, FIT.step_rise))
        return true;
    const size_t size = (size_t)__builtin_ctz(sizes);
    bool is_mutual = false;
    if (set->along[size] != NULL && !is_capped_in_turn(set, set->along[size], main->sweep.axis,
                                                       main->curve.size[0], &is_mutual))
        return false;
    if (is_mutual)
        *formula = (Formula){1,
                             {{.least_of = sizes | SIZE_BIT(main->sweep.axis),
                               .in_least = formula_along(formula, sizes)}}};
    return true;
}

bool refine_minimum(SweepSet *set) {
    size_t main = set->main->sweep.axis;
    if (!refine_capped_main(set))
        return false;
    for (size_t size = 0; set->candidates.count == 1 && size < set->problem->size_count; size++) {
        Formula *formula = set->candidates.formulas;
        Term *capped = formula_own_term(formula, size), *mains = formula_own_term(formula, main);
        if (!(set->capped & SIZE_BIT(size)) || capped == NULL)
            continue;
        bool is_mutual = false;
        const Curve *own = &set->along[size]->curve; // its least size may leave nothing to do
        if (mains != NULL && growth_compare(mains->in[main], capped->in[size]) == 0 &&
            !is_capped_in_turn(set, set->main, size, own->size[own->count / 2], &is_mutual))
            return false;
        // Else it may as well be a third size that caps it.
        if (mains == NULL || growth_compare(mains->in[main], capped->in[size]) < 0)
            continue;
        *capped = (Term){.least_of = SIZE_BIT(size) | SIZE_BIT(main), .in_least = capped->in[size]};
        if (is_mutual)
            *mains = *capped;
        *formula = formula_simplified(formula);
    }
    return true;
}

bool refine_few_values(SweepSet *set) {
    enum { VALUES_OF_FEW = 3 }; // in that pattern
    const Series *main = set->main;
    const Counting *counting = &set->counting;
    double values = (double)set->problem->item_values;
    const Pattern *few = NULL;
    for (size_t i = 0; i < counting->pattern_count; i++)
        few = strcmp(counting->patterns[i].name, "few_values") == 0 ? &counting->patterns[i] : few;
    if (few == NULL || set->candidates.count != 1 || values < 6 * VALUES_OF_FEW ||
        set->value_cap > 0 || main->curve.count == 0 ||
        main->curve.size[main->curve.count - 1] < 2 * values || main->fit.range.most.logs > 0 ||
        costs_summary(counting->costs)->coverage.takes_digits || // longer for greater values too
        main->fit.range.most.power < 1 || set->problem->sizes[main->sweep.axis].is_integer)
        return true;
    size_t last = main->curve.count - 1;
    CallCost calls[] = {{main->pattern, main->points[last], random_derive_seed(counting->seed, 0),
                         .is_extended = main->sweep.is_extended},
                        {0}};
    calls[1] = calls[0];
    calls[1].pattern = few;
    if (!costs_measure(counting->costs, calls, 2, main->most, counting->error))
        return false;
    // A search among the values seen goes through half of them.
    double least = values / 4 * sizes_formula_value(&main->points[last], set->candidates.formulas);
    for (size_t i = 0; i < main->counts.loop_count && !isnan(calls[1].cost); i++) {
        double passes = call_passes(&calls[0], main->counts.functions[i]);
        double on_few = call_passes(&calls[1], main->counts.functions[i]);
        set->grows_with_values |= passes > least && on_few >= main->curve.size[last] &&
                                  passes > values / (2 * VALUES_OF_FEW) * on_few;
    }
    return true;
}
