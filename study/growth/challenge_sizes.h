// Where a formula is challenged: some sizes are large, at a few lengths that are a step apart.
#pragma once

#include "study/growth/sweep_set.h"

enum { MOST_CROSSINGS = MAX_SIZES * MAX_SIZES };

// Over a step, a power multiplies a loop's rounds for each unit by more than the second figure.
static const double CHALLENGE_STEP = 4, POWER_GAIN = 2;

// The lengths, in the order in which they are tried.
typedef enum { FIRST, SHORTER, LONGER, SHORTEST, STAGES } Stage;

typedef struct {
    const Pattern *pattern;
    SizeSet large;
    double ratio;                  // of each large length to the one before
    double small;                  // the other lengths
    uint64_t seed;                 // of the numbers, which are the same at every length
    bool grows_numbers;            // of the large sizes, also those that the formula leaves out
    const CallCost *calls[STAGES]; // NULL where there is none
} Challenge;

// The first.
double challenge_length(const SweepSet *set, SizeSet large);

// A number that the formula leaves out is of any scale. False where the rules allow no such call.
bool challenge_call(const SweepSet *set, const Challenge *challenge, Stage stage, CallCost *call);

// On the usual input, with one size near `value` and the other lengths near `small`.
bool challenge_far_call(const SweepSet *set, size_t size, double value, double small,
                        CallCost *call);

// The sizes that are large together: all, and then every two that share no term.
size_t challenge_crossings(const SweepSet *set, SizeSet crossings[MOST_CROSSINGS]);
