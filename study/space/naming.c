#include "study/space/naming.h"

#include "bench/count/lines.h"
#include "gen/recipe.h"
#include "study/growth/past_limits.h"
#include "study/growth/placement.h"

#include <math.h>
#include <string.h>

const Complexity *space_growth_in(const SpaceSweeps *sweeps, size_t axis, Growth growth) {
    return complexity_in(sweeps->plan.arena, axis, growth, &sweeps->question.names);
}

Candidates space_candidates(const SpaceSweeps *sweeps) {
    const Candidates all = candidates_find(sweeps->plan.arena, sweeps->question.names.count,
                                           sweeps->observations, sweeps->count);
    // Memory takes time to fill, so the time rules out products that it lacks.
    const Complexity *time = sweeps->plan.verdict != NULL ? sweeps->plan.verdict->growth_all : NULL;
    Candidates kept = {all.formulas, 0};
    for (size_t i = 0; time != NULL && i < all.count; i++)
        if (formula_within(&all.formulas[i], &time->formula))
            kept.formulas[kept.count++] = all.formulas[i];
    return kept.count > 0 ? kept : all;
}

// A claim is about the sizes that it names, as one about time is; O(1) is about them all.
static Verdict judge(const SpaceSweeps *sweeps, const Candidates *candidates) {
    const Question *question = &sweeps->question;
    bool is_constant = formula_sizes(&question->claim) == 0;
    int as_they_are[FORMULA_SIZES];
    for (int i = 0; i < FORMULA_SIZES; i++)
        as_they_are[i] = i;
    if (candidates->count > 0)
        return judge_candidates(&question->tested, candidates,
                                is_constant ? as_they_are : question->becomes);
    for (size_t i = 0; i < sweeps->count; i++) {
        const Observation *seen = &sweeps->observations[i];
        SizeSet moved = seen->course.moving | seen->course.lagging;
        if ((is_constant || (moved & ~formula_sizes(&question->claim)) == 0) &&
            judge_range(formula_on(&question->claim, seen->course), seen->range) == VERDICT_REFUTED)
            return VERDICT_REFUTED;
    }
    return VERDICT_INCONCLUSIVE;
}

// What runs on one middling case.
static bool find_coverage(const FootprintPlan *plan, Coverage *coverage) {
    static const double MIDDLING_SIZE = 12;
    const Solver *solver = plan->solver;
    SourceStatements statements = statements_of(plan->arena, solver->file->source);
    *coverage = coverage_of(&statements, NULL);
    LineCounter *counter = coverage->sorts || coverage->recursive_line > 0 ||
                                   coverage->takes_digits || coverage->collects
                               ? line_counter_create(solver)
                               : NULL;
    if (counter == NULL)
        return true;
    Sizes sizes = recipe_trial_sizes(solver->problem, MIDDLING_SIZE, MIDDLING_SIZE / 2);
    Case input = pattern_generate(solver->problem, plan->first_pattern, &sizes, plan->seed);
    LineCounts counts;
    bool is_well = line_counter_call(counter, &input, &counts, plan->error);
    counts.reach.finished = counts.reach.reached; // one small case cannot tell how far loops go
    Coverage seen = coverage_of(&statements, &counts.reach);
    *coverage = counts.is_known && seen.undriven_line == 0 ? seen : *coverage;
    case_free(&input);
    line_counter_destroy(counter);
    return is_well;
}

// Level memory may not be constant. A compiler may turn a recursion into a loop, and the frames of
// a library's sort are not seen: they are as many as the logarithm that it adds to the time. A
// number's digits are too few to see, and a container may fill on an input that was not tried.
static bool add_unseen_frames(const SpaceSweeps *sweeps, const Complexity **space) {
    const FootprintPlan *plan = &sweeps->plan;
    const bool is_level = *space == NULL || complexity_is_constant(*space);
    bool is_slight = sweeps->count > 0;
    for (size_t i = 0; i < sweeps->count; i++)
        is_slight &= growth_compare(sweeps->observations[i].range.most, (Growth){.logs = 1}) <= 0;
    Coverage coverage;
    if (!is_slight || plan->solver->file == NULL)
        return true;
    if (!find_coverage(plan, &coverage))
        return false;
    const Complexity *time = plan->verdict != NULL ? plan->verdict->growth_all : NULL;
    bool recurses = coverage.recursive_line > 0 && solver_is_native(plan->solver);
    const Problem *problem = plan->solver->problem;
    const bool may_fill = coverage.collects &&
                          (problem->item_values >= ALPHABET_VALUES || problem_has_doubt(problem));
    bool keeps_digits = problem->sizes[problem_main_axis(problem)].is_integer &&
                        (time == NULL ? coverage.takes_digits
                                      : formula_along(&time->formula, ~0U).power == 0 &&
                                            (coverage.takes_digits ||
                                             shape_is_sequence(shape_of(problem->answer))));
    if (!(may_fill || (is_level && (coverage.sorts || recurses || keeps_digits))) ||
        complexity_is_constant(time))
        return true;
    Formula frames = {.count = 1};
    for (size_t i = 0; time != NULL && i < time->names.count; i++)
        if (formula_along(&time->formula, SIZE_BIT(i)).logs > 0 &&
            formula_along(&time->formula, SIZE_BIT(i)).power > 0)
            frames.terms[frames.count++].in[i].logs = 1;
    frames = formula_simplified(&frames);
    bool is_known = !recurses && !keeps_digits && !may_fill && formula_sizes(&frames) != 0 &&
                    !plan->solver->file->source->language->is_dynamic;
    *space = is_known ? complexity_create(plan->arena, &frames, &time->names) : NULL;
    return true;
}

