// A card game: each round takes two held cards that sum to n + 1, and keeping a card costs a coin.
#pragma once

#include "problems/problem.h"

enum { CARDS_COIN, CARDS_DECK }; // arguments
enum { CARDS_N };                // sizes

extern const Problem cards_problem;

void cards_shrink(Shrinker *shrinker);
