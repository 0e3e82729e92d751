// For commands that we show, so that a person can paste them. Ordo itself never starts a shell.
#pragma once

#include "base/arena.h"

// The word as a POSIX shell must be given it; a plain one is left as it is.
char *shell_quote(Arena *arena, const char *word);
