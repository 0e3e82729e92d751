#include "bench/languages/c/lean_header.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/regex.h"

// Those with no sign are always there: without them a call could mean another function, as abs
// would one on integers. Any other that is missed only makes the first try fail.
static const struct {
    const char *names;
    const char *sign;
} PARTS[] = {
    {"algorithm cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime limits "
     "numeric string utility vector",
     NULL},
    {"array", "\\barray\\b"},
    {"bit", "\\b(?:popcount|bit_[cfw]\\w+|count[lr]_\\w+|has_single_bit)\\b"},
    {"bitset", "\\bbitset\\b"},
    {"deque", "\\bdeque\\b"},
    {"functional", "\\b(?:function|bind|c?ref|hash)\\b"},
    {"iomanip", "\\bset(?:precision|w|fill)\\b"},
    {"iostream", "\\b(?:cin|cout|cerr|clog|endl|ios|ios_base|[io]stream)\\b"},
    {"iterator", "_iterator\\b"},
    {"list", "\\blist\\b"},
    {"map", "\\b(?:multi)?map\\b"},
    {"memory", "_ptr\\b|\\bmake_(?:shared|unique)\\b"},
    {"queue", "queue\\b"},
    {"random", "\\b(?:mt19937|random_device|default_random)"},
    {"ranges", "\\bviews\\b"},
    {"set", "\\b(?:multi)?set\\b"},
    {"sstream", "stringstream\\b"},
    {"stack", "\\bstack\\b"},
    {"tuple", "tuple\\b|\\btie\\b"},
    {"unordered_map", "\\bunordered_(?:multi)?map\\b"},
    {"unordered_set", "\\bunordered_(?:multi)?set\\b"},
};

const char *lean_header_for(Arena *arena, const char *source) {
    Buffer header = {0};
    buffer_add(&header, "#pragma once\n");
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        if (PARTS[i].sign == NULL || regex_find(PARTS[i].sign, source, NULL))
            buffer_add(&header,
                       regex_replace(arena, "(\\w+) ?", "#include <$1>\n", PARTS[i].names));
    return buffer_finish(&header, arena);
}
