// Single calls, made as a judge makes them, and what is kept of them.
#pragma once

#include "bench/worker/worker.h"
#include "study/study.h"

typedef struct {
    const Study *study;
    const Solver *solver;
    Arena *arena; // for what the record points to
    Error *error;
} LimitCaller;

// `pattern` is NULL for no call at all.
Measurement limit_blank_call(const Solver *solver, const char *pattern, Sizes sizes);

// Fills the call, whose pattern and sizes are set: alone on the machine, until a little past the
// limit. A program's time holds its start-up, as a judge's does.
bool limit_time_case(const LimitCaller *caller, Worker *worker, const Case *input,
                     double limit_seconds, Measurement *call);

// `call` takes the place of `largest` where the case needs clearly more memory.
bool limit_weigh_case(const LimitCaller *caller, Worker *worker, const Case *input,
                      Measurement call, Measurement *largest);

// Sets `*file` to its name in the run's folder, where there is a folder and the solver is a file.
bool limit_save_input(const LimitCaller *caller, const char *text, const char **file);
