// Reads cases as people paste them (docs/cases.md), from the problem's declaration alone.
#pragma once

#include "problems/declaration.h"

enum { READER_MAX_BYTES = 256 << 20 };

typedef struct {
    Example *cases; // valid within product limits, where the problem has its rules yet
    size_t count;
    char *warning; // NULL, or the first thing passed over that the user may have meant
} CaseList;

// Gives every case in the text, at least one, or none and an error that starts "NAME:LINE: ".
// Every argument's type must be known. An expected answer has the problem's answer type, or a wider
// one where it needs that. `bytes` may be in any encoding that base/encoding.h knows.
bool cases_read(const Problem *problem, const char *name, const Buffer *bytes, CaseList *list,
                Error *error);
bool cases_read_passage(const Problem *problem, const Passage *passage, CaseList *list,
                        Error *error);

// Appends the cases to `to`, and leaves `from` empty.
void case_list_move(CaseList *from, CaseList *to);
void case_list_free(CaseList *list);

// Widens types[i], for each argument i and then the answer, until it holds what the cases give it.
// Those that no signature fixes start as {BASE_COUNT, 0}.
bool cases_widen_types(const Problem *problem, const Passage *passage, ValueType *types,
                       Error *error);

// The same two for a text that is one value, such as a table's cell. False where it is none, or
// does not fit.
bool text_widen_type(const char *text, ValueType *type);
bool text_to_value(const char *text, ValueType type, Value *value);

// For an argument of nodes, or with NULL an answer that may hold some.
bool text_to_nodes(const char *text, const ArgSpec *arg, Value *value);
