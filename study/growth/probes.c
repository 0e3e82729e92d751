#include "study/growth/probes.h"

#include "gen/hard_inputs.h"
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
        counting_add_pattern(arena, counting, pattern);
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

bool probe_values(SweepSet *set) {
    static const double LENGTH = 12, FAR_LONGER = 4; // an item's digits or bits count too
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
