// The part of loading that gives a function's strings their formats.
#pragma once

#include "problems/statement/translate.h"

// A char is a string of one letter.
void formatted_add_chars(Arena *arena, const Problem *problem, const bool is_char[MAX_ARGS],
                         RuleLines *rules);

// Appends the formats that the examples show. Gives the problem with its fields as further
// arguments, or NULL where it has none.
const Problem *formatted_learn(Arena *arena, Problem *problem, RuleLines *rules);

// Sentences may speak of the fields. `again` is all that was given, as read for `opened`: appends
// its rules on fields, and takes their lines out of `unread`.
void formatted_take_sentences(Arena *arena, const Problem *problem, const Problem *opened,
                              const Translation *again, RuleLines *rules, Lines *unread);
