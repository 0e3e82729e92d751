#include "study/growth/survey.h"

#include "study/growth/cross_check.h"
#include "study/growth/retry.h"

#include <math.h>
#include <string.h>

// Over fewer doublings than this, a bounded effect can pass for growth.
static const double SHORT_OCTAVES = 5;

// Over its whole range, a number that multiplies the work raises the cost by at least this power.
static const double LEAST_FACTOR_POWER = 1.0 / 3;

// Sizes at which a first call passes through most of the code, and is cheap even if exponential.
static const double WARM_UP_SIZE = 6;

// This much of the start-up stays in the counts, so that a few instructions more are no growth.
static const double KEPT_INSTRUCTIONS = 2e4;
static const double KEPT_SHARE = 1e-3;

static bool measure_start_up(SurveyState *state) {
    Counting *counting = state->counting;
    Reading readings[3];
    size_t count = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        readings[count] = (Reading){.pattern = counting->patterns, .seed = seed};
        bool is_valid =
            sizes_near(state->problem, seed < 2 ? WARM_UP_SIZE : 1, &readings[count].sizes);
        count += is_valid;
        if (!is_valid && seed == 2)
            return true;
    }
    if (!meter_measure(counting->meter, readings, count, counting->error))
        return false;
    const Reading *least = &readings[count - 1];
    double share = 1 - fmax(KEPT_INSTRUCTIONS / least->cost, KEPT_SHARE);
    if (share > 0 && !isnan(least->cost) && meter_evidence(counting->meter) != EVIDENCE_TIME) {
        counting->start_up.cost = share * least->cost;
        loops_add(&counting->start_up.loops, &least->loops, share);
    }
    return true;
}

static bool follow_sides(SurveyState *state, bool takes_bounded) {
    for (size_t i = 0; i < state->problem->size_count; i++) {
        Placement placement = survey_placement(state);
        if (i == problem_main_axis(state->problem) || state->along[i] != NULL ||
            (state->survey->constants & SIZE_BIT(i)) ||
            (!takes_bounded && size_is_bounded(&placement, i)))
            continue;
        GrowthSweep sweep = place_small(&placement, i);
        state->along[i] = survey_follow(state, &sweep, NULL, false);
        if (state->along[i] == NULL)
            return false;
    }
    return true;
}

static bool follow_main(SurveyState *state) {
    Survey *survey = state->survey;
    const GrowthSweep *asked = &state->question->sweep;
    size_t main = problem_main_axis(state->problem);
    bool is_asked = sweep_moving(asked) == SIZE_BIT(main);
    GrowthSweep sweep = is_asked ? *asked : sweep_along(state->problem, main, asked->limits);
    Placement placement = survey_placement(state);
    sweep = place_large(&placement, &sweep);
    survey->main = state->along[main] = survey_follow(state, &sweep, NULL, is_asked);
    if (survey->main == NULL)
        return false;
    survey->asked = is_asked ? survey->main : NULL;
    survey->worst = survey->main->pattern;
    return retry_below_value_cap(state);
}

// A size that showed no growth beside small ones, and stood at its maximum while the main size
// grew, has had its chance to matter.
static SizeSet sizes_that_matter(const SurveyState *state) {
    const Series *main = state->survey->main;
    SizeSet sizes = SIZE_BIT(main->sweep.axis);
    for (size_t i = 0; i < state->problem->size_count; i++) {
        const Series *series = state->along[i];
        if (series != NULL &&
            (!growth_is_constant(series->fit.range.most) || main->curve.count == 0 ||
             main->points[0].value[i] < state->problem->sizes[i].judge_max))
            sizes |= SIZE_BIT(i);
    }
    return sizes;
}

static bool follow_the_rest(SurveyState *state) {
    Survey *survey = state->survey;
    Placement placement = survey_placement(state);
    if (survey->asked == NULL) {
        GrowthSweep sweep = place_large(&placement, &state->question->sweep);
        survey->asked = survey_follow(state, &sweep, NULL, true);
        if (survey->asked == NULL)
            return false;
    }
    SizeSet moving = sizes_that_matter(state);
    survey->diagonal = moving == sweep_moving(&survey->main->sweep) ? survey->main : survey->asked;
    if ((moving & ~sweep_moving(&survey->diagonal->sweep)) == 0)
        return true;
    GrowthSweep sweep = place_in_proportion(&placement, survey->main->sweep.axis, moving);
    survey->diagonal = survey_follow(state, &sweep, NULL, state->question->in_several_sizes);
    return survey->diagonal != NULL && retry_slow_diagonal(state);
}

