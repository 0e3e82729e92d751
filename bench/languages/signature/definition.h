// A function as a solution file defines it.
#pragma once

#include "bench/languages/language.h"
#include "problems/argument.h"

// C passes a table as three parameters, and takes one back through two more.
enum { MAX_PARAMETERS = 3 * MAX_ARGS + 2, MAX_SIGNATURES = 64, MAX_SCOPES = 8 };

typedef struct {
    BaseType base; // BASE_COUNT where it is not told
    int rank;      // the least that it has, where the base is not told
    bool is_char;
    bool is_pointer;
    bool is_void;
    const char *foreign; // the word that makes it no Value, such as "map"; else NULL
    bool is_other_node;  // that word names a node that ordo cannot make
    Linking linking;     // then base and rank are those of its flat value
    NodeLinks links;     // of a Node
} Type;

typedef struct {
    const char *name;    // "" where it has none
    const char *written; // its type, without the name; "" in Python and JavaScript
    Type type;
} Parameter;

// What a case supplies: a parameter, and in C the lengths that follow it.
typedef struct {
    size_t parameter;
    Type type;
} Argument;

// A class or namespace around the function.
typedef struct {
    const char *name;
    bool is_static;
    bool is_class;
} Scope;

typedef struct {
    const char *name;
    size_t line;
    Scope scopes[MAX_SCOPES]; // outermost first
    size_t scope_count;
    bool is_static;
    bool is_public;
    size_t body_start; // among the file's tokens
    size_t body_end;

    Parameter parameters[MAX_PARAMETERS];
    size_t parameter_count;
    Argument arguments[MAX_ARGS];
    size_t count;
    size_t required; // the arguments without a default
    bool takes_any;  // *args, ...rest
    Type answer;

    bool has_c_form;        // arrays are pointers, followed by their lengths
    size_t answer_lengths;  // its last parameters: `returnSize`, and `returnColumnSizes`
    const char *lengthless; // a pointer that no length follows; else NULL
    bool has_too_many;
} Signature;

typedef struct {
    const Language *language;
    Signature *items; // in the file's order
    size_t count;
    // Python and JavaScript: an earlier definition, with other parameters, that this one replaces.
    size_t replaced_line;
} Signatures;

static inline bool type_is_of_kind(Type type, NodeKind kind) {
    return type.linking != LINKING_NONE && linking_kind(type.linking, type.links) == kind;
}

// Whether it takes or returns such nodes.
static inline bool signature_passes(const Signature *signature, NodeKind kind) {
    bool is_found = type_is_of_kind(signature->answer, kind);
    for (size_t i = 0; i < signature->count; i++)
        is_found |= type_is_of_kind(signature->arguments[i].type, kind);
    return is_found;
}

static inline int type_array_rank(Type type) {
    return linking_array_rank(type.linking, type.rank);
}

// The class that it is a method of, or NULL.
static inline const char *signature_owner(const Signature *signature) {
    size_t count = signature->scope_count;
    return count > 0 && signature->scopes[count - 1].is_class ? signature->scopes[count - 1].name
                                                              : NULL;
}
