// A library's pass over a container shows only under callgrind, as the rounds of a function.
#pragma once

#include "study/growth/sweep_set.h"

// Drops the one candidate where such a function outgrows it. False on an error.
bool library_challenge(SweepSet *set);
