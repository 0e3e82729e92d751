#include "study/growth/room.h"

#include "gen/pattern.h"
#include "study/growth/past_limits.h"

#include <math.h>

// What holds k items is full for most of a call that has this many times k.
enum { ITEMS_PER_PLACE = 8 };

static const double FAR_SIZE = 16384;

// Chance raises a cost by less than the first, and a threshold or a longer number than the second.
static const double NEAR_RISE = 1.1, FAR_RISE = 3;

// The main sweep's last sizes, with as many items as leave room in the budget for that rise.
static GrowthSweep far_sweep(const SweepSet *set, size_t axis) {
    const Series *main = set->main;
    const Problem *problem = set->problem;
    size_t last = main->curve.count - 1;
    GrowthSweep sweep = sweep_along(problem, axis, LIMITS_PRODUCT);
    for (size_t i = 0; i < problem->size_count; i++)
        if (i != axis)
            sweep_hold(&sweep, i, (double)main->points[last].value[i]);
    double items = FAR_SIZE;
    while (items > main->curve.size[0] &&
           main->counts.total.cost[last] * growth_value(main->fit.range.most, items) >
               set->budget.first_call / (2 * FAR_RISE) *
                   growth_value(main->fit.range.most, main->curve.size[last]))
        items /= 2;
    sweep.rules.rule[main->sweep.axis].value =
        problem_nearest_size(problem, main->sweep.axis, items, LIMITS_PRODUCT);
    sweep.to = problem_nearest_size(problem, axis, FAR_SIZE / 2, LIMITS_PRODUCT);
    sweep.is_extended = true;
    // Fewer items, where a case cannot hold so many long ones.
    for (GrowthSweep fewer = sweep; (items /= 4) >= main->curve.size[0]; sweep = fewer) {
        fewer.rules.rule[main->sweep.axis].value =
            problem_nearest_size(problem, main->sweep.axis, items, LIMITS_PRODUCT);
        if (sweep_octaves(&fewer) < sweep_octaves(&sweep) + 1)
            break;
    }
    return sweep;
}

// The pattern on which the cost rises clearly: `first`, or the main sweep's where that is dearer;
// NULL for none. Halfway too, since at the end a product of the two may be too much for memory.
static bool find_rising(const SweepSet *set, const GrowthSweep *sweep, const Pattern *first,
                        const Pattern **rising) {
    enum { NEAR_RUNGS = 6 * RUNGS_PER_OCTAVE };
    const Counting *counting = &set->counting;
    const bool is_far = sweep->is_extended;
    Ladder ladder = sweep_ladder(sweep);
    size_t top = !is_far && ladder.count > NEAR_RUNGS ? NEAR_RUNGS : ladder.count - 1;
    // A library's search or comparison goes to the end only where all but the last letters agree,
    // and what holds k items is searched only where they come again.
    const bool is_number = set->problem->sizes[sweep->axis].is_integer;
    const Pattern *to_the_end =
        is_far != is_number && !set->question->is_pattern_asked_for
            ? pattern_find(set->problem, is_number ? "random+within" : "random+last_b", &(Error){0})
            : NULL;
    const Pattern *patterns[] = {first != NULL ? first : set->main->pattern, set->main->pattern,
                                 to_the_end != NULL ? to_the_end : set->main->pattern};
    *rising = NULL;
    double dearest = 0;
    for (size_t i = 0; ladder.count > 0 && (*rising == NULL || !is_far) && i < COUNT_OF(patterns);
         i++) {
        CallCost calls[3];
        for (size_t k = 0; k < COUNT_OF(calls); k++)
            calls[k] = (CallCost){patterns[i], ladder.sizes[k * top / 2], counting->seed,
                                  .is_extended = is_far, .is_probe = is_far};
        if (!costs_measure(counting->costs, calls, COUNT_OF(calls), set->budget.last_call,
                           counting->error))
            return false;
        double fixed = is_far ? counting->start_up.cost : 0;
        bool has_hot_loop = fmaxf(calls[1].loops.of->passes, calls[2].loops.of->passes) >
                            FAR_RISE * FAR_RISE * calls[0].loops.of->passes;
        const double top_cost = fmax(calls[1].cost, calls[2].cost);
        if (top_cost > CLEAR_LEAD * dearest &&
            (has_hot_loop ||
             top_cost - fixed > (is_far ? FAR_RISE : NEAR_RISE) * (calls[0].cost - fixed))) {
            *rising = patterns[i];
            dearest = top_cost;
        }
    }
    return true;
}

