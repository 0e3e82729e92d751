// From the TARGET words of a command line to problems and solvers.
#pragma once

#include "study/targets/group.h"

typedef enum {
    TARGETS_UNRUN,         // for targets_sort
    TARGETS_UNBUILT,       // only the problems are wanted: no lineup has a solver
    TARGETS_AS_NAMED,      // a problem means its correct variants
    TARGETS_WITH_FLOOR,    // and its read floor
    TARGETS_WITH_BUILT_IN, // and a user's file brings them all along
} TargetScope;

typedef struct {
    Lineup *lineups; // one for each problem, in order of first mention
    size_t count;
    Lines notes;        // what the user should know of how a file's problem was chosen
    UnrunRecord *unrun; // the files that are in no lineup, and why
    size_t unrun_count;
} Roster;

// No words means every built-in problem, or that of --problem. The notes are set even on failure. A
// file that cannot be read, built or given a problem is an error only where no target is left.
bool targets_resolve(Arena *arena, const char *const *words, size_t word_count,
                     const ProblemFlags *flags, TargetScope scope, Roster *roster, Error *error);

typedef struct {
    TargetGroup **items; // with the flags in place of their keys; some may have no member
    size_t count;
    const char *refusal; // why the first file that is in no group is not; or NULL
} TargetGroups;

// Which targets share a problem, as far as that shows without building or running any.
bool targets_sort(Arena *arena, Lines words, const ProblemFlags *flags, TargetGroups *groups,
                  Error *error);

// Appends all that the answer about a sorted group rests on: its files, and its problem's.
void group_describe(const TargetGroup *group, Buffer *all);
