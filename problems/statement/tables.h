// Finds a statement's examples. Each function looks at lines->items[*at], and moves *at to the last
// line that it takes.
#pragma once

#include "problems/problem.h"
#include "problems/statement/document.h"

typedef struct {
    size_t line;
    Lines cells;
} ExampleRow;

// An example table; or all `Input: a = 1, b = 2` blocks, with their `Output:` as the last column.
typedef struct {
    Lines names;
    ExampleRow *rows;
    size_t row_count;
    bool is_announced; // a heading says that it holds examples
} ExampleTable;

typedef struct {
    ExampleTable *items;
    size_t count;
    Passage *calls; // the examples of a design class, each as its three arrays
    size_t call_count;
} ExampleTables;

// Cells are set apart by tabs or bars; under a heading for examples, by spaces too.
bool table_take(Arena *arena, const TextLines *lines, size_t *at, bool is_announced,
                ExampleTables *tables);

// `Input: a = 1, b = 2`, then `Output: 3`; or the same with the arrays of a class's calls.
bool example_block_take(Arena *arena, const TextLines *lines, size_t *at, ExampleTables *tables);
