#include "study/growth/sweep_set.h"

#include "study/growth/far_probe.h"
#include "study/growth/past_limits.h"

#include <math.h>

// What holds k items is full for most of a call that has this many times k.
enum { ITEMS_PER_PLACE = 8 };

// Before fewer values run out, all that shows is a library's way with short inputs.
static const int64_t LEAST_VALUE_CAP = 800;

// Sizes at which a first call passes through most of the code, and is cheap even if exponential.
static const double WARM_UP_SIZE = 6;

// This much of the start-up stays in the counts, so that a few instructions more are no growth.
static const double KEPT_INSTRUCTIONS = 2e4;
static const double KEPT_SHARE = 1e-3;

// Of what the first calls may cost: the rest is for the size that grows.
static const double HELD_SHARE = 0.125;

static void end_at_cap(const SweepSet *set, GrowthSweep *sweep) {
    if (set->value_cap > 0 && !sweep->is_asked_for &&
        !sweep->problem->sizes[sweep->axis].is_integer)
        sweep->to = problem_nearest_size(
            sweep->problem, sweep->axis,
            fmin((double)sweep->to, (double)set->value_cap / VALUES_PER_ITEM), sweep->limits);
}

static bool may_extend(const SweepSet *set, const GrowthSweep *sweep) {
    const CostsSummary *summary = costs_summary(set->counting.costs);
    return !(summary->unsound & sweep_moving(sweep)) &&
           summary->evidence == EVIDENCE_INSTRUCTIONS && set->value_cap == 0 && !set->levels_off;
}

// The integers that were seen to move a count.
static SizeSet active_arguments(const SweepSet *set) {
    SizeSet active = 0;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->problem->sizes[i].is_integer && set->along[i] != NULL && !set->along[i]->is_flat)
            active |= SIZE_BIT(i);
    return active;
}

// On one pattern, or with NULL on the worst. A sweep that is not decisive gets a smaller budget.
// The series is the set's last; NULL on an error.
static Series *follow(SweepSet *set, const GrowthSweep *sweep, const Pattern *pattern,
                      bool is_decisive) {
    const StepShare *share = &set->share;
    Counting counting = set->counting;
    Growth claimed = formula_on(&set->question->claim, sweep_course(sweep));
    counting.suspect = &claimed;
    if (pattern != NULL) {
        counting.patterns = pattern;
        counting.pattern_count = 1;
    }
    counting.stops_if_flat = !is_decisive && sweep_moving(sweep) == SIZE_BIT(sweep->axis) &&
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
    bool is_well = may_extend(set, sweep)
                       ? series_measure_with_room(&counting, &capped, budget, active_arguments(set),
                                                  series, &set->levels_off)
                       : series_measure(&counting, &capped, budget, series);
    return is_well ? series : NULL;
}

static Placement placement_of(const SweepSet *set) {
    Placement placement = {set->problem, set->question->sweep.limits,
                           .most = HELD_SHARE * set->budget.first_call};
    for (size_t i = 0; i < MAX_SIZES; i++)
        placement.along[i] = set->along[i];
    return placement;
}

// Within tight limits a sweep may never leave its first regime: each move digs deeper into a large
// board, which the moves allowed do not empty, and that looks like a square.
static bool may_overstate(const SweepSet *set, const Series *series) {
    return series == set->main && sweep_is_cramped(&series->sweep) &&
           growth_compare(series->fit.range.most, (Growth){.power = 1}) > 0;
}

// Beside large sizes, a real term may be too faint to see: any at all, or the sort of a few items.
static bool may_understate(const SweepSet *set, const Series *series) {
    const CostsSummary *summary = costs_summary(set->counting.costs);
    Growth least = series->fit.range.least;
    return !series->sweep.held_small &&
           (least.power < 1 ||
            (growth_compare(least, (Growth){.power = 1}) == 0 && series->end == END_OF_BUDGET &&
             summary->has_lines && coverage_of(set->file->source, &summary->reached, NULL).sorts));
}

