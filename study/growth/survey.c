#include "study/growth/survey.h"

#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"
#include "study/growth/line_formula.h"
#include "study/growth/line_reading.h"
#include "study/growth/pairs.h"
#include "study/growth/probes.h"
#include "study/growth/retries.h"

#include <math.h>

// Sizes at which a first call passes through most of the code, and is cheap even if exponential.
static const double WARM_UP_SIZE = 6;

// This much of the start-up stays in the counts, so that a few instructions more are no growth.
static const double KEPT_INSTRUCTIONS = 2e4;
static const double KEPT_SHARE = 1e-3;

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

// It has too few values to fit, the file is unsound past them, and the cost hardly moves.
static bool is_level_and_short(const SweepSet *set, const Series *series) {
    return series->end == END_OF_JUDGE_RANGE && series->curve.count > 1 &&
           !curve_can_be_fitted(&series->curve) &&
           curve_stays_within(&series->curve, FIT.step_rise) &&
           series->sweep.problem->sizes[series->sweep.axis].judge_max < CURVE_LEAST_POINTS &&
           !(formula_sizes(&set->question->claim) & SIZE_BIT(series->sweep.axis)) &&
           costs_summary(set->counting.costs)->coverage.recursive_line == 0;
}

static bool follow_sides(SweepSet *set, bool takes_bounded) {
    for (size_t i = 0; i < set->problem->size_count; i++) {
        Placement placement = sweep_set_placement(set);
        if (i == problem_main_axis(set->problem) || set->along[i] != NULL ||
            (set->constants & SIZE_BIT(i)) || (!takes_bounded && size_is_bounded(&placement, i)))
            continue;
        GrowthSweep sweep = place_small(&placement, i);
        set->along[i] = sweep_set_follow(set, &sweep, NULL, false);
        if (set->along[i] == NULL)
            return false;
        if (is_level_and_short(set, set->along[i]) ||
            (!(sizes_that_vary(set->problem, placement.limits) & SIZE_BIT(i)) &&
             !set->along[i]->sweep.is_extended &&
             !(formula_sizes(&set->question->claim) & SIZE_BIT(i)))) {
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
    Placement placement = sweep_set_placement(set);
    sweep = place_large(&placement, &sweep);
    set->main = set->along[main] = sweep_set_follow(
        set, &sweep, NULL, is_asked && (set->count == 0 || set->question->asked != NULL));
    if (set->main == NULL)
        return false;
    set->asked = is_asked ? set->main : NULL;
    if (is_level_and_short(set, set->main) ||
        (set->main->curve.count == 1 &&
         set->problem->sizes[main].judge_min == set->problem->sizes[main].judge_max)) {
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
        if (series != NULL && !series_only_saves(series) &&
            (!growth_is_constant(series->fit.range.most) || main->curve.count == 0 ||
             main->points[0].value[i] < set->problem->sizes[i].judge_max))
            sizes |= SIZE_BIT(i);
    }
    return sizes;
}

static bool follow_the_rest(SweepSet *set) {
    Placement placement = sweep_set_placement(set);
    if (set->asked == NULL) {
        GrowthSweep sweep = place_large(&placement, &set->question->sweep);
        set->asked = sweep_set_follow(set, &sweep, NULL, true);
        if (set->asked == NULL)
            return false;
    }
    SizeSet moving = sizes_that_matter(set);
    set->diagonal = moving == sweep_moving(&set->main->sweep) ? set->main : set->asked;
    if ((moving & ~sweep_moving(&set->diagonal->sweep)) == 0)
        return true;
    GrowthSweep sweep = place_in_proportion(&placement, set->main->sweep.axis, moving);
    set->diagonal = sweep_set_follow(set, &sweep, NULL, set->question->in_several_sizes);
    return set->diagonal != NULL && retry_slow_diagonal(set);
}

// No size alone can make the cost grow faster than all together do. Where a short sweep seems to,
// it is filling up something that another size bounds; where an open one does, a branch is being
// taken more often.
static void reconcile(SweepSet *set) {
    Growth most = set->diagonal->fit.range.most;
    for (size_t i = 0; i < set->count; i++) {
        Series *series = &set->series[i];
        if (curve_octaves(&series->curve) < SHORT_OCTAVES || !range_is_decided(series->fit.range))
            series->fit.range.least = growth_slower(series->fit.range.least, most);
    }
}

// A diagonal that ends where a size's own curve is still steeper than it stays shows only that
// first regime.
static void loosen_early_diagonal(SweepSet *set) {
    Series *diagonal = set->diagonal;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Series *own = set->along[i];
        Curve reached = sweep_set_reached(set, i);
        if (reached.count > 0 && reached.count < own->curve.count &&
            range_is_decided(own->fit.range) && !growth_is_constant(own->fit.best) &&
            !growth_is_exponential(own->fit.best) &&
            stretch_slope(&reached) > own->fit.best.power + 0.5)
            set->has_early_regime = true;
    }
    if (set->has_early_regime)
        diagonal->fit.range.least =
            growth_slower(diagonal->fit.range.least, set->main->fit.range.least);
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

// Where all sizes together showed no class, the part of the cost along n that is owed to m still
// tells n·m from n + m: it grows with n, or it does not.
static bool take_parts_along(Arena *arena, SweepSet *set, const Series *series) {
    for (size_t i = 0; !range_is_decided(set->diagonal->fit.range) && i < set->problem->size_count;
         i++) {
        Observation part = {.course = sweep_course(&series->sweep), .owed_to = SIZE_BIT(i)};
        if ((part.course.moving & SIZE_BIT(i)) || !candidates_differ(&set->candidates, &part))
            continue;
        if (!series_part_owed_to(&set->counting, series, i, &part.range))
            return false;
        part.range.least.logs = 0; // a difference of two costs has the steps of both
        note(arena, set, part);
    }
    return true;
}

static bool take_parts_of_axes(Arena *arena, SweepSet *set) {
    bool is_well = take_parts_along(arena, set, set->main);
    for (size_t i = 0; is_well && i < set->problem->size_count; i++)
        if (set->along[i] != NULL && set->along[i] != set->main)
            is_well = take_parts_along(arena, set, set->along[i]);
    return is_well;
}

// So do n log d + d and n + d log n, until one size lags behind the other. Where that was needed,
// a claim in several sizes gets every such sweep: the cost may follow none of the candidates.
static bool take_lags(Arena *arena, SweepSet *set) {
    Placement placement = sweep_set_placement(set);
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
        const Series *series = sweep_set_follow(set, &sweep, NULL, false);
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
    if (!lines_read(arena, set))
        return false;
    if (line_formula_adopt(arena, set))
        return true;
    // Each further observation lists the candidates anew.
    return pairs_choose(set) && take_parts(arena, set) && take_parts_of_axes(arena, set) &&
           take_lags(arena, set) && pairs_choose(set);
}

bool sweep_set_measure(Arena *arena, SweepSet *set) {
    const Problem *problem = set->problem;
    const Question *question = set->question;
    SizeSet varying = sizes_that_may_vary(problem, question->sweep.limits) |
                      formula_sizes(&question->claim) | SIZE_BIT(problem_main_axis(problem));
    set->constants |= (SIZE_BIT(problem->size_count) - 1) & ~varying;
    if (!measure_start_up(set) || !follow_sides(set, false) || !follow_main(set) ||
        !follow_sides(set, true))
        return false;
    // All exponentials are one class, so only a claim needs to know more.
    if (sweep_set_exponential(set) != NULL && question->asked == NULL && set->asked != NULL) {
        set->diagonal = set->main;
        return true;
    }
    if (!retry_open_axes(arena, set) || !probe_flat_lengths(arena, set) || !follow_the_rest(set))
        return false;
    reconcile(set);
    loosen_early_diagonal(set);
    return find_candidates(arena, set);
}
