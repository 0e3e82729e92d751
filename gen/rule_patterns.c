#include "gen/rule_patterns.h"

#include "base/message.h"
#include "gen/call_orders.h"
#include "gen/pattern.h"
#include "gen/rules/maker.h"
#include "gen/rules/probes.h"
#include "gen/tree_shapes.h"
#include "problems/rules/solver.h"

#include <string.h>

static const struct {
    const char *name;
    const char *about;
    Spread spread;
} SPREADS[] = {
    {"random", MESSAGE("values drawn evenly from their ranges"), SPREAD_RANDOM},
    {"ascending", MESSAGE("items in rising order"), SPREAD_ASCENDING},
    {"descending", MESSAGE("items in falling order"), SPREAD_DESCENDING},
    {"all_equal", MESSAGE("every item the same"), SPREAD_ALL_EQUAL},
    {"few_values", MESSAGE("three values, over and over"), SPREAD_FEW_VALUES},
    {"extremes", MESSAGE("items at the ends of their ranges"), SPREAD_EXTREMES},
    {"path", MESSAGE("edges that form one long chain"), SPREAD_PATH},
    {"star", MESSAGE("edges that meet at one vertex"), SPREAD_STAR},
    {"one_letter", MESSAGE("strings of one letter: aaaa"), SPREAD_ONE_LETTER},
    {"periodic", MESSAGE("strings that repeat two letters: abab"), SPREAD_PERIOD},
};

// Patterns that give one case at these sizes are one pattern.
enum { TRIAL_SIZE = 40 };

// A value that is no size lies two thirds up its range, give or take this part of it.
enum { JITTER = 64 };

typedef struct {
    const Rules *rules;
    const Sizes *sizes;
    Random *random;
} SizeRequest;

static int64_t pick(void *context, size_t index, Range range) {
    const SizeRequest *request = context;
    const Rules *rules = request->rules;
    const Variable *variable = &rules->variables[index];
    int size = model_size_of(rules, index);
    if (size >= 0)
        return request->sizes->value[size];
    if (variable_is_length(variable)) // one that is no size must not outweigh those that are
        return variable->place.depth > 0 ? range.high : request->sizes->value[0];
    Range usual = rules->box[LIMITS_JUDGE].of[index];
    if (range.low <= usual.high && usual.high < range.high && relations_lift(rules, index))
        range.high = usual.high;
    if (variable_is_cell(variable)) {
        size_t items = model_find(rules, place_inside(place_cut(variable->place, 0), EACH));
        int side =
            rules->variables[items].across.direction * (variable->place.index[0] < 0 ? -1 : 1);
        return side > 0   ? range.low
               : side < 0 ? range.high
                          : random_between(request->random, range.low, range.high);
    }
    uint64_t span = (uint64_t)range.high - (uint64_t)range.low;
    int64_t jitter = random_between(request->random, 0, (int64_t)(span / JITTER));
    return range.high - (int64_t)(span / 3) + jitter;
}

// Whether the sizes are just those that were asked for.
static bool solve(SizeRequest *request, Limits limits, Ranges *box) {
    const Rules *rules = request->rules;
    *box = rules->box[limits];
    if (!solver_search(&(System){.rules = rules, .limits = limits}, box, pick, request)) {
        *box = rules->witness;
        return false;
    }
    for (size_t i = 0; i < rules->size_count; i++)
        if (box->of[rules->sizes[i]].high != request->sizes->value[i])
            return false;
    return true;
}

// Sizes for which no case exists give the nearest case within the judge's limits.
static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    SizeRequest request = {problem_opened(input->problem)->rules, sizes, random};
    Limits limits = LIMITS_JUDGE;
    Ranges box, past;
    if (!solve(&request, LIMITS_JUDGE, &box) && solve(&request, LIMITS_PRODUCT, &past)) {
        limits = LIMITS_PRODUCT;
        box = past;
    }
    maker_fill(input, limits, &box, (Style){.spread = *(const Spread *)pattern->data}, random);
}

// The pattern's trial case, as text.
static const char *try_pattern(Arena *arena, const Problem *problem, const Pattern *pattern,
                               Error *error) {
    Sizes sizes = problem_judge_maximum(problem);
    for (size_t i = 0; i < sizes.count; i++)
        sizes.value[i] = problem_nearest_size(problem, i, TRIAL_SIZE, LIMITS_JUDGE);
    if (!problem_fit_sizes(problem, &sizes, 0, LIMITS_JUDGE, error))
        return NULL;
    Case input = case_create(problem);
    Random random = random_from_seed(0);
    fill(pattern, &input, &sizes, &random);
    Buffer text = {0};
    case_print_json(&input, &text);
    bool is_valid = problem->validate(&input, LIMITS_JUDGE, error);
    case_free(&input);
    const char *printed = buffer_finish(&text, arena);
    if (!is_valid)
        error_prefix(error, "ordo cannot make cases by these rules; make them with --gen: ");
    return is_valid ? printed : NULL;
}

// They go after the default, since a shape or an order matters more than the values do.
static void insert_patterns(Arena *arena, PatternTable more, Problem *problem) {
    Pattern *all = arena_alloc(arena, problem->pattern_count + more.count, sizeof *all);
    for (size_t i = 0; i < problem->pattern_count; i++)
        all[i > 0 ? i + more.count : 0] = problem->patterns[i];
    for (size_t i = 0; i < more.count; i++)
        all[1 + i] = more.rows[i];
    problem->patterns = all;
    problem->pattern_count += more.count;
}

bool rule_patterns_attach(Arena *arena, Problem *problem, Error *error) {
    Pattern *patterns = arena_alloc(arena, COUNT_OF(SPREADS), sizeof *patterns);
    const char *cases[COUNT_OF(SPREADS)];
    size_t count = 0;
    Arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(SPREADS); i++) {
        patterns[count] = (Pattern){.name = SPREADS[i].name,
                                    .about = SPREADS[i].about,
                                    .fill = fill,
                                    .data = &SPREADS[i].spread};
        cases[count] = try_pattern(&scratch, problem, &patterns[count], error);
        ok = cases[count] != NULL;
        size_t same = 0;
        while (ok && strcmp(cases[same], cases[count]) != 0)
            same++;
        count += same == count;
    }
    arena_free(&scratch);
    ProbeTable probes = rule_probes(arena, problem);
    problem->patterns = patterns;
    problem->pattern_count = count;
    insert_patterns(arena, tree_shapes_patterns(arena, problem), problem);
    insert_patterns(arena, call_orders_patterns(arena, problem), problem);
    problem->probes = probes.rows;
    problem->probe_count = probes.count;
    return ok;
}
