#include "study/check/check.h"
#include "study/check/doubt.h"

#include "problems/size_rules.h"
#include "record/lookup.h"
#include "study/check/conclude.h"
#include "study/check/hazards.h"
#include "study/check/program.h"
#include "study/check/recall.h"

#include <math.h>
#include <string.h>

static const struct {
    double breadth;
    double file_seconds;
    double variant_seconds[2]; // alone, and in a run
    double slow_variant_patience_seconds;
} EFFORTS[] = {
    [EFFORT_QUICK] = {0.25, 4, {0.5, 0.2}, 0.05},
    [EFFORT_DEFAULT] = {1, 14, {3, 0.7}, 0.2},
    [EFFORT_FULL] = {4, 60, {15, 3}, 1},
};
static const double PATIENCE_SECONDS = 1;
static const double SHRINK_SECONDS = 6;
static const double HAZARD_SHARE = 0.25; // on top of the budget
static const double BRIEF_SHARE = 0.1;
static const double BRIEF_PATIENCE_SECONDS = 0.3;

// In a run, --size and --pattern are meant for the measurements.
static bool narrow_suite(const StudyOptions *options, const Lineup *lineup, Suite *suite,
                         Error *error) {
    const Problem *problem = lineup->problem;
    if (options->pattern != NULL && strcmp(options->pattern, "all") != 0) {
        suite->pattern = pattern_find(problem, options->pattern, error);
        if (suite->pattern == NULL)
            return false;
    }
    SizeRules rules;
    if (!size_rules_parse(problem, options->size, &rules, error) ||
        !size_rules_apply(problem, &rules, -1, 0, LIMITS_PRODUCT, &suite->largest, error))
        return false;
    for (size_t i = 0; i < lineup->count && !options->past_limits; i++) {
        if (lineup->solvers[i].file != NULL &&
            !problem_check_sizes(problem, &suite->largest, LIMITS_JUDGE, error)) {
            error_prefix(error, "a solution file needs --past-limits for this: ");
            return false;
        }
    }
    return true;
}

bool study_check_validate(const StudyOptions *options, const Lineup *lineup, Error *error) {
    bool has_answers = false;
    for (size_t i = 0; i < lineup->count; i++)
        has_answers |= !solver_is_floor(&lineup->solvers[i]);
    if (!has_answers)
        return FAIL(error, ERROR_INPUT, "%s only reads the input, and has no answer to check",
                    lineup->solvers[0].target);
    Suite suite = {0};
    return narrow_suite(options, lineup, &suite, error);
}

static CasePlan plan_cases(const Study *study, const Lineup *lineup, const Solver *solver,
                           CheckScope scope) {
    const Problem *problem = lineup->problem;
    const Variant *variant = solver->variant;
    Effort effort = study->options.effort;
    CasePlan plan = {.budget_seconds = EFFORTS[effort].file_seconds,
                     .shrink_seconds = SHRINK_SECONDS,
                     .limit_seconds = solver_limit_seconds(solver),
                     .patience_seconds = PATIENCE_SECONDS,
                     .may_be_slow = solver == lineup->reference && lineup->count > 1};
    if (variant != NULL && variant->kind == VARIANT_CORRECT) {
        plan.budget_seconds = EFFORTS[effort].variant_seconds[scope != CHECK_ALONE];
        plan.may_be_slow = scope != CHECK_ALONE || variant == variant_reference(problem);
        if (plan.may_be_slow)
            plan.patience_seconds = EFFORTS[effort].slow_variant_patience_seconds;
    } else if (scope == CHECK_BRIEF) {
        plan.budget_seconds = EFFORTS[EFFORT_DEFAULT].file_seconds * BRIEF_SHARE;
        plan.shrink_seconds /= 2;
        plan.patience_seconds = BRIEF_PATIENCE_SECONDS;
        plan.may_be_slow = true;
    }
    plan.patience_seconds = fmin(plan.patience_seconds, plan.limit_seconds);
    return plan;
}

// The reference first, so that its answers serve the others, and the expected mistakes last.
static Checked *list_unchecked(Arena *arena, const Study *study, const Lineup *lineup,
                               size_t *count) {
    size_t total = lineup->count + lineup->mistake_count;
    Checked *all = arena_alloc(arena, total, sizeof *all);
    *count = 0;
    for (int takes_reference = 1; takes_reference >= 0; takes_reference--) {
        for (size_t i = 0; i < total; i++) {
            const Solver *solver =
                i < lineup->count ? &lineup->solvers[i] : &lineup->mistakes[i - lineup->count];
            if ((solver == lineup->reference) == takes_reference && !solver_is_floor(solver) &&
                run_check(study->run, solver->target) == NULL)
                all[(*count)++].solver = solver;
        }
    }
    return all;
}

