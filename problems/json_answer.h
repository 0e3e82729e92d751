// An answer that no flat value holds, such as a tree or the results of a class's calls. It is kept
// as one string of JSON, with `is_json` set.
#pragma once

#include "problems/value.h"

#include <jansson.h>

// Spaces it as ordo prints any other value.
void json_answer_take(const char *json, Value *answer);

void json_answer_make(const json_t *json, Value *answer);

typedef struct {
    double tolerance; // of doubles
    bool is_unordered;
    bool takes_null_as_empty;
} JsonMatch;

// One of them may be any other value.
bool json_answers_equal(JsonMatch match, const Value *expected, const Value *got);

// They hold the same, but for the order in their arrays at any depth.
bool json_answers_are_reordered(const Value *expected, const Value *got);
