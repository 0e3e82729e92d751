// Named shapes of input.
#pragma once

#include "gen/random.h"
#include "problems/problem.h"

typedef struct Pattern {
    const char *name;
    const char *about;
    // `input` comes from case_create.
    void (*fill)(const struct Pattern *pattern, Case *input, const Sizes *sizes, Random *random);
    const void *data; // for `fill`
} Pattern;

// What gen/PROBLEM/patterns.c defines, as PROBLEM_patterns.
typedef struct {
    const Pattern *rows;
    size_t count;
} PatternTable;

// The problem's patterns; the first is its default.
const Pattern *patterns_of(const Problem *problem, size_t *count);

// One of those, or a recipe (gen/recipe.h). An unknown name is an ERROR_INPUT.
const Pattern *pattern_find(const Problem *problem, const char *name, Error *error);

// For sizes within product limits. The case is valid, and within judge limits when its sizes are.
Case pattern_generate(const Problem *problem, const Pattern *pattern, const Sizes *sizes,
                      uint64_t seed);

// Replaces the list by a copy with one more, since others may hold the old one.
void patterns_append(Arena *arena, const Pattern **patterns, size_t *count, const Pattern *added);
