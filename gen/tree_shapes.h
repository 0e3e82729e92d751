// The shapes of binary trees. Their values are made as any array's are.
#pragma once

#include "gen/pattern.h"

// Gives each tree of a new case a shape, and each argument that names a node one of its values.
// A case for checking gets any of the named shapes too.
void tree_shapes_draw(Case *input, bool is_varied, Random *random);

// None where the problem takes no tree. They start from its first pattern.
PatternTable tree_shapes_patterns(Arena *arena, const Problem *problem);
