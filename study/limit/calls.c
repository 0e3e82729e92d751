#include "study/limit/calls.h"

#include "analysis/stats.h"
#include "base/memory.h"
#include "bench/worker/oracle.h"
#include "record/case_file.h"
#include "record/lookup.h"
#include "study/timing/point.h"

#include <math.h>

// Calls are repeated while they have taken less than this together.
enum { MOST_CALLS = 3 };
static const double REPEAT_NS = 2e8;

Measurement limit_blank_call(const Solver *solver, const char *pattern, Sizes sizes) {
    return (Measurement){.target = solver->target,
                         .problem = solver->problem->name,
                         .pattern = pattern,
                         .sizes = sizes,
                         .median_ns = NAN,
                         .peak_bytes = NAN};
}

bool limit_time_case(const LimitCaller *caller, Worker *worker, const Case *input,
                     double limit_seconds, Measurement *call) {
    Pool pool = {.cases = memory_alloc(1, sizeof(Case)), .count = 1};
    pool.cases[0] = case_copy(input);
    double wait_seconds = limit_seconds * (1 + LIMIT_TOLERANCE);
    *call = limit_blank_call(caller->solver, call->pattern, call->sizes);
    call->limit_seconds = wait_seconds;
    bool is_well = oracle_solve_pool(&pool, caller->error);
    AnswerKey key = answer_key_create(&pool, pool.expected == NULL);
    double times_ns[MOST_CALLS], total_ns = 0;
    size_t count = 0;
    CallResult result = {.status = CALL_ANSWERED};
    while (is_well && result.status == CALL_ANSWERED && count < MOST_CALLS &&
           total_ns < REPEAT_NS) {
        is_well = worker_call(worker, pool.cases, wait_seconds, &result, caller->error);
        if (is_well && result.status == CALL_ANSWERED)
            answer_key_check(&key, 0, result.answer, &result);
        total_ns += times_ns[count++] = fmax(result.nanoseconds, 1);
    }
    double start_up_ns = run_target(caller->study->run, caller->solver->target)->start_up_ns;
    if (is_well && result.status == CALL_ANSWERED)
        call->median_ns = stats_median(times_ns, count) + fmax(start_up_ns, 0);
    else if (is_well)
        measurement_set_failure(caller->arena, &result, &pool, call);
    answer_key_free(&key);
    pool_free(&pool);
    return is_well;
}

bool limit_weigh_case(const LimitCaller *caller, Worker *worker, const Case *input,
                      Measurement call, Measurement *largest) {
    CallResult result;
    if (!worker_measure_resident(worker, input, 2 * solver_limit_seconds(caller->solver), &result,
                                 caller->error))
        return false;
    if (result.status == CALL_ANSWERED && result.peak_bytes > 0 &&
        !(result.peak_bytes <= largest->peak_bytes * (1 + LIMIT_TOLERANCE))) {
        *largest = call;
        largest->peak_bytes = result.peak_bytes;
    }
    return true;
}

bool limit_save_input(const LimitCaller *caller, const char *text, const char **file) {
    const char *folder = caller->study->run->folder;
    if (folder == NULL || caller->solver->file == NULL)
        return true;
    *file = case_file_save(caller->arena, folder, "worst-input", text,
                           solver_is_program(caller->solver), caller->error);
    return *file != NULL;
}
