// A term in one size alone must cost as much beside many items as beside few. The sweeps miss a
// product that is light, or that a second one covers; two more calls for each pair of sizes show
// it.
#pragma once

#include "study/growth/sweep_set.h"

typedef enum { MULTIPLICATION_UNCLEAR, MULTIPLICATION_SEEN, MULTIPLICATION_ABSENT } Multiplication;

// Whether more of `other` multiplies what `size` adds to the cost.
bool products_factor(const SweepSet *set, size_t size, size_t other, Multiplication *found);

// Multiplies such a term of the set's one formula by the other size, or drops the formula where the
// factor is unclear.
bool products_complete(SweepSet *set);
