#include "analysis/space.h"

#include "analysis/fit/thresholds.h"
#include "base/memory.h"

#include <math.h>

// The end of the curve that is judged. Over less, a hash table's step can pass for anything, so
// only a close fit counts.
static const double OCTAVES = 4;
static const double LONG_OCTAVES = 2.9;
static const double LEAST_OCTAVES = 2;
static const double CLOSE_SPREAD = 1.15;
enum { LEAST_POINTS = 3 };

// What the other sizes take varies a little with the input.
static const double LEVEL_SHARE = 0.01;

// Of the amount for each item, from one size to the next.
static const double LEAST_GAIN = 0.02;

// How far the rise, divided by the class, may vary. A table that quadruples when it is full varies
// fourfold, and so do Python's lists where their numbers outgrow those that it keeps ready.
static const struct {
    Growth growth;
    double spread;
} CLASSES[] = {
    {{.logs = 1}, 2},  {{.power = 0.5}, 1.2}, {{.power = 1}, 5},
    {{.power = 2}, 2}, {{.power = 3}, 2},
};
static const Growth LINEAR = {.power = 1};
static const Growth LINEARITHMIC = {.power = 1, .logs = 1};

// The rise of each point from `first` on over the curve's start, per rise of the class.
static double rate_at(const Curve *curve, size_t at, Growth growth) {
    return (curve->cost[at] - curve->cost[0]) /
           (growth_value(growth, curve->size[at]) - growth_value(growth, curve->size[0]));
}

static double spread_of(const Curve *curve, size_t first, Growth growth) {
    double least = INFINITY, most = 0;
    for (size_t i = first; i < curve->count; i++) {
        least = fmin(least, rate_at(curve, i, growth));
        most = fmax(most, rate_at(curve, i, growth));
    }
    return most / least;
}

static double swing_of(const Curve *curve, size_t first) {
    double least = INFINITY, most = 0;
    for (size_t i = first; i < curve->count; i++) {
        least = fmin(least, curve->cost[i]);
        most = fmax(most, curve->cost[i]);
    }
    return most - least;
}

// With a logarithm, the amount for each item rises by as much at the last step as at the first.
static bool gains_steadily(const Curve *curve, size_t first) {
    for (size_t i = first + 1; i < curve->count; i++)
        if (rate_at(curve, i, LINEAR) < (1 + LEAST_GAIN) * rate_at(curve, i - 1, LINEAR))
            return false;
    size_t last = curve->count - 1;
    double first_gain = rate_at(curve, first + 1, LINEAR) - rate_at(curve, first, LINEAR);
    double last_gain = rate_at(curve, last, LINEAR) - rate_at(curve, last - 1, LINEAR);
    return last_gain > first_gain / 2 && last_gain < first_gain * 2;
}

// A square that is setting in adds to each item as much more as there are items.
// A table that doubles blurs one step, so longer strides are tried too.
static bool gains_ever_faster(const Curve *curve, size_t first, size_t stride) {
    const size_t gains = LEAST_POINTS + 1 - stride;
    double before = 0;
    for (size_t i = curve->count - 1 - (gains - 1) * stride;
         i >= first + stride && i < curve->count; i += stride) {
        double gain = rate_at(curve, i, LINEAR) - rate_at(curve, i - stride, LINEAR);
        if (gain <= fmax(before * sqrt(curve->size[i] / curve->size[i - stride]),
                         LEAST_GAIN * (double)(stride * stride) * rate_at(curve, i, LINEAR)))
            return false;
        before = gain;
    }
    return before > 0;
}

// A set that is filling up rises as a logarithm does for a while, but then ever less.
static bool is_logarithmic(const Curve *curve, size_t first, const SpaceScale *scale) {
    size_t last = curve->count - 1, middle = (first + last) / 2;
    double early =
        (curve->cost[middle] - curve->cost[first]) / log2(curve->size[middle] / curve->size[first]);
    double late =
        (curve->cost[last] - curve->cost[middle]) / log2(curve->size[last] / curve->size[middle]);
    return late <= scale->per_doubling && late > early / 2.1 && late < early * 2.1;
}

