// Idea:   find the row of every column's top doll first; then a move is one look-up.
// Time:   O(n^2 + m)
// Memory: O(n + m)
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    size_t *top = calloc(cols, sizeof(size_t));
    for (size_t column = 0; column < cols; column++) {
        size_t row = 0;
        while (row < rows && board[row][column] == 0)
            row++;
        top[column] = row;
    }

    int *basket = malloc(len * sizeof(int));
    size_t height = 0;
    int vanished = 0;
    for (size_t i = 0; i < len; i++) {
        int column = moves[i] - 1;
        if (top[column] == rows)
            continue;
        int doll = board[top[column]++][column];
        if (height > 0 && basket[height - 1] == doll) {
            height--;
            vanished += 2;
        } else {
            basket[height++] = doll;
        }
    }
    free(basket);
    free(top);
    return vanished;
}
