// A solver in a process of its own, under limits on time, memory and output.
#pragma once

#include "bench/solver.h"

typedef struct Worker Worker;

typedef enum {
    CALL_ANSWERED,
    CALL_WRONG, // only where the worker was given the expected answers
    CALL_NOT_INTEGER,
    CALL_CRASHED, // also: past the limit on memory or output
    CALL_TIMED_OUT,
} CallStatus;

enum { CALL_DETAIL_SIZE = 512 };

typedef struct {
    CallStatus status;
    int64_t answer;
    double nanoseconds;            // of the call alone
    char detail[CALL_DETAIL_SIZE]; // the signal, exception or value
} CallResult;

// The process starts with the first request, and again after a crash or time-out.
Worker *worker_create(const Solver *solver);

// A worker for callgrind: `wrapper` (ends with NULL) goes before its counting command, and
// `environment` is added to its own. Both must outlive it.
Worker *worker_create_counting(const Solver *solver, const char *const *wrapper,
                               const char *const *environment);

// The libc function that such a worker calls just before and just after a counted call.
const char *worker_count_marker(const Solver *solver);

void worker_destroy(Worker *worker);

// One call in fresh program state; on a counting worker, between the markers. What the solver does
// wrong is a result. False means that the machine failed us or ordo was interrupted.
bool worker_call(Worker *worker, const Case *input, double limit_seconds, CallResult *result,
                 Error *error);

// The worker's own side: what `ordo WORKER_COMMAND ...` runs. Returns the exit status.
#define WORKER_COMMAND "__worker"
int worker_main(int argc, char **argv);
