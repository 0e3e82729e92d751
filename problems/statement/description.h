// The description is prose, and is not read. It is only searched for sentences that may well
// constrain the input.
#pragma once

#include "problems/statement/names.h"

typedef struct {
    TextLine sentence;
    const char *words;         // those of it that a rule must account for
    const SyntaxTree *formula; // what it most likely requires, or NULL
} Hint;

typedef struct {
    Hint *items;
    size_t count;
} Hints;

// Also learns the names of columns.
Hints description_scan(Names *names);

// Whether the rules say all that made it a hint.
bool hint_is_covered(Arena *arena, const Hint *hint, RuleLines rules);
