// The Java that a problem's classes of nodes need.
#pragma once

#include "bench/languages/build.h"

// The judge's Node, with the links that it has in this problem. A file's own class hides it.
const char *java_node_class(const Build *build);

// As the entry must call it.
const char *java_node_name(const Build *build, NodeKind kind);

// The entry's method `link`, and what that and its `json` need.
void java_add_conversion(const Build *build, Buffer *out);
