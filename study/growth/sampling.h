// One input's curve along a sweep: which points are counted, which of them stay, and their fit.
// Each function returns false on an error.
#pragma once

#include "study/growth/series.h"

// Each takes every other point of the next.
typedef enum { LOOK_GLANCE, LOOK_FIRST, LOOK_FULL } LookKind;

typedef struct {
    const Counting *counting;
    const Ladder *ladder;
    WorstInputs inputs;
    double spending_limit;
} Sampling;

// Every cost is remembered, so only new points and seeds cost anything.
bool sampling_look(const Sampling *sampling, LookKind look, Series *series);

// With as few looks as settle it.
bool sampling_measure(const Sampling *sampling, InputKind input, Series *series);
