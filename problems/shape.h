// What an input is made of, as a small tree. A value is stored flat (problems/value.h), and
// problems/part.h sees it through its shape; whatever makes, checks, changes or prints one walks
// the tree.
#pragma once

#include "problems/value.h"

typedef enum {
    SHAPE_SCALAR, // a number or a bool; in a layout, one item of any type
    SHAPE_LETTER,
    SHAPE_STRING, // letters, which are stored as one item
    SHAPE_REPEAT, // an array of items, a table of rows, or a run of lines
    SHAPE_RECORD, // fields, one after the other
    SHAPE_LITERAL,
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    const struct Shape *item; // what a string or a repeat has many of
    const struct Shape *fields;
    size_t field_count;

    // The rest is for a layout (problems/layout/layout.h). Each of its scalars is an argument,
    // which has a dimension for each repeat around it.
    size_t first_arg; // those within this node
    size_t arg_count;
    const char *text;               // of a literal; or of a line, as it was typed
    bool is_line;                   // of a record
    bool is_block;                  // a record of lines, which the input holds `count` of
    bool is_choice;                 // a record of forms; its first argument tells which, from 1
    const struct SyntaxTree *count; // of a repeat or a block
    bool has_own_count; // which is a name, and the word before the members gives its value
} Shape;

// Items whose base is not known yet count as scalars.
const Shape *shape_of(ValueType type);

// What `depth` indexes lead to; NULL where there cannot be so many.
const Shape *shape_at(const Shape *shape, int depth);

// How many indexes lead to a scalar or a whole string.
int shape_item_depth(const Shape *shape);

// It has a length: an array, a table, a row or a string.
static inline bool shape_is_sequence(const Shape *shape) {
    return shape->item != NULL;
}

// A table is one too.
static inline bool shape_is_array(const Shape *shape) {
    return shape->kind == SHAPE_REPEAT;
}

static inline bool shape_is_table(const Shape *shape) {
    return shape_is_array(shape) && shape_is_array(shape->item);
}

static inline bool shape_is_flat_array(const Shape *shape) {
    return shape_is_array(shape) && !shape_is_table(shape);
}
