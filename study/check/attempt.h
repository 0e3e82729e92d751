// One solver on one case.
#pragma once

#include "record/check.h"
#include "study/check/expected.h"

typedef struct {
    const Solver *solver;
    Worker *worker;
    Expectations *expectations;
    Error *error;
} Candidate;

// Owns its values. A zeroed one has passed.
typedef struct {
    Status status; // ok, wrong, disagree, crash or timeout
    Leeway leeway; // of an answer that differs
    Expected expected;
    Value got; // where call.status is CALL_ANSWERED
    double limit_seconds;
    CallResult call;
} Attempt;

// False, here and below, means that the machine or the checker failed us or ordo was interrupted.
bool attempt_judge(const Candidate *candidate, const Case *input, const Expected *expected,
                   const CallResult *call, double limit_seconds, Attempt *attempt);

// Calls the solver, and judges that.
bool attempt_run(const Candidate *candidate, const Case *input, const Expected *expected,
                 double limit_seconds, Attempt *attempt);

Attempt attempt_copy(const Attempt *attempt);
void attempt_free(Attempt *attempt);

typedef struct {
    double limit_seconds; // of one call
    double budget_seconds;
    size_t least_bytes; // of the case
} ShrinkBounds;

// Replaces the case with a smaller one that fails in the same way, and the attempt with its own.
bool attempt_shrink(const Candidate *candidate, ShrinkBounds bounds, Case *input, Attempt *attempt);
