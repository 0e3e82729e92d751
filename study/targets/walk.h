// Finds the solutions in a tree of folders, and which of them share a problem. It runs none.
#pragma once

#include "study/targets/flags.h"

// The files of one problem.
typedef struct {
    Lines files;
    const char *heading;  // by which a statement in another folder is known as the same; or NULL
    uint64_t fingerprint; // of the files, what they import, and all that declares their problem
} Siblings;

typedef enum { PASSED_LANGUAGE, PASSED_UNREADABLE, PASSED_LINK, PASSED_KINDS } PassedOver;

typedef struct {
    Siblings *problems;
    size_t count;
    size_t file_count;
    size_t passed_over[PASSED_KINDS];
} SolutionTree;

// Adds what is below `root`, a real path. Hidden entries and installed packages are left out, and
// no link to a folder is followed: it would loop, repeat a folder or lead out of the tree.
bool tree_walk(Arena *arena, const char *root, const ProblemFlags *flags, SolutionTree *tree,
               Error *error);
