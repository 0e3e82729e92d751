// A library copies, clears and compares a hundred bytes in a few instructions, so within a short
// range their number seems to cost nothing.
#pragma once

#include "study/growth/series.h"

typedef struct {
    const Counting *counting;
    Budget budget;
    const Series *main;       // along the problem's main size alone
    const Pattern *costliest; // may be NULL
} FarProbe;

// Tries a size that showed no growth far past the limits, beside many items. Where the cost rises
// there, that sweep takes the place of `flat`. False on an error.
bool far_probe(const FarProbe *probe, Series *flat);
