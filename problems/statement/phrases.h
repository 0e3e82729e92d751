// The judges' stock phrases. A clause is read only where it is a subject and then such phrases, to
// its very end.
#pragma once

#include <stddef.h>

typedef enum {
    PHRASE_RULES,   // `meaning` is formulas, set apart by ';'; or "" where it says nothing more
    PHRASE_AMOUNT,  // the same; a unit such as 개 in it makes {v} a length
    PHRASE_LEAST,   // the same, unless the clause gives a lower bound of its own
    PHRASE_LETTERS, // `meaning` is part of an alphabet
    PHRASE_WORD,    // $1 is one of the choices, in quotes
    PHRASE_VALUE,   // $1 is one of the choices, a number
    PHRASE_LENGTH,  // until the next noun, {v} is the subject's length
    PHRASE_NOUN,
    PHRASE_PROSE, // it is passed over, and the line stays unread if it may restrict
} PhraseKind;

typedef enum { OF_ANY, OF_TEXT, OF_NUMBERS } PhraseSubject;

// In `meaning`, $1 and $2 are the pattern's groups. The subject is {v} as a number, {s} as written,
// {n} as a length, {c} as what holds its items, and {o} as that unless it is a row itself. {nodes}
// is 1..n or 0..n-1.
typedef struct {
    const char *pattern; // on a marked line (names.h)
    const char *meaning;
    PhraseKind kind;
    PhraseSubject subject;
} Phrase;

// The first that matches is taken.
extern const Phrase PHRASES[];
extern const size_t PHRASE_COUNT;
