#include "problems/formats/pieces.h"

#include "base/regex.h"

#include <string.h>

#define PIECE                                                                                              \
    "(?:(\\d\\d:[0-5]\\d(:[0-5]\\d)?)(?!:?\\d)|((?:(?<![\\p{L}\\d])-(?=[1-9]))?\\d{1,15})(?![\\p{L}\\d])|" \
    "[\\p{L}\\d][\\p{L}\\d_]*+|(?<=[\\p{L}\\d] )[-+*/%=<>]{1,2}(?= ))"

TextPieces pieces_of(Arena *arena, const char *text) {
    TextPieces pieces = {0};
    // The look behind needs the text before the match, so that goes along.
    const char *marked = regex_replace(arena, PIECE, "\1$0\2", text);
    for (Match match; regex_take("([^\1]*+)\1([^\2]*+)\2", &marked, &match);) {
        const char *own = match_group(arena, &match, 2);
        const PieceKind kind = regex_find("^-?\\d{1,15}$", own, NULL) ? PIECE_NUMBER
                               : strchr(own, ':') == NULL             ? PIECE_WORD
                               : strlen(own) > strlen("00:00")        ? PIECE_LONG_CLOCK
                                                                      : PIECE_CLOCK;
        *ARENA_PUSH(arena, pieces.items, pieces.count) =
            (Piece){match_group(arena, &match, 1), own, kind};
    }
    pieces.end = marked;
    return pieces;
}

bool pieces_are_alike(const TextPieces *left, const TextPieces *right, bool by_kind) {
    bool are_alike = left->count == right->count && strcmp(left->end, right->end) == 0;
    for (size_t i = 0; are_alike && i < left->count; i++)
        are_alike = strcmp(left->items[i].before, right->items[i].before) == 0 &&
                    (!by_kind || left->items[i].kind == right->items[i].kind);
    return are_alike;
}
