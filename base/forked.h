// Work in a copy of ordo's process, so that it can be dropped, or fail, by itself.
#pragma once

#include "base/error.h"

#include <sys/types.h>

// The child ends with the work's status, or when ordo does. Call it while ordo has one thread.
// Gives -1 on failure.
pid_t forked_start(int (*work)(void *context), void *context, Error *error);

// Ends the child at once, with all that it started, and removes its temporary files.
void forked_drop(pid_t child);
