#include "study/timing/plan.h"

#include "base/units.h"
#include "gen/feedback/found.h"
#include "gen/pattern.h"
#include "problems/size_rules.h"
#include "study/corners.h"

#include <math.h>
#include <string.h>

enum { MOST_STEPS = 40 };

typedef struct {
    double main_per_decade;
    size_t least_main;
    size_t most_main; // an integer's range may span 18 decades
    size_t close;     // see FEW_VALUES
    size_t side;
    size_t grid; // along each axis
} StepCounts;

static const StepCounts STEPS[] = {
    [EFFORT_QUICK] = {1.5, 5, 10, 8, 4, 0},
    [EFFORT_DEFAULT] = {2.8, 8, 19, 11, 8, 5},
    [EFFORT_FULL] = {3.3, 10, 25, 11, 11, 7},
};

// A size with few valid values is small because some solution explodes with it. Such a solution
// finishes only at the first of them, so the default sweep takes each of those.
enum { FEW_VALUES = 200 };

typedef struct {
    Arena *arena;
    const StudyOptions *options;
    const Problem *problem;
    SizeRules rules;
    const char *confined_file; // a user's file that must stay within judge limits, or NULL
    TimingPlan *plan;
} Planner;

static bool point_at(const Planner *planner, const SizeRules *rules, int axis, int64_t value,
                     Sizes *sizes, Error *error) {
    const Problem *problem = planner->problem;
    if (!size_rules_apply(problem, rules, axis, value, LIMITS_PRODUCT, sizes, error))
        return false;
    Error cause;
    if (planner->confined_file == NULL ||
        (size_rules_apply(problem, rules, axis, value, LIMITS_JUDGE, sizes, &cause) &&
         problem_check_sizes(problem, sizes, LIMITS_JUDGE, &cause)))
        return true;
    return FAIL(error, ERROR_INPUT,
                "%s. %s may count on those limits; add --past-limits to time it there anyway",
                cause.message, planner->confined_file);
}

static SeriesRecord *add_series(const Planner *planner, SeriesKind kind, SeriesRole role,
                                const Pattern *pattern, size_t point_count) {
    PlannedSeries *series = ARENA_PUSH(planner->arena, planner->plan->series, planner->plan->count);
    series->role = role;
    series->record = (SeriesRecord){
        .problem = planner->problem->name,
        .pattern = pattern->name,
        .kind = kind,
        .ties = planner->options->size,
        .points = arena_alloc(planner->arena, point_count, sizeof(Sizes)),
        .point_count = point_count,
    };
    return &series->record;
}

static bool add_point(const Planner *planner, SeriesRole role, const Pattern *pattern,
                      Error *error) {
    SeriesRecord *series = add_series(planner, SERIES_POINT, role, pattern, 1);
    return point_at(planner, &planner->rules, -1, 0, series->points, error);
}

static bool add_sweep(const Planner *planner, SeriesRole role, const Pattern *pattern, size_t axis,
                      const int64_t *values, size_t count, Error *error) {
    SeriesRecord *series = add_series(planner, SERIES_SWEEP, role, pattern, count);
    series->axis = planner->problem->sizes[axis].name;
    // From the top, so that a refusal names the size that the user wrote.
    for (size_t i = count; i-- > 0;) {
        if (!point_at(planner, &planner->rules, (int)axis, values[i], &series->points[i], error))
            return false;
    }
    return true;
}

// Leaves out the values that a rule between sizes forbids, such as k > n. Returns how many stay.
static size_t keep_valid(const Planner *planner, size_t axis, int64_t *values, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Sizes sizes;
        Error ignored;
        if (point_at(planner, &planner->rules, (int)axis, values[i], &sizes, &ignored))
            values[kept++] = values[i];
    }
    return kept;
}

static Sweep default_sweep(const Problem *problem, size_t axis) {
    const SizeSpec *size = &problem->sizes[axis];
    int64_t from = problem_nearest_size(problem, axis, (double)size->sweep_start, LIMITS_JUDGE);
    return (Sweep){axis, from, size->judge_max};
}

// Sizes that are quoted in a post read better with two digits: 5,800, not 5,792.
static size_t round_inner_steps(const Problem *problem, size_t axis, int64_t *values,
                                size_t count) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        int64_t rounded = llround(units_two_digits((double)values[i], round));
        bool is_valid =
            rounded < values[count - 1] &&
            problem_nearest_size(problem, axis, (double)rounded, LIMITS_PRODUCT) == rounded;
        int64_t value = i + 1 < count && is_valid ? rounded : values[i];
        if (value > values[kept - 1])
            values[kept++] = value;
    }
    return kept;
}

static size_t main_steps(const Planner *planner, const Sweep *sweep, size_t least,
                         int64_t *values) {
    double decades = log10((double)sweep->to / (double)sweep->from);
    const StepCounts *counts = &STEPS[planner->options->effort];
    double wanted = fmin(round(decades * counts->main_per_decade) + 1, (double)counts->most_main);
    return sweep_steps(planner->problem, sweep, (size_t)fmax(wanted, (double)least), values);
}

