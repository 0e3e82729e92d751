// The patterns that a search finds. A name holds all of one, so it needs no other store:
//
//   grown:["ab",["a","aa"]]:r0,1/f.k     "aaa…ab", and "a" and "aa" before random words
//   random@17                            what that pattern makes from the seed 17, whatever --seed
//
// After the small arguments come their ways (grown.h), one for each depth: a letter, and numbers.
#pragma once

#include "gen/feedback/grown.h"
#include "gen/pattern.h"

#include <jansson.h>

bool found_is_grown(const char *name);

const char *found_grown_name(Arena *arena, const Grown *grown);

// Reads such a name up to its first step, and moves *name there. Gives the array of its `count`
// arguments, for the caller to release; or NULL.
json_t *found_read_name(const char **name, size_t count, Way ways[MAX_ARGS][MAX_DEPTH]);

// The same, into a pattern. At sizes where the case would break the rules, it gives that of the
// problem's first.
const Pattern *found_parse_grown(Arena *arena, const Problem *problem, const char **name,
                                 Error *error);

const Pattern *found_with_seed(Arena *arena, const Pattern *pattern, uint64_t seed);
