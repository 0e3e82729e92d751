// The inputs that one point is timed on.
#pragma once

#include "problems/problem.h"

typedef struct {
    Case *cases;
    int64_t *expected; // an answer for each case
    size_t count;
} Pool;
