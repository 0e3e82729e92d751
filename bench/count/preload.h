// Gets driver/passes.c into a solver's process.
#pragma once

#include "base/arena.h"
#include "base/error.h"

// The function in which it goes round, and what the name of its file ends with.
#define PRELOAD_LOOP "ordo_pass_over"
#define PRELOAD_FILE "/ordo_passes.so"

typedef struct {
    const char *setting; // for a child's environment
    const char *folder;
    int descriptor;
} Preload;

bool preload_open(Arena *arena, Preload *preload, Error *error);
void preload_close(Preload *preload);
