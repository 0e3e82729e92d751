// Files as editors save them, turned into the one form that the rest of ordo reads.
#pragma once

#include "base/arena.h"

// Takes UTF-8, UTF-16 or CP949, with or without a byte-order mark, and any kind of line end.
// Gives valid UTF-8 with "\n" line ends. A broken byte or a NUL becomes U+FFFD, and never takes
// the ASCII character after it along.
char *encoding_decode(Arena *arena, const char *bytes, size_t length);
