#include "study/profile/line_sweep.h"

#include "record/lookup.h"
#include "study/corners.h"
#include "study/growth/placement.h"

#include <math.h>
#include <string.h>

// An input that takes this share of the limit is what the user wants explained.
static const double SLOW_SHARE = 0.1;

// Lower terms and steps move the logarithm of a ratio by this much, and by this share of itself.
static const double EFFECT_TOLERANCE = 0.12;

// The line that costs n·m is not the heaviest while m is held small, so such sizes move together.
// The others stay a little short of their share, since a window as long as its list does no work.
static bool tie_factors(const Formula *formula, GrowthSweep *sweep) {
    static const double SHORT_OF_MAXIMUM = 0.6;
    const SizeSpec *specs = sweep->problem->sizes;
    SizeSet factors = formula_sizes(formula);
    if (formula_along(formula, factors).power <=
        formula_along(formula, SIZE_BIT(sweep->axis)).power)
        return false;
    GrowthSweep tied = *sweep;
    for (size_t size = 0; size < sweep->problem->size_count; size++)
        if (size != sweep->axis && (factors & SIZE_BIT(size)))
            sweep_tie(&tied, size,
                      SHORT_OF_MAXIMUM * (double)specs[size].judge_max /
                          (double)specs[sweep->axis].judge_max);
    bool has_room = sweep_octaves(&tied) >= 2;
    *sweep = has_room ? tied : *sweep;
    return has_room;
}

// Along the size in which the cost grows fastest. The others are as counting had them.
static void follow_verdict(const VerdictRecord *verdict, GrowthSweep *sweep) {
    const Problem *problem = sweep->problem;
    const CurveRecord *end = verdict->curves + verdict->curve_count;
    const Formula *formula = verdict->growth_all != NULL ? &verdict->growth_all->formula : NULL;
    for (size_t size = 0; formula != NULL && size < problem->size_count; size++)
        if (growth_compare(formula_along(formula, SIZE_BIT(size)),
                           formula_along(formula, SIZE_BIT(sweep->axis))) > 0)
            *sweep = sweep_along(problem, size, sweep->limits);
    if (formula != NULL && tie_factors(formula, sweep))
        return;
    for (const CurveRecord *curve = verdict->curves; curve < end; curve++) {
        if (curve->point_count < 2 || strcmp(curve->axis, problem->sizes[sweep->axis].name) != 0)
            continue;
        const Sizes *last = &curve->points[curve->point_count - 1];
        for (size_t size = 0; size < problem->size_count; size++)
            if (size != sweep->axis && curve->points->value[size] == last->value[size])
                sweep_hold(sweep, size, (double)last->value[size]);
            else if (size != sweep->axis)
                sweep_tie(sweep, size,
                          (double)last->value[size] / (double)last->value[sweep->axis]);
        break;
    }
}

// Every size but those that a sweep of their own, or the formula, showed not to matter.
static SizeSet sizes_that_may_matter(const Problem *problem, const VerdictRecord *verdict) {
    if (verdict != NULL && verdict->growth_all != NULL)
        return formula_sizes(&verdict->growth_all->formula);
    return sizes_that_vary(problem, LIMITS_JUDGE);
}

static void lead_up_to(const Sizes *corner, LineSweep *sweep) {
    Ladder *ladder = &sweep->ladder;
    sweep->axis = corner_axis(sweep->problem, corner);
    double top = (double)corner->value[sweep->axis];
    ladder->count = 0;
    for (int below = (int)(RUNGS_PER_OCTAVE * log2(fmax(top / 4, 1))); below >= 0; below--) {
        double size = round(top * exp2(-below / (double)RUNGS_PER_OCTAVE));
        if ((ladder->count == 0 || size > ladder->size[ladder->count - 1]) &&
            corner_approach(sweep->problem, corner, (int64_t)size, &ladder->sizes[ladder->count]))
            ladder->size[ladder->count++] = size;
    }
    sweep->course = (Course){0};
    for (size_t i = 0; ladder->count > 0 && i < corner->count; i++)
        if (ladder->sizes[0].value[i] != ladder->sizes[ladder->count - 1].value[i])
            sweep->course.moving |= SIZE_BIT(i);
}

// The sweeps end at the judge's maximum, and another corner of the sizes may be far slower.
static void follow_slowest(const LimitRecord *limit, const Solver *solver, LineSweep *sweep) {
    const Measurement *call = &limit->slowest;
    Error ignored;
    const Pattern *pattern =
        call->pattern != NULL ? pattern_find(solver->problem, call->pattern, &ignored) : NULL;
    if (pattern == NULL || (call->status == STATUS_OK &&
                            call->median_ns < SLOW_SHARE * 1e9 * solver_limit_seconds(solver)))
        return;
    sweep->pattern = pattern;
    Sizes maximum = problem_judge_maximum(solver->problem);
    if (!sizes_equal(&limit->point, &maximum))
        lead_up_to(&limit->point, sweep);
}

