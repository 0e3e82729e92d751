#include "study/pipeline.h"

#include "base/cores.h"
#include "base/message.h"
#include "bench/count/count.h"
#include "record/lookup.h"
#include "study/ahead.h"
#include "study/check/check.h"
#include "study/check/glance.h"
#include "study/growth/verify.h"
#include "study/limit/limit.h"
#include "study/profile/hot_lines.h"
#include "study/profile/variant.h"
#include "study/space/space.h"
#include "study/timing/timing.h"
#include "study/timing/to_worst.h"
#include "study/turns.h"

static bool check_alone(const Study *study, const Lineup *lineup, Error *error) {
    return study_check(study, lineup, CHECK_ALONE, error);
}

static bool check_in_run(const Study *study, const Lineup *lineup, Error *error) {
    return study_check(study, lineup, CHECK_IN_RUN, error);
}

static bool check_briefly(const Study *study, const Lineup *lineup, Error *error) {
    bool is_full = study->options.effort == EFFORT_FULL;
    return study_check(study, lineup, is_full ? CHECK_IN_RUN : CHECK_BRIEF, error);
}

static bool glance(const Study *study, const Lineup *lineup, Error *error) {
    bool is_clean = false;
    return (run_check(study->run, lineup->solvers->target) != NULL ||
            study_glance(study, lineup, &is_clean, error)) &&
           (is_clean || check_briefly(study, lineup, error));
}

static bool check_if_judged(const Study *study, const Lineup *lineup, Error *error) {
    return (lineup->reference == NULL && lineup->oracle == NULL && lineup->checker == NULL) ||
           study_check(study, lineup, CHECK_BRIEF, error);
}

static bool validate_growth(const StudyOptions *options, const Lineup *lineup, Error *error) {
    for (size_t i = 0; i < lineup->count; i++)
        if (!study_verify_validate(options, &lineup->solvers[i], options->claim, error))
            return false;
    return true;
}

// --claim is for the files.
static bool validate_claim(const StudyOptions *options, const Lineup *lineup, Error *error) {
    for (size_t i = 0; options->claim != NULL && i < lineup->count; i++)
        if (lineup->solvers[i].file != NULL &&
            !study_verify_validate(options, &lineup->solvers[i], options->claim, error))
            return false;
    return true;
}

static bool growth(const Study *study, const Lineup *lineup, const Solver *solver, Error *error) {
    (void)lineup;
    return study_verify(study, solver, study->options.claim, error);
}

static bool growth_of_claims(const Study *study, const Lineup *lineup, Error *error) {
    return study_verify_lineup(study, lineup, study->options.claim, error);
}

static bool space_of_claim(const Study *study, const Lineup *lineup, Error *error) {
    return study_space(study, lineup->solvers, study->options.claim, error);
}

static bool space(const Study *study, const Lineup *lineup, const Solver *solver, Error *error) {
    (void)lineup;
    return study_space(study, solver, NULL, error);
}

static bool time_alone(const Study *study, const Lineup *lineup, Error *error) {
    return study_time(study, lineup, TIMING_ALONE, error);
}

static bool time_in_run(const Study *study, const Lineup *lineup, Error *error) {
    return study_time(study, lineup, TIMING_IN_RUN, error);
}

static bool profile(const Study *study, const Lineup *lineup, const Solver *solver, Error *error) {
    (void)lineup;
    return study_profile(study, solver, error);
}

static bool early_profile(const Study *study, const Lineup *lineup, const Solver *solver,
                          Error *error) {
    static const double SLOW_SHARE = 0.1;
    const LimitRecord *limit = run_limit(study->run, solver->target);
    Study quick = *study;
    quick.options.effort = EFFORT_QUICK;
    return lineup->count > 1 || limit == NULL ||
           target_verdict(study->run, solver->target) != NULL ||
           limit->slowest.median_ns < SLOW_SHARE * 1e9 * solver_limit_seconds(solver) ||
           study_profile(&quick, solver, error);
}

