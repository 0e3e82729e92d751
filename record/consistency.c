#include "record/consistency.h"

#include "analysis/stats.h"
#include "record/lookup.h"

#include <math.h>
#include <string.h>

// Far past anything measurable, and small enough that products and logarithms stay finite.
static const double LARGEST_AMOUNT = 1e18;
static const double SMALLEST_AMOUNT = 1e-9;
static const int64_t LARGEST_STYLE = 1000000;

static bool require(bool condition, const char *fault, Error *error) {
    return condition || FAIL(error, ERROR_INPUT, "%s", fault);
}

static bool is_amount(double value) {
    return value >= SMALLEST_AMOUNT && value <= LARGEST_AMOUNT;
}

static bool are_amounts(const double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_amount(values[i]))
            return false;
    return true;
}

static bool is_unknown_or_count(double value) {
    return isnan(value) || (value >= 0 && value <= LARGEST_AMOUNT);
}

static bool is_size(int64_t value) {
    return value >= 1;
}

// A size may be 0, but for the one that a series varies.
static bool are_points_of(const ProblemRecord *problem, const Sizes *points, size_t count) {
    for (size_t point = 0; point < count; point++) {
        if (points[point].count != problem->size_count)
            return false;
        for (size_t i = 0; i < problem->size_count; i++)
            if (sizes_index(&points[point], problem->sizes[i].name) < 0)
                return false;
    }
    return true;
}

static bool are_positive_in(const Sizes *points, size_t count, const char *axis) {
    for (size_t i = 0; axis != NULL && i < count; i++)
        if (!is_size(sizes_get(&points[i], axis)))
            return false;
    return true;
}

static bool is_axis_of(const ProblemRecord *problem, const char *name) {
    return sizes_index(&problem->judge_maximum, name) >= 0;
}

static const ProblemRecord *known_problem(const Run *run, const char *name, Error *error) {
    const ProblemRecord *problem = run_problem(run, name);
    if (problem == NULL)
        error_set(error, ERROR_INPUT, "no earlier line declares the problem \"%s\"", name);
    return problem;
}

static const ProblemRecord *problem_of_target(const Run *run, const char *name, Error *error) {
    const TargetRecord *target = run_target(run, name);
    if (target != NULL)
        return run_problem(run, target->problem);
    error_set(error, ERROR_INPUT, "no earlier line declares the target \"%s\"", name);
    return NULL;
}

bool consistent_header(const HeaderRecord *header, Error *error) {
    return require(is_amount(header->limit_seconds), "the time limit is out of range", error);
}

bool consistent_problem(const Run *run, const ProblemRecord *problem, Error *error) {
    bool sizes_hold = are_points_of(problem, &problem->judge_maximum, 1) &&
                      is_axis_of(problem, problem->main_size);
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeRecord *size = &problem->sizes[i];
        sizes_hold = sizes_hold && is_size(size->judge_max) && is_size(size->product_max) &&
                     is_size(size->step) && are_positive_in(&problem->judge_maximum, 1, size->name);
    }
    return require(run_problem(run, problem->name) == NULL, "a problem is declared twice", error) &&
           require(sizes_hold, "the problem's sizes do not agree", error) &&
           require(problem->pattern_count > 0, "the problem has no pattern", error) &&
           require(is_amount(problem->judge_seconds) && is_amount(problem->limit_seconds),
                   "the judge's time limit is out of range", error);
}

bool consistent_target(const Run *run, const TargetRecord *target, Error *error) {
    return known_problem(run, target->problem, error) != NULL &&
           require(run_target(run, target->target) == NULL, "a target is declared twice", error) &&
           require(target->style >= 0 && target->style <= LARGEST_STYLE,
                   "the target's style is out of range", error);
}

bool consistent_check(const Run *run, const CheckRecord *check, Error *error) {
    return problem_of_target(run, check->target, error) != NULL &&
           require(check->status != STATUS_SKIPPED, "a check cannot be skipped", error);
}

bool consistent_series(const Run *run, const SeriesRecord *series, Error *error) {
    const ProblemRecord *problem = known_problem(run, series->problem, error);
    return problem != NULL &&
           require(series->point_count > 0 &&
                       are_points_of(problem, series->points, series->point_count) &&
                       are_positive_in(series->points, series->point_count, series->axis) &&
                       are_positive_in(series->points, series->point_count, series->second_axis),
                   "the series' points are not sizes of its problem", error) &&
           require((series->kind == SERIES_POINT || is_axis_of(problem, series->axis)) &&
                       (series->kind != SERIES_GRID || is_axis_of(problem, series->second_axis)),
                   "the series' axis is no size of its problem", error);
}

