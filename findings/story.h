// What a post tells of one problem: whose code it shows, in what order, and to what end.
#pragma once

#include "findings/phrases.h"

typedef struct {
    const Writer *writer;
    const ProblemRecord *problem;
    Ranking ranking; // empty where nothing was timed
    Targets steps;   // every solution: those that failed, then the slowest first
    // Of those that did not fail, at the ranking's point; NULL where there is none, or no other.
    const Standing *slowest;
    const Standing *fastest;
    bool is_comparison;            // there are several, and none is wrong or too slow
    const TargetRecord *explained; // whose hot lines are the story; or NULL
} Story;

Story story_of(const Writer *writer, const ProblemRecord *problem);

// It misses the limit, or may well.
bool story_finds_slow(const Story *story, const TargetRecord *target);

// A time as a reader takes it: "12 ms", "about 4 min (projected)", "more than 2 s", "wrong answer".
// `sweep`, which leads up to it, may be NULL.
const char *story_time(const Writer *writer, const SeriesRecord *sweep, const Standing *standing);

// "about 4 min (projected) → 12 ms", or one time; NULL where there is none.
const char *story_times(const Story *story);

// "at the judge's maximum", or "at n = 1,000" where the ranking falls short of it.
const char *story_place(const Story *story);

// The title of its chart of time; NULL where there is no time.
const char *story_finding(const Story *story);

// "n (value of n)" says no more than "n".
bool size_label_adds(const SizeRecord *size);
