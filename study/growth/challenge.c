#include "study/growth/challenge.h"

#include "analysis/fit/thresholds.h"
#include "gen/random.h"
#include "study/growth/challenge_sizes.h"
#include "study/growth/hidden_logarithm.h"
#include "study/growth/known_calls.h"
#include "study/growth/library_challenge.h"

#include <math.h>

enum { PAIR_TRIES = 48 };

// Over a step, a logarithm multiplies a line's rounds for each unit by more than this.
static const double LOGARITHM_GAIN = 1.12;

static bool has_two_lengths(const Problem *problem) {
    size_t lengths = 0;
    for (size_t i = 0; i < problem->size_count; i++)
        lengths += !problem->sizes[i].is_integer;
    return lengths > 1;
}

// Each input with all sizes large; then with each pair, or with other numbers. Last come lengths
// that differ, since a search for one thing in another of its own length ends at the first try.
static Challenge *list_challenges(Arena *arena, const SweepSet *set, size_t *count) {
    SizeSet crossings[MOST_CROSSINGS];
    const size_t pairs = challenge_crossings(set, crossings) - 1;
    const HardInputs hard = set->hard;
    const size_t inputs = set->count + hard.count;
    const size_t even = inputs + (set->problem->size_count > 1 ? PAIR_TRIES : 0);
    *count = even + (has_two_lengths(set->problem) ? inputs : 0);
    Challenge *all = arena_alloc(arena, *count, sizeof *all);
    for (size_t i = 0; i < even; i++) {
        const bool is_pair = i >= inputs && pairs > 0;
        const size_t input = is_pair ? (i - inputs) / pairs : i;
        all[i] = (Challenge){input < set->count ? set->series[input].pattern
                             : input < inputs   ? hard.items[input - set->count]
                                                : set->counting.patterns,
                             crossings[is_pair ? 1 + (i - inputs) % pairs : 0], .ratio = 1,
                             .small = 2, .seed = random_derive_seed(set->counting.seed, i)};
    }
    for (size_t i = even; i < *count; i++) {
        all[i] = all[i - even];
        all[i].ratio = UNEVEN_RATIO;
    }
    return all;
}

// For each unit of the formula; NaN where there is no count.
static double rounds_of(const SweepSet *set, const CallCost *call, uint32_t line) {
    return call != NULL && call->lines.is_known
               ? call_passes_for_a_unit(call, line, set->candidates.formulas)
               : NAN;
}

// The rounds for each unit at which the line ends on the sweeps along all of the formula's sizes.
// A factor that the formula lacks would be small on one of them.
static double settled_rounds(const SweepSet *set, uint32_t line) {
    const Formula *formula = set->candidates.formulas;
    double least = INFINITY;
    for (size_t i = 0; i < set->problem->size_count; i++) {
        const Series *own = set->along[i];
        if (own == NULL || own->curve.count == 0 || !(formula_sizes(formula) & SIZE_BIT(i)))
            continue;
        const CallCost *last =
            known_call(set->counting.costs, own->pattern, &own->points[own->curve.count - 1]);
        least = fmin(least, last != NULL ? call_passes_for_a_unit(last, line, formula) : 0);
    }
    return isinf(least) ? 0 : least;
}

typedef enum { WITHIN, MAY_OUTGROW, OUTGROWS } LineStanding;

