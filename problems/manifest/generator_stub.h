// A generator for the user to finish, where lines on the input are unread.
#pragma once

#include "problems/problem.h"

// Python that makes cases of the first example's shape at any sizes, with the unread lines as
// comments. NULL where none is needed, or the problem is no plain function with an example.
const char *generator_stub_text(Arena *arena, const Problem *problem);
