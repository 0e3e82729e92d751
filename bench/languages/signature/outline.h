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
        *text;   // without its body, and with spaces only between words: "for(int i=0;i<n;i++)"
    size_t line; // that text lies on these, up to a first callback
    size_t last_line;
    struct Outline *body; // of a plain statement: that of its callbacks
    size_t count;
} Outline;

// Any text is accepted. What is nested too deep is left flat.
Outline outline_of(Arena *arena, Lexicon lexicon, const char *text);
