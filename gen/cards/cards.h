// A card game: each round takes two held cards that sum to n + 1, and keeping a card costs a coin.
//
// The deck is 1 to n in some order. You start with its first third and `coin` coins. Each round
// turns up two cards; keeping one costs a coin, and one that you let go never returns. You pass the
// round by giving up two cards that sum to n + 1. The answer is the last round that best play
// enters, counted from 1. A round that finds the deck empty still counts.
#pragma once

#include "gen/pattern.h"
#include "gen/probe.h"

enum { CARDS_COIN, CARDS_DECK }; // arguments
enum { CARDS_N };                // sizes

// 1..n in order.
void cards_make_sorted(Case *input, size_t n);

// Shuffled until a player with coins enough passes every round.
void cards_make_full_game(Case *input, size_t n, Random *random);

// The starting hand holds `free_pairs` pairs, at most n/6. The deck first brings its own pairs, one
// a round, and then the partners of the hand's other cards.
void cards_make_dear_first(Case *input, size_t n, size_t free_pairs, Random *random);

extern const PatternTable cards_patterns;
extern const ProbeTable cards_probes;

void cards_shrink(Shrinker *shrinker);
