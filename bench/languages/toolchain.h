// The user's own compiler or interpreter for a runtime.
#pragma once

#include "base/launch.h"
#include "bench/languages/language.h"

typedef struct {
    const char *program;  // the real file, behind any version manager's shim
    const char *launcher; // what runs its builds: itself, or the virtual machine beside it
    const char *version;  // "gcc 12.2.0"
} Toolchain;

// A missing or broken one is an ERROR_MACHINE whose message says how to install it.
bool toolchain_probe(Arena *arena, const Language *language, const Runtime *runtime,
                     Toolchain *toolchain, Error *error);

// Of that command; false where it is missing or broken.
bool toolchain_probe_command(Arena *arena, const Runtime *runtime, const char *command,
                             Toolchain *toolchain);

// Changes, as Launch takes them, that keep the user's settings from altering builds and timings.
CommandLine *toolchain_environment(Arena *arena, const Runtime *runtime);
