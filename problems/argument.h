// One argument in the judges' notation, which for a tree is not that of its flat value.
#pragma once

#include "problems/problem.h"
#include "problems/value_json.h"

// "int[]", "TreeNode"
const char *argument_type_name(const ArgSpec *arg);

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out);
bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value);
