// A solver in a process of its own, under limits on time, memory and output.
#pragma once

#include "bench/worker/answer_key.h"
#include "bench/worker/launch.h"

typedef struct Worker Worker;

// The process starts with the first request, and again after a crash or time-out.
Worker *worker_create(const Solver *solver);

// The plan's lists must outlive it. One that counts or profiles runs solver_for_counting.
Worker *worker_create_for(const Solver *solver, WorkerPlan plan);

// A worker for callgrind: `wrapper` (ends with NULL) goes before its counting command, and
// `environment` is added to its own. Both must outlive it.
Worker *worker_create_counting(const Solver *solver, const char *const *wrapper,
                               const char *const *environment);

void worker_destroy(Worker *worker);

// Starts the process of a new worker, and does not wait until it is ready.
bool worker_begin(Worker *worker, Error *error);

// One call in fresh program state; on a counting worker, between the markers, and its answer may be
// NULL. What the solver does wrong is a result. False means that the machine failed us, that ordo
// was interrupted, or that a C function's answer has no length.
bool worker_call(Worker *worker, const Case *input, double limit_seconds, CallResult *result,
                 Error *error);

typedef struct {
    const Case *cases;
    size_t count;
    Value *answers;  // one for each case, zeroed at first; the caller frees them
    size_t answered; // how many cases, from the first on, got an answer
    CallResult last; // of the case that got none, if there is one
} Calls;

// As worker_call on each case in turn, but far cheaper. It stops at the first without an answer.
bool worker_call_each(Worker *worker, Calls *calls, double limit_seconds, Error *error);

typedef struct {
    const Case *cases;
    size_t count;
    int64_t most_steps;
    Buffer *words;   // gets the traces
    size_t traced;   // how many cases, from the first on; fewer than all where the worker was lost
    size_t requests; // that it took
} TracedCalls;

// OP_TRACE, for a worker of PURPOSE_TRACING. `limit_seconds` is for each request.
bool worker_trace(Worker *worker, TracedCalls *calls, double limit_seconds, Error *error);

// As worker_call, and fills `peak_bytes`. Its time means nothing.
bool worker_measure_memory(Worker *worker, const Case *input, double limit_seconds,
                           CallResult *result, Error *error);

// As worker_call, in a process of its own, and `peak_bytes` is the peak resident set, as a judge
// reports it: with the input and the runtime. Garbage that a collector would free in time does not
// put it past solver_memory_limit_bytes. NaN where a program ended its virtual machine.
bool worker_measure_resident(Worker *worker, const Case *input, double limit_seconds,
                             CallResult *result, Error *error);

// Hands over the cases for worker_time. They are gone after a worker_call, a crash or a time-out.
bool worker_load(Worker *worker, const Pool *pool, CallResult *result, Error *error);

typedef struct {
    size_t first_case;
    size_t calls_per_batch;
    size_t batches;
} Batches;

// Calls in the worker's lasting state, with their answers held against the key. `limit_seconds` is
// for all of them together; `nanoseconds` is the mean of one.
bool worker_time(Worker *worker, Batches batches, AnswerKey *key, double limit_seconds,
                 CallResult *result, Error *error);

bool worker_is_running(const Worker *worker);

// The processor time that its running process has used, with its calls.
double worker_seconds(const Worker *worker);

// Keeps a running worker on one core, or with -1 lets it run on any that ordo may use.
void worker_pin(Worker *worker, int core);

// Ends the process; the next request starts a new one.
void worker_stop(Worker *worker);

// The worker's own side: what `ordo WORKER_COMMAND ...` runs. It reads the last three arguments,
// and returns the exit status.
int worker_main(int argc, char **argv);
