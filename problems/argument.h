// One argument in the judges' notation, which for a tree is not that of its flat value.
#pragma once

#include "problems/problem.h"
#include "problems/value_json.h"

NodeKind linking_kind(Linking linking, NodeLinks links);

// How many arrays are around the nodes of a flat value of this rank, or else around its items.
int linking_array_rank(Linking linking, int rank);

bool problem_takes(const Problem *problem, Linking linking);

// Those of its class Node; 0 where it has none.
NodeLinks problem_node_links(const Problem *problem);

// With only the arguments that a function is passed.
const Problem *problem_as_called(Arena *arena, const Problem *problem);

// "int[]", "TreeNode"
const char *argument_type_name(const ArgSpec *arg);

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out);
bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value);

// As tree_from_levels, for either kind of tree.
size_t argument_from_levels(const ArgSpec *arg, const Value *levels, Value *tree);
