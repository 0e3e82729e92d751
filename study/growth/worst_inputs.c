#include "study/growth/worst_inputs.h"

#include "base/memory.h"
#include "study/timing/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double USUAL_STEP = 4.1;

// A cost that rises by a lower power than this is crossed in long steps, once it is past that size.
static const double SLOW_POWER = 0.25;
static const double SLOW_SIZE = 1000;
static const double LONG_STEP = 65;

// All inputs are compared once the size has grown this much, then each time that it has grown by
// the second factor. Only the costliest goes on in between, and the default input, which may
// overtake it.
static const double FIRST_COMPARISON = 4;
static const double LATER_COMPARISON = 15;

// A loop that rises by this much more than a whole power may have a logarithm.
static const double LEAST_RISE = 0.06;

typedef struct {
    InputKind input;
    double standing; // its cost over the worst one's, when last compared
    double earlier_standing;
    CallCost call;    // at that comparison
    uint32_t lead;    // its steepest loop among those that run more often than on the worst one
    double lead_rise; // by how much that outgrows the worst one's cost, as a power; 0 for none
    double least;     // of its costs
    double most;
} RankedInput;

typedef struct {
    const Counting *counting;
    const GrowthSweep *sweep;
    LadderPosition at; // costs are with their overhead
    double most;
    RankedInput *inputs; // the costliest first
    size_t input_count;
    CallCost *calls;
    CallCost first; // whose lines were counted
    double compared_size;
    int comparisons;
    bool has_moved;
} InputComparison;

bool counting_add_pattern(Arena *arena, Counting *counting, const Pattern *pattern) {
    for (size_t i = 0; i < counting->pattern_count; i++)
        if (strcmp(counting->patterns[i].name, pattern->name) == 0)
            return false;
    patterns_append(arena, &counting->patterns, &counting->pattern_count, pattern);
    return true;
}

static bool is_default(const InputComparison *comparison, InputKind input) {
    return input.pattern == comparison->counting->patterns && input.rounding == ROUNDING_NONE;
}

// The default input is the one on which a sort shows its logarithm, so any gain of it counts.
static bool is_gaining(const InputComparison *comparison, const RankedInput *ranked) {
    double lead = is_default(comparison, ranked->input) ? FLAT_SPREAD : CLEAR_LEAD;
    return ranked->standing > lead * ranked->earlier_standing || ranked->lead_rise > 0;
}

// The worst case is an envelope for each loop: a sort shows on one input while another makes some
// linear pass dearer. Only a loop that runs for each item can outgrow that pass.
static void find_lead(const InputComparison *comparison, double size, size_t index, size_t worst) {
    RankedInput *ranked = &comparison->inputs[index];
    const CallCost *now = &comparison->calls[index], *top = &comparison->calls[worst];
    double step = log(size / comparison->compared_size),
           start_up = comparison->counting->start_up.cost;
    double power = floor(
        log((top->cost - start_up) / (comparison->inputs[worst].call.cost - start_up)) / step +
        0.25);
    ranked->lead_rise = 0;
    for (size_t i = 0; i < (size_t)2 * LOOPS_KEPT; i++) {
        Loop loop = (i < LOOPS_KEPT ? &now->loops : &now->lines.repeats)->of[i % LOOPS_KEPT];
        // A library's pass over a few items has no loop yet, and counts as one round for each call.
        double before = call_passes(&ranked->call, loop.function);
        before = before == 0 && i < LOOPS_KEPT ? comparison->compared_size : before;
        double rise = log(loop.passes / before) / step - power;
        if (before > 0 && loop.passes > pow(size, fmax(power, 1)) &&
            loop.passes > CLEAR_LEAD * call_passes(top, loop.function) &&
            rise > fmax(ranked->lead_rise, LEAST_RISE)) {
            ranked->lead = loop.function;
            ranked->lead_rise = rise;
        }
    }
}

