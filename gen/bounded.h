// A case in the making, and what it must stay within.
#pragma once

#include "problems/problem.h"

typedef struct {
    Case *input;
    const Sizes *sizes;
    Limits limits;
} BoundedCase;

static inline bool bounded_is_valid(const BoundedCase *bounded) {
    Error ignored;
    Sizes sizes = problem_sizes_of(bounded->input);
    return sizes_within(&sizes, bounded->sizes) &&
           problem_check_case(bounded->input, bounded->limits, &ignored);
}
