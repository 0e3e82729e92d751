// Reads rules among which some may give strings a format.
#pragma once

#include "problems/rules/syntax.h"

// The problem as it would be opened; NULL where the lines give no format, or a faulty one.
const Problem *formats_preview(Arena *arena, const Problem *problem, RuleLines lines);

bool formats_are_among(RuleLines lines);

// As rules_read. With a format, the problem gets `formats` and `opened`, and no `rules` of its own.
// A guessed format is dropped where the other rules do not suit it.
bool formats_read_rules(Arena *arena, Problem *problem, RuleLines lines, Error *error);