// No size alone can make the cost grow faster than all together do. Where a short sweep seems to,
// it is filling up something that another size bounds.
static void reconcile(Survey *survey) {
    Growth most = survey->diagonal->fit.range.most;
    for (size_t i = 0; i < survey->count; i++) {
        Series *series = &survey->series[i];
        if (curve_octaves(&series->curve) < SHORT_OCTAVES)
            series->fit.range.least = growth_slower(series->fit.range.least, most);
    }
}

static void note(Arena *arena, SurveyState *state, Observation observation) {
    state->observations[state->observation_count++] = observation;
    state->survey->candidates = candidates_find(arena, state->problem->size_count,
                                                state->observations, state->observation_count);
}

static Observation observation_of(const Series *series) {
    return (Observation){.course = sweep_course(&series->sweep), .range = series->fit.range};
}

// Along the axes and the diagonal, n² + m and n² + n·m look alike. The part of the cost that is
// owed to m tells them apart.
static bool take_parts(Arena *arena, SurveyState *state) {
    const Series *diagonal = state->survey->diagonal;
    for (size_t i = 0; i < state->problem->size_count; i++) {
        if (!(sweep_moving(&diagonal->sweep) & SIZE_BIT(i)) || state->along[i] == NULL)
            continue;
        Observation part = {.course = sweep_course(&diagonal->sweep), .owed_to = SIZE_BIT(i)};
        Growth own = state->along[i]->fit.range.most;
        if (growth_compare(own, diagonal->fit.range.least) >= 0 || own.power == 0 ||
            !candidates_differ(&state->survey->candidates, &part))
            continue;
        if (!series_part_owed_to(state->counting, diagonal, i, &part.range))
            return false;
        note(arena, state, part);
    }
    return true;
}

// So do n log d + d and n + d log n, until one size lags behind the other. Where that was needed,
// a claim in several sizes gets every such sweep: the cost may follow none of the candidates.
static bool take_lags(Arena *arena, SurveyState *state) {
    Survey *survey = state->survey;
    Placement placement = survey_placement(state);
    SizeSet moving = sweep_moving(&survey->diagonal->sweep);
    bool wants_all = state->question->in_several_sizes && survey->candidates.count != 1;
    SizeSet taken = 0;
    for (size_t i = 0; i < state->problem->size_count; i++) {
        if (!(moving & SIZE_BIT(i)) || moving == SIZE_BIT(i))
            continue;
        GrowthSweep sweep = sweep_along(state->problem, i, placement.limits);
        sweep_lag(&sweep, moving & ~SIZE_BIT(i));
        sweep = place_large(&placement, &sweep);
        bool could_help =
            taken != 0 || (range_is_decided(survey->diagonal->fit.range) &&
                           candidates_differ(&survey->candidates,
                                             &(Observation){.course = sweep_course(&sweep)}));
        if (!(wants_all || could_help) || sweep_octaves(&sweep) < 3)
            continue;
        const Series *series = survey_follow(state, &sweep, NULL, false);
        if (series == NULL)
            return false;
        note(arena, state, observation_of(series));
        taken |= SIZE_BIT(i);
    }
    survey->has_all_lags = taken == moving;
    return true;
}

static bool find_candidates(Arena *arena, SurveyState *state) {
    for (size_t i = 0; i < state->problem->size_count; i++)
        state->observations[state->observation_count++] =
            state->along[i] != NULL ? observation_of(state->along[i])
                                    : (Observation){.course.moving = SIZE_BIT(i)};
    note(arena, state, observation_of(state->survey->diagonal));
    return take_parts(arena, state) && take_lags(arena, state);
}

// One curve seldom tells a logarithm from its square; the sweeps of single sizes have.
static Growth with_one_logarithm_at_most(Growth growth) {
    growth.logs = growth.logs > 1 ? 1 : growth.logs;
    return growth;
}

