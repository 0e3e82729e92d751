// A library copies, clears and compares a hundred bytes in a few instructions, so within a short
// range their number seems to cost nothing.
#pragma once

#include "study/growth/sweep_set.h"

// Tries a size that showed no growth far past the limits, beside many items. Where the cost rises
// there, that sweep takes the place of `flat`. False on an error.
bool far_probe(SweepSet *set, Series *flat);
