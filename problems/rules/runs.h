// Rules that no range of values can meet, since they speak of a run of items as a whole: a count,
// an exact total, balanced brackets, a bound that moves with the index. The model only makes sure
// that some run meets them; gen/rules/mend.c changes a drawn run until it does.
#pragma once

#include "problems/rules/model.h"

#define OPENING_BRACKETS "([{"
#define CLOSING_BRACKETS ")]}"

// Which of `brackets` the letter is, or -1.
int bracket_kind(const char *brackets, int64_t letter);

// The side opposite to sum(a) in an equation; NULL for any other rule.
const Expr *run_total(const Rule *rule);

bool rule_is_on_run(const Rule *rule);

// The variable whose values the rule speaks of; NONE for a rule of another sort.
size_t run_variable(const Rules *rules, const Rule *rule);

// The first such rule on the variable, or NULL. Any others on it are of the same kind.
const Rule *run_rule_of(const Rules *rules, size_t variable);

// What a RULE_COUNT counts, as its variable does: a number, a letter, or a word's place in the
// list. False where the variable is never that.
bool run_counted(const Rules *rules, const Rule *rule, int64_t *value);

// An expression of a rule, in a box whose single values are fixed.
Real run_evaluate(const Rules *rules, const Ranges *box, const Expr *expr);

// The variable for a rule's name or place.
size_t variable_of_leaf(const Rules *rules, const Expr *leaf);

// Its choices and its steps allow the value.
bool variable_offers(const Variable *variable, int64_t value);
