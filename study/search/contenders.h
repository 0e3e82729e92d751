// The patterns and recipes of a search, each with its cost at one size.
#pragma once

#include "gen/fingerprint.h"
#include "gen/recipe.h"
#include "study/growth/costs.h"

typedef struct {
    const Pattern *pattern;
    Fingerprint input;
    double cost; // 0 until it is scored; infinite where the call was given up
} Contender;

typedef struct {
    Arena *arena;
    Costs *costs;
    const Problem *problem;
    Sizes sizes;
    uint64_t seed;
    double budget;     // what is left, in the unit of costs
    double fixed_cost; // is taken off each cost
    Contender *items;
    size_t count;
    size_t scored; // the first so many
} Contenders;

// Unless it breaks the rules, or gives the same input as an earlier one. Returns the pattern that
// now stands for that input, or NULL.
const Pattern *contenders_add(Contenders *contenders, const Pattern *pattern);

enum {
    STEPS_OF_ORDER = 1,
    STEPS_OF_LENGTH = 2,
    STEPS_OF_VALUE = 4,          // all the others
    STEPS_ON_ONE_SEQUENCE = 8,   // of those kinds, also on each of several sequences alone
    STEPS_ON_NUMBERS_ALONE = 16, // of those kinds, only what changes a single number
};

// Adds the parent with each such step.
void contenders_extend(Contenders *contenders, const Pattern *parent, unsigned steps);

// In the order in which they were added, as far as the budget goes; the rest are dropped.
bool contenders_score(Contenders *contenders, Error *error);

// The costliest of the scored items `from` to `to`; NULL where there is none.
const Contender *contenders_costliest(const Contenders *contenders, size_t from, size_t to);
