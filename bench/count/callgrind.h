// A solver under valgrind's callgrind, and what callgrind writes of each call.
#pragma once

#include "bench/worker/worker.h"

// What valgrind runs with, as Launch takes it.
extern const char *const CALLGRIND_ENVIRONMENT[];

typedef struct Callgrind Callgrind;

// It starts at once, and the first call waits for that: 0.3 s for C, seconds for Java. `options` go
// to callgrind after ordo's own, and end with NULL. `setting` is one more for its environment, or
// NULL.
Callgrind *callgrind_create(const Solver *solver, const char *const *options, const char *setting,
                            Error *error);
void callgrind_destroy(Callgrind *callgrind);

// As worker_call, which says what false means. `limit_seconds` is wall time under callgrind, where
// code runs 20 to 50 times slower. If the call answered, its profile is added to `dump`, in
// callgrind's format with names in full.
bool callgrind_call(Callgrind *callgrind, const Case *input, double limit_seconds,
                    CallResult *result, Buffer *dump, Error *error);
