// Primes: the numbers on which a search for a divisor goes all the way.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The value itself where it is below 2.
int64_t prime_at_most(int64_t value);

// The greatest ones, falling. Returns how many there are, up to `wanted`.
size_t primes_between(int64_t least, int64_t top, size_t wanted, int64_t *primes);

// Of a positive value: a multiple of 1, 2, 3 and so on, as far as there is room.
int64_t most_divisible_at_most(int64_t value);
