// Changes to one argument that mean the same at any size. They know nothing of a problem's rules.
#pragma once

#include "base/text.h"
#include "problems/value.h"

typedef enum {
    REARRANGE_ORDER, // moves items, rows or letters; makes no odds to a shuffled sequence
    REARRANGE_SORT,
    REARRANGE_VALUES, // keeps only some of them
    REARRANGE_LENGTH, // shortens a sequence, or halves a number
    REARRANGE_EDGES,  // of a table whose first two columns are a tree's edges
    REARRANGE_COPY,   // of an earlier sequence of its type and length
    REARRANGE_NUMBER,
    REARRANGE_BOUND, // moves a number as far as it goes; the rules decide where it stops
} RearrangeKind;

typedef struct {
    const char *name;
    const char *about; // an adjective
    RearrangeKind kind;
    bool is_telling_alone; // so it is worth trying on one of several sequences
    // For a sequence: which item comes to place `i` of `n`, counted in rising order for a sort or a
    // step on values. For a tree: the parent of node `i`.
    size_t (*source)(size_t i, size_t n);
    int64_t (*number)(int64_t value);
    const char *words; // what it does, for a reader
} Rearrangement;

// Those that hurt the most programs come first, and the very first sorts.
const Rearrangement *rearrangements(size_t *count);

// Fills the zeroed `to`; false where it does not suit the value. A sequence's first `kept` items
// stay as they are. A step that keeps only some of a string's letters takes them from the string
// `earlier`, if that is not NULL; a copy is of that.
bool rearrange(const Rearrangement *how, const Value *from, size_t kept, const Value *earlier,
               Value *to);
