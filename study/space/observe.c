#include "study/space/observe.h"

#include "base/memory.h"
#include "study/growth/placement.h"

#include <math.h>
#include <string.h>

// Where there are several sizes, none goes past this, so that none is cut off by another, as a
// window is by its list. Each size is then grown again with the others small.
static const double LARGE_SIZE = 16384;
static const double HELD_LARGE = 8192; // where every call of a sweep pays for it
static const double SMALL_SIZE = 63; // odd, since a file may stop at once where all sizes are even
static const double TINY_SIZE = 8;

// A set of items stops growing when their values run out. With this many values that is no reason
// to call it constant, as it is with the letters of an alphabet.
static const int64_t MANY_VALUES = 500;

// A logarithm adds less than this to a slope.
static const double LAGGING_SLACK = 0.2;

static void note(SpaceSweeps *sweeps, const GrowthSweep *sweep, Footprint *footprint) {
    sweeps->observations[sweeps->count++] =
        (Observation){.course = sweep_course(sweep), .range = footprint->growth};
    size_t count = footprint->bytes.count;
    if (count == 0)
        return;
    double *costs = arena_alloc(sweeps->plan.arena, count, sizeof *costs);
    for (size_t i = 0; i < count; i++)
        costs[i] = fmax(footprint_bytes(footprint, i), 1);
    bool is_decided = range_is_decided(footprint->growth);
    sweeps->curves[sweeps->curve_count++] = (CurveRecord){
        .axis = sweep->problem->sizes[sweep->axis].name,
        .pattern = footprint->pattern->name,
        .points = footprint->points,
        .point_count = count,
        .costs = costs,
        .cost_count = count,
        .growth = is_decided ? space_growth_in(sweeps, sweep->axis, footprint->growth.least) : NULL,
        .fit_error = NAN,
        .runner_up_error = NAN,
        .patterns = (int64_t)sweeps->plan.pattern_count,
        .past_limits = footprint->is_past_limits,
        .end = footprint->is_cut_short ? END_OF_BUDGET : END_OF_RANGE,
    };
}

static bool observe(SpaceSweeps *sweeps, const GrowthSweep *sweep) {
    Footprint *footprint = arena_alloc(sweeps->plan.arena, 1, sizeof *footprint);
    if (!footprint_measure(&sweeps->plan, sweep, false, footprint))
        return false;
    const SizeSpec *spec = &sweep->problem->sizes[sweep->axis];
    if (footprint->bytes.count == 1 && spec->judge_min == spec->judge_max)
        footprint->growth = (GrowthRange){0};
    // A size that lags adds half a power, which the classes of memory do not tell apart.
    Growth *most = &footprint->growth.most;
    if (sweep->lagging != 0 && most->power >= 1 &&
        curve_tail_slope(&footprint->bytes, 2, 3) > most->power + LAGGING_SLACK)
        footprint->growth.least = *most = (Growth){.power = most->power + 0.5};
    note(sweeps, sweep, footprint);
    return true;
}

static void stop_at_last_value(GrowthSweep *sweep) {
    const Problem *problem = sweep->problem;
    if (!sweep->is_asked_for && !problem->sizes[sweep->axis].is_integer &&
        problem->item_values >= MANY_VALUES && problem->item_values < sweep->to &&
        problem->item_values >= 64 * sweep->from)
        sweep->to =
            problem_nearest_size(problem, sweep->axis, (double)problem->item_values, sweep->limits);
}

// Those that the time was shown not to grow with. The term of one that the main size bounds may
// merely be covered there.
static SizeSet idle_numbers(const VerdictRecord *verdict, const Problem *problem) {
    SizeSet numbers = 0;
    for (size_t i = 0; i < problem->size_count; i++)
        if (problem->sizes[i].is_integer && !size_is_below(problem, i, problem_main_axis(problem)))
            numbers |= SIZE_BIT(i);
    return verdict != NULL && verdict->growth_all != NULL
               ? numbers & ~formula_sizes(&verdict->growth_all->formula)
               : 0;
}

// Those that the time took for constants.
static SizeSet constant_words(const VerdictRecord *verdict, const Problem *problem) {
    SizeSet named = 0;
    const char *rest = verdict != NULL && verdict->constants != NULL ? verdict->constants : "";
    for (size_t length; (length = strcspn(rest, ",")) > 0;
         rest += length + strspn(rest + length, ", "))
        for (size_t i = 0; i < problem->size_count; i++)
            if (strlen(problem->sizes[i].name) == length &&
                strncmp(problem->sizes[i].name, rest, length) == 0)
                named |= SIZE_BIT(i);
    return named & sizes_of_short_words(problem);
}

