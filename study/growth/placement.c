#include "study/growth/placement.h"

#include "study/growth/question.h"

#include <math.h>
#include <string.h>

enum { MAX_PLACES = 6, ROOMY_MERIT = 1000 };

// A sweep has room if it spans this many doublings, or nearly all that its sizes' ranges allow.
static const double ROOMY_OCTAVES = 5;
static const double LEAST_OCTAVES = 2.5;

static const double MOST_SMALL = 32;

static const double RATIOS[MAX_PLACES] = {UNEVEN_RATIO, 1.618, 0.236, 4.236, 0.056, 17.94};

// The values, or ratios to the axis, that one size may take; the best first.
typedef struct {
    size_t count;
    double at[MAX_PLACES];
    bool is_ratio;
} Places;

static double own_octaves(const Problem *problem, size_t size, Limits limits) {
    GrowthSweep sweep = sweep_along(problem, size, limits);
    return log2((double)sweep.to / fmax((double)sweep.from, 1));
}

SizeSet sizes_that_vary(const Problem *problem, Limits limits) {
    SizeSet varying = 0;
    for (size_t i = 0; i < problem->size_count; i++)
        if (own_octaves(problem, i, limits) >= LEAST_OCTAVES)
            varying |= SIZE_BIT(i);
    return varying;
}

SizeSet sizes_that_may_vary(const Problem *problem, Limits limits) {
    SizeSet varying = sizes_that_vary(problem, limits);
    for (size_t i = 0; i < problem->size_count; i++)
        if (!problem->sizes[i].is_integer &&
            problem->sizes[i].judge_min < problem->sizes[i].judge_max)
            varying |= sizes_that_vary(problem, LIMITS_PRODUCT) & SIZE_BIT(i);
    return varying;
}

SizeSet sizes_of_short_words(const Problem *problem) {
    enum { LONGEST_WORD = 32, LONGEST_GUESS = 100 }; // a guess is a power of ten
    SizeSet words = 0;
    for (size_t i = 0; i < problem->size_count; i++)
        if (problem->sizes[i].is_of_words &&
            problem->sizes[i].judge_max <=
                (problem->sizes[i].is_assumed ? LONGEST_GUESS : LONGEST_WORD) &&
            i != problem_main_axis(problem))
            words |= SIZE_BIT(i);
    return words;
}

static double small_value(const Problem *problem, size_t size) {
    const SizeSpec *spec = &problem->sizes[size];
    return fmax(fmin(fmax(cbrt((double)spec->judge_max), 4), MOST_SMALL),
                1.5 * (double)spec->judge_min);
}

static double like_numbers_before(const Problem *problem, size_t size) {
    const SizeSpec *spec = &problem->sizes[size];
    double alike = 0;
    for (const SizeSpec *other = problem->sizes; spec->is_integer && other < spec; other++)
        alike += other->is_integer && other->judge_max == spec->judge_max;
    return alike;
}

// The judge's maximum, or a round value at which a call costs no more than the placement allows.
static double affordable_value(const Placement *placement, size_t size) {
    double judge_max = (double)placement->problem->sizes[size].judge_max;
    const Series *series = placement->along[size];
    if (series == NULL || series->curve.count < 2)
        return judge_max;
    const Curve *curve = &series->counts.total;
    size_t at = curve->count - 1;
    while (at > 0 && (curve->size[at] > judge_max || curve->cost[at] > placement->most))
        at--;
    double power = fmax(curve_tail_slope(curve, 1, 3), 0);
    double cost_there = curve->cost[at] * pow(judge_max / curve->size[at], power);
    if (cost_there <= fmax(placement->most, 2 * curve->cost[0]))
        return judge_max;
    double unit = pow(10, floor(log10(curve->size[at])));
    return unit * floor(curve->size[at] / unit);
}

