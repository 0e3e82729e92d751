#include "study/growth/cost_call.h"

#include "problems/rules/invariants.h"
#include "study/growth/ladder.h"

#include <math.h>
#include <string.h>

// A call is timed so many times, unless it is this long: for a curve, and for a rough check of one.
enum { TIMED_CALLS = 3 };
static const double STEADY_NS = 3e8;
static const double ROUGHLY_STEADY_NS = 2e7;

// Instructions, roughly, for each byte of a case that a worker or a language's driver takes in.
static const double NATIVE_OVERHEAD = 2;
static const double DRIVER_OVERHEAD = 20;

// A call that computes this long would take half a minute under callgrind.
static const double MOST_COUNTED_SECONDS = 0.6;

static double overhead_of(const Solver *solver, size_t bytes) {
    return (double)bytes * (solver_is_native(solver) ? NATIVE_OVERHEAD : DRIVER_OVERHEAD);
}

Case cost_call_case(const Solver *solver, CallCost *call) {
    Case input = pattern_generate(solver->problem, call->pattern, &call->sizes, call->seed);
    call->overhead = overhead_of(solver, case_bytes(&input));
    call->cost = NAN;
    return input;
}

// The oracle's own answers need the second oracle, which is fast enough only within the judge's
// limits. NULL where nothing can check them.
static const Variant *checking_variant(const Solver *solver, const Sizes *sizes) {
    const Problem *problem = solver->problem;
    Sizes judge_maximum = problem_judge_maximum(problem);
    if (solver->variant != variant_oracle(problem))
        return solver_is_floor(solver) ? NULL : variant_oracle(problem);
    return solver->variant != NULL && sizes_within(sizes, &judge_maximum)
               ? variant_find(problem, problem->second_oracle)
               : NULL;
}

static bool call_plainly(const CallTerms *terms, Core *core, const Case *input, double seconds,
                         CostTask *task) {
    const Solver *solver = terms->solver;
    CallResult *result = &task->plain;
    if (core->plain == NULL)
        core->plain = worker_create(solver);
    if (!worker_call(core->plain, input, call_wait_seconds(seconds, terms->given_up_count), result,
                     &core->error))
        return false;
    task->call->is_in_doubt =
        result->status != CALL_ANSWERED &&
        (case_is_in_doubt(input) || call_breaks_promise(input->problem, result));
    const Variant *oracle = checking_variant(solver, &task->call->sizes);
    if (result->status != CALL_ANSWERED || oracle == NULL)
        return true;
    Value expected = {0};
    if (!oracle_answer(&core->oracle, oracle, input, 1, &expected, &core->error))
        return false;
    if (!answers_equal(solver->problem->accept, &expected, result->answer))
        call_set_wrong(result, 0, &expected, result->answer);
    value_free(&expected);
    return true;
}

bool call_is_fault(const CallResult *result) {
    return result->status != CALL_ANSWERED && result->status != CALL_TIMED_OUT;
}

// On a case that may be invalid, a hang says as little as a crash does.
bool task_has_failed(const CostTask *task) {
    return call_is_fault(&task->plain) ||
           (task->plain.status == CALL_TIMED_OUT && task->call->is_in_doubt);
}

Counter *cost_call_counter(const Solver *solver, Error *error) {
    Solver counted = *solver;
    counted.evens_digits = solver_is_program(solver);
    return counter_create(&counted, error);
}

bool trace_task(const CallTerms *terms, Core *core, CostTask *task) {
    if (core->lines == NULL)
        return true;
    Case input = cost_call_case(terms->solver, task->call);
    const bool is_well = line_counter_call(core->lines, &input, &task->call->lines, &core->error);
    case_free(&input);
    return is_well;
}

// A plain call goes first: it finds a crash or a hang at once, and tells it from valgrind's own.
static bool count_anew(const CallTerms *terms, Core *core, const Case *input, CostTask *task) {
    double started = core->plain != NULL ? worker_seconds(core->plain) : 0;
    if (core->counter == NULL)
        core->counter = cost_call_counter(terms->solver, &core->error);
    // Past the limits, how a call ends that is too long to count is no finding.
    const double wait = task->call->is_extended ? MOST_COUNTED_SECONDS : PLAIN_SECONDS;
    if (core->counter == NULL || !call_plainly(terms, core, input, wait, task))
        return false;
    if (task->plain.status != CALL_ANSWERED ||
        fmin(task->plain.nanoseconds / 1e9, worker_seconds(core->plain) - started) >
            MOST_COUNTED_SECONDS)
        return true;
    task->entry.answer_bytes = (double)value_bytes(task->plain.answer);
    if (core->lines != NULL &&
        !line_counter_call(core->lines, input, &task->entry.lines, &core->error))
        return false;
    if (task->entry.lines.repeats.of->passes > terms->most_rounds)
        return true;
    double seconds = terms->count_seconds + task->call->overhead / SLOW_PACE;
    if (!counter_call(core->counter, input, call_wait_seconds(seconds, 0), &task->counted,
                      &task->entry.count, &core->error))
        return false;
    task->is_new = task->counted.status == CALL_ANSWERED;
    return true;
}

static bool find_stored(const Buffer *stored, StoredCount *entry) {
    for (size_t at = 0; at < stored->length; at += sizeof(StoredCount)) {
        if (memcmp(stored->bytes + at, &entry->input, sizeof entry->input) == 0) {
            memcpy(entry, stored->bytes + at, sizeof *entry);
            return true;
        }
    }
    return false;
}

bool count_task(const CallTerms *terms, Core *core, CostTask *task) {
    Case input = cost_call_case(terms->solver, task->call);
    task->entry.input = fingerprint_cases(&input, 1);
    task->entry.count.instructions = NAN;
    bool is_well =
        find_stored(terms->stored, &task->entry) || count_anew(terms, core, &input, task);
    task->call->cost = task->entry.count.instructions - task->entry.count.left_out;
    task->call->lines = task->entry.lines;
    // A compiler may have made a formula of a loop.
    const Loop *busiest = task->entry.lines.repeats.of;
    busiest += busiest->function == LOOP_OF_SORTS;
    if (busiest->passes > task->call->cost) // which is false for a call that was given up
        task->call->cost = busiest->passes;
    task->call->loops = task->entry.count.loops;
    task->call->overhead = fmax(task->call->overhead, NATIVE_OVERHEAD * task->entry.answer_bytes);
    case_free(&input);
    return is_well;
}

// The least of a few times is the one that other programs disturbed least.
bool time_task(const CallTerms *terms, Core *core, bool is_rough, CostTask *task) {
    CallCost *call = task->call;
    Case input = cost_call_case(terms->solver, call);
    double steady_ns = is_rough ? ROUGHLY_STEADY_NS : STEADY_NS;
    bool is_well = true;
    for (int i = 0; i < TIMED_CALLS && !(call->cost > steady_ns); i++) {
        is_well = call_plainly(terms, core, &input, PLAIN_SECONDS, task);
        if (!is_well || task->plain.status != CALL_ANSWERED)
            break;
        call->cost = fmin(call->cost, fmax(task->plain.nanoseconds, 1));
        call->overhead =
            fmax(call->overhead, overhead_of(terms->solver, value_bytes(task->plain.answer)));
    }
    case_free(&input);
    return is_well;
}
