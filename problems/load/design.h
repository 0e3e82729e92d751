// Lowers a design class to the flat arguments of problems/design/design.h.
#pragma once

#include "problems/declaration.h"
#include "problems/design/design.h"
#include "problems/rules/syntax.h"

// Picks the methods that the judge calls, by the statements' words in `described`, and gives their
// parameters types. `args` are the problem's, and hold those of the constructor.
bool design_declare(Arena *arena, const Declaration *said, const char *described, ArgSpec *args,
                    Problem *problem, Error *error);

// Whether the text is about this class.
bool design_is_named_in(const DesignSpec *design, const char *text);

// The rules that hold a case's arrays together, or a node to its tree. They come before all others,
// and are shown nowhere.
RuleLines design_own_rules(Arena *arena, const Problem *problem);

// Once the rules are read: hides those, and says what is assumed of the order of calls.
void design_finish(Arena *arena, RuleLines own, Problem *problem);
