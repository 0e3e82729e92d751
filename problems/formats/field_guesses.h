// What the examples suggest of the fields of formats: times of day, dates, words, order.
#pragma once

#include "problems/rules/syntax.h"

// Appends guesses, for a problem whose formats are declared.
void field_guesses_add(Arena *arena, const Problem *problem, RuleLines *lines);
