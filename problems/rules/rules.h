// Makes a problem's sizes, validation and shrinking from its formulas (docs/rules.md).
#pragma once

#include "problems/rules/syntax.h"

// Whether it has a meaning over the problem's arguments. It may name sizes that other lines would
// have to tie to an argument.
bool rules_is_formula(const Problem *problem, const SyntaxTree *syntax);

// `error` says what is wrong with the line. That is an error where it was typed; else the line is
// unread, or was a guess, and this returns true.
bool rules_set_aside(Arena *arena, Problem *problem, const RuleLine *line, Error *error);

// Takes a problem whose args, examples and layout are set, with every type known. Fills rules,
// sizes, main_size, grid_axes, stated, assumed, measure, validate and shrink, and appends to
// unread. An inferred int that the rules need as a long is widened, in the examples too.
bool rules_read(Arena *arena, Problem *problem, RuleLines lines, Error *error);
