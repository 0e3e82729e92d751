// The changes to a case that recipes, searches and the shrinker are made of. The caller checks the
// result.
#pragma once

#include "problems/rules/cursor.h"
#include "problems/rules/model.h"

// Which of an array's members stay, how often and in what order: fills `order`, which has room for
// twice as many as there are, and returns how many it holds. A string comes as its code points.
typedef size_t (*SelectMembers)(const void *context, Part array, size_t *order);

// A copy of the value, in which each sequence that the place names is made of selected members.
Value edit_select(const Value *value, Place sequences, SelectMembers select, const void *context);

// The same, in place.
void edit_rearrange(Case *input, Place sequences, SelectMembers select, const void *context);

// Rising for 1, and falling for -1. For short sequences.
void edit_sort(Case *input, Place sequences, int direction);

// Takes up to `count` members out of each.
void edit_remove(Case *input, Place sequences, size_t start, size_t count);

// Sets a number or a letter, at a place with every index known.
void edit_set(Case *input, Place at, Real number);

// The rest need the problem's rules, and keep to them as far as they can.

// A number as its variable counts it.
void edit_set_code(Case *input, size_t variable, Place at, int64_t code);

// The greatest that the variable is in the case; 0 where it names nothing.
int64_t edit_value_of(const Case *input, size_t variable);

// Takes a run out of everything that has this length: items, rows, columns or letters. A tree's
// edges are contracted.
void edit_cut(Case *input, size_t length, size_t start, size_t count);

// Rearranges everything that has this length, and sets the integers that equal it.
void edit_rearrange_all(Case *input, size_t length, SelectMembers select, const void *context);

// Sorts what the rules want sorted.
void edit_restore_order(Case *input);

// Takes out a run of a graph's vertices, counted from its first, with their edges.
void edit_cut_vertices(Case *input, const Rule *graph, size_t start, size_t count);

int64_t edit_first_vertex(const Case *input, const Rule *graph);

// Numbers the variable's values anew from its least, keeping their order. False if none changes.
bool edit_compact(Case *input, size_t variable);

// After `changed` was: lowers the sizes and integers that depend on it, and brings items back into
// their ranges.
void edit_mend(Case *input, size_t changed);
