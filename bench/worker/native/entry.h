// The native code that a worker serves: a built-in variant, or a user's shared object.
#pragma once

#include "bench/languages/library.h"
#include "variants/variant.h"

typedef struct {
    int64_t (*variant)(Arg *args); // NULL for a shared object
    OrdoLibrary library;
    void (*trace)(uint32_t *words, int64_t most_steps); // of a build with counters
} Entry;

// Outside the timer. `args` is the call's own copy.
static inline void *entry_prepare(const Entry *entry, OrdoArg *args) {
    return entry->library.prepare != NULL ? entry->library.prepare(args) : args;
}

static inline int64_t entry_call(const Entry *entry, void *prepared) {
    return entry->variant != NULL ? entry->variant(prepared) : entry->library.call(prepared);
}

static inline void entry_release(const Entry *entry, void *prepared) {
    if (entry->library.release != NULL)
        entry->library.release(prepared);
}
