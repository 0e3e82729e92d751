// The steps of a study. A command is a list of them, carried out for one problem at a time.
#pragma once

#include "study/study.h"

typedef enum {
    STEP_END, // of a list
    STEP_CHECK,
    STEP_CHECK_IN_RUN,
    STEP_CHECK_BRIEFLY,
    STEP_CHECK_IF_JUDGED, // briefly, and only where a file of the user's judges answers
    STEP_GLANCE,          // the examples; and the brief check, unless a lone file shows no fault
    STEP_EARLY_LIMIT,     // on the likeliest worst inputs
    STEP_EARLY_PROFILE,   // of a lone file that it found slow; for `done` alone, and not recorded
    STEP_GROWTH,
    STEP_GROWTH_OF_CLAIMS, // of those in the problem's write-ups, and of each file
    STEP_SPACE_OF_CLAIM,
    STEP_SPACE,
    STEP_SPACE_OF_FILES,
    STEP_LIMIT,
    STEP_TIME,
    STEP_TIME_IN_RUN,
    STEP_TIME_TO_WORST,
    STEP_PROFILE,
    STEP_PROFILE_OF_VARIANT, // the slow one, where no file takes part
    STEP_COUNT,
} Step;

typedef struct {
    const Step *steps;
    // Called when a step is done with the lineup's first so many solvers. May be NULL.
    bool (*done)(void *context, const Run *run, const Lineup *lineup, Step step, size_t solvers,
                 Error *error);
    void *context;
} Pipeline;

// Refuses bad flags before anything is run or written.
bool pipeline_validate(const Pipeline *pipeline, const StudyOptions *options, const Lineup *lineup,
                       Error *error);

// Rough, and only for the progress line.
double pipeline_seconds(const Pipeline *pipeline, const Study *study, const Lineup *lineup);

bool pipeline_carry_out(const Pipeline *pipeline, const Study *study, const Lineup *lineup,
                        Error *error);