// Numbers that are equal may leave nothing to do, as the two ends of a range do. So they stand
// where they made the call slowest.
static void hold_as_counted(const VerdictRecord *verdict, SizeSet numbers, GrowthSweep *sweep) {
    const Problem *problem = sweep->problem;
    const CurveRecord *curve = verdict != NULL && verdict->curve_count > 0 ? verdict->curves : NULL;
    if (curve == NULL || curve->point_count == 0 ||
        strcmp(curve->axis, problem->sizes[sweep->axis].name) != 0)
        return;
    for (size_t i = 0; i < problem->size_count; i++)
        if ((numbers & SIZE_BIT(i)) && i != sweep->axis &&
            curve->points->value[i] == curve->points[curve->point_count - 1].value[i])
            sweep_hold(sweep, i, (double)curve->points->value[i]);
}

static GrowthSweep sweep_of(const SpaceSweeps *sweeps, size_t axis, double others) {
    const GrowthSweep *asked = &sweeps->question.sweep;
    const Problem *problem = asked->problem;
    GrowthSweep sweep = sweep_along(problem, axis, asked->limits);
    const double last = others < HELD_LARGE ? LARGE_SIZE : others;
    if ((double)sweep.to > last)
        sweep.to = problem_nearest_size(problem, axis, last, sweep.limits);
    for (size_t size = 0; size < problem->size_count; size++)
        if (size != axis)
            sweep_hold(&sweep, size, others);
    // Rules between the sizes may leave the axis no room there.
    GrowthSweep placed = place_small(&(Placement){problem, asked->limits, .most = 0}, axis);
    placed.to = sweep.to;
    if (others < HELD_LARGE && sweep_octaves(&placed) > sweep_octaves(&sweep) + 1)
        sweep = placed;
    stop_at_last_value(&sweep);
    return sweep;
}

typedef struct {
    GrowthSweep sweep;
    Footprint footprint;
} SweepFootprint;

// At one size alone.
typedef struct {
    SweepFootprint beside_large;
    SweepFootprint beside_small;
} SizeFootprints;

// It rises until the size passes the small ones beside it, and not a byte from there on.
static bool ends_at_others(const Curve *bytes) {
    const size_t first = bytes->count > 0 ? curve_tail(bytes, 1.9, 3) : 0;
    bool is_level = bytes->count >= CURVE_LEAST_POINTS && bytes->size[first] >= SMALL_SIZE &&
                    bytes->size[first] < 4 * SMALL_SIZE && bytes->cost[first] > 2 * bytes->cost[0];
    for (size_t i = first; i < bytes->count; i++)
        is_level &= bytes->cost[i] == bytes->cost[first];
    return is_level;
}

// What holds k items fills up on the way, and follows no class.
static bool bends_at_a_number(const SweepFootprint *measured, SizeSet numbers) {
    const Footprint *footprint = &measured->footprint;
    const size_t count = footprint->bytes.count;
    for (size_t i = 0;
         count > 0 && !range_is_decided(footprint->growth) && i < footprint->points->count; i++) {
        const double value = (double)footprint->points->value[i];
        if ((numbers & SIZE_BIT(i)) && value > SMALL_SIZE &&
            value < footprint->bytes.size[count - 1])
            return true;
    }
    return false;
}

static bool measure_alone(SpaceSweeps *sweeps, size_t axis, SizeFootprints *pair) {
    SweepFootprint *large = &pair->beside_large, *small = &pair->beside_small;

    large->sweep = sweep_of(sweeps, axis, HELD_LARGE);
    small->sweep = sweep_of(sweeps, axis, SMALL_SIZE);
    const VerdictRecord *verdict = sweeps->plan.verdict;
    const SizeSet idle = idle_numbers(verdict, large->sweep.problem);
    hold_as_counted(verdict, idle, &small->sweep);
    if (!footprint_measure(&sweeps->plan, &small->sweep, false, &small->footprint))
        return false;
    const bool is_too_slow = small->footprint.is_cut_short && small->footprint.bytes.count == 1;
    if (is_too_slow || bends_at_a_number(small, idle)) {
        small->sweep = sweep_of(sweeps, axis, is_too_slow ? TINY_SIZE : SMALL_SIZE);
        if (!footprint_measure(&sweeps->plan, &small->sweep, false, &small->footprint))
            return false;
    }
    // A number that takes no time may fill up what the small sizes hold, which looks like a log.
    if (range_is_decided(small->footprint.growth)
            ? (idle & SIZE_BIT(axis)) && small->footprint.growth.least.power < 1
            : ends_at_others(&small->footprint.bytes))
        small->footprint.growth = (GrowthRange){0};
    GrowthRange seen = small->footprint.growth;
    large->footprint.growth = range_unknown();
    return (range_is_decided(seen) && !growth_is_constant(seen.least)) ||
           footprint_measure(&sweeps->plan, &large->sweep, true, &large->footprint);
}

