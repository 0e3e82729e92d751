#include "study/growth/hidden_logarithm.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/challenge_sizes.h"

#include <math.h>

enum { CALLS = 3 };
static const double FEW_ITEMS = 32, STEP = 8, FARTHEST = 1 << 19;

// Several rounds for each of the few items, and yet no pass over the size itself.
static bool may_be_search(double passes, const CallCost *call, size_t size) {
    return passes > FIT.contrast * FEW_ITEMS && 2 * passes < (double)call->sizes.value[size];
}

// Each step adds a round or more for each item, and about as many as the step before.
static bool gains_evenly(const CallCost calls[CALLS], uint32_t line) {
    const double early = call_passes(&calls[1], line) - call_passes(&calls[0], line);
    const double late = call_passes(&calls[2], line) - call_passes(&calls[1], line);
    return fmin(early, late) > FEW_ITEMS && fmax(early, late) < POWER_GAIN * fmin(early, late);
}

static bool try_size(SweepSet *set, size_t size) {
    CallCost calls[CALLS];
    for (size_t i = 0; i < CALLS; i++) {
        const double value = (double)set->problem->sizes[size].judge_max * pow(STEP, (double)i);
        if (value > FARTHEST || !challenge_far_call(set, size, value, FEW_ITEMS, &calls[i]))
            return true;
    }
    if (!costs_trace(set->counting.costs, calls, 1, set->counting.error))
        return false;
    const Loop *lines = calls->lines.repeats.of;
    bool is_traced = false;
    for (const Loop *each = lines; each < lines + LOOPS_KEPT; each++) {
        if (!calls->lines.is_known || !may_be_search(each->passes, calls, size))
            continue;
        if (!is_traced &&
            !costs_trace(set->counting.costs, calls + 1, CALLS - 1, set->counting.error))
            return false;
        is_traced = true;
        if (gains_evenly(calls, each->function))
            set->candidates.count = 0;
    }
    return true;
}

static bool has_logarithm_of(const Formula *formula, size_t size) {
    bool has = false;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        has |= term->in[size].logs > 0;
    return has;
}

bool hidden_logarithm_challenge(SweepSet *set) {
    const Formula *formula = set->candidates.formulas;
    bool is_well = true;
    for (size_t i = 0; is_well && set->candidates.count == 1 && i < set->problem->size_count; i++)
        if (set->along[i] != NULL && sweep_set_may_extend(set, &set->along[i]->sweep) &&
            (formula_sizes(formula) & ~SIZE_BIT(i)) != 0 &&
            formula_own_term(set->candidates.formulas, i) != NULL && !has_logarithm_of(formula, i))
            is_well = try_size(set, i);
    return is_well;
}
