// The screen of `ordo explain`: each answer as soon as it is known, and again where a later find
// corrects it.
#pragma once

#include "cli/options.h"
#include "cli/watch.h"
#include "study/pipeline.h"

typedef struct {
    Arena *arena;
    const Options *options;
    const EarlierAnswers *earlier; // under --watch; else NULL

    // Of the problem at hand.
    struct ShownAnswers *shown; // by solver
    size_t done[STEP_COUNT];    // how many solvers each step is done with
    const char *speaking_of;    // the target of the last heading, until its block ends
    bool has_check;
    size_t solver; // how far the final answers have been printed
    size_t slot;
} Screen;

// For Pipeline.done, in a pipeline that opens with STEP_GLANCE.
bool screen_show(void *screen, const Run *run, const Lineup *lineup, Step step, size_t solvers,
                 Error *error);