static Places small_places(const Placement *placement, size_t size) {
    static const double FACTORS[MAX_PLACES] = {1, 0.25, 4, 16, 64, 0};
    double small = small_value(placement->problem, size);
    Places places = {.count = MAX_PLACES};
    for (size_t i = 0; i < MAX_PLACES; i++)
        places.at[i] = fmin(FACTORS[i] * small, fmax(affordable_value(placement, size), small));
    // Equal numbers may leave nothing to do. The later places are for room, which a step would
    // cost.
    places.at[0] += like_numbers_before(placement->problem, size);
    return places;
}

static bool has_room(const GrowthSweep *sweep, double octaves) {
    double allowed = ROOMY_OCTAVES;
    for (size_t i = 0; i < sweep->problem->size_count; i++)
        if (sweep_moving(sweep) & SIZE_BIT(i))
            allowed = fmin(allowed, own_octaves(sweep->problem, i, sweep->limits) - 0.5);
    return octaves >= fmin(allowed, log2((double)sweep->to / (double)sweep->from) - 0.5);
}

// Of a sweep that leaves room, how near its sizes are to everyone's first choice; else its length.
static double merit_of(const GrowthSweep *start, const Places *places, const size_t *choice,
                       GrowthSweep *sweep) {
    *sweep = *start;
    size_t concessions = 0;
    for (size_t i = 0; i < MAX_SIZES; i++) {
        if (places[i].count == 0)
            continue;
        (places[i].is_ratio ? sweep_tie : sweep_hold)(sweep, i, places[i].at[choice[i]]);
        concessions += choice[i];
    }
    double octaves = sweep_octaves(sweep);
    return octaves > 0 && has_room(sweep, octaves) ? ROOMY_MERIT - (double)concessions : octaves;
}

// Moves one size at a time, or all together, for as long as that gains.
static GrowthSweep search(const GrowthSweep *start, const Places *places) {
    size_t count = start->problem->size_count, best_choice[MAX_SIZES] = {0};
    GrowthSweep best, sweep;
    double best_merit = merit_of(start, places, best_choice, &best);
    for (double before = -1; before < best_merit && best_merit < ROOMY_MERIT;) {
        before = best_merit;
        size_t from[MAX_SIZES], choice[MAX_SIZES];
        memcpy(from, best_choice, sizeof from);
        for (size_t move = 0; move < (count + 1) * MAX_PLACES; move++) {
            size_t moved = move / MAX_PLACES, place = move % MAX_PLACES;
            for (size_t i = 0; i < MAX_SIZES; i++)
                choice[i] =
                    (i == moved || moved == count) && place < places[i].count ? place : from[i];
            double merit = memcmp(choice, from, sizeof from) != 0
                               ? merit_of(start, places, choice, &sweep)
                               : -1;
            if (merit > best_merit) {
                best = sweep;
                best_merit = merit;
                memcpy(best_choice, choice, sizeof choice);
            }
        }
    }
    return best;
}

// A number that counts as a constant may be an exponent, so it yields only where the axis could not
// move at all.
static GrowthSweep choose(const GrowthSweep *start, const Places *places) {
    const SizeSet varying = sizes_that_may_vary(start->problem, start->limits);
    Places firm[MAX_SIZES];
    for (size_t i = 0; i < MAX_SIZES; i++) {
        firm[i] = places[i];
        firm[i].count = (varying & SIZE_BIT(i)) || firm[i].count == 0 ? firm[i].count : 1;
    }
    const GrowthSweep sweep = search(start, firm);
    return sweep_octaves(&sweep) >= 1 ? sweep : search(start, places);
}

static GrowthSweep place_small_in(const Placement *placement, size_t axis, size_t place_count) {
    const Problem *problem = placement->problem;
    GrowthSweep sweep = sweep_along(problem, axis, placement->limits);
    sweep.held_small = true;
    Places places[MAX_SIZES] = {0};
    for (size_t i = 0; i < problem->size_count; i++) {
        places[i] = small_places(placement, i);
        places[i].count = i != axis ? place_count : 0;
    }
    return choose(&sweep, places);
}

GrowthSweep place_small(const Placement *placement, size_t axis) {
    return place_small_in(placement, axis, MAX_PLACES);
}