static size_t default_main_steps(const Planner *planner, Sweep sweep, int64_t *values) {
    int64_t step = planner->problem->sizes[sweep.axis].step;
    size_t value_count = (size_t)((sweep.to - sweep.from) / step) + 1;
    const StepCounts *counts = &STEPS[planner->options->effort];
    if (value_count > FEW_VALUES || value_count < 4 * counts->close ||
        planner->options->ends_quickly)
        return main_steps(planner, &sweep, counts->least_main, values);
    size_t count = 0;
    for (; count + 1 < counts->close; sweep.from += step)
        values[count++] = sweep.from;
    return count + main_steps(planner, &sweep, counts->least_main - 1, values + count);
}

static size_t axis_named(const Problem *problem, const char *name) {
    Sizes sizes = problem_judge_maximum(problem);
    return (size_t)sizes_index(&sizes, name);
}

static bool is_free(const Planner *planner, size_t axis) {
    return planner->rules.rule[axis].kind == SIZE_FREE;
}

static bool add_asked_sweep(const Planner *planner, SeriesRole role, const Pattern *pattern,
                            Error *error) {
    const StudyOptions *options = planner->options;
    Sweep sweep;
    if (!sweep_parse(planner->problem, options->sweep, &sweep, error))
        return false;
    if (!is_free(planner, sweep.axis))
        return FAIL(error, ERROR_INPUT,
                    "--sweep varies %s, which --size sets too; drop one of them",
                    planner->problem->sizes[sweep.axis].name);
    int64_t values[MOST_STEPS];
    size_t count = main_steps(planner, &sweep, STEPS[options->effort].least_main, values);
    return add_sweep(planner, role, pattern, sweep.axis, values, count, error);
}

static void add_sweep_to_corner(const Planner *planner, const Pattern *pattern, const Sizes *end) {
    const Problem *problem = planner->problem;
    Sweep sweep = default_sweep(problem, corner_axis(problem, end));
    sweep.to = end->value[sweep.axis];
    int64_t values[MOST_STEPS] = {0};
    size_t count = sweep.from < sweep.to ? default_main_steps(planner, sweep, values) : 1;
    count = round_inner_steps(problem, sweep.axis, values, count);
    SeriesRecord *series = add_series(planner, SERIES_SWEEP, ROLE_MAIN, pattern, count);
    series->axis = problem->sizes[sweep.axis].name;
    series->point_count = 0;
    for (size_t i = 0; i + 1 < count; i++)
        series->point_count +=
            corner_approach(problem, end, values[i], &series->points[series->point_count]);
    series->points[series->point_count++] = *end;
}

static bool add_main(const Planner *planner, TimingScope scope, SeriesRole role,
                     const Pattern *pattern, Error *error) {
    if (planner->options->sweep != NULL)
        return add_asked_sweep(planner, role, pattern, error);
    if (planner->options->sweep_end != NULL) {
        add_sweep_to_corner(planner, pattern, planner->options->sweep_end);
        return true;
    }
    size_t axis = axis_named(planner->problem, planner->problem->main_size);
    if (scope == TIMING_ALONE ? planner->options->size != NULL : !is_free(planner, axis))
        return add_point(planner, role, pattern, error);
    int64_t values[MOST_STEPS];
    size_t count = default_main_steps(planner, default_sweep(planner->problem, axis), values);
    count = round_inner_steps(planner->problem, axis, values, count);
    if (count == 1)
        return add_point(planner, role, pattern, error);
    // The top stays, so that a --size which cannot reach it is refused.
    int64_t top = values[count - 1];
    count = keep_valid(planner, axis, values, count - 1);
    values[count++] = top;
    return add_sweep(planner, role, pattern, axis, values, count, error);
}

static size_t default_steps(const Problem *problem, size_t axis, size_t wanted, int64_t *values) {
    Sweep sweep = default_sweep(problem, axis);
    return round_inner_steps(problem, axis, values, sweep_steps(problem, &sweep, wanted, values));
}

static bool add_side_sweeps(const Planner *planner, const Pattern *pattern, Error *error) {
    const Problem *problem = planner->problem;
    for (size_t axis = 0; axis < problem->size_count; axis++) {
        if (axis == axis_named(problem, problem->main_size) || !is_free(planner, axis))
            continue;
        int64_t values[MOST_STEPS];
        size_t count = default_steps(problem, axis, STEPS[planner->options->effort].side, values);
        count = keep_valid(planner, axis, values, count);
        if (count > 1 && !add_sweep(planner, ROLE_SIDE, pattern, axis, values, count, error))
            return false;
    }
    return true;
}

