// What a program reads, as far as its source shows.
#pragma once

#include "bench/languages/language.h"
#include "problems/layout/sketch.h"

// It has no lines where the reading cannot be followed. Fields have the names of their variables.
Sketch reads_of_program(Arena *arena, const Language *language, const char *text);