static const struct {
    const char *activity;
    // What it takes for a file and for a variant, by effort.
    double seconds[2][3];
    bool (*validate)(const StudyOptions *options, const Lineup *lineup, Error *error);
    // One of these two. The second passes over a solver that has failed.
    bool (*for_lineup)(const Study *study, const Lineup *lineup, Error *error);
    bool (*for_solver)(const Study *study, const Lineup *lineup, const Solver *solver,
                       Error *error);
    bool is_for_files;
    bool counts;            // so it takes each file on the runtime that can be counted
    bool times;             // so nothing may run beside it
    bool is_provisional;    // its profiles are seen by Pipeline.done, and then forgotten
    bool needs_worst_input; // it says nothing true of inputs that merely repeat an example
    Step beside;            // where that one comes just before it, the two start together
} STEPS[] = {
    [STEP_CHECK] = {MESSAGE("checking"),
                    {{4, 14, 60}, {0.5, 3, 15}},
                    study_check_validate,
                    .for_lineup = check_alone},
    [STEP_CHECK_IN_RUN] = {MESSAGE("checking"),
                           {{4, 12, 20}, {0.3, 0.8, 1.5}},
                           .for_lineup = check_in_run},
    [STEP_CHECK_BRIEFLY] = {MESSAGE("checking"),
                            {{1.5, 1.5, 20}, {0.3, 0.8, 1.5}},
                            .for_lineup = check_briefly},
    [STEP_CHECK_IF_JUDGED] = {MESSAGE("checking"), {{0}}, .for_lineup = check_if_judged},
    [STEP_GLANCE] = {MESSAGE("checking"), {{0.3, 0.3, 0.3}}, .for_lineup = glance},
    [STEP_EARLY_LIMIT] = {MESSAGE("timing the likeliest worst inputs"),
                          {{1, 1, 1}},
                          .for_solver = study_early_limit,
                          .is_for_files = true,
                          .times = true},
    [STEP_EARLY_PROFILE] = {MESSAGE("profiling"),
                            {{0}},
                            .for_solver = early_profile,
                            .is_for_files = true,
                            .counts = true,
                            .is_provisional = true},
    [STEP_GROWTH] = {MESSAGE("judging growth"),
                     {{6, 8, 80}, {3, 8, 15}},
                     validate_growth,
                     .for_solver = growth,
                     .counts = true,
                     .beside = STEP_CHECK_BRIEFLY},
    [STEP_GROWTH_OF_CLAIMS] = {MESSAGE("judging growth"),
                               {{6, 12, 80}, {1, 4, 6}},
                               validate_claim,
                               .for_lineup = growth_of_claims,
                               .counts = true},
    [STEP_SPACE_OF_CLAIM] = {MESSAGE("measuring memory"),
                             {{3, 3, 3}, {3, 3, 3}},
                             validate_growth,
                             .for_lineup = space_of_claim,
                             .counts = true},
    [STEP_SPACE] = {MESSAGE("measuring memory"),
                    {{1.5, 1.5, 3}, {1, 1, 2}},
                    .for_solver = space,
                    .counts = true,
                    .needs_worst_input = true,
                    .beside = STEP_PROFILE},
    [STEP_SPACE_OF_FILES] = {MESSAGE("measuring memory"),
                             {{1.5, 1.5, 3}},
                             .for_solver = space,
                             .is_for_files = true,
                             .needs_worst_input = true,
                             .counts = true},
    [STEP_LIMIT] = {MESSAGE("looking for the slowest input"),
                    {{2, 2, 12}, {0.3, 0.5, 1}},
                    .for_solver = study_limit,
                    .times = true},
    [STEP_TIME] = {MESSAGE("timing"),
                   {{4, 25, 80}, {0.7, 4, 13}},
                   study_timing_validate,
                   .for_lineup = time_alone,
                   .times = true},
    [STEP_TIME_IN_RUN] = {MESSAGE("timing"),
                          {{4, 20, 40}, {1.3, 9, 20}},
                          study_timing_validate,
                          .for_lineup = time_in_run,
                          .times = true},
    [STEP_TIME_TO_WORST] = {MESSAGE("timing"),
                            {{3, 3, 40}, {1, 1, 13}},
                            study_timing_validate,
                            .for_lineup = study_time_to_worst,
                            .times = true},
    [STEP_PROFILE] = {MESSAGE("profiling"),
                      {{1, 2, 10}},
                      .for_solver = profile,
                      .is_for_files = true,
                      .counts = true},
    [STEP_PROFILE_OF_VARIANT] = {MESSAGE("profiling"),
                                 {{0}, {0.3, 0.4, 1}},
                                 .for_lineup = study_profile_slow_variant},
};

bool pipeline_validate(const Pipeline *pipeline, const StudyOptions *options, const Lineup *lineup,
                       Error *error) {
    for (const Step *step = pipeline->steps; *step != STEP_END; step++)
        if (STEPS[*step].validate != NULL && !STEPS[*step].validate(options, lineup, error))
            return false;
    return true;
}

static double step_seconds(Step step, const Study *study, const Solver *solvers, size_t count) {
    double seconds = 0;
    for (size_t i = 0; i < count; i++)
        seconds += STEPS[step].seconds[solvers[i].file == NULL][study->options.effort];
    return seconds;
}

double pipeline_seconds(const Pipeline *pipeline, const Study *study, const Lineup *lineup) {
    double seconds = 0;
    for (const Step *step = pipeline->steps; *step != STEP_END; step++)
        seconds += step_seconds(*step, study, lineup->solvers, lineup->count);
    return seconds;
}

