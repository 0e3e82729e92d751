// Progress on standard error: one live line with the time left on a terminal, plain lines
// elsewhere.
#pragma once

#include "study/study.h"

typedef struct {
    bool is_terminal;
    bool line_is_drawn;
    double started;
    double last_shown;
    double total_weight;
    double finished_weight;
    double step_weight;
    char step[256];
    char activity[160];
} Progress;

// Weights are the seconds that the steps are expected to take; `total_weight` is their sum.
void progress_start(Progress *progress, double total_weight);
void progress_end(Progress *progress);

// For work that is done side by side, where only what is finished tells how far it is.
void progress_reach(Progress *progress, double finished_weight, const char *step,
                    const char *activity);

Observer progress_observer(Progress *progress);
