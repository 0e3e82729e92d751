#include "gen/prime.h"

#include "base/memory.h"

#include <stdbool.h>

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
