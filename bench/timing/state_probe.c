#include "bench/timing/state_probe.h"

#include "base/clock.h"
#include "base/memory.h"
#include "bench/timing/sampler.h"
#include "bench/worker/oracle.h"

// Sizes stay this close to the judge's least, so that even an exponential solution is quick.
enum { SIZE_SPAN = 18, CASE_COUNT = 48 };
static const double LIMIT_SECONDS = 1;
static const double LEARNING_SECONDS = 2;

static Pool mixed_pool(const Problem *problem, uint64_t seed) {
    size_t pattern_count;
    const Pattern *patterns = patterns_of(problem, &pattern_count);
    Random random = random_from_seed(seed);
    Pool pool = {.cases = memory_alloc(CASE_COUNT, sizeof(Case)), .count = CASE_COUNT};
    for (size_t i = 0; i < pool.count; i++) {
        Sizes sizes = problem_judge_maximum(problem);
        for (size_t k = 0; k < sizes.count; k++) {
            int64_t wanted = problem->sizes[k].judge_min + random_between(&random, 0, SIZE_SPAN);
            sizes.value[k] = problem_nearest_size(problem, k, (double)wanted, LIMITS_JUDGE);
        }
        pool.cases[i] =
            pattern_generate(problem, &patterns[i % pattern_count], &sizes, random_next(&random));
    }
    return pool;
}

// Teaches the key the solver's own answers in fresh state, as far as it gives them quickly.
static bool learn_answers(Sampler *sampler, size_t *count, Error *error) {
    double deadline = clock_seconds() + LEARNING_SECONDS;
    for (*count = 0; *count < CASE_COUNT && (*count < 2 || clock_seconds() < deadline); ++*count) {
        CallResult result;
        if (!sampler_call_fresh(sampler, *count, &result, error))
            return false;
        if (result.status != CALL_ANSWERED)
            break;
        answer_key_check(&sampler->key, *count, result.answer, &result);
    }
    return true;
}

static bool try_pool(Sampler *sampler, Error *error) {
    Worker *worker = sampler->warm[0].worker;
    FailedCalls failed = {.calls = CASE_COUNT};
    if (sampler->pool->expected == NULL && !learn_answers(sampler, &failed.calls, error))
        return false;
    if (failed.calls == 0)
        return true;
    if (!worker_load(worker, sampler->pool, &failed.result, error))
        return false;
    if (failed.result.status != CALL_ANSWERED)
        return true;
    if (!worker_time(worker, (Batches){0, 1, failed.calls}, &sampler->key, LIMIT_SECONDS,
                     &failed.result, error))
        return false;
    // A hang shows at any point, and here it may be mere slowness.
    return failed.result.status == CALL_ANSWERED || failed.result.status == CALL_TIMED_OUT ||
           sampler_replay(sampler, &failed, error);
}

bool state_probe(const Solver *solver, uint64_t seed, bool *keeps_state, Error *error) {
    *keeps_state = false;
    if (solver_is_program(solver))
        return true;
    Pool pool = mixed_pool(solver->problem, seed);
    Sampler sampler;
    sampler_init(&sampler, solver);
    bool is_well = oracle_solve_pool(&pool, error);
    sampler_begin(&sampler, &pool, (Pace){0}, LIMIT_SECONDS, false);
    is_well = is_well && worker_begin(sampler.warm[0].worker, error) && try_pool(&sampler, error);
    *keeps_state = sampler.state == SAMPLER_KEEPS_STATE;
    sampler_free(&sampler);
    pool_free(&pool);
    return is_well;
}
