// An upper bound is a claim too. A loop that never ran may cost anything, and so may a recursion
// that no size deepened, and the inputs that a file takes where it fails on the usual ones. A sort,
// heap or search tree that no input filled may lie beneath any linear work, and a pass over a
// number's digits beneath any call.
#pragma once

#include "study/growth/sweep_set.h"

// Takes away the upper bounds that such work would break.
void unseen_work_doubt(SweepSet *set);
