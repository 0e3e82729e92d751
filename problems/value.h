// What a solution takes and gives, stored flat: a base type and a rank of 0 to 2. Rows may be
// ragged. A judge's `char` is a string of one letter. problems/part.h walks one by its shape.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef enum { BASE_BOOL, BASE_INT, BASE_LONG, BASE_DOUBLE, BASE_STRING, BASE_COUNT } BaseType;

enum { MAX_RANK = 2 };

typedef struct {
    BaseType base;
    int rank;
} ValueType;

// Owns its memory. A zeroed Value may be freed and made.
typedef struct {
    ValueType type;
    size_t count; // items in all rows; 1 at rank 0
    union {
        void *items; // row after row
        uint8_t *bools;
        int *ints;
        int64_t *longs;
        double *reals;
        size_t *offsets; // where each string starts in `text`, so strings move as numbers do
    };
    size_t rows;      // rank 2 only
    size_t *row_ends; // the item after each row's last
    Buffer text;      // the strings, in UTF-8, each ended by a NUL
    size_t item_capacity;
    size_t row_capacity;
    int *depths; // of a tree's nodes (problems/tree.h)
    size_t depth_count;
    bool is_json; // see problems/json_answer.h
} Value;

// What the judge makes of an argument's ints (problems/node_graph.h).
typedef enum {
    LINKING_NONE,
    LINKING_LIST, // a ListNode; at rank 2, an array of them
    LINKING_TREE,
    LINKING_NODE,  // the node with this value, in the tree or list before it; or an array of such
    LINKING_NARY,  // a Node with `children`
    LINKING_PAIRS, // a list, as rows of a value and the index that `random` leads to, or -1
    LINKING_LOOP,  // the index at which the list before it goes on after its end, or -1
} Linking;

static inline bool linking_is_tree(Linking linking) {
    return linking == LINKING_TREE || linking == LINKING_NARY;
}

// "int[][]"
const char *value_type_name(ValueType type);
bool value_type_equal(ValueType left, ValueType right);
bool value_type_is_integer(ValueType type);
bool value_type_is_number(ValueType type);

// Widens *type, which starts as {BASE_COUNT, 0}, until it holds `other` too. The base stays
// BASE_COUNT while only empty arrays were seen. False where no type holds both.
bool value_type_join(ValueType *type, ValueType other);

// Makes it the type of an array of such values. False where that would nest too deep.
bool value_type_repeat(ValueType *type);

size_t value_item_size(BaseType base);

// Each frees what the value held. Items start as 0, false or "".
void value_make_scalar(Value *value, BaseType base);
void value_make_array(Value *value, BaseType base, size_t length);
void value_make_table(Value *value, BaseType base, size_t rows, size_t columns);

// No items and no rows, for the pushes to fill. At rank 0, push exactly one.
void value_make_empty(Value *value, ValueType type);
void value_push_integer(Value *value, int64_t number); // to any base but string
void value_push_real(Value *value, double number);
void value_push_string(Value *value, const char *bytes, size_t length);
void value_push_item(Value *value, const Value *source, size_t index); // of the same base
void value_end_row(Value *value);

// `index` counts through all rows.
int64_t value_integer(const Value *value, size_t index); // of a bool, int or long
double value_real(const Value *value, size_t index);     // of any base but string
const char *value_string(const Value *value, size_t index);
void value_set_integer(Value *value, size_t index, int64_t number);
void value_set_string(Value *value, size_t index, const char *bytes, size_t length);
void value_set_item(Value *value, size_t index, const Value *source, size_t source_index);

// What the judges call its length: items at rank 1, rows at rank 2, letters of a lone string.
size_t value_length(const Value *value);

static inline size_t value_row_start(const Value *value, size_t row) {
    return row > 0 ? value->row_ends[row - 1] : 0;
}

static inline size_t value_row_length(const Value *value, size_t row) {
    return value->row_ends[row] - value_row_start(value, row);
}

static inline int *value_int_row(const Value *value, size_t row) {
    return value->ints + value_row_start(value, row);
}

bool value_is_ragged(const Value *value);

Value value_copy(const Value *source);
void value_free(Value *value);

// Of its items and strings; the same on every machine.
size_t value_bytes(const Value *value);
