// The targets that share a problem, before that problem is loaded.
#pragma once

#include "bench/languages/file.h"
#include "study/study.h"
#include "study/targets/flags.h"

typedef struct {
    const char *word;     // as it will be shown
    const char *typed;    // of a file: the same before it was made valid UTF-8
    const Source *source; // exactly one of these two is set
    const Variant *variant;
    const BuiltFile *built; // set by member_build
    bool is_named;          // by itself, not by its problem or folder
    bool is_mistake;        // a file that its folder expects to fail
} Member;

typedef struct {
    const Problem *built_in; // or NULL, and then the manifest declares the problem
    const char *home;        // the ordo.yaml or README.md, or NULL
    const char *source;      // where the problem comes from, in words
    Manifest manifest;
    Member *members;
    size_t member_count;
    const Source *reference; // set by group_load, as is the next; either may be NULL
    const Source *oracle;
} TargetGroup;

// Of every text and file that declares the problem; NULL where there is none.
const char *manifest_fingerprint(Arena *arena, const Manifest *manifest);

// Fills the problem, and the lineup but for its solvers.
bool group_load(Arena *arena, TargetGroup *group, const ProblemFlags *flags, Problem *problem,
                Lineup *lineup, Error *error);

// `runtime` and `failure` may be NULL. A variant needs nothing.
bool member_build(Arena *arena, const Problem *problem, const char *runtime, Member *member,
                  Failure *failure, Error *error);

// False where a built file cannot be called at all, say for a package that is not installed.
bool member_start(Arena *arena, const Problem *problem, const Member *member, Failure *failure,
                  Error *error);

// Makes solvers of the members, which are built, and gives the names in the problem's `naive` and
// claims their solvers' labels.
bool group_build(Arena *arena, const TargetGroup *group, Problem *problem, Lineup *lineup,
                 Error *error);
