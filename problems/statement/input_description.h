// What a problem's description adds to the layout that its input section tells.
#pragma once

#include "problems/layout/sketch.h"
#include "problems/statement/input_text.h"

// "push X: ..." in a list, or "1 l r" and "2 x" within a sentence.
// These are the forms of the last line. An item of the list that has bounds joins the sentences.
void input_find_forms(Arena *arena, Sketch *told, InputSentences *sentences,
                      const TextLines *description);

// "An N×M board" tells the width of N lines that the input section does not.
void input_find_widths(Arena *arena, Sketch *told, const TextLines *description);
