#include "study/limit/limit.h"

#include "record/case_file.h"
#include "record/sweep.h"
#include "study/corners.h"
#include "study/limit/adversary.h"
#include "study/limit/race.h"
#include "study/timing/to_worst.h"

#include <math.h>
#include <string.h>

// For the inputs that are not due, by effort; a solver that comes near its limit gets the next.
static const double BUDGET_SECONDS[] = {1, 2.5, 12, 12};
static const double EARLY_BUDGET_SECONDS = 0.3;
static const double EARLY_SHARE = 0.25; // of the time left: huge cases must leave some for growth
static const double NEAR_LIMIT_SHARE = 0.05;

static const double FIRST_WAIT_SECONDS = 0.3;

// Such a limit is cheap to wait out, and a time says more than a projection.
static const double SHORT_LIMIT_SECONDS = 3;

static const double LONG_CALL_NS = 2e8;

// Unless memory has a limit, a slower call is not made again for it, nor any for the early record.
static const double MEMORY_CALL_NS = 1e9;

typedef struct {
    const Study *study;
    const Lineup *lineup;
    const Solver *solver;
    double limit_seconds;
    Arena arena;
    LimitCaller caller;
    LargeInputs inputs;
    Race race;
    LimitRecord record;
    bool *is_timed; // alone, by input
    size_t slowest; // among the inputs, as is the next
    size_t failed;
    size_t last_made;
    Case made; // a large case may take seconds to make
    Error *error;
} LimitStep;

// It lasts until another is asked for.
static const Case *case_at(LimitStep *step, size_t index) {
    if (step->made.problem == NULL || step->last_made != index) {
        case_free(&step->made);
        step->made = large_input_case(&step->inputs, index);
        step->last_made = index;
    }
    return &step->made;
}

static Measurement call_on(const LimitStep *step, size_t index, const Case *input) {
    const Pattern *pattern = step->inputs.items[index].pattern;
    return limit_blank_call(step->solver, pattern != NULL ? pattern->name : CHECK_CASE_NAME,
                            problem_sizes_of(input));
}

// Whether to leave a stopped call at that, rather than wait for the limit.
static bool gives_up(LimitStep *step, const LargeInput *input, bool *does) {
    const Study *study = step->study;
    const StudyOptions *options = &study->options;
    *does = options->effort == EFFORT_QUICK && !options->limit_given &&
            step->limit_seconds > SHORT_LIMIT_SECONDS;
    if (!options->is_brief || step->limit_seconds <= SHORT_LIMIT_SECONDS)
        return true;
    if (input->pattern != NULL &&
        !study_time_to(study, step->lineup, input->pattern->name, &input->point, step->error))
        return false;
    *does = options->effort == EFFORT_QUICK ||
            target_is_projected_over(study->run, step->solver->target, step->limit_seconds);
    return true;
}

// A call at a quarter of the size tells a stopped one that is merely long from a steep one.
static bool may_end_soon(LimitStep *step, const LargeInput *input, bool *may) {
    static const double PART = 4, LEAST_SIZE = 4000; // no exponential gets so far
    const Problem *problem = step->solver->problem;
    const double size = (double)input->point.value[corner_axis(problem, &input->point)];
    Sizes sizes;
    if (!step->study->options.is_brief || step->study->options.effort == EFFORT_QUICK ||
        step->limit_seconds <= SHORT_LIMIT_SECONDS || input->pattern == NULL || size < LEAST_SIZE ||
        !corner_approach(problem, &input->point, (int64_t)(size / PART), &sizes))
        return true;
    Case smaller = pattern_generate(problem, input->pattern, &sizes, step->study->options.seed);
    CallResult result;
    bool is_well = worker_call(step->race.workers[0], &smaller, SHORT_LIMIT_SECONDS / (2 * PART),
                               &result, step->error);
    case_free(&smaller);
    *may = is_well && result.status == CALL_ANSWERED;
    return is_well;
}

static bool time_within(LimitStep *step, size_t index, double seconds, Measurement *call) {
    const Case *input = case_at(step, index);
    *call = call_on(step, index, input);
    return limit_time_case(&step->caller, step->race.workers[0], input, seconds, call);
}

static bool time_input(LimitStep *step, size_t index, double waited_seconds, Measurement *call) {
    const LargeInput *stopped = &step->inputs.items[index];
    if (!isinf(step->race.times_ns[index]))
        return time_within(step, index, step->limit_seconds, call);
    bool is_soon = false, does_give_up;
    if (!may_end_soon(step, stopped, &is_soon) ||
        (is_soon && !time_within(step, index, SHORT_LIMIT_SECONDS, call)))
        return false;
    if (is_soon && call->status != STATUS_TIMEOUT) {
        call->limit_seconds = step->limit_seconds * (1 + LIMIT_TOLERANCE);
        return true;
    }
    if (!gives_up(step, stopped, &does_give_up))
        return false;
    if (!does_give_up)
        return time_within(step, index, step->limit_seconds, call);
    *call = call_on(step, index, case_at(step, index));
    call->status = STATUS_TIMEOUT;
    call->limit_seconds = waited_seconds;
    return true;
}

