// A binary tree, stored flat: its values from left to right, and beside each its depth. Of any run
// of nodes the shallowest is the root, so whatever is cut out leaves a tree, and a search tree is
// a sorted array. Where the depths are missing, the tree is complete.
#pragma once

#include "problems/value.h"

// Stands for `null` among the longs of LeetCode's notation, which goes level by level.
#define TREE_NULL INT64_MIN

// Makes a tree of `type`. Returns levels->count, or the place of an item that cannot stand there.
size_t tree_from_levels(const Value *levels, ValueType type, Value *tree);

// [4, 2, 7, null, null, 5]
void tree_print_json(const Value *tree, Buffer *out);

// For the drivers: three ints a node, level by level. They are its value and the numbers of its
// left and right child, or 0 for none.
Value tree_links(const Value *tree);

// Room for a depth beside each value. Only their order matters.
int *tree_make_depths(Value *tree);
void tree_make_complete(Value *tree);
bool tree_is_complete(const Value *tree);

// `to` holds the values of `from` that `order` lists. Values that only moved leave the shape as it
// was; where some are gone, the rest keep their depths.
void tree_keep_shape(Value *to, const Value *from, const size_t *order);
