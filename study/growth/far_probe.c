#include "study/growth/far_probe.h"

#include "study/growth/past_limits.h"

#include <math.h>

static const double FAR_SIZE = 16384;

// A threshold, or a number that gets longer, raises the cost by less.
static const double CLEAR_RISE = 3;

// The main sweep's last sizes, with as many items as leave room in the budget for that rise.
static GrowthSweep far_sweep(const FarProbe *probe, size_t axis) {
    const Series *main = probe->main;
    const Problem *problem = probe->main->sweep.problem;
    size_t last = main->curve.count - 1;
    GrowthSweep sweep = sweep_along(problem, axis, LIMITS_PRODUCT);
    for (size_t i = 0; i < problem->size_count; i++)
        if (i != axis)
            sweep_hold(&sweep, i, (double)main->points[last].value[i]);
    double items = FAR_SIZE;
    while (items > main->curve.size[0] &&
           main->counts.total.cost[last] * growth_value(main->fit.range.most, items) >
               probe->budget.first_call / (2 * CLEAR_RISE) *
                   growth_value(main->fit.range.most, main->curve.size[last]))
        items /= 2;
    sweep.rules.rule[main->sweep.axis].value =
        problem_nearest_size(problem, main->sweep.axis, items, LIMITS_PRODUCT);
    sweep.to = problem_nearest_size(problem, axis, FAR_SIZE / 2, LIMITS_PRODUCT);
    sweep.is_extended = true;
    return sweep;
}

// Halfway first: at the end a product of the two may be too much for memory.
static bool rises_on(const FarProbe *probe, const Ladder *ladder, const Pattern *pattern,
                     bool *rises) {
    const Counting *counting = probe->counting;
    CallCost calls[3];
    for (size_t i = 0; i < 3; i++)
        calls[i] = (CallCost){pattern, ladder->sizes[i * (ladder->count - 1) / 2], counting->seed,
                              .is_extended = true, .is_probe = true};
    if (!costs_measure(counting->costs, calls, 3, probe->budget.first_call, counting->error))
        return false;
    double start_up = counting->start_up.cost;
    *rises =
        fmax(calls[1].cost, calls[2].cost) - start_up > CLEAR_RISE * (calls[0].cost - start_up);
    return true;
}

bool far_probe(const FarProbe *probe, Series *flat) {
    size_t axis = flat->sweep.axis;
    if (!growth_is_constant(flat->fit.range.most) || !range_is_decided(probe->main->fit.range) ||
        probe->main->curve.count == 0 || growth_is_exponential(probe->main->fit.range.most) ||
        (double)probe->main->sweep.problem->sizes[axis].judge_max > FAR_SIZE / 16)
        return true;
    GrowthSweep sweep = far_sweep(probe, axis);
    Ladder ladder = sweep_ladder(&sweep);
    const Pattern *patterns[] = {probe->costliest, probe->main->pattern};
    Counting counting = *probe->counting;
    counting.pattern_count = 1;
    bool rises = false, is_sound;
    for (size_t i = 0; ladder.count > 0 && !rises && i < 2; i++) {
        counting.patterns = patterns[i];
        if (patterns[i] != NULL && !rises_on(probe, &ladder, patterns[i], &rises))
            return false;
    }
    Series far;
    if (!rises)
        return true;
    if (!series_measure_past_limits(&counting, &sweep, budget_for_one_look(probe->budget), &far,
                                    &is_sound))
        return false;
    if (is_sound && !growth_is_constant(far.fit.range.most))
        *flat = far;
    else
        flat->fit.range = range_unknown();
    return true;
}
