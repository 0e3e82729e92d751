// Spreads the calls of one request over the cores.
#pragma once

#include "base/errand.h"
#include "study/growth/cost_call.h"

// Each core pays for starting valgrind, and few calls are asked for at a time.
enum { MAX_CREW = 6 };

// How a core other than the first comes by its counter.
typedef struct {
    double idle_seconds;
    Errand errand;
    Core *core;
    const Solver *solver;
    Case first_input;
    double limit_seconds;
} WarmUp;

typedef struct {
    Core cores[MAX_CREW];
    WarmUp warm_ups[MAX_CREW];
    size_t count; // 0 where nothing can be counted or traced
    double counted_seconds;
    CallCost first_call;  // that was to be counted
    double first_seconds; // that it was given
} Crew;

typedef enum { JOB_COUNT, JOB_TRACE, JOB_TIME, JOB_TIME_ROUGHLY } JobKind;

typedef struct {
    JobKind kind;
    CallTerms terms;
    double deadline;
    CostTask *tasks;
    size_t count;
} CrewJob;

void crew_init(Crew *crew, const Solver *solver);
void crew_free(Crew *crew);

// Lowers `count` to the tasks that were taken. None is taken after the deadline, or after a call
// was given up.
bool crew_carry_out(Crew *crew, CrewJob *job, Error *error);
