#include "study/search/search.h"

#include "gen/hard_inputs.h"
#include "problems/shape.h"
#include "study/search/contenders.h"

#include <math.h>
#include <string.h>

// For the scores, in the unit of costs, by effort.
static const double BUDGETS[] = {2.5e8, 4.5e8, 2e9};

// Sizes double until a call costs this much, so that one a hundred times worse is still cheap.
static const double TELLING_COST = 1.5e5;
// No power that people write raises a cost so much for twice the size.
static const double LEAP = 20;
static const double FIRST_SIZE = 4;
enum { LEAST_SIZE = 8, MOST_LENGTH = 256, MOST_NUMBER = 16384 };

// This much of the fixed cost stays in a score, so that a few instructions more are no gain.
static const double KEPT_COST = 1e4;
static const double KEPT_SHARE = 1e-3;

enum { MOST_STEPS = 3 };

// The known hard inputs may take this share of the budget, on top of it.
static const double HARD_SHARE = 0.5;

// Patterns whose costs all lie within this factor show a solver that takes any items alike.
static const double ALIKE_SPREAD = 1.02;
enum { LEAST_ALIKE = 8 };

// A plain recipe that costs nearly half of what the best does is as good a witness of the growth.
static const double FINALIST_SHARES[] = {0.4, 0.7, 0.95};

// A recipe is built on where its last step gained this much; past the second figure it has plainly
// found a higher order, and further steps could add only a factor.
static const double LEAST_GAIN = 1.05;
static const double AMPLE_GAIN = 4;

// A lead that rises this much from the small size to the larger is no constant factor: a logarithm
// gives 1.25. Times are rougher.
static const double PULLS_AWAY[] = {[EVIDENCE_INSTRUCTIONS] = 1.12, [EVIDENCE_TIME] = 1.5};

static bool has_sequence(const Problem *problem) {
    for (size_t i = 0; i < problem->arg_count; i++)
        if (shape_is_sequence(shape_of(problem->args[i].type)))
            return true;
    return false;
}

// Equal sizes would hide a cost such as (n - k)·k.
static Sizes uneven_sizes(const Problem *problem, double size) {
    return recipe_trial_sizes(problem, size, size / 2);
}

static bool measure_usual(const Pattern *usual, const Contenders *contenders, double size,
                          double *cost, Error *error) {
    CallCost call = {usual, uneven_sizes(contenders->problem, size), .seed = contenders->seed};
    bool is_well = costs_measure(contenders->costs, &call, 1, 0, error);
    *cost = call.cost;
    return is_well;
}

// Sets the sizes of both, and their fixed cost: a runtime's start or a table costs the same on
// every input, and would hide the differences. False on an error.
static bool choose_sizes(const Pattern *usual, Contenders *small, Contenders *large, Error *error) {
    const Problem *problem = small->problem;
    CallCost least[] = {{usual, uneven_sizes(problem, FIRST_SIZE), .seed = small->seed},
                        {usual, uneven_sizes(problem, FIRST_SIZE / 2), .seed = small->seed}};
    if (!costs_measure(small->costs, least, COUNT_OF(least), 0, error))
        return false;
    double cost = least[0].cost, before = least[1].cost, fixed = fmin(cost, before);
    if (costs_summary(small->costs)->evidence != EVIDENCE_TIME)
        small->fixed_cost = large->fixed_cost =
            fmax(fixed - fmax(KEPT_COST, KEPT_SHARE * fixed), 0);
    Sizes maximum = problem_judge_maximum(problem);
    double most = has_sequence(problem) ? MOST_LENGTH : MOST_NUMBER;
    double size = FIRST_SIZE, reach = 4;
    for (; size < most && (size <= LEAST_SIZE || cost - small->fixed_cost < TELLING_COST / 2);
         size *= 2) {
        Sizes next = uneven_sizes(problem, 2 * size);
        // A cost that leaps may be exponential: go hardly further than was just seen.
        if (cost > LEAP * before && cost > TELLING_COST) {
            reach = 1.25;
            break;
        }
        if (size >= LEAST_SIZE && sizes_equal(&next, &maximum))
            break;
        before = cost;
        if (!measure_usual(usual, small, 2 * size, &cost, error))
            return false;
        if (size >= LEAST_SIZE && !(cost - small->fixed_cost < 8 * TELLING_COST)) {
            reach = 2;
            break;
        }
    }
    small->sizes = uneven_sizes(problem, size);
    large->sizes = uneven_sizes(problem, reach * size);
    return true;
}

