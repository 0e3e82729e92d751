// Random ways for a small case to grow.
#pragma once

#include "gen/feedback/grown.h"
#include "gen/random.h"

// Every sequence is repeated whole. The small case is shared, not copied.
Grown ways_repeating(const Case *small);

Way ways_draw(Random *random, const Case *small, size_t arg, int depth);

// Draws one of them anew.
void ways_change(Random *random, Grown *grown);

// Takes a run out of the small case, and keeps the block where it was. What is left need not be
// valid: only what it grows to.
void ways_cut_small(Random *random, Grown *grown);
