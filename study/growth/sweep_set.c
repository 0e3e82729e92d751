#include "study/growth/sweep_set.h"

#include "study/growth/past_limits.h"

#include <math.h>

// Of what the first calls may cost: the rest is for the size that grows.
static const double HELD_SHARE = 0.125;

static void end_at_cap(const SweepSet *set, GrowthSweep *sweep) {
    if (set->value_cap > 0 && !sweep->is_asked_for &&
        !sweep->problem->sizes[sweep->axis].is_integer)
        sweep->to = problem_nearest_size(
            sweep->problem, sweep->axis,
            fmin((double)sweep->to, (double)set->value_cap / VALUES_PER_ITEM), sweep->limits);
}

bool sweep_set_may_extend(const SweepSet *set, const GrowthSweep *sweep) {
    const CostsSummary *summary = costs_summary(set->counting.costs);
    return !(summary->unsound & sweep_moving(sweep)) &&
           summary->evidence == EVIDENCE_INSTRUCTIONS && set->value_cap == 0 && !set->levels_off;
}

SizeSet sweep_set_active_arguments(const SweepSet *set) {
    SizeSet active = 0;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->problem->sizes[i].is_integer && set->along[i] != NULL && !set->along[i]->is_flat)
            active |= SIZE_BIT(i);
    return active;
}

const Series *sweep_set_exponential(const SweepSet *set) {
    for (size_t i = 0; i < MAX_SIZES; i++)
        if (set->along[i] != NULL && growth_is_exponential(set->along[i]->fit.range.least))
            return set->along[i];
    return NULL;
}

void sweep_set_add_term(SweepSet *set, Term term) {
    Formula *formula = set->candidates.formulas;
    if (formula->count == FORMULA_TERMS) {
        set->candidates.count = 0;
        return;
    }
    formula->terms[formula->count++] = term;
    *formula = formula_simplified(formula);
    for (Series *each = set->series; each < set->series + set->count; each++) {
        const Growth growth = term_on(&term, sweep_course(&each->sweep));
        if (growth_compare(growth, each->fit.range.most) > 0)
            series_impose(each, growth);
    }
}

Curve sweep_set_reached(const SweepSet *set, size_t size) {
    const Series *diagonal = set->diagonal, *own = set->along[size];
    if (own == NULL || own == diagonal || diagonal->curve.count == 0 ||
        !(sweep_moving(&diagonal->sweep) & SIZE_BIT(size)))
        return (Curve){0};
    Curve reached = own->counts.total;
    double top = (double)diagonal->points[diagonal->curve.count - 1].value[size];
    while (reached.count > 0 && reached.size[reached.count - 1] > top)
        reached.count--;
    return reached.count >= 3 ? reached : (Curve){0};
}

Series *sweep_set_follow(SweepSet *set, const GrowthSweep *sweep, const Pattern *pattern,
                         bool is_decisive) {
    const StepShare *share = &set->share;
    Counting counting = set->counting;
    Growth claimed = formula_on(&set->question->claim, sweep_course(sweep));
    counting.suspect = &claimed;
    if (pattern != NULL) {
        counting.patterns = pattern;
        counting.pattern_count = 1;
    }
    counting.is_side_number = !is_decisive && sweep_moving(sweep) == SIZE_BIT(sweep->axis) &&
                              sweep->lagging == 0 &&
                              sweep->axis != problem_main_axis(set->problem) &&
                              set->problem->sizes[sweep->axis].is_integer;
    Budget budget = set->budget;
    if (!is_decisive)
        budget = budget_for_side(budget);
    double done = fmin((double)set->count / (double)(2 * set->problem->size_count - 1), 1);
    double fraction = share->from + (share->to - share->from) * done;
    const char *axis = set->problem->sizes[sweep->axis].name;
    if ((sweep_moving(sweep) | sweep->lagging) == SIZE_BIT(sweep->axis))
        study_advance(share->study, fraction, "%s as %s grows", share->target, axis);
    else
        study_advance(share->study, fraction, "%s as %s grows, and others with it", share->target,
                      axis);
    GrowthSweep capped = *sweep;
    end_at_cap(set, &capped);
    Series *series = &set->series[set->count++];
    bool is_well =
        sweep_set_may_extend(set, sweep)
            ? series_measure_with_room(&counting, &capped, budget, sweep_set_active_arguments(set),
                                       series, &set->levels_off)
            : series_measure(&counting, &capped, budget, series);
    return is_well ? series : NULL;
}

Placement sweep_set_placement(const SweepSet *set) {
    Placement placement = {set->problem, set->question->sweep.limits, .constants = set->constants,
                           .most = HELD_SHARE * set->budget.first_call};
    for (size_t i = 0; i < MAX_SIZES; i++)
        placement.along[i] = set->along[i];
    return placement;
}
