#include "study/growth/conclusion.h"

#include "analysis/classes.h"
#include "analysis/exponential.h"
#include "base/buffer.h"
#include "study/timing/plan.h"

#include <math.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Question *question;
    uint64_t seed;
} Naming;

static const Complexity *name_formula(const Naming *naming, const Formula *formula) {
    return complexity_create(naming->arena, formula, &naming->question->names);
}

static const char *label_of(const Naming *naming, const Formula *formula) {
    return complexity_text(naming->arena, name_formula(naming, formula));
}

static const Complexity *name_growth(const Naming *naming, size_t axis, Growth growth) {
    return complexity_in(naming->arena, axis, growth, &naming->question->names);
}

static void add_shape(const Naming *naming, const char *name, const Formula *formula,
                      CurveRecord *curve) {
    ShapeRecord shape = {name, arena_alloc(naming->arena, curve->point_count + 1, sizeof(double)),
                         curve->point_count};
    for (size_t i = 0; i < curve->point_count; i++) {
        shape.values[i] = sizes_formula_value(&curve->points[i], formula);
        if (!isnormal(shape.values[i]))
            return;
    }
    *ARENA_PUSH(naming->arena, curve->shapes, curve->shape_count) = shape;
}

// The growth found stands in for the neighbour on its side.
static void add_shapes(const Naming *naming, const Series *series, const Formula *claim,
                       CurveRecord *curve) {
    size_t axis = series->sweep.axis;
    Growth found = range_is_decided(series->fit.range) ? series->fit.range.least : series->fit.best;
    Formula first = claim != NULL ? *claim : formula_of(axis, found);
    add_shape(naming,
              claim != NULL ? formula_text(naming->arena, claim, &naming->question->names)
                            : label_of(naming, &first),
              &first, curve);
    if (curve->shape_count == 0)
        return;
    Growth middle = formula_on(&first, sweep_course(&series->sweep));
    Growth sides[] = {class_below(middle), class_above(middle)};
    if (!isnan(series->fit.error) && growth_compare(found, middle) != 0)
        sides[growth_compare(found, middle) > 0] = found;
    for (size_t i = 0; i < 2; i++) {
        Formula side = formula_of(axis, sides[i]);
        if (growth_compare(sides[i], middle) != 0)
            add_shape(naming, label_of(naming, &side), &side, curve);
    }
}

static LoopRecord record_loop(Arena *arena, const Curve *loop) {
    LoopRecord record = {arena_alloc(arena, loop->count, sizeof(double)), loop->count};
    memcpy(record.passes, loop->cost, loop->count * sizeof(double));
    return record;
}

// A recipe may set a size anew. The axis stays as it was fitted.
static Sizes true_point(const Naming *naming, const Series *series, size_t point) {
    const Sizes *asked = &series->points[point];
    Sizes sizes = pattern_true_sizes(series->sweep.problem, series->pattern, asked, naming->seed);
    for (size_t i = 0; i < sizes.count; i++)
        sizes.value[i] = i == series->sweep.axis ? asked->value[i]
                         : sizes.value[i] > 1    ? sizes.value[i]
                                                 : 1;
    return sizes;
}

static CurveRecord record_curve(const Naming *naming, const Series *series, const Formula *claim) {
    size_t axis = series->sweep.axis;
    size_t count = series->curve.count;
    const CurveFit *fit = &series->fit;
    CurveRecord curve = {.axis = naming->question->names.name[axis],
                         .pattern = series->pattern->name,
                         .points = arena_alloc(naming->arena, count + 1, sizeof(Sizes)),
                         .point_count = count,
                         .costs = arena_alloc(naming->arena, count + 1, sizeof(double)),
                         .cost_count = count,
                         .fit_error = fit->error,
                         .runner_up_error = fit->runner_up_error,
                         .fitted_from = (int64_t)series->curve.size[fit->first],
                         .seeds = series->seeds,
                         .patterns = (int64_t)naming->question->pattern_count,
                         .held_lower = series->sweep.held_lower,
                         .past_limits = series->sweep.is_extended,
                         .end = series->end,
                         .start_up = series->curve.cost[0] - series->counts.total.cost[0],
                         .breakpoint = series->curve.breakpoint,
                         .held_small = series->counts.others_are_small};
    for (size_t i = 0; i < series->counts.loop_count; i++)
        *ARENA_PUSH(naming->arena, curve.loops, curve.loop_count) =
            record_loop(naming->arena, &series->counts.loops[i]);
    for (size_t i = 0; i < count; i++) {
        curve.points[i] = true_point(naming, series, i);
        curve.costs[i] = series->curve.cost[i];
    }
    // Where other sweeps or patterns settled the class, the errors are not those of its own fit.
    if (!isnan(fit->runner_up_error) && range_holds(fit->range, fit->best))
        curve.runner_up = name_growth(naming, axis, fit->runner_up);
    if (range_is_decided(fit->range)) {
        curve.growth = name_growth(naming, axis, fit->range.least);
    } else {
        if (!growth_is_constant(fit->range.least))
            curve.at_least = name_growth(naming, axis, fit->range.least);
        if (fit->range.most.factorial == 0)
            curve.at_most = name_growth(naming, axis, fit->range.most);
    }
    add_shapes(naming, series, claim, &curve);
    return curve;
}

