// Idea:   dolls rest on the bottom, so a binary search finds a column's top. All columns are
//         searched in step, so that their cache misses overlap. Whether a move finds a doll is hard
//         to predict, so moves are sorted out without a branch, and only then are the dolls
//         stacked.
// Time:   O(n log n + m)
// Memory: O(n + min(m, n^2))
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { BATCH = 256, PREFETCH_AHEAD = 64 };
enum { TO_LEVEL_2 = 2 }; // that cache can wait for more lines at once than the first

// A cell as one number: its row in the upper half, its column in the lower.
typedef uint64_t Cell;
static const Cell ONE_ROW = (Cell)1 << 32;

static inline const int *address_of(int **board, Cell cell) {
    return &board[cell / ONE_ROW][cell % ONE_ROW];
}

// Lists the columns that need a search, as their cells in row 0, and returns how many. `marks` is
// all zeros. Many moves touch nearly every column, and then it does not pay to look.
static size_t list_columns(const int *moves, size_t len, size_t cols, Cell *marks, Cell *list) {
    bool takes_all = len > 4 * cols;
    for (size_t i = 0; !takes_all && i < len; i++)
        marks[moves[i] - 1] = 1;
    size_t count = 0;
    for (size_t column = 0; column < cols; column++) {
        list[count] = column;
        count += marks[column] | takes_all;
    }
    return count;
}

// Moves each cell down to its column's top doll; in an empty column, to just below the board.
// The list is followed by PREFETCH_AHEAD cells of row 0.
static void find_tops(int **board, size_t rows, Cell *cells, size_t count) {
    // The top is one of `candidates` rows, from the cell's own on.
    for (size_t candidates = rows + 1; candidates > 1; candidates -= candidates / 2) {
        Cell half = candidates / 2 * ONE_ROW;
        for (size_t i = 0; i < count; i++) {
            __builtin_prefetch(address_of(board, cells[i + PREFETCH_AHEAD] + half - ONE_ROW), 0,
                               TO_LEVEL_2);
            bool is_empty = *address_of(board, cells[i] + half - ONE_ROW) == 0;
            cells[i] += half & -(Cell)is_empty;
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
    Cell *top = calloc(2 * cols + PREFETCH_AHEAD, sizeof(Cell));
    Cell *searched = top + cols;
    size_t searches = list_columns(moves, len, cols, top, searched);
    find_tops(board, rows, searched, searches);
    for (size_t i = 0; i < searches; i++)
        top[searched[i] % ONE_ROW] = searched[i];

    int *basket = malloc((1 + (len < rows * cols ? len : rows * cols)) * sizeof(int));
    int *last = basket;
    int last_doll = *last = 0; // matches no doll, so the basket is never empty
    int vanished = 0;
    for (size_t start = 0; start < len; start += BATCH) {
        Cell cells[BATCH];
        size_t count = len - start < BATCH ? len - start : BATCH;
        size_t lifted = lift(moves + start, count, rows * ONE_ROW, top, cells);
        for (size_t i = 0; i < lifted; i++) {
            int doll = *address_of(board, cells[i]);
            if (__builtin_expect(doll == last_doll, 0)) {
                // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the 0 is never matched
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
