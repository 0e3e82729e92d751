#include "study/growth/line_reading.h"

#include "analysis/fit/thresholds.h"
#include "study/timing/plan.h"

#include <math.h>

static const double LARGEST = 4200, ROOMY = 64, STEP = 4, LEAST_STEP = 1.7;
enum { MOST_INPUTS = 4, BASE = 0, JOINT = 1, FIRST_LOWERED = 2 };
enum { MOST_CALLS = FIRST_LOWERED + LOWERINGS * MAX_SIZES };

typedef struct {
    Sizes sizes[MOST_CALLS];
    size_t count;
    SizeSet moved;
} CrossSizes;

// A number that can reach far takes long steps, or its logarithm would hardly move. A small size
// takes short ones, and ends at no less than 3.
static int64_t lowered(const Problem *problem, size_t size, int64_t value, double times) {
    const double step =
        (double)value > LARGEST ? cbrt((double)value) : fmin(sqrt((double)value / 3), STEP);
    return problem_nearest_size(problem, size, (double)value / pow(step, times), LIMITS_PRODUCT);
}

// A size that another bounds must leave that one room to be lowered.
static void make_room(const SweepSet *set, Sizes *base) {
    const Problem *problem = set->problem;
    for (size_t turn = 0; turn < 2 * base->count; turn++) { // twice, for l <= r <= n
        const size_t i = turn % base->count;
        for (size_t other = 0; other < base->count; other++) {
            const int64_t room = lowered(problem, other, base->value[other], LOWERINGS + 0.5);
            if (set->along[other] != NULL && base->value[i] > room &&
                size_is_below(problem, i, other))
                base->value[i] = problem_nearest_size(problem, i, (double)room, LIMITS_PRODUCT);
        }
    }
}

static bool is_valid(const Problem *problem, const Sizes *sizes) {
    return problem_check_sizes(problem, sizes, LIMITS_PRODUCT, &(Error){0});
}

// One short range ends the diagonal for all, but the others can go on.
static void widen(const SweepSet *set, Sizes *base) {
    for (size_t i = 0; i < base->count; i++) {
        const Series *own = set->along[i];
        if (own == NULL || own->curve.count == 0 || growth_is_constant(own->fit.range.most))
            continue;
        Sizes wider = *base;
        const double reached = own->curve.size[own->curve.count - 1];
        wider.value[i] =
            problem_nearest_size(set->problem, i, fmin(reached, ROOMY), LIMITS_PRODUCT);
        if (wider.value[i] > base->value[i] && is_valid(set->problem, &wider))
            *base = wider;
    }
}

static CrossSizes choose_points(const SweepSet *set) {
    const Problem *problem = set->problem;
    const Series *diagonal = set->diagonal;
    size_t last = diagonal->curve.count - 1;
    while (last > 0 && diagonal->curve.size[last] > LARGEST)
        last--;
    CrossSizes points = {{diagonal->points[last]}, .count = FIRST_LOWERED};
    const Sizes *base = &points.sizes[BASE];
    if (diagonal->end != END_OF_BUDGET)
        widen(set, &points.sizes[BASE]);
    make_room(set, &points.sizes[BASE]);
    points.sizes[JOINT] = *base;
    for (size_t i = 0; i < base->count; i++) {
        Sizes *own = &points.sizes[points.count];
        bool has_room = set->along[i] != NULL;
        for (size_t k = 0; has_room && k < LOWERINGS; k++) {
            own[k] = *base;
            own[k].value[i] = lowered(problem, i, base->value[i], (double)k + 1);
            has_room = LEAST_STEP * (double)own[k].value[i] <=
                           (double)(k > 0 ? &own[k - 1] : base)->value[i] &&
                       own[k].value[i] > 1 && is_valid(problem, &own[k]);
        }
        if (!has_room)
            continue;
        points.moved |= SIZE_BIT(i);
        points.sizes[JOINT].value[i] = own->value[i];
        points.count += LOWERINGS;
    }
    if (!is_valid(problem, base) || !is_valid(problem, &points.sizes[JOINT]))
        points.moved = 0;
    return points;
}

