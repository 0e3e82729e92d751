// A file's profile, space or brief check, kept under $XDG_CACHE_HOME/ordo for as long as nothing
// that it rests on changes. A cache that cannot be read or written is an empty one.
#pragma once

#include "study/study.h"

typedef struct {
    Arena *arena;
    const Schema *schema;
    const char *path; // NULL where nothing is kept
    const char *key;
} Memo;

// `question` is what else the record depends on, or NULL.
Memo memo_open(Arena *arena, const Study *study, const Solver *solver, const Schema *schema,
               const char *question);
bool memo_recall(const Memo *memo, void *record);
void memo_keep(const Memo *memo, const void *record);
