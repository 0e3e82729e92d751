#include "bench/worker/worker.h"

#include "base/clock.h"
#include "base/cores.h"
#include "base/memory.h"
#include "bench/program/program.h"
#include "bench/worker/answer_shape.h"
#include "bench/worker/launch.h"
#include "bench/worker/reply.h"

#include <math.h>
#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are sent as they lie in memory");

// Starting and loading are not the solution's time, but code at a file's top level may hang there.
static const double SETUP_SECONDS = 30;
static const double COUNTING_SLOWDOWN = 10;

enum { SEND_BYTES = 1 << 16 };

struct Worker {
    Arena arena;
    Solver solver;
    Launch launch;
    Channel channel;
    Program *program; // where the solver is one, it takes the place of the channel
    bool is_counting;
    double slowdown; // callgrind's; a profiler slows little but the call itself
    bool has_timed;
    size_t case_bytes; // of the largest case loaded
    Value answer;      // the last one
};

Worker *worker_create_for(const Solver *solver, WorkerPlan plan) {
    Worker *worker = memory_alloc(1, sizeof *worker);
    worker->is_counting = worker_plan_counts(plan);
    worker->slowdown = plan.purpose == PURPOSE_COUNTING ? COUNTING_SLOWDOWN : 1;
    worker->solver = worker->is_counting ? solver_for_counting(solver) : *solver;
    worker->launch = worker_launch(&worker->arena, &worker->solver, plan);
    if (solver_is_program(solver))
        worker->program = program_create(&worker->solver, worker->launch, worker->is_counting);
    return worker;
}

Worker *worker_create(const Solver *solver) {
    return worker_create_for(solver, (WorkerPlan){0});
}

Worker *worker_create_counting(const Solver *solver, const char *const *wrapper,
                               const char *const *environment) {
    return worker_create_for(solver, (WorkerPlan){PURPOSE_COUNTING, wrapper, environment, 0});
}

bool worker_begin(Worker *worker, Error *error) {
    return worker->program != NULL ? runner_begin(program_runner(worker->program), error)
                                   : channel_open(&worker->channel, worker->launch, error);
}

static pid_t process_of(const Worker *worker) {
    if (worker->program != NULL)
        return runner_pid(program_runner(worker->program));
    return worker->channel.is_open ? worker->channel.process.pid : 0;
}

bool worker_is_running(const Worker *worker) {
    return process_of(worker) != 0;
}

double worker_seconds(const Worker *worker) {
    return process_seconds(process_of(worker));
}

void worker_pin(Worker *worker, int core) {
    if (worker_is_running(worker))
        cores_pin(process_of(worker), core);
}

void worker_stop(Worker *worker) {
    if (worker->program != NULL)
        runner_stop(program_runner(worker->program));
    channel_close(&worker->channel, 0);
    worker->has_timed = false;
}

void worker_destroy(Worker *worker) {
    if (worker == NULL)
        return;
    worker_stop(worker);
    program_destroy(worker->program);
    value_free(&worker->answer);
    arena_free(&worker->arena);
    free(worker);
}

// Turns the reply to what was `sent`, or the lack of one, into a result.
static bool conclude(Worker *worker, ChannelStatus sent, double deadline, CallResult *result,
                     Error *error) {
    ChannelStatus status = sent == CHANNEL_OK ? channel_receive(&worker->channel, deadline) : sent;
    *result = (CallResult){.peak_bytes = NAN};
    if (status == CHANNEL_OK) {
        reply_read(&worker->solver, &worker->channel, result);
    } else {
        reply_read_failure(&worker->solver, &worker->channel, status, result);
        worker_stop(worker);
    }
    return reply_is_solvers_doing(&worker->solver, result, error);
}

static double setup_deadline(const Worker *worker) {
    return clock_seconds() + SETUP_SECONDS * (worker->is_counting ? COUNTING_SLOWDOWN : 1);
}

static bool start(Worker *worker, CallResult *result, Error *error) {
    if ((!worker->channel.is_open && !worker_begin(worker, error)) ||
        !conclude(worker, CHANNEL_OK, setup_deadline(worker), result, error))
        return false;
    if (result->status == CALL_TIMED_OUT)
        call_fail(result, CALL_TIMED_OUT, (Failure){.cause = CAUSE_ENDLESS_LOAD});
    if (result->status != CALL_ANSWERED)
        worker_stop(worker);
    return true;
}