// What passes a threshold k of 1,000 rises with n·k or n², but takes far less than a byte for each.
static bool is_credible(const SpaceSweeps *sweeps, const Formula *formula) {
    const VerdictRecord *verdict = sweeps->plan.verdict;
    if (verdict != NULL && verdict->growth_all != NULL &&
        formula_same(formula, &verdict->growth_all->formula))
        return true;
    bool has_product = formula_along(formula, ~0U).power >= 2;
    for (size_t i = 0; i < formula->count; i++)
        has_product |= __builtin_popcount(term_sizes(&formula->terms[i])) > 1;
    for (size_t i = 0; has_product && i < sweeps->curve_count; i++) {
        const CurveRecord *curve = &sweeps->curves[i];
        if (curve->costs[curve->cost_count - 1] <
            sizes_formula_value(&curve->points[curve->point_count - 1], formula) / 4)
            return false;
    }
    return true;
}

static const Complexity *name_space(const SpaceSweeps *sweeps, const Candidates *candidates) {
    if (candidates->count != 1)
        return NULL;
    Formula *formula = candidates->formulas;
    if (__builtin_popcount(sweeps->minimum.least_of) > 1 && formula->count == 1 &&
        formula_sizes(formula) != 0 &&
        growth_compare(formula_along(formula, ~0U), sweeps->minimum.in_least) == 0)
        formula->terms[0] = sweeps->minimum;
    const Question *question = &sweeps->question;
    if (!question->in_several_sizes)
        *formula = formula_within_bounds(*formula, question->sweep.problem, question->sweep.axis);
    return complexity_create(sweeps->plan.arena, formula, &sweeps->question.names);
}

// The inputs that take longest were then not found, and they may hold the most as well.
static bool lacks_upper_bound(const VerdictRecord *verdict) {
    for (size_t i = 0; verdict != NULL && i < verdict->curve_count; i++) {
        const CurveRecord *curve = &verdict->curves[i];
        const bool is_open = curve->growth == NULL &&
                             (curve->at_most == NULL || complexity_is_exponential(curve->at_most));
        // The sweeps of memory keep short of where a cost ran away.
        if (verdict->growth_all == NULL
                ? is_open
                : curve_runs_away(curve) && !complexity_is_exponential(verdict->growth_all))
            return true;
    }
    return false;
}

// Over the short range of an exponential time, memory that keeps up with it passes for a power.
static bool may_be_exponential(const VerdictRecord *verdict, const Complexity *space) {
    bool runs_away = false;
    for (size_t i = 0; verdict != NULL && i < verdict->curve_count; i++)
        runs_away |= complexity_is_exponential(verdict->curves[i].growth);
    return runs_away && space != NULL && formula_along(&space->formula, ~0U).power > 2;
}

// The few points of bytes tell neither how sizes combine nor a logarithm from its square, where the
// far finer counts of time did not, or some input failed.
static bool is_finer_than_time(const VerdictRecord *verdict, const Complexity *space) {
    if (verdict == NULL || (verdict->growth_all != NULL && !verdict->suspect) || space == NULL)
        return false;
    const Growth whole = formula_along(&space->formula, ~0U);
    return __builtin_popcount(formula_sizes(&space->formula)) > 1 ||
           (whole.power == 0 && whole.logs > 0);
}

// Where other terms set the peak, one that is setting in beneath it rises like a logarithm.
static bool has_stray_logarithm(const VerdictRecord *verdict, const Complexity *space) {
    if (verdict == NULL || verdict->growth_all == NULL || space == NULL || space->formula.count < 2)
        return false;
    for (size_t i = 0; i < space->names.count; i++) {
        const Growth own = formula_along(&space->formula, SIZE_BIT(i));
        if (own.power == 0 && own.logs > 0 &&
            formula_along(&verdict->growth_all->formula, SIZE_BIT(i)).logs == 0)
            return true;
    }
    return false;
}

