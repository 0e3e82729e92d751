// Learns the forms of a line of commands from the samples: "push 3", "pop".
#pragma once

#include "problems/layout/sample.h"
#include "problems/layout/sketch.h"

// For the sketch's last line, which is repeated. False, with no change, unless each first word
// comes with one number of values, and some come with different numbers.
bool sample_forms_learn(Arena *arena, Sketch *sketch, const Samples *samples);
