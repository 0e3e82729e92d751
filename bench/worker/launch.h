// The command, environment and limits that a solver's worker starts with.
#pragma once

#include "base/process.h"
#include "bench/solver.h"

// `ordo WORKER_COMMAND ...` is ordo's own worker.
#define WORKER_COMMAND "__worker"

// The first of the three arguments after WORKER_COMMAND. The problem and a name or path follow.
#define WORKER_SERVES_VARIANT "variant"
#define WORKER_SERVES_LIBRARY "library"

// `(WorkerPlan){0}` is a plain worker's. The lists end with NULL, and may be NULL.
typedef struct {
    Purpose purpose;
    const char *const *wrapper;     // goes before the command
    const char *const *environment; // is added to its own
    int heap_mebibytes;             // a cap, for a runtime that takes one; or 0
} WorkerPlan;

// Whether its calls are OP_COUNT.
static inline bool worker_plan_counts(WorkerPlan plan) {
    return plan.purpose != PURPOSE_TIMING && plan.purpose != PURPOSE_RESIDENT &&
           plan.purpose != PURPOSE_TRACING;
}

Launch worker_launch(Arena *arena, const Solver *solver, WorkerPlan plan);
