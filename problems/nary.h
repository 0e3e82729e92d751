// A tree whose nodes have any number of children, stored as problems/tree.h stores a binary one,
// but in preorder. A node's parent is the last shallower one before it, or else the first, so
// whatever is cut out leaves a tree.
#pragma once

#include "problems/tree.h"

// As tree_from_levels. In LeetCode's notation a null ends the children of each node.
size_t nary_from_levels(const Value *levels, ValueType type, Value *tree);

// [1, null, 3, 2, null, 5]
void nary_print_json(const Value *tree, Buffer *out);

// For the drivers: two ints a node, level by level. They are its value and how many children it
// has.
Value nary_links(const Value *tree);
