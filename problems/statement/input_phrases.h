// Finds the stock phrases (phrases.h) anywhere in a sentence of an input section, and whom they
// speak of. There a bound is mostly part of a noun: "a natural number N of at most 100".
#pragma once

#include "problems/statement/input_subjects.h"

// The sentence has «» around its names. Gives the words that were not understood.
const char *input_phrases_read(InputBounds *bounds, const char *marked);
