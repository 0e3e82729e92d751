#include "study/search/typical.h"

#include "analysis/fit/thresholds.h"
#include "gen/recipe.h"

#include <math.h>

// Below this lead of the worst pattern at the end of its sweep, no growth could be told apart.
static const double TELLING_LEAD = 2;

// What has a bad worst case is often uneven on random input too, as a quicksort is.
enum { LEAST_SEEDS = 4 };

// Than the worst input got, which told its own growth by then.
static const double FURTHER = 8;

static bool pulls_away(const Counting *counting, const Series *worst, bool *does) {
    size_t ends[] = {worst->curve.count / 2, worst->curve.count - 1};
    CallCost usual[2];
    for (size_t i = 0; i < 2; i++)
        usual[i] = (CallCost){.pattern = counting->patterns,
                              .sizes = worst->points[ends[i]],
                              .seed = counting->seed,
                              .is_extended = worst->sweep.is_extended};
    if (!costs_measure(counting->costs, usual, 2, worst->most, counting->error))
        return false;
    double early_lead = worst->curve.cost[ends[0]] / usual[0].cost;
    double lead = worst->curve.cost[ends[1]] / usual[1].cost;
    *does = lead > TELLING_LEAD && lead > sqrt(TELLING_LEAD) * early_lead;
    return true;
}

bool typical_growth(Arena *arena, const Counting *counting, const Series *worst, Budget budget,
                    VerdictRecord *record) {
    record->worst_pattern = worst->pattern->name;
    bool differs = false;
    if (worst->pattern == counting->patterns || !range_is_decided(worst->fit.range) ||
        worst->curve.count == 0)
        return true;
    if (!pulls_away(counting, worst, &differs))
        return false;
    if (!differs)
        return true;
    Counting usual = *counting;
    usual.pattern_count = 1;
    usual.seeks_mean = true;
    usual.max_seeds = usual.max_seeds > LEAST_SEEDS ? usual.max_seeds : LEAST_SEEDS;
    Series *series = arena_alloc(arena, 1, sizeof *series);
    GrowthSweep sweep = worst->sweep;
    const double reach = FURTHER * worst->curve.size[worst->curve.count - 1];
    if (reach < (double)sweep.to)
        sweep.to = problem_nearest_size(sweep.problem, sweep.axis, reach, sweep.limits);
    budget.last_call = budget.first_call;
    if (!series_measure(&usual, &sweep, budget, series))
        return false;
    GrowthRange range = series->fit.range;
    // Over the short range of an exponential, a milder one passes for a high power.
    if (growth_is_exponential(worst->fit.range.least) && range.most.power > 1 &&
        curve_octaves(&series->curve) < FIT.long_octaves)
        return true;
    // A library copies so many items at once that only the source's loops tell less than linear.
    if (growth_compare(range.most, worst->fit.range.least) >= 0 ||
        (range.most.power < 1 && series->counts.has_lines && !worst->counts.ends_with_line))
        return true;
    *(range_is_decided(range) ? &record->typical_growth : &record->typical_at_most) =
        complexity_in(arena, worst->sweep.axis, range.most, &record->curves->growth->names);
    record->typical_pattern = usual.patterns->name;
    record->worst_input = recipe_adjective(worst->pattern, usual.patterns);
    return true;
}
