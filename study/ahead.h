// A step that starts before its turn, in a process of its own, on a core that would be idle.
#pragma once

#include "study/study.h"

#include <sys/types.h>

typedef struct {
    pid_t child; // 0 where nothing is under way
    int news;    // a pipe from it
} Ahead;

// The work sees the run as it is now, and adds nothing to it yet. Whatever goes wrong leaves work
// undone, which the step then finds and does in its turn.
Ahead ahead_start(const Study *study, void (*work)(const Study *study, void *context),
                  void *context);

// Waits for the work to end. Its records go to the run, and its words to the observer.
bool ahead_take(Ahead *ahead, const Study *study, Error *error);

void ahead_drop(Ahead *ahead);
