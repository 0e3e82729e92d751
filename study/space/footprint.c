#include "study/space/footprint.h"

#include "analysis/space.h"
#include "problems/shape.h"
#include "study/growth/past_limits.h"

#include <math.h>
#include <string.h>

static const double FRAME_BYTES = 64;
static const double MOST_BLOCK_BYTES = 512;

// Beside so much, no fixed block or table blurs a growth.
static const double TELLING_BYTES = 2e5;

// A call is waited for this many times its allowance, but not past the limits, where it may hang.
static const double MOST_OVERRUN = 25;

// While the growth is still open, calls may take this many times longer.
static const double OVERTIME = 4;

// An integer argument may double sixty times, and shows all that it will long before.
enum { MOST_POINTS = 22 };

// A helper that runs on some inputs only adds a frame.
static const SpaceScale DEPTH_SCALE = {.grain = 1, .noise = 1, .least_items = 8, .per_doubling = 8};

static SpaceScale byte_scale(const Solver *solver) {
    static const double PAGE_BYTES = 4096; // a C or C++ program is measured by the pages it touches
    SpaceScale scale = {.grain = 64, .per_doubling = 1024};
    if (solver_is_native(solver) && solver_is_program(solver)) {
        scale = (SpaceScale){PAGE_BYTES, 3 * PAGE_BYTES, .least_items = 3 * PAGE_BYTES};
    } else {
        scale.grain = solver_is_native(solver) ? 24 : scale.grain;
        scale.noise = solver_runtime(solver)->space_noise_bytes;
        scale.least_items = solver_runtime(solver)->least_visible_items;
    }
    return scale;
}

double footprint_bytes(const Footprint *footprint, size_t point) {
    return footprint->bytes.cost[point] + FRAME_BYTES * footprint->depth.cost[point];
}

static GrowthRange faster_of(GrowthRange left, GrowthRange right) {
    return (GrowthRange){growth_faster(left.least, right.least),
                         growth_faster(left.most, right.most)};
}

// Each frame takes memory, so an undecided part is harmless where it stays below the decided one.
static GrowthRange bounded_by(GrowthRange open, const Curve *curve, GrowthRange decided) {
    size_t last = curve->count - 1;
    bool is_slight = curve->cost[last] < sqrt(curve->size[last]) * 2;
    if (!range_is_decided(open) && is_slight && decided.least.power >= 1)
        open.most = decided.least;
    return open;
}

static GrowthRange fit(const Solver *solver, const Footprint *footprint) {
    if (footprint->bytes.count == 0)
        return range_unknown();
    SpaceScale scale = byte_scale(solver);
    size_t last = footprint->bytes.count - 1;
    // A structure may have taken room for its next items already, as a deque does for a block.
    scale.least_items =
        fmax(scale.least_items, fmin(footprint->bytes.cost[last], MOST_BLOCK_BYTES) / sizeof(int));
    SpaceScale depth_scale = DEPTH_SCALE;
    if (footprint->is_idle)
        scale.least_items = depth_scale.least_items = 0;
    Curve bytes = footprint->bytes;
    bytes.breakpoint = solver->file != NULL ? solver->file->cached_integers : 0;
    GrowthRange heap = space_fit(&bytes, &scale);
    if (footprint->bytes_at_most.cost[last] > 2 * footprint->bytes.cost[last] + scale.noise) {
        GrowthRange passing = space_fit(&footprint->bytes_at_most, &scale);
        if (range_is_decided(passing) || heap.least.power < 1)
            heap.most = growth_faster(heap.most, passing.most);
    }
    // Boxed numbers and tables that a collector has yet to take rise as slowly as a logarithm.
    if (solver_has_jit(solver) && heap.least.power == 1)
        heap.least.logs = 0;
    GrowthRange stack = space_fit(&footprint->depth, &depth_scale);
    if (solver_is_native(solver))
        return heap;
    // Frames that a runtime keeps in its heap blur what else is there.
    if (!range_is_decided(heap) && range_is_decided(stack) &&
        footprint->bytes_at_most.cost[last] - footprint->bytes.cost[0] <
            scale.per_doubling * footprint->depth.cost[last] &&
        !growth_is_constant(stack.least))
        return stack;
    return faster_of(heap, bounded_by(stack, &footprint->depth, heap));
}

