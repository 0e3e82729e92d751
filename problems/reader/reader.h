// Reads cases as people paste them (docs/cases.md), from the problem's declaration alone.
#pragma once

#include "problems/problem.h"

enum {
    READER_MAX_BYTES = 256 << 20,
    READER_MAX_NESTING = 64,
    READER_MAX_LEXEMES = 8000000,   // words and signs; an array of numbers is one
    READER_MAX_NUMBERS = 128000000, // in all cases, counting a variable at each use
};

typedef struct {
    Case input; // valid within product limits
    size_t line;
    bool has_expected;
    int64_t expected;
} PastedCase;

typedef struct {
    PastedCase *cases;
    size_t count;
    char *warning; // NULL, or the first thing passed over that the user may have meant
} CaseList;

// Gives every case in the text, at least one, or none and an error that starts "NAME:LINE: ".
// `bytes` may be in any encoding that base/encoding.h knows.
bool cases_read(const Problem *problem, const char *name, const Buffer *bytes, CaseList *list,
                Error *error);

void case_list_free(CaseList *list);
