// Makes a problem from all that was said of it: the one way in for flags, users' folders and the
// built-in problems.
#pragma once

#include "problems/declaration.h"

// Reads the passages, gives every argument its type, and hands the rules to rules_read. All that
// the problem holds lives as long as the arena. Examples point at *problem, which must not move.
bool problem_load(Arena *arena, const Declaration *declaration, Problem *problem, Error *error);

// For a problem that is loaded already, and a declaration with nothing but examples.
bool problem_add_examples(Arena *arena, const Declaration *declaration, Problem *problem,
                          Error *error);

// Whether the text, such as a README.md, holds a statement whose examples fit these arguments. With
// none, they must be the samples of a program.
bool statement_fits(const char *text, const ArgSpec *passed, size_t arg_count);