// Most bad orders lie a step from a sorted input. One of the patterns may be that already.
static const Pattern *sorted_pattern(Contenders *contenders) {
    size_t count;
    const Rearrangement *sort = rearrangements(&count);
    const Pattern *usual = contenders->items[0].pattern;
    return contenders_add(contenders, recipe_extend(contenders->arena, contenders->problem, usual,
                                                    sort, EVERY_SEQUENCE));
}

static bool score_hard_inputs(Contenders *contenders, Error *error) {
    HardInputs hard = hard_inputs_of(contenders->arena, contenders->problem, HARD_FOR_TIME);
    for (size_t i = 0; i < hard.count; i++)
        contenders_add(contenders, hard.items[i]);
    double kept = contenders->budget;
    contenders->budget *= HARD_SHARE;
    bool is_well = contenders_score(contenders, error);
    contenders->budget = isinf(contenders->budget) ? contenders->budget : kept;
    return is_well;
}

// Then no other order of the items, and no choice among them, is worth a call.
static bool takes_all_alike(const Contenders *contenders) {
    double most = contenders_costliest(contenders, 0, contenders->count)->cost;
    for (size_t i = 0; i < contenders->count; i++)
        if (ALIKE_SPREAD * contenders->items[i].cost < most)
            return false;
    return contenders->count >= LEAST_ALIKE;
}

// Plain recipes come first, so that an input goes by its shortest name.
static bool extend_recipes(Contenders *contenders, size_t bases, Error *error) {
    const Pattern *usual = contenders->items[0].pattern;
    Contender best = *contenders_costliest(contenders, 0, bases);
    double ample = AMPLE_GAIN * contenders->items[0].cost;
    if (!score_hard_inputs(contenders, error))
        return false;
    if (takes_all_alike(contenders)) {
        contenders_extend(contenders, usual, STEPS_OF_VALUE | STEPS_ON_NUMBERS_ALONE);
        return contenders_score(contenders, error);
    }
    const Pattern *sorted = sorted_pattern(contenders);
    contenders_extend(contenders, usual, STEPS_OF_VALUE);
    if (sorted != NULL)
        contenders_extend(contenders, sorted, STEPS_OF_ORDER);
    contenders_extend(contenders, usual, STEPS_OF_VALUE | STEPS_ON_ONE_SEQUENCE);
    for (int step = 0; step < MOST_STEPS; step++) {
        if (best.cost >= LEAST_GAIN * contenders->items[0].cost)
            contenders_extend(contenders, best.pattern,
                              STEPS_OF_VALUE | STEPS_OF_ORDER | STEPS_ON_ONE_SEQUENCE);
        if (!contenders_score(contenders, error))
            return false;
        const Contender *next = contenders_costliest(contenders, 0, contenders->count);
        if (next->cost < LEAST_GAIN * best.cost || next->cost > ample || contenders->budget <= 0)
            break;
        best = *next;
    }
    return true;
}

static double cost_of(const Contenders *contenders, const Pattern *pattern) {
    size_t at = 0;
    while (contenders->items[at].pattern != pattern)
        at++;
    return contenders->items[at].cost;
}

static bool holds_at_maximum(const Contenders *contenders, const Pattern *recipe) {
    Sizes maximum = problem_judge_maximum(contenders->problem);
    Case input;
    bool holds = recipe_generate(contenders->problem, recipe, &maximum, contenders->seed, &input);
    case_free(&input);
    return holds;
}

// The plainest recipe whose gain over the patterns is at least this share of the best one's.
static void add_finalist(const Contenders *small, size_t bases, double share, Contenders *large) {
    double base = contenders_costliest(small, 0, bases)->cost;
    double top = contenders_costliest(small, bases, small->count)->cost;
    double least = fmax(LEAST_GAIN * base, base + share * (top - base));
    for (const Contender *each = small->items + bases; each < small->items + small->count; each++) {
        if (each->cost >= least && holds_at_maximum(small, each->pattern)) {
            contenders_add(large, each->pattern);
            return;
        }
    }
}

static void adopt(Arena *arena, const Pattern *recipe, WorstCase *found) {
    patterns_append(arena, &found->patterns, &found->pattern_count, recipe);
}

