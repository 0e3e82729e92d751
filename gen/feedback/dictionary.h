// The numbers and words that mean something to a problem or to a file.
#pragma once

#include "problems/problem.h"

typedef struct {
    Arena *arena;
    int64_t *numbers;
    size_t number_count;
    Lines words;
} Dictionary;

// With what the examples hold, and the words that the rules list.
Dictionary dictionary_of(Arena *arena, const Problem *problem);

// Each is kept once, as long as there is room.
void dictionary_add_number(Dictionary *dictionary, int64_t number);
void dictionary_add_word(Dictionary *dictionary, const char *bytes, size_t length);
