// Idea:   copy each column into a stack of its own, bottom first; then a move is one pop.
// Time:   O(n^2 + m)
// Memory: O(n^2 + m)
#include <stdlib.h>

typedef struct {
    int *dolls;
    size_t height;
} Stack;

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    int *storage = malloc((rows * cols + len) * sizeof(int));
    Stack *columns = calloc(cols, sizeof(Stack));
    for (size_t column = 0; column < cols; column++) {
        Stack stack = {storage + column * rows, 0};
        for (size_t row = rows; row > 0 && board[row - 1][column] != 0; row--)
            stack.dolls[stack.height++] = board[row - 1][column];
        columns[column] = stack;
    }

    Stack basket = {storage + rows * cols, 0};
    int vanished = 0;
    for (size_t i = 0; i < len; i++) {
        Stack *from = &columns[moves[i] - 1];
        if (from->height == 0)
            continue;
        int doll = from->dolls[--from->height];
        if (basket.height > 0 && basket.dolls[basket.height - 1] == doll) {
            basket.height--;
            vanished += 2;
        } else {
            basket.dolls[basket.height++] = doll;
        }
    }
    free(columns);
    free(storage);
    return vanished;
}
