// A class that the judge uses through a run of calls. A case is stored flat, so that rules,
// patterns and shrinking serve it as any other: the constructor's arguments, an array that names
// the method of each call, and for each name of a parameter a column with an item for every call.
// A call takes what it needs from its own row.
#pragma once

#include "problems/problem.h"

#include <jansson.h>

#define DESIGN_ORDER "methods"
#define DESIGN_SIZE "calls"

typedef struct {
    const char *name;
    ArgSpec parameters[MAX_ARGS];
    size_t columns[MAX_ARGS]; // of a problem: which argument holds each
    size_t count;
    bool answers;   // it returns something
    bool is_helper; // by the look of the file; a statement or an example may know better
} Method;

typedef struct DesignSpec {
    const char *name;
    size_t order; // how many arguments the constructor takes, and so which one is DESIGN_ORDER
    Method *methods;
    size_t method_count;
    const char *by_chance; // the statement's line that asks for random results, if any
} DesignSpec;

// In any letter case, since C's function names hide it. NULL where there is none.
const Method *design_method(const DesignSpec *design, const char *name);

size_t design_call_count(const Case *input);
const Method *design_call(const Case *input, size_t call);

// What the calls of a method pass for one of its parameters.
Value design_passed(const Case *input, const Method *method, size_t parameter);

// As LeetCode writes it: {"methods": ["Stack", "push"], "arguments": [[], [5]]}
void design_print_json(const Case *input, Buffer *out);

// Fills the case from those two arrays. Where they do not fit the class, an ERROR_INPUT says why.
bool design_from_json(const json_t *methods, const json_t *arguments, Case *input, Error *error);