bool room_within_limits(Arena *arena, SweepSet *set, Series *flat) {
    static const double MOST_WIDENING = 32;
    Placement placement = sweep_set_placement(set);
    size_t main = set->main->sweep.axis;
    GrowthSweep sweep = sweep_along(set->problem, flat->sweep.axis, placement.limits);
    sweep = place_large(&placement, &sweep);
    int64_t *items = &sweep.rules.rule[main].value, room = *items / ITEMS_PER_PLACE;
    if (*items <= 2 * flat->sweep.rules.rule[main].value || set->main->curve.count == 0)
        return true;
    if (room >= ITEMS_PER_PLACE * sweep.from && room < sweep.to)
        sweep.to = problem_nearest_size(set->problem, sweep.axis, (double)room, sweep.limits);
    Counting counting = set->counting;
    counting.pattern_count = 1;
    if (!find_rising(set, &sweep, set->counting.patterns, &counting.patterns))
        return false;
    if (counting.patterns == NULL)
        return true;
    Series second, past;
    if (!series_measure(&counting, &sweep, budget_for_one_look(set->budget), &second))
        return false;
    // A threshold raises the cost too, but by little, and mostly at its end.
    if (isnan(second.fit.error) || growth_is_constant(second.fit.best) ||
        (second.fit.best.power > 0 && series_rises_faintly(&second)))
        return true;
    *flat = second;
    counting_add_pattern(arena, &set->counting, second.pattern);
    set->capped |= SIZE_BIT(sweep.axis);
    double factor = floor(fmin(
        set->budget.first_call / 2 / second.curve.cost[second.curve.count - 1], MOST_WIDENING));
    if (range_is_decided(second.fit.range) || !sweep_set_may_extend(set, &sweep) ||
        sweep.limits != LIMITS_JUDGE || factor < 2)
        return true;
    sweep.limits = LIMITS_PRODUCT;
    sweep.is_extended = true;
    *items = problem_nearest_size(set->problem, main, factor * (double)*items, sweep.limits);
    sweep.to =
        problem_nearest_size(set->problem, sweep.axis, factor * (double)sweep.to, sweep.limits);
    bool is_sound;
    if (!series_measure_past_limits(&counting, &sweep, budget_for_one_look(set->budget), &past,
                                    &is_sound))
        return false;
    if (past.curve.count > 0 &&
        problem_check_sizes(set->problem, &past.points[past.curve.count - 1], LIMITS_JUDGE,
                            &(Error){0})) {
        past.sweep.is_extended = false; // only the budget had kept it short
        is_sound = true;
    }
    *flat =
        is_sound && !isnan(past.fit.error) && !growth_is_constant(past.fit.best) ? past : second;
    return true;
}

bool room_past_limits(SweepSet *set, Series *flat) {
    const Series *main = set->main;
    size_t axis = flat->sweep.axis;
    if (!growth_is_constant(flat->fit.range.most) || !range_is_decided(main->fit.range) ||
        main->curve.count == 0 || growth_is_exponential(main->fit.range.most) ||
        (double)set->problem->sizes[axis].judge_max > FAR_SIZE / 16)
        return true;
    GrowthSweep sweep = far_sweep(set, axis);
    Counting counting = set->counting;
    counting.pattern_count = 1;
    if (!find_rising(set, &sweep, set->costliest, &counting.patterns))
        return false;
    if (counting.patterns == NULL)
        return true;
    Series far;
    bool is_sound;
    if (!series_measure_past_limits(&counting, &sweep, budget_for_one_look(set->budget), &far,
                                    &is_sound))
        return false;
    if (!is_sound || growth_is_constant(far.fit.range.most)) {
        flat->fit.range = range_unknown();
        return true;
    }
    *flat = far;
    // Had each unit cost a whole instruction by itself, the first sweep would have shown it.
    if (curve_top(&far.curve) - far.curve.cost[0] > FAR_RISE * far.curve.size[far.curve.count - 1])
        set->factors |= SIZE_BIT(axis);
    return true;
}
