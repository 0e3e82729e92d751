// An unfinished brute force for a problem, for the user to complete and name as the reference.
#pragma once

#include "problems/problem.h"

extern const char STUB_FILE_NAME[];

const char *stub_text(Arena *arena, const Problem *problem);
