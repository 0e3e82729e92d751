// What the commands that measure share: opening or resuming the run, progress, and closing it.
#pragma once

#include "cli/command.h"
#include "study/pipeline.h"
#include "study/targets/targets.h"

#define RESULTS_FOLDER "results"

typedef enum {
    SESSION_UNRECORDED,  // in memory alone
    SESSION_RECORDED,    // in --out, or a new folder under ./results/
    SESSION_WITH_CLAIMS, // recorded, with the write-ups' claims whose variants take part
} SessionKind;

// Shows a finished run, and says how the command ends.
typedef ExitStatus Conclusion(Arena *arena, const Options *options, const Run *run, Error *error);

// Takes each problem of the roster through the pipeline. With --resume, main has already replaced
// the options with those that the run was started with.
ExitStatus session_run(Arena *arena, const Options *options, const Roster *roster, SessionKind kind,
                       const Pipeline *pipeline, Conclusion *conclude, Error *error);

// A new folder under ./results/, named for the time.
char *session_new_folder(Arena *arena, Error *error);
