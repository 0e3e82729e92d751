#include "study/growth/line_formula.h"

#include "analysis/fit/stretch.h"
#include "analysis/fit/thresholds.h"
#include "analysis/loop_choice.h"

#include <math.h>

// A power that lies beneath a fixed cost gets steeper as it comes out, and a cost that levels off
// does not.
static bool leans_higher(const Series *series, Growth growth) {
    const CurveFit *fit = &series->fit;
    const Curve *total = &series->counts.total;
    return fit->error < FIT.noisy_error && growth_compare(fit->best, growth) > 0 &&
           (fit->best.power == growth.power ? fit->share > FIT.minor_share
                                            : curve_tail_slope(total, 1, 3) > stretch_slope(total));
}

// Instructions see what the lines do not: a library's pass over a container.
static bool shows_more(const Series *series, Growth growth) {
    const CurveFit *fit = &series->fit;
    if (growth_compare(fit->range.most, growth) <= 0)
        return false;
    if (series->counts.total.count < 3 || fit->range.most.factorial > 0 ||
        growth_compare(growth_faster(fit->range.least, fit->steeper_loop), growth) > 0 ||
        leans_higher(series, growth))
        return true;
    for (size_t i = 0; i < series->counts.loop_count; i++)
        if (loop_outgrows_by_a_power(&series->counts.loops[i], growth))
            return true;
    return curve_tail_slope(&series->counts.total, FIT.least_octaves, 4) >
           growth.power + FIT.power_slack;
}

// Over its last third, it gains less on the growth than half a logarithm would.
static bool keeps_pace(const Curve *curve, Growth growth) {
    const size_t first = curve_tail(curve, fmax(curve_octaves(curve) / 3, FIT.least_octaves), 3);
    const double logarithm = log(curve->size[curve->count - 1]) / log(fmax(curve->size[first], 2));
    const double most = growth.power > 0 ? sqrt(logarithm) : FLAT_SPREAD;
    for (size_t i = first; i < curve->count; i++)
        if (curve->cost[i] / growth_value(growth, curve->size[i]) >
            most * curve->cost[first] / growth_value(growth, curve->size[first]))
            return false;
    return true;
}

// Whatever class a fit makes of its first sizes, or of too few. A quiet fit of many stands.
static bool ends_within(const Series *series, Growth growth) {
    const Counts *counts = &series->counts;
    if (growth_compare(series->fit.range.least, growth) > 0 &&
        series->fit.error < FIT.clean_error && curve_octaves(&counts->total) >= FIT.long_octaves &&
        series->fit.range.least.power == growth.power)
        return false;
    bool does = counts->total.count >= 3 && curve_octaves(&counts->total) >= FIT.least_octaves &&
                !series->has_stalled && keeps_pace(&counts->total, growth);
    for (size_t i = 0; does && i < counts->loop_count; i++) {
        // The lines have a library's logarithms, and a function of it may set in late.
        const Curve *loop = &counts->loops[i];
        const bool is_line = counts->ends_with_line && i + 1 == counts->loop_count;
        does = loop->count >= 3 &&
               (is_line || growth.power == 0
                    ? keeps_pace(loop, growth)
                    : curve_tail_slope(loop, 1, 3) < growth.power + FIT.power_slack);
    }
    return does;
}

// It has too little room to tell a class: the main size leaves it little and covers any term of its
// own, or a library's sort is still quadratic, as on its first few dozen items.
static bool is_cramped(const SweepSet *set, const Series *series) {
    const Counts *counts = &series->counts;
    return curve_octaves(&series->curve) < SHORT_OCTAVES &&
           (size_is_below(set->problem, series->sweep.axis, set->main->sweep.axis) ||
            (series == set->diagonal && counts->ends_with_line &&
             counts->functions[counts->loop_count - 1] == LOOP_OF_SORTS));
}

bool line_formula_adopt(Arena *arena, SweepSet *set) {
    const Formula *sum = &set->lines.sum;
    if (!line_terms_are_whole(&set->lines) || formula_along(sum, ~0U).power == 0)
        return false;
    for (const Series *each = set->series; each < set->series + set->count; each++) {
        const Growth growth = formula_on(sum, sweep_course(&each->sweep));
        if (each->end == END_OF_PATIENCE ||
            (shows_more(each, growth) && !ends_within(each, growth) && !is_cramped(set, each)))
            return false;
    }
    for (Series *each = set->series; each < set->series + set->count; each++)
        series_impose(each, formula_on(sum, sweep_course(&each->sweep)));
    set->candidates = (Candidates){arena_alloc(arena, 1, sizeof *sum), 1};
    *set->candidates.formulas = *sum;
    return true;
}

void line_formula_complete(SweepSet *set) {
    const Formula *sum = &set->lines.sum;
    const Formula *formula = set->candidates.formulas;
    int becomes[FORMULA_SIZES];
    sizes_put_for_smaller(set->problem, set->main->sweep.axis, becomes);
    for (size_t i = 0; set->candidates.count == 1 && i < sum->count; i++) {
        const Formula term = {1, {sum->terms[i]}}, bounded = formula_substituted(&term, becomes);
        if (!formula_within(&term, formula) && !formula_within(&bounded, formula))
            sweep_set_add_term(set, sum->terms[i]);
    }
}
