// What the statements that ran, and those that did not, tell of a file.
#pragma once

#include "bench/count/statements.h"

typedef struct {
    uint64_t words[MAX_STATEMENTS / 64];
} StatementSet;

void statement_set_add(StatementSet *set, const StatementSet *other);

typedef struct {
    StatementSet reached;
    StatementSet finished; // loops that ran to their own end, or long
    StatementSet went_far; // loops of many rounds in all
} StatementsRun;

typedef struct {
    // Of the first loop, sort or call of one that never ran although the code around it did, or of
    // a loop that was always left at once; or 0.
    size_t undriven_line;
    size_t one_round_line;  // of the first loop that never went round twice, or 0
    size_t few_rounds_line; // of the first open-ended one that never went far, or 0
    // As for a SourceStatement, of any that ran.
    bool sorts;
    bool keeps_order;
    bool takes_digits;
    bool multiplies;
    bool collects;         // or of any in a function that did
    bool names_order;      // any statement, as the declaration of a member does
    size_t recursive_line; // of the first such call, or 0
} Coverage;

// With NULL, as if all had run, and far.
Coverage coverage_of(const SourceStatements *statements, const StatementsRun *reach);
