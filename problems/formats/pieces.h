// An example's string, cut into what may be fields and the signs between them.
#pragma once

#include "problems/problem.h"

typedef enum { PIECE_NUMBER, PIECE_CLOCK, PIECE_LONG_CLOCK, PIECE_WORD } PieceKind;

typedef struct {
    const char *before;
    const char *text;
    PieceKind kind; // a sign between spaces, as in "1 + 2", is a word
} Piece;

typedef struct {
    Piece *items;
    size_t count;
    const char *end;
} TextPieces;

TextPieces pieces_of(Arena *arena, const char *text);

// They have the same signs, and with `by_kind` the same kinds of piece.
bool pieces_are_alike(const TextPieces *left, const TextPieces *right, bool by_kind);
