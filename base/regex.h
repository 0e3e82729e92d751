// PCRE2 on valid UTF-8. A pattern must be a string literal: it is compiled once, and found again by
// its address. \w and \b know ASCII only, so a name ends where a Korean particle starts.
#pragma once

#include "base/arena.h"

enum { MAX_GROUPS = 6 };

typedef struct {
    const char *start[MAX_GROUPS]; // 0 is the whole match; NULL for a group that took no part
    const char *end[MAX_GROUPS];
} Match;

// `match` may be NULL.
bool regex_find(const char *pattern, const char *text, Match *match);

// Matches only at *cursor, which then moves past it.
bool regex_take(const char *pattern, const char **cursor, Match *match);

// Every match; $1 is a group. Gives `text` itself where nothing matches.
const char *regex_replace(Arena *arena, const char *pattern, const char *replacement,
                          const char *text);

// "" for a group that took no part.
char *match_group(Arena *arena, const Match *match, int group);
