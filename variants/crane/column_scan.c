// Idea:   each move walks down its column to the first doll, and takes it off the board.
// Time:   O(n * m)
// Memory: O(m), for the basket
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    (void)cols;
    int *basket = malloc(len * sizeof(int));
    size_t height = 0;
    int vanished = 0;
    for (size_t i = 0; i < len; i++) {
        int column = moves[i] - 1;
        for (size_t row = 0; row < rows; row++) {
            int doll = board[row][column];
            if (doll == 0)
                continue;
            board[row][column] = 0;
            if (height > 0 && basket[height - 1] == doll) {
                height--;
                vanished += 2;
            } else {
                basket[height++] = doll;
            }
            break;
        }
    }
    free(basket);
    return vanished;
}
