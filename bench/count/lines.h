// How often the loops of a user's file go round in a call. Unlike instructions, that is exact: no
// compiler, interpreter or allocator has a part in it.
#pragma once

#include "analysis/loops.h"
#include "bench/count/coverage.h"
#include "bench/solver.h"

typedef struct {
    bool is_known;
    bool keeps_order; // it called a library's heap, search tree or bisection
    // By line number: loops, functions, and statements that call back. A branch runs no more often
    // than they do. Each has the rounds of the heaps, search trees and bisections that it calls.
    Loops repeats;
    Loops sorts; // by the line that calls them; `repeats` has their sum
    StatementsRun reach;
} LineCounts;

typedef struct LineCounter LineCounter;

// NULL for a built-in variant, and where the file cannot be built with counters.
LineCounter *line_counter_create(const Solver *solver);
void line_counter_destroy(LineCounter *counter);

// A call that fails or runs very long leaves the counts unknown.
bool line_counter_call(LineCounter *counter, const Case *input, LineCounts *counts, Error *error);
