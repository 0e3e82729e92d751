// Most of the time that a C++ solution takes to compile goes into <bits/stdc++.h>.
#pragma once

#include "base/arena.h"

// The text of a header that can mostly stand in for it: the parts that the source seems to name.
const char *lean_header_for(Arena *arena, const char *source);
