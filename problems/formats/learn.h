// The formats that the examples' strings show.
#pragma once

#include "problems/rules/syntax.h"

// Appends a guess for each string that has no format yet, where the rules leave its letters open or
// a line is unread. A field takes its name from a quoted form in an unread line, such as "U X".
void formats_learn(Arena *arena, const Problem *problem, RuleLines *lines);
