// Wrong on purpose: a column's top is set only where a doll is found. An empty column keeps top 0,
// looks full, and yields zeros that vanish in pairs.
#include <stdlib.h>

int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    size_t *top = calloc(cols, sizeof(size_t));
    for (size_t column = 0; column < cols; column++)
        for (size_t row = rows; row-- > 0;)
            if (board[row][column] != 0)
                top[column] = row;

    int *basket = malloc(len * sizeof(int));
    size_t lifted = 0;
    size_t height = 0;
    for (size_t i = 0; i < len; i++) {
        int column = moves[i] - 1;
        if (top[column] == rows)
            continue;
        basket[height++] = board[top[column]++][column];
        lifted++;
        if (height >= 2 && basket[height - 1] == basket[height - 2])
            height -= 2;
    }
    free(basket);
    free(top);
    return (int)(lifted - height);
}
