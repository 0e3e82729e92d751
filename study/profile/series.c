#include "study/profile/series.h"

#include <math.h>
#include <string.h>

// No size is tried whose call is expected to cost more than these.
static const double MOST_INSTRUCTIONS = 1e7;
static const double MOST_SAMPLED_NS = 3e8;
static const double MOST_EXECUTIONS = 2e5;
static const double MOST_EXECUTIONS_WITH_JIT = 1e7;

// Backstops: on the wall time of one call, and on the processor time of all that follow the first.
static const double CALL_SECONDS = 4;
static const double SERIES_SECONDS = 3;

// Sizes are as far apart as keeps each cost within this factor of the last.
static const double STEEPEST_SAMPLED_STEP = 4.5;
static const double STEEPEST_COUNTED_STEP = 1.75;

enum { FITTED_RUNGS = 5 * RUNGS_PER_OCTAVE, CURVE_RUNGS = 2 * RUNGS_PER_OCTAVE };

// Short calls are repeated to gather this many samples at the last size, and a third at the others.
enum { WANTED_SAMPLES = 360, REPEATED_SIZES = 3, MOST_REPEATS = 100 };
enum { TRIAL_REPEATS = 20 }; // one sample or none in so many will never become enough
static const double REPEATING_SECONDS = 0.4;

typedef struct {
    Arena *arena;
    const ProfilePlan *plan;
    ProfileKind kind;
    Profiler *profiler;
    ProfileSeries *series;
    Error *error;
} Profiling;

static double most_cost(const Profiling *profiling) {
    double executions =
        solver_has_jit(profiling->plan->solver) ? MOST_EXECUTIONS_WITH_JIT : MOST_EXECUTIONS;
    double usual = profiling->kind == PROFILE_INSTRUCTIONS ? MOST_INSTRUCTIONS
                   : profiling->kind == PROFILE_SAMPLES    ? MOST_SAMPLED_NS
                                                           : executions;
    return usual * profiling->plan->effort;
}

// Adds calls to `profile` until it has `samples`, and counts them in `calls`.
static bool call_at(const Profiling *profiling, const Sizes *sizes, int64_t samples,
                    Profile *profile, double *calls) {
    const ProfilePlan *plan = profiling->plan;
    Case input = pattern_generate(plan->solver->problem, plan->pattern, sizes, plan->seed);
    double until = profiler_seconds(profiling->profiler) + REPEATING_SECONDS * plan->effort;
    CallResult result;
    bool is_well, has_answered;
    do {
        is_well = profiler_call(profiling->profiler, &input,
                                call_wait_seconds(CALL_SECONDS * fmax(plan->effort, 1), 0), &result,
                                profile, profiling->error);
        has_answered = is_well && result.status == CALL_ANSWERED;
        *calls += has_answered;
    } while (has_answered && profile->samples < samples && *calls < MOST_REPEATS &&
             (*calls < TRIAL_REPEATS || profile->samples > 1) &&
             profiler_seconds(profiling->profiler) < until);
    if (is_well && !has_answered)
        profiling->series->failure = call_failure_words(profiling->arena, &result);
    case_free(&input);
    return is_well;
}

static size_t next_stride(const Profiling *profiling, const LadderPosition *at) {
    size_t left = at->ladder->count - 1 - at->rung;
    bool is_sampled = profiling->kind == PROFILE_SAMPLES;
    double factor = 2.1;
    // Counts are fitted from the last few doublings, and need close points only there.
    if (!is_sampled && left <= CURVE_RUNGS)
        return 1;
    if (at->cost[0] > most_cost(profiling) / 1000 || (!is_sampled && left <= FITTED_RUNGS))
        factor = fmin(factor, pow(is_sampled ? STEEPEST_SAMPLED_STEP : STEEPEST_COUNTED_STEP,
                                  1 / fmax(ladder_power(at), 0.1)));
    return ladder_stride(at, factor);
}

