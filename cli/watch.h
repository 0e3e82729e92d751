// --watch: a command's answer again, whenever a file that it rests on is saved.
#pragma once

#include "cli/command.h"
#include "findings/overview.h"

// What was last known of each target, which is a row's first cell.
typedef struct {
    OverviewRow *rows;
    size_t count;
} EarlierAnswers;

typedef ExitStatus WatchedCommand(Arena *arena, const Options *options,
                                  const EarlierAnswers *earlier, Error *error);

// Each answer replaces the last in one folder. It ends only with an error, such as Ctrl-C.
ExitStatus watch_run(Arena *arena, const Options *options, WatchedCommand *command, Error *error);

// "time: O(n²) → O(n)"; none for a target that is new.
Lines watch_changes(const EarlierAnswers *earlier, const Writer *writer, const char *target);
