// One core's share of a meter's work: the processes in which it takes readings.
#pragma once

#include "bench/count/count_cache.h"
#include "bench/worker/oracle.h"
#include "study/growth/reading.h"

// A call that takes this long would take minutes under callgrind, and is given up.
#define PLAIN_SECONDS 3.0

// Set `solver` and leave the rest zero. The processes start when they are first needed.
typedef struct {
    const Solver *solver;
    Worker *plain;
    Counter *counter;
    Oracle oracle;
} Lane;

typedef struct {
    Reading *reading;
    CallResult plain;   // what the solver does
    CallResult counted; // what it does under valgrind, if all was well without
    Fingerprint input;
    bool is_new; // the count is not in the cache
} Attempt;

// False means that the machine failed us or ordo was interrupted.
bool lane_count(Lane *lane, const CountCache *cache, double limit_seconds, Attempt *attempt,
                Error *error);
// A call that takes longer than `steady_ns` is not repeated.
bool lane_time(Lane *lane, double steady_ns, Attempt *attempt, Error *error);

void lane_free(Lane *lane);
