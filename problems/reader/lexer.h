// Cuts a normalised text into lexemes, in time and memory proportional to it.
#pragma once

#include "base/buffer.h"
#include "problems/reader/lexeme.h"

typedef struct {
    const Lexeme *first; // they point into the text
    const Lexeme *end;   // the LEXEME_END
    const int *items;    // the numbers of all lists
    bool has_quoted_array;
} Lexed;

// With `has_strings`, quotes make a string, and true and false are values. Fails only past a limit,
// with a message that starts "LINE: ".
bool lex(Arena *arena, const char *text, uint32_t first_line, bool has_strings, bool has_nulls,
         Lexed *lexed, Error *error);
