// Inputs that only an adversary would make, such as keys that share a bucket. They are kept apart
// from all others, so that they never stand for the solver's growth or its usual time.
#pragma once

#include "study/limit/calls.h"

// For a record whose slowest call ended in time: sets its adversary_*, if one such input is far
// slower.
bool adversary_try(const LimitCaller *caller, Worker *worker, LimitRecord *record);
