#include "study/growth/lane.h"

#include <math.h>

// A call is timed so many times, unless it is long enough to speak for itself.
enum { TIMED_CALLS = 3 };

// Instructions, roughly, for each byte of a case that a worker or a language's driver takes in.
static const double NATIVE_OVERHEAD = 2;
static const double DRIVER_OVERHEAD = 20;

static Case case_of(const Lane *lane, Reading *reading) {
    const Solver *solver = lane->solver;
    Case input =
        pattern_generate(solver->problem, reading->pattern, &reading->sizes, reading->seed);
    reading->overhead =
        (double)case_bytes(&input) * (solver_is_native(solver) ? NATIVE_OVERHEAD : DRIVER_OVERHEAD);
    reading->cost = NAN;
    return input;
}

// The oracle's own answers need the second oracle, which is fast enough only within the judge's
// limits. NULL where nothing can check them.
static const Variant *checking_variant(const Solver *solver, const Sizes *sizes) {
    const Problem *problem = solver->problem;
    Sizes judge_maximum = problem_judge_maximum(problem);
    if (solver->variant != variant_oracle(problem))
        return solver_is_floor(solver) ? NULL : variant_oracle(problem);
    return solver->variant != NULL && sizes_within(sizes, &judge_maximum)
               ? variant_find(problem, problem->second_oracle)
               : NULL;
}

static bool call_plainly(Lane *lane, const Case *input, CallResult *result, Error *error) {
    if (lane->plain == NULL)
        lane->plain = worker_create(lane->solver);
    return worker_call(lane->plain, input, PLAIN_SECONDS, result, error);
}

static bool call_and_check(Lane *lane, const Case *input, Attempt *attempt, Error *error) {
    CallResult *result = &attempt->plain;
    if (!call_plainly(lane, input, result, error))
        return false;
    const Solver *solver = lane->solver;
    const Variant *oracle = checking_variant(solver, &attempt->reading->sizes);
    if (result->status != CALL_ANSWERED || oracle == NULL)
        return true;
    Value expected = {0};
    if (!oracle_answer(&lane->oracle, oracle, input, 1, &expected, error))
        return false;
    if (!answers_equal(solver->problem->accept, &expected, result->answer))
        call_set_wrong(result, 0, &expected, result->answer);
    value_free(&expected);
    return true;
}

// A plain call goes first: it finds a crash or a hang at once, and tells it from valgrind's own.
static bool count_anew(Lane *lane, const Case *input, double limit_seconds, Attempt *attempt,
                       Count *count, Error *error) {
    if (!call_and_check(lane, input, attempt, error))
        return false;
    if (attempt->plain.status != CALL_ANSWERED)
        return true;
    Solver counted = *lane->solver;
    counted.evens_digits = solver_is_program(&counted);
    if (lane->counter == NULL)
        lane->counter = counter_create(&counted, error);
    if (lane->counter == NULL ||
        !counter_call(lane->counter, input, limit_seconds, &attempt->counted, count, error))
        return false;
    attempt->is_new = attempt->counted.status == CALL_ANSWERED;
    return true;
}

bool lane_count(Lane *lane, const CountCache *cache, double limit_seconds, Attempt *attempt,
                Error *error) {
    Case input = case_of(lane, attempt->reading);
    attempt->input = fingerprint_cases(&input, 1);
    Count count = {.instructions = NAN};
    bool is_well = count_cache_find(cache, &attempt->input, &count) ||
                   count_anew(lane, &input, limit_seconds, attempt, &count, error);
    attempt->reading->cost = count.instructions;
    attempt->reading->loops = count.loops;
    case_free(&input);
    return is_well;
}

// The least of a few times is the one that other programs disturbed least.
bool lane_time(Lane *lane, double steady_ns, Attempt *attempt, Error *error) {
    Reading *reading = attempt->reading;
    Case input = case_of(lane, reading);
    bool is_well = call_and_check(lane, &input, attempt, error);
    for (int i = 1; is_well && attempt->plain.status == CALL_ANSWERED; i++) {
        reading->cost = fmin(reading->cost, fmax(attempt->plain.nanoseconds, 1));
        if (i == TIMED_CALLS || reading->cost > steady_ns)
            break;
        is_well = call_plainly(lane, &input, &attempt->plain, error);
    }
    case_free(&input);
    return is_well;
}

void lane_free(Lane *lane) {
    counter_destroy(lane->counter);
    worker_destroy(lane->plain);
    oracle_free(&lane->oracle);
}
