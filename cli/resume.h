// --resume finishes a run as it was begun.
#pragma once

#include "cli/command.h"

// Whether --resume was given and --out holds a run. With no run there, --resume simply starts one.
bool resume_applies(const Options *options);

// Replaces the options with the recorded ones. Flags of charts may change; any other that is given
// must be as it was.
bool resume_restore_options(Arena *arena, const Command *command, Options *options, Error *error);
