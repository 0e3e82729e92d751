// From the TARGET words of a command line to solvers.
#pragma once

#include "study/study.h"

typedef enum {
    TARGETS_AS_NAMED,      // a problem means its correct variants
    TARGETS_WITH_FLOOR,    // and its read floor
    TARGETS_WITH_BUILT_IN, // and a user's file brings them all along
} TargetScope;

typedef struct {
    Lineup *lineups; // one for each problem named, in order of first mention
    size_t count;
} Roster;

// No words means every problem. `problem_name` is --problem, or NULL.
bool targets_resolve(Arena *arena, const char *const *words, size_t word_count,
                     const char *problem_name, TargetScope scope, Roster *roster, Error *error);

// For commands that take exactly one solver that gives answers: a variant or a file.
bool target_resolve_one(Arena *arena, const char *word, const char *problem_name, Solver *solver,
                        Error *error);

// A solver for a built-in variant.
Solver target_of_variant(Arena *arena, const Problem *problem, const Variant *variant);
