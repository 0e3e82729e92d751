#include "gen/recipe.h"

#include "base/message.h"
#include "base/suggest.h"
#include "problems/formats/fields.h"
#include "problems/shape.h"

#include <ctype.h>
#include <string.h>

enum { MAX_STEPS = 8, TRIAL_SIZE = 64 };

typedef struct {
    const Pattern *parent;
    RecipeStep step;
} Recipe;

// Bisects between a valid value of the number and its present one, which is not.
static void retreat_to_bound(const BoundedCase *bounded, Value *number, int64_t valid) {
    int64_t invalid = value_integer(number, 0);
    for (;;) {
        int64_t middle =
            (valid & invalid) + ((valid ^ invalid) >> 1); // their mean, with no overflow
        if (middle == valid || middle == invalid)
            break;
        value_set_integer(number, 0, middle);
        *(bounded_is_valid(bounded) ? &valid : &invalid) = middle;
    }
    value_set_integer(number, 0, valid);
}

static bool is_sequence(const Value *value) {
    return shape_is_sequence(shape_of(value->type));
}

// Its letters, moved about, would keep the format only by chance.
static bool has_lone_format(const Problem *problem, size_t arg) {
    for (size_t i = 0; problem->formats != NULL && i < problem->formats->count; i++)
        if (place_equal(problem->formats->items[i].place, (Place){.arg = arg}))
            return true;
    return false;
}

// Changes all the chosen arguments that it suits, or none.
static bool try_step(const BoundedCase *bounded, const Rearrangement *how, int chosen,
                     size_t kept) {
    if (bounded->input->problem->has_generator)
        return false; // only the generator knows what is valid
    Value *args = bounded->input->args;
    Value before[MAX_ARGS];
    unsigned changed = 0;
    const Value *earlier = NULL; // strings match each other only if they keep the same letters
    for (size_t i = 0; i < bounded->input->problem->arg_count; i++) {
        Value after = {0};
        if (!has_lone_format(bounded->input->problem, i) &&
            (chosen == EVERY_SEQUENCE ? is_sequence(&args[i]) : (size_t)chosen == i) &&
            rearrange(how, &args[i], kept, earlier, &after)) {
            before[i] = args[i];
            args[i] = after;
            changed |= 1U << i;
            if (earlier == NULL && shape_of(after.type)->kind == SHAPE_STRING)
                earlier = &before[i];
        }
        if (how->kind == REARRANGE_COPY && is_sequence(&args[i]))
            earlier = &args[i];
    }
    bool is_taken = changed != 0 && bounded_is_valid(bounded);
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
static bool take_rearrangement(const BoundedCase *bounded, const Rearrangement *how, int arg) {
    if (try_step(bounded, how, arg, 0))
        return true;
    if (arg != EVERY_SEQUENCE)
        return try_step(bounded, how, arg, 1);
    bool is_taken = false;
    for (int i = 0; i < (int)bounded->input->problem->arg_count; i++)
        is_taken |= is_sequence(&bounded->input->args[i]) && take_rearrangement(bounded, how, i);
    return is_taken;
}

static bool take_step(const RecipeStep *step, Case *input, const Sizes *sizes, Random *random);

// What strings with a format cannot take as they are, their fields may.
static bool take_on_fields(const BoundedCase *bounded, RecipeStep step, Random *random) {
    const Problem *problem = bounded->input->problem;
    if (problem->opened == NULL)
        return false;
    for (size_t i = problem->formats->count; i-- > 0;)
        if ((int)problem->formats->items[i].place.arg == step.arg &&
            problem->formats->items[i].arg_count > 0)
            step.arg = (int)problem->formats->items[i].first_arg;
    Case opened, closed = {.problem = problem};
    bool is_taken = fields_open(bounded->input, FIELDS_ALIGNED, &opened, &(Error){0}) &&
                    take_step(&step, &opened, bounded->sizes, random);
    fields_close(&opened, &closed);
    is_taken =
        is_taken && bounded_is_valid(&(BoundedCase){&closed, bounded->sizes, bounded->limits});
    case_free(is_taken ? bounded->input : &closed);
    *bounded->input = is_taken ? closed : *bounded->input;
    case_free(&opened);
    return is_taken;
}

static bool take_step(const RecipeStep *step, Case *input, const Sizes *sizes, Random *random) {
    Error ignored;
    bool is_judged = problem_check_sizes(input->problem, sizes, LIMITS_JUDGE, &ignored);
    BoundedCase bounded = {input, sizes, is_judged ? LIMITS_JUDGE : LIMITS_PRODUCT};
    const bool is_whole = step->hard == NULL && step->column == WHOLE_ARGUMENT;
    return (is_whole ? take_rearrangement(&bounded, step->how, step->arg)
                     : fields_take_step(&bounded, step, random)) ||
           take_on_fields(&bounded, *step, random);
}

static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random);