// A logarithm adds less than the noise to a few doublings, but adds it to the few before them too.
static bool creeps_up(const Curve *curve, size_t first, const SpaceScale *scale) {
    size_t earlier = curve_tail(curve, 2 * OCTAVES, LEAST_POINTS);
    double early = curve->cost[first] - curve->cost[earlier];
    double late = curve->cost[curve->count - 1] - curve->cost[first];
    return early > scale->grain && late > fmax(scale->grain, early / OCTAVES);
}

// A byte for each digit is far below the noise, but it never falls and never stops.
static bool rises_step_by_step(const Curve *curve) {
    enum { FILLED_SIZE = 1024, MOST_STEPS = 2 };
    int steps = 0;
    for (size_t i = 1; i < curve->count; i++) {
        if (curve->size[i - 1] >= FILLED_SIZE && curve->cost[i] < curve->cost[i - 1])
            return false;
        steps += curve->size[i - 1] >= FILLED_SIZE && curve->cost[i] > curve->cost[i - 1];
    }
    return steps > MOST_STEPS;
}

static bool is_level(const Curve *curve, size_t first, const SpaceScale *scale) {
    size_t last = curve->count - 1;
    double items = curve->size[last] - curve->size[first];
    bool keeps_rising = curve->cost[last] > curve->cost[last - 1] &&
                        curve->cost[last - 1] > curve->cost[last - 2] &&
                        curve->cost[last] > curve->cost[first] + 2 * scale->grain;
    bool rises = swing_of(curve, 0) > LEVEL_SHARE * curve->cost[last] &&
                 (keeps_rising || rises_step_by_step(curve) || creeps_up(curve, first, scale));
    // Most sizes may take an early exit, as even ones do where a path must have an odd length.
    const bool has_peak = curve_highest(curve, last) >
                          FIT.contrast * (fmax(curve->cost[0], curve->cost[last]) + scale->noise);
    return items >= scale->least_items && !rises && !has_peak &&
           swing_of(curve, first) <=
               fmin(fmax(scale->noise, LEVEL_SHARE * curve->cost[last]), items / 2);
}

// The size takes items away, as the start of a range does.
static bool only_falls(const Curve *curve, const SpaceScale *scale) {
    return curve_highest(curve, curve->count) <= curve->cost[0] + scale->grain &&
           curve_top(curve) < curve->cost[0] - fmax(scale->noise, scale->grain);
}

// Even a table that quadruples grows once in two doublings.
static bool has_stopped(const Curve *curve) {
    static const double LEAST_SHARE = 0.2;
    const size_t last = curve->count - 1, before = curve_tail(curve, LEAST_OCTAVES - 0.05, 2);
    return curve->cost[last] - curve->cost[before] <
           LEAST_SHARE * (curve->cost[last] - curve->cost[0]);
}

static GrowthRange fit_rise(const Curve *curve, size_t first, const SpaceScale *scale) {
    size_t last = curve->count - 1;
    double octaves = log2(curve->size[last] / curve->size[first]);
    double rise = curve->cost[last] - curve->cost[first];
    GrowthRange found = range_unknown();
    double best = INFINITY;
    for (size_t i = 0; rise > scale->grain && i < COUNT_OF(CLASSES); i++) {
        Growth growth = CLASSES[i].growth;
        double spread = spread_of(curve, first, growth);
        // A fixed table and a few steps of a doubling one pass for a root.
        const bool is_too_short = growth.power == 0.5 && curve_octaves(curve) < FIT.long_octaves;
        if (spread < best && !is_too_short &&
            (growth.power > 0 ? !has_stopped(curve) : is_logarithmic(curve, first, scale)) &&
            spread <= (octaves >= LONG_OCTAVES ? CLASSES[i].spread : CLOSE_SPREAD)) {
            best = spread;
            found = (GrowthRange){growth, growth};
        }
    }
    if (growth_compare(found.least, LINEAR) == 0 &&
        (gains_ever_faster(curve, first, 1) || gains_ever_faster(curve, first, 2)))
        return (GrowthRange){LINEAR, {.power = 2}};
    if (growth_compare(found.least, LINEAR) == 0 && gains_steadily(curve, first)) {
        // Where integers are made anew past a breakpoint, each item gets larger for a while.
        bool is_close = octaves >= LONG_OCTAVES && curve->size[first] > curve->breakpoint &&
                        spread_of(curve, first, LINEARITHMIC) < best &&
                        spread_of(curve, first, LINEARITHMIC) < CLOSE_SPREAD;
        found = (GrowthRange){is_close ? LINEARITHMIC : LINEAR, LINEARITHMIC};
    }
    return found;
}

