// Finding records in a run. Each gives NULL where there is none.
#pragma once

#include "record/run.h"

const ProblemRecord *run_problem(const Run *run, const char *name);
const TargetRecord *run_target(const Run *run, const char *target);
const TargetRecord *run_variant(const Run *run, const char *problem, const char *variant);
const CheckRecord *run_check(const Run *run, const char *target);
const ProfileRecord *run_profile(const Run *run, const char *target);
// Of several, the latest.
const SpaceRecord *run_space(const Run *run, const char *target);

const NoiseRecord *run_noise(const Run *run, const char *problem);
// Of several, the latest.
const Measurement *run_measurement(const Run *run, const char *target, const char *pattern,
                                   const Sizes *sizes);

// `asked` and `ties` are compared as written; either may be NULL.
const VerdictRecord *run_verdict(const Run *run, const char *target, const char *asked,
                                 const char *ties);

// The verdict at the judge's own sizes, or else any; NULL where there is none.
const VerdictRecord *target_verdict(const Run *run, const char *target);

// What stands in O(...), in every size that matters; NULL where that is undecided or exponential.
const Complexity *verdict_complexity(const VerdictRecord *verdict);

// The gravest fault that the target showed anywhere, in its check, a timed call or a counted one:
// STATUS_WRONG, then STATUS_CRASH, then STATUS_TIMEOUT for a hang; or else STATUS_OK.
Status target_fault(const Run *run, const char *target);
bool target_failed(const Run *run, const char *target);

// Its point was measured again, say with a longer limit, and the later record is the one that
// counts.
bool measurement_is_superseded(const Run *run, const Measurement *measurement);

// The judge may give an input of its sizes.
bool measurement_is_judged(const Run *run, const Measurement *measurement);

const LimitRecord *run_limit(const Run *run, const char *target);

// That of the problem's slowest target that has not failed; of several that ran out, the first.
const LimitRecord *run_slowest_limit(const Run *run, const char *problem);

double target_limit_seconds(const Run *run, const TargetRecord *target);

// The first timed call that crashed or answered wrongly, or NULL. Where its input may be invalid,
// the call of a LimitRecord counts only if no input got an answer.
const Measurement *failed_measurement(const Run *run, const char *target);

// The inputs on which it failed after its check may be invalid.
bool target_has_doubt(const Run *run, const char *target);
