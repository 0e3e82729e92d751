// Opens a user's file, builds it for a problem, and says how to start it.
#pragma once

#include "base/launch.h"
#include "bench/languages/built_file.h"
#include "bench/languages/table.h"
#include "record/failure.h"

// `word` is FILE or FILE:FUNCTION. A file that has nothing that ordo could call or run is an
// ERROR_INPUT that says why.
const Source *source_open(Arena *arena, const char *word, Error *error);

// Builds it for its language's first runtime, or finds the cached build. A compile error is an
// ERROR_INPUT; a missing toolchain or library, an ERROR_MACHINE. `failure`, which may be NULL, then
// holds the same as that file's result.
const BuiltFile *file_build(Arena *arena, const Source *source, const Problem *problem,
                            Failure *failure, Error *error);

// A program that belongs to no problem.
const BuiltFile *file_build_program(Arena *arena, const Source *source, Error *error);

// The file on the runtime of that name; itself where its language has none such.
const BuiltFile *file_on_runtime(Arena *arena, const BuiltFile *file, const char *name,
                                 Failure *failure, Error *error);

// The same native file in another kind of build.
const BuiltFile *file_rebuild(Arena *arena, const BuiltFile *file, BuildKind kind, Error *error);

// Adds the words that start its driver. `heap_mebibytes` caps a heap, where it is not 0.
void file_add_command(const BuiltFile *file, Purpose purpose, int heap_mebibytes,
                      CommandLine *line);

// The words of a failed assert, from the user's file name on. Other words come back as they are.
const char *file_rename_in(Arena *arena, const BuiltFile *file, const char *words);
