// A claim's text as tokens, with every spelling of one thing made the same.
#pragma once

#include "analysis/claim.h"

typedef enum {
    CLAIM_END,
    CLAIM_NUMBER, // from here to CLAIM_OPEN: what a factor can start with
    CLAIM_SIZE,
    CLAIM_CLASS, // "linear", "quadratic": a growth in the first size
    CLAIM_BIG_O,
    CLAIM_LOG,
    CLAIM_ROOT,
    CLAIM_MAX,
    CLAIM_MIN,
    CLAIM_FRACTION,
    CLAIM_OPEN,
    CLAIM_CLOSE,
    CLAIM_COMMA,
    CLAIM_PLUS,
    CLAIM_MINUS,
    CLAIM_TIMES,
    CLAIM_DIVIDE,
    CLAIM_POWER,
    CLAIM_RAISED, // a superscript number
    CLAIM_FACTORIAL,
    CLAIM_DECORATION, // means nothing, and is left out
} ClaimTokenKind;

typedef struct {
    ClaimTokenKind kind;
    size_t offset; // in bytes
    bool after_space;
    double number; // CLAIM_NUMBER, CLAIM_RAISED; for a bracket, its kind
    size_t size;   // CLAIM_SIZE
    Growth growth; // CLAIM_CLASS
} ClaimToken;

// `tokens` has room for CLAIM_MAX_BYTES + 1; the last one written is CLAIM_END.
bool claim_tokenize(const char *text, const SizeNames *names, ClaimToken *tokens, Error *error);

// Sets the error of claim_parse.
void claim_complain(Error *error, const char *text, size_t offset, const char *problem);