static CrossPoint point_of(const CallCost *call, bool takes_sorts) {
    CrossPoint point = {.lines = takes_sorts ? &call->lines.sorts : &call->lines.repeats};
    for (size_t i = 0; i < call->sizes.count; i++)
        point.sizes[i] = (double)call->sizes.value[i];
    return point;
}

static LineCross cross_of(const CallCost *calls, SizeSet moved, bool takes_sorts) {
    LineCross cross = {point_of(&calls[BASE], takes_sorts), moved,
                       .joint = point_of(&calls[JOINT], takes_sorts)};
    const CallCost *next = &calls[FIRST_LOWERED];
    for (size_t i = 0; i < MAX_SIZES; i++)
        for (size_t k = 0; (moved & SIZE_BIT(i)) && k < LOWERINGS; k++)
            cross.lowered[i][k] = point_of(next++, takes_sorts);
    return cross;
}

typedef struct {
    LineCross items[2 * MOST_INPUTS]; // of each input its loops, and its sorts
    size_t count;
    bool lacks_some;
} Crosses;

static bool measure_input(Arena *arena, const Counting *counting, const CrossSizes *points,
                          const Pattern *pattern, Crosses *crosses) {
    CallCost *calls = arena_alloc(arena, points->count, sizeof *calls);
    for (size_t i = 0; i < points->count; i++)
        calls[i] = (CallCost){pattern, points->sizes[i], counting->seed, .is_extended = true,
                              .is_probe = true};
    if (!costs_trace(counting->costs, calls, points->count, counting->error))
        return false;
    bool are_known = true;
    for (size_t i = 0; i < points->count; i++)
        are_known &= calls[i].lines.is_known;
    crosses->lacks_some |= !are_known;
    for (int takes_sorts = 0; are_known && takes_sorts <= 1; takes_sorts++)
        crosses->items[crosses->count++] = cross_of(calls, points->moved, takes_sorts);
    return true;
}

// With one size, its sweep has fitted the lines already.
static bool has_second_size(const SweepSet *set) {
    const Coverage coverage = costs_summary(set->counting.costs)->coverage;
    for (size_t i = 0; i < set->problem->size_count; i++)
        if (set->along[i] != NULL && set->along[i] != set->main &&
            (!set->along[i]->is_flat || coverage.keeps_order))
            return true;
    return false;
}

// Not one that ties a size to another, or leaves one out.
static void add_trial(const SweepSet *set, const Pattern *pattern, const Sizes *sizes,
                      CallCost *trials, size_t *count) {
    const Sizes made = pattern_true_sizes(set->problem, pattern, sizes, set->counting.seed);
    if (sizes_equal(&made, sizes))
        trials[(*count)++] =
            (CallCost){pattern, made, set->counting.seed, .is_extended = true, .is_probe = true};
}

// How many times as often it runs some line as the inputs that were measured did.
static double lead_over(const CallCost *trial, const Loops *measured) {
    const Loop *lines = trial->lines.repeats.of;
    double lead = 0;
    for (const Loop *each = lines; each < lines + LOOPS_KEPT && each->passes > 0; each++)
        lead =
            fmax(lead, each->passes / (loops_find(measured, each->function).passes + FIT.contrast));
    return lead;
}

// Three points may gain by chance. A size's own sweep has fitted the lines at many more, but a
// sort's logarithm is there by its definition.
static void drop_chance_logarithms(SweepSet *set, const Crosses *crosses) {
    Formula *sum = &set->lines.sum;
    LineCross of_sorts[MOST_INPUTS];
    for (size_t i = 0; i < crosses->count / 2; i++)
        of_sorts[i] = crosses->items[2 * i + 1];
    const Formula sorts = line_terms_read(of_sorts, crosses->count / 2).sum;
    for (Term *term = sum->terms; term < sum->terms + sum->count; term++) {
        if (sorts.count > 0 && formula_within(&(Formula){1, {*term}}, &sorts))
            continue;
        for (size_t i = 0; i < set->problem->size_count; i++) {
            const Growth bare = {.power = term->in[i].power};
            if (set->along[i] != NULL && bare.power > 0 && term->in[i].logs > 0 &&
                growth_compare(set->along[i]->fit.range.most, bare) == 0) {
                term->in[i] = bare;
                set->lines.has_gaps = true;
            }
        }
    }
    if (sum->count > 0)
        *sum = formula_simplified(sum);
}

