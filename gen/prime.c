#include "gen/prime.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 Wide;

// No composite number of 64 bits passes the Miller-Rabin test to all of these bases.
static const uint64_t BASES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
enum { INT_BASES = 4 }; // are enough for an int

static uint64_t times(uint64_t left, uint64_t right, uint64_t modulus) {
    return modulus <= UINT32_MAX ? left * right % modulus
                                 : (uint64_t)((Wide)left * right % modulus);
}

static bool passes(uint64_t number, uint64_t base) {
    int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t odd = (number - 1) >> twos; odd > 0; odd /= 2, base = times(base, base, number))
        power = odd % 2 == 1 ? times(power, base, number) : power;
    bool has_passed = power == 1;
    for (int i = 0; i < twos && !has_passed; i++, power = times(power, power, number))
        has_passed = power == number - 1;
    return has_passed;
}

static bool is_prime(uint64_t number) {
    for (size_t i = 0; i < COUNT_OF(BASES); i++)
        if (number % BASES[i] == 0)
            return number == BASES[i];
    for (size_t i = 0; i < (number <= INT32_MAX ? INT_BASES : COUNT_OF(BASES)); i++)
        if (!passes(number, BASES[i]))
            return false;
    return true;
}

int64_t most_divisible_at_most(int64_t value) {
    int64_t multiple = 1; // of all numbers so far
    for (int64_t next = 2;; next++) {
        int64_t factor = 1;
        while (multiple % next * factor % next != 0)
            factor++;
        if (multiple > value / factor)
            return value / multiple * multiple;
        multiple *= factor;
    }
}

int64_t prime_at_most(int64_t value) {
    while (value > 2 && !is_prime((uint64_t)value))
        value--;
    return value;
}

// A stretch at a time is sieved. Where that stops short of the root, the survivors are tested.
size_t primes_between(int64_t least, int64_t top, size_t wanted, int64_t *primes) {
    enum { LONGEST = 1 << 18, LENGTH_PER_PRIME = 32 };
    const int64_t length =
        wanted < LONGEST / LENGTH_PER_PRIME ? (int64_t)wanted * LENGTH_PER_PRIME : LONGEST;
    bool *is_struck = memory_alloc((size_t)length + 1, sizeof *is_struck); // by distance from top
    size_t count = 0;
    for (least = least < 2 ? 2 : least; count < wanted && top >= least; top -= length) {
        memset(is_struck, 0, (size_t)length);
        int64_t divisor = 2;
        for (; divisor < length && divisor * divisor <= top; divisor += 1 + divisor % 2)
            for (int64_t at = top % divisor; at < length && top - at > divisor; at += divisor)
                is_struck[at] = true;
        for (int64_t at = 0; at < length && count < wanted && top - at >= least; at++)
            if (!is_struck[at] && (divisor * divisor > top || is_prime((uint64_t)(top - at))))
                primes[count++] = top - at;
    }
    free(is_struck);
    return count;
}