bool size_is_bounded(const Placement *placement, size_t axis) {
    GrowthSweep sweep = place_small_in(placement, axis, 2);
    return !has_room(&sweep, sweep_octaves(&sweep));
}

static Places large_places(const Placement *placement, size_t size) {
    Places places = small_places(placement, size);
    bool is_constant =
        (placement->constants | ~sizes_that_vary(placement->problem, placement->limits)) &
        SIZE_BIT(size);
    if (placement->along[size] != NULL ? series_only_saves(placement->along[size]) : !is_constant)
        return places;
    double large = affordable_value(placement, size);
    return (Places){MAX_PLACES,
                    {large, fmax(large / 100, places.at[0]), places.at[0], places.at[1],
                     places.at[2], places.at[MAX_PLACES - 1]},
                    false};
}

static void note_lowering(GrowthSweep *sweep, const Places *places) {
    for (size_t i = 0; i < sweep->problem->size_count; i++)
        if (places[i].count > 0 && !places[i].is_ratio &&
            sweep->rules.rule[i].value < sweep->problem->sizes[i].judge_max)
            sweep->held_lower = true;
}

GrowthSweep place_large(const Placement *placement, const GrowthSweep *sweep) {
    Places places[MAX_SIZES] = {0};
    for (size_t i = 0; i < placement->problem->size_count; i++)
        if (i != sweep->axis && sweep->rules.rule[i].kind == SIZE_FREE &&
            !(sweep->lagging & SIZE_BIT(i)))
            places[i] = large_places(placement, i);
    GrowthSweep placed = choose(sweep, places);
    note_lowering(&placed, places);
    return placed;
}

GrowthSweep place_in_proportion(const Placement *placement, size_t axis, SizeSet moving) {
    Places places[MAX_SIZES] = {0};
    for (size_t i = 0; i < placement->problem->size_count; i++) {
        if (i != axis && !(moving & SIZE_BIT(i)))
            places[i] = large_places(placement, i);
        for (; i != axis && (moving & SIZE_BIT(i)) && places[i].count < MAX_PLACES;
             places[i].count++) {
            places[i].is_ratio = true;
            places[i].at[places[i].count] = RATIOS[places[i].count];
        }
    }
    GrowthSweep sweep = sweep_along(placement->problem, axis, placement->limits);
    return choose(&sweep, places);
}

bool size_is_below(const Problem *problem, size_t size, size_t other) {
    Sizes sizes = problem_judge_maximum(problem);
    sizes.value[other] =
        problem_nearest_size(problem, other, (double)sizes.value[size] / 2, LIMITS_JUDGE);
    Error ignored;
    return size != other && sizes.value[other] < sizes.value[size] &&
           !problem_fit_sizes(problem, &sizes, SIZE_BIT(size) | SIZE_BIT(other), LIMITS_JUDGE,
                              &ignored);
}

void sizes_put_for_smaller(const Problem *problem, size_t size, int becomes[FORMULA_SIZES]) {
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        becomes[i] = (int)(i < problem->size_count && size_is_below(problem, i, size) ? size : i);
}

Formula formula_within_bounds(Formula formula, const Problem *problem, size_t size) {
    int becomes[FORMULA_SIZES];
    sizes_put_for_smaller(problem, size, becomes);
    for (size_t i = formula.count; i-- > 0 && formula.count > 1;) {
        Formula term = {1, {formula.terms[i]}}, others = formula;
        others.terms[i] = others.terms[--others.count];
        term = formula_substituted(&term, becomes);
        formula = formula_within(&term, &others) ? others : formula;
    }
    return formula_simplified(&formula);
}

bool sizes_near(const Problem *problem, double wanted, Sizes *sizes) {
    *sizes = problem_judge_maximum(problem);
    for (size_t i = 0; i < sizes->count; i++)
        sizes->value[i] = problem_nearest_size(problem, i, wanted, LIMITS_JUDGE);
    Error ignored;
    return problem_check_sizes(problem, sizes, LIMITS_JUDGE, &ignored);
}
