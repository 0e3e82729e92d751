// The statements and tests that people's tools leave in a solution's file, or beside it.
#pragma once

#include "bench/languages/source.h"
#include "problems/declaration.h"

// The statement in the comment that the file opens with, as leetcode-cli writes one. False where
// there is none that fits the file.
bool companion_header(Arena *arena, const Source *source, Passage *statement);

// Gives a program what the user has not: the README.md beside it, and the tests in cph's .prob file
// or in input1.txt and output1.txt. A .prob file also tells the limits and the link.
bool companions_add(Arena *arena, const Source *source, Declaration *said, Error *error);

// Where a folder keeps its statement. Beside a README_EN.md, README.md is in another language.
const char *companion_readme(Arena *arena, const char *folder);
