// The usual ways in which one statement reads standard input.
#pragma once

#include "bench/languages/signature/outline.h"
#include "problems/layout/sketch.h"

typedef struct {
    Arena *arena;
    Lexicon lexicon;
    const char *all;  // every statement of the file, one a line
    Lines line_calls; // the file's own names for reading a line
    Lines line_lists; // its arrays of all lines
    Lines indexed;    // the items of those that were taken so far
} Idioms;

typedef struct {
    // Each field's name is its variable, if it has one. A loose line is words, and a strict one
    // with no field is a line that later words are taken from.
    Sketch read;
    bool is_lost; // it reads in a way that cannot be followed
} StatementReads;

StatementReads idioms_read(Idioms *idioms, const char *statement);

// Whether a call of this function is known to read one word or line, whatever its body.
bool idioms_know(const char *function);

// How often a loop runs, over the file's variables; or COUNT_UNKNOWN, or COUNT_UNWRITTEN.
const char *idioms_loop_count(const Idioms *idioms, const char *head);
