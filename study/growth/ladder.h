// The sizes of a sweep, and how far up them a budget reaches. Growth, memory and hot lines all
// step through them this way, each with its own measure of cost.
#pragma once

#include "record/verdict.h"

enum { RUNGS_PER_OCTAVE = 3, MAX_RUNGS = 64 * RUNGS_PER_OCTAVE };

// Valid sizes, rising. They are a third of a doubling apart, counted down from the last, so that
// steps which come with each doubling are seen at every phase.
typedef struct {
    size_t count;
    Sizes sizes[MAX_RUNGS];
    double size[MAX_RUNGS]; // of the axis
    CurveEnd end;
} Ladder;

// Set `ladder`, and leave the rest zero to stand on the first rung.
typedef struct {
    const Ladder *ladder;
    size_t rung;
    double size[2]; // of the last rung whose cost was noted, and of the one before
    double cost[2];
} LadderPosition;

// The cost of a call on the present rung; it is positive.
void ladder_note(LadderPosition *at, double cost);

// Of the size, by which the cost last rose.
double ladder_power(const LadderPosition *at);
double ladder_predict(const LadderPosition *at, double size);

// How many rungs up the size is at most `factor` times as large: at least one, and few at sizes so
// small that the cost may yet prove exponential.
size_t ladder_stride(const LadderPosition *at, double factor);

// Moves up by `stride` rungs, or as many as keep the predicted cost within `most`; false for none.
bool ladder_step(LadderPosition *at, size_t stride, double most);

// How many times longer than usual a call may take because of other programs; at least 1.
double machine_slowdown(void);

// How long a call outside callgrind is waited for at first.
#define PLAIN_SECONDS 3.0

// How long to wait for a call: longer on a busy machine, and ever shorter as calls are given up, so
// that a solver which keeps running away is left in bounded time.
double call_wait_seconds(double at_first, size_t given_up);
