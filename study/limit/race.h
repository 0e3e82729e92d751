// Which input takes a solver longest, by single calls: counts miss what branches and caches cost.
// The calls run side by side, so they only choose, and no time of theirs is recorded.
#pragma once

#include "bench/worker/worker.h"
#include "study/limit/inputs.h"

// More would crowd each other out of the caches.
enum { RACE_WORKERS = 2 };

// A single call is rough. A lead below this may be luck.
#define RACE_CLEAR_LEAD 1.3

// Chance adds little to a longer call, so it is not tried again.
#define RACE_LONG_CALL_NS 5e7

typedef struct {
    const LargeInputs *inputs;
    Worker *workers[RACE_WORKERS];
    double
        *times_ns; // by input: 0 until it is tried, infinite where it was stopped, NaN if it failed
    double spent_seconds;    // on inputs that are not due
    double due_seconds_left; // for those that are, summed over the workers
} Race;

Race race_create(Arena *arena, const Solver *solver, const LargeInputs *inputs, double due_seconds);
void race_free(Race *race);

// Goes through the inputs that have no time yet, until a call is stopped after `wait_seconds` or
// those that are not due have had `budget_seconds`.
bool race_run(Race *race, double wait_seconds, double budget_seconds, Error *error);

// The first input that no later one is clearly slower than; the count of inputs where none has a
// time.
size_t race_leader(const Race *race);
