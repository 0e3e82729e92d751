// The statements of a user's file in one list, with what each may set going.
#pragma once

#include "bench/languages/signature/outline.h"
#include "bench/languages/source.h"

enum { NO_STATEMENT = -1, MAX_STATEMENTS = 512 };

typedef struct {
    const Outline *outline;
    int parent;
    int previous;        // in the same body
    bool loops;          // by its own text, as a comprehension does too
    bool may_stop_early; // a loop with a test of its own, and a break or return besides
    bool is_open_ended;  // that or a `while`, whose head spells out no count or list
    bool bisects;        // such a loop, which takes the middle of two bounds
    bool sorts;          // or makes a container that keeps its items in order
    bool keeps_order;    // it names a heap, a search tree or a bisection
    bool collects; // it keeps the items that pass a test, or in a loop adds to an empty container
    bool takes_digits; // or a library call whose cost rises with a number's length
    bool multiplies;
    bool walks;      // it has a library call that may go through a whole container
    bool recurses;   // it calls a function that holds it
    bool calls_work; // it calls a function of the file that does one of these
} SourceStatement;

// In the order of the text, so a body follows its head. Later ones than fit are left out.
typedef struct {
    SourceStatement *items;
    size_t count;
    bool is_program;
} SourceStatements;

SourceStatements statements_of(Arena *arena, const Source *source);

// False for NO_STATEMENT.
bool statement_is(const SourceStatement *all, int index, StatementKind kind);

// The innermost one that holds it, or NO_STATEMENT.
int statement_function(const SourceStatement *all, int index);

bool statement_returns(const SourceStatement *all, int index);

// The loop that a `break` or `return` leaves first, or NO_STATEMENT for any other statement.
int statement_leaves(const SourceStatement *all, int index);

bool statement_may_grow(const SourceStatement *statement);
