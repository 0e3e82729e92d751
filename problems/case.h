// One input of a problem: its arguments, in the judge's order.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct Problem Problem;

enum { MAX_ARGS = 6 };

typedef enum { ARG_INT, ARG_LONG, ARG_INT_ARRAY, ARG_INT_MATRIX } ArgType;

typedef struct {
    int64_t scalar; // ARG_INT, ARG_LONG
    int *items;     // ARG_INT_ARRAY; for a matrix, all its cells row by row
    size_t length;  // items of an array; columns of a matrix
    int **row;      // ARG_INT_MATRIX: where each row starts in `items`
    size_t rows;    // 1 for an array, so that rows * length counts the items of any argument
} Arg;

typedef struct {
    const Problem *problem;
    Arg args[MAX_ARGS];
} Case;

// Gives the argument zeroed items of its own, freeing any that it had.
void arg_make_array(Arg *arg, size_t length);
void arg_make_matrix(Arg *arg, size_t rows, size_t columns);

// Takes `count` items out of an array, from `start` on.
void arg_remove_items(Arg *arg, size_t start, size_t count);

Case case_copy(const Case *source);
void case_free(Case *input);

// What its arguments take in memory.
size_t case_bytes(const Case *input);

// One line: {"diffs": [1, 6, 2], "times": [3, 1, 5], "limit": 21}
void case_print_json(const Case *input, Buffer *out);

// One argument as the judge's test-case form takes it: [1, 6, 2]
void case_print_arg(const Case *input, size_t index, Buffer *out);