static void add_point(Curve *curve, double size, double amount) {
    curve->size[curve->count] = size;
    curve->cost[curve->count++] = amount;
}

// Adds no point where the call failed or the language cannot tell.
static bool measure_point(FootprintPlan *plan, const Sizes *sizes, double size,
                          Footprint *footprint, double *seconds) {
    *seconds = 0;
    if (plan->seconds_left <= 0)
        return true;
    Case input = pattern_generate(plan->solver->problem, footprint->pattern, sizes, plan->seed);
    Profile profile = {.bytes = NAN};
    CallResult result;
    double started = profiler_seconds(plan->profiler);
    const double overrun = footprint->is_extended ? 2 * OVERTIME : MOST_OVERRUN;
    double wait = call_wait_seconds(overrun * plan->call_seconds, plan->given_up);
    bool is_well = profiler_call(plan->profiler, &input, wait, &result, &profile, plan->error);
    *seconds = profiler_seconds(plan->profiler) - started;
    case_free(&input);
    bool is_given_up = is_well && result.status == CALL_TIMED_OUT;
    plan->given_up += is_given_up;
    plan->seconds_left -= is_given_up ? wait / machine_slowdown() : *seconds;
    if (is_given_up)
        plan->seconds_left = fmin(plan->seconds_left, MOST_OVERRUN * plan->call_seconds);
    if (!is_well || result.status != CALL_ANSWERED || isnan(profile.bytes + profile.depth))
        return is_well;
    footprint->has_empty_answer = result.answer != NULL &&
                                  shape_is_array(shape_of(result.answer->type)) &&
                                  value_length(result.answer) <= 1;
    footprint->points[footprint->bytes.count] = *sizes;
    add_point(&footprint->bytes, size, profile.bytes);
    add_point(&footprint->bytes_at_most, size, profile.bytes_at_most);
    add_point(&footprint->depth, size, profile.depth);
    return true;
}

// Sizes double, so that a table which doubles is seen equally full each time.
static bool measure_rungs(FootprintPlan *plan, const Ladder *ladder, bool must_reach_end,
                          Footprint *footprint) {
    static const double CLOCK_TICK = 0.01;
    size_t stride = ladder->count > 4 * (size_t)RUNGS_PER_OCTAVE ? RUNGS_PER_OCTAVE : 1;
    LadderPosition at = {.ladder = ladder, .rung = (ladder->count - 1) % stride};
    const bool has_many_values = plan->solver->problem->item_values >= ALPHABET_VALUES;
    double steepest = 0;
    footprint->growth = range_unknown();
    while (footprint->bytes.count < MOST_POINTS && !footprint->is_cut_short) {
        size_t before = footprint->bytes.count;
        const Growth before_growth = footprint->growth.least;
        double seconds;
        if (!measure_point(plan, &ladder->sizes[at.rung], ladder->size[at.rung], footprint,
                           &seconds))
            return false;
        if (footprint->bytes.count == before)
            break;
        footprint->growth = fit(plan->solver, footprint);
        // A table of pairs slows down once their values run out, and is a square all the same.
        if (curve_top(&footprint->bytes) >
            pow(ladder->size[at.rung], footprint->growth.least.power))
            steepest = fmax(steepest, footprint->growth.least.power);
        if (steepest >= 2 && growth_compare(footprint->growth.most, (Growth){.power = 2}) < 0 &&
            has_many_values)
            footprint->growth.most = (Growth){.power = steepest};
        // Past the limits there is nothing more to learn from a power that has shown in so much.
        if (at.rung + 1 == ladder->count ||
            (footprint->is_extended && range_is_decided(footprint->growth) &&
             growth_compare(footprint->growth.least, before_growth) == 0 &&
             before_growth.power >= 1 && curve_top(&footprint->bytes) > TELLING_BYTES))
            break;
        bool is_settled = must_reach_end || range_is_decided(footprint->growth);
        double most = plan->call_seconds * (is_settled ? 1 : OVERTIME);
        ladder_note(&at, seconds + 2 * CLOCK_TICK);
        footprint->is_cut_short = seconds > most || !ladder_step(&at, stride, 2 * OVERTIME * most);
    }
    return true;
}

