#pragma once

#include "problems/problem.h"

// A column of one item, for a parameter that no call of the case takes. It is the least that the
// rules allow; before they are read, one that nearly all rules do.
Value design_stand_in(const Case *input, size_t arg);
