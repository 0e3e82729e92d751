// A source file as a tree of statements, the same for all languages.
#pragma once

#include "bench/languages/signature/tokens.h"

typedef enum {
    STATEMENT_PLAIN,
    STATEMENT_LOOP,
    STATEMENT_BRANCH,
    STATEMENT_FUNCTION,
    STATEMENT_GROUP, // a block, a class, `try`
} StatementKind;

typedef struct Outline {
    StatementKind kind;
    const char
        *text; // without its body, and with spaces only between words: "for(int i=0;i<n;i++)"
    struct Outline *body;
    size_t count;
} Outline;

// Any text is accepted. What is nested too deep is left flat.
Outline outline_of(Arena *arena, Lexicon lexicon, const char *text);