// All sizes together show only the steepest term, so beneath it a sum may be the time's product.
static bool may_hide_product(const VerdictRecord *verdict, const Complexity *space) {
    if (verdict == NULL || verdict->growth_all == NULL || space == NULL)
        return false;
    const Formula *formula = &space->formula;
    for (size_t i = 0; i < space->names.count; i++) {
        for (size_t k = 0; k < i; k++) {
            const SizeSet pair = SIZE_BIT(i) | SIZE_BIT(k);
            if (formula_along(formula, SIZE_BIT(i)).power > 0 &&
                formula_along(formula, SIZE_BIT(k)).power > 0 &&
                formula_along(formula, pair).power < formula_along(formula, ~0U).power &&
                formula_joins(&verdict->growth_all->formula, pair) &&
                !formula_has_factor(formula, i) && !formula_has_factor(formula, k))
                return true;
        }
    }
    return false;
}

// A table with a place for each value is as large at every size, and nobody calls it O(1).
static bool has_table_of_values(const SpaceSweeps *sweeps, const Complexity *space) {
    static const double TABLE_BYTES = 1024;
    const VerdictRecord *verdict = sweeps->plan.verdict;
    return verdict != NULL && verdict->value_line > 0 && complexity_is_constant(space) &&
           sweeps->curve_count > 0 &&
           sweeps->curves->costs[sweeps->curves->cost_count - 1] > TABLE_BYTES;
}

// A table that the system hands over empty takes no time, whatever its length. It must have shown
// beside others that were far smaller, or it may be the least of them.
static bool is_untouched(const SpaceSweeps *sweeps, const Term *term) {
    enum { FAR = 16 };
    const SizeSet own = term_sizes(term);
    if (__builtin_popcount(own) != 1 ||
        (own & formula_sizes(&sweeps->plan.verdict->growth_all->formula)))
        return false;
    const size_t size = (size_t)__builtin_ctz(own);
    for (const CurveRecord *curve = sweeps->curves; curve < sweeps->curves + sweeps->curve_count;
         curve++) {
        const Sizes *last = &curve->points[curve->point_count - 1];
        bool stands_alone = strcmp(curve->axis, last->name[size]) == 0;
        for (size_t i = 0; i < last->count; i++)
            stands_alone &= i == size || FAR * last->value[i] <= last->value[size];
        if (stands_alone)
            return true;
    }
    return false;
}

// Other memory takes time to fill, so a term that the time lacks is a mistake in one of the two.
static bool outgrows_time(const SpaceSweeps *sweeps, const Complexity *space) {
    const VerdictRecord *verdict = sweeps->plan.verdict;
    if (verdict == NULL || verdict->growth_all == NULL || space == NULL)
        return false;
    const Formula *formula = &space->formula;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (term->least_of == 0 && !is_untouched(sweeps, term) &&
            !formula_within(&(Formula){1, {*term}}, &verdict->growth_all->formula))
            return true;
    return false;
}

bool space_conclude(SpaceSweeps *sweeps, bool is_one_sweep, SpaceRecord *record) {
    const Question *question = &sweeps->question;
    const VerdictRecord *verdict = sweeps->plan.verdict;
    GrowthRange along = sweeps->observations[0].range;
    Candidates candidates = is_one_sweep ? (Candidates){0} : space_candidates(sweeps);
    if (candidates.count > 0 && !is_credible(sweeps, candidates.formulas))
        candidates.count = sweeps->count = 0;
    const Formula least = formula_of(question->sweep.axis, along.least);
    if (is_one_sweep && !is_credible(sweeps, &least))
        along = range_unknown();
    record->space = is_one_sweep && range_is_decided(along)
                        ? space_growth_in(sweeps, question->sweep.axis, along.least)
                        : name_space(sweeps, &candidates);
    const Complexity *measured = record->space;
    if (lacks_upper_bound(verdict) || outgrows_time(sweeps, record->space) ||
        has_table_of_values(sweeps, record->space) || is_finer_than_time(verdict, record->space) ||
        may_be_exponential(verdict, record->space) || has_stray_logarithm(verdict, record->space) ||
        may_hide_product(verdict, record->space))
        record->space = NULL;
    if (!add_unseen_frames(sweeps, &record->space))
        return false;
    record->curves = sweeps->curves;
    record->curve_count = sweeps->curve_count;
    record->verdict = record->space != NULL ? VERDICT_TIGHT : VERDICT_INCONCLUSIVE;
    if (question->asked == NULL)
        return true;
    record->claim = formula_text(sweeps->plan.arena, &question->claim, &question->names);
    if (record->space != measured)
        record->verdict = VERDICT_INCONCLUSIVE;
    else if (is_one_sweep)
        record->verdict =
            judge_range(formula_on(&question->claim, sweep_course(&question->sweep)), along);
    else
        record->verdict = judge(sweeps, &candidates);
    return true;
}
