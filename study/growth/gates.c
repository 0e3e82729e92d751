#include "study/growth/gates.h"

#include "analysis/fit/thresholds.h"

#include <math.h>
#include <string.h>

static bool is_faint(const Series *series) {
    return series_rises_faintly(series) &&
           series->curve.size[series->curve.count - 1] >=
               (double)series->sweep.problem->sizes[series->sweep.axis].judge_max;
}

// A branch is taken once for each item at most, so only a loop runs about once for each unit. A
// copy or a fill does that for many bytes at a time.
static bool has_round_for_each_unit(const Series *series, const Formula *formula) {
    const Counts *counts = &series->counts;
    double rounds = counts->ends_with_line
                        ? FIT.least_passes * curve_top(&counts->loops[counts->loop_count - 1])
                        : 0;
    for (size_t i = 0; i < counts->loop_count; i++)
        if (counts->functions[i] == LOOP_OF_PASSES)
            rounds = fmax(rounds, BYTES_PER_ROUND *
                                      (curve_top(&counts->loops[i]) - counts->loops[i].cost[0]));
    return rounds > sizes_formula_value(&series->points[series->curve.count - 1], formula);
}

// The items that pass a threshold k number n·k for a while, but k only steers a branch. It is told
// from a real factor by how little it raises the cost over its whole range, or for each unit.
void gates_doubt_factors(SweepSet *set) {
    for (size_t i = 0; set->candidates.count == 1 && i < set->problem->size_count; i++) {
        const Series *own = set->along[i];
        if (own == NULL || own == set->main || !set->problem->sizes[i].is_integer ||
            !formula_has_factor(set->candidates.formulas, i) ||
            has_round_for_each_unit(own, set->candidates.formulas) ||
            !(is_faint(own) || series_is_too_cheap(own, set->candidates.formulas)))
            continue;
        set->capped |= is_faint(own) ? 0 : SIZE_BIT(i);
        set->candidates.count = 0;
        for (Series *each = set->series; each < set->series + set->count; each++) {
            if ((sweep_moving(&each->sweep) | each->sweep.lagging) & SIZE_BIT(i))
                each->fit.range.least = growth_slower(
                    each->fit.range.least, each == own ? (Growth){0} : set->main->fit.range.least);
        }
    }
}

// The cost stays level until the number has long passed every other size, so it is held against the
// items' values and counts nothing.
static bool sets_in_late(const Series *own) {
    static const double FAR = 64;
    const Curve *curve = &own->counts.total;
    double others = 1;
    for (size_t i = 0; curve->count > 0 && i < own->points->count; i++)
        others = i != own->sweep.axis ? fmax(others, (double)own->points->value[i]) : others;
    size_t level = 0;
    while (level + 1 < curve->count && curve->cost[level + 1] < FLAT_SPREAD * curve->cost[0])
        level++;
    return level > 0 && curve->size[level] > FAR * others && is_faint(own);
}

static bool is_gate(const SweepSet *set, size_t size) {
    const Series *own = set->along[size];
    Placement placement = sweep_set_placement(set);
    return own != NULL && own != set->main && set->problem->sizes[size].is_integer &&
           !range_is_decided(own->fit.range) &&
           (sets_in_late(own) || (growth_compare(own->fit.best, (Growth){.logs = 1}) != 0 &&
                                  !costs_summary(set->counting.costs)->coverage.keeps_order &&
                                  ((set->capped & SIZE_BIT(size)) || is_faint(own) ||
                                   size_is_bounded(&placement, size))));
}

// What lifts the diagonal may be the supposed gate itself, and no product of the others.
static bool has_unseen_product(const SweepSet *set, const Formula *formula) {
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (__builtin_popcount(term_sizes(term)) > 1 && line_terms_are_whole(&set->lines) &&
            !formula_joins(&set->lines.sum, term_sizes(term)))
            return true;
    return false;
}

void gates_pass_over(Arena *arena, SweepSet *set) {
    const Series *main = set->main;
    size_t count = set->problem->size_count;
    Observation seen[MAX_SIZES + 1];
    SizeSet gates = 0, others = 0;
    bool are_open = main->curve.count > 0;
    if (set->candidates.count == 1 || set->observation_count <= count)
        return;
    memcpy(seen, set->observations, (count + 1) * sizeof *seen);
    for (size_t i = 0; i < count; i++) {
        if (is_gate(set, i)) {
            gates |= SIZE_BIT(i);
            seen[i].range = (GrowthRange){0};
            are_open &= main->points->value[i] >= set->problem->sizes[i].judge_max;
        } else if (!growth_is_constant(seen[i].range.most)) {
            others |= SIZE_BIT(i);
        }
    }
    bool main_tells = are_open && others == SIZE_BIT(main->sweep.axis);
    if (gates == 0 || !(main_tells || (range_is_decided(seen[count].range) &&
                                       (gates & ~seen[count].course.moving) == 0)))
        return;
    Candidates candidates = candidates_find(arena, count, seen, count + !main_tells);
    if (candidates.count == 1 && (main_tells || !has_unseen_product(set, candidates.formulas)))
        set->candidates = candidates;
}
