// Sorts integers a byte at a time, since qsort needs a tenth of a second for 300,000.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Rising; equal keys keep their order. `beside` may be NULL, and moves with the keys.
void radix_sort(int64_t *keys, size_t *beside, size_t count);