// The one formula that all candidates come to in the claim's sizes, or NULL.
static const Complexity *growth_in_claimed_sizes(const Naming *naming,
                                                 const Candidates *candidates) {
    Formula agreed = {0};
    for (size_t i = 0; i < candidates->count; i++) {
        Formula formula = formula_substituted(&candidates->formulas[i], naming->question->becomes);
        if (i > 0 && !formula_same(&formula, &agreed))
            return NULL;
        agreed = formula;
    }
    return agreed.count > 0 ? name_formula(naming, &agreed) : NULL;
}

// Whether only sizes that the claim speaks of move on the sweep.
static bool is_claimed(const Question *question, const Series *series) {
    SizeSet moving = sweep_moving(&series->sweep) | series->sweep.lagging;
    for (size_t size = 0; size < FORMULA_SIZES; size++)
        if ((moving & SIZE_BIT(size)) && question->becomes[size] < 0)
            return false;
    return true;
}

static Growth claimed_on(const Question *question, const Series *series) {
    return formula_on(&question->claim, sweep_course(&series->sweep));
}

static const Series *find_refutation(const Question *question, const SweepSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        const Series *series = &set->series[i];
        if (is_claimed(question, series) &&
            judge_range(claimed_on(question, series), series->fit.range) == VERDICT_REFUTED)
            return series;
    }
    return NULL;
}

// A cost that follows no candidate may still stay within the claim on every sweep.
static bool is_loose_on_all_sweeps(const Question *question, const SweepSet *set) {
    bool is_below_somewhere = false;
    for (size_t i = 0; i < set->count; i++) {
        const Series *series = &set->series[i];
        int order = growth_compare(series->fit.range.most, claimed_on(question, series));
        if (order > 0 || !is_claimed(question, series))
            return false;
        is_below_somewhere = is_below_somewhere || order < 0;
    }
    return set->has_all_lags && is_below_somewhere;
}

// Returns the sweep that shows the verdict best.
static const Series *judge(const Naming *naming, const SweepSet *set, VerdictRecord *record) {
    const Question *question = naming->question;
    if (question->in_several_sizes) {
        const Series *refutation = find_refutation(question, set);
        record->growth = growth_in_claimed_sizes(naming, &set->candidates);
        record->verdict = refutation != NULL ? VERDICT_REFUTED
                                             : judge_candidates(&question->tested, &set->candidates,
                                                                question->becomes);
        if (record->verdict == VERDICT_INCONCLUSIVE && is_loose_on_all_sweeps(question, set))
            record->verdict = VERDICT_LOOSE;
        record->claim_holds = record->verdict <= VERDICT_LOOSE;
        return refutation != NULL ? refutation : set->diagonal;
    }
    GrowthRange found = set->asked->fit.range;
    if (range_is_decided(found))
        record->growth = name_growth(naming, question->sweep.axis, found.least);
    if (question->asked == NULL) {
        record->verdict = range_is_decided(found) ? VERDICT_TIGHT : VERDICT_INCONCLUSIVE;
        return set->asked;
    }
    Growth claimed = formula_along(&question->tested, SIZE_BIT(question->sweep.axis));
    record->verdict = judge_range(claimed, found);
    record->claim_holds =
        record->verdict <= VERDICT_LOOSE ||
        (!growth_is_exponential(found.most) && growth_compare(claimed, found.most) == 0);
    return set->asked;
}

// "n, m"; NULL for none.
static const char *name_sizes(const Naming *naming, SizeSet sizes) {
    const SizeNames *names = &naming->question->names;
    Buffer text = {0};
    for (size_t i = 0; i < names->count; i++)
        if (sizes & SIZE_BIT(i))
            buffer_printf(&text, "%s%s", text.length > 0 ? ", " : "", names->name[i]);
    return text.length > 0 ? buffer_finish(&text, naming->arena) : NULL;
}

// The sizes that stood still, if the claim fails once they grow too.
static const char *find_condition(const Naming *naming, const SweepSet *set) {
    const Question *question = naming->question;
    Growth claimed = formula_along(&question->claim, ~0U);
    if (growth_compare(set->diagonal->fit.range.least, claimed) <= 0)
        return NULL;
    SizeSet still = 0;
    for (size_t i = 0; i < question->names.count; i++)
        still |= question->becomes[i] < 0 ? SIZE_BIT(i) : 0;
    return name_sizes(naming, still & sweep_moving(&set->diagonal->sweep));
}

