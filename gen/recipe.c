#include "gen/recipe.h"

#include "base/message.h"
#include "base/suggest.h"
#include "problems/shape.h"

#include <string.h>

enum { MAX_STEPS = 8, TRIAL_SIZE = 64 };

typedef struct {
    const Pattern *parent;
    const Rearrangement *how;
    int arg;
} Recipe;

// A case in the making, and what it must stay within.
typedef struct {
    Case *input;
    const Sizes *sizes;
    Limits limits;
} BoundedCase;

static bool is_valid(const BoundedCase *bounded) {
    Error ignored;
    Sizes sizes = problem_sizes_of(bounded->input);
    return sizes_within(&sizes, bounded->sizes) &&
           problem_check_case(bounded->input, bounded->limits, &ignored);
}

// Bisects between a valid value of the number and its present one, which is not.
static void retreat_to_bound(const BoundedCase *bounded, Value *number, int64_t valid) {
    int64_t invalid = value_integer(number, 0);
    for (;;) {
        int64_t middle =
            (valid & invalid) + ((valid ^ invalid) >> 1); // their mean, with no overflow
        if (middle == valid || middle == invalid)
            break;
        value_set_integer(number, 0, middle);
        *(is_valid(bounded) ? &valid : &invalid) = middle;
    }
    value_set_integer(number, 0, valid);
}

static bool is_sequence(const Value *value) {
    return shape_is_sequence(shape_of(value->type));
}

// Changes all the chosen arguments that it suits, or none.
static bool try_step(const BoundedCase *bounded, const Rearrangement *how, int chosen,
                     size_t kept) {
    if (bounded->input->problem->has_generator)
        return false; // only the generator knows what is valid
    Value *args = bounded->input->args;
    Value before[MAX_ARGS];
    unsigned changed = 0;
    const Value *alphabet = NULL; // strings match each other only if they keep the same letters
    for (size_t i = 0; i < bounded->input->problem->arg_count; i++) {
        Value after = {0};
        if ((chosen == EVERY_SEQUENCE ? is_sequence(&args[i]) : (size_t)chosen == i) &&
            rearrange(how, &args[i], kept, alphabet, &after)) {
            before[i] = args[i];
            args[i] = after;
            changed |= 1U << i;
            if (alphabet == NULL && shape_of(after.type)->kind == SHAPE_STRING)
                alphabet = &before[i];
        }
    }
    bool is_taken = changed != 0 && is_valid(bounded);
    for (size_t i = 0; i < MAX_ARGS; i++) {
        if (!(changed & 1U << i))
            continue;
        if (!is_taken && how->kind == REARRANGE_BOUND) {
            retreat_to_bound(bounded, &args[i], value_integer(&before[i], 0));
            is_taken = true;
        }
        value_free(is_taken ? &before[i] : &args[i]);
        args[i] = is_taken ? args[i] : before[i];
    }
    return is_taken;
}

// Rules often fix a first item, and may forbid the step on one sequence but not on another.
static bool take_step(const BoundedCase *bounded, const Rearrangement *how, int arg) {
    if (try_step(bounded, how, arg, 0))
        return true;
    if (arg != EVERY_SEQUENCE)
        return try_step(bounded, how, arg, 1);
    bool is_taken = false;
    for (int i = 0; i < (int)bounded->input->problem->arg_count; i++)
        is_taken |= is_sequence(&bounded->input->args[i]) && take_step(bounded, how, i);
    return is_taken;
}

static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random);

static bool follow(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    if (pattern->fill != fill) {
        pattern->fill(pattern, input, sizes, random);
        return true;
    }
    const Recipe *recipe = pattern->data;
    bool is_whole = follow(recipe->parent, input, sizes, random);
    Error ignored;
    bool is_judged = problem_check_sizes(input->problem, sizes, LIMITS_JUDGE, &ignored);
    BoundedCase bounded = {input, sizes, is_judged ? LIMITS_JUDGE : LIMITS_PRODUCT};
    return take_step(&bounded, recipe->how, recipe->arg) && is_whole;
}

static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    follow(pattern, input, sizes, random);
}

bool recipe_generate(const Problem *problem, const Pattern *pattern, const Sizes *sizes,
                     uint64_t seed, Case *input) {
    *input = case_create(problem);
    Random random = random_from_seed(seed);
    return follow(pattern, input, sizes, &random);
}

