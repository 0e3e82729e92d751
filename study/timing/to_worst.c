#include "study/timing/to_worst.h"

#include "record/lookup.h"
#include "study/corners.h"
#include "study/timing/timing.h"

#include <string.h>

bool study_time_to(const Study *study, const Lineup *lineup, const char *pattern, const Sizes *end,
                   Error *error) {
    Study brief = *study;
    StudyOptions *options = &brief.options;
    if (options->is_brief) {
        options->effort = EFFORT_QUICK;
        options->limit_given = false;
    }
    if (options->pattern == NULL)
        options->pattern = pattern;
    Sizes maximum = problem_judge_maximum(lineup->problem);
    if (end != NULL && !sizes_equal(end, &maximum) && options->size == NULL)
        options->sweep_end = end;
    TimingScope scope = lineup->count > 1 ? TIMING_BRIEF : TIMING_SKETCH;
    return study_time(&brief, lineup, options->is_brief ? scope : TIMING_ALONE, error);
}

// The sweep gives up early, also on a call whose outcome is known. That must not stand as its time.
static bool complete_last_point(const Study *study, const Lineup *lineup, Solver *solver,
                                const LimitRecord *worst, Error *error) {
    const LimitRecord *own = run_limit(study->run, solver->target);
    const char *name = worst->slowest.pattern;
    const Measurement *last =
        run_measurement(study->run, solver->target, name, &worst->slowest.sizes);
    if (own == NULL || !measurement_ran_out(last) ||
        last->limit_seconds >= solver_limit_seconds(solver))
        return true;
    if (own->slowest.status == STATUS_OK) {
        Lineup alone = {.problem = lineup->problem, .solvers = solver, .count = 1};
        const Pattern *pattern = pattern_find(lineup->problem, name, error);
        return pattern != NULL && study_time_point(study, &alone, pattern, &worst->point,
                                                   solver_limit_seconds(solver), error);
    }
    if (own != worst || !measurement_exceeds(&own->slowest, solver_limit_seconds(solver)))
        return true;
    Measurement timed_out = *last;
    timed_out.status = STATUS_TIMEOUT;
    timed_out.beyond_timeout = false;
    timed_out.detail = (Failure){0};
    timed_out.limit_seconds = solver_limit_seconds(solver);
    return run_add_measurements(study->run, &timed_out, 1, error);
}

// A window as long as its list leaves no work to compare. So unless that very input is slow, a
// value that the main size bounds is taken at half of it.
static bool has_fairer_point(const Lineup *lineup, const LimitRecord *worst, Sizes *point) {
    static const double SLOW_SHARE = 0.1;
    const Problem *problem = lineup->problem;
    *point = worst->point;
    if (lineup->count < 2 ||
        !(worst->slowest.median_ns < SLOW_SHARE * 1e9 * problem->limit_seconds))
        return false;
    int axis = sizes_index(point, problem->main_size);
    Sizes half = *point;
    half.value[axis] =
        problem_nearest_size(problem, (size_t)axis, (double)half.value[axis] / 2, LIMITS_JUDGE);
    if (!corner_fit(problem, 1U << axis, &half))
        return false;
    for (size_t i = 0; i < point->count; i++)
        if ((int)i != axis && problem->sizes[i].is_integer && point->value[i] == point->value[axis])
            point->value[i] = half.value[i];
    return !sizes_equal(point, &worst->point) && corner_fit(problem, ~0U, point);
}

bool study_time_to_worst(const Study *study, const Lineup *lineup, Error *error) {
    const LimitRecord *worst = run_slowest_limit(study->run, lineup->problem->name);
    if (worst == NULL || (worst->failure.pattern != NULL && study_is_late(study)))
        return true;
    static const double QUICK_NS = 1e7;
    Study known = *study;
    known.options.ends_quickly = worst->slowest.median_ns < QUICK_NS;
    study = &known;
    if (strcmp(worst->slowest.pattern, CHECK_CASE_NAME) == 0)
        return study_time_to(study, lineup,
                             target_verdict(study->run, worst->target)->worst_pattern, NULL, error);
    Sizes fairer;
    if (has_fairer_point(lineup, worst, &fairer))
        return study_time_to(study, lineup, worst->slowest.pattern, &fairer, error);
    bool is_well = study_time_to(study, lineup, worst->slowest.pattern, &worst->point, error);
    for (size_t i = 0; is_well && i < lineup->count; i++)
        is_well = complete_last_point(study, lineup, &lineup->solvers[i], worst, error);
    return is_well;
}
