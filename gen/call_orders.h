// The orders in which a design class's methods are called. Their arguments are made as any array's
// items are.
#pragma once

#include "gen/hard_inputs.h"
#include "gen/pattern.h"

// Where a rule is unread, it may well say that pop() or top() never meets an empty class. This
// turns calls without arguments into ones that add, so that more have always added than taken.
void call_orders_keep_filled(Case *input);

// None where the problem has no class. They start from its first pattern.
PatternTable call_orders_patterns(Arena *arena, const Problem *problem);

// The recipes that add many items under one key, and then ask for it.
void call_orders_add_one_key(Arena *arena, const Problem *problem, HardInputs *inputs);