static bool is_users_own(const SweepSet *set, const Series *series) {
    return series == set->asked && (series->sweep.is_asked_for || set->question->ties != NULL);
}

static bool tells_more(const SweepSet *set, const Series *first, const Series *second) {
    Growth growth = second->fit.best;
    int order = growth_compare(growth, first->fit.best);
    if (!range_is_decided(second->fit.range))
        return false;
    if (order < 0 && may_overstate(set, first))
        return true;
    if (order > 0 && may_understate(set, first))
        return true;
    return !range_is_decided(first->fit.range) && fit_allows(&first->fit, growth) &&
           (order == 0 || !may_understate(set, second));
}

static bool retry_axis(SweepSet *set, Series *first) {
    if (range_is_decided(first->fit.range) && !may_overstate(set, first) &&
        !may_understate(set, first))
        return true;
    Placement placement = placement_of(set);
    size_t axis = first->sweep.axis;
    GrowthSweep free = sweep_along(set->problem, axis, placement.limits);
    GrowthSweep sweep =
        first->sweep.held_small ? place_large(&placement, &free) : place_small(&placement, axis);
    const Series *second = follow(set, &sweep, NULL, false);
    if (second == NULL)
        return false;
    if (!is_users_own(set, first) && tells_more(set, first, second))
        *first = *second;
    else if (may_overstate(set, first) && !isnan(second->fit.error))
        first->fit.range.least = growth_slower(first->fit.range.least, second->fit.range.least);
    else if (may_understate(set, first) && !isnan(second->fit.error))
        first->fit.range.most = growth_faster(first->fit.range.most, second->fit.range.least);
    set->count--;
    return true;
}

// The pattern on which the cost rises clearly over the sweep's first doublings; NULL for none.
static bool find_rising(SweepSet *set, const GrowthSweep *sweep, const Pattern **rising) {
    static const double CLEAR_RISE = 1.1;
    enum { PROBED_RUNGS = 6 * RUNGS_PER_OCTAVE };
    Ladder ladder = sweep_ladder(sweep);
    *rising = NULL;
    if (ladder.count == 0)
        return true;
    size_t top = ladder.count > PROBED_RUNGS ? PROBED_RUNGS : ladder.count - 1;
    const Pattern *patterns[] = {set->counting.patterns, set->main->pattern};
    for (size_t i = 0; *rising == NULL && i < 2; i++) {
        CallCost calls[] = {{patterns[i], ladder.sizes[0], .seed = set->counting.seed},
                            {patterns[i], ladder.sizes[top], .seed = set->counting.seed}};
        if (!costs_measure(set->counting.costs, calls, 2, set->budget.last_call,
                           set->counting.error))
            return false;
        *rising = calls[1].cost > CLEAR_RISE * calls[0].cost ? patterns[i] : NULL;
    }
    return true;
}

