// A library's pass over a container shows only under callgrind, as the rounds of a function.
#pragma once

#include "study/growth/sweep_set.h"

// Where such a function outgrows the one candidate, that gains its term or is dropped. False on an
// error.
bool library_challenge(SweepSet *set);
