// A copy of the memory that a call may change. Putting it back gives fresh state without a fork.
#pragma once

#include "bench/worker/native/store.h"

#include <stdint.h>

enum { MOST_SNAPSHOT_PARTS = 128 };

typedef struct {
    char *start;
    size_t bytes;
} MemoryPart;

// `(Snapshot){0}` has no parts.
typedef struct {
    MemoryPart parts[MOST_SNAPSHOT_PARTS];
    size_t count;
    size_t bytes; // of all parts; SIZE_MAX where there were too many
    Region copy;
} Snapshot;

void snapshot_add(Snapshot *snapshot, MemoryPart part);

// The static variables of the program or library that holds `code`, or with 0 those of all.
void snapshot_add_statics(Snapshot *snapshot, uintptr_t code);

void snapshot_take(Snapshot *snapshot);
void snapshot_restore(const Snapshot *snapshot);