static bool has_sound_time(const Measurement *measurement) {
    const double *samples = measurement->samples_ns;
    size_t count = measurement->sample_count;
    if (count == 0 || !are_amounts(samples, count) || !are_amounts(measurement->ci_ns, 2))
        return false;
    double median = measurement->median_ns;
    return fabs(median / stats_median(samples, count) - 1) < 1e-6 &&
           median >= measurement->ci_ns[0] && median <= measurement->ci_ns[1];
}

bool consistent_measurement(const Run *run, const Measurement *measurement, Error *error) {
    const ProblemRecord *problem = problem_of_target(run, measurement->target, error);
    return problem != NULL &&
           require(strcmp(problem->name, measurement->problem) == 0 &&
                       are_points_of(problem, &measurement->sizes, 1),
                   "a measurement's sizes are not those of its target's problem", error) &&
           require(measurement->status <= STATUS_WRONG, "a measurement has the status of a check",
                   error) &&
           require(measurement->status != STATUS_OK || has_sound_time(measurement),
                   "a measurement's median and interval do not agree with its repetitions",
                   error) &&
           require(is_unknown_or_count(measurement->limit_seconds) &&
                       is_unknown_or_count(measurement->peak_bytes) &&
                       is_unknown_or_count(measurement->instructions),
                   "a measurement's limit, memory or count is out of range", error);
}

bool consistent_noise(const Run *run, const NoiseRecord *noise, Error *error) {
    return known_problem(run, noise->problem, error) != NULL;
}

static bool is_whole_curve(const ProblemRecord *problem, const CurveRecord *curve) {
    bool whole = is_axis_of(problem, curve->axis) && curve->cost_count == curve->point_count &&
                 are_points_of(problem, curve->points, curve->point_count) &&
                 are_positive_in(curve->points, curve->point_count, curve->axis) &&
                 are_amounts(curve->costs, curve->cost_count);
    for (size_t i = 0; i < curve->shape_count; i++)
        whole = whole && curve->shapes[i].value_count == curve->point_count;
    return whole;
}

bool consistent_verdict(const Run *run, const VerdictRecord *verdict, Error *error) {
    const ProblemRecord *problem = problem_of_target(run, verdict->target, error);
    if (problem == NULL)
        return false;
    for (size_t i = 0; i < verdict->curve_count; i++)
        if (!is_whole_curve(problem, &verdict->curves[i]))
            return FAIL(
                error, ERROR_INPUT,
                "a verdict's curve lacks a size, a positive cost or a shape's value at some point");
    return true;
}

bool consistent_profile(const Run *run, const ProfileRecord *profile, Error *error) {
    const ProblemRecord *problem = problem_of_target(run, profile->target, error);
    bool lines_hold = true;
    for (size_t i = 0; i < profile->line_count; i++) {
        const HotLine *hot = &profile->lines[i];
        lines_hold = lines_hold && is_size(hot->line) && hot->share >= 0 && hot->share <= 1;
    }
    return problem != NULL &&
           require(is_axis_of(problem, profile->axis) && are_points_of(problem, &profile->sizes, 1),
                   "a profile's sizes are not those of its target's problem", error) &&
           require(lines_hold, "a profile's line or share is out of range", error);
}

bool consistent_space(const Run *run, const SpaceRecord *space, Error *error) {
    const ProblemRecord *problem = problem_of_target(run, space->target, error);
    bool whole = true;
    for (size_t i = 0; problem != NULL && i < space->curve_count; i++)
        whole = whole && is_whole_curve(problem, &space->curves[i]);
    return problem != NULL &&
           require(whole, "a curve of memory lacks a size or a positive amount", error);
}

static bool is_call_of(const ProblemRecord *problem, const char *target, const Measurement *call) {
    return call->pattern == NULL ||
           (strcmp(call->target, target) == 0 && strcmp(call->problem, problem->name) == 0 &&
            call->status <= STATUS_WRONG && is_unknown_or_count(call->median_ns) &&
            is_unknown_or_count(call->limit_seconds) && is_unknown_or_count(call->peak_bytes));
}

bool consistent_limit(const Run *run, const LimitRecord *limit, Error *error) {
    const ProblemRecord *problem = problem_of_target(run, limit->target, error);
    return problem != NULL && require(is_call_of(problem, limit->target, &limit->slowest) &&
                                          is_call_of(problem, limit->target, &limit->largest) &&
                                          is_call_of(problem, limit->target, &limit->failure) &&
                                          is_call_of(problem, limit->target, &limit->adversary) &&
                                          is_call_of(problem, limit->target, &limit->rerun),
                                      "a call is not of its target, or is out of range", error);
}

bool consistent_unrun(const Run *run, const UnrunRecord *file, Error *error) {
    return require(run_target(run, file->target) == NULL, "a target is declared twice", error);
}
