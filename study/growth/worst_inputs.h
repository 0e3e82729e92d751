// How far up a sweep the budget reaches, and which inputs cost most there. It looks at costs alone,
// never at the clock, so a busy machine finds the same.
#pragma once

#include "study/growth/costs.h"
#include "study/growth/sweep.h"

enum { MAX_PEERS = 3, MAX_RIVALS = 2 };

// An input that is this much costlier than another has overtaken it, or gained on it.
static const double CLEAR_LEAD = 1.1;

// One whose cost stays within this factor does not move with the size.
static const double FLAT_SPREAD = 1.02;
// One that is this close to the costliest can speak for it.
static const double PEER_STANDING = 0.7;

typedef struct {
    Costs *costs;
    const Pattern *patterns;
    size_t pattern_count;
    uint64_t seed;
    uint64_t trial_seed; // a trial meets new code first, whose loading must stay out of the curve
    int max_seeds;
    const Growth *suspect; // as curve_fit_counts takes it
    double breakpoint;     // as Curve has it
    CallCost start_up;     // what a call takes at the least sizes
    bool has_jit;
    bool seeks_mean;     // of the cases at a size, and not their worst
    bool is_side_number; // the axis is an integer beside the main size, and often only a threshold
    Error *error;
} Counting;

// False where it is among the patterns already.
bool counting_add_pattern(Arena *arena, Counting *counting, const Pattern *pattern);

// A kind of input, at any size.
typedef struct {
    const Pattern *pattern;
    Rounding rounding;
} InputKind;

typedef struct {
    size_t rungs; // that can be afforded, from the first; 0 where not even one was measured
    InputKind worst;
    InputKind rivals[MAX_RIVALS]; // cheaper in all, but dearer in a loop that rises faster
    size_t rival_count;
    InputKind peers[MAX_PEERS]; // the default input and the next costliest
    size_t peer_count;
    bool is_slow; // the cost hardly rises from one doubling to the next
    bool is_flat; // it does not move at all, over the whole ladder
    CurveEnd end;
} WorstInputs;

// `most` is what one call may cost beyond the start-up.
bool worst_inputs_find(const Counting *counting, const GrowthSweep *sweep, const Ladder *ladder,
                       double most, WorstInputs *found);
