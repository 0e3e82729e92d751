#include "study/growth/probes.h"

#include "gen/hard_inputs.h"
#include "gen/random.h"
#include "study/growth/past_limits.h"

#include <math.h>

// Whether a loop of the source gains a round for every other item.
static bool rises_on(const SweepSet *set, const Ladder *ladder, const Pattern *pattern,
                     bool *rises) {
    static const double HIGH = 1024, LEAST_ADDED = 16;
    size_t rungs[] = {0, 0};
    while (rungs[1] + 1 < ladder->count && ladder->size[rungs[1] + 1] <= HIGH)
        rungs[1]++;
    while (ladder->size[rungs[0]] < ladder->size[rungs[1]] / 2)
        rungs[0]++;
    CallCost calls[2];
    for (size_t i = 0; i < 2; i++)
        calls[i] =
            (CallCost){pattern, ladder->sizes[rungs[i]], set->counting.seed, .is_probe = true};
    if (!costs_trace(set->counting.costs, calls, 2, set->counting.error))
        return false;
    const double added = ladder->size[rungs[1]] - ladder->size[rungs[0]];
    for (size_t i = 0; added >= LEAST_ADDED && calls[0].lines.is_known && i < LOOPS_KEPT; i++) {
        Loop loop = calls[1].lines.repeats.of[i];
        *rises |= loop.passes - call_passes(&calls[0], loop.function) > added / 2;
    }
    return true;
}

static bool probe_flat_length(Arena *arena, SweepSet *set, Series *flat) {
    Counting *counting = &set->counting;
    const Placement placement = sweep_set_placement(set);
    const GrowthSweep small = place_small(&placement, flat->sweep.axis);
    const Ladder ladder = sweep_ladder(&small);
    const HardInputs hard = hard_inputs_of(arena, set->problem, HARD_FOR_TIME | HARD_FOR_ANSWERS);
    const Pattern *pattern = NULL;
    bool rises = false;
    for (size_t i = 0; ladder.count > 0 && !rises && i <= hard.count; i++) {
        pattern = i == 0 ? set->costliest : hard.items[i - 1];
        if (pattern != NULL && !rises_on(set, &ladder, pattern, &rises))
            return false;
    }
    if (!rises)
        return true;
    const Series *second = sweep_set_follow(set, &flat->sweep, pattern, false);
    if (second == NULL)
        return false;
    if (growth_compare(second->fit.range.most, flat->fit.range.most) > 0) {
        patterns_append(arena, &counting->patterns, &counting->pattern_count, pattern);
        *flat = *second;
    }
    set->count--;
    return true;
}

bool probe_flat_lengths(Arena *arena, SweepSet *set) {
    for (size_t i = 0; i < set->problem->size_count && !set->question->is_pattern_asked_for; i++) {
        Series *own = set->along[i];
        if (own != NULL && !set->problem->sizes[i].is_integer &&
            growth_compare(own->fit.range.most, (Growth){.power = 1}) < 0 &&
            !probe_flat_length(arena, set, own))
            return false;
    }
    return true;
}

// Large lengths are equal. A number that the formula leaves out is of any scale.
static bool choose_sizes(const SweepSet *set, SizeSet large, double length, Random *random,
                         Sizes *sizes) {
    static const double SMALL = 2;
    const Problem *problem = set->problem;
    const Formula *formula = set->candidates.formulas;
    const Limits limits = sweep_set_may_extend(set, &set->main->sweep) &&
                                  costs_summary(set->counting.costs)->unsound == 0
                              ? LIMITS_PRODUCT
                              : LIMITS_JUDGE;
    *sizes = problem_judge_maximum(problem);
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeSpec *spec = &problem->sizes[i];
        sizes->value[i] =
            spec->is_integer && formula_along(formula, SIZE_BIT(i)).power == 0
                ? random_any_scale(random, spec->judge_min, spec->judge_max)
                : problem_nearest_size(problem, i, (large & SIZE_BIT(i)) ? length : SMALL,
                                       (set->constants & SIZE_BIT(i)) ? LIMITS_JUDGE : limits);
    }
    return problem_fit_sizes(problem, sizes, 0, limits, &(Error){0});
}