static bool load(Worker *worker, const Case *cases, size_t count, CallResult *result,
                 Error *error) {
    for (size_t i = 0; i < count; i++)
        if (!case_is_made(&cases[i], error))
            return false;
    if (!worker->channel.has_replied && !start(worker, result, error))
        return false;
    if (!worker->channel.is_open)
        return true;
    double deadline = setup_deadline(worker);
    Buffer pending = {0};
    buffer_append(&pending, &(Request){.operation = OP_LOAD, .a = (int64_t)count}, sizeof(Request));
    ChannelStatus sent = CHANNEL_OK;
    bool has_shapes = true;
    worker->case_bytes = 0;
    for (size_t i = 0; i < count && sent == CHANNEL_OK && has_shapes; i++) {
        AnswerShape shape;
        has_shapes = answer_shape_of(&worker->solver, &cases[i], &shape, error);
        wire_put_case(&cases[i], shape, &pending);
        size_t bytes = case_bytes(&cases[i]);
        worker->case_bytes = bytes > worker->case_bytes ? bytes : worker->case_bytes;
        if (pending.length >= SEND_BYTES) {
            sent = channel_send(&worker->channel, pending.bytes, pending.length, deadline);
            buffer_clear(&pending);
        }
    }
    if (sent == CHANNEL_OK && has_shapes)
        sent = channel_send(&worker->channel, pending.bytes, pending.length, deadline);
    buffer_free(&pending);
    if (!has_shapes)
        worker_stop(worker);
    return has_shapes && conclude(worker, sent, deadline, result, error);
}

bool worker_load(Worker *worker, const Pool *pool, CallResult *result, Error *error) {
    if (worker->program != NULL)
        return runner_wake(program_runner(worker->program), result, error);
    return load(worker, pool->cases, pool->count, result, error);
}

// For making fresh state, copying the input and encoding the answer, which the limit does not
// cover.
static double allowance_seconds(const Worker *worker) {
    double megabytes = (double)worker->case_bytes / 1e6;
    double seconds =
        solver_is_native(&worker->solver) ? 0.05 + 0.005 * megabytes : 0.5 + 0.1 * megabytes;
    return seconds * worker->slowdown;
}

// Sends the request unless it is NULL, and waits for a reply.
static bool ask(Worker *worker, const Request *request, double limit_seconds, CallResult *result,
                Error *error) {
    double deadline = clock_seconds() + limit_seconds + allowance_seconds(worker);
    ChannelStatus sent = request != NULL
                             ? channel_send(&worker->channel, request, sizeof *request, deadline)
                             : CHANNEL_OK;
    return conclude(worker, sent, deadline, result, error);
}

static void hold_to_limit(double limit_seconds, CallResult *result) {
    if (result->status == CALL_ANSWERED && result->nanoseconds > limit_seconds * 1e9)
        result->status = CALL_TIMED_OUT;
}

static bool call_fresh(Worker *worker, Request request, Calls *calls, double limit_seconds,
                       Error *error) {
    CallResult *result = &calls->last;
    if (worker->has_timed)
        worker_stop(worker);
    if (!load(worker, calls->cases, calls->count, result, error))
        return false;
    request.b = (int64_t)calls->count;
    while (calls->answered < calls->count && result->status == CALL_ANSWERED) {
        if (!ask(worker, calls->answered == 0 ? &request : NULL, limit_seconds, result, error))
            return false;
        if (request.operation == OP_CALL)
            hold_to_limit(limit_seconds, result);
        if (result->status == CALL_ANSWERED &&
            (request.operation != OP_COUNT || worker->channel.reply.body_bytes > 0))
            reply_read_answer(&worker->solver, &worker->channel, &calls->answers[calls->answered],
                              result);
        calls->answered += result->status == CALL_ANSWERED;
    }
    // Ordo's own worker outlives the child that crashed; a virtual machine may be damaged.
    bool is_damaged = result->status == CALL_CRASHED && (!solver_is_native(&worker->solver) ||
                                                         result->failure.cause == CAUSE_OUTPUT ||
                                                         result->failure.cause == CAUSE_GARBLED);
    if (is_damaged || calls->answered + 1 < calls->count)
        worker_stop(worker);
    return true;
}

static bool call_once(Worker *worker, Operation operation, const Case *input, double limit_seconds,
                      CallResult *result, Error *error) {
    if (worker->program != NULL)
        return program_call(worker->program, operation, input, limit_seconds, result, error);
    Calls calls = {.cases = input, .count = 1, .answers = &worker->answer};
    bool is_well =
        call_fresh(worker, (Request){.operation = operation}, &calls, limit_seconds, error);
    *result = calls.last;
    return is_well;
}

bool worker_call(Worker *worker, const Case *input, double limit_seconds, CallResult *result,
                 Error *error) {
    Operation operation = worker->is_counting ? OP_COUNT : OP_CALL;
    return call_once(worker, operation, input, limit_seconds, result, error);
}

static bool run_each(Worker *worker, Calls *calls, double limit_seconds, Error *error) {
    for (size_t i = 0; i < calls->count; i++) {
        if (!worker_call(worker, &calls->cases[i], limit_seconds, &calls->last, error))
            return false;
        if (calls->last.status != CALL_ANSWERED)
            break;
        value_free(&calls->answers[i]);
        calls->answers[calls->answered++] = value_copy(calls->last.answer);
    }
    return true;
}

