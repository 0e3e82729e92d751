// Instruction counts of single calls, from valgrind's callgrind. They do not depend on the load.
#pragma once

#include "analysis/loops.h"
#include "bench/worker/worker.h"

// NULL where counts can be tried; otherwise why not, as a clause: "valgrind is not installed".
const char *count_obstacle(void);

// As count_obstacle, but it runs a program under callgrind to see, and gives valgrind's own words.
const char *count_try_valgrind(Arena *arena);

typedef struct {
    double instructions; // NaN unless the call answered
    double left_out;     // of those, the preloaded code's, and the allocator's searches for a block
    Loops loops;
} Count;

typedef struct Counter Counter;

// As callgrind_create.
Counter *counter_create(const Solver *solver, Error *error);
void counter_destroy(Counter *counter);

// As callgrind_call.
bool counter_call(Counter *counter, const Case *input, double limit_seconds, CallResult *result,
                  Count *count, Error *error);
