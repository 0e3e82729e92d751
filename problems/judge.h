// The online judges, as data. What a judge does to one language (extra time, dialect, stack, the
// libraries that it supplies) lies with that language, in bench/languages/.
#pragma once

#include "base/arena.h"
#include "base/lang.h"

#include <stdint.h>

typedef enum {
    JUDGE_NONE,
    JUDGE_PROGRAMMERS,
    JUDGE_LEETCODE,
    JUDGE_BAEKJOON,
    JUDGE_ATCODER,
    JUDGE_CODEFORCES,
    JUDGE_COUNT,
} JudgeId;

enum { DEFAULT_LIMIT_SECONDS = 10 };

// How ordo knows a problem's time limit.
typedef enum {
    LIMIT_STATED,      // by the user, the statement or the judge's own pages
    LIMIT_ASSUMED,     // by nobody
    LIMIT_UNPUBLISHED, // the judge has one, and keeps it to itself
} LimitBasis;

// No judge publishes one memory limit for all its problems, so only a statement gives that.
typedef struct {
    const char *id; // as --judge and runs write it; NULL for JUDGE_NONE
    const char *title;

    // Patterns of base/regex.h.
    const char *link;    // to a problem
    const char *origin;  // "Baekjoon $1", from the link's groups
    const char *form[2]; // a statement with no link has each of these; the second may be NULL

    bool lists_all_rules;      // under its constraints, so what examples share is mostly chance
    bool gives_extra_time;     // to some languages, unless the statement forbids it
    bool may_have_adversaries; // a test may be built against one library, as a rival's is
    LimitBasis basis;          // of the time limit, where the statement gives none
    // The time limit of a statement that has `published_if`, unless it has `unpublished_if`.
    double published_seconds;
    const char *published_if;
    const char *unpublished_if;
    // Where its limit is not known: a call within the first passes, and one past the second does
    // not.
    double surely_passes_seconds;
    double surely_fails_seconds;
} Judge;

extern const Judge JUDGES[JUDGE_COUNT];

// An unknown name is an ERROR_INPUT that lists the judges.
bool judge_find(const char *name, JudgeId *judge, Error *error);

typedef struct {
    JudgeId judge;
    const char *url;    // NULL without a link
    const char *origin; // "Programmers lesson 340212"
} Provenance;

// Whose statement or link the text is: by its first link to a problem, or else by its form.
Provenance judge_recognise(Arena *arena, const char *text);