static bool is_usable(const SweepFootprint *large) {
    return !large->footprint.is_cut_short && range_is_decided(large->footprint.growth);
}

// Large sizes beside it may hide a size's own term, or pass off a minimum of two sizes as one.
static SweepFootprint *truer_of(SizeFootprints *pair) {
    GrowthRange small = pair->beside_small.footprint.growth;
    GrowthRange large = pair->beside_large.footprint.growth;
    const Curve *bytes = &pair->beside_small.footprint.bytes;
    bool differ = range_is_decided(small) ? growth_compare(small.least, large.least) != 0
                                          : growth_is_constant(large.most) && bytes->count > 0 &&
                                                curve_top(bytes) > 2 * bytes->cost[0];
    return differ || !is_usable(&pair->beside_large) ? &pair->beside_small : &pair->beside_large;
}

// It more than doubles before it passes the small sizes beside it.
static bool fills_up(const Curve *bytes) {
    for (size_t i = 0; i < bytes->count && bytes->size[i] <= SMALL_SIZE; i++)
        if (bytes->cost[i] > 2 * bytes->cost[0])
            return true;
    return false;
}

// Where a minimum of sizes is all that grows, the first of them stands for it at first.
static bool observe_each_size(SpaceSweeps *sweeps) {
    const GrowthSweep *asked = &sweeps->question.sweep;
    size_t count = asked->problem->size_count;
    SizeFootprints *pairs = arena_alloc(sweeps->plan.arena, count, sizeof *pairs);
    bool has_growth = false;
    for (size_t i = 0; i < count; i++) {
        size_t size = (asked->axis + i) % count;
        pairs[i].beside_large.sweep = sweep_of(sweeps, size, LARGE_SIZE);
        if ((sweeps->varying & SIZE_BIT(size)) && !measure_alone(sweeps, size, &pairs[i]))
            return false;
        has_growth |= !growth_is_constant(truer_of(&pairs[i])->footprint.growth.most);
    }
    for (size_t i = 0; i < count; i++) {
        SweepFootprint *chosen = truer_of(&pairs[i]), *large = &pairs[i].beside_large;
        const GrowthRange growth = large->footprint.growth;
        if (!has_growth && range_is_decided(growth) && !growth_is_constant(growth.most)) {
            chosen = growth_is_constant(sweeps->minimum.in_least) ? large : chosen;
            sweeps->minimum.in_least = growth.least;
            sweeps->minimum.least_of |= SIZE_BIT(large->sweep.axis);
        } else if (!has_growth && !is_usable(large) &&
                   fills_up(&pairs[i].beside_small.footprint.bytes)) {
            sweeps->minimum.least_of |= SIZE_BIT(large->sweep.axis);
        }
        note(sweeps, &chosen->sweep, &chosen->footprint);
    }
    return true;
}

// A size that another bounds has little room, and adds nothing that all together would not show.
// Returns whether there is one.
static bool pass_over_bounded(SpaceSweeps *sweeps) {
    bool has_passed = false;
    const Problem *problem = sweeps->question.sweep.problem;
    const Observation *end = sweeps->observations + sweeps->count;
    for (Observation *open = sweeps->observations; open < end; open++)
        for (const Observation *other = sweeps->observations; other < end; other++)
            if (!range_is_decided(open->range) && growth_is_constant(open->range.least) &&
                other->range.least.power >= 1 &&
                size_is_below(problem, (size_t)__builtin_ctz(open->course.moving),
                              (size_t)__builtin_ctz(other->course.moving))) {
                open->range = (GrowthRange){0};
                has_passed = true;
            }
    return has_passed;
}

