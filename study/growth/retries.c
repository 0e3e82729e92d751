#include "study/growth/retries.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/past_limits.h"
#include "study/growth/room.h"

#include <math.h>

// Before fewer values run out, all that shows is a library's way with short inputs.
static const int64_t LEAST_VALUE_CAP = 800;

// Within tight limits a sweep may never leave its first regime: each move digs deeper into a large
// board, which the moves allowed do not empty, and that looks like a square. Nor may one that large
// other sizes leave little of the budget.
static bool may_overstate(const SweepSet *set, const Series *series) {
    Growth most = series->fit.range.most;
    return series == set->main && growth_compare(most, (Growth){.power = 1}) > 0 &&
           (sweep_is_cramped(&series->sweep) || (series->end == END_OF_BUDGET && most.power > 1));
}

static double last_power(const Series *series) {
    return fmax(round(curve_tail_slope(&series->counts.total, 1, 3)), 0);
}

// Beside large sizes, a real term may be too faint to see: any at all, or the sort of a few items.
static bool may_understate(const SweepSet *set, const Series *series) {
    const CostsSummary *summary = costs_summary(set->counting.costs);
    Growth least = series->fit.range.least;
    return !series->sweep.held_small &&
           (least.power < 1 || (growth_compare(least, (Growth){.power = 1}) == 0 &&
                                series->end == END_OF_BUDGET && summary->coverage.sorts));
}

static bool is_users_own(const SweepSet *set, const Series *series) {
    return series == set->asked && (series->sweep.is_asked_for || set->question->ties != NULL);
}

static bool tells_more(const SweepSet *set, const Series *first, const Series *second) {
    Growth growth = second->fit.best;
    int order = growth_compare(growth, first->fit.best);
    if (!range_is_decided(second->fit.range) || first->has_stalled)
        return false;
    if (order < 0 && may_overstate(set, first))
        return true;
    if (order > 0 && may_understate(set, first))
        return true;
    return !range_is_decided(first->fit.range) && fit_allows(&first->fit, growth) &&
           (order == 0 || !may_understate(set, second));
}

static bool rises_far_more(const Curve *large, const Curve *small) {
    static const double FAR_MORE = 8;
    return small->count > 0 && large->count > 0 &&
           small->size[small->count - 1] >= large->size[large->count - 1] &&
           curve_top(large) - large->cost[0] > FAR_MORE * (curve_top(small) - small->cost[0]);
}

// Where the second ends less steep, the first saw only an early regime.
static void loosen(SweepSet *set, Series *first, const Series *second) {
    Growth *least = &first->fit.range.least;
    Growth shown = {.power = last_power(second)};
    if (!isnan(second->fit.error))
        *least = growth_slower(*least, second->fit.range.least);
    if (shown.power + 1 <= first->fit.best.power && !growth_is_exponential(*least)) {
        *least = growth_slower(*least, shown);
        set->has_early_regime = true;
    }
}

static bool retry_axis(SweepSet *set, Series *first) {
    if (range_is_decided(first->fit.range) && !may_overstate(set, first) &&
        !may_understate(set, first))
        return true;
    Placement placement = sweep_set_placement(set);
    size_t axis = first->sweep.axis;
    GrowthSweep free = sweep_along(set->problem, axis, placement.limits);
    GrowthSweep sweep =
        first->sweep.held_small ? place_large(&placement, &free) : place_small(&placement, axis);
    const Series *second = sweep_set_follow(set, &sweep, NULL, false);
    if (second == NULL)
        return false;
    if (first->sweep.held_small && rises_far_more(&second->curve, &first->curve))
        set->dependent |= SIZE_BIT(axis);
    if (!is_users_own(set, first) && tells_more(set, first, second))
        *first = *second;
    else if (may_overstate(set, first) && curve_can_be_fitted(&second->curve))
        loosen(set, first, second);
    else if (may_understate(set, first) && !isnan(second->fit.error))
        first->fit.range.most = growth_faster(first->fit.range.most, second->fit.range.least);
    set->count--;
    return true;
}

