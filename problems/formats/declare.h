// Makes the opened problem (fields.h) from the formulas that give formats.
#pragma once

#include "problems/formats/fields.h"

static inline bool formats_suit(const Problem *problem) {
    return problem->layout == NULL && problem->design == NULL && !problem->has_nodes &&
           !problem->has_generator;
}

// Sets the problem's `formats` and `opened`, which has arguments and examples and no rules yet.
// Appends to `lines` what ties the fields to their strings. On failure, *faulty is the format's
// line.
bool formats_declare(Arena *arena, Problem *problem, RuleLines *lines, RuleLine *faulty,
                     Error *error);
