// Idea:   dolls rest on the bottom, so a binary search finds a column's top. All columns are
// searched
//         in step, so that their cache misses overlap. Whether a move finds a doll is hard to
//         predict, so moves are sorted out without a branch, and only then are the dolls stacked.
// Time:   O(n log n + m)
// Memory: O(n + min(m, n^2))
#include <stdint.h>
#include <stdlib.h>

enum { BATCH = 256 };

// A cell as one number: its row in the upper half, its column in the lower.
typedef uint64_t Cell;
static const Cell ONE_ROW = (Cell)1 << 32;

static inline int doll_at(int **board, Cell cell) {
    return board[cell / ONE_ROW][cell % ONE_ROW];
}

// An empty column's top is just below the board.
static void find_tops(int **board, size_t rows, size_t cols, Cell *top) {
    for (size_t column = 0; column < cols; column++)
        top[column] = column;
    // The top is one of `candidates` rows, from top[column] on.
    for (size_t candidates = rows + 1; candidates > 1; candidates -= candidates / 2) {
        Cell half = candidates / 2 * ONE_ROW;
        for (size_t column = 0; column < cols; column++) {
            Cell lower = top[column] + half;
            int doll = board[lower / ONE_ROW - 1][column];
            top[column] = lower - (half & -(Cell)(doll != 0));
        }
    }
}

// Gives the cells that these moves take a doll from, and how many. Two loops, because in one, each
// look-up of a top would wait to learn where the store before it goes.
static size_t lift(const int *moves, size_t count, Cell bottom, Cell *top, Cell *cells) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        Cell *column = top + moves[i] - 1;
        Cell cell = *column;
        *column = cell + ONE_ROW;
        cells[i] = cell;
    }
    size_t lifted = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        Cell cell = cells[i];
        cells[lifted] = cell;
        lifted += cell < bottom;
    }
    return lifted;
}

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    Cell *top = malloc(cols * sizeof(Cell));
    find_tops(board, rows, cols, top);

    int *basket = malloc((1 + (len < rows * cols ? len : rows * cols)) * sizeof(int));
    int *last = basket;
    int last_doll = *last = 0; // matches no doll, so the basket is never empty
    int vanished = 0;
    for (size_t start = 0; start < len; start += BATCH) {
        Cell cells[BATCH];
        size_t count = len - start < BATCH ? len - start : BATCH;
        size_t lifted = lift(moves + start, count, rows * ONE_ROW, top, cells);
        for (size_t i = 0; i < lifted; i++) {
            int doll = doll_at(board, cells[i]);
            if (__builtin_expect(doll == last_doll, 0)) {
                last_doll = *--last;
                vanished += 2;
            } else {
                last_doll = *++last = doll;
            }
        }
    }
    free(basket);
    free(top);
    return vanished;
}
