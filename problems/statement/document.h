// HTML, Markdown or a plain paste, as the lines that a reader sees.
#pragma once

#include "problems/passage.h"

enum { STATEMENT_MAX_BYTES = 1 << 20, STATEMENT_MAX_LINES = 10000, STATEMENT_MAX_NESTING = 100 };

typedef struct {
    const char *text; // trimmed, and never empty; tabs set a table's cells apart
    size_t number;    // in its file
    int depth;        // in a nested list
    int heading;      // the level of an <h1> to <h6>; else 0
    bool ends_pre;    // it is the last of a <pre>
} TextLine;

typedef struct {
    TextLine *items;
    size_t count;
} TextLines;

bool document_is_html(const char *text);

// Composes the passage's letters, since macOS may keep Hangul as separate ones. Fails past a limit.
bool document_read(Arena *arena, Passage *passage, TextLines *lines, Error *error);

// A line without its Markdown and LaTeX, and with plain spaces and quotes.
const char *document_plain(Arena *arena, const char *text);
