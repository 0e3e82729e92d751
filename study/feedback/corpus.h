// The small cases that a search keeps to change further, and what their counters have shown.
#pragma once

#include "bench/feedback/tracer.h"
#include "gen/feedback/changes.h"

// The sum of all counters is kept as one more.
enum { TOTAL_COUNTER = MAX_COUNTERS, MOST_KEPT = 512 };

typedef struct {
    Case input;
    size_t records; // how many counters it holds the most runs of; with none, its place is free
} KeptCase;

typedef struct {
    KeptCase kept[MOST_KEPT];
    size_t count; // of the places that have been used
    uint32_t most_runs[MAX_COUNTERS + 1];
    uint16_t holder[MAX_COUNTERS + 1];
} Corpus;

// Keeps a copy of the case if it raises any one counter, and says whether it did. One that only
// equals the total takes that record over, so that a search can cross a plain.
bool corpus_offer(Corpus *corpus, const Case *input, const Trace *trace);

// The costliest as often as all the others. It must hold a case.
const Case *corpus_pick(const Corpus *corpus, Random *random);

void corpus_clear(Corpus *corpus);
