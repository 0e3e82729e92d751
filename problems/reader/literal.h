// One value in any of the languages' spellings.
#pragma once

#include "problems/reader/state.h"
#include "problems/shape.h"

typedef enum {
    COMMAS_SEPARATE,         // 1,000 is two values
    COMMAS_GROUP,            // it is one
    COMMAS_AND_SPACES_GROUP, // and so is 1 000
} Commas;

// The value at *cursor, which moves past it; or NULL, where nothing moves. It may have a flaw.
Literal *literal_parse(Reader *reader, const Lexeme **cursor, Commas commas);

// The same, where a tree's null may stand.
Literal *literal_parse_or_null(Reader *reader, const Lexeme **at, Commas commas);

// Refuses a value that has a flaw. It may be NULL.
void literal_check(Reader *reader, const Literal *literal);

static inline bool literal_is_array(const Literal *literal) {
    return shape_is_array(shape_of(literal->type));
}

// Whether it has the shape of the type, which may be unknown. Its items may still not fit.
bool literal_fits(const Literal *literal, ValueType type);

// Takes a literal that fits, and a known type. Refuses an item that the type does not hold.
void literal_to_value(Reader *reader, const Literal *literal, ValueType type, Value *value);

// The same for a tree, which must be well formed.
void literal_to_tree(Reader *reader, const Literal *literal, const ArgSpec *arg, Value *tree);

// The same for an expected answer, which may hold trees.
void literal_to_answer(Reader *reader, const Literal *literal, ValueType type, Value *answer);

// The narrowest type that holds both; an empty array is one of ints.
ValueType literal_type_within(const Literal *literal, ValueType type);
