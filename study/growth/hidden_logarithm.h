// In a table with thousands of spare places, a search gains a round or two over the judge's whole
// range. Its logarithm shows only far past that.
#pragma once

#include "study/growth/sweep_set.h"

// Drops the one candidate where a line gains with a size as a logarithm that it lacks. False on an
// error.
bool hidden_logarithm_challenge(SweepSet *set);