static bool profile_rungs(const Profiling *profiling) {
    ProfileSeries *series = profiling->series;
    double until = INFINITY;
    LadderPosition at = {.ladder = &profiling->plan->ladder};
    do {
        Profile profile = profile_create(profiling->arena, profiling->plan->solver->file);
        double calls = 0;
        if (!call_at(profiling, &at.ladder->sizes[at.rung], 0, &profile, &calls))
            return false;
        if (calls == 0)
            break;
        until = fmin(until, profiler_seconds(profiling->profiler) +
                                SERIES_SECONDS * profiling->plan->effort);
        series->rung[series->count] = at.rung;
        series->size[series->count] = at.ladder->size[at.rung];
        series->profiles[series->count++] = profile;
        // A sample or two tell nothing of how the time rises.
        ladder_note(&at, fmax(profile.total,
                              profiling->kind == PROFILE_SAMPLES ? most_cost(profiling) / 100 : 1));
    } while (profiler_seconds(profiling->profiler) < until &&
             ladder_step(&at, next_stride(profiling, &at), most_cost(profiling)));
    return true;
}

static void average(Profile *profile, double calls) {
    for (size_t line = 0; line < profile->count; line++)
        profile->amounts[line] /= calls;
    profile->total /= calls;
}

static bool gather_samples(const Profiling *profiling) {
    ProfileSeries *series = profiling->series;
    int64_t wanted = WANTED_SAMPLES;
    for (size_t i = series->count; i-- > 0 && series->count - i <= REPEATED_SIZES;) {
        Profile *profile = &series->profiles[i];
        double calls = 1;
        if (profile->samples < wanted &&
            !call_at(profiling, &profiling->plan->ladder.sizes[series->rung[i]], wanted, profile,
                     &calls))
            return false;
        average(profile, calls);
        if (profile->samples < wanted)
            break; // smaller sizes would give fewer still
        wanted = WANTED_SAMPLES / 3;
    }
    return true;
}

// Down, which is cheap; or up where the size is too small for that.
static bool move_size(const Profiling *profiling, size_t size) {
    static const double FACTOR = 4;
    const ProfilePlan *plan = profiling->plan;
    const Problem *problem = plan->solver->problem;
    ProfileSeries *series = profiling->series;
    Sizes sizes = plan->ladder.sizes[series->rung[series->count - 1]];
    double from = (double)sizes.value[size];
    sizes.value[size] = problem_nearest_size(
        problem, size, from < 4 * FACTOR ? from * FACTOR : from / FACTOR, LIMITS_JUDGE);
    double to = (double)sizes.value[size], calls = 0;
    Error ignored;
    if (fabs(log2(to / from)) < 1 || !problem_check_sizes(problem, &sizes, LIMITS_JUDGE, &ignored))
        return true;
    series->moved[size] = profile_create(profiling->arena, plan->solver->file);
    if (!call_at(profiling, &sizes, profiling->kind == PROFILE_SAMPLES ? WANTED_SAMPLES / 3 : 0,
                 &series->moved[size], &calls))
        return false;
    average(&series->moved[size], fmax(calls, 1));
    series->moved_to[size] = calls > 0 ? to : 0;
    return true;
}

bool profile_series_measure(Arena *arena, const ProfilePlan *plan, ProfileKind kind,
                            ProfileSeries *series, Error *error) {
    memset(series, 0, sizeof *series);
    series->failure = "";
    if (plan->ladder.count == 0)
        return true;
    Profiling profiling = {arena,  plan, kind, profiler_create(plan->solver, kind, error),
                           series, error};
    bool is_well = profiling.profiler != NULL && profile_rungs(&profiling) &&
                   (kind != PROFILE_SAMPLES || gather_samples(&profiling));
    for (size_t i = 0; is_well && series->count > 0 && i < MAX_SIZES; i++)
        is_well = !(plan->others & SIZE_BIT(i)) || move_size(&profiling, i);
    profiler_destroy(profiling.profiler);
    return is_well;
}
