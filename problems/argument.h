// One argument in the judges' notation, which for a tree is not that of its flat value.
#pragma once

#include "problems/problem.h"
#include "problems/value_json.h"

// LeetCode's name for such a node.
const char *linking_class(Linking linking);

// "int[]", "TreeNode"
const char *argument_type_name(const ArgSpec *arg);

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out);
bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value);

// As tree_from_levels, for either kind of tree.
size_t argument_from_levels(const ArgSpec *arg, const Value *levels, Value *tree);
