// The part of loading that differs where a generator makes the cases: its parameters are the sizes.
#pragma once

#include "problems/rules/rules.h"

// In place of rules_read. A rule that speaks only of the generator's sizes gives their ranges.
bool generated_read_rules(Arena *arena, const Lines *size_names, const RuleLines *rules,
                          Problem *problem, Error *error);