const Pattern *recipe_extend(Arena *arena, const Problem *problem, const Pattern *parent,
                             const Rearrangement *how, int arg) {
    Recipe *recipe = arena_alloc(arena, 1, sizeof *recipe);
    *recipe = (Recipe){parent, how, arg};
    const char *place =
        arg == EVERY_SEQUENCE ? "" : arena_printf(arena, "%s.", problem->args[arg].name);
    Pattern *pattern = arena_alloc(arena, 1, sizeof *pattern);
    *pattern = (Pattern){.name = arena_printf(arena, "%s+%s%s", parent->name, place, how->name),
                         .about = how->about,
                         .fill = fill,
                         .data = recipe};
    return pattern;
}

Text recipe_adjective(const Pattern *pattern, const Pattern *usual) {
    const Recipe *recipe = pattern->fill == fill ? pattern->data : NULL;
    bool is_plain = recipe != NULL && recipe->arg == EVERY_SEQUENCE &&
                    strcmp(recipe->parent->name, usual->name) == 0;
    return is_plain ? in_both_languages(recipe->how->about) : (Text){pattern->name, pattern->name};
}

static const Rearrangement *rearrangement_named(const char *name) {
    size_t count;
    const Rearrangement *all = rearrangements(&count);
    for (const Rearrangement *how = all; how < all + count; how++)
        if (strcmp(how->name, name) == 0)
            return how;
    return NULL;
}

const char *recipe_words(Arena *arena, const char *steps, Lang lang) {
    const char *all = "";
    for (char *rest = arena_string(arena, steps + 1), *step; (step = strsep(&rest, "+")) != NULL;) {
        const char *dot = strrchr(step, '.');
        const Rearrangement *how = rearrangement_named(dot != NULL ? dot + 1 : step);
        if (how == NULL)
            return NULL;
        all = arena_printf(arena, "%s%s%.*s%s%s", all, *all != '\0' ? "; " : "",
                           dot != NULL ? (int)(dot - step) : 0, step, dot != NULL ? ": " : "",
                           translated_to(lang, how->words));
    }
    return all;
}

Sizes recipe_trial_sizes(const Problem *problem, double main_size, double others) {
    Sizes sizes = problem_judge_maximum(problem);
    for (size_t i = 0; i < sizes.count; i++) {
        double wanted = strcmp(sizes.name[i], problem->main_size) == 0 ? main_size : others;
        sizes.value[i] = problem_nearest_size(problem, i, wanted, LIMITS_JUDGE);
    }
    Error ignored;
    bool fits = problem_fit_sizes(problem, &sizes, 0, LIMITS_JUDGE, &ignored);
    return fits ? sizes : problem_judge_maximum(problem);
}

static const Pattern *parse_step(Arena *arena, const Problem *problem, const Pattern *parent,
                                 const char *step, Error *error) {
    Suggestion suggestion = {.typed = step};
    size_t count;
    const Rearrangement *all = rearrangements(&count);
    for (int arg = EVERY_SEQUENCE; arg < (int)problem->arg_count; arg++) {
        for (const Rearrangement *how = all; how < all + count; how++) {
            const Pattern *pattern = recipe_extend(arena, problem, parent, how, arg);
            const char *name = pattern->name + strlen(parent->name) + 1;
            if (strcmp(name, step) == 0)
                return pattern;
            suggestion_offer(&suggestion, name);
        }
    }
    error_set(error, ERROR_INPUT,
              "'%.200s' is no step of a pattern (docs/worst-case.md lists them)", step);
    suggestion_append(suggestion.best, error);
    return NULL;
}

const Pattern *recipe_parse(Arena *arena, const Problem *problem, const Pattern *base,
                            const char *steps, Error *error) {
    const Pattern *pattern = base;
    Sizes sizes = recipe_trial_sizes(problem, TRIAL_SIZE, TRIAL_SIZE);
    for (int count = 0; *steps == '+'; count++) {
        if (count == MAX_STEPS) {
            error_set(error, ERROR_INPUT, "a pattern may have at most %d steps", MAX_STEPS);
            return NULL;
        }
        const char *step = arena_substring(arena, steps + 1, strcspn(steps + 1, "+"));
        steps += 1 + strlen(step);
        if ((pattern = parse_step(arena, problem, pattern, step, error)) == NULL)
            return NULL;
        Case input;
        bool is_whole = recipe_generate(problem, pattern, &sizes, 0, &input);
        case_free(&input);
        if (!is_whole) {
            error_set(error, ERROR_INPUT,
                      "in the pattern %s, the step '%s' suits no argument, or breaks the rules",
                      pattern->name, step);
            return NULL;
        }
    }
    return pattern;
}
