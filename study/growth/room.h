// A size that showed no growth beside a few items gets many. Where the cost rises there, that sweep
// takes the place of `flat`. Each returns false on an error.
#pragma once

#include "study/growth/sweep_set.h"

// Beside a few items, a heap of k never fills. The input that shows it joins the patterns.
bool room_within_limits(Arena *arena, SweepSet *set, Series *flat);

// A library copies, clears and compares a hundred bytes in a few instructions, so within a short
// range their number seems to cost nothing.
bool room_past_limits(SweepSet *set, Series *flat);