static void add_finer_growths(const Naming *naming, const SweepSet *set, VerdictRecord *record) {
    const Series *main = set->main;
    size_t axis = main->sweep.axis;
    if (set->grows_with_values) {
        record->few_values = set->problem->item_values;
        record->growth_if_more =
            name_growth(naming, axis, growth_times(main->fit.range.most, (Growth){.power = 1}));
    }
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        const Series *series = set->along[i];
        Growth form;
        if (series == NULL || !series->counts.ends_with_line ||
            !growth_is_exponential(series->fit.range.least) ||
            series->counts.functions[series->counts.loop_count - 1] == LOOP_OF_SORTS ||
            !exponential_form(&series->counts.loops[series->counts.loop_count - 1], &form))
            continue;
        record->exponential_line = series->counts.functions[series->counts.loop_count - 1];
        Formula formula = formula_of(i, form);
        record->exponential_runs = formula_text(naming->arena, &formula, &naming->question->names);
    }
}

static void add_reservations(const Naming *naming, const SweepSet *set, VerdictRecord *record) {
    record->constants = name_sizes(naming, set->constants);
    for (size_t i = 0; i < 2 && set->timed[i].pattern != NULL; i++)
        *ARENA_PUSH(naming->arena, record->time_disagrees, record->timed_count) =
            (TimedCall){set->timed[i].sizes, set->timed[i].cost};
    record->undriven_line = (int64_t)set->undriven_line;
    record->value_line = (int64_t)set->value_line;
    record->value_cap = set->value_cap;
    if (set->value_cap == 0)
        return;
    size_t axis = set->main->sweep.axis;
    if (range_is_decided(set->past_cap))
        record->growth_past_cap = name_growth(naming, axis, set->past_cap.least);
    // A claim that takes the range of values for a constant is not wrong.
    Growth claimed = formula_along(&naming->question->claim, SIZE_BIT(axis));
    if (record->verdict == VERDICT_REFUTED && growth_compare(claimed, set->past_cap.least) >= 0 &&
        growth_compare(claimed, set->main->fit.range.least) < 0)
        record->verdict = VERDICT_INCONCLUSIVE;
}

// With nothing asked, "1" along a size that does not matter would be no answer. Returns the sweep
// that speaks in its place.
static const Series *look_past_constant(const Naming *naming, const SweepSet *set,
                                        VerdictRecord *record) {
    if (record->growth_all != NULL) {
        record->growth = record->growth_all;
        return set->asked;
    }
    for (size_t i = 0; i < set->count; i++) {
        const Series *series = &set->series[i];
        GrowthRange range = series->fit.range;
        if (growth_is_constant(range.most) || series->curve.count == 0)
            continue;
        size_t axis = series->sweep.axis;
        bool is_named = range_is_decided(range) &&
                        (sweep_moving(&series->sweep) | series->sweep.lagging) == SIZE_BIT(axis);
        record->growth = is_named ? name_growth(naming, axis, range.least) : NULL;
        record->verdict = is_named ? VERDICT_TIGHT : VERDICT_INCONCLUSIVE;
        return series;
    }
    return set->asked;
}

const Series *conclude(Arena *arena, const SweepSet *set, VerdictRecord *record) {
    const Question *question = set->question;
    Naming naming = {arena, question, set->counting.seed};
    const Series *first = judge(&naming, set, record);
    add_reservations(&naming, set, record);
    add_finer_growths(&naming, set, record);
    // A sweep that one formula did not settle fits another class best, and so disputes the formula.
    bool is_disputed = record->verdict == VERDICT_INCONCLUSIVE && record->growth == NULL &&
                       sweep_set_exponential(set) == NULL;
    if (set->candidates.count == 1 && !is_disputed)
        record->growth_all = name_formula(&naming, set->candidates.formulas);
    if (question->asked == NULL && question->ties == NULL && !question->sweep.is_asked_for &&
        growth_is_constant(set->asked->fit.range.most))
        first = look_past_constant(&naming, set, record);
    if (record->claim_holds)
        record->rests_on = find_condition(&naming, set);
    *ARENA_PUSH(arena, record->curves, record->curve_count) =
        record_curve(&naming, first, question->asked != NULL ? &question->claim : NULL);
    for (size_t i = 0; i < set->count; i++)
        if (&set->series[i] != first && set->series[i].curve.count > 0)
            *ARENA_PUSH(arena, record->curves, record->curve_count) =
                record_curve(&naming, &set->series[i], NULL);
    return first;
}

double project_instructions(const SweepSet *set) {
    double most = 0;
    for (const Series *series = set->series;
         set->value_cap == 0 && series < set->series + set->count; series++) {
        GrowthSweep within = series->sweep;
        within.limits = LIMITS_JUDGE;
        Ladder ladder = sweep_ladder(&within);
        if (isnan(series->fit.error) || series->curve.count == 0 || ladder.count == 0)
            continue;
        size_t last = series->curve.count - 1;
        Growth growth = series->fit.range.least;
        most = fmax(most, fmin(series->fit.share, 1) * series->counts.total.cost[last] *
                              growth_value(growth, ladder.size[ladder.count - 1]) /
                              growth_value(growth, series->curve.size[last]));
    }
    return fmin(most, 1e300);
}
