// The cost along one sweep on its worst input, measured until its growth is clear.
#pragma once

#include "study/growth/measured_series.h"

// In the unit of costs.
typedef struct {
    double first_call; // what one call may cost at first
    double last_call;  // and at most, while the growth stays open
    double total;      // past this, nothing more is tried
} Budget;

// For a sweep that does not decide the verdict.
Budget budget_for_side(Budget budget);

// With no more seeds, patterns or sizes where the growth stays open.
Budget budget_for_one_look(Budget budget);

bool series_measure(const Counting *counting, const GrowthSweep *sweep, Budget budget,
                    Series *series);

// Whether, at the last sizes of `worst`, the input of `other` is dearer in all or in one of its
// leading loops. If not it lies below the upper envelope, and its steeper curve says nothing.
bool series_is_dearer(const Counting *counting, const Series *other, const Series *worst,
                      bool *is_dearer);

// Gives it a growth that other evidence has shown.
void series_impose(Series *series, Growth growth);

// Whether the cost rises too little over the sweep for its size to multiply the work.
bool series_rises_faintly(const Series *series);

// Whether its last call took far less than an instruction for each unit of the formula.
bool series_is_too_cheap(const Series *series, const Formula *formula);
// Whether its size is a number that only takes work away, as the start of a range does.
bool series_only_saves(const Series *series);

// The growth of the part of its cost that goes away where `size` stays at its least value.
bool series_part_owed_to(const Counting *counting, const Series *series, size_t size,
                         GrowthRange *range);
