// One input of a problem: its arguments, in the judge's order.
#pragma once

#include "problems/sizes.h"
#include "problems/value.h"

typedef struct Problem Problem;

enum { MAX_ARGS = 12 };

typedef struct {
    const Problem *problem;
    Value args[MAX_ARGS];
    // Where a program's input has many blocks, the arguments are one of them. The texts of the
    // blocks come in turn, with "" for that one; where there are none, all blocks are alike.
    Value blocks;
    // Only a user's generator sets these.
    int64_t asked_sizes[MAX_SIZES];
    Error *fault; // why there is no case; the arguments are then as case_create leaves them
} Case;

// Every scalar is 0, false or "", and every array is empty.
Case case_create(const Problem *problem);
Case case_copy(const Case *source);
void case_free(Case *input);

// False, with its fault, where a generator failed to make it. Every worker asks.
bool case_is_made(const Case *input, Error *error);

// What its arguments take in memory.
size_t case_bytes(const Case *input);

// One line: {"diffs": [1, 6, 2], "times": [3, 1, 5], "limit": 21}
void case_print_json(const Case *input, Buffer *out);
