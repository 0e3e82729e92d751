// Changes drawn values, as little as it takes, until they meet the rules of problems/rules/runs.h.
#pragma once

#include "gen/rules/draw.h"

// `values` are all that the variable stands for; for balanced brackets, those of one string.
// `domain` is all that they may be.
void mend_run(Maker *maker, size_t variable, const Domain *domain, int64_t *values, size_t count);
