// What a case's answer should be: that of an example, of a trusted solution or, where there is
// none, of the first target that answered it.
#pragma once

#include "bench/worker/worker.h"
#include "gen/suite.h"
#include "study/study.h"

// The problem's examples follow the suite's scales, as one more set of cases.
enum { SET_EXAMPLES = SCALE_COUNT, SET_COUNT };

typedef struct {
    bool is_known;
    Value answer;
    const Solver *by;     // NULL for an example's own answer
    bool is_peers;        // `by` is just another target
    bool was_matched;     // by a second target
    bool broke_reference; // the reference crashed, so the case may be invalid
} Expected;

typedef struct Answerer Answerer;

typedef struct {
    Arena *arena;
    const Lineup *lineup;
    double patience_seconds; // with a user's reference, before it counts as too slow
    Answerer *answerers;     // the reference, the oracle, the second oracle, then the targets
    Expected *known[SET_COUNT];
    size_t count[SET_COUNT];
} Expectations;

void expectations_init(Expectations *all, Arena *arena, const Lineup *lineup, const Suite *suite,
                       double patience_seconds);
void expectations_free(Expectations *all);

// The reference, or an oracle.
bool expectations_trust(const Expectations *all, const Solver *solver);

// The one that answers small cases; NULL where there is none.
const Solver *expectations_trusted(const Expectations *all);

// A trusted file that fails an example is an ERROR_INPUT.
bool expectations_try_examples(Expectations *all, Error *error);

// So is one that was asked, and has given no answer at all.
bool expectations_were_answered(const Expectations *all, Error *error);

// Fills known[0..count), for these cases, with answers from `peer`, or where that is NULL from a
// trusted solution other than `asker`.
bool expectations_learn(Expectations *all, const Solver *asker, const Solver *peer,
                        const Case *cases, size_t count, Expected *known, Error *error);

// Keeps a target's answer for the targets after it, unless one is known.
void expectations_offer(const Expectations *all, const Solver *by, const Value *answer,
                        Expected *known);

// For a case outside the suite: from `peer` where that is not NULL. The caller frees the answer.
bool expectations_ask(Expectations *all, const Solver *asker, const Solver *peer, const Case *input,
                      Expected *expected, Error *error);

// Before a solver is blamed, a second trusted solution must give the same answer, if one can.
bool expectations_confirm(Expectations *all, const Solver *blamed, const Case *input,
                          const Expected *expected, Error *error);

// By the problem's `accept`, or its checker.
bool expectations_accept(const Expectations *all, const Case *input, const Value *expected,
                         const Value *got, bool *is_accepted, Error *error);
