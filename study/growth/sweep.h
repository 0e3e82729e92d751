// A sweep through a problem's sizes: one size grows, and each of the others is tied or stands
// still.
#pragma once

#include "analysis/formula.h"
#include "problems/size_rules.h"
#include "study/growth/ladder.h"

typedef struct {
    const Problem *problem;
    size_t axis;
    SizeRules rules;
    SizeSet lagging; // these are the square root of the axis
    Limits limits;
    int64_t from;
    int64_t to;
    bool is_asked_for; // the user set the range
    bool is_extended;  // past the judge's limits, unasked
    bool held_lower;   // to fit the budget or the rules
    bool held_small;   // to show the axis alone
} GrowthSweep;

// What an integer argument costs may depend on its divisors, or on those of its neighbour.
typedef enum { ROUNDING_NONE, ROUNDING_TO_PRIME, ROUNDING_PAST_PRIME, ROUNDINGS } Rounding;

// Over the range that suits the axis, with the other sizes at the judge's maximum.
GrowthSweep sweep_along(const Problem *problem, size_t axis, Limits limits);
void sweep_hold(GrowthSweep *sweep, size_t size, double value);
void sweep_tie(GrowthSweep *sweep, size_t size, double ratio);

// Carries a sweep that ends below `short_of` on past the judge's limits. False where it cannot.
bool sweep_extend(const GrowthSweep *sweep, double short_of, GrowthSweep *extended);

// Keeps each size short of where counting found the cost to run away. `verdict` may be NULL.
// Returns whether it did anywhere.
bool sweep_avoid_runaways(GrowthSweep *sweep, const VerdictRecord *verdict);

// Whether the judge's limits keep it short.
bool sweep_is_cramped(const GrowthSweep *sweep);

// The sizes of `lagging` follow the axis as its square root.
void sweep_lag(GrowthSweep *sweep, SizeSet lagging);

SizeSet sweep_moving(const GrowthSweep *sweep);
Course sweep_course(const GrowthSweep *sweep);
Ladder sweep_ladder(const GrowthSweep *sweep);

// Its point with the axis at about `wanted`; false where that breaks a rule.
bool sweep_sizes_near(const GrowthSweep *sweep, double wanted, Sizes *sizes);

// How many times the axis doubles among its valid points.
double sweep_octaves(const GrowthSweep *sweep);

// Whether an integer argument moves over a range in which a rounding makes sense.
bool sweep_can_round(const GrowthSweep *sweep);
Sizes sweep_rounded(const GrowthSweep *sweep, const Sizes *sizes, Rounding rounding);

double sizes_formula_value(const Sizes *sizes, const Formula *formula);

// The size that `size` follows through its ties; itself where it has none.
size_t rules_root(const SizeRules *rules, size_t size);
