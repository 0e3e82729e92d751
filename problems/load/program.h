// The part of loading that is a program's own: its layout, and what follows from that.
#pragma once

#include "problems/declaration.h"
#include "problems/layout/layout.h"
#include "problems/layout/samples.h"
#include "problems/reader/reader.h"
#include "problems/rules/rules.h"

// Appends those of the passage. An empty one is an ERROR_INPUT.
bool program_read_samples(Arena *arena, const Passage *passage, Samples *samples, Error *error);

// Sets the problem's layout, arguments, answer and examples, and reads its rules, after those that
// the layout implies.
bool program_declare(Arena *arena, const Declaration *declaration, const Samples *samples,
                     Layout *layout, RuleLines rules, Problem *problem, Error *error);

// Samples as cases that a program gets letter for letter, whether or not they fit its layout:
// problem_check_case tells that.
bool program_read_cases(Arena *arena, const Problem *problem, const Passage *passage,
                        CaseList *list, Error *error);
