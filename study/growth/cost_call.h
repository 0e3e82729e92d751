// The cost of one call, on one core: counted or timed, and checked where an oracle can.
#pragma once

#include "bench/count/count.h"
#include "bench/count/lines.h"
#include "bench/worker/oracle.h"
#include "gen/fingerprint.h"
#include "gen/pattern.h"

// Instructions a second under callgrind, on a slow machine.
static const double SLOW_PACE = 2e7;

typedef struct {
    const Pattern *pattern;
    Sizes sizes;
    uint64_t seed;
    bool is_extended; // past the judge's limits a failure is then no finding
    bool is_probe;    // nor does it keep other calls from going there
    double cost;      // the result; NaN where the call was given up, or failed
    Loops loops;
    LineCounts lines;
    double overhead;  // what handing over the case or the answer takes besides, in the same unit
    bool is_in_doubt; // the judge might not give this case
    bool has_failed;
} CallCost;

// What one core measures with. The processes start when they are first needed.
typedef struct {
    Worker *plain;
    Counter *_Atomic counter; // other threads look whether there is one
    LineCounter *lines;
    Oracle oracle;
    bool has_erred;
    Error error;
} Core;

typedef struct {
    Fingerprint input;
    Count count;
    LineCounts lines;
    double answer_bytes;
} StoredCount;

typedef struct {
    CallCost *call;
    CallResult plain;   // what the solver does
    CallResult counted; // what it does under valgrind, if all was well without
    StoredCount entry;
    bool is_new; // the count is not stored yet
} CostTask;

typedef struct {
    const Solver *solver;
    const Buffer *stored; // of StoredCount
    size_t given_up_count;
    double count_seconds;
    double most_rounds; // of a loop of the source; a call with more would not end in that time
} CallTerms;

// Sets the call's overhead, and its cost to NaN.
Case cost_call_case(const Solver *solver, CallCost *call);

// A crash or a wrong answer.
bool call_is_fault(const CallResult *result);
bool task_has_failed(const CostTask *task);

// NULL on an error.
Counter *cost_call_counter(const Solver *solver, Error *error);

// Each is false on an error, which is then the core's.
bool trace_task(const CallTerms *terms, Core *core, CostTask *task);
bool count_task(const CallTerms *terms, Core *core, CostTask *task);
bool time_task(const CallTerms *terms, Core *core, bool is_rough, CostTask *task);
