// For bind.c: the expressions of a formula, and comparisons of them. Each function gives NULL or
// false, and an ERROR_INPUT, where it cannot.
#pragma once

#include "problems/rules/rule.h"
#include "problems/rules/syntax.h"

typedef struct {
    Arena *arena;
    const Problem *problem;
    Error *error;
    RuleList rules;
    const char *grouped; // a number such as 100.000
    bool has_doubles;
} Binder;

// -1 where no argument has the name.
int binder_arg(const Binder *binder, const char *name);
bool binder_add(Binder *binder, Rule rule);

// Where it is a lone place, it is as written: `a` is still the array, not its items.
const Expr *term_bind(Binder *binder, const SyntaxTree *syntax);

// The expression as a number, or as a number for each item: `a` becomes a[i].
const Expr *term_as_number(Binder *binder, const Expr *expr);

// It is a string, or holds strings.
bool term_is_text(Binder *binder, const Expr *expr);

// A constant that a 64-bit integer holds.
bool term_integer(Binder *binder, const SyntaxTree *syntax, int64_t *number);

bool terms_compare(Binder *binder, const Expr *left, Order order, const Expr *right);
