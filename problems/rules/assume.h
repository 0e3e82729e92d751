// What ordo chooses where the rules leave something open. Each choice is a formula that every
// example meets, and that only ever narrows the cases.
#pragma once

#include "problems/rules/rule_set.h"

// The width of each table. It comes first, because what can be made depends on it.
void assume_widths(RuleSet *set);

// Equal lengths, graphs, order and the like, where the examples show them.
void assume_structure(RuleSet *set);

// The same for counts, totals, brackets and bounds by the index.
void assume_runs(RuleSet *set);

// The lines that are guesses, unless a rule says as much: those that give a range, or the others.
void assume_guesses(RuleSet *set, RuleLines lines, bool of_ranges);

// A range or an alphabet for everything that has none.
void assume_ranges(RuleSet *set);

// Lowers lengths until the largest case is well within the product's limits.
void assume_caps(RuleSet *set);
