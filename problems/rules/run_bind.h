// For bind.c: the formulas that give the rules of runs.h.
#pragma once

#include "problems/rules/terms.h"

// "S" appears once in maps
bool run_bind_count(Binder *binder, const Expr *subject, const SyntaxTree *formula);

bool run_bind_balanced(Binder *binder, const Expr *subject);

// After a chain is bound: replaces the comparisons that set a[i] against its own i, or that hold
// only from some i on.
bool run_bind_indices(Binder *binder, const SyntaxTree *chain);
