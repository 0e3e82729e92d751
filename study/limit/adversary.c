#include "study/limit/adversary.h"

#include "gen/hard_inputs.h"
#include "record/case_file.h"
#include "record/lookup.h"
#include "study/corners.h"
#include "study/limit/race.h"

#include <math.h>

// Each input is first tried at this length, where a quadratic cost stands out and is still cheap.
enum { TRIAL_LENGTH = 16384, TRIAL_CALLS = 2 };

// Chance, and a hash table that turns its chains into trees, stay below this.
static const double FAR_SLOWER = 5;
static const double LEAST_NOTABLE_NS = 5e6;

// No longer is waited for a time that the verdict does not rest on.
static const double ASIDE_SECONDS = 1;

static Sizes trial_sizes(const Problem *problem) {
    Sizes sizes = problem_judge_maximum(problem);
    unsigned lengths = 0;
    for (size_t i = 0; i < sizes.count; i++) {
        if (!problem->sizes[i].is_integer && sizes.value[i] > TRIAL_LENGTH) {
            sizes.value[i] = problem_nearest_size(problem, i, TRIAL_LENGTH, LIMITS_JUDGE);
            lengths |= 1U << i;
        }
    }
    return corner_fit(problem, lengths, &sizes) ? sizes : problem_judge_maximum(problem);
}

// The least time of a few calls, which end once one is within `enough_ns` or long; 0 where it
// fails.
static bool time_roughly(const LimitCaller *caller, Worker *worker, const Pattern *pattern,
                         double enough_ns, double *ns) {
    const Problem *problem = caller->solver->problem;
    Sizes sizes = trial_sizes(problem);
    Case input = pattern_generate(problem, pattern, &sizes, caller->study->options.seed);
    CallResult result = {.status = CALL_ANSWERED};
    bool is_well = true;
    *ns = ASIDE_SECONDS * 1e9;
    for (int i = 0; is_well && i < TRIAL_CALLS && result.status == CALL_ANSWERED; i++) {
        is_well = worker_call(worker, &input, ASIDE_SECONDS, &result, caller->error);
        if (is_well && result.status != CALL_TIMED_OUT)
            *ns = result.status == CALL_ANSWERED ? fmin(*ns, result.nanoseconds) : 0;
        if (*ns <= enough_ns || *ns > RACE_LONG_CALL_NS)
            break;
    }
    case_free(&input);
    return is_well;
}

// `*worst` stays NULL where none stands out.
static bool find_worst(const LimitCaller *caller, Worker *worker, const Pattern **worst) {
    const Problem *problem = caller->solver->problem;
    HardInputs inputs = hard_inputs_of(caller->arena, problem, HARD_BY_ADVERSARY);
    double to_beat_ns = 0;
    if (inputs.count > 0 && !time_roughly(caller, worker, problem->patterns, 0, &to_beat_ns))
        return false;
    to_beat_ns *= FAR_SLOWER;
    for (size_t i = 0; i < inputs.count && to_beat_ns > 0; i++) {
        double ns;
        if (!time_roughly(caller, worker, inputs.items[i], to_beat_ns, &ns))
            return false;
        *worst = ns > to_beat_ns ? inputs.items[i] : *worst;
        to_beat_ns = fmax(to_beat_ns, ns);
    }
    return true;
}

bool adversary_try(const LimitCaller *caller, Worker *worker, LimitRecord *record) {
    const Problem *problem = caller->solver->problem;
    const Pattern *worst = NULL;
    if (!find_worst(caller, worker, &worst))
        return false;
    if (worst == NULL)
        return true;
    bool counts = JUDGES[problem->judge].may_have_adversaries;
    double notable_ns = fmax(FAR_SLOWER * record->slowest.median_ns, LEAST_NOTABLE_NS);
    double limit = solver_limit_seconds(caller->solver);
    double wait = counts ? limit : fmin(limit, fmax(ASIDE_SECONDS, notable_ns / 1e9));
    Sizes maximum = problem_judge_maximum(problem);
    Case input = pattern_generate(problem, worst, &maximum, caller->study->options.seed);
    Measurement call = limit_blank_call(caller->solver, worst->name, problem_sizes_of(&input));
    bool is_well = limit_time_case(caller, worker, &input, wait, &call);
    if (is_well && (measurement_ran_out(&call) || call.median_ns > fmin(notable_ns, limit * 1e9))) {
        record->adversary = call;
        record->adversary_counts = counts;
        is_well = limit_save_input(caller, case_file_text(caller->arena, &input),
                                   &record->adversary_file);
    }
    case_free(&input);
    return is_well;
}
