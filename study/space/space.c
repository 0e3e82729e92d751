#include "study/space/space.h"

#include "base/memory.h"
#include "findings/targets.h"
#include "gen/recipe.h"
#include "study/memo.h"
#include "study/space/conclusion.h"

#include <math.h>

static const double CALL_SECONDS[] = {
    [EFFORT_QUICK] = 0.08, [EFFORT_DEFAULT] = 0.12, [EFFORT_FULL] = 1};

// Where there are several sizes, none goes past this, so that none is cut off by another, as a
// window is by its list. Each size is then grown again with the others small.
static const double LARGE_SIZE = 16384;
static const double SMALL_SIZE = 64;
static const double TINY_SIZE = 8;

// A set of items stops growing when their values run out. With this many values that is no reason
// to call it constant, as it is with the letters of an alphabet.
static const int64_t MANY_VALUES = 500;

static void note(SpaceInquiry *inquiry, const GrowthSweep *sweep, Footprint *footprint) {
    inquiry->observations[inquiry->count++] =
        (Observation){.course = sweep_course(sweep), .range = footprint->growth};
    size_t count = footprint->bytes.count;
    if (count == 0)
        return;
    double *costs = arena_alloc(inquiry->meter.arena, count, sizeof *costs);
    for (size_t i = 0; i < count; i++)
        costs[i] = fmax(footprint_bytes(footprint, i), 1);
    bool is_decided = range_is_decided(footprint->growth);
    inquiry->curves[inquiry->curve_count++] = (CurveRecord){
        .axis = sweep->problem->sizes[sweep->axis].name,
        .pattern = footprint->pattern->name,
        .points = footprint->points,
        .point_count = count,
        .costs = costs,
        .cost_count = count,
        .growth =
            is_decided ? space_growth_text(inquiry, sweep->axis, footprint->growth.least) : NULL,
        .fit_error = NAN,
        .runner_up_error = NAN,
        .patterns = (int64_t)inquiry->meter.pattern_count,
        .end = footprint->is_cut_short ? END_OF_BUDGET : END_OF_RANGE,
    };
}

