// The orders in which a design class's methods are called. Their arguments are made as any array's
// items are.
#pragma once

#include "gen/pattern.h"

// Where a rule is unread, it may well say that pop() or top() never meets an empty class. This
// turns calls without arguments into ones that add, so that more have always added than taken.
void call_orders_keep_filled(Case *input);

// None where the problem has no class. They start from its first pattern.
PatternTable call_orders_patterns(Arena *arena, const Problem *problem);

// Whether the pattern first adds items under this argument, and then asks for them by it.
bool call_orders_has_key(const Problem *problem, const Pattern *pattern, size_t arg);
