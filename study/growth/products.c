#include "study/growth/products.h"

#include <math.h>

// The other size is made up to so many times greater. A factor then raises the term as many times,
// give or take the slack, and a longer branch or a logarithm far less.
static const double MOST_STRETCH = 32, LEAST_STRETCH = 6, SLACK = 2, CLEAR_RISE = 3;

typedef struct {
    size_t point; // of the size's own sweep
    double stretch;
    size_t from; // the point that it is held against
} PairProbe;

static bool is_affordable(const SweepSet *set, const Series *own, size_t other, PairProbe probe) {
    Growth growth = set->along[other]->fit.range.most;
    double held = fmax((double)own->points->value[other], 2);
    return own->counts.total.cost[probe.point] * growth_value(growth, probe.stretch * held) <
           SLACK * SLACK * set->budget.first_call * growth_value(growth, held);
}

// From the first point at which the size adds much, as far as the budget goes if the two multiply.
// The stretch is below the least where there is none.
static PairProbe choose_probe(const SweepSet *set, const Series *own, size_t other) {
    const Curve *curve = &own->counts.total;
    PairProbe probe = {.stretch = MOST_STRETCH};
    if (costs_summary(set->counting.costs)->unsound & SIZE_BIT(other))
        probe.stretch = fmin(probe.stretch, (double)set->problem->sizes[other].judge_max /
                                                (double)own->points->value[other]);
    // A size that no line has is a library's work, which is light and has no other witness.
    const bool is_librarys =
        set->lines.sum.count > 0 && !(formula_sizes(&set->lines.sum) & SIZE_BIT(own->sweep.axis));
    double wanted = (1 + 1 / SLACK) * curve->cost[0];
    if (is_librarys && curve_top(curve) > CLEAR_LEAD * curve->cost[0])
        wanted = fmin(wanted, curve_top(curve));
    while (probe.point < curve->count && curve->cost[probe.point] < wanted)
        probe.point++;
    if (probe.point == curve->count)
        return (PairProbe){0};
    while (probe.stretch >= LEAST_STRETCH && !is_affordable(set, own, other, probe))
        probe.stretch /= 2;
    while (probe.point + 1 < curve->count &&
           is_affordable(set, own, other, (PairProbe){probe.point + 1, probe.stretch, 0}))
        probe.point++;
    return probe;
}

static double cost_per_round(const SweepSet *set, const CallCost *call) {
    return (call->cost - set->counting.start_up.cost) / fmax(call->lines.repeats.of->passes, 1);
}

// How many times more the size adds to the cost beside the greater `other`; NaN if not known.
static bool measure_factor(const SweepSet *set, const Series *own, size_t other, PairProbe probe,
                           double *factor) {
    const Counting *counting = &set->counting;
    *factor = NAN;
    CallCost calls[2];
    for (size_t i = 0; i < 2; i++) {
        calls[i] = (CallCost){own->pattern, own->points[i > 0 ? probe.point : probe.from],
                              random_derive_seed(counting->seed, 0), .is_extended = true,
                              .is_probe = true};
        int64_t *value = &calls[i].sizes.value[other];
        *value = problem_nearest_size(set->problem, other, probe.stretch * (double)*value,
                                      LIMITS_PRODUCT);
        if (!problem_check_sizes(set->problem, &calls[i].sizes, LIMITS_PRODUCT, &(Error){0}))
            return true;
    }
    if (!costs_measure(counting->costs, calls, 2, SLACK * SLACK * set->budget.first_call,
                       counting->error))
        return false;
    *factor = (calls[1].cost - calls[0].cost) /
              (own->curve.cost[probe.point] - own->curve.cost[probe.from]);
    // Lines that were all read have every product but a library's, which makes a round dearer.
    // They were not, if they lack a size that a line rises with.
    if (line_terms_are_whole(&set->lines) &&
        (!own->counts.ends_with_line ||
         (formula_sizes(&set->lines.sum) & SIZE_BIT(own->sweep.axis))) &&
        !formula_joins(&set->lines.sum, SIZE_BIT(own->sweep.axis) | SIZE_BIT(other)) &&
        cost_per_round(set, &calls[1]) < CLEAR_LEAD * cost_per_round(set, &calls[0]))
        *factor = NAN;
    return true;
}

// A minimum of the two rises with the other size as a product does, but not with both together.
static bool diagonal_denies(const SweepSet *set, const Series *own, size_t other, PairProbe probe,
                            const Term *product) {
    const Series *diagonal = set->diagonal;
    if (diagonal->pattern != own->pattern || diagonal->curve.count < CURVE_LEAST_POINTS)
        return false;
    const Formula formula = {1, {*product}};
    return SLACK * sizes_formula_value(&diagonal->points[diagonal->curve.count - 1], &formula) >
               probe.stretch * sizes_formula_value(&own->points[probe.point], &formula) &&
           (sweep_moving(&diagonal->sweep) & SIZE_BIT(other)) &&
           curve_tail_slope(&diagonal->counts.total, 2, 4) <
               formula_on(&formula, sweep_course(&diagonal->sweep)).power - 0.5;
}

