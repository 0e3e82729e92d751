// The constructor and the methods of a class that the judge uses through a run of calls.
#pragma once

#include "bench/languages/signature/parser.h"

typedef struct {
    const char *name;  // NULL where the file has no such class
    Signature creator; // in C, the function that makes one
    Signatures methods;
    bool is_certain;    // it is `Solution`, or the judge's template shows it in use
    const char *prefix; // in C, of all its functions; else ""
} DesignClass;

// The parser has found all functions, with their arguments. A method that the judge is unlikely to
// call comes back with `is_public` unset.
DesignClass design_class_find(const SourceParser *parser);

bool signature_is_constructor(const Signature *signature);

// Whether the body of another of the functions names it.
bool signature_is_called(const SourceParser *parser, const Signature *const *callers, size_t count,
                         const Signature *callee);
