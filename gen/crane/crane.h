// A crane lifts dolls from the columns of a board onto a stack, where equal neighbours vanish.
//
// Dolls of kinds 1 to 100 stand in the columns of an n × n board, with 0 for an empty cell, row 0
// on top, and no gap under a doll. Each of m moves names a column, counted from 1, and lifts its
// top doll, if any, onto the stack. When the top two are alike, both vanish. The answer is the
// number that vanished.
#pragma once

#include "gen/pattern.h"
#include "gen/probe.h"

enum { CRANE_BOARD, CRANE_MOVES }; // arguments
enum { CRANE_N, CRANE_M };         // sizes
enum { CRANE_KINDS = 100 };

// For each move, the cell of the doll that it lifts, or NULL. The caller frees the array.
int **crane_find_lifted(const Case *input);

// A board whose columns hold from `lowest` to `highest` dolls, of random kinds in 1..kinds. The
// heights are spread evenly and then shuffled, so the number of dolls is the same for every seed.
void crane_make_board(Case *input, int n, int lowest, int highest, int kinds, Random *random);

// m moves on random columns in first..last.
void crane_make_moves(Case *input, int m, int first, int last, Random *random);

// Repaints the dolls that the moves lift, with kinds in 1..kinds (at least 2): the stack grows to
// `depth` dolls, vanishes in one chain, and grows again.
void crane_plant_chains(Case *input, size_t depth, int kinds, Random *random);

extern const PatternTable crane_patterns;
extern const ProbeTable crane_probes;

bool crane_validate(const Case *input, Limits limits, Error *error);
void crane_shrink(Shrinker *shrinker);
