// Finds a program's layout, and the rules of its input section, from all that tells of it: the
// user, the statement, the samples and the program's source.
#pragma once

#include "problems/declaration.h"
#include "problems/layout/layout.h"
#include "problems/layout/samples.h"
#include "problems/statement/translate.h"

typedef struct {
    const Declaration *said;
    const Samples *samples;
    Statement *statement; // NULL for none. It loses the constraints that are read here
    Translation rough;    // all rules, as they read before any name has a type
} LayoutEvidence;

// Appends to *out. Where the witnesses disagree or leave gaps, it is an ERROR_INPUT that shows the
// best guess.
Layout *layout_find(Arena *arena, const LayoutEvidence *evidence, Translation *out, Error *error);