// A number that takes no time and less than a place for each unit only lets items through.
static void pass_over_thresholds(SpaceSweeps *sweeps) {
    SizeSet idle = idle_numbers(sweeps->plan.verdict, sweeps->question.sweep.problem);
    for (Observation *each = sweeps->observations; each < sweeps->observations + sweeps->count;
         each++)
        if ((each->course.moving & idle) && each->range.least.power < 1)
            each->range = (GrowthRange){0};
}

static bool observe_together(SpaceSweeps *sweeps, double ratio) {
    size_t main_axis = sweeps->question.sweep.axis;
    GrowthSweep together = sweep_of(sweeps, main_axis, LARGE_SIZE);
    for (size_t size = 0; size < together.problem->size_count; size++)
        if (size != main_axis && (sweeps->varying & SIZE_BIT(size)))
            sweep_tie(&together, size,
                      size_is_below(together.problem, size, main_axis)   ? UNEVEN_RATIO
                      : size_is_below(together.problem, main_axis, size) ? 1 / UNEVEN_RATIO
                                                                         : ratio);
    SizeSet idle = idle_numbers(sweeps->plan.verdict, together.problem);
    for (size_t i = 0; i < together.problem->size_count; i++)
        if (!growth_is_constant(sweeps->observations[i].range.most))
            idle &= ~sweeps->observations[i].course.moving;
    hold_as_counted(sweeps->plan.verdict, idle & ~sweeps->minimum.least_of, &together);
    return observe(sweeps, &together);
}

// A sum may be a product where the other size is the greater, as when a table is turned over.
static bool observe_other_order(SpaceSweeps *sweeps) {
    Candidates candidates = space_candidates(sweeps);
    return candidates.count != 1 || candidates.formulas->count == 1 ||
           observe_together(sweeps, 1 / UNEVEN_RATIO);
}

static size_t count_growing(const SpaceSweeps *sweeps) {
    size_t growing = 0;
    for (size_t i = 0; i < sweeps->count; i++)
        growing += !growth_is_constant(sweeps->observations[i].range.least);
    return growing;
}

// Memory in several sizes is named only where the time was, so more sweeps would be wasted.
static bool is_left_open(const SpaceSweeps *sweeps) {
    const VerdictRecord *verdict = sweeps->plan.verdict;
    return verdict != NULL && verdict->growth_all == NULL && count_growing(sweeps) > 1;
}

// Each size alone, then all together, then each ahead of the others while that can tell more.
static bool observe_all_sizes(SpaceSweeps *sweeps) {
    const Problem *problem = sweeps->question.sweep.problem;
    if (!observe_each_size(sweeps))
        return false;
    pass_over_thresholds(sweeps);
    const bool rests_on_all = pass_over_bounded(sweeps);
    const bool are_level = count_growing(sweeps) == 0;
    if (is_left_open(sweeps))
        sweeps->observations[0].range = range_unknown();
    if (space_candidates(sweeps).count == 0)
        return true;
    if (!observe_together(sweeps, 1))
        return false;
    // With some lagging, a product hardly stands out from the lower terms.
    bool is_decided = range_is_decided(sweeps->observations[sweeps->count - 1].range);
    // What the least of the sizes bounds is level beside small ones.
    if ((rests_on_all || are_level) && !is_decided)
        sweeps->observations[0].range = range_unknown();
    for (size_t axis = 0; is_decided && axis < problem->size_count; axis++) {
        GrowthSweep ahead = sweep_along(problem, axis, sweeps->question.sweep.limits);
        sweep_lag(&ahead, sweeps->varying & ~SIZE_BIT(ahead.axis));
        Candidates candidates = space_candidates(sweeps);
        if ((sweeps->varying & SIZE_BIT(axis)) && ahead.from < ahead.to &&
            candidates_differ(&candidates, &(Observation){.course = sweep_course(&ahead)}) &&
            !observe(sweeps, &ahead))
            return false;
    }
    return observe_other_order(sweeps);
}

bool space_observe(SpaceSweeps *sweeps, bool is_one_sweep) {
    const Problem *problem = sweeps->plan.solver->problem;
    stop_at_last_value(&sweeps->question.sweep);
    sweeps->varying = (sizes_that_may_vary(problem, sweeps->question.sweep.limits) &
                       ~constant_words(sweeps->plan.verdict, problem)) |
                      formula_sizes(&sweeps->question.claim) |
                      SIZE_BIT(sweeps->question.sweep.axis);
    return is_one_sweep ? observe(sweeps, &sweeps->question.sweep) : observe_all_sizes(sweeps);
}
