// Finds a class's cases in a text, whatever words stand around them. Each is an array of methods,
// one of arguments, and perhaps one of the expected results, all in JSON.
#pragma once

#include "problems/design/design.h"
#include "problems/passage.h"

typedef struct {
    size_t line;
    json_t *methods;
    json_t *arguments; // these two may be NULL
    json_t *results;
} PastedCalls;

typedef struct {
    PastedCalls *items; // they last as long as the arena
    size_t count;
} PastedRuns;

// Appends at least one, or fails with an ERROR_INPUT that starts "NAME:LINE: ".
bool design_find_cases(Arena *arena, const DesignSpec *design, const Passage *passage,
                       PastedRuns *runs, Error *error);

// The example is the caller's to free, also where it fails.
bool design_read_case(const Problem *problem, const PastedCalls *pasted, Example *example,
                      Error *error);
