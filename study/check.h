// Looks for a wrong answer, and shrinks it.
#pragma once

#include "study/study.h"

typedef enum {
    CHECK_ALONE,  // `ordo check`
    CHECK_IN_RUN, // time-outs of built-in variants are left to the timing step, which waits for
                  // them
} CheckScope;

// Adds a CheckRecord for each solver but the floor.
bool study_check(const Study *study, const Lineup *lineup, CheckScope scope, Error *error);