static double budget_seconds(const LimitStep *step) {
    const StudyOptions *options = &step->study->options;
    bool is_near = step->record.slowest.median_ns > NEAR_LIMIT_SHARE * step->limit_seconds * 1e9;
    if (step->record.is_early)
        return EARLY_BUDGET_SECONDS;
    return BUDGET_SECONDS[(options->is_brief ? EFFORT_QUICK : options->effort) + is_near];
}

static bool has_surely_failed(const LimitStep *step) {
    const Measurement *failure = &step->record.failure;
    return failure->pattern != NULL && !failure->is_unlike_examples &&
           !problem_has_doubt(step->solver->problem);
}

// After any failure there is no verdict to gain, only a time.
static bool has_settled(const LimitStep *step) {
    const LimitRecord *record = &step->record;
    return (record->failure.pattern != NULL && study_is_late(step->study)) ||
           measurement_ran_out(&record->slowest) ||
           record->slowest.median_ns > step->limit_seconds * 1e9 || has_surely_failed(step);
}

static void take_call(LimitStep *step, size_t index, const Measurement *call) {
    LimitRecord *record = &step->record;
    double *time_ns = &step->race.times_ns[index];
    if (measurement_failed(call)) {
        *time_ns = NAN;
        step->failed = record->failure.pattern == NULL ? index : step->failed;
        record->failure = record->failure.pattern == NULL ? *call : record->failure;
        return;
    }
    if (!isfinite(*time_ns) && call->status == STATUS_OK)
        *time_ns = call->median_ns;
    if (!(call->median_ns <= record->slowest.median_ns)) {
        record->slowest = *call;
        record->point = step->inputs.items[index].point;
        step->slowest = index;
    }
}

// The first input that failed, until a failure is on record; else the slowest.
static size_t next_to_time(const LimitStep *step) {
    for (size_t i = 0; step->record.failure.pattern == NULL && i < step->inputs.count; i++)
        if (isnan(step->race.times_ns[i]))
            return i;
    return race_leader(&step->race);
}

static double wait_after(const LimitStep *step, double wait_seconds, const Measurement *call) {
    return fmin(fmax(wait_seconds, 2 * RACE_CLEAR_LEAD * call->median_ns / 1e9),
                step->limit_seconds);
}

// A call that was stopped and then finishes in time sets the wait for the inputs after it.
static bool find_slowest(LimitStep *step) {
    double wait = wait_after(step, FIRST_WAIT_SECONDS, &step->record.slowest);
    while (!has_settled(step)) {
        if (!race_run(&step->race, wait, budget_seconds(step), step->error))
            return false;
        size_t next = next_to_time(step);
        if (next == step->inputs.count || step->is_timed[next])
            break;
        step->is_timed[next] = true;
        Measurement call;
        if (!time_input(step, next, wait, &call))
            return false;
        take_call(step, next, &call);
        wait = wait_after(step, wait, &call);
    }
    for (size_t i = 0; i < step->inputs.count; i++)
        step->record.inputs_timed += step->race.times_ns[i] != 0;
    return true;
}

// The slowest input need not be the largest, so the one at the judge's maximum is measured too.
static bool measure_memory(LimitStep *step, size_t index) {
    double time_ns = step->race.times_ns[index];
    bool has_limit = solver_memory_limit_bytes(step->solver) > 0;
    if (!isfinite(time_ns) || time_ns == 0 ||
        (!has_limit && (time_ns > MEMORY_CALL_NS || step->record.is_early)))
        return true;
    const Case *input = case_at(step, index);
    return limit_weigh_case(&step->caller, step->race.workers[0], input,
                            call_on(step, index, input), &step->record.largest);
}

// After a miss, on the runtime that the judge offers besides.
static bool time_in_second_runtime(LimitStep *step, const Case *input) {
    Solver other;
    if (step->record.slowest.median_ns <= step->limit_seconds * 1e9 ||
        !solver_in_second_runtime(&step->arena, step->solver, &other))
        return true;
    Measurement *rerun = &step->record.rerun;
    *rerun = step->record.slowest;
    step->record.rerun_runtime = solver_runtime(&other)->title;
    Worker *worker = worker_create(&other);
    bool is_well =
        limit_time_case(&step->caller, worker, input, solver_limit_seconds(&other), rerun);
    worker_destroy(worker);
    return is_well;
}

// Only on a pattern can a stopped call be projected.
static void keep_patterns(LargeInputs *inputs) {
    size_t kept = 0;
    for (size_t i = 0; i < inputs->count; i++)
        if (inputs->items[i].pattern != NULL)
            inputs->items[kept++] = inputs->items[i];
    inputs->count = kept;
}

