// Takes a step on a case's fields, as far as the rules let it.
#pragma once

#include "gen/bounded.h"
#include "gen/hard/step.h"
#include "gen/rearrange.h"

enum { EVERY_SEQUENCE = -1 };
enum { WHOLE_ARGUMENT = -1, EVERY_COLUMN = -2 };

typedef struct {
    const Rearrangement *how; // one of these two is set
    const HardStep *hard;
    int arg;    // or EVERY_SEQUENCE
    int column; // or one of the two above
} RecipeStep;

// NULL past the last.
const HardStep *hard_step_at(size_t index);

// On all the fields that it suits, or else on each that can take it. False where none could.
bool fields_take_step(const BoundedCase *bounded, const RecipeStep *step, Random *random);
