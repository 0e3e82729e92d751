// What the judge does with nodes that a function's signature does not show.
#pragma once

#include "problems/statement/statement.h"

// Adds the arguments that a case has and the function is not passed: the tree or list around a node
// that links back, and the `pos` at which a list loops, if `text` has a case with one.
void nodes_add_unpassed(const char *text, ArgSpec *args, size_t *count);

// Whether its lists are circular, and whether the answer must be a copy.
void nodes_read_statement(const Statement *statement, Problem *problem);

// The rules that such arguments keep anyway.
Lines nodes_own_rules(Arena *arena, const Problem *problem);
