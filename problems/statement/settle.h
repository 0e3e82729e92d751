// A rule that the user types settles an unread line about the same thing.
#pragma once

#include "problems/rules/syntax.h"

// Takes out each line whose every topic, such as order or a format, some typed rule has for the
// arguments that the line names.
void unread_settle(Arena *arena, const Problem *problem, RuleLines rules, Lines *unread);
