#include "study/check/attempt.h"

#include "base/clock.h"
#include "problems/rules/invariants.h"
#include "problems/shrink/shrinker.h"

Attempt attempt_copy(const Attempt *attempt) {
    Attempt copy = *attempt;
    copy.expected.answer = value_copy(&attempt->expected.answer);
    copy.got = value_copy(&attempt->got);
    return copy;
}

void attempt_free(Attempt *attempt) {
    value_free(&attempt->expected.answer);
    value_free(&attempt->got);
    *attempt = (Attempt){0};
}

bool attempt_judge(const Candidate *candidate, const Case *input, const Expected *expected,
                   const CallResult *call, double limit_seconds, Attempt *attempt) {
    *attempt = (Attempt){.expected = *expected, .limit_seconds = limit_seconds, .call = *call};
    attempt->expected.answer = value_copy(&expected->answer);
    if (call->status == CALL_CRASHED || call->status == CALL_TIMED_OUT) {
        attempt->status = call->status == CALL_CRASHED ? STATUS_CRASH : STATUS_TIMEOUT;
        return true;
    }
    bool is_accepted = !expected->is_known;
    // With nothing to compare, a checker may still find that the answer does not fit the case.
    if (call->status == CALL_ANSWERED) {
        attempt->got = value_copy(call->answer);
        const Value *wanted = expected->is_known ? &expected->answer : &attempt->got;
        if (!expectations_accept(candidate->expectations, input, wanted, &attempt->got,
                                 &is_accepted, candidate->error))
            return false;
        if (!is_accepted)
            attempt->leeway = answers_leeway(input->problem->accept, wanted, &attempt->got);
    }
    attempt->status = is_accepted ? STATUS_OK : expected->is_peers ? STATUS_DISAGREE : STATUS_WRONG;
    return true;
}

bool attempt_run(const Candidate *candidate, const Case *input, const Expected *expected,
                 double limit_seconds, Attempt *attempt) {
    *attempt = (Attempt){0};
    CallResult call;
    return worker_call(candidate->worker, input, limit_seconds, &call, candidate->error) &&
           attempt_judge(candidate, input, expected, &call, limit_seconds, attempt);
}

typedef struct {
    const Candidate *candidate;
    ShrinkBounds bounds;
    double deadline;
    Attempt *best;
    bool is_broken;
    bool is_like_examples; // and it must stay so, or a sure failure would become suspect
} FailureShrinking;

static Trial try_smaller(void *context, const Case *input) {
    FailureShrinking *shrinking = context;
    const Candidate *candidate = shrinking->candidate;
    Attempt *best = shrinking->best;
    if (clock_seconds() > shrinking->deadline)
        return TRIAL_STOP;
    if (case_bytes(input) < shrinking->bounds.least_bytes ||
        (shrinking->is_like_examples && !invariants_hold(input, &(Error){0})))
        return TRIAL_PASSES;
    Expected expected;
    Attempt attempt = {0};
    shrinking->is_broken =
        !expectations_ask(candidate->expectations, candidate->solver,
                          best->status == STATUS_DISAGREE ? best->expected.by : NULL, input,
                          &expected, candidate->error) ||
        !attempt_run(candidate, input, &expected, shrinking->bounds.limit_seconds, &attempt);
    value_free(&expected.answer);
    // A case that the reference cannot take is likely to be invalid.
    bool fails_alike = !shrinking->is_broken && attempt.status == best->status &&
                       attempt.leeway == best->leeway &&
                       (!expected.broke_reference || best->expected.broke_reference);
    attempt_free(fails_alike ? best : &attempt);
    if (fails_alike)
        *best = attempt;
    return shrinking->is_broken ? TRIAL_STOP : fails_alike ? TRIAL_FAILS : TRIAL_PASSES;
}

bool attempt_shrink(const Candidate *candidate, ShrinkBounds bounds, Case *input,
                    Attempt *attempt) {
    Error ignored;
    FailureShrinking shrinking = {candidate, bounds, clock_seconds() + bounds.budget_seconds,
                                  attempt,   false,  invariants_hold(input, &ignored)};
    Shrinker shrinker = {
        .best = *input,
        .limits = problem_check_case(input, LIMITS_JUDGE, &ignored) ? LIMITS_JUDGE : LIMITS_PRODUCT,
        .try_case = try_smaller,
        .context = &shrinking};
    shrinker_run(&shrinker);
    *input = shrinker.best;
    return !shrinking.is_broken;
}
