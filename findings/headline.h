// Who is set against whom, and by what ratio. All that is printed or drawn only words this.
#pragma once

#include "findings/ranking.h"
#include "record/sweep.h"

// What speed-ups are measured from: the naive solution if it is a file, the first of several files,
// the naive variant, or else the first target. NULL where it would have no rival.
const TargetRecord *baseline_of(Arena *arena, const Run *run, const ProblemRecord *problem);

// One target against another, with the two measurements that show it.
typedef struct {
    Speedup speedup; // below 1 where `own` is the slower; the quotient of the times as shown
    const Measurement *own;
    const Measurement *other;
} Lead;

Lead lead_between(const Measurement *own, const Measurement *other);

typedef struct {
    Standing failure;         // the first file that failed; else RESULT_NONE
    const Standing *fastest;  // of those that compete; NULL where none has a time
    bool is_clearly_fastest;  // it has rivals, and beats them all
    const Standing *tied;     // the next, where there is no difference from it; else NULL
    const Standing *subject;  // the best file, or with no file the best target; may be NULL
    const Standing *rival;    // NULL where the subject has none
    const Standing *baseline; // the subject or the rival: what a column of ratios is about
    // Of the subject over the rival. Where a call ran out, the ranking's point gives only a bound;
    // so the largest size of the sweep that both finished is taken instead, unless the bound says
    // more.
    Lead lead;
} Headline;

// The rival is the naive solution. Among files that have none, or where it is the subject itself,
// it is the slowest file; for a lone file, and failing all else, it is the best of the rest.
Headline headline_of(Arena *arena, const Run *run, const Ranking *ranking);

// A place over the headline's baseline. Only the headline's pair and the files go back to a smaller
// size; beside that, a built-in's bound over a file would mislead, and is left unknown.
Lead lead_over_baseline(const Run *run, const Ranking *ranking, const Headline *headline,
                        const Standing *place);