// Beside a few items a heap of k never fills, so a size that showed nothing gets many more.
static bool give_room(SweepSet *set, Series *first) {
    static const double MOST_WIDENING = 32;
    Placement placement = placement_of(set);
    size_t main = set->main->sweep.axis;
    GrowthSweep sweep = sweep_along(set->problem, first->sweep.axis, placement.limits);
    sweep = place_large(&placement, &sweep);
    int64_t *items = &sweep.rules.rule[main].value, room = *items / ITEMS_PER_PLACE;
    if (*items <= 2 * first->sweep.rules.rule[main].value || set->main->curve.count == 0)
        return true;
    if (room >= ITEMS_PER_PLACE * sweep.from && room < sweep.to)
        sweep.to = problem_nearest_size(set->problem, sweep.axis, (double)room, sweep.limits);
    Counting counting = set->counting;
    counting.pattern_count = 1;
    if (!find_rising(set, &sweep, &counting.patterns))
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
    *first = second;
    set->capped |= SIZE_BIT(sweep.axis);
    double factor = floor(fmin(
        set->budget.first_call / 2 / second.curve.cost[second.curve.count - 1], MOST_WIDENING));
    if (range_is_decided(second.fit.range) || !may_extend(set, &sweep) ||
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
    *first =
        is_sound && !isnan(past.fit.error) && !growth_is_constant(past.fit.best) ? past : second;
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
    const Series *second = follow(set, &sweep, NULL, false);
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

// With the other sizes elsewhere. A new series replaces the old one, bounds it, or is dropped.
static bool retry_open_axes(SweepSet *set) {
    SizeSet varying = (SIZE_BIT(set->problem->size_count) - 1) & ~set->constants;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->along[i] != NULL && (varying & ~SIZE_BIT(i)) &&
            (set->along[i]->end != END_OF_PATIENCE || set->along[i]->curve.count == 0) &&
            !(set->along[i] != set->main && growth_is_constant(set->along[i]->fit.range.most)
                  ? give_room
                  : retry_axis)(set, set->along[i]))
            return false;
    FarProbe probe = {&set->counting, set->budget, set->main, set->costliest};
    for (size_t i = 0; i < set->problem->size_count; i++) {
        Series *side = set->along[i];
        if (side == NULL || side == set->main)
            continue;
        if (!doubt_unfilled(set, side))
            return false;
        if (set->question->sweep.limits == LIMITS_JUDGE && may_extend(set, &side->sweep) &&
            !far_probe(&probe, side))
            return false;
    }
    return true;
}

// On the pattern of an axis that grows faster than the diagonal does.
static bool retry_slow_diagonal(SweepSet *set) {
    Series *first = set->diagonal;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Series *axis = set->along[i];
        if (axis == NULL || axis->pattern == first->pattern ||
            growth_compare(axis->fit.range.least, first->fit.range.most) <= 0)
            continue;
        const Series *second = follow(set, &first->sweep, axis->pattern, false);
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

// A search among the distinct items seen so far is quadratic until the values run out, and linear
// from there on.
static bool retry_below_value_cap(SweepSet *set) {
    Series *first = set->main;
    const Curve *curve = &first->curve;
    int64_t values = set->problem->item_values;
    if (values < LEAST_VALUE_CAP || first->sweep.is_asked_for || curve->count == 0 ||
        set->problem->sizes[first->sweep.axis].is_integer ||
        curve->size[curve->count - 1] <=
            (double)values / (range_is_decided(first->fit.range) ? 1 : VALUES_PER_ITEM))
        return true;
    if (series_passes_an_argument(first, active_arguments(set), (double)values / VALUES_PER_ITEM))
        return true;
    set->value_cap = values;
    const Series *second = follow(set, &first->sweep, NULL, false);
    if (second == NULL)
        return false;
    const GrowthRange *past = &first->fit.range;
    bool is_faster = growth_compare(second->fit.range.least, past->least) > 0 ||
                     growth_compare(second->fit.best, past->most) > 0;
    if (!isnan(first->fit.error) && is_faster) {
        set->past_cap = *past;
        *first = *second;
    } else {
        set->value_cap = 0;
    }
    set->count--;
    return true;
}

static bool measure_start_up(SweepSet *set) {
    Counting *counting = &set->counting;
    CallCost calls[3];
    size_t count = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        calls[count] = (CallCost){.pattern = counting->patterns, .seed = seed};
        bool is_valid = sizes_near(set->problem, seed < 2 ? WARM_UP_SIZE : 1, &calls[count].sizes);
        count += is_valid;
        if (!is_valid && seed == 2)
            return true;
    }
    if (!costs_measure(counting->costs, calls, count, 0, counting->error))
        return false;
    const CallCost *least = &calls[count - 1];
    double share = 1 - fmax(KEPT_INSTRUCTIONS / least->cost, KEPT_SHARE);
    if (share > 0 && !isnan(least->cost) &&
        costs_summary(counting->costs)->evidence != EVIDENCE_TIME) {
        counting->start_up.cost = share * least->cost;
        loops_add(&counting->start_up.loops, &least->loops, share);
    }
    return true;
}

static bool follow_sides(SweepSet *set, bool takes_bounded) {
    for (size_t i = 0; i < set->problem->size_count; i++) {
        Placement placement = placement_of(set);
        if (i == problem_main_axis(set->problem) || set->along[i] != NULL ||
            (set->constants & SIZE_BIT(i)) || (!takes_bounded && size_is_bounded(&placement, i)))
            continue;
        GrowthSweep sweep = place_small(&placement, i);
        set->along[i] = follow(set, &sweep, NULL, false);
        if (set->along[i] == NULL)
            return false;
        if (!(sizes_that_vary(set->problem, placement.limits) & SIZE_BIT(i)) &&
            !set->along[i]->sweep.is_extended &&
            !(formula_sizes(&set->question->claim) & SIZE_BIT(i))) {
            set->constants |= SIZE_BIT(i);
            set->along[i] = NULL;
            set->count--;
        }
    }
    return true;
}

static bool follow_main(SweepSet *set) {
    const GrowthSweep *asked = &set->question->sweep;
    size_t main = problem_main_axis(set->problem);
    bool is_asked = sweep_moving(asked) == SIZE_BIT(main);
    GrowthSweep sweep = is_asked ? *asked : sweep_along(set->problem, main, asked->limits);
    Placement placement = placement_of(set);
    sweep = place_large(&placement, &sweep);
    set->main = set->along[main] = follow(set, &sweep, NULL, is_asked);
    if (set->main == NULL)
        return false;
    set->asked = is_asked ? set->main : NULL;
    if (set->main->curve.count == 1 &&
        set->problem->sizes[main].judge_min == set->problem->sizes[main].judge_max) {
        set->main->fit.range = (GrowthRange){0};
        set->constants |= SIZE_BIT(main);
    }
    return retry_below_value_cap(set);
}

// A size that showed no growth beside small ones, and stood at its maximum while the main size
// grew, has had its chance to matter.
static SizeSet sizes_that_matter(const SweepSet *set) {
    const Series *main = set->main;
    SizeSet sizes = SIZE_BIT(main->sweep.axis);
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Series *series = set->along[i];
        if (series != NULL &&
            (!growth_is_constant(series->fit.range.most) || main->curve.count == 0 ||
             main->points[0].value[i] < set->problem->sizes[i].judge_max))
            sizes |= SIZE_BIT(i);
    }
    return sizes;
}