// The pattern that clearly takes most at a size that is large enough to tell; NULL for its own.
static bool find_larger(FootprintPlan *plan, const Footprint *footprint, const Pattern **larger) {
    static const double CLEARLY = 1.5;
    const size_t count = footprint->bytes.count;
    size_t point = count - 1 - (count > 1) - (count > CURVE_LEAST_POINTS + 2);
    double start = footprint_bytes(footprint, 0);
    while (point > count / 2 && footprint_bytes(footprint, point - 1) - start > TELLING_BYTES / 4)
        point--;
    double most = start + CLEARLY * fmax(footprint_bytes(footprint, point) - start, 0) +
                  4 * byte_scale(plan->solver).grain;
    Footprint *trial = arena_alloc(plan->arena, 1, sizeof *trial);
    const bool is_level = growth_is_constant(footprint->growth.most) && !footprint->is_idle;
    for (size_t i = 0; i < plan->pattern_count + (is_level ? plan->hard.count : 0); i++) {
        if (i == plan->pattern_count && *larger != NULL)
            break;
        *trial = (Footprint){.pattern = i < plan->pattern_count
                                            ? plan->patterns[i]
                                            : plan->hard.items[i - plan->pattern_count],
                             .is_extended = footprint->is_extended};
        double seconds;
        if (trial->pattern == footprint->pattern)
            continue;
        if (!measure_point(plan, &footprint->points[point], 1, trial, &seconds))
            return false;
        if (trial->bytes.count > 0 && footprint_bytes(trial, 0) > most) {
            most = footprint_bytes(trial, 0);
            *larger = trial->pattern;
        }
    }
    return true;
}

// The first call starts the process, and keeps what its runtime sets up on the way.
static bool warm_up(FootprintPlan *plan, const Ladder *ladder) {
    Footprint *unused = arena_alloc(plan->arena, 1, sizeof *unused);
    unused->pattern = plan->first_pattern;
    double seconds;
    return measure_point(plan, ladder->sizes, 1, unused, &seconds);
}

static bool is_idle(const VerdictRecord *verdict, const GrowthSweep *sweep) {
    if (verdict == NULL || verdict->growth_all == NULL ||
        (formula_sizes(&verdict->growth_all->formula) & (sweep_moving(sweep) | sweep->lagging)))
        return false;
    for (const CurveRecord *curve = verdict->curves; curve < verdict->curves + verdict->curve_count;
         curve++)
        if (strcmp(curve->axis, sweep->problem->sizes[sweep->axis].name) == 0)
            return complexity_is_constant(curve->growth);
    return true;
}

// Memory takes time to fill, which may settle a range that the bytes leave open.
static void bound_by_time(const VerdictRecord *verdict, const GrowthSweep *sweep,
                          GrowthRange *range) {
    if (verdict == NULL || verdict->growth_all == NULL || growth_is_constant(range->least))
        return;
    const Growth time = formula_on(&verdict->growth_all->formula, sweep_course(sweep));
    if (growth_compare(time, range->least) == 0)
        range->most = range->least;
}

static bool measure_largest(FootprintPlan *plan, const GrowthSweep *sweep, bool must_reach_end,
                            Footprint *footprint) {
    *footprint = (Footprint){.pattern = plan->first_pattern,
                             .growth = range_unknown(),
                             .is_idle = is_idle(plan->verdict, sweep),
                             .is_extended = sweep->is_extended};
    GrowthSweep safe = *sweep;
    sweep_avoid_runaways(&safe, plan->verdict);
    Ladder ladder = sweep_ladder(&safe);
    const Pattern *larger = NULL;
    if (ladder.count == 0)
        return true;
    if (!warm_up(plan, &ladder) || !measure_rungs(plan, &ladder, must_reach_end, footprint))
        return false;
    if (footprint->bytes.count == 0 || (must_reach_end && footprint->is_cut_short))
        return true;
    if (!find_larger(plan, footprint, &larger))
        return false;
    if (larger == NULL)
        return true;
    Footprint *other = arena_alloc(plan->arena, 1, sizeof *other);
    *other = (Footprint){
        .pattern = larger, .is_idle = footprint->is_idle, .is_extended = footprint->is_extended};
    if (!measure_rungs(plan, &ladder, must_reach_end, other))
        return false;
    // What takes more memory at the same size, and grows at least as fast, is the worst case.
    bool is_faster = range_is_decided(footprint->growth) && range_is_decided(other->growth) &&
                     growth_compare(footprint->growth.least, other->growth.least) > 0;
    if (!is_faster)
        *footprint = *other;
    return true;
}

