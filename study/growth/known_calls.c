#include "study/growth/known_calls.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/sweep.h"

#include <math.h>
#include <string.h>

const CallCost *known_call(const Costs *costs, const Pattern *pattern, const Sizes *sizes) {
    const KnownCalls known = costs_known(costs);
    for (const CallCost *call = known.first; call < known.end; call++)
        if (strcmp(call->pattern->name, pattern->name) == 0 && sizes_equal(&call->sizes, sizes))
            return call;
    return NULL;
}

double known_most_passes(const Costs *costs, uint32_t loop, const Formula *formula,
                         const CallCost *least) {
    const KnownCalls known = costs_known(costs);
    const SizeSet compared = least != NULL ? formula_sizes(formula) : 0;
    double most = 0;
    for (const CallCost *call = known.first; call < known.end; call++) {
        bool reaches = least == NULL || strcmp(call->pattern->name, least->pattern->name) == 0;
        for (size_t i = 0; compared != 0 && i < call->sizes.count; i++)
            reaches &= !(compared & SIZE_BIT(i)) || call->sizes.value[i] >= least->sizes.value[i];
        most = reaches ? fmax(most, call_passes_for_a_unit(call, loop, formula)) : most;
    }
    return most;
}

bool known_sorts_have_shown(const Costs *costs) {
    static const double NEARLY = 0.9, FAR_CHEAPER = 8;
    const KnownCalls known = costs_known(costs);
    const double most_runs = known_most_passes(costs, LOOP_OF_SORTS, &(Formula){.count = 1}, NULL);
    double dearest = 0, cheapest_full = INFINITY;
    bool are_busy = false;
    for (const CallCost *call = known.first; call < known.end; call++) {
        if (call->cost > dearest) {
            dearest = call->cost;
            are_busy =
                FIT.contrast * call_passes(call, LOOP_OF_SORTS) > call->lines.repeats.of->passes;
        }
        if (call_passes(call, LOOP_OF_SORTS) > NEARLY * most_runs)
            cheapest_full = fmin(cheapest_full, call->cost);
    }
    return are_busy || FAR_CHEAPER * cheapest_full < dearest;
}

bool known_fail_at_largest(const Costs *costs, const Pattern *pattern) {
    const KnownCalls known = costs_known(costs);
    const CallCost *largest = NULL;
    for (const CallCost *call = known.first; call < known.end; call++)
        if (strcmp(call->pattern->name, pattern->name) == 0 &&
            (largest == NULL || call->overhead > largest->overhead))
            largest = call;
    return largest != NULL && largest->has_failed;
}
