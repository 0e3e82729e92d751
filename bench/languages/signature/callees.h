// Picks, among all the functions of a file, those that a judge could be meant to call.
#pragma once

#include "bench/languages/signature/design_class.h"

typedef struct {
    const char **names; // those that no other of them calls
    size_t count;
    bool is_judges;     // they are methods of `class Solution`
    DesignClass design; // where that is what the file offers
    bool names_nodes;
    bool reads_input;
    bool has_main;
} Callees;

// The parser has found all functions.
Callees callees_pick(const SourceParser *parser);
