#include "study/growth/sweep.h"

#include "gen/prime.h"

#include <math.h>

// Where the judge's range is short, sizes go on to here, if the limits allow.
static const int64_t WIDE_ENOUGH = 100000;

// Past the judge's limits, a sweep is doubled at least so often, and until it reaches this size.
static const double EXTENDED_OCTAVES = 3;
static const double EXTENDED_SIZE = 2048;

// A range this short needs its smallest sizes, and finer steps, to have points enough.
static const double SHORT_OCTAVES = 4;

// Below this, primes lie too far apart to stand for the rungs.
static const int64_t LEAST_ROUNDED = 1000;

enum { TIE_DIVISOR = 1000 };

GrowthSweep sweep_along(const Problem *problem, size_t axis, Limits limits) {
    const SizeSpec *spec = &problem->sizes[axis];
    int64_t to = spec->judge_max < WIDE_ENOUGH ? WIDE_ENOUGH : spec->judge_max;
    to = problem_nearest_size(problem, axis, (double)to, limits);
    double from = fmax(fmin((double)to / exp2(SHORT_OCTAVES), 4), 1);
    return (GrowthSweep){.problem = problem,
                         .axis = axis,
                         .limits = limits,
                         .from = problem_nearest_size(problem, axis, from, LIMITS_JUDGE),
                         .to = to};
}

bool sweep_is_cramped(const GrowthSweep *sweep) {
    return sweep->limits == LIMITS_JUDGE &&
           sweep->problem->sizes[sweep->axis].judge_max < WIDE_ENOUGH;
}

void sweep_hold(GrowthSweep *sweep, size_t size, double value) {
    sweep->rules.rule[size] =
        (SizeRule){.kind = SIZE_FIXED,
                   .value = problem_nearest_size(sweep->problem, size, value, LIMITS_JUDGE)};
}

void sweep_tie(GrowthSweep *sweep, size_t size, double ratio) {
    double least = fmax((double)sweep->problem->sizes[size].judge_min, 1) / ratio;
    sweep->from = (int64_t)fmax((double)sweep->from, fmin(least, (double)sweep->to));
    sweep->rules.rule[size] = (SizeRule){.kind = SIZE_TIED,
                                         .source = sweep->axis,
                                         .multiplier = (int64_t)ceil(ratio * TIE_DIVISOR),
                                         .divisor = TIE_DIVISOR};
}

void sweep_lag(GrowthSweep *sweep, SizeSet lagging) {
    for (size_t i = 0; i < sweep->problem->size_count; i++) {
        if (!(lagging & SIZE_BIT(i)))
            continue;
        const SizeSpec *spec = &sweep->problem->sizes[i];
        int64_t least = spec->judge_min > 4 ? spec->judge_min : 4;
        int64_t most = sweep->limits == LIMITS_JUDGE ? spec->judge_max : spec->product_max;
        sweep->lagging |= SIZE_BIT(i);
        sweep->from = (int64_t)fmin(fmax((double)sweep->from, (double)least * (double)least),
                                    (double)sweep->to);
        sweep->to = (int64_t)fmin((double)sweep->to, (double)most * (double)most);
    }
}

double sizes_formula_value(const Sizes *sizes, const Formula *formula) {
    double values[FORMULA_SIZES] = {0};
    for (size_t i = 0; i < sizes->count; i++)
        values[i] = (double)sizes->value[i];
    return formula_value(formula, values);
}

size_t rules_root(const SizeRules *rules, size_t size) {
    for (size_t hops = 0; hops < MAX_SIZES && rules->rule[size].kind == SIZE_TIED; hops++)
        size = rules->rule[size].source;
    return size;
}

SizeSet sweep_moving(const GrowthSweep *sweep) {
    SizeSet moving = 0;
    for (size_t i = 0; i < sweep->problem->size_count; i++)
        if (rules_root(&sweep->rules, i) == sweep->axis)
            moving |= SIZE_BIT(i);
    return moving;
}

bool sweep_avoid_runaways(GrowthSweep *sweep, const VerdictRecord *verdict) {
    bool runs_away = false;
    for (size_t i = 0; verdict != NULL && i < verdict->curve_count; i++) {
        const CurveRecord *curve = &verdict->curves[i];
        if (!curve_runs_away(curve))
            continue;
        runs_away = true;
        const Sizes *last = &curve->points[curve->point_count - 1];
        size_t size = (size_t)sizes_index(last, curve->axis);
        const SizeRule *rule = &sweep->rules.rule[size];
        int64_t most = last->value[size];
        if (rule->kind == SIZE_TIED)
            most = (int64_t)((double)most * (double)rule->divisor / (double)rule->multiplier);
        if (sweep_moving(sweep) & SIZE_BIT(size)) {
            sweep->to = most < sweep->to ? most : sweep->to;
            sweep->from = sweep->from < sweep->to ? sweep->from : sweep->to;
        } else if (rule->kind != SIZE_FIXED || rule->value > most / 2) {
            sweep_hold(sweep, size, (double)most / 2);
        }
    }
    return runs_away;
}

