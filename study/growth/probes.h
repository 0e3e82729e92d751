// The source's counters are cheap, so they try inputs and sizes that no sweep meets. Each function
// returns false on an error.
#pragma once

#include "study/growth/sweep_set.h"

// A length may matter only on one kind of input, as where two arguments must agree or no item may
// end a scan. A hard input that shows it joins the patterns.
bool probe_flat_lengths(Arena *arena, SweepSet *set);

// A loop may go up to an item's value, which is no size and so in no formula.
bool probe_values(SweepSet *set);
