#include "study/growth/products.h"

#include <math.h>

// The other size is made up to so many times greater. A factor then raises the term as many times,
// give or take the slack, and a longer branch or a logarithm far less.
static const double MOST_STRETCH = 32, LEAST_STRETCH = 6, SLACK = 2, CLEAR_RISE = 3;

static double stretch_of(const SweepSet *set, const Series *own, size_t other) {
    double room = (double)set->problem->sizes[other].judge_max / (double)own->points->value[other];
    bool is_unsound = costs_summary(set->counting.costs)->unsound & SIZE_BIT(other);
    return is_unsound ? fmin(room, MOST_STRETCH) : MOST_STRETCH;
}

// The last point of the size's own sweep that stays affordable even if the two multiply; 0 for
// none.
static size_t affordable_point(const SweepSet *set, const Series *own, size_t other) {
    const Curve *curve = &own->counts.total;
    Growth growth = set->along[other]->fit.range.most;
    double held = fmax((double)own->points->value[other], 2);
    double rise =
        growth_value(growth, stretch_of(set, own, other) * held) / growth_value(growth, held);
    size_t at = curve->count - 1;
    while (at > 0 && !(rise * curve->cost[at] < set->budget.first_call))
        at--;
    return at;
}

// How many times more the size adds to the cost beside a greater `other`; NaN where that is not
// known.
static bool measure_factor(const SweepSet *set, const Series *own, size_t other, double *factor) {
    const Counting *counting = &set->counting;
    size_t at = affordable_point(set, own, other);
    double added = own->curve.cost[at] - own->curve.cost[0];
    *factor = NAN;
    if (added < own->counts.total.cost[0] / SLACK || stretch_of(set, own, other) < LEAST_STRETCH)
        return true;
    CallCost calls[2];
    for (size_t i = 0; i < 2; i++) {
        calls[i] =
            (CallCost){own->pattern, own->points[i * at], random_derive_seed(counting->seed, 0),
                       .is_extended = true, .is_probe = true};
        int64_t *value = &calls[i].sizes.value[other];
        *value = problem_nearest_size(set->problem, other,
                                      stretch_of(set, own, other) * (double)*value, LIMITS_PRODUCT);
        if (!problem_check_sizes(set->problem, &calls[i].sizes, LIMITS_PRODUCT, &(Error){0}))
            return true;
    }
    if (!costs_measure(counting->costs, calls, 2, set->budget.first_call, counting->error))
        return false;
    *factor = (calls[1].cost - calls[0].cost) / added;
    return true;
}

static bool are_in_one_term(const Formula *formula, SizeSet sizes) {
    for (size_t i = 0; i < formula->count; i++)
        if ((term_sizes(&formula->terms[i]) & sizes) == sizes)
            return true;
    return false;
}

static bool try_pair(SweepSet *set, size_t size, size_t other) {
    Formula *formula = set->candidates.formulas;
    Term *term = formula_own_term(formula, size);
    const Series *own = set->along[size];
    double factor;
    if (term == NULL || own == NULL || !own->sweep.held_small || own->curve.count == 0 ||
        set->along[other] == NULL || formula_along(formula, SIZE_BIT(other)).power < 1 ||
        are_in_one_term(formula, SIZE_BIT(size) | SIZE_BIT(other)))
        return true;
    if (!measure_factor(set, own, other, &factor))
        return false;
    double stretch = stretch_of(set, own, other);
    if (!(factor > fmax(stretch / (SLACK * SLACK), CLEAR_RISE)))
        return true;
    term->in[other].power = 1;
    *formula = formula_simplified(formula);
    for (Series *each = set->series; each < set->series + set->count; each++)
        each->fit.range.most =
            growth_faster(each->fit.range.most, formula_on(formula, sweep_course(&each->sweep)));
    if (factor < stretch / SLACK || factor > stretch * SLACK)
        set->candidates.count = 0;
    return true;
}

bool products_complete(SweepSet *set) {
    size_t count = set->problem->size_count;
    bool is_counted = costs_summary(set->counting.costs)->evidence == EVIDENCE_INSTRUCTIONS;
    for (size_t pair = 0; is_counted && set->candidates.count == 1 && pair < count * count; pair++)
        if (!try_pair(set, pair / count, pair % count))
            return false;
    return true;
}