// Beneath lower terms, a square or a cube shows only in the last doublings.
static GrowthRange fit_last_steps(const Curve *curve) {
    static const double SLACK = 0.3;
    double slopes[2];
    for (size_t i = 0, at = curve->count - 1; i < 2; i++, at--)
        slopes[i] =
            log(curve->cost[at] / curve->cost[at - 1]) / log(curve->size[at] / curve->size[at - 1]);
    Growth power = {.power = round(slopes[0])};
    bool nears_power = power.power > 1 && power.power < 4 && slopes[0] < power.power + SLACK / 10 &&
                       slopes[1] > power.power - SLACK && slopes[0] >= slopes[1] &&
                       curve->size[curve->count - 1] > 3 * curve->size[curve->count - 3];
    return nears_power ? (GrowthRange){power, power} : range_unknown();
}

// Where no class fits, the slope still tells a power that it reaches. It reaches no more where the
// amount for each unit was about as great two doublings before.
static GrowthRange bound_by_slope(const Curve *curve, size_t first) {
    static const double SLACK = 0.2, LESS_THAN_LOGARITHM = 1.08;
    const size_t last = curve->count - 1;
    const Growth power = {.power =
                              floor(curve_tail_slope(curve, OCTAVES - 0.1, LEAST_POINTS) + SLACK)};
    GrowthRange found = range_unknown();
    if (power.power < 1 || has_stopped(curve) ||
        log2(curve->size[last] / curve->size[first]) < LONG_OCTAVES ||
        curve->cost[last] - curve->cost[0] < growth_value(power, curve->size[last]))
        return found;
    found.least = power;
    for (size_t i = first > 0 ? first : 1; i <= curve_tail(curve, LEAST_OCTAVES - 0.05, 2); i++)
        if (rate_at(curve, last, power) < LESS_THAN_LOGARITHM * rate_at(curve, i, power) &&
            rate_at(curve, last, power) < LESS_THAN_LOGARITHM * rate_at(curve, last - 1, power))
            found.most = power;
    return found;
}

// Each of the last steps is steeper than any power that is named.
static bool runs_away(const Curve *curve, const SpaceScale *scale) {
    static const double STEEPEST_POWER = 4;
    for (size_t i = curve->count - 2; i < curve->count; i++) {
        double before = curve->cost[i - 1] - curve->cost[0];
        if (before <= fmax(scale->noise, scale->grain) ||
            curve->cost[i] - curve->cost[0] <
                before * pow(curve->size[i] / curve->size[i - 1], STEEPEST_POWER))
            return false;
    }
    return true;
}

GrowthRange space_fit(const Curve *curve, const SpaceScale *scale) {
    if (curve->count <= LEAST_POINTS || curve_octaves(curve) < LEAST_OCTAVES)
        return range_unknown();
    if (runs_away(curve, scale))
        return (GrowthRange){{.rate = M_LN2}, {.rate = M_LN2}};
    size_t first = curve_tail(curve, OCTAVES - 0.1, LEAST_POINTS);
    if (is_level(curve, first, scale) || only_falls(curve, scale))
        return (GrowthRange){0};
    size_t clear = curve->count;
    while (clear > first && clear > 1 && curve->cost[clear - 1] - curve->cost[0] > scale->grain)
        clear--;
    GrowthRange found =
        curve->count - clear < LEAST_POINTS ? range_unknown() : fit_rise(curve, clear, scale);
    if (found.most.factorial > 0)
        found = fit_last_steps(curve);
    if (found.most.factorial > 0)
        found = bound_by_slope(curve, first);
    if (growth_is_constant(found.least) && rises_step_by_step(curve) &&
        curve_octaves(curve) > 4 * OCTAVES)
        found.least = (Growth){.logs = 1};
    // Whatever its shape, less than a byte for each item holds none of them.
    double items = curve->size[curve->count - 1] - curve->size[first];
    if (found.most.factorial > 0 && items >= scale->least_items &&
        swing_of(curve, 0) < fmin(items, scale->per_doubling * OCTAVES))
        found.most = (Growth){.logs = 1};
    return found;
}
