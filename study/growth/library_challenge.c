#include "study/growth/library_challenge.h"

#include "analysis/fit/thresholds.h"
#include "study/growth/challenge_sizes.h"

#include <math.h>

// The other sizes are long enough for a hash table to be more than a list.
static const double MIDDLING = 32;

static const double MOST_NEW_INTEGERS = 24;

// The most that any of its terms rises from one call to the other.
static double allowed_rise(const Formula *formula, const CallCost *from, const CallCost *to) {
    double most = 1;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++) {
        const Formula own = {1, {*term}};
        most = fmax(most, sizes_formula_value(&to->sizes, &own) /
                              sizes_formula_value(&from->sizes, &own));
    }
    return most;
}

// `found` is the busiest function that outgrows the formula, and has no passes where none does.
static bool compare(const SweepSet *set, CallCost calls[LONGER], Loop *found) {
    const Formula *formula = set->candidates.formulas;
    *found = (Loop){0};
    if (!costs_measure(set->counting.costs, calls, LONGER, set->budget.last_call,
                       set->counting.error))
        return false;
    const double allowed = POWER_GAIN * allowed_rise(formula, &calls[SHORTER], &calls[FIRST]);
    // Past a breakpoint integers are made anew, some in each round of the source.
    const double fewest = set->counting.breakpoint > 0
                              ? MOST_NEW_INTEGERS * calls[FIRST].lines.repeats.of->passes
                              : 0;
    for (size_t i = 0; !isnan(calls[FIRST].cost) && found->passes == 0 && i < LOOPS_KEPT; i++) {
        const Loop loop = calls[FIRST].loops.of[i];
        const double before = call_passes(&calls[SHORTER], loop.function);
        if (before > 0 && loop.passes > fmax(allowed * before, fewest) &&
            call_passes_for_a_unit(&calls[FIRST], loop.function, formula) > FIT.step_rise)
            *found = loop;
    }
    return true;
}

// A search for one text in another needs them uneven.
static bool try_pair(SweepSet *set, const Pattern *pattern, SizeSet pair) {
    const Challenge challenge = {
        pattern, pair, UNEVEN_RATIO, MIDDLING, set->counting.seed, .grows_numbers = true};
    CallCost calls[LONGER];
    Loop found;
    if (set->candidates.count != 1 || !challenge_call(set, &challenge, FIRST, &calls[FIRST]) ||
        !challenge_call(set, &challenge, SHORTER, &calls[SHORTER]))
        return true;
    const bool is_well = compare(set, calls, &found);
    set->candidates.count = found.passes == 0;
    return is_well;
}

static bool are_alike(double left, double right) {
    return fmax(left, right) < CLEAR_LEAD * fmin(left, right);
}

// The function follows the number, and takes as long beside more of all else.
static bool has_own_term(const SweepSet *set, size_t size, const CallCost *shorter, Loop found,
                         bool *has) {
    const double passes = call_passes(shorter, found.function);
    CallCost wider;
    *has = are_alike(found.passes, CHALLENGE_STEP * passes) &&
           challenge_far_call(set, size, (double)shorter->sizes.value[size], POWER_GAIN * MIDDLING,
                              &wider);
    for (size_t i = 0; *has && i < wider.sizes.count; i++)
        *has = i == size || !(formula_sizes(set->candidates.formulas) & SIZE_BIT(i)) ||
               wider.sizes.value[i] > shorter->sizes.value[i];
    if (!*has)
        return true;
    const bool is_well =
        costs_measure(set->counting.costs, &wider, 1, set->budget.last_call, set->counting.error);
    *has = !isnan(wider.cost) && are_alike(call_passes(&wider, found.function), passes);
    return is_well;
}

// A table of bits, with a place for each unit of a number, is cleared in a few rounds up to the
// judge's limit. Far past it, no threshold lets more items through.
static bool try_far_number(SweepSet *set, size_t size) {
    static const int64_t MOST_LIMIT = 200000, FAR = 1 << 24;
    if (set->candidates.count != 1 || set->problem->sizes[size].judge_max > MOST_LIMIT)
        return true;
    CallCost calls[LONGER];
    for (Stage stage = FIRST; stage < LONGER; stage++)
        if (!challenge_far_call(set, size, (double)FAR / pow(CHALLENGE_STEP, stage), MIDDLING,
                                &calls[stage]))
            return true;
    Loop found;
    bool is_term = false;
    if (!compare(set, calls, &found) ||
        (found.passes > 0 && !has_own_term(set, size, &calls[SHORTER], found, &is_term)))
        return false;
    if (is_term)
        sweep_set_add_term(set, formula_of(size, (Growth){.power = 1}).terms[0]);
    else
        set->candidates.count = found.passes == 0;
    return true;
}

bool library_challenge(SweepSet *set) {
    SizeSet crossings[MOST_CROSSINGS], idle = 0;
    SizeSet wide = 0; // such a number may be a threshold that still lets more items through
    const size_t count = challenge_crossings(set, crossings);
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const SizeSpec *spec = &set->problem->sizes[i];
        idle |= spec->is_integer && set->along[i] != NULL ? SIZE_BIT(i) : 0;
        wide |= (double)spec->judge_max > CHALLENGE_STEP * MIDDLING ? SIZE_BIT(i) : 0;
    }
    idle &= ~formula_sizes(set->candidates.formulas);
    bool is_well = true;
    for (size_t i = 0; is_well && i < count; i++)
        if (__builtin_popcount(crossings[i]) == 2 && !(crossings[i] & idle & wide) &&
            !formula_joins(set->candidates.formulas, crossings[i]))
            is_well = try_pair(set, set->counting.patterns, crossings[i]) &&
                      try_pair(set, set->diagonal->pattern, crossings[i]);
    for (size_t i = 0; is_well && i < set->problem->size_count; i++)
        is_well = !(idle & SIZE_BIT(i)) || try_far_number(set, i);
    return is_well;
}
