// The layout that a statement's input section tells in Korean or English sentences.
#pragma once

#include "problems/layout/sketch.h"
#include "problems/statement/input_text.h"

// Marks the sentences that tell it, and cuts the words that say which line out of their `text`.
// The description may list the forms of commands.
Sketch input_prose_read(Arena *arena, InputSentences *sentences, const TextLines *description);
