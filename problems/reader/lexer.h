// Cuts a normalised text into lexemes, in time and memory proportional to it.
#pragma once

#include "base/buffer.h"
#include "problems/reader/lexeme.h"

typedef struct {
    Buffer lexemes; // of Lexeme; they point into the text
    Buffer items;   // of int: the numbers of all lists
} Lexed;

// Fails only past a limit, with a message that starts "LINE: ". The caller frees both buffers.
bool lex(const char *text, Lexed *lexed, Error *error);
