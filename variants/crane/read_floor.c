// Idea:   no solution, but a yardstick: read every number of the input once, with vector loads.
// Time:   O(n^2 + m)
// Memory: O(1)
#include <stddef.h>

enum { LANES = 8 };
typedef int Vector __attribute__((vector_size(LANES * sizeof(int)), aligned(4), may_alias));
#define INLINE static inline __attribute__((always_inline))

// ORs the items into `bits`. The last load may overlap the one before it.
INLINE void read_items(const int *items, size_t count, Vector *bits) {
    if (count < LANES) {
        for (size_t i = 0; i < count; i++)
            *bits |= items[i];
        return;
    }
    const Vector *vectors = (const Vector *)items;
    size_t i = 0;
    for (; i + 4 <= count / LANES; i += 4)
        *bits |= (vectors[i] | vectors[i + 1]) | (vectors[i + 2] | vectors[i + 3]);
    for (; i < count / LANES; i++)
        *bits |= vectors[i];
    *bits |= *(const Vector *)(items + count - LANES);
}

INLINE int read_input(int **board, size_t rows, size_t cols, const int *moves, size_t len) {
    Vector bits = {0};
    for (size_t row = 0; row < rows; row++)
        read_items(board[row], cols, &bits);
    read_items(moves, len, &bits);
    return bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7];
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) static int read_with_avx2(int **board, size_t rows, size_t cols,
                                                          const int *moves, size_t len) {
    return read_input(board, rows, cols, moves, len);
}
#endif

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2"))
        return read_with_avx2(board, rows, cols, moves, len);
#endif
    return read_input(board, rows, cols, moves, len);
}