Course sweep_course(const GrowthSweep *sweep) {
    return (Course){sweep_moving(sweep), sweep->lagging};
}

bool sweep_sizes_near(const GrowthSweep *sweep, double wanted, Sizes *sizes) {
    const int64_t value = problem_nearest_size(sweep->problem, sweep->axis, wanted, sweep->limits);
    SizeRules rules = sweep->rules;
    for (size_t i = 0; i < sweep->problem->size_count; i++)
        if (sweep->lagging & SIZE_BIT(i))
            rules.rule[i] = (SizeRule){.kind = SIZE_FIXED,
                                       .value = problem_nearest_size(
                                           sweep->problem, i, sqrt((double)value), sweep->limits)};
    Error ignored;
    return size_rules_apply(sweep->problem, &rules, (int)sweep->axis, value, sweep->limits, sizes,
                            &ignored);
}

static void lay_rungs(const GrowthSweep *sweep, double from, double to, Ladder *ladder) {
    double octaves = log2(to / from);
    double step = (octaves < SHORT_OCTAVES ? 0.5 : 1.0) / RUNGS_PER_OCTAVE;
    ladder->count = 0;
    for (int below = (int)fmin(ceil(octaves / step), MAX_RUNGS - 1); below >= 0; below--) {
        double wanted = fmax(to * exp2(-below * step), from);
        int64_t value = problem_nearest_size(sweep->problem, sweep->axis, wanted, sweep->limits);
        size_t at = ladder->count;
        if ((at == 0 || (double)value > ladder->size[at - 1]) &&
            sweep_sizes_near(sweep, wanted, &ladder->sizes[at]))
            ladder->size[ladder->count++] = (double)value;
    }
}

// Close to a size that bounds it, as k is to n, the cost bends: there are only n - k windows of k.
Ladder sweep_ladder(const GrowthSweep *sweep) {
    Ladder ladder = {.end = sweep->limits == LIMITS_JUDGE ? END_OF_JUDGE_RANGE : END_OF_RANGE};
    double from = fmax((double)sweep->from, 1);
    lay_rungs(sweep, from, fmax((double)sweep->to, from), &ladder);
    if (ladder.count == 0)
        return ladder;
    double top = ladder.size[ladder.count - 1];
    bool is_bounded = top < (double)sweep->to && sweep_moving(sweep) == SIZE_BIT(sweep->axis) &&
                      !sweep->is_asked_for;
    if (is_bounded)
        top = fmin(top, fmax(top / 16, ladder.size[0] * exp2(SHORT_OCTAVES)));
    lay_rungs(sweep, ladder.size[0], top, &ladder);
    return ladder;
}

double sweep_octaves(const GrowthSweep *sweep) {
    Ladder ladder = sweep_ladder(sweep);
    return ladder.count > 0 ? log2(ladder.size[ladder.count - 1] / ladder.size[0]) : 0;
}

bool sweep_extend(const GrowthSweep *sweep, double short_of, GrowthSweep *extended) {
    Ladder ladder = sweep_ladder(sweep);
    double top = ladder.count > 0 ? ladder.size[ladder.count - 1] : INFINITY;
    if ((sweep->limits != LIMITS_JUDGE && !sweep->is_extended) || sweep->is_asked_for ||
        top >= short_of)
        return false;
    *extended = *sweep;
    extended->limits = LIMITS_PRODUCT;
    extended->is_extended = true;
    extended->to = problem_nearest_size(
        sweep->problem, sweep->axis,
        top * exp2(fmax(ceil(log2(EXTENDED_SIZE / top)), EXTENDED_OCTAVES)), LIMITS_PRODUCT);
    ladder = sweep_ladder(extended);
    Error ignored;
    return ladder.count > 0 && ladder.size[ladder.count - 1] >= 2 * top &&
           !problem_check_sizes(sweep->problem, &ladder.sizes[ladder.count - 1], LIMITS_JUDGE,
                                &ignored);
}

static bool can_round(const GrowthSweep *sweep, size_t size) {
    const SizeSpec *spec = &sweep->problem->sizes[size];
    return (sweep_moving(sweep) & SIZE_BIT(size)) && spec->is_integer && spec->step == 1 &&
           spec->judge_max >= LEAST_ROUNDED;
}

bool sweep_can_round(const GrowthSweep *sweep) {
    for (size_t i = 0; i < sweep->problem->size_count; i++)
        if (can_round(sweep, i))
            return true;
    return false;
}

Sizes sweep_rounded(const GrowthSweep *sweep, const Sizes *sizes, Rounding rounding) {
    Sizes rounded = *sizes;
    int64_t past = rounding == ROUNDING_PAST_PRIME;
    for (size_t i = 0; rounding != ROUNDING_NONE && i < sizes->count; i++)
        if (can_round(sweep, i) && sizes->value[i] > 2)
            rounded.value[i] = prime_at_most(sizes->value[i] - past) + past;
    Error ignored;
    return problem_check_sizes(sweep->problem, &rounded, sweep->limits, &ignored) ? rounded
                                                                                  : *sizes;
}