bool line_sweep_choose(const Study *study, const Solver *solver, LineSweep *sweep, Error *error) {
    const StudyOptions *options = &study->options;
    const VerdictRecord *verdict = target_verdict(study->run, solver->target);
    const LimitRecord *limit = run_limit(study->run, solver->target);
    Question question;
    if (!question_pose(options, solver, NULL, &question, error))
        return false;
    bool is_free = options->size == NULL && options->sweep == NULL;
    if (verdict != NULL && is_free)
        follow_verdict(verdict, &question.sweep);
    bool runs_away = sweep_avoid_runaways(&question.sweep, verdict);
    *sweep = (LineSweep){solver->problem,         question.names,
                         question.patterns,       sweep_ladder(&question.sweep),
                         question.sweep.axis,     sweep_course(&question.sweep),
                         .whole = range_unknown()};
    if (verdict != NULL && verdict->curve_count > 0)
        sweep->pattern = pattern_find(solver->problem, verdict->curves[0].pattern, error);
    if (limit != NULL && is_free && options->pattern == NULL && !runs_away &&
        sweep->pattern != NULL)
        follow_slowest(limit, solver, sweep);
    if (is_free)
        sweep->others = sizes_that_may_matter(solver->problem, verdict) & ~SIZE_BIT(sweep->axis);
    sweep->has_undriven_loop = verdict != NULL && verdict->undriven_line > 0;
    sweep->formula = verdict != NULL ? verdict->growth_all : NULL;
    const Complexity *whole = sweep->formula != NULL                      ? sweep->formula
                              : verdict != NULL && verdict->claim == NULL ? verdict->growth
                                                                          : NULL;
    if (whole != NULL &&
        (formula_sizes(&whole->formula) & SIZE_BIT(sweep->axis) || whole == sweep->formula))
        sweep->whole.least = sweep->whole.most = formula_on(&whole->formula, sweep->course);
    return sweep->pattern != NULL;
}

// In units of what is tolerated; 0 where no effect is known.
static double misfit_of(const Term *term, const SizeEffect *effects) {
    double worst = 0;
    for (size_t i = 0; i < MAX_SIZES; i++) {
        if (effects[i].from == 0)
            continue;
        double expected = log(growth_value(term->in[i], effects[i].to) /
                              growth_value(term->in[i], effects[i].from));
        worst = fmax(worst, fabs(log(effects[i].ratio) - expected) /
                                (EFFECT_TOLERANCE * (1 + fabs(expected)) + 2 * effects[i].error));
    }
    return worst;
}

// A whole power of each other size, and the rest of the growth in the axis.
static bool term_of_effects(const LineSweep *sweep, Growth growth, const SizeEffect *effects,
                            Term *term) {
    *term = (Term){0};
    for (size_t i = 0; i < MAX_SIZES; i++) {
        if (!(sweep->others & SIZE_BIT(i)))
            continue;
        if (effects[i].from == 0)
            return false;
        term->in[i].power =
            fmax(round(log(effects[i].ratio) / log(effects[i].to / effects[i].from)), 0);
        growth.power -= sweep->course.moving & SIZE_BIT(i) ? term->in[i].power : 0;
    }
    term->in[sweep->axis] = growth;
    return growth.power >= 0;
}

const Complexity *line_sweep_name(Arena *arena, const LineSweep *sweep, GrowthRange growth,
                                  const SizeEffect effects[MAX_SIZES]) {
    if (!range_is_decided(growth))
        return NULL;
    if (growth_is_exponential(growth.least) || sweep->others == 0)
        return complexity_in(arena, sweep->axis, growth.least, &sweep->names);
    Formula named = {.count = 1};
    if (!term_of_effects(sweep, growth.least, effects, named.terms))
        return NULL;
    // No line outgrows the whole, whatever one short step suggests.
    const Formula *whole = sweep->formula != NULL ? &sweep->formula->formula : &(Formula){0};
    double least = whole->count == 0 || formula_within(&named, whole)
                       ? misfit_of(named.terms, effects)
                       : INFINITY;
    for (const Term *term = whole->terms; term < whole->terms + whole->count; term++) {
        if (growth_compare(term_on(term, sweep->course), growth.least) == 0 &&
            misfit_of(term, effects) < least) {
            least = misfit_of(term, effects);
            named.terms[0] = *term;
        }
    }
    return least <= 1 ? complexity_create(arena, &named, &sweep->names) : NULL;
}
