// Rules on a formatted string as text: its length, its letters, its order among the others. They
// are met through rules on its fields.
#pragma once

#include "problems/formats/fields.h"
#include "problems/rules/rule.h"

// What they ask of the strings of one format.
typedef struct {
    const RuleLine *line; // the last that asks anything, or NULL
    Real shortest;
    Real longest;
    Choices alphabet; // where `items` is set
} TextLimits;

// Sets `limits`, one for each format, and the formats' `on_text`. Appends to `lines` what the
// fields must meet. On failure, *faulty is a line that no rules on fields can meet.
bool text_rules_take(Arena *arena, Problem *problem, RuleLines *lines, TextLimits *limits,
                     RuleLine *faulty);

// For an opened problem whose rules are read. Appends rules that would make its strings as long as
// the limits ask, if they are not.
void text_rules_fit(Arena *arena, const Problem *opened, const StringFormat *format,
                    const TextLimits *limits, RuleLines *lines);

// Whether every string that it makes keeps the limits, and can be read back.
bool text_rules_hold(const Problem *opened, const StringFormat *format, const TextLimits *limits);
