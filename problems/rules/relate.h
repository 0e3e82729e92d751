// The second step of a model: what the rules compare, and what they imply, over its variables.
#pragma once

#include "problems/rules/model.h"

void relations_add(Arena *arena, Rules *rules, Comparison comparison, const Rule *rule,
                   bool is_stricter);

// False where there would be too many.
bool relations_create(Arena *arena, Rules *rules);
