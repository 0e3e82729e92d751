#include "gen/crane/board.h"

#include "base/memory.h"

#include <stdlib.h>

void crane_make_board(Case *input, int n, int lowest, int highest, int kinds, Random *random) {
    int *heights = memory_alloc((size_t)n, sizeof(int));
    for (int column = 0; column < n; column++)
        heights[column] = n > 1 ? highest - (highest - lowest) * column / (n - 1) : highest;
    random_shuffle(random, heights, (size_t)n);

    Arg *board = &input->args[CRANE_BOARD];
    arg_make_matrix(board, (size_t)n, (size_t)n);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (n - row <= heights[column])
                board->row[row][column] = random_int(random, 1, kinds);
    free(heights);
}

void crane_make_moves(Case *input, int m, int first, int last, Random *random) {
    Arg *moves = &input->args[CRANE_MOVES];
    arg_make_array(moves, (size_t)m);
    random_fill(random, moves->items, moves->length, first, last);
}

void crane_plant_chains(Case *input, size_t depth, int kinds, Random *random) {
    int **cells = memory_alloc(input->args[CRANE_MOVES].length, sizeof(int *));
    crane_find_lifted(input, cells);
    size_t count = 0;
    for (size_t i = 0; i < input->args[CRANE_MOVES].length; i++)
        if (cells[i] != NULL)
            cells[count++] = cells[i];
    for (size_t start = 0; start < count; start += 2 * depth) {
        size_t length = (count - start) / 2 < depth ? count - start : 2 * depth;
        int kind = random_int(random, 1, kinds);
        for (size_t i = 0; i < (length + 1) / 2; i++) {
            *cells[start + i] = *cells[start + length - 1 - i] = kind;
            kind = (kind - 1 + random_int(random, 1, kinds - 1)) % kinds + 1;
        }
        // An odd doll out would sit in the middle and block the chain; it goes last instead.
        for (size_t i = length / 2; length % 2 == 1 && i + 1 < length; i++)
            *cells[start + i] = *cells[start + i + 1];
    }
    free(cells);
}