// Formulas that are left only because the others fell, and that all lie below the diagonal's best
// fit or a loop, more likely miss a term of a kind that no candidate has, such as a minimum of
// sizes.
static void drop_candidates_if_all_fall_short(Survey *survey) {
    const Series *diagonal = survey->diagonal;
    for (size_t i = 0; survey->candidates.count == 1 && i < survey->count; i++) {
        const Series *series = &survey->series[i];
        Growth growth = formula_on(survey->candidates.formulas, sweep_course(&series->sweep));
        if (growth_compare(growth, series->fit.steeper_loop) < 0)
            survey->candidates.count = 0;
    }
    for (size_t i = 0; i < survey->candidates.count; i++)
        if (growth_compare(formula_along(&survey->candidates.formulas[i], ~0U),
                           with_one_logarithm_at_most(diagonal->fit.best)) >= 0)
            return;
    if (!range_is_decided(diagonal->fit.range))
        survey->candidates.count = 0;
}

static bool is_factor(const Formula *formula, size_t size) {
    for (size_t i = 0; i < formula->count; i++) {
        SizeSet sizes = term_sizes(&formula->terms[i]);
        if ((sizes & SIZE_BIT(size)) && sizes != SIZE_BIT(size))
            return formula_along(formula, SIZE_BIT(size)).power > 0;
    }
    return false;
}

static bool is_faint(const Series *series) {
    const Curve *curve = &series->counts.total;
    const SizeSpec *size = &series->sweep.problem->sizes[series->sweep.axis];
    size_t last = curve->count - 1;
    return curve->count > 0 && curve->size[last] >= (double)size->judge_max &&
           curve->cost[last] / curve->cost[0] <
               pow(curve->size[last] / curve->size[0], LEAST_FACTOR_POWER);
}

// The items that pass a threshold k number n·k for a while, but k only steers a branch. It is told
// from a real factor by how little it raises the cost over its whole range.
static void doubt_faint_factors(const SurveyState *state) {
    Survey *survey = state->survey;
    for (size_t i = 0; survey->candidates.count == 1 && i < state->problem->size_count; i++) {
        const Series *own = state->along[i];
        if (own == NULL || own == survey->main || !state->problem->sizes[i].is_integer ||
            !is_factor(survey->candidates.formulas, i) || !is_faint(own))
            continue;
        survey->candidates.count = 0;
        for (Series *each = survey->series; each < survey->series + survey->count; each++) {
            if ((sweep_moving(&each->sweep) | each->sweep.lagging) & SIZE_BIT(i))
                each->fit.range.least =
                    growth_slower(each->fit.range.least,
                                  each == own ? (Growth){0} : survey->main->fit.range.least);
        }
    }
}

// One formula that agrees with every sweep settles what a single sweep left open.
static void settle_sweeps(Survey *survey) {
    for (size_t i = 0; survey->candidates.count == 1 && i < survey->count; i++) {
        Series *series = &survey->series[i];
        Growth growth = formula_on(survey->candidates.formulas, sweep_course(&series->sweep));
        if (!range_is_decided(series->fit.range) && growth_compare(series->fit.best, growth) == 0)
            series->fit.range = (GrowthRange){growth, growth};
    }
}

bool survey_conduct(Arena *arena, Counting *counting, const Question *question, Budget budget,
                    const Stage *stage, Survey *survey) {
    memset(survey, 0, sizeof *survey);
    const Problem *problem = question->sweep.problem;
    SurveyState state = {counting, question, problem, budget, stage, .survey = survey};
    SizeSet varying = sizes_that_vary(problem, question->sweep.limits) |
                      formula_sizes(&question->claim) | SIZE_BIT(problem_main_axis(problem));
    survey->constants = (SIZE_BIT(problem->size_count) - 1) & ~varying;
    if (!measure_start_up(&state) || !follow_sides(&state, false) || !follow_main(&state) ||
        !follow_sides(&state, true) || !retry_open_axes(&state) || !follow_the_rest(&state))
        return false;
    reconcile(survey);
    if (!find_candidates(arena, &state))
        return false;
    drop_candidates_if_all_fall_short(survey);
    doubt_faint_factors(&state);
    settle_sweeps(survey);
    return cross_check_by_time(&state);
}
