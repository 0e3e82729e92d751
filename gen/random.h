// The seeded random source: integer arithmetic only, so the same bytes under any compiler.
// Never draw twice in one expression: compilers evaluate operands in different orders.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state[4];
} Random;

Random random_from_seed(uint64_t seed);
uint64_t random_next(Random *random);

// Uniform, both ends included.
int64_t random_between(Random *random, int64_t low, int64_t high);
int random_int(Random *random, int low, int high);

// True once in `odds` draws.
bool random_one_in(Random *random, int odds);

// In low..high, with each power of two about as likely as the next: small values come often.
int64_t random_any_scale(Random *random, int64_t low, int64_t high);

// One of an array's items.
#define RANDOM_ITEM(random, array) ((array)[random_int(random, 0, (int)COUNT_OF(array) - 1)])

void random_fill(Random *random, int *items, size_t count, int low, int high);
void random_shuffle(Random *random, int *items, size_t count);

// The seed of input number `index` in a family of unrelated inputs. Index 0 gives `seed` itself.
uint64_t random_derive_seed(uint64_t seed, uint64_t index);
