// How often the loops of a user's file go round in a call. Unlike instructions, that is exact: no
// compiler, interpreter or allocator has a part in it.
#pragma once

#include "analysis/loops.h"
#include "bench/count/statements.h"
#include "bench/solver.h"

typedef struct {
    uint64_t words[MAX_STATEMENTS / 64];
} StatementSet;

typedef struct {
    bool is_known;
    // By line number: loops, functions, and statements that call back. A branch runs no more often
    // than they do.
    Loops repeats;
    StatementSet reached;
    StatementSet finished; // loops that ran to their own end, or long
} LineCounts;

typedef struct LineCounter LineCounter;

// NULL for a built-in variant, and where the file cannot be built with counters.
LineCounter *line_counter_create(const Solver *solver);
void line_counter_destroy(LineCounter *counter);

// A call that fails or runs very long leaves the counts unknown.
bool line_counter_call(LineCounter *counter, const Case *input, LineCounts *counts, Error *error);

void statement_set_add(StatementSet *set, const StatementSet *other);

// What the statements that ran, and those that did not, tell of a file.
typedef struct {
    // Of the first loop, sort or call of one that never ran although the code around it did, or of
    // a loop that was always left at once; or 0.
    size_t undriven_line;
    bool sorts;
    bool recurses;
} Coverage;

// With NULL for a set, as if it held all.
Coverage coverage_of(const Source *source, const StatementSet *reached,
                     const StatementSet *finished);
