// xoshiro256**, seeded by SplitMix64; both are public-domain designs of Blackman and Vigna.
#include "gen/random.h"

static const uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

static uint64_t rotate_left(uint64_t bits, int by) {
    return (bits << by) | (bits >> (64 - by));
}

Random random_from_seed(uint64_t seed) {
    Random random;
    for (uint64_t i = 0; i < 4; i++)
        random.state[i] = scramble(seed + (i + 1) * GOLDEN_STEP);
    return random;
}

uint64_t random_next(Random *random) {
    uint64_t *state = random->state;
    uint64_t result = rotate_left(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

int64_t random_between(Random *random, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    for (;;) {
        uint64_t bits = random_next(random);
        uint64_t offset = span != 0 ? bits % span : bits;
        // The last, incomplete run of `span` values would favour small offsets.
        if (bits - offset <= UINT64_MAX - (span - 1))
            return (int64_t)((uint64_t)low + offset);
    }
}

int random_int(Random *random, int low, int high) {
    return (int)random_between(random, low, high);
}

bool random_one_in(Random *random, int odds) {
    return random_int(random, 1, odds) == 1;
}

int64_t random_any_scale(Random *random, int64_t low, int64_t high) {
    int64_t span = high - low;
    int bits = 0;
    while (span >> bits > 1)
        bits++;
    return low + random_between(random, 0, span >> random_int(random, 0, bits));
}

void random_fill(Random *random, int *items, size_t count, int low, int high) {
    for (size_t i = 0; i < count; i++)
        items[i] = random_int(random, low, high);
}

void random_shuffle(Random *random, int *items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        int64_t chosen = random_between(random, 0, (int64_t)left - 1);
        int item = items[chosen];
        items[chosen] = items[left - 1];
        items[left - 1] = item;
    }
}

uint64_t random_derive_seed(uint64_t seed, uint64_t index) {
    // 63 bits, so that --seed and a run's journal can hold it.
    return index == 0 ? seed : scramble(scramble(seed) + index * GOLDEN_STEP) >> 1;
}
