#include "study/check/doubt.h"

#include "bench/worker/worker.h"
#include "gen/recipe.h"

// The cases are such as growth would start from: the usual pattern, and not the least sizes, at
// which any file may stumble.
enum { TRIALS = 7, MOST = 5, FIRST_SIZE = 8, SIZE_STEP = 4 };
static const double PATIENCE_SECONDS = 0.5;

bool check_doubt_rules(const Solver *solver, uint64_t seed, CheckRecord *record, Error *error) {
    const Problem *problem = solver->problem;
    if (record->status != STATUS_SUSPECT || record->suspected != STATUS_CRASH ||
        record->examples == 0 || record->hazard_count > 0)
        return true;
    Worker *worker = worker_create(solver);
    bool is_well = true;
    int crashes = 0;
    for (int i = 0; is_well && crashes < MOST && crashes + TRIALS - i >= MOST; i++) {
        const double size = FIRST_SIZE + i * SIZE_STEP;
        const Sizes sizes = recipe_trial_sizes(problem, size, size);
        Case input = pattern_generate(problem, problem->patterns, &sizes,
                                      random_derive_seed(seed, (uint64_t)i));
        CallResult result;
        is_well = worker_call(worker, &input, PATIENCE_SECONDS, &result, error);
        crashes += is_well && result.status == CALL_CRASHED;
        case_free(&input);
    }
    worker_destroy(worker);
    record->crashes_mostly = crashes == MOST;
    return is_well;
}