static bool decide(const Contenders *small, size_t bases, Contenders *large, WorstCase *found,
                   Error *error) {
    const Contender *base = contenders_costliest(small, 0, bases);
    const Contender *top = contenders_costliest(small, bases, small->count);
    if (top != NULL && isinf(top->cost) && holds_at_maximum(small, top->pattern))
        adopt(small->arena, found->costliest = top->pattern, found);
    if (top == NULL || isinf(top->cost))
        return true;
    contenders_add(large, base->pattern);
    for (size_t i = 0; i < COUNT_OF(FINALIST_SHARES); i++)
        add_finalist(small, bases, FINALIST_SHARES[i], large);
    if (large->count > 1 && !contenders_score(large, error))
        return false;
    const Contender *winner = contenders_costliest(large, 1, large->count);
    if (winner == NULL || winner->cost < LEAST_GAIN * large->items[0].cost)
        return true;
    found->costliest = winner->pattern;
    for (const Contender *each = large->items + 1; each <= winner; each++) {
        double early_lead = cost_of(small, each->pattern) / base->cost;
        double lead = each->cost / large->items[0].cost;
        if (each->cost >= FINALIST_SHARES[0] * winner->cost &&
            lead > PULLS_AWAY[costs_summary(small->costs)->evidence] * early_lead) {
            adopt(small->arena, each->pattern, found);
            break;
        }
    }
    return true;
}

// For the same reason the judge's maximum may not be the slowest: try it with an argument halved.
static bool try_halves(const Contenders *small, size_t bases, WorstCase *found, Error *error) {
    const Problem *problem = small->problem;
    double size = (double)sizes_get(&small->sizes, problem->main_size);
    Contenders even = {small->arena,
                       small->costs,
                       problem,
                       recipe_trial_sizes(problem, size, size),
                       small->seed,
                       .budget = BUDGETS[EFFORT_QUICK],
                       .fixed_cost = small->fixed_cost};
    const Pattern *worst = found->costliest != NULL
                               ? found->costliest
                               : contenders_costliest(small, 0, bases)->pattern;
    if (problem->size_count == 1 || contenders_add(&even, worst) == NULL)
        return true;
    contenders_extend(&even, worst, STEPS_OF_LENGTH);
    if (even.count > 1 && !contenders_score(&even, error))
        return false;
    const Contender *halved = contenders_costliest(&even, 1, even.count);
    if (halved != NULL && halved->cost > 2 * even.items[0].cost &&
        holds_at_maximum(small, halved->pattern))
        found->costliest = halved->pattern;
    return true;
}

// A library's search for one text in another compares many letters at once, so its worst input
// shows only at sizes that no search tries: all letters agree but the last.
static void adopt_near_match(Arena *arena, const Problem *problem, WorstCase *found) {
    size_t texts = 0;
    for (size_t i = 0; i < problem->arg_count; i++)
        texts += problem->args[i].type.base == BASE_STRING;
    const Pattern *near = texts > 1 ? pattern_find(problem, "random+one_b", &(Error){0}) : NULL;
    if (near != NULL)
        adopt(arena, near, found);
}

bool search_worst_case(Arena *arena, Costs *costs, const Problem *problem, Effort effort,
                       uint64_t seed, WorstCase *found, Error *error) {
    *found = (WorstCase){0};
    found->patterns = patterns_of(problem, &found->pattern_count);
    // Only the generator knows what makes its cases valid.
    if (problem->has_generator)
        return true;
    adopt_near_match(arena, problem, found);
    Contenders small = {arena, costs, problem, .seed = seed, .budget = BUDGETS[effort]};
    Contenders large = small;
    if (!choose_sizes(found->patterns, &small, &large, error))
        return false;
    for (size_t i = 0; i < found->pattern_count; i++)
        contenders_add(&small, &found->patterns[i]);
    if (!contenders_score(&small, error))
        return false;
    size_t bases = small.count;
    if (small.budget <= 0)
        return true;
    if (!extend_recipes(&small, bases, error))
        return false;
    found->recipes_tried = small.count - bases;
    bool has_failed =
        costs_summary(costs)->status != STATUS_OK && !costs_summary(costs)->failed.is_in_doubt;
    return has_failed ||
           (decide(&small, bases, &large, found, error) && try_halves(&small, bases, found, error));
}
