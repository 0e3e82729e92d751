// Past the judge's limits, a fixed array of native code overflows without a sound. The other
// languages stop at a bad index by themselves.
#pragma once

#include "bench/hazards/watch.h"
#include "gen/pattern.h"

// `(Soundness){0}` is ready to use, for one solver.
typedef struct {
    Watch *watch;
} Soundness;

// Calls native code once under sanitizers. A sum that outgrows its type spoils only the answer.
bool soundness_check(Soundness *soundness, const Solver *solver, const Pattern *pattern,
                     const Sizes *sizes, uint64_t seed, bool *is_sound, Error *error);

void soundness_free(Soundness *soundness);
