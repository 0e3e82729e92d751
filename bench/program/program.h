// What a Worker does where its solver is a program: the layout turns a case into the input, and the
// answer is the output. bench/worker/worker.h has the contracts.
#pragma once

#include "bench/program/runner.h"
#include "bench/worker/answer_key.h"

typedef struct Program Program;

Program *program_create(const Solver *solver, Launch launch, bool is_counting);
void program_destroy(Program *program);
Runner *program_runner(const Program *program);

bool program_call(Program *program, Operation operation, const Case *input, double limit_seconds,
                  CallResult *result, Error *error);

// One OP_TRACE, as runner_trace. With no input, it asks for all the counters.
bool program_trace(Program *program, const Case *input, int64_t most_steps, double limit_seconds,
                   Buffer *trace, CallResult *result, Error *error);

// Runs `count` cases of the key's pool from `first` on, each in a process as cold as the judge's.
bool program_time(Program *program, size_t first, size_t count, AnswerKey *key,
                  double limit_seconds, CallResult *result, Error *error);

// The quickest of a few starts of its runtime; NaN where it does not start. No time or count of a
// program holds this.
bool program_time_start_up(const Solver *solver, double *nanoseconds, Error *error);
