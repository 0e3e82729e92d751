// Recipes that are known to be hard for some programs, as far as they suit a problem.
#pragma once

#include "gen/pattern.h"

typedef enum {
    HARD_FOR_TIME = 1,
    HARD_FOR_ANSWERS = 2,
    HARD_BY_ADVERSARY = 4, // nobody would make it but against one library
} HardUse;

typedef struct {
    const Pattern **items;
    size_t count;
} HardInputs;

// Those with one of these uses, the most telling first. pattern_find knows each by its name. A
// problem with a generator, or with patterns of its own, has none.
HardInputs hard_inputs_of(Arena *arena, const Problem *problem, unsigned uses);
