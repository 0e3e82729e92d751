// Cheap counters in a user's file: how often each line or branch runs, for many small cases.
#pragma once

#include "bench/worker/worker.h"

enum { MAX_COUNTERS = 8192 };

typedef struct {
    uint32_t counter; // below MAX_COUNTERS; it means the same in all traces of one tracer
    uint32_t runs;
} CounterRuns;

typedef struct {
    TraceEnd end;
    const CounterRuns *items; // the counters that ran
    size_t count;
    int64_t steps; // the sum of their runs
} Trace;

typedef struct Tracer Tracer;

// NULL for a built-in variant, and where the file cannot be built with counters.
Tracer *tracer_create(const Solver *solver);
void tracer_destroy(Tracer *tracer);

// Calls the file on each case in fresh state, and stops a call after `most_steps`. The traces last
// until the next call. A case that takes the worker with it fails, as do those that shared it.
// False means what it does for worker_call.
bool tracer_run(Tracer *tracer, const Case *cases, size_t count, int64_t most_steps, Trace *traces,
                Error *error);

// Of the counters on one line that ran.
typedef struct {
    uint32_t least;
    uint32_t most;
    float sorting; // the library's work for the line: see TRACE_SORTING
    float ordering;
} LineRuns;

// `runs` goes by line number, and starts as zeros. Line 0 gets what no line of the file has.
bool tracer_line_runs(Tracer *tracer, const Trace *trace, LineRuns *runs, size_t line_count,
                      Error *error);

// What all runs so far would take on a usual machine, worked out from counts alone.
double tracer_spent_seconds(const Tracer *tracer);

// How many steps such a machine takes in that time.
int64_t tracer_steps_in(const Tracer *tracer, double seconds);

// It has lost a worker, or the file spends far more in library calls than its steps show.
bool tracer_is_blind(const Tracer *tracer);

// The lines with code that no run has reached, rising.
bool tracer_unreached_lines(Tracer *tracer, Arena *arena, int64_t **lines, size_t *count,
                            Error *error);
