// Wrong on purpose: only the last doll is remembered, so a removal does not uncover the doll below
// it.
#include <stddef.h>

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    (void)cols;
    int last = 0;
    int vanished = 0;
    for (size_t i = 0; i < len; i++) {
        size_t row = 0;
        while (row + 1 < rows && board[row][moves[i] - 1] == 0)
            row++;
        int *cell = &board[row][moves[i] - 1];
        if (*cell == 0)
            continue;
        vanished += *cell == last ? 2 : 0;
        last = *cell == last ? 0 : *cell;
        *cell = 0;
    }
    return vanished;
}
