// How the time of a timing step is spent: on rounds, on memory and counts, and on waiting.
#pragma once

#include "bench/timing/sampler.h"
#include "study/timing/plan.h"

typedef struct {
    Pace pace;
    // A call's memory, or its instructions, are measured if that should take no longer than this.
    double memory_seconds;
    double count_seconds;
    bool is_headline;
    // A cache gains more as the sizes grow, so it is looked for again when they have grown so much.
    double probe_step;
} PointBudget;

// One point of a plan.
typedef struct {
    const TimingPlan *plan;
    TimingScope scope;
    const PlannedSeries *series;
    size_t index;
} PlanPlace;

PointBudget timing_budget(Effort effort, const PlanPlace *place);

// For a point that another step asks for.
PointBudget timing_budget_of_lone_point(void);

// How long a call of this target is waited for here, given what the run has seen of it so far.
double timing_limit(const Study *study, const PlanPlace *place, const Solver *solver);
