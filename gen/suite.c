#include "gen/suite.h"

#include <math.h>

// Of all the patterns together; each gets at least one.
static const size_t PATTERN_CASES[SCALE_COUNT] = {400, 60, 6};
static const size_t HARD_CASES[SCALE_COUNT] = {400, 400, 0};
static const size_t LIST_CASES_PER_TURN[SCALE_COUNT] = {1, 1, SUITE_FIRST_LARGE_CASES};

// Of a hard input's cases, one in so many has sizes of any scale, and the others are roomy.
enum { ANY_SCALE_ROUNDS = 6 };

static const Pattern *suite_patterns(const Suite *suite, size_t *count) {
    *count = 1;
    return suite->pattern != NULL ? suite->pattern : patterns_of(suite->problem, count);
}

static size_t widen(const Suite *suite, size_t count) {
    return (size_t)ceil((double)count * suite->breadth);
}

static size_t at_least(size_t count, size_t least) {
    return count > least ? count : least;
}

static void add_pattern(Suite *suite, Scale scale, const Pattern *pattern, bool is_roomy,
                        Arena *arena) {
    *ARENA_PUSH(arena, suite->entries[scale], suite->count[scale]) =
        (SuiteEntry){.pattern = pattern, .is_roomy = is_roomy};
}

static void take_turn(Suite *suite, Scale scale, const Probe *probe, size_t turn, size_t count,
                      Arena *arena) {
    size_t length = probe->is_list ? LIST_CASES_PER_TURN[scale] : 1;
    for (size_t index = turn * length; index < (turn + 1) * length && index < count; index++)
        *ARENA_PUSH(arena, suite->entries[scale], suite->count[scale]) =
            (SuiteEntry){.probe = probe, .index = index};
}

static void plan_scale(Suite *suite, Scale scale, HardInputs hard, Arena *arena) {
    size_t pattern_count = 0;
    const Pattern *patterns = suite_patterns(suite, &pattern_count);
    size_t wanted = at_least(widen(suite, PATTERN_CASES[scale]), pattern_count);
    size_t hard_wanted = hard.count > 0 ? at_least(widen(suite, HARD_CASES[scale]), hard.count) : 0;
    for (size_t turn = 0, before = SIZE_MAX; before != suite->count[scale]; turn++) {
        before = suite->count[scale];
        if (turn < wanted)
            add_pattern(suite, scale, &patterns[turn % pattern_count], false, arena);
        for (size_t i = 0; i < suite->problem->probe_count; i++) {
            const Probe *probe = &suite->problem->probes[i];
            if (probe->scale == scale)
                take_turn(suite, scale, probe, turn,
                          probe->is_list ? probe->count : widen(suite, probe->count), arena);
        }
        if (turn < hard_wanted)
            add_pattern(suite, scale, hard.items[turn % hard.count],
                        turn / hard.count % ANY_SCALE_ROUNDS != 1, arena);
    }
}

void suite_plan(Suite *suite, Arena *arena) {
    HardInputs hard =
        hard_inputs_of(arena, suite->problem, suite->pattern == NULL ? HARD_FOR_ANSWERS : 0);
    for (Scale scale = SCALE_SMALL; scale < SCALE_COUNT; scale++)
        plan_scale(suite, scale, hard, arena);
}

// In the upper half of what is small, or of twice that. An integer may be an index: it is anywhere.
static int64_t roomy_size(const SizeSpec *size, Scale scale, Random *random) {
    int64_t most = scale == SCALE_SMALL || size->small_max > size->judge_max / 2
                       ? size->small_max
                       : 2 * size->small_max;
    return random_between(random, size->is_integer ? 1 : (most + 1) / 2, most);
}

static Sizes pattern_sizes(const Suite *suite, Scale scale, bool is_roomy, Random *random) {
    Sizes sizes = suite->largest;
    for (size_t i = 0; scale != SCALE_LARGE && i < sizes.count; i++) {
        const SizeSpec *size = &suite->problem->sizes[i];
        int64_t most = scale == SCALE_SMALL ? size->small_max : size->judge_max;
        int64_t wanted = is_roomy ? roomy_size(size, scale, random)
                                  : random_any_scale(random, size->judge_min, most);
        sizes.value[i] = problem_nearest_size(suite->problem, i, (double)wanted, LIMITS_JUDGE);
    }
    Error ignored;
    if (scale != SCALE_LARGE)
        problem_fit_sizes(suite->problem, &sizes, 0, LIMITS_JUDGE, &ignored);
    return sizes;
}

Case suite_case(const Suite *suite, Scale scale, size_t position) {
    const SuiteEntry *entry = &suite->entries[scale][position];
    Case input = case_create(suite->problem);
    Random random =
        random_from_seed(random_derive_seed(suite->seed, 1 + position * SCALE_COUNT + scale));
    if (entry->probe != NULL) {
        entry->probe->fill(&input, entry->index, &random);
        return input;
    }
    Sizes sizes = pattern_sizes(suite, scale, entry->is_roomy, &random);
    entry->pattern->fill(entry->pattern, &input, &sizes, &random);
    return input;
}