static bool observe(SpaceInquiry *inquiry, const GrowthSweep *sweep) {
    Footprint *footprint = arena_alloc(inquiry->meter.arena, 1, sizeof *footprint);
    if (!footprint_measure(&inquiry->meter, sweep, footprint))
        return false;
    note(inquiry, sweep, footprint);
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

static GrowthSweep sweep_of(const SpaceInquiry *inquiry, size_t axis, double others) {
    const GrowthSweep *asked = &inquiry->question.sweep;
    const Problem *problem = asked->problem;
    GrowthSweep sweep = sweep_along(problem, axis, asked->limits);
    if ((double)sweep.to > LARGE_SIZE)
        sweep.to = problem_nearest_size(problem, axis, LARGE_SIZE, sweep.limits);
    for (size_t size = 0; size < problem->size_count; size++)
        if (size != axis)
            sweep_hold(&sweep, size, others);
    stop_at_last_value(&sweep);
    return sweep;
}

typedef struct {
    GrowthSweep sweep;
    Footprint footprint;
} Look;

// At one size alone.
typedef struct {
    Look beside_large;
    Look beside_small;
} Looks;

static bool look_alone(SpaceInquiry *inquiry, size_t axis, Looks *looks) {
    Look *large = &looks->beside_large, *small = &looks->beside_small;
    SpaceMeter hasty = inquiry->meter;
    hasty.must_reach_end = true;
    large->sweep = sweep_of(inquiry, axis, LARGE_SIZE);
    small->sweep = sweep_of(inquiry, axis, SMALL_SIZE);
    if (!footprint_measure(&hasty, &large->sweep, &large->footprint) ||
        !footprint_measure(&inquiry->meter, &small->sweep, &small->footprint))
        return false;
    if (!small->footprint.is_cut_short || small->footprint.bytes.count != 1)
        return true;
    small->sweep = sweep_of(inquiry, axis, TINY_SIZE);
    return footprint_measure(&inquiry->meter, &small->sweep, &small->footprint);
}

static bool is_usable(const Look *large) {
    return !large->footprint.is_cut_short && range_is_decided(large->footprint.growth);
}

// Large sizes beside it may hide a size's own term, or pass off a minimum of two sizes as one.
static Look *truer_look(Looks *looks) {
    GrowthRange small = looks->beside_small.footprint.growth;
    GrowthRange large = looks->beside_large.footprint.growth;
    bool differ = range_is_decided(small) && growth_compare(small.least, large.least) != 0;
    return differ || !is_usable(&looks->beside_large) ? &looks->beside_small : &looks->beside_large;
}

// Where a minimum of sizes is all that grows, the first of them stands for it.
static bool observe_each_size(SpaceInquiry *inquiry) {
    const GrowthSweep *asked = &inquiry->question.sweep;
    size_t count = asked->problem->size_count;
    Looks *looks = arena_alloc(inquiry->meter.arena, count, sizeof *looks);
    bool has_growth = false;
    for (size_t i = 0; i < count; i++) {
        if (!look_alone(inquiry, (asked->axis + i) % count, &looks[i]))
            return false;
        has_growth |= !growth_is_constant(truer_look(&looks[i])->footprint.growth.most);
    }
    for (size_t i = 0; i < count; i++) {
        Look *look = truer_look(&looks[i]), *large = &looks[i].beside_large;
        if (!has_growth && is_usable(large) && !growth_is_constant(large->footprint.growth.most)) {
            look = large;
            has_growth = true;
        }
        note(inquiry, &look->sweep, &look->footprint);
    }
    return true;
}

// Each size alone, then all together, then each ahead of the others while that can tell more.
static bool observe_all_sizes(SpaceInquiry *inquiry) {
    const Problem *problem = inquiry->question.sweep.problem;
    size_t main_axis = inquiry->question.sweep.axis;
    if (!observe_each_size(inquiry))
        return false;
    if (space_candidates(inquiry).count == 0)
        return true;
    GrowthSweep together = sweep_of(inquiry, main_axis, LARGE_SIZE);
    for (size_t size = 0; size < problem->size_count; size++)
        if (size != main_axis)
            sweep_tie(&together, size, 1);
    if (!observe(inquiry, &together))
        return false;
    for (size_t axis = 0; axis < problem->size_count; axis++) {
        GrowthSweep ahead = sweep_along(problem, axis, together.limits);
        sweep_lag(&ahead, ~SIZE_BIT(ahead.axis));
        Candidates candidates = space_candidates(inquiry);
        if (ahead.from < ahead.to &&
            candidates_differ(&candidates, &(Observation){.course = sweep_course(&ahead)}) &&
            !observe(inquiry, &ahead))
            return false;
    }
    return true;
}

// Stacks and recursions are deepest on sorted input, which a problem's own patterns may lack.
static void list_patterns(SpaceInquiry *inquiry, bool is_chosen) {
    static const char *const STEPS[] = {"+sort", "+sort+reverse"};
    SpaceMeter *meter = &inquiry->meter;
    const Question *question = &inquiry->question;
    meter->first_pattern = question->patterns;
    for (size_t i = 0; i < question->pattern_count; i++)
        *ARENA_PUSH(meter->arena, meter->patterns, meter->pattern_count) = &question->patterns[i];
    for (size_t i = 0; !is_chosen && i < COUNT_OF(STEPS); i++) {
        Error forbidden;
        const Pattern *sorted = recipe_parse(meter->arena, meter->solver->problem,
                                             question->patterns, STEPS[i], &forbidden);
        if (sorted != NULL)
            *ARENA_PUSH(meter->arena, meter->patterns, meter->pattern_count) = sorted;
    }
}

static bool inquire(SpaceInquiry *inquiry, const Study *study, const char *claim) {
    SpaceMeter *meter = &inquiry->meter;
    const StudyOptions *options = &study->options;
    const Solver *solver = meter->solver;
    SpaceRecord record;
    Memo memo = memo_open(meter->arena, study, solver, &SPACE_SCHEMA, claim);
    if (memo_recall(&memo, &record))
        return run_add_space(study->run, &record, meter->error);
    if (!question_pose(options, solver, claim, &inquiry->question, meter->error))
        return false;
    list_patterns(inquiry, options->pattern != NULL);
    const VerdictRecord *verdict = target_verdict(study->run, solver->target);
    if (verdict != NULL && verdict->curve_count > 0)
        meter->first_pattern =
            pattern_find(solver->problem, verdict->curves[0].pattern, meter->error);
    stop_at_last_value(&inquiry->question.sweep);
    bool is_one_sweep =
        solver->problem->size_count == 1 || options->size != NULL || options->sweep != NULL;
    if (meter->first_pattern == NULL ||
        !(is_one_sweep ? observe(inquiry, &inquiry->question.sweep) : observe_all_sizes(inquiry)))
        return false;
    record = (SpaceRecord){.target = solver->target, .asked = claim};
    space_conclude(inquiry, is_one_sweep, &record);
    if (record.curve_count > 0)
        memo_keep(&memo, &record);
    return run_add_space(study->run, &record, meter->error);
}

bool study_space(const Study *study, const Solver *solver, const char *claim, Error *error) {
    if (run_space(study->run, solver->target) != NULL || target_failed(study->run, solver->target))
        return true;
    study_advance(study, 0, "measuring the memory of %s", solver->target);
    Arena arena = {0};
    SpaceInquiry *inquiry = arena_alloc(&arena, 1, sizeof *inquiry);
    inquiry->meter = (SpaceMeter){.arena = &arena,
                                  .solver = solver,
                                  .profiler = profiler_create(solver, PROFILE_SPACE, error),
                                  .seed = study->options.seed,
                                  .call_seconds = CALL_SECONDS[study->options.effort],
                                  .error = error};
    bool is_well = inquiry->meter.profiler != NULL && inquire(inquiry, study, claim);
    profiler_destroy(inquiry->meter.profiler);
    arena_free(&arena);
    return is_well;
}
