// How a cost grows in one size, constant factors aside. `(Growth){0}` is a constant.
#pragma once

#include <stdbool.h>

typedef struct {
    double factorial; // 1 for n! and n^n, which no measurement tells apart
    double rate;      // the logarithm of the base: 2^n has ln 2
    double power;
    double logs;
    double loglogs;
} Growth;

// Negative, zero or positive, as `left` grows slower than, like, or faster than `right`.
// All exponentials are one class here, whatever their bases and factors.
int growth_compare(Growth left, Growth right);

bool growth_is_constant(Growth growth);
bool growth_is_exponential(Growth growth);
Growth growth_faster(Growth left, Growth right);
Growth growth_slower(Growth left, Growth right);
Growth growth_times(Growth left, Growth right);
Growth growth_raised(Growth growth, double exponent);

// Positive for every size from 1 on; logarithms are to base 2.
double growth_value(Growth growth, double size);

// The growth is known to lie between two classes, both included.
typedef struct {
    Growth least;
    Growth most;
} GrowthRange;

// All that is known before anything is measured.
GrowthRange range_unknown(void);
bool range_is_decided(GrowthRange range);
bool range_holds(GrowthRange range, Growth growth);