// A fixed inner loop never gains, and one over the few values that there are stops gaining.
static LineStanding standing_of(const SweepSet *set, const Challenge *challenge, Stage stage,
                                uint32_t line) {
    const Formula *formula = set->candidates.formulas;
    double rounds[STAGES];
    for (Stage each = FIRST; each < STAGES; each++)
        rounds[each] = rounds_of(set, challenge->calls[each], line);
    // A sort's comparisons vary severalfold with the input, and the sort itself is judged.
    const CallCost *first = challenge->calls[FIRST];
    if (!(rounds[FIRST] > FIT.step_rise) ||
        (line != LOOP_OF_SORTS &&
         call_passes(first, line) < FIT.contrast * call_passes(first, LOOP_OF_SORTS)))
        return WITHIN;
    const bool is_unmet =
        rounds[FIRST] >
        POWER_GAIN * (known_most_passes(set->counting.costs, line, formula, NULL) + 1);
    const bool leaps = rounds[FIRST] > POWER_GAIN * rounds[SHORTER];
    // Below every power, a long loop is telling even if a search met it too.
    if (line != LOOP_OF_SORTS &&
        (formula_along(formula, ~0U).power > 0
             ? is_unmet && leaps
             : is_unmet || (leaps && rounds[FIRST] > challenge_length(set, ~0U) / CHALLENGE_STEP)))
        return OUTGROWS;
    const double gains[STAGES] = {INFINITY, rounds[FIRST] / rounds[SHORTER],
                                  rounds[LONGER] / rounds[FIRST],
                                  rounds[SHORTER] / rounds[SHORTEST]};
    for (Stage each = FIRST; each <= stage; each++)
        if (!(gains[each] > LOGARITHM_GAIN))
            return WITHIN;
    if (stage >= LONGER && gains[LONGER] < sqrt(gains[SHORTER])) // it is about to stop
        return WITHIN;
    // An input that only catches up with the usual or the worst one lies below the upper envelope.
    if (stage >= LONGER &&
        rounds[LONGER] <
            fmax(settled_rounds(set, line),
                 known_most_passes(set->counting.costs, line, formula,
                                   &(CallCost){set->counting.patterns,
                                               .sizes = challenge->calls[LONGER]->sizes})))
        return WITHIN;
    return stage + 1 < STAGES ? MAY_OUTGROW : OUTGROWS;
}

// Whether a line may yet outgrow the formula on this input.
static bool judge(SweepSet *set, const Challenge *challenge, Stage stage) {
    const LineCounts *counts = &challenge->calls[FIRST]->lines;
    bool is_open = false;
    for (size_t i = 0; i < LOOPS_KEPT && counts->repeats.of[i].passes > 0; i++) {
        const uint32_t line = counts->repeats.of[i].function;
        const LineStanding standing = standing_of(set, challenge, stage, line);
        is_open |= standing == MAY_OUTGROW;
        if (standing == OUTGROWS && set->undriven_line == 0) {
            set->undriven_line = line == LOOP_OF_SORTS ? counts->sorts.of->function : line;
            set->challenger = challenge->pattern;
        }
    }
    return is_open;
}

// Keeps the challenges that are still open, and no two alike.
static bool try_stage(Arena *arena, SweepSet *set, Stage stage, Challenge *all, size_t *count) {
    CallCost *calls = arena_alloc(arena, *count + 1, sizeof *calls);
    size_t made = 0;
    for (size_t i = 0; i < *count; i++) {
        bool is_new = all[i].pattern != NULL && challenge_call(set, &all[i], stage, &calls[made]);
        for (size_t k = 0; is_new && stage == FIRST && k < made; k++)
            is_new = calls[k].pattern != all[i].pattern ||
                     !sizes_equal(&calls[k].sizes, &calls[made].sizes);
        all[i].calls[stage] = &calls[made];
        if (is_new)
            all[made++] = all[i];
    }
    if (!costs_trace(set->counting.costs, calls, made, set->counting.error))
        return false;
    *count = 0;
    for (size_t i = 0; i < made; i++)
        if (judge(set, &all[i], stage))
            all[(*count)++] = all[i];
    return true;
}

bool challenge_formula(Arena *arena, SweepSet *set) {
    if (set->question->ties != NULL || set->question->is_pattern_asked_for ||
        set->candidates.count != 1 ||
        growth_is_exponential(formula_along(set->candidates.formulas, ~0U)))
        return true;
    size_t count;
    Challenge *all = list_challenges(arena, set, &count);
    bool is_well = true;
    for (Stage stage = FIRST; is_well && stage < STAGES && set->undriven_line == 0; stage++)
        is_well = try_stage(arena, set, stage, all, &count);
    return is_well &&
           (set->undriven_line != 0 || (library_challenge(set) && hidden_logarithm_challenge(set)));
}
