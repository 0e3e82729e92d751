// What the builder of C and C++ programs takes from that of functions.
#pragma once

#include "bench/languages/build.h"

// The flags to try in turn; ends with NULL.
const char *const *native_dialects(const Build *build);

void native_stage_source(Build *build);

// With the flags of the build's kind.
CommandLine *native_compiler(Build *build, const char *dialect);

// Compiles what a build with counters links, and adds it to the line; for another kind, nothing.
bool native_add_counters(Build *build, CommandLine *line, Error *error);

// Notes the dialect that worked, for native_describe.
bool native_compile(Build *build, const CommandLine *line, const char *dialect, Error *error);
bool native_describe(Build *build, const char *binary, Error *error);