static void begin(Step step, const Study *study, const Solver *solvers, size_t count) {
    double seconds = step_seconds(step, study, solvers, count);
    if (seconds > 0)
        study->observer.begin(study->observer.context, seconds,
                              count == 1 ? solvers->target : solvers->problem->name,
                              translated(STEPS[step].activity));
}

static bool tell_done(const Pipeline *pipeline, Step step, const Study *study, const Lineup *lineup,
                      size_t solvers_done, Error *error) {
    return pipeline->done == NULL ||
           pipeline->done(pipeline->context, study->run, lineup, step, solvers_done, error);
}

static bool is_passed_over(Step step, const Run *run, const Solver *solver) {
    const CheckRecord *check = run_check(run, solver->target);
    return target_failed(run, solver->target) || check_leaves_no_cases(check) ||
           (check != NULL && check->crashes_mostly && STEPS[step].needs_worst_input) ||
           (solver->file == NULL && STEPS[step].is_for_files);
}

static bool times(Step step) {
    return STEPS[step].times || (STEPS[step].counts && count_obstacle() != NULL);
}

// One problem on its way through a pipeline.
typedef struct {
    const Pipeline *pipeline;
    const Lineup *timed;
    Lineup counted;
    const Step *step;
    Ahead ahead; // with the first solver of the next step
} PipelineState;

static const Lineup *lineup_for(const PipelineState *state, Step step) {
    return STEPS[step].counts ? &state->counted : state->timed;
}

static void work_ahead(const Study *study, void *context) {
    const PipelineState *state = context;
    const Lineup *lineup = lineup_for(state, state->step[1]);
    STEPS[state->step[1]].for_solver(study, lineup, lineup->solvers, &(Error){0});
}

static void start_next_step(PipelineState *state, const Study *study) {
    Step next = state->step[1];
    if (STEPS[next].beside == *state->step && !times(next) && cores_count() > 1 &&
        !is_passed_over(next, study->run, state->timed->solvers))
        state->ahead = ahead_start(study, work_ahead, state);
}

static bool for_each_solver(const PipelineState *state, Ahead *ahead, const Study *study,
                            Error *error) {
    Step step = *state->step;
    const Lineup *lineup = lineup_for(state, step);
    for (size_t i = 0; i < lineup->count; i++) {
        const Solver *solver = &lineup->solvers[i];
        const CheckRecord *check = run_check(study->run, solver->target);
        Study own = *study;
        if (check != NULL && check->near_examples != NULL && own.options.pattern == NULL) {
            own.options.pattern = check->near_examples;
            ahead_drop(ahead);
        }
        if (!is_passed_over(step, study->run, solver)) {
            begin(step, study, solver, 1);
            if (!ahead_take(ahead, study, error) ||
                !STEPS[step].for_solver(&own, lineup, solver, error))
                return false;
        }
        ahead_drop(ahead);
        if (!tell_done(state->pipeline, step, study, lineup, i + 1, error))
            return false;
    }
    return true;
}

// `ahead` holds what was begun of this step.
static bool carry_out(PipelineState *state, Ahead *ahead, const Study *study, Error *error) {
    Step step = *state->step;
    const Lineup *lineup = lineup_for(state, step);
    if (!turn_take(times(step) ? TURN_ALONE : TURN_SHARED, error))
        return false;
    start_next_step(state, study);
    if (STEPS[step].for_solver != NULL)
        return for_each_solver(state, ahead, study, error);
    begin(step, study, lineup->solvers, lineup->count);
    return STEPS[step].for_lineup(study, lineup, error) &&
           tell_done(state->pipeline, step, study, lineup, lineup->count, error);
}

bool pipeline_carry_out(const Pipeline *pipeline, const Study *study, const Lineup *lineup,
                        Error *error) {
    Arena arena = {0};
    PipelineState state = {pipeline, lineup, *lineup, .step = pipeline->steps};
    state.counted.solvers = arena_alloc(&arena, lineup->count, sizeof(Solver));
    for (size_t i = 0; i < lineup->count; i++)
        state.counted.solvers[i] = solver_for_counting(&lineup->solvers[i]);
    bool is_well = true;
    for (; is_well && *state.step != STEP_END; state.step++) {
        Run unsaved = *study->run;
        unsaved.arena = (Arena){0};
        unsaved.journal = 0;
        unsaved.profiles = NULL;
        unsaved.profile_count = 0;
        Study own = *study;
        own.run = STEPS[*state.step].is_provisional ? &unsaved : study->run;
        Ahead begun = state.ahead;
        state.ahead = (Ahead){0};
        is_well = carry_out(&state, &begun, &own, error);
        ahead_drop(&begun);
        run_free(&unsaved);
    }
    ahead_drop(&state.ahead);
    arena_free(&arena);
    return is_well;
}
