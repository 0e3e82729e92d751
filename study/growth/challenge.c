#include "study/growth/challenge.h"

#include "analysis/fit/thresholds.h"
#include "gen/hard_inputs.h"
#include "gen/random.h"

#include <math.h>

enum { MOST_CROSSINGS = MAX_SIZES * MAX_SIZES, PAIR_TRIES = 48 };

// Over a step of the sizes, a power multiplies a line's rounds for each unit by more than the
// second figure, and a logarithm by more than the third.
static const double STEP = 4, POWER_GAIN = 2, LOGARITHM_GAIN = 1.12;

// The lengths, in the order in which they are tried.
typedef enum { FIRST, SHORTER, LONGER, SHORTEST, STAGES } Stage;
static const int STEPS_UP[STAGES] = {0, -1, 1, -2};

typedef struct {
    const Pattern *pattern;
    SizeSet large;
    double ratio;                  // of each large length to the one before
    double small;                  // the other lengths
    uint64_t seed;                 // of the numbers, which are the same at every length
    const CallCost *calls[STAGES]; // NULL where there is none
} Challenge;

static double first_length(const SweepSet *set, SizeSet large) {
    static const double LONGEST = 512, MOST_UNITS = 2e4;
    return fmin(LONGEST, pow(MOST_UNITS, 1 / formula_along(set->candidates.formulas, large).power));
}

// A number that the formula leaves out is of any scale.
static bool make_call(const SweepSet *set, const Challenge *challenge, Stage stage,
                      CallCost *call) {
    const Problem *problem = set->problem;
    const Formula *formula = set->candidates.formulas;
    double length = pow(STEP, STEPS_UP[stage]) * first_length(set, challenge->large);
    Random random = random_from_seed(challenge->seed);
    const Limits limits = sweep_set_may_extend(set, &set->main->sweep) &&
                                  costs_summary(set->counting.costs)->unsound == 0
                              ? LIMITS_PRODUCT
                              : LIMITS_JUDGE;
    *call = (CallCost){challenge->pattern, problem_judge_maximum(problem), set->counting.seed,
                       .is_extended = true, .is_probe = true};
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeSpec *spec = &problem->sizes[i];
        call->sizes.value[i] =
            spec->is_integer && formula_along(formula, SIZE_BIT(i)).power == 0
                ? random_any_scale(&random, spec->judge_min, spec->judge_max)
                : problem_nearest_size(problem, i,
                                       (challenge->large & SIZE_BIT(i)) ? length : challenge->small,
                                       (set->constants & SIZE_BIT(i)) ? LIMITS_JUDGE : limits);
        length *= challenge->large & SIZE_BIT(i) ? challenge->ratio : 1;
    }
    return problem_fit_sizes(problem, &call->sizes, 0, limits, &(Error){0});
}

// The sizes that are large in a try: all, and every two that share no term.
static size_t list_crossings(const SweepSet *set, SizeSet crossings[MOST_CROSSINGS]) {
    const Formula *formula = set->candidates.formulas;
    const SizeSet all = SIZE_BIT(set->problem->size_count) - 1;
    size_t count = 0;
    crossings[count++] = all;
    for (size_t i = 0; formula_along(formula, all).power > 0 && i < set->problem->size_count; i++) {
        for (size_t other = 0; other < i; other++) {
            const SizeSet both = SIZE_BIT(i) | SIZE_BIT(other);
            if (both != all && !(both & set->constants) && !formula_joins(formula, both))
                crossings[count++] = both;
        }
    }
    return count;
}

// Each input with all sizes large; then with each pair, or with other numbers.
static Challenge *list_challenges(Arena *arena, const SweepSet *set, size_t *count) {
    SizeSet crossings[MOST_CROSSINGS];
    const size_t pairs = list_crossings(set, crossings) - 1;
    const HardInputs hard = hard_inputs_of(arena, set->problem, HARD_FOR_TIME);
    const size_t inputs = set->count + hard.count;
    *count = inputs + (set->problem->size_count > 1 ? PAIR_TRIES : 0);
    Challenge *all = arena_alloc(arena, *count, sizeof *all);
    for (size_t i = 0; i < *count; i++) {
        const bool is_pair = i >= inputs && pairs > 0;
        const size_t input = is_pair ? (i - inputs) / pairs : i;
        all[i] = (Challenge){input < set->count ? set->series[input].pattern
                             : input < inputs   ? hard.items[input - set->count]
                                                : set->counting.patterns,
                             crossings[is_pair ? 1 + (i - inputs) % pairs : 0], .ratio = 1,
                             .small = 2, .seed = random_derive_seed(set->counting.seed, i)};
    }
    return all;
}

// For each unit of the formula; NaN where there is no count.
static double rounds_of(const SweepSet *set, const CallCost *call, uint32_t line) {
    return call != NULL && call->lines.is_known
               ? call_passes_for_a_unit(call, line, set->candidates.formulas)
               : NAN;
}