static bool follow_the_rest(SweepSet *set) {
    Placement placement = placement_of(set);
    if (set->asked == NULL) {
        GrowthSweep sweep = place_large(&placement, &set->question->sweep);
        set->asked = follow(set, &sweep, NULL, true);
        if (set->asked == NULL)
            return false;
    }
    SizeSet moving = sizes_that_matter(set);
    set->diagonal = moving == sweep_moving(&set->main->sweep) ? set->main : set->asked;
    if ((moving & ~sweep_moving(&set->diagonal->sweep)) == 0)
        return true;
    GrowthSweep sweep = place_in_proportion(&placement, set->main->sweep.axis, moving);
    set->diagonal = follow(set, &sweep, NULL, set->question->in_several_sizes);
    return set->diagonal != NULL && retry_slow_diagonal(set);
}

// Over fewer doublings than this, a bounded effect can pass for growth.
static const double SHORT_OCTAVES = 5;

// No size alone can make the cost grow faster than all together do. Where a short sweep seems to,
// it is filling up something that another size bounds.
static void reconcile(SweepSet *set) {
    Growth most = set->diagonal->fit.range.most;
    for (size_t i = 0; i < set->count; i++) {
        Series *series = &set->series[i];
        if (curve_octaves(&series->curve) < SHORT_OCTAVES)
            series->fit.range.least = growth_slower(series->fit.range.least, most);
    }
}

static void note(Arena *arena, SweepSet *set, Observation observation) {
    set->observations[set->observation_count++] = observation;
    set->candidates =
        candidates_find(arena, set->problem->size_count, set->observations, set->observation_count);
}

static Observation observation_of(const Series *series) {
    return (Observation){.course = sweep_course(&series->sweep), .range = series->fit.range};
}

