// A run as if only some of its targets had taken part, or under other names.
#pragma once

#include "record/run.h"

// Both give a view that borrows from `run` and the arena: it needs no run_free.

// `only` is a list of targets set apart by commas, or NULL for all. Each label is "TARGET=NAME".
bool run_select(Arena *arena, const Run *run, const char *only, const char *const *labels,
                size_t label_count, Run *view, Error *error);

// The user's files alone; of a problem that has none, its variants.
Run run_select_files(Arena *arena, const Run *run);