typedef enum { WITHIN, MAY_OUTGROW, OUTGROWS } Standing;

// A fixed inner loop never gains, and one over the few values that there are stops gaining.
static Standing standing_of(const SweepSet *set, const Challenge *challenge, Stage stage,
                            uint32_t line) {
    const Formula *formula = set->candidates.formulas;
    double rounds[STAGES];
    for (Stage each = FIRST; each < STAGES; each++)
        rounds[each] = rounds_of(set, challenge->calls[each], line);
    if (!(rounds[FIRST] > FIT.step_rise))
        return WITHIN;
    const bool is_unmet =
        rounds[FIRST] > POWER_GAIN * (costs_most_passes(set->counting.costs, line, formula) + 1);
    const bool leaps = rounds[FIRST] > POWER_GAIN * rounds[SHORTER];
    // Below every power, a long loop is telling even if a search met it too.
    if (line != LOOP_OF_SORTS &&
        (formula_along(formula, ~0U).power > 0
             ? is_unmet && leaps
             : is_unmet || (leaps && rounds[FIRST] > first_length(set, ~0U) / STEP)))
        return OUTGROWS;
    const double gains[STAGES] = {INFINITY, rounds[FIRST] / rounds[SHORTER],
                                  rounds[LONGER] / rounds[FIRST],
                                  rounds[SHORTER] / rounds[SHORTEST]};
    for (Stage each = FIRST; each <= stage; each++)
        if (!(gains[each] > LOGARITHM_GAIN))
            return WITHIN;
    return stage + 1 < STAGES ? MAY_OUTGROW : OUTGROWS;
}

// Whether a line may yet outgrow the formula on this input.
static bool judge(SweepSet *set, const Challenge *challenge, Stage stage) {
    const LineCounts *counts = &challenge->calls[FIRST]->lines;
    bool is_open = false;
    for (size_t i = 0; i < LOOPS_KEPT && counts->repeats.of[i].passes > 0; i++) {
        const uint32_t line = counts->repeats.of[i].function;
        const Standing standing = standing_of(set, challenge, stage, line);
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
        bool is_new = all[i].pattern != NULL && make_call(set, &all[i], stage, &calls[made]);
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

// The most that any of its terms rises from one call to the other.
static double allowed_rise(const Formula *formula, const CallCost *from, const CallCost *to) {
    double most = 1;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++) {
        const Formula own = {1, {*term}};
        most = fmax(most, sizes_formula_value(&to->sizes, &own) /
                              sizes_formula_value(&from->sizes, &own));
    }
    return most;
}

// A library's pass over a container shows only under callgrind, as the rounds of a function.
static bool challenge_library(SweepSet *set, const Challenge *challenge) {
    const Formula *formula = set->candidates.formulas;
    CallCost calls[LONGER];
    if (!make_call(set, challenge, FIRST, &calls[FIRST]) ||
        !make_call(set, challenge, SHORTER, &calls[SHORTER]))
        return true;
    if (!costs_measure(set->counting.costs, calls, COUNT_OF(calls), set->budget.last_call,
                       set->counting.error))
        return false;
    const double allowed = POWER_GAIN * allowed_rise(formula, &calls[SHORTER], &calls[FIRST]);
    for (size_t i = 0; !isnan(calls[FIRST].cost) && i < LOOPS_KEPT; i++) {
        const Loop loop = calls[FIRST].loops.of[i];
        const double before = call_passes(&calls[SHORTER], loop.function);
        if (before > 0 && loop.passes > allowed * before &&
            rounds_of(set, &calls[FIRST], loop.function) > FIT.step_rise)
            set->candidates.count = 0;
    }
    return true;
}

// A search for one text in another needs them uneven. The other sizes are long enough for a table
// to be more than a list.
static bool challenge_libraries(SweepSet *set) {
    static const double MIDDLING = 32;
    SizeSet crossings[MOST_CROSSINGS];
    const size_t count = list_crossings(set, crossings);
    const Pattern *patterns[] = {set->counting.patterns, set->diagonal->pattern};
    for (size_t i = COUNT_OF(patterns);
         set->candidates.count == 1 && i < COUNT_OF(patterns) * count; i++) {
        const SizeSet large = crossings[i / COUNT_OF(patterns)];
        SizeSet idle = ~formula_sizes(set->candidates.formulas);
        for (size_t size = 0; size < set->problem->size_count; size++)
            idle &= set->problem->sizes[size].is_integer ? ~0U : ~SIZE_BIT(size);
        if (!(large & idle) &&
            !challenge_library(set,
                               &(Challenge){patterns[i % COUNT_OF(patterns)], large, UNEVEN_RATIO,
                                            MIDDLING, .seed = set->counting.seed}))
            return false;
    }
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
    return is_well && (set->undriven_line != 0 || challenge_libraries(set));
}