// The sizes that are large in each probe: every two that share no term, or else all.
static size_t list_crossings(const SweepSet *set, SizeSet crossings[MAX_SIZES * MAX_SIZES]) {
    const Formula *formula = set->candidates.formulas;
    size_t count = 0;
    if (formula_along(formula, ~0U).power == 0) {
        crossings[count++] = ~0U;
        return count;
    }
    for (size_t i = 0; i < set->problem->size_count; i++) {
        for (size_t other = 0; other < i; other++) {
            SizeSet both = SIZE_BIT(i) | SIZE_BIT(other);
            if (!(both & set->constants) && !formula_joins(formula, both))
                crossings[count++] = both;
        }
    }
    return count;
}

// Another input may run a loop some times as often, so beside a power the excess must also grow.
static bool probe_at(SweepSet *set, const Pattern *pattern, SizeSet large, Random *random) {
    static const double LONGEST = 512, MOST_UNITS = 2e4, SHRINKING = 4, EXCESS = 2;
    const Counting *counting = &set->counting;
    const Formula *formula = set->candidates.formulas;
    CallCost call = {pattern, .seed = counting->seed, .is_extended = true, .is_probe = true};
    CallCost smaller = call;
    Random same = *random;
    const double length = fmin(LONGEST, pow(MOST_UNITS, 1 / formula_along(formula, large).power));
    if (!choose_sizes(set, large, length, random, &call.sizes) ||
        !choose_sizes(set, large, length / SHRINKING, &same, &smaller.sizes))
        return true;
    if (!costs_trace(counting->costs, &call, 1, counting->error))
        return false;
    const Loop top = call.lines.repeats.of[0];
    const double rounds = call_passes_for_a_unit(&call, top.function, formula);
    const bool has_power = formula_along(formula, ~0U).power > 0;
    const bool exceeds =
        rounds > EXCESS * (costs_most_passes(counting->costs, top.function, formula) + 1);
    // Below every power, a long loop is telling even if a search met it too.
    if (top.function == LOOP_OF_SORTS || !(exceeds || (!has_power && rounds > length / SHRINKING)))
        return true;
    if ((has_power || !exceeds) && !costs_trace(counting->costs, &smaller, 1, counting->error))
        return false;
    if (rounds > EXCESS * call_passes_for_a_unit(&smaller, top.function, formula))
        set->undriven_line = top.function;
    return true;
}

bool probe_formula(Arena *arena, SweepSet *set) {
    enum { TRIES = 48 };
    const Counting *counting = &set->counting;
    if (set->problem->size_count < 2 || set->question->ties != NULL ||
        set->question->is_pattern_asked_for || set->candidates.count != 1 ||
        growth_is_exponential(formula_along(set->candidates.formulas, ~0U)))
        return true;
    SizeSet crossings[MAX_SIZES * MAX_SIZES];
    const size_t count = list_crossings(set, crossings);
    const HardInputs hard = hard_inputs_of(arena, set->problem, HARD_FOR_TIME);
    Random random = random_from_seed(counting->seed);
    for (size_t i = 0; count > 0 && i < TRIES && set->undriven_line == 0; i++) {
        const size_t input = i / count, later = input - set->count;
        const Pattern *pattern = input < set->count   ? set->series[input].pattern
                                 : later < hard.count ? hard.items[later]
                                                      : counting->patterns;
        if (pattern != NULL && !probe_at(set, pattern, crossings[i % count], &random))
            return false;
    }
    return true;
}

bool probe_values(SweepSet *set) {
    static const double LENGTH = 12, FAR_LONGER = 16; // more than an item has digits
    const Counting *counting = &set->counting;
    CallCost usual = {counting->patterns, .seed = counting->seed, .is_probe = true}, small = usual;
    if (set->candidates.count != 1 || set->question->is_pattern_asked_for ||
        set->problem->item_values < ALPHABET_VALUES ||
        !sizes_near(set->problem, LENGTH, &usual.sizes))
        return true;
    small.sizes = usual.sizes;
    small.pattern = pattern_find(set->problem, "random+small", &(Error){0});
    if (small.pattern == NULL)
        return true;
    if (!costs_trace(counting->costs, &usual, 1, counting->error) ||
        !costs_trace(counting->costs, &small, 1, counting->error))
        return false;
    const Loop top = usual.lines.repeats.of[0];
    if (small.lines.is_known && top.passes > FAR_LONGER * call_passes(&small, top.function) &&
        call_passes_for_a_unit(&usual, top.function, set->candidates.formulas) > FAR_LONGER)
        set->value_line = top.function;
    return true;
}
