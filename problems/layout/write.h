// A case as the text that a program reads.
#pragma once

#include "problems/layout/layout.h"

void layout_write(const Case *input, Buffer *out);

// Has the block of `other` take turns with the case's own.
void layout_add_block(Case *input, const Case *other);

// NULL where the problem has no layout.
const char *layout_input_text(Arena *arena, const Case *input);

// With zeros before the integers of arrays whose range may grow with a size, so that reading one
// costs the same at every size. Some programs misread it.
void layout_write_padded(const Case *input, Buffer *out);