// Only where every pair of values is valid.
static void add_grid(const Planner *planner, const Pattern *pattern) {
    const Problem *problem = planner->problem;
    size_t steps = STEPS[planner->options->effort].grid;
    if (steps == 0 || problem->grid_axes[0] == NULL)
        return;
    size_t across = axis_named(problem, problem->grid_axes[0]);
    size_t down = axis_named(problem, problem->grid_axes[1]);
    if (!is_free(planner, across) || !is_free(planner, down))
        return;
    int64_t columns[MOST_STEPS], rows[MOST_STEPS];
    size_t column_count = default_steps(problem, across, steps, columns);
    size_t row_count = default_steps(problem, down, steps, rows);
    if (column_count < 2 || row_count < 2)
        return;
    SeriesRecord *grid =
        add_series(planner, SERIES_GRID, ROLE_GRID, pattern, row_count * column_count);
    grid->axis = problem->grid_axes[0];
    grid->second_axis = problem->grid_axes[1];
    Error ignored;
    SizeRules rules = planner->rules;
    for (size_t i = 0; i < grid->point_count; i++) {
        rules.rule[down] = (SizeRule){.kind = SIZE_FIXED, .value = rows[i / column_count]};
        if (!point_at(planner, &rules, (int)across, columns[i % column_count], &grid->points[i],
                      &ignored)) {
            planner->plan->count--;
            return;
        }
    }
}

static const char *confined_file(const StudyOptions *options, const Lineup *lineup) {
    for (size_t i = 0; i < lineup->count && !options->past_limits; i++) {
        if (lineup->solvers[i].file != NULL)
            return lineup->solvers[i].target;
    }
    return NULL;
}

bool timing_plan(Arena *arena, const StudyOptions *options, const Lineup *lineup, TimingScope scope,
                 TimingPlan *plan, Error *error) {
    *plan = (TimingPlan){0};
    Planner planner = {arena, options, lineup->problem, .plan = plan,
                       .confined_file = confined_file(options, lineup)};
    size_t pattern_count;
    const Pattern *patterns = patterns_of(lineup->problem, &pattern_count);
    bool takes_all = options->pattern != NULL && strcmp(options->pattern, "all") == 0;
    if (options->pattern != NULL && !takes_all) {
        patterns = pattern_find(lineup->problem, options->pattern, error);
        pattern_count = 1;
    }
    if (patterns == NULL ||
        !size_rules_parse(lineup->problem, options->size, &planner.rules, error) ||
        !add_main(&planner, scope, ROLE_MAIN, patterns, error))
        return false;

    bool adds_more = scope == TIMING_IN_RUN && options->sweep == NULL;
    SeriesRole role_of_others = scope == TIMING_ALONE ? ROLE_MAIN : ROLE_SIDE;
    for (size_t i = 1; i < pattern_count && (takes_all || adds_more); i++) {
        if (takes_all ? !add_main(&planner, scope, role_of_others, &patterns[i], error)
                      : !add_point(&planner, ROLE_PATTERN, &patterns[i], error))
            return false;
    }
    if (adds_more && !add_side_sweeps(&planner, patterns, error))
        return false;
    // The grid shows who wins where, which takes two.
    if (adds_more && lineup->count != 1)
        add_grid(&planner, patterns);
    return true;
}

Sizes pattern_true_sizes(const Problem *problem, const Pattern *pattern, const Sizes *asked,
                         uint64_t seed) {
    if (strchr(pattern->name, '+') == NULL && !found_is_grown(pattern->name))
        return *asked;
    Case input = pattern_generate(problem, pattern, asked, seed);
    Sizes sizes = problem_sizes_of(&input);
    case_free(&input);
    return sizes;
}

// A sweep must rise to its last point. A grid whose points moved is a grid no more.
static void make_series_true(Arena *arena, const Problem *problem, uint64_t seed,
                             PlannedSeries *series) {
    SeriesRecord *record = &series->record;
    Error ignored;
    const Pattern *pattern = pattern_find(problem, record->pattern, &ignored);
    size_t count = record->point_count, first = count;
    Sizes *asked = record->points;
    Sizes *points = arena_alloc(arena, count, sizeof *points);
    bool has_moved = false;
    for (size_t i = count; i-- > 0;) {
        Sizes sizes = pattern_true_sizes(problem, pattern, &asked[i], seed);
        has_moved |= !sizes_equal(&sizes, &asked[i]);
        int64_t along = record->kind == SERIES_SWEEP ? sizes_get(&sizes, record->axis) : 0;
        if (record->kind == SERIES_SWEEP && first < count &&
            (along < 1 || along >= sizes_get(&points[first], record->axis)))
            continue;
        points[--first] = sizes;
        asked[first] = asked[i];
    }
    first = record->kind == SERIES_GRID && has_moved ? count - 1 : first;
    series->asked = asked + first;
    record->points = points + first;
    record->point_count = count - first;
    if (record->point_count == 1) {
        record->kind = SERIES_POINT;
        record->axis = record->second_axis = NULL;
    }
}

void timing_plan_make_true(Arena *arena, const Problem *problem, uint64_t seed, TimingPlan *plan) {
    for (size_t i = 0; i < plan->count; i++)
        make_series_true(arena, problem, seed, &plan->series[i]);
}
