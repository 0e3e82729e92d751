// Which answers count as the same.
#pragma once

#include "problems/value.h"

typedef enum {
    ACCEPT_DEFAULT, // exact, but doubles may differ by ACCEPT_DEFAULT_TOLERANCE
    ACCEPT_EXACT,
    ACCEPT_UNORDERED, // as the default, with an array's items or a table's rows in any order
    ACCEPT_TOLERANCE,
} AcceptKind;

#define ACCEPT_DEFAULT_TOLERANCE 1e-6

typedef struct {
    AcceptKind kind;
    double tolerance; // ACCEPT_TOLERANCE: absolute, or relative where that allows more
    bool by_words;    // the answers are programs' outputs
    bool casts; // as LeetCode does: a number to a boolean, and a method's null to an empty array

    // What a statement leaves open. The user's own `accept` leaves nothing.
    bool is_order_open;
    bool has_several; // right answers
} Accept;

// Why an answer that differs may be right all the same.
typedef enum { LEEWAY_NONE, LEEWAY_ORDER, LEEWAY_SEVERAL } Leeway;

// Ints, longs and whole doubles compare by value, and an empty array equals any other.
bool answers_equal(Accept accept, const Value *expected, const Value *got);

// Of two answers that are not equal.
Leeway answers_leeway(Accept accept, const Value *expected, const Value *got);

// They are equal, or differ with leeway.
bool answers_may_agree(Accept accept, const Value *expected, const Value *got);

// The start of its JSON, for a message.
const char *answer_shown(Arena *arena, const Value *answer);

// The part of a long JSON text where it first differs from `other`. Either may be NULL.
const char *answer_json_shown(Arena *arena, const char *json, const char *other);

// All of its JSON.
const char *answer_json(Arena *arena, const Value *answer);
