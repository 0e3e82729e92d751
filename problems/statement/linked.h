// What LeetCode says of nodes and of a class's calls, put in the words used of any array.
#pragma once

#include "problems/statement/names.h"

// The sentence as it is; or, where it speaks of "the tree" or "the list", once for each such
// argument. There is none where it says nothing new.
Lines linked_reword(const Names *names, const char *sentence);

// Rules that only the description or the signature tells, such as that a tree is a search tree.
SyntaxList linked_rules(const Names *names);

// A sentence of the description, less its words on nodes: the signature and those rules say that.
const char *linked_strip(const Names *names, const char *sentence);
