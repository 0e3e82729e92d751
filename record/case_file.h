// A case saved in a run's folder, as `ordo solve` reads it.
#pragma once

#include "problems/problem.h"

// A program's standard input, or else a line of JSON.
const char *case_file_text(Arena *arena, const Case *input);

// Returns the file's name, which is `kind` and a hash of the text; NULL on an error.
const char *case_file_save(Arena *arena, const char *folder, const char *kind, const char *text,
                           bool is_program, Error *error);
