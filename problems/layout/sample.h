// A program's example, as text.
#pragma once

#include "problems/passage.h"

typedef struct {
    Passage input;
    const char *output; // NULL where none was given
} Sample;

typedef struct {
    Sample *items;
    size_t count;
} Samples;
