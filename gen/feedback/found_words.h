// A grown pattern as the case itself, with "…" where it grows and "?…" where it goes on at random:
// `s = "aaa…b", k = len(s) - 1`. That reads alike in every language.
#pragma once

#include "base/arena.h"

// Moves *name to its first step. NULL where it is no grown pattern's, for so many arguments.
const char *found_words(Arena *arena, const char **name, const char *const *arguments,
                        size_t count);
