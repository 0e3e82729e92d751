// Where the other sizes stand while one grows. Rules between sizes, such as k <= n, decide which
// places leave the axis room.
#pragma once

#include "study/growth/series.h"

// Equal sizes are a special case for many programs. This ratio is far from every simple fraction,
// which also makes it the worst for Euclid's algorithm.
#define UNEVEN_RATIO 0.618

// What is known so far of the cost along each size; entries may be NULL.
typedef struct {
    const Problem *problem;
    Limits limits;
    const Series *along[MAX_SIZES];
    SizeSet constants; // besides those whose range is short
    double most;       // what a size that stands still may add to a call
} Placement;

// The lengths of strings in an array that the judge keeps to a word's.
SizeSet sizes_of_short_words(const Problem *problem);

// The sizes whose range is long enough to show a growth. The others count as constants.
SizeSet sizes_that_vary(const Problem *problem, Limits limits);

// With the lengths that have such a range only past the limits. An integer with few values is
// rather a choice than a size.
SizeSet sizes_that_may_vary(const Problem *problem, Limits limits);

// As small as leaves room, so that a term in the axis alone is not drowned by theirs.
GrowthSweep place_small(const Placement *placement, size_t axis);

// The sweep's free sizes at the judge's maximum, or as near as the budget and the rules allow.
GrowthSweep place_large(const Placement *placement, const GrowthSweep *sweep);

// The sizes of `moving` in proportion to the axis.
GrowthSweep place_in_proportion(const Placement *placement, size_t axis, SizeSet moving);

// Whether the axis has room only if another size is not small.
bool size_is_bounded(const Placement *placement, size_t axis);

// Whether the rules keep one size from being twice another, as k <= n does.
bool size_is_below(const Problem *problem, size_t size, size_t other);
// As formula_substituted takes it: each size that `size` bounds becomes that one.
void sizes_put_for_smaller(const Problem *problem, size_t size, int becomes[FORMULA_SIZES]);
// Without the terms that others outgrow once `size` is put for each that it bounds.
Formula formula_within_bounds(Formula formula, const Problem *problem, size_t size);

// Valid sizes that are each as near to `wanted` as their range allows; false if they break a rule.
bool sizes_near(const Problem *problem, double wanted, Sizes *sizes);