// While a cache of k is still filling, the cost rises steeply with the items and hardly with k. If
// that rise is gone beside a small k, neither growth is known.
static bool doubt_unfilled(SweepSet *set, Series *side) {
    static const double CLEAR_FALL = 3;
    Series *main = set->main;
    size_t size = side->sweep.axis;
    if (main->curve.count == 0 || main->fit.range.least.power <= 1 ||
        !set->problem->sizes[size].is_integer || !growth_is_constant(side->fit.range.most) ||
        side->is_flat || side->curve.count == 0)
        return true;
    GrowthSweep sweep = main->sweep;
    sweep_hold(&sweep, size, side->curve.size[0]);
    size_t last = main->curve.count - 1;
    CallCost call = {main->pattern, main->points[last], set->counting.seed,
                     .is_extended = sweep.is_extended};
    call.sizes.value[size] = sweep.rules.rule[size].value;
    Error ignored;
    if (!problem_check_sizes(set->problem, &call.sizes, sweep.limits, &ignored))
        return true;
    if (!costs_measure(set->counting.costs, &call, 1, main->most, set->counting.error))
        return false;
    if (!(CLEAR_FALL * call.cost < main->curve.cost[last]))
        return true;
    const Series *second = sweep_set_follow(set, &sweep, NULL, false);
    if (second == NULL)
        return false;
    if (second->fit.range.most.power < main->fit.range.least.power &&
        !growth_is_exponential(second->fit.range.most)) {
        main->fit.range.least = second->fit.range.least;
        side->fit.range = range_unknown();
    }
    set->count--;
    return true;
}

bool retry_open_axes(Arena *arena, SweepSet *set) {
    SizeSet varying = (SIZE_BIT(set->problem->size_count) - 1) & ~set->constants;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->along[i] != NULL && (varying & ~SIZE_BIT(i)) &&
            (set->along[i]->end != END_OF_PATIENCE || set->along[i]->curve.count == 0) &&
            !(set->along[i] != set->main && growth_is_constant(set->along[i]->fit.range.most)
                  ? room_within_limits(arena, set, set->along[i])
                  : retry_axis(set, set->along[i])))
            return false;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        Series *side = set->along[i];
        if (side == NULL || side == set->main)
            continue;
        if (!doubt_unfilled(set, side))
            return false;
        if (set->question->sweep.limits == LIMITS_JUDGE &&
            sweep_set_may_extend(set, &side->sweep) && !room_past_limits(set, side))
            return false;
    }
    return true;
}

bool retry_slow_diagonal(SweepSet *set) {
    Series *first = set->diagonal;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Series *axis = set->along[i];
        if (axis == NULL || axis->pattern == first->pattern ||
            growth_compare(axis->fit.range.least, first->fit.range.most) <= 0)
            continue;
        const Series *second = sweep_set_follow(set, &first->sweep, axis->pattern, false);
        if (second == NULL)
            return false;
        bool is_faster = growth_compare(second->fit.range.most, first->fit.range.most) > 0;
        if (is_faster && !series_is_dearer(&set->counting, second, first, &is_faster))
            return false;
        if (is_faster)
            *first = *second;
        set->count--;
    }
    return true;
}

bool retry_below_value_cap(SweepSet *set) {
    Series *first = set->main;
    const Curve *curve = &first->curve;
    int64_t values = set->problem->item_values;
    if (values < LEAST_VALUE_CAP || first->sweep.is_asked_for || curve->count == 0 ||
        set->problem->sizes[first->sweep.axis].is_integer ||
        curve->size[curve->count - 1] <=
            (double)values / (range_is_decided(first->fit.range) ? 1 : VALUES_PER_ITEM))
        return true;
    if (series_passes_an_argument(first, sweep_set_active_arguments(set),
                                  (double)values / VALUES_PER_ITEM))
        return true;
    set->value_cap = values;
    const Series *second = sweep_set_follow(set, &first->sweep, NULL, false);
    if (second == NULL)
        return false;
    const GrowthRange *past = &first->fit.range;
    bool is_faster = growth_compare(second->fit.range.least, past->least) > 0 ||
                     (second->fit.error < 2 * FIT.noisy_error &&
                      growth_compare(second->fit.best, past->most) > 0);
    if (!isnan(first->fit.error) && is_faster) {
        set->past_cap = *past;
        *first = *second;
    } else {
        set->value_cap = 0;
    }
    set->count--;
    return true;
}
