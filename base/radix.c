#include "base/radix.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static uint8_t byte_of(int64_t key, int shift) {
    return (uint8_t)(((uint64_t)key ^ (uint64_t)INT64_MIN) >> shift);
}

void radix_sort(int64_t *keys, size_t *beside, size_t count) {
    uint64_t varying = 0;
    for (size_t i = 0; i < count; i++)
        varying |= (uint64_t)keys[i] ^ (uint64_t)keys[0];
    int64_t *moved = memory_alloc(count + 1, sizeof *moved);
    size_t *moved_beside = beside != NULL ? memory_alloc(count + 1, sizeof *moved_beside) : NULL;
    for (int shift = 0; shift < 64 && varying >> shift != 0; shift += 8) {
        size_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++)
            starts[byte_of(keys[i], shift) + 1]++;
        for (size_t byte = 0; byte < UINT8_MAX; byte++)
            starts[byte + 1] += starts[byte];
        for (size_t i = 0; i < count; i++) {
            const size_t to = starts[byte_of(keys[i], shift)]++;
            moved[to] = keys[i];
            if (beside != NULL)
                moved_beside[to] = beside[i];
        }
        memcpy(keys, moved, count * sizeof *keys);
        if (beside != NULL)
            memcpy(beside, moved_beside, count * sizeof *beside);
    }
    free(moved_beside);
    free(moved);
}
