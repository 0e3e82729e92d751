#include "study/space/conclusion.h"

#include "base/regex.h"
#include "study/space/recursion.h"

const char *space_growth_text(const SpaceInquiry *inquiry, size_t axis, Growth growth) {
    Formula formula = formula_of(axis, growth);
    return formula_text(inquiry->meter.arena, &formula, &inquiry->question.names);
}

Candidates space_candidates(const SpaceInquiry *inquiry) {
    return candidates_find(inquiry->meter.arena, inquiry->question.names.count,
                           inquiry->observations, inquiry->count);
}

// A claim is about the sizes that it names, as one about time is; O(1) is about them all.
static Verdict judge(const SpaceInquiry *inquiry, const Candidates *candidates) {
    const Question *question = &inquiry->question;
    bool is_constant = formula_sizes(&question->claim) == 0;
    static const int ALL_SIZES[FORMULA_SIZES] = {0, 1, 2, 3};
    if (candidates->count > 0)
        return judge_candidates(&question->tested, candidates,
                                is_constant ? ALL_SIZES : question->becomes);
    for (size_t i = 0; i < inquiry->count; i++) {
        const Observation *seen = &inquiry->observations[i];
        SizeSet moved = seen->course.moving | seen->course.lagging;
        if ((is_constant || (moved & ~formula_sizes(&question->claim)) == 0) &&
            judge_range(formula_on(&question->claim, seen->course), seen->range) == VERDICT_REFUTED)
            return VERDICT_REFUTED;
    }
    return VERDICT_INCONCLUSIVE;
}

// A compiler may turn a recursion into a loop, and a larger frame beside it may hide its depth. Nor
// are the frames of a library's sort seen. There, level memory does not show that it is constant.
static void doubt_constant(SpaceInquiry *inquiry) {
    const Solver *solver = inquiry->meter.solver;
    for (size_t i = 0; i < inquiry->count; i++)
        if (!growth_is_constant(inquiry->observations[i].range.most))
            return;
    const Guest *guest = solver->guest;
    if (guest != NULL && (regex_find("\\bsort\\(", guest->source, NULL) ||
                          (solver_is_native(solver) && source_recurses(guest))))
        inquiry->observations[0].range = range_unknown();
}

// What passes a threshold k of 1,000 rises with n·k, but takes far less than a byte for each.
static bool is_credible(const SpaceInquiry *inquiry, const Formula *formula) {
    bool has_product = false;
    for (size_t i = 0; i < formula->count; i++)
        has_product |= __builtin_popcount(term_sizes(&formula->terms[i])) > 1;
    for (size_t i = 0; has_product && i < inquiry->curve_count; i++) {
        const CurveRecord *curve = &inquiry->curves[i];
        double sizes[FORMULA_SIZES] = {0};
        for (size_t size = 0; size < curve->points->count; size++)
            sizes[size] = (double)curve->points[curve->point_count - 1].value[size];
        if (curve->costs[curve->cost_count - 1] < formula_value(formula, sizes) / 4)
            return false;
    }
    return true;
}

void space_conclude(SpaceInquiry *inquiry, bool is_one_sweep, SpaceRecord *record) {
    const Question *question = &inquiry->question;
    Arena *arena = inquiry->meter.arena;
    doubt_constant(inquiry);
    GrowthRange along = inquiry->observations[0].range;
    Candidates candidates = is_one_sweep ? (Candidates){0} : space_candidates(inquiry);
    if (candidates.count > 0 && !is_credible(inquiry, candidates.formulas))
        candidates.count = inquiry->count = 0;
    if (is_one_sweep && range_is_decided(along))
        record->space = space_growth_text(inquiry, question->sweep.axis, along.least);
    else if (candidates.count == 1)
        record->space = formula_text(arena, candidates.formulas, &question->names);
    record->curves = inquiry->curves;
    record->curve_count = inquiry->curve_count;
    record->verdict = record->space != NULL ? VERDICT_TIGHT : VERDICT_INCONCLUSIVE;
    if (question->asked == NULL)
        return;
    record->claim = formula_text(arena, &question->claim, &question->names);
    record->verdict =
        is_one_sweep
            ? judge_range(formula_on(&question->claim, sweep_course(&question->sweep)), along)
            : judge(inquiry, &candidates);
}