bool worker_call_each(Worker *worker, Calls *calls, double limit_seconds, Error *error) {
    const Variant *variant = worker->solver.variant;
    Request request = {OP_CALL, .c = variant != NULL && variant->kind == VARIANT_CORRECT};
    calls->answered = 0;
    calls->last = (CallResult){.status = CALL_ANSWERED};
    if (worker->program != NULL)
        return run_each(worker, calls, limit_seconds, error);
    return calls->count == 0 || call_fresh(worker, request, calls, limit_seconds, error);
}

bool worker_trace(Worker *worker, TracedCalls *calls, double limit_seconds, Error *error) {
    CallResult result = {.status = CALL_ANSWERED};
    buffer_clear(calls->words);
    if (worker->program == NULL && !load(worker, calls->cases, calls->count, &result, error))
        return false;
    while (result.status == CALL_ANSWERED &&
           (calls->traced < calls->count || calls->requests == 0)) {
        size_t left = calls->count - calls->traced;
        Request request = {OP_TRACE, (int64_t)calls->traced, (int64_t)left, calls->most_steps};
        calls->requests++;
        if (worker->program != NULL) {
            if (!program_trace(worker->program, left > 0 ? &calls->cases[calls->traced] : NULL,
                               calls->most_steps, limit_seconds, calls->words, &result, error))
                return false;
            calls->traced += result.status == CALL_ANSWERED;
            continue;
        }
        if (!ask(worker, &request, limit_seconds, &result, error))
            return false;
        const Reply *reply = &worker->channel.reply;
        if (result.status != CALL_ANSWERED || reply->amount < (left > 0))
            break;
        buffer_append(calls->words, worker->channel.body, (size_t)reply->body_bytes);
        calls->traced += (size_t)reply->amount;
    }
    if (calls->traced < calls->count)
        worker_stop(worker);
    return true;
}

bool worker_measure_memory(Worker *worker, const Case *input, double limit_seconds,
                           CallResult *result, Error *error) {
    if (!call_once(worker, OP_MEMORY, input, limit_seconds, result, error))
        return false;
    if (result->status == CALL_ANSWERED && result->nanoseconds >= 0)
        result->peak_bytes = result->nanoseconds;
    return true;
}

// In a new process. An answer becomes the owner's.
static bool call_resident(Worker *owner, int heap_mebibytes, const Case *input,
                          double limit_seconds, CallResult *result, Error *error) {
    bool forks = solver_runtime(&owner->solver)->forks;
    Worker *worker = worker_create_for(
        &owner->solver, (WorkerPlan){PURPOSE_RESIDENT, .heap_mebibytes = heap_mebibytes});
    bool is_well =
        call_once(worker, forks ? OP_RESIDENT : OP_CALL, input, limit_seconds, result, error);
    if (is_well && result->status == CALL_ANSWERED) {
        double bytes = forks ? result->nanoseconds : process_peak_bytes(process_of(worker));
        result->peak_bytes = bytes > 0 ? bytes - (double)worker->case_bytes : NAN;
        value_free(&owner->answer);
        owner->answer = value_copy(result->answer);
        result->answer = &owner->answer;
    }
    worker_destroy(worker);
    return is_well;
}

bool worker_measure_resident(Worker *worker, const Case *input, double limit_seconds,
                             CallResult *result, Error *error) {
    enum { OUTSIDE_HEAP_MIB = 32, LEAST_HEAP_MIB = 16 };
    const Runtime *runtime = solver_runtime(&worker->solver);
    double allowed = (double)solver_memory_limit_bytes(&worker->solver);
    if (!call_resident(worker, 0, input, limit_seconds, result, error))
        return false;
    if (runtime->heap_flag[0] == NULL || allowed == 0 || !(result->peak_bytes > allowed))
        return true;
    // That may have been garbage, which a cap on the heap gets collected.
    double cap =
        fmax(allowed / 0x1p20 - (runtime->has_all_on_heap ? 0 : OUTSIDE_HEAP_MIB), LEAST_HEAP_MIB);
    CallResult tight;
    if (!call_resident(worker, (int)cap, input, limit_seconds, &tight, error))
        return false;
    if (tight.status == CALL_ANSWERED)
        result->peak_bytes =
            fmin(tight.peak_bytes, runtime->has_all_on_heap ? cap * 0x1p20 : result->peak_bytes);
    return true;
}

bool worker_time(Worker *worker, Batches batches, AnswerKey *key, double limit_seconds,
                 CallResult *result, Error *error) {
    if (worker->program != NULL)
        return program_time(worker->program, batches.first_case,
                            batches.calls_per_batch * batches.batches, key, limit_seconds, result,
                            error);
    Request request = {OP_TIME, (int64_t)batches.first_case, (int64_t)batches.calls_per_batch,
                       (int64_t)batches.batches};
    worker->has_timed = true;
    if (!ask(worker, &request, limit_seconds, result, error))
        return false;
    if (result->status == CALL_ANSWERED)
        reply_check_answers(&worker->solver, &worker->channel, key, result);
    hold_to_limit(limit_seconds, result);
    result->nanoseconds /= (double)(batches.calls_per_batch * batches.batches);
    return true;
}
