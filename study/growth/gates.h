// A gate is a number that lets more and more of the work through, until all of it is done. For a
// while it passes for a factor.
#pragma once

#include "study/growth/sweep_set.h"

// Drops the one formula where a factor of it costs too little to be one.
void gates_doubt_factors(SweepSet *set);

// A gate follows no class. The other sizes tell the growth with it wide open: where it stands at
// its maximum, or grows with them.
void gates_pass_over(Arena *arena, SweepSet *set);