// The order changes only for a clear lead, so that the default input speaks among equals. Inputs
// that failed drop out, and after a second look so do those that neither cost much
// nor gain.
static void rank_inputs(InputComparison *comparison, double size, double worst) {
    size_t count = 0, costliest = 0;
    while (comparison->calls[costliest].cost != worst)
        costliest++;
    // The costliest may be so by too little to take the first place, and then is a rival like any.
    for (size_t i = 0; comparison->comparisons > 0 && i < comparison->input_count; i++)
        find_lead(comparison, size, i, i == costliest ? 0 : costliest);
    for (size_t i = 0; i < comparison->input_count; i++) {
        RankedInput ranked = comparison->inputs[i];
        ranked.earlier_standing = ranked.standing;
        ranked.call = comparison->calls[i];
        ranked.standing = ranked.call.cost / worst;
        bool is_behind = (ranked.standing < PEER_STANDING || count > MAX_PEERS) &&
                         !is_default(comparison, ranked.input);
        if (isnan(ranked.standing) || (comparison->comparisons > 0 && is_behind &&
                                       !is_gaining(comparison, &ranked) && ranked.standing < 1))
            continue;
        size_t at = count++;
        for (; at > 0 && ranked.standing > CLEAR_LEAD * comparison->inputs[at - 1].standing; at--)
            comparison->inputs[at] = comparison->inputs[at - 1];
        comparison->inputs[at] = ranked;
    }
    for (size_t i = count; i-- > 2;) { // the default input comes first or second
        if (is_default(comparison, comparison->inputs[i].input)) {
            const RankedInput usual = comparison->inputs[i];
            comparison->inputs[i] = comparison->inputs[i - 1];
            comparison->inputs[i - 1] = usual;
        }
    }
    comparison->input_count = count;
    comparison->compared_size = size;
    comparison->comparisons++;
}

// A loop that goes round once for each unit may be far too light to move the total.
static bool counts_up_to_size(InputComparison *comparison, const CallCost *call) {
    const size_t axis = comparison->sweep->axis;
    const CallCost *first = &comparison->first;
    if (!first->lines.is_known)
        comparison->first = *call;
    const double added = (double)(call->sizes.value[axis] - first->sizes.value[axis]);
    for (size_t i = 0; call->pattern == first->pattern && added > 1 && i < LOOPS_KEPT; i++) {
        const Loop loop = call->lines.repeats.of[i];
        const double gained = loop.passes - call_passes(first, loop.function);
        if (gained == added || gained == 2 * added) // a head may count its test and its step
            return true;
    }
    return false;
}

// Measures the first `count` inputs. `worst` is NaN where one was given up, and 0 where all
// failed.
static bool step_to(InputComparison *comparison, size_t rung, size_t count, double *worst,
                    WorstInputs *found) {
    const Counting *counting = comparison->counting;
    CallCost *calls = comparison->calls;
    for (size_t i = 0; i < count; i++) {
        InputKind input = comparison->inputs[i].input;
        calls[i] =
            (CallCost){.pattern = input.pattern,
                       .sizes = sweep_rounded(comparison->sweep,
                                              &comparison->at.ladder->sizes[rung], input.rounding),
                       .seed = counting->trial_seed,
                       .is_extended = comparison->sweep->is_extended};
    }
    if (!costs_measure(counting->costs, calls, count, comparison->most, counting->error))
        return false;
    *worst = 0;
    for (size_t i = 0; i < count; i++) {
        if (isnan(calls[i].cost) && !calls[i].has_failed) {
            found->worst = comparison->inputs[i].input;
            *worst = NAN;
            return true;
        }
        *worst = fmax(*worst, calls[i].cost);
        RankedInput *ranked = &comparison->inputs[i];
        double cost = calls[i].cost - counting->start_up.cost;
        ranked->least = ranked->most > 0 ? fmin(ranked->least, cost) : cost;
        ranked->most = fmax(ranked->most, cost);
        comparison->has_moved |= !(ranked->most <= FLAT_SPREAD * ranked->least) ||
                                 counts_up_to_size(comparison, &calls[i]);
    }
    return true;
}

