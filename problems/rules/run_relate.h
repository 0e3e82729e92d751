// A step of a model, after its groups: for each rule of runs.h, relates the sizes so that a run
// exists, or refuses the rule.
#pragma once

#include "problems/rules/model.h"

void runs_relate(Arena *arena, Rules *rules);
