// Idea:   dolls rest on the bottom, so a binary search finds a column's top, when a move first
// asks. Time:   O(n log n + m) Memory: O(n + m)
#include <stdlib.h>

static size_t find_top(int **board, size_t rows, int column) {
    size_t low = 0;
    while (low < rows) {
        size_t middle = (low + rows) / 2;
        if (board[middle][column] == 0)
            low = middle + 1;
        else
            rows = middle;
    }
    return low;
}

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    size_t *next = calloc(cols, sizeof(size_t)); // 1 + the top's row; 0 until it is known
    int *basket = calloc(len + 1, sizeof(int));
    size_t height = 0;
    int vanished = 0;
    for (size_t i = 0; i < len; i++) {
        int column = moves[i] - 1;
        if (next[column] == 0)
            next[column] = 1 + find_top(board, rows, column);
        if (next[column] > rows)
            continue;
        int doll = board[next[column]++ - 1][column];
        if (basket[height] == doll) {
            height--;
            vanished += 2;
        } else {
            basket[++height] = doll;
        }
    }
    free(basket);
    free(next);
    return vanished;
}