static bool is_comparison_due(const InputComparison *comparison, size_t rung) {
    double most = comparison->most;
    double size = comparison->at.ladder->size[rung];
    double factor = comparison->comparisons < 2 ? FIRST_COMPARISON : LATER_COMPARISON;
    bool is_last = rung + 1 == comparison->at.ladder->count ||
                   ladder_predict(&comparison->at, 2 * size) > most;
    if (comparison->comparisons == 0)
        return is_last || size >= factor * comparison->at.ladder->size[0];
    if (ladder_power(&comparison->at) < SLOW_POWER && size > SLOW_SIZE)
        return is_last;
    return size >= (is_last ? 2 : LATER_COMPARISON) * comparison->compared_size &&
           (comparison->comparisons < 2 || ladder_predict(&comparison->at, size) < most / 2);
}

// On random values equal ones meet ever more often, and a made input may run out of values, so the
// default input may gain or overtake after the last comparison.
static bool try_default_at(const InputComparison *comparison, size_t rung, double worst,
                           WorstInputs *found) {
    const Counting *counting = comparison->counting;
    CallCost call = {counting->patterns, comparison->at.ladder->sizes[rung], counting->trial_seed,
                     .is_extended = comparison->sweep->is_extended};
    if (found->worst.pattern == call.pattern)
        return true;
    if (!costs_measure(counting->costs, &call, 1, comparison->most, counting->error))
        return false;
    for (size_t i = 0; i < comparison->input_count; i++) {
        RankedInput *ranked = &comparison->inputs[i];
        if (is_default(comparison, ranked->input))
            ranked->standing = fmax(ranked->standing, call.cost / worst);
    }
    if (call.cost > worst / PEER_STANDING)
        found->worst = (InputKind){call.pattern, ROUNDING_NONE};
    return true;
}

static bool compare_up_the_ladder(InputComparison *comparison, WorstInputs *found) {
    LadderPosition *at = &comparison->at;
    const Ladder *ladder = at->ladder;
    double start_up = comparison->counting->start_up.cost;
    for (size_t last_rung = 0;;) {
        size_t rung = at->rung;
        double worst;
        bool compares = rung > 0 && is_comparison_due(comparison, rung);
        const size_t leaders =
            comparison->input_count > 1 && is_default(comparison, comparison->inputs[1].input) ? 2
                                                                                               : 1;
        if (!step_to(comparison, rung, compares ? comparison->input_count : leaders, &worst, found))
            return false;
        if (worst == 0 && !compares) {
            compares = true;
            if (!step_to(comparison, rung, comparison->input_count, &worst, found))
                return false;
        }
        if (isnan(worst) || (worst == 0 && (found->rungs > 0 || rung + 1 == ladder->count))) {
            found->end = END_OF_PATIENCE;
            return true;
        }
        if (worst == 0) {
            at->rung++;
            continue;
        }
        InputKind leader = comparison->inputs[0].input;
        if (compares)
            rank_inputs(comparison, ladder->size[rung], worst);
        found->worst = comparison->inputs[0].input;
        found->rungs = rung + 1;
        double overhead = comparison->calls[0].overhead, before;
        const double leading = compares ? worst : comparison->calls[0].cost;
        // How fast the cost rises is told by one input, not by the step from one to a dearer.
        if (leader.pattern != found->worst.pattern && at->size[0] > 0) {
            if (!step_to(comparison, last_rung, 1, &before, found))
                return false;
            at->cost[0] = fmax(at->cost[0], before - start_up + comparison->calls[0].overhead);
        }
        last_rung = rung;
        ladder_note(at, fmax(worst - start_up, 1) + overhead);
        bool is_slow = ladder->size[rung] > SLOW_SIZE && ladder_power(at) < SLOW_POWER;
        size_t stride = ladder_stride(at, is_slow ? LONG_STEP : USUAL_STEP);
        // A first look takes every other rung from the last, and need not count these again.
        stride -= stride > 1 && (ladder->count - rung - stride) % 2 == 0;
        if (!ladder_step(at, stride, comparison->most)) {
            found->end = rung + 1 < ladder->count ? END_OF_BUDGET : ladder->end;
            return try_default_at(comparison, rung, leading, found);
        }
    }
}

