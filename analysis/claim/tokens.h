// A claim's text as tokens, with every spelling of one thing made the same.
#pragma once

#include "analysis/claim.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER, // from here to TOKEN_OPEN: what a factor can start with
    TOKEN_SIZE,
    TOKEN_CLASS, // "linear", "quadratic": a growth in the first size
    TOKEN_BIG_O,
    TOKEN_LOG,
    TOKEN_ROOT,
    TOKEN_MAX,
    TOKEN_FRACTION,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_TIMES,
    TOKEN_DIVIDE,
    TOKEN_POWER,
    TOKEN_RAISED, // a superscript number
    TOKEN_FACTORIAL,
    TOKEN_DECORATION, // means nothing, and is left out
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t offset; // in bytes
    bool after_space;
    double number; // TOKEN_NUMBER, TOKEN_RAISED; for a bracket, its kind
    size_t size;   // TOKEN_SIZE
    Growth growth; // TOKEN_CLASS
} Token;

// `tokens` has room for CLAIM_MAX_BYTES + 1; the last one written is TOKEN_END.
bool claim_tokenize(const char *text, const SizeNames *names, Token *tokens, Error *error);

// Sets the error of claim_parse.
void claim_complain(Error *error, const char *text, size_t offset, const char *problem);
