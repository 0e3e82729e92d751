// The seeded random source: integer arithmetic only, so the same bytes under any compiler.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state[4];
} Random;

Random random_from_seed(uint64_t seed);
uint64_t random_next(Random *random);

// Uniform, both ends included.
int64_t random_between(Random *random, int64_t low, int64_t high);

// The seed of input number `index` in a family of unrelated inputs. Index 0 gives `seed` itself.
uint64_t random_derive_seed(uint64_t seed, uint64_t index);