// The budget of the checks that the run still lacks.
static double seconds_to_check(const Study *study, const Lineup *lineup, CheckScope scope) {
    Arena arena = {0};
    size_t count;
    const Checked *all = list_unchecked(&arena, study, lineup, &count);
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += plan_cases(study, lineup, all[i].solver, scope).budget_seconds;
    arena_free(&arena);
    return total;
}

static bool add_hazards(const Study *study, const Suite *suite, const Expectations *expectations,
                        const Checked *checked, CheckScope scope, CheckRecord *record,
                        Error *error) {
    const Attempt *failure = &checked->tally.failure;
    // A sanitizer's worker has no limit on memory.
    bool is_telling = failure->status != STATUS_OK && failure->status != STATUS_TIMEOUT &&
                      failure->call.failure.cause != CAUSE_MEMORY;
    HazardPlan plan = {
        .suite = suite,
        .failing = is_telling ? &checked->tally.failing : NULL,
        .budget_seconds =
            HAZARD_SHARE *
            plan_cases(study, expectations->lineup, checked->solver, scope).budget_seconds,
        .is_brief = scope == CHECK_BRIEF};
    return hazards_check(checked->solver, &plan, expectations->arena, record, error);
}

static bool add_reading(const Study *study, const Checked *checked, CheckRecord *record,
                        Error *error) {
    const CaseTally *tally = &checked->tally;
    // Right answers show that it reads what it needs.
    return record->must_fail || (record->status == STATUS_OK && !record->is_reference) ||
           program_check_reading(checked->solver,
                                 tally->failure.status != STATUS_OK ? &tally->failing : NULL,
                                 study->options.seed, record, error);
}

static bool check_all(const Study *study, const Suite *suite, Expectations *expectations,
                      CheckScope scope, Error *error) {
    const Lineup *lineup = expectations->lineup;
    size_t count;
    Checked *all = list_unchecked(expectations->arena, study, lineup, &count);
    double total_seconds = seconds_to_check(study, lineup, scope);
    // Among peers, a later target decides what is said of an earlier one.
    bool has_peers = lineup->problem->variant_count == 0 && lineup->reference == NULL;
    bool is_well = expectations_try_examples(expectations, error);
    double progress = 0;
    for (size_t i = 0, recorded = 0; is_well && i < count; i++) {
        CasePlan plan = plan_cases(study, lineup, all[i].solver, scope);
        plan.suite = suite;
        plan.expectations = expectations;
        if (has_peers && i > 0 && all[0].tally.failure.status == STATUS_OK &&
            !lineup_expects_failure(lineup, all[0].solver))
            plan.peer = all[0].solver;
        bool is_compared = plan.peer != NULL || expectations_trusted(expectations) != NULL;
        if (scope == CHECK_ALONE && all[i].solver->file != NULL &&
            !expectations_trust(expectations, all[i].solver))
            plan.guided = is_compared && study->options.effort != EFFORT_QUICK ? GUIDED_TO_THE_END
                                                                               : GUIDED_BRIEFLY;
        plan.progress_from = progress;
        plan.progress_to = progress += plan.budget_seconds / total_seconds;
        is_well = cases_try(study, all[i].solver, &plan, &all[i].tally, error) &&
                  expectations_were_answered(expectations, error);
        for (; is_well && recorded <= i && (!has_peers || i + 1 == count); recorded++) {
            CheckRecord record =
                check_conclude(expectations->arena, expectations, all, i + 1, recorded);
            is_well =
                add_hazards(study, suite, expectations, &all[recorded], scope, &record, error) &&
                add_reading(study, &all[recorded], &record, error) &&
                check_doubt_rules(expectations->arena, all[recorded].solver, study->options.seed,
                                  &record, error) &&
                run_add_check(study->run, &record, error);
        }
    }
    for (size_t i = 0; i < count; i++)
        case_tally_free(&all[i].tally);
    return is_well;
}

bool study_check(const Study *study, const Lineup *lineup, CheckScope scope, Error *error) {
    bool are_known = seconds_to_check(study, lineup, scope) == 0;
    if (!are_known && scope == CHECK_BRIEF && !checks_recall(study, lineup, &are_known, error))
        return false;
    if (are_known)
        return true;

    Suite suite = {.problem = lineup->problem,
                   .seed = study->options.seed,
                   .breadth = EFFORTS[study->options.effort].breadth,
                   .largest = problem_judge_maximum(lineup->problem)};
    if (scope == CHECK_ALONE && !narrow_suite(&study->options, lineup, &suite, error))
        return false;
    Arena arena = {0};
    suite_plan(&suite, &arena);
    Expectations expectations;
    expectations_init(&expectations, &arena, lineup, &suite,
                      scope == CHECK_BRIEF ? BRIEF_PATIENCE_SECONDS : PATIENCE_SECONDS);
    bool is_well = check_all(study, &suite, &expectations, scope, error);
    if (is_well && scope == CHECK_BRIEF)
        checks_keep(study, lineup);
    expectations_free(&expectations);
    arena_free(&arena);
    return is_well;
}
