// Works a layout out from sample inputs, and from the names that the rules use.
#pragma once

#include "problems/layout/layout.h"
#include "problems/layout/samples.h"
#include "problems/rules/infer.h"

// The simplest layout that fits every sample. None, or two as simple, is an ERROR_INPUT that shows
// them. There must be a sample.
Layout *layout_guess(Arena *arena, const Samples *samples, const Mentions *mentions, Error *error);

// The texts of all that are as simple as that.
Lines layout_guesses(Arena *arena, const Samples *samples, const Mentions *mentions);
