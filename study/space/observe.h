// The sweeps on which memory is measured.
#pragma once

#include "study/space/naming.h"

// Takes the question's sweep alone, or as many as tell the growth in all sizes. False on an error.
bool space_observe(SpaceSweeps *sweeps, bool is_one_sweep);
