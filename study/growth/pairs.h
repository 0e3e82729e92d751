// n·m + k and n + m·k look alike along each size and along all together. A few calls show which
// sizes multiply each other, and save the sweeps that would tell.
#pragma once

#include "study/growth/sweep_set.h"

// Of several candidates, keeps those whose products are the ones seen.
bool pairs_choose(SweepSet *set);