static bool follow(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    if (pattern->fill != fill) {
        pattern->fill(pattern, input, sizes, random);
        return true;
    }
    const Recipe *recipe = pattern->data;
    bool is_whole = follow(recipe->parent, input, sizes, random);
    return take_step(&recipe->step, input, sizes, random) && is_whole;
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

static const char *step_name(Arena *arena, const Problem *problem, const RecipeStep *step) {
    const char *name = step->hard != NULL ? step->hard->name : step->how->name;
    if (step->column >= 0)
        name = arena_printf(arena, "%d.%s", step->column, name);
    return step->arg == EVERY_SEQUENCE
               ? name
               : arena_printf(arena, "%s.%s", problem->args[step->arg].name, name);
}

static const Pattern *extend(Arena *arena, const Problem *problem, const Pattern *parent,
                             RecipeStep step) {
    Recipe *recipe = arena_alloc(arena, 1, sizeof *recipe);
    *recipe = (Recipe){parent, step};
    Pattern *pattern = arena_alloc(arena, 1, sizeof *pattern);
    *pattern = (Pattern){
        .name = arena_printf(arena, "%s+%s", parent->name, step_name(arena, problem, &step)),
        .about = step.hard != NULL ? step.hard->words : step.how->about,
        .fill = fill,
        .data = recipe};
    return pattern;
}

const Pattern *recipe_extend(Arena *arena, const Problem *problem, const Pattern *parent,
                             const Rearrangement *how, int arg) {
    return extend(arena, problem, parent, (RecipeStep){how, NULL, arg, WHOLE_ARGUMENT});
}

Text recipe_adjective(const Pattern *pattern, const Pattern *usual) {
    const Recipe *recipe = pattern->fill == fill ? pattern->data : NULL;
    bool is_plain = recipe != NULL && recipe->step.arg == EVERY_SEQUENCE &&
                    recipe->step.how != NULL && strcmp(recipe->parent->name, usual->name) == 0;
    return is_plain ? in_both_languages(recipe->step.how->about)
                    : (Text){pattern->name, pattern->name};
}

// Step number `index` of both kinds, with no place; false past the last.
static bool step_at(size_t index, RecipeStep *step) {
    size_t count;
    const Rearrangement *all = rearrangements(&count);
    *step = (RecipeStep){index < count ? &all[index] : NULL,
                         index < count ? NULL : hard_step_at(index - count), EVERY_SEQUENCE,
                         WHOLE_ARGUMENT};
    return step->how != NULL || step->hard != NULL;
}

static bool find_step(const char *name, RecipeStep *step) {
    for (size_t i = 0; step_at(i, step); i++)
        if (strcmp(step->hard != NULL ? step->hard->name : step->how->name, name) == 0)
            return true;
    return false;
}

// "step", "ARGUMENT.step" or "ARGUMENT.COLUMN.step"
typedef struct {
    const char *arg;
    const char *column;
    const char *name;
} StepText;

static StepText split_step(Arena *arena, const char *text) {
    char *rest = arena_string(arena, text);
    StepText parts = {0};
    parts.arg = strchr(rest, '.') != NULL ? strsep(&rest, ".") : NULL;
    parts.column = strchr(rest, '.') != NULL ? strsep(&rest, ".") : NULL;
    parts.name = rest;
    return parts;
}

const char *recipe_words(Arena *arena, const char *steps, Lang lang) {
    const char *all = NULL;
    for (char *rest = arena_string(arena, steps + 1), *text; (text = strsep(&rest, "+")) != NULL;) {
        StepText parts = split_step(arena, text);
        RecipeStep step;
        if (!find_step(parts.name, &step))
            return NULL;
        const char *words =
            translated_to(lang, step.hard != NULL ? step.hard->words : step.how->words);
        if (parts.column != NULL)
            words = arena_printf(arena, "%s[i][%s]: %s", parts.arg, parts.column, words);
        else if (parts.arg != NULL)
            words = arena_printf(arena, "%s: %s", parts.arg, words);
        all = all != NULL ? arena_printf(arena, "%s; %s", all, words) : words;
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

static bool parse_step(Arena *arena, const Problem *problem, const char *text, RecipeStep *step,
                       Error *error) {
    StepText parts = split_step(arena, text);
    if (find_step(parts.name, step)) {
        for (int arg = 0; parts.arg != NULL && arg < (int)problem->arg_count; arg++)
            step->arg = strcmp(problem->args[arg].name, parts.arg) == 0 ? arg : step->arg;
        if (parts.column != NULL && isdigit((unsigned char)parts.column[0]))
            step->column = parts.column[0] - '0';
        if (strcmp(step_name(arena, problem, step), text) == 0 &&
            (step->column < 0 || step->arg != EVERY_SEQUENCE))
            return true;
    }
    Suggestion suggestion = {.typed = text};
    for (size_t i = 0; step_at(i, step); i++)
        for (; step->arg < (int)problem->arg_count; step->arg++)
            suggestion_offer(&suggestion, step_name(arena, problem, step));
    error_set(error, ERROR_INPUT,
              "'%.200s' is no step of a pattern (docs/worst-case.md lists them)", text);
    suggestion_append(suggestion.best, error);
    return false;
}

RecipeTrial recipe_trial_start(const Problem *problem, const Pattern *base) {
    RecipeTrial trial = {.base = base, .count = 1};
    trial.sizes[0] = trial.sizes[1] = recipe_trial_sizes(problem, TRIAL_SIZE, TRIAL_SIZE);
    unsigned lengths = 0;
    for (size_t i = 0; i < problem->size_count; i++) {
        if (problem->sizes[i].is_integer)
            trial.sizes[1].value[i] = problem->sizes[i].judge_max;
        else
            lengths |= 1U << i;
    }
    trial.count +=
        lengths != 0 &&
        problem_fit_sizes(problem, &trial.sizes[1], lengths, LIMITS_JUDGE, &(Error){0}) &&
        !sizes_equal(&trial.sizes[0], &trial.sizes[1]);
    for (size_t i = 0; i < trial.count; i++)
        trial.cases[i] = pattern_generate(problem, base, &trial.sizes[i], 0);
    return trial;
}

void recipe_trial_free(RecipeTrial *trial) {
    for (size_t i = 0; i < trial->count; i++)
        case_free(&trial->cases[i]);
}

static bool try_on_copies(RecipeTrial *copies, const RecipeStep *step) {
    bool is_taken = false;
    Random random = random_from_seed(0);
    for (size_t i = 0; i < copies->count; i++)
        is_taken |= take_step(step, &copies->cases[i], &copies->sizes[i], &random);
    return is_taken;
}

// A step that no table can take as a whole goes to its columns: a path's weights can all be high.
static const Pattern *add_step(Arena *arena, RecipeTrial *copies, const Pattern *parent,
                               const char *text, Error *error) {
    const Problem *problem = copies->cases->problem;
    RecipeStep step;
    if (!parse_step(arena, problem, text, &step, error))
        return NULL;
    bool is_taken = try_on_copies(copies, &step);
    if (!is_taken && step.how != NULL && step.column == WHOLE_ARGUMENT) {
        step.column = EVERY_COLUMN;
        is_taken = try_on_copies(copies, &step);
    }
    if (is_taken)
        return extend(arena, problem, parent, step);
    error_set(error, ERROR_INPUT,
              "in the pattern %s, the step '%s' suits no argument, or breaks the rules",
              arena_printf(arena, "%s+%s", parent->name, text), text);
    return NULL;
}

const Pattern *recipe_try(Arena *arena, const RecipeTrial *trial, const char *steps, Error *error) {
    RecipeTrial copies = *trial;
    for (size_t i = 0; i < copies.count; i++)
        copies.cases[i] = case_copy(&trial->cases[i]);
    const Pattern *pattern = trial->base;
    for (int count = 0; pattern != NULL && *steps == '+'; count++) {
        const char *step = arena_substring(arena, steps + 1, strcspn(steps + 1, "+"));
        steps += 1 + strlen(step);
        if (count == MAX_STEPS)
            error_set(error, ERROR_INPUT, "a pattern may have at most %d steps", MAX_STEPS);
        pattern = count < MAX_STEPS ? add_step(arena, &copies, pattern, step, error) : NULL;
    }
    recipe_trial_free(&copies);
    return pattern;
}

const Pattern *recipe_parse(Arena *arena, const Problem *problem, const Pattern *base,
                            const char *steps, Error *error) {
    if (*steps != '+')
        return base;
    RecipeTrial trial = recipe_trial_start(problem, base);
    const Pattern *pattern = recipe_try(arena, &trial, steps, error);
    recipe_trial_free(&trial);
    return pattern;
}
