// The C and C++ that a problem's classes of nodes need.
#pragma once

#include "bench/languages/build.h"

// The definition of the judge's Node, with the links that it has in this problem.
const char *native_node_class(const Build *build);

// What driver/nodes.h needs to know of each class, to go after the user's file.
void native_add_node_types(const Build *build, Buffer *out);