// A long call of the early record is not made again.
static void take_early_call(LimitStep *step) {
    const LimitRecord *early = run_limit(step->study->run, step->solver->target);
    for (size_t i = 0;
         early != NULL && early->slowest.median_ns > LONG_CALL_NS && i < step->inputs.count; i++) {
        const LargeInput *input = &step->inputs.items[i];
        if (input->pattern != NULL && strcmp(input->pattern->name, early->slowest.pattern) == 0 &&
            sizes_equal(&input->point, &early->point)) {
            step->is_timed[i] = true;
            take_call(step, i, &early->slowest);
        }
    }
}

static bool meets_adversary(const LimitStep *step) {
    return step->solver->file != NULL && !step->record.is_early &&
           step->study->options.pattern == NULL && step->record.slowest.pattern != NULL &&
           !has_settled(step);
}

static bool try_large_inputs(LimitStep *step) {
    const LimitRecord *record = &step->record;
    step->inputs = large_inputs_of(&step->arena, step->study, step->solver);
    if (record->is_early)
        keep_patterns(&step->inputs);
    step->is_timed = arena_alloc(&step->arena, step->inputs.count, sizeof(bool));
    step->race =
        race_create(&step->arena, step->solver, &step->inputs,
                    (record->is_early ? EARLY_SHARE : 1) * study_seconds_left(step->study));
    take_early_call(step);
    bool is_well = find_slowest(step);
    bool has_failed = record->slowest.pattern == NULL || has_surely_failed(step);
    if (is_well && !has_failed && step->solver->file != NULL)
        is_well =
            measure_memory(step, step->slowest) && (step->slowest == 0 || measure_memory(step, 0));
    if (is_well && meets_adversary(step))
        is_well = adversary_try(&step->caller, step->race.workers[0], &step->record);
    race_free(&step->race);
    if (!is_well || step->solver->file == NULL ||
        (record->is_early && record->failure.pattern != NULL))
        return is_well;
    const Case *input = case_at(step, has_failed ? step->failed : step->slowest);
    return (has_failed || time_in_second_runtime(step, input)) &&
           limit_save_input(&step->caller, case_file_text(&step->arena, input), &step->record.file);
}

// What `check` saw run past the limit is not waited for again.
static bool take_from_check(LimitStep *step, const CheckRecord *check) {
    step->record.slowest = check_slow_call(check, step->solver->problem->name);
    step->record.inputs_timed = 1;
    return limit_save_input(&step->caller,
                            check->input_text != NULL ? check->input_text : check->counterexample,
                            &step->record.file);
}

static bool was_seen_to_miss(const Run *run, const char *target, double limit_seconds) {
    for (const Measurement *each = run->measurements;
         each < run->measurements + run->measurement_count; each++)
        if (strcmp(each->target, target) == 0 && measurement_is_judged(run, each) &&
            measurement_exceeds(each, limit_seconds * (each->status == STATUS_OK ? 2 : 1)))
            return true;
    return false;
}

static bool add_record(const Study *study, const Lineup *lineup, const Solver *solver,
                       bool is_early, Error *error) {
    const CheckRecord *check = run_check(study->run, solver->target);
    bool ran_out = check != NULL && check_failure(check) == STATUS_TIMEOUT && check->only_slow;
    Measurement none = limit_blank_call(solver, NULL, (Sizes){0});
    LimitStep step = {
        study,
        lineup,
        solver,
        solver_limit_seconds(solver),
        .error = error,
        .record = {solver->target, .slowest = none, .largest = none, .is_early = is_early}};
    step.caller = (LimitCaller){study, solver, &step.arena, error};
    bool is_well = ran_out ? take_from_check(&step, check) : try_large_inputs(&step);
    if (is_well &&
        !(is_early && (step.record.failure.pattern != NULL || step.record.slowest.pattern == NULL)))
        is_well = run_add_limit(study->run, &step.record, error);
    case_free(&step.made);
    arena_free(&step.arena);
    return is_well;
}

bool study_early_limit(const Study *study, const Lineup *lineup, const Solver *solver,
                       Error *error) {
    const CheckRecord *check = run_check(study->run, solver->target);
    return run_limit(study->run, solver->target) != NULL ||
           target_verdict(study->run, solver->target) != NULL ||
           (check != NULL && !check_passed(check)) ||
           add_record(study, lineup, solver, true, error);
}

// An early record leaves room for a worse input, unless it shows a clear miss.
static bool is_final(const Run *run, const LimitRecord *record, double limit_seconds) {
    return !record->is_early || (measurement_ran_out(&record->slowest) &&
                                 (record->slowest.limit_seconds >= limit_seconds ||
                                  target_is_projected_over(run, record->target, limit_seconds)));
}

bool study_limit(const Study *study, const Lineup *lineup, const Solver *solver, Error *error) {
    const Run *run = study->run;
    double limit = solver_limit_seconds(solver);
    const LimitRecord *known = run_limit(run, solver->target);
    return (known != NULL && is_final(run, known, limit)) ||
           target_verdict(run, solver->target) == NULL || target_failed(run, solver->target) ||
           (solver->file == NULL && was_seen_to_miss(run, solver->target, limit)) ||
           add_record(study, lineup, solver, false, error);
}