// Of several lengths, as a filter's are and a pair of indices is not.
static bool has_answers_of_any_length(const Problem *problem) {
    size_t least = SIZE_MAX, most = 0;
    for (const Example *each = problem->examples; each < problem->examples + problem->example_count;
         each++) {
        const size_t length =
            shape_is_array(shape_of(each->expected.type)) ? value_length(&each->expected) : 0;
        least = length > 0 && length < least ? length : least;
        most = length > most ? length : most;
    }
    return most > least || most > 2;
}

static bool measure_bounded(FootprintPlan *plan, const GrowthSweep *sweep, bool must_reach_end,
                            Footprint *footprint) {
    const bool is_well = measure_largest(plan, sweep, must_reach_end, footprint);
    bound_by_time(plan->verdict, sweep, &footprint->growth);
    // No input filled the answer, which may grow with the time.
    if (footprint->has_empty_answer && !footprint->is_idle && footprint->growth.most.power < 1 &&
        has_answers_of_any_length(plan->solver->problem))
        footprint->growth.most = range_unknown().most;
    return is_well;
}

// Past the limits an item has no more values than before, so a set of them stops growing. What
// rises in a file that collects none is the frames of its sort.
static bool may_have_filled_up(const FootprintPlan *plan, const GrowthSweep *sweep,
                               const Footprint *past) {
    const Solver *solver = plan->solver;
    size_t last = past->bytes.count - 1;
    return past->growth.least.power < 1 && (plan->source.collects || !plan->source.sorts) &&
           solver->problem->item_values >= ALPHABET_VALUES &&
           solver->problem->item_values < VALUES_PER_ITEM * sweep->to &&
           !solver->problem->sizes[sweep->axis].is_integer &&
           past->bytes.cost[last] > past->bytes.cost[0] + byte_scale(solver).noise;
}

// Within a short range, a library's small cases and a fixed table's filling pass for growth, or
// hide it.
bool footprint_measure(FootprintPlan *plan, const GrowthSweep *sweep, bool must_reach_end,
                       Footprint *footprint) {
    static const double SHORT_SIZE = 1000, OPEN_SIZE = 4096;
    if (!measure_bounded(plan, sweep, must_reach_end, footprint))
        return false;
    GrowthSweep extended;
    bool is_decided = range_is_decided(footprint->growth);
    if (footprint->is_cut_short || must_reach_end || (is_decided && footprint->is_idle) ||
        !sweep_extend(sweep, is_decided ? SHORT_SIZE : OPEN_SIZE, &extended))
        return true;
    Footprint *past = arena_alloc(plan->arena, 1, sizeof *past);
    if (!measure_bounded(plan, &extended, false, past))
        return false;
    bool has_filled_up = past->bytes.count > 0 && may_have_filled_up(plan, &extended, past);
    if (has_filled_up && footprint->growth.least.power < 1) // that looks like a logarithm at first
        footprint->growth = range_unknown();
    // So does a set of a grid's cells, at a side far below the number of values.
    has_filled_up |= footprint->growth.least.power > fmax(past->growth.most.power, 1) &&
                     plan->solver->problem->item_values >= ALPHABET_VALUES;
    bool agrees = growth_compare(past->growth.least, footprint->growth.least) == 0 &&
                  growth_compare(past->growth.most, footprint->growth.most) == 0;
    if (agrees || past->bytes.count == 0 || footprint->bytes.count == 0 || has_filled_up ||
        past->bytes.size[past->bytes.count - 1] <
            2 * footprint->bytes.size[footprint->bytes.count - 1])
        return true;
    if (!soundness_check(&plan->soundness, plan->solver, past->pattern,
                         &past->points[past->bytes.count - 1], plan->seed, &past->is_past_limits,
                         plan->error))
        return false;
    *footprint = past->is_past_limits ? *past : *footprint;
    return true;
}
