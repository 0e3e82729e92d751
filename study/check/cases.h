// Takes one solver through the examples and a suite of cases, within a budget of time.
#pragma once

#include "study/check/attempt.h"

typedef struct {
    const Suite *suite;
    Expectations *expectations;
    double budget_seconds;
    double shrink_seconds;
    double limit_seconds;
    // A call on a case below the large scale is set aside after this long.
    double patience_seconds;
    // A call that outlasts the patience is no finding unless it hangs on a small case.
    bool may_be_slow;
    // After the suite come cases that the file's counters lead to (study/check/guide.h).
    enum { GUIDED_NEVER, GUIDED_BRIEFLY, GUIDED_TO_THE_END } guided;
    const Solver *peer;   // that answers those where nothing is trusted; may be NULL
    double progress_from; // this solver's share of the step
    double progress_to;
} CasePlan;

typedef struct {
    int64_t passed;   // examples included
    int64_t examples; // whose own answer it gave
    int64_t compared; // other cases, on which its answer was that of another solution
    int64_t guided;   // of those that passed, how many lay beyond the suite
    bool was_spared;  // some cases, for which it was too slow
    Attempt failure;  // its status is ok where there is none
    Case failing;
    bool is_example;
    bool is_hang;
    // In the arena of the expectations.
    int64_t *unreached_lines;
    size_t unreached_count;
    EdgeCaseRecord *edge_cases;
    size_t edge_case_count;
} CaseTally;

// Free the tally in either case.
bool cases_try(const Study *study, const Solver *solver, const CasePlan *plan, CaseTally *tally,
               Error *error);
void case_tally_free(CaseTally *tally);
