// Which of a call's many loops are worth a fit.
#pragma once

#include "analysis/count_curves.h"

// What one call is made of.
typedef struct {
    Loops functions; // of the machine code, libraries and interpreter included
    Loops lines;     // of the source
    bool has_lines;
} Parts;

// Fills the loops, from `parts`: one entry for each point of the total.
void counts_choose_loops(Counts *counts, const Parts *parts);

// The passes of one loop at the last sizes of `total`, from where it always ran.
Curve loop_curve(const Curve *total, const Loops *at, uint32_t function);

// At its end, by half as much as a logarithm would.
bool loop_still_rises(const Curve *loop);
bool loop_outgrows_by_a_power(const Curve *loop, Growth growth);

// It does so with far more rounds than any branch has, however light and late it is.
bool loop_is_overtaking(const Curve *loop, Growth growth);

// The error within which a loop shows that class. Steps and chance leave a whole power and one
// logarithm plain to see, and nothing finer.
double loop_tolerance(Growth growth);