static bool try_pair(SweepSet *set, size_t size, size_t other) {
    Formula *formula = set->candidates.formulas;
    Term *term = formula_own_term(formula, size);
    const Series *own = set->along[size];
    double factor;
    if (term == NULL || own == NULL || !own->sweep.held_small || own->curve.count == 0 ||
        set->along[other] == NULL || formula_along(formula, SIZE_BIT(other)).power < 1 ||
        formula_joins(formula, SIZE_BIT(size) | SIZE_BIT(other)))
        return true;
    PairProbe probe = choose_probe(set, own, other);
    double stretch = probe.stretch;
    if (stretch < LEAST_STRETCH)
        return true;
    if (!measure_factor(set, own, other, probe, &factor))
        return false;
    if (!(factor > fmax(stretch / (SLACK * SLACK), CLEAR_RISE)))
        return true;
    // What was multiplied is what made the cost there, which may be a lower term.
    Curve reached = own->counts.total;
    reached.count = probe.point + 1;
    const double shown = fmax(round(curve_tail_slope(&reached, 1, 2)), 1);
    if (shown < term->in[size].power && formula->count < FORMULA_TERMS) {
        term = &formula->terms[formula->count++];
        *term = (Term){0};
        term->in[size].power = shown;
    }
    const Formula before = *formula;
    term->in[other].power = 1;
    const bool adds_nothing = formula_within(&(Formula){1, {*term}}, &before);
    const bool is_denied = diagonal_denies(set, own, other, probe, term);
    *formula = formula_simplified(formula);
    if (adds_nothing)
        return true;
    for (Series *each = set->series; each < set->series + set->count; each++)
        each->fit.range.most =
            growth_faster(each->fit.range.most, formula_on(formula, sweep_course(&each->sweep)));
    if (is_denied || factor < stretch / SLACK || factor > stretch * SLACK)
        set->candidates.count = 0;
    return true;
}

// The other way round: a logarithm that is said to multiply a size must cost more beside more of
// it.
static bool confirm_logarithm(SweepSet *set, size_t size, size_t other) {
    const Formula *formula = set->candidates.formulas;
    const Series *own = set->along[size];
    if (set->candidates.count != 1 || size == other || own == NULL || !own->sweep.held_small ||
        own->curve.count == 0 || set->along[other] == NULL ||
        formula_joins(&set->lines.sum, SIZE_BIT(size) | SIZE_BIT(other)))
        return true;
    bool is_said = false;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        is_said |=
            term->in[size].power == 0 && term->in[size].logs > 0 && term->in[other].power > 0;
    PairProbe probe = is_said ? choose_probe(set, own, other) : (PairProbe){0};
    probe.from = probe.point * 3 / 4; // a small number may also end the other's work early
    double factor = NAN;
    if (probe.stretch >= LEAST_STRETCH && !measure_factor(set, own, other, probe, &factor))
        return false;
    if (fabs(factor) < CLEAR_RISE)
        set->candidates.count = 0;
    return true;
}

bool products_factor(const SweepSet *set, size_t size, size_t other, Multiplication *found) {
    const Series *own = set->along[size];
    *found = MULTIPLICATION_UNCLEAR;
    if (own == NULL || !own->sweep.held_small || own->curve.count == 0 || set->along[other] == NULL)
        return true;
    const PairProbe probe = choose_probe(set, own, other);
    double factor = NAN;
    if (probe.stretch >= LEAST_STRETCH && !measure_factor(set, own, other, probe, &factor))
        return false;
    // A light product may lie beneath a term that is not multiplied, so that must hardly move.
    *found = factor > probe.stretch / SLACK ? MULTIPLICATION_SEEN
             : fabs(factor - 1) < 1 / SLACK ? MULTIPLICATION_ABSENT
                                            : MULTIPLICATION_UNCLEAR;
    return true;
}

bool products_complete(SweepSet *set) {
    size_t count = set->problem->size_count;
    bool is_counted = costs_summary(set->counting.costs)->evidence == EVIDENCE_INSTRUCTIONS;
    for (size_t pair = 0; is_counted && set->candidates.count == 1 && pair < count * count; pair++)
        if (!try_pair(set, pair / count, pair % count) ||
            !confirm_logarithm(set, pair / count, pair % count))
            return false;
    // With no time for these calls, a sum may still be a product.
    if (costs_are_over(set->counting.costs) && set->candidates.count == 1 &&
        set->candidates.formulas->count > 1 &&
        (!line_terms_are_whole(&set->lines) ||
         !formula_same(set->candidates.formulas, &set->lines.sum)))
        set->candidates.count = 0;
    // Nor has a size that moved a count had its room to show as a factor.
    for (size_t i = 0; set->candidates.count == 1 && i < count; i++)
        if (costs_are_over(set->counting.costs) && set->along[i] != NULL &&
            !set->along[i]->is_flat && !(formula_sizes(set->candidates.formulas) & SIZE_BIT(i)))
            set->candidates.count = 0;
    return true;
}
