#include "gen/hard_inputs.h"

#include "gen/call_orders.h"
#include "gen/recipe.h"

enum { TIME = HARD_FOR_TIME, ANSWERS = HARD_FOR_ANSWERS, BOTH = TIME | ANSWERS };
enum { ADVERSARY = HARD_BY_ADVERSARY };

// With whom they hurt.
static const struct {
    const char *steps;
    unsigned uses;
} RECIPES[] = {
    {"+chain+heaviest", ANSWERS}, // too small an infinity
    {"+consecutive", BOTH},       // a walk from every value; an early exit on a repeat
    {"+countdown", BOTH},         // a search that stops at its first success
    {"+ladder", BOTH},            // a walk of all paths
    {"+onward", BOTH},
    {"+one_b+prefixes", BOTH}, // every way to split a string
    {"+last_b", BOTH},         // tries that all fail at their last step
    {"+one_b", BOTH},          // matching from every position
    {"+last_b+stars", BOTH},   // matching a pattern by backtracking
    {"+alternate", BOTH},      // a walk for as long as the items zigzag
    {"+same", BOTH},           // a comparison that ends at the first difference
    {"+open", BOTH},           // deep fills, and all paths through a grid
    {"+open+invert", BOTH},
    {"+ones", BOTH}, // the smallest steps to a goal
    {"+zeros", ANSWERS},
    {"+primes", BOTH},    // trial division
    {"+divisible", TIME}, // work for each divisor
    {"+chain", BOTH},     // deep recursion; union-find without ranks
    {"+parallel", BOTH},  // Dijkstra's with stale entries
    {"+funnel", BOTH},
    {"+hub", BOTH},          // all pairs of neighbours
    {"+apart", BOTH},        // an early exit on an overlap
    {"+thin_grid", TIME},    // relaxing edges in rounds
    {"+two_runs", BOTH},     // deep brackets
    {"+tiny", BOTH},         // every way to make a sum
    {"+small", BOTH},        // values that are used as indices
    {"+within", TIME},       // items that all fit a capacity, or all meet in a cache
    {"+alphabet", BOTH},     // an early exit on a repeated letter
    {"+counting", BOTH},     // comparing words; words one letter apart
    {"+evens+absent", BOTH}, // a target that cannot be reached
    {"+powers", BOTH},       // chains of divisors
    {"+snake", BOTH},        // long paths in a grid
    {"+snake+invert", BOTH},
    {"+walled", BOTH}, // a search with no way out
    {"+walled+invert", BOTH},
    {"+middle", BOTH}, // (n - k)·k
    {"+two", BOTH},    // n / k
    {"+cells", BOTH},  // work behind a test of the shape
    {"+length", ANSWERS},
    {"+collinear", ANSWERS},  // slopes as doubles
    {"+thue_morse", ANSWERS}, // hashes modulo 2^64
    {"+palindrome", ANSWERS},
    {"+present", ANSWERS},
    {"+small+pair_sum", ANSWERS},
    {"+small+half_sum", ANSWERS},
    {"+walled+specks", ANSWERS},
    {"+walled+invert+specks", ANSWERS},
    {"+open+specks", ANSWERS},
    {"+open+invert+specks", ANSWERS},
    {"+consecutive+specks", ANSWERS},
    {"+palindrome+specks", ANSWERS},
    {"+bucket_prime", ADVERSARY},
    {"+bucket_probed", ADVERSARY},
    {"+bucket_runs", ADVERSARY},
    {"+bucket_folded", ADVERSARY},
};

// Many items under one key of a design class, which is then asked for.
static void add_one_key(Arena *arena, const Problem *problem, HardInputs *inputs) {
    for (size_t i = 0; i < problem->pattern_count; i++)
        for (size_t key = 0; key < problem->arg_count; key++) {
            const Pattern *base = &problem->patterns[i];
            if (!call_orders_has_key(problem, base, key))
                continue;
            const char *step = arena_printf(arena, "+%s.low", problem->args[key].name);
            const Pattern *recipe = recipe_parse(arena, problem, base, step, &(Error){0});
            if (recipe != NULL)
                *ARENA_PUSH(arena, inputs->items, inputs->count) = recipe;
        }
}

HardInputs hard_inputs_of(Arena *arena, const Problem *problem, unsigned uses) {
    HardInputs inputs = {0};
    if (problem_opened(problem)->rules == NULL || problem->has_generator ||
        problem->variant_count > 0)
        return inputs;
    RecipeTrial trial = recipe_trial_start(problem, problem->patterns);
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++) {
        const Pattern *recipe = RECIPES[i].uses & uses
                                    ? recipe_try(arena, &trial, RECIPES[i].steps, &(Error){0})
                                    : NULL;
        if (recipe != NULL)
            *ARENA_PUSH(arena, inputs.items, inputs.count) = recipe;
    }
    recipe_trial_free(&trial);
    if (!(uses & TIME))
        return inputs;
    add_one_key(arena, problem, &inputs);
    // A walk that goes on while the values agree.
    const Pattern *alike = pattern_find(problem, "chain+ones", &(Error){0});
    if (alike != NULL)
        *ARENA_PUSH(arena, inputs.items, inputs.count) = alike;
    return inputs;
}
