// Idea:   no solution, but a yardstick: read every number of the input once, with vector loads.
// Time:   O(n)
// Memory: O(1)
#include <stddef.h>

enum { LANES = 8, CACHE_LINE = 16, PREFETCH_AHEAD = 512 };
typedef int Vector __attribute__((vector_size(LANES * sizeof(int)), aligned(4), may_alias));
#define AT(items) (*(const Vector *)(items))
#define INLINE static inline __attribute__((always_inline))

// Both arrays at once: two streams keep more reads from memory in flight than one.
INLINE int read_input(const int *diffs, const int *times, size_t len) {
    Vector bits = {0};
    size_t i = 0;
    for (; i + CACHE_LINE <= len; i += CACHE_LINE) {
        __builtin_prefetch(diffs + i + PREFETCH_AHEAD);
        __builtin_prefetch(times + i + PREFETCH_AHEAD);
        bits |= (AT(diffs + i) | AT(diffs + i + LANES)) | (AT(times + i) | AT(times + i + LANES));
    }
    for (; i < len; i++)
        bits |= diffs[i] | times[i];
    return bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7];
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) static int read_with_avx2(const int *diffs, const int *times,
                                                          size_t len) {
    return read_input(diffs, times, len);
}
#endif

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    (void)limit;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2"))
        return read_with_avx2(diffs, times, len);
#endif
    return read_input(diffs, times, len);
}
