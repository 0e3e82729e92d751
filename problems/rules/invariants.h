// What every example keeps, though no rule says it: equal lengths, an index below a length, order.
// A statement's prose may well promise it, so a failure on a case that breaks it is only suspect.
#pragma once

#include "problems/rules/rule.h"

struct RuleSet;

// None where there is no prose or no example, and none between two things that a rule compares.
RuleList invariants_find(const struct RuleSet *set);

// Where it does not keep them, the error says how it differs from the examples.
bool invariants_hold(const Case *input, Error *error);

// The judge might not give it: a rule was assumed or unread, or it breaks an invariant.
bool case_is_in_doubt(const Case *input);
