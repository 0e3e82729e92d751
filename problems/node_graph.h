// The nodes that a case's arguments stand for, with every link that the judge sets. The drivers
// only copy them, and so know no judge's convention.
#pragma once

#include "problems/links.h"
#include "problems/problem.h"

// For each argument of nodes that is passed, an array of ints:
//   how many nodes are made with it, and how many it refers to: one, or an array's length
//   the numbers of those that it refers to
//   a column of the new nodes' values, and one for each link of their class, in the order of
//   NodeLink
// Nodes are numbered from 1 through all the arguments, and 0 is none. The column of `children` has
// their counts: they are the next nodes that are no child yet. Other arguments are left empty.
void node_graph_of(const Case *input, Value *arguments);