// Along the axes and the diagonal, n² + m and n² + n·m look alike. The part of the cost that is
// owed to m tells them apart.
static bool take_parts(Arena *arena, SweepSet *set) {
    const Series *diagonal = set->diagonal;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        if (!(sweep_moving(&diagonal->sweep) & SIZE_BIT(i)) || set->along[i] == NULL)
            continue;
        Observation part = {.course = sweep_course(&diagonal->sweep), .owed_to = SIZE_BIT(i)};
        Growth own = set->along[i]->fit.range.most;
        if (growth_compare(own, diagonal->fit.range.least) >= 0 || own.power == 0 ||
            !candidates_differ(&set->candidates, &part))
            continue;
        if (!series_part_owed_to(&set->counting, diagonal, i, &part.range))
            return false;
        note(arena, set, part);
    }
    return true;
}

// Where all sizes together showed no class, the part of the main sweep's cost that is owed to m
// still tells n·m from n + m: it grows with n, or it does not.
static bool take_main_parts(Arena *arena, SweepSet *set) {
    for (size_t i = 0; !range_is_decided(set->diagonal->fit.range) && i < set->problem->size_count;
         i++) {
        Observation part = {.course = sweep_course(&set->main->sweep), .owed_to = SIZE_BIT(i)};
        if ((part.course.moving & SIZE_BIT(i)) || !candidates_differ(&set->candidates, &part))
            continue;
        if (!series_part_owed_to(&set->counting, set->main, i, &part.range))
            return false;
        part.range.least.logs = 0; // a difference of two costs has the steps of both
        note(arena, set, part);
    }
    return true;
}

// So do n log d + d and n + d log n, until one size lags behind the other. Where that was needed,
// a claim in several sizes gets every such sweep: the cost may follow none of the candidates.
static bool take_lags(Arena *arena, SweepSet *set) {
    Placement placement = placement_of(set);
    SizeSet moving = sweep_moving(&set->diagonal->sweep);
    bool wants_all = set->question->in_several_sizes && set->candidates.count != 1;
    SizeSet taken = 0;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        if (!(moving & SIZE_BIT(i)) || moving == SIZE_BIT(i))
            continue;
        GrowthSweep sweep = sweep_along(set->problem, i, placement.limits);
        sweep_lag(&sweep, moving & ~SIZE_BIT(i));
        sweep = place_large(&placement, &sweep);
        bool could_help =
            taken != 0 ||
            (range_is_decided(set->diagonal->fit.range) &&
             candidates_differ(&set->candidates, &(Observation){.course = sweep_course(&sweep)}));
        if (!(wants_all || could_help) || sweep_octaves(&sweep) < 3)
            continue;
        const Series *series = follow(set, &sweep, NULL, false);
        if (series == NULL)
            return false;
        note(arena, set, observation_of(series));
        taken |= SIZE_BIT(i);
    }
    set->has_all_lags = taken == moving;
    return true;
}

static bool find_candidates(Arena *arena, SweepSet *set) {
    for (size_t i = 0; i < set->problem->size_count; i++)
        set->observations[set->observation_count++] =
            set->along[i] != NULL ? observation_of(set->along[i])
                                  : (Observation){.course.moving = SIZE_BIT(i)};
    note(arena, set, observation_of(set->diagonal));
    return take_parts(arena, set) && take_main_parts(arena, set) && take_lags(arena, set);
}

bool sweep_set_measure(Arena *arena, SweepSet *set) {
    const Problem *problem = set->problem;
    const Question *question = set->question;
    SizeSet varying = sizes_that_may_vary(problem, question->sweep.limits) |
                      formula_sizes(&question->claim) | SIZE_BIT(problem_main_axis(problem));
    set->constants = (SIZE_BIT(problem->size_count) - 1) & ~varying;
    if (!measure_start_up(set) || !follow_sides(set, false) || !follow_main(set) ||
        !follow_sides(set, true) || !retry_open_axes(set) || !follow_the_rest(set))
        return false;
    reconcile(set);
    return find_candidates(arena, set);
}
