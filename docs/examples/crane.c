// crane: each move walks down its column to the first doll.
#include <stddef.h>

enum { MAX_MOVES = 1000 };

int solution(int **board, size_t rows, size_t cols, int moves[], size_t moves_len) {
    (void)cols;
    int basket[MAX_MOVES];
    int height = 0;
    int vanished = 0;
    for (size_t i = 0; i < moves_len; i++) {
        int column = moves[i] - 1;
        size_t row = 0;
        while (row < rows && board[row][column] == 0)
            row++;
        if (row == rows)
            continue;
        int doll = board[row][column];
        board[row][column] = 0;
        if (height > 0 && basket[height - 1] == doll) {
            height--;
            vanished += 2;
        } else {
            basket[height++] = doll;
        }
    }
    return vanished;
}
