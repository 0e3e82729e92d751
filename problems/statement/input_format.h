// The layout that a statement draws, as AtCoder's do:
//
//   N M
//   A_1 A_2 ... A_N
//   u_1 v_1
//   :
//   u_M v_M
#pragma once

#include "problems/layout/sketch.h"
#include "problems/statement/input_text.h"

// Takes the drawing, and the line that announces it, out of `lines`. The sketch has no lines where
// there is none.
Sketch input_format_take(Arena *arena, TextLines *lines);