// Of the inputs that lead in one loop, the costliest stands for the rest. The default input always
// stands for itself, since it shows a library's usual growth most cleanly.
static void name_others(const InputComparison *comparison, WorstInputs *found) {
    uint32_t led = 0;
    if (!is_default(comparison, found->worst))
        found->peers[found->peer_count++] =
            (InputKind){comparison->counting->patterns, ROUNDING_NONE};
    for (size_t i = 0; i < comparison->input_count; i++) {
        const RankedInput *ranked = &comparison->inputs[i];
        bool is_usual = is_default(comparison, ranked->input);
        if (ranked->input.pattern == found->worst.pattern &&
            ranked->input.rounding == found->worst.rounding)
            continue;
        bool catches_up =
            comparison->comparisons > 1 && (is_usual || ranked->standing > PEER_STANDING / 2);
        if (is_gaining(comparison, ranked) && (catches_up || ranked->lead_rise > 0) &&
            (is_usual || (found->rival_count < MAX_RIVALS && (led == 0 || ranked->lead != led)))) {
            found->rival_count -= found->rival_count == MAX_RIVALS;
            found->rivals[found->rival_count++] = ranked->input;
            led = ranked->lead;
        }
        const bool is_same_curve =
            FLAT_SPREAD * fmin(ranked->standing, ranked->earlier_standing) > 1 &&
            FLAT_SPREAD * fmin(comparison->inputs->standing, comparison->inputs->earlier_standing) >
                1;
        if (found->peer_count < MAX_PEERS && ranked->standing > PEER_STANDING && !is_usual &&
            !is_same_curve)
            found->peers[found->peer_count++] = ranked->input;
    }
}

// An input that keeps k at 7 says nothing of how the cost grows with k.
static bool follows_sweep(const Pattern *pattern, const GrowthSweep *sweep, const Ladder *ladder) {
    enum { TELLING_RUNGS = 3 * RUNGS_PER_OCTAVE };
    const Sizes *low = ladder->sizes;
    const Sizes *high = low + (ladder->count > TELLING_RUNGS ? TELLING_RUNGS : ladder->count - 1);
    Sizes from = pattern_true_sizes(sweep->problem, pattern, low, 0);
    Sizes to = pattern_true_sizes(sweep->problem, pattern, high, 0);
    for (size_t i = 0; i < low->count; i++)
        if (high->value[i] >= 2 * low->value[i] && to.value[i] <= from.value[i])
            return false;
    return true;
}

bool worst_inputs_find(const Counting *counting, const GrowthSweep *sweep, const Ladder *ladder,
                       double most, WorstInputs *found) {
    *found = (WorstInputs){.worst = {.pattern = counting->patterns}, .end = ladder->end};
    if (ladder->count == 0)
        return true;
    size_t room = counting->pattern_count + ROUNDINGS;
    InputComparison comparison = {.counting = counting,
                                  .sweep = sweep,
                                  .at.ladder = ladder,
                                  .most = most,
                                  .inputs = memory_alloc(room, sizeof(RankedInput)),
                                  .calls = memory_alloc(room, sizeof(CallCost))};
    for (size_t i = 0; i < counting->pattern_count; i++)
        if (i == 0 || costs_are_over(counting->costs) ||
            follows_sweep(&counting->patterns[i], sweep, ladder))
            comparison.inputs[comparison.input_count++].input.pattern = &counting->patterns[i];
    for (Rounding each = ROUNDING_TO_PRIME; each < ROUNDINGS && sweep_can_round(sweep); each++)
        comparison.inputs[comparison.input_count++].input = (InputKind){counting->patterns, each};
    bool is_well = compare_up_the_ladder(&comparison, found);
    name_others(&comparison, found);
    found->is_flat =
        !comparison.has_moved && comparison.comparisons > 1 && found->rungs == ladder->count;
    found->is_slow = ladder_power(&comparison.at) < SLOW_POWER;
    free(comparison.inputs);
    free(comparison.calls);
    return is_well;
}
