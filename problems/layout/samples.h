// A program's examples. A passage is one input, or inputs and outputs under headings such as
// "예제 입력 1" and "Sample Output". The output of NAME.in may lie beside it, as NAME.out or
// NAME.ans, and that of input1.txt as output1.txt. It may also be a .prob file (editor_tests.h).
#pragma once

#include "problems/layout/sample.h"

// Appends those of the passage.
bool samples_read(Arena *arena, const Passage *passage, Samples *samples, Error *error);