// A loop that a budget k ends has k rounds only while there are items left. Beside few of them, a
// term of its own is as great as before.
static bool drop_capped_terms(SweepSet *set, const CallCost *leaders, size_t count) {
    for (size_t size = 0; size < set->problem->size_count; size++) {
        Term *term = formula_own_term(&set->lines.sum, size);
        const Series *own = set->along[size];
        if (term == NULL || term->in[size].power == 0 || own == NULL || own == set->main ||
            !set->problem->sizes[size].is_integer || !own->sweep.held_small ||
            !growth_is_constant(own->fit.range.most) || own->curve.count == 0)
            continue;
        const Sizes *alone = &own->points[own->curve.count - 1];
        double most = 0;
        for (size_t i = 0; i < count; i++) {
            CallCost call = {leaders[i].pattern, *alone, set->counting.seed, .is_extended = true,
                             .is_probe = true};
            if (!costs_trace(set->counting.costs, &call, 1, set->counting.error))
                return false;
            most = fmax(most, call.lines.is_known ? call.lines.repeats.of->passes : INFINITY);
        }
        if (ROOMY * most > (double)alone->value[size])
            continue;
        set->lines.has_gaps = true;
        *term = (Term){0};
        set->lines.sum = formula_simplified(&set->lines.sum);
    }
    return true;
}

// Each line has its own worst input, so the usual one is followed by those that lead in a line.
static bool measure_leaders(Arena *arena, SweepSet *set, const CrossSizes *points,
                            const CallCost *trials, size_t count) {
    Crosses *crosses = arena_alloc(arena, 1, sizeof *crosses);
    Loops measured = {0};
    const CallCost *leader = count > 0 ? trials : NULL;
    CallCost leaders[MOST_INPUTS];
    size_t taken = 0;
    while (leader != NULL && taken < MOST_INPUTS) {
        leaders[taken++] = *leader;
        if (!measure_input(arena, &set->counting, points, leader->pattern, crosses))
            return false;
        for (size_t i = 0; i < LOOPS_KEPT; i++)
            loops_note(&measured, leader->lines.repeats.of[i]);
        leader = NULL;
        double most = FIT.least_passes;
        for (const CallCost *trial = trials; trial < trials + count; trial++) {
            const double lead = lead_over(trial, &measured);
            if (lead > most) {
                most = CLEAR_LEAD * lead;
                leader = trial;
            }
        }
    }
    set->lines = line_terms_read(crosses->items, crosses->count);
    drop_chance_logarithms(set, crosses);
    set->lines.has_gaps |= leader != NULL || crosses->lacks_some;
    for (size_t i = 0; i < set->problem->size_count; i++)
        set->lines.has_gaps |= set->along[i] != NULL && !(points->moved & SIZE_BIT(i)) &&
                               !growth_is_constant(set->along[i]->fit.range.most);
    return drop_capped_terms(set, leaders, taken);
}

bool lines_read(Arena *arena, SweepSet *set) {
    const Counting *counting = &set->counting;
    if (!has_second_size(set) || set->has_early_regime ||
        !costs_summary(counting->costs)->has_lines || set->diagonal->curve.count == 0)
        return true;
    const CrossSizes points = choose_points(set);
    if (points.moved == 0)
        return true;
    const HardInputs hard = set->hard;
    CallCost *trials = arena_alloc(arena, counting->pattern_count + hard.count + 1, sizeof *trials);
    size_t count = 0;
    const Sizes *sizes = &points.sizes[JOINT];
    for (size_t i = 0; i < counting->pattern_count; i++)
        add_trial(set, &counting->patterns[i], sizes, trials, &count);
    for (size_t i = 0; i < hard.count; i++)
        add_trial(set, hard.items[i], sizes, trials, &count);
    if (set->costliest != NULL)
        add_trial(set, set->costliest, sizes, trials, &count);
    return costs_trace(counting->costs, trials, count, counting->error) &&
           measure_leaders(arena, set, &points, trials, count);
}
