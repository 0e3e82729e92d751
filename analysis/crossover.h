// Where one of two rivals overtakes the other, along a rising size.
#pragma once

#include "analysis/stats.h"

#include <stdbool.h>

typedef struct {
    double size;
    // The first rival's time / the second's. Where one of them ran out of time, the value is the
    // bound that this sets, and the interval is open: it ends at 0 or at infinity.
    Estimate ratio;
    double second_time; // in any unit; its limit where it ran out
} Duel;

typedef struct {
    bool first_wins; // from `size` on
    Estimate size;
    double time; // of both, there
} Crossing;

// Fills `crossings`, which has room for `count`, in rising order. Returns how many there are.
size_t crossings_find(const Duel *duels, size_t count, Crossing *crossings);
