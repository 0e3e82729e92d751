// Runs a whole program again and again, from a text to what it prints.
//
// Its driver speaks bench/worker/protocol.h, but no value crosses the pipes. Standard input and
// output are files in memory, which ordo fills, empties and rewinds, so a program never blocks.
//
//   OP_LOAD                      does nothing.
//   OP_CALL and those like it    run the program once, with fresh state, from its first statement
//                                until all is printed.
//   REPLY_OK with CAUSE_EXIT     the run went well, but this process is unfit for another.
#pragma once

#include "base/launch.h"
#include "bench/solver.h"
#include "bench/worker/call.h"

#include <sys/types.h>

typedef struct Runner Runner;

// The process starts with the first request, and again after a crash or time-out.
Runner *runner_create(const Solver *solver, Launch launch, bool is_counting);
void runner_destroy(Runner *runner);

// As worker_call. The answer is the output, as one string.
bool runner_run(Runner *runner, Operation operation, const Buffer *input, double limit_seconds,
                CallResult *result, Error *error);

// As runner_run, but for a request of OP_TRACE, whose body is added to `trace`.
bool runner_trace(Runner *runner, const Request *request, const Buffer *input, double limit_seconds,
                  Buffer *trace, CallResult *result, Error *error);

// As runner_run, but the input never ends: a program that reads past it waits, and times out.
// The input must fit into a pipe.
enum { RUNNER_PIPE_BYTES = 4096 };
bool runner_run_unended(Runner *runner, const Buffer *input, double limit_seconds,
                        CallResult *result, Error *error);

// As worker_begin.
bool runner_begin(Runner *runner, Error *error);

// Starts the process if need be, and waits until it answers.
bool runner_wake(Runner *runner, CallResult *result, Error *error);

// 0 where no process is running.
pid_t runner_pid(const Runner *runner);
void runner_stop(Runner *runner);
