// Writes the ordo.yaml that gives a problem again.
#pragma once

#include "problems/manifest/manifest.h"

// The text of one for `folder`. `said` is what the problem was loaded from, and `functions` are
// solutions of the form FILE:FUNCTION. `stub` is an unfinished reference and `generator_stub` an
// unfinished generator; each may be NULL.
const char *manifest_write(Arena *arena, const char *folder, const Manifest *said,
                           const Problem *problem, Lines functions, const char *stub,
                           const char *generator_stub);
