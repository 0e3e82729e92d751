#include "study/check/glance.h"

#include "bench/worker/worker.h"
#include "gen/suite.h"

enum { SMALL_CASES = 16 };
static const double PATIENCE_SECONDS = 0.3;

// `expected` may be NULL.
static bool try_case(Worker *worker, const Case *input, const Value *expected, bool *is_clean,
                     Error *error) {
    CallResult result;
    if (!worker_call(worker, input, PATIENCE_SECONDS, &result, error))
        return false;
    *is_clean =
        result.status == CALL_ANSWERED &&
        (expected == NULL || answers_equal(input->problem->accept, expected, result.answer));
    return true;
}

bool study_glance(const Study *study, const Lineup *lineup, bool *is_clean, Error *error) {
    *is_clean = lineup->count == 1 && lineup->solvers->file != NULL && lineup->reference == NULL &&
                lineup->oracle == NULL && lineup->checker == NULL;
    if (!*is_clean)
        return true;
    const Problem *problem = lineup->problem;
    Worker *worker = worker_create(lineup->solvers);
    bool is_well = true;
    for (size_t i = 0; is_well && *is_clean && i < problem->example_count; i++) {
        const Example *example = &problem->examples[i];
        is_well = try_case(worker, &example->input,
                           example->has_expected ? &example->expected : NULL, is_clean, error);
    }
    Arena arena = {0};
    Suite suite = {problem, study->options.seed, 1, .largest = problem_judge_maximum(problem)};
    suite_plan(&suite, &arena);
    size_t count = suite.count[SCALE_SMALL] < SMALL_CASES ? suite.count[SCALE_SMALL] : SMALL_CASES;
    for (size_t i = 0; is_well && *is_clean && i < count; i++) {
        Case input = suite_case(&suite, SCALE_SMALL, i);
        Error for_the_check;
        *is_clean = case_is_made(&input, &for_the_check);
        is_well = !*is_clean || try_case(worker, &input, NULL, is_clean, error);
        case_free(&input);
    }
    arena_free(&arena);
    worker_destroy(worker);
    return is_well;
}
