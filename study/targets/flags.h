// What the command line says of the problem.
#pragma once

#include "problems/manifest/manifest.h"

typedef struct {
    const char *name; // --problem
    Lines given;
    Lines examples;
    const char *layout;
    const char *reference;
    const char *generator;
    const char *accept;
    const char *runtime;
    JudgeId judge;
    double limit_seconds; // 0 where it is not given, as is the next
    int64_t memory_limit_bytes;
    bool is_one_problem; // every file has that of the first
} ProblemFlags;

// "--given", "--stdin" or "--gen", where the flags alone say what the problem is; else NULL.
const char *problem_flags_define(const ProblemFlags *flags);

// Puts --reference, --gen and --accept in place of their keys.
void problem_flags_name_files(const ProblemFlags *flags, Manifest *manifest);

// Puts each flag in place of its key, reading the files that the flags name.
bool problem_flags_apply(Arena *arena, const ProblemFlags *flags, Manifest *manifest, Error *error);

// Puts --limit, --memory and --judge in place of what the loaded problem says.
void problem_flags_set_limits(const ProblemFlags *flags, Problem *problem);
