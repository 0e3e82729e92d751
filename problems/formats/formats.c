#include "problems/formats/formats.h"

#include "problems/formats/declare.h"
#include "problems/formats/field_guesses.h"
#include "problems/formats/text_rules.h"
#include "problems/rules/rules.h"
#include "problems/rules/validate.h"
#include "problems/shrink/shrinker.h"

#include <string.h>

static void measure(const Case *input, Sizes *sizes) {
    Case opened;
    fields_open(input, FIELDS_PACKED, &opened, &(Error){0});
    opened.problem->measure(&opened, sizes);
    case_free(&opened);
}

static bool validate(const Case *input, Limits limits, Error *error) {
    Case opened;
    const bool is_valid = fields_open(input, FIELDS_PACKED, &opened, error) &&
                          opened.problem->validate(&opened, limits, error) &&
                          validate_rules(input->problem->formats->on_text, input, limits, error);
    case_free(&opened);
    return is_valid;
}

static bool fit(const Problem *problem, Sizes *sizes, unsigned firm, Limits limits, Error *error) {
    return problem_fit_sizes(problem->opened, sizes, firm, limits, error);
}

static bool print_alike(const Case *left, const Case *right) {
    Buffer texts[2] = {0};
    case_print_json(left, &texts[0]);
    case_print_json(right, &texts[1]);
    const bool are_alike = strcmp(texts[0].bytes, texts[1].bytes) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return are_alike;
}

// A change to a field that no string shows needs no trial.
static Trial try_closed(void *context, const Case *opened) {
    Shrinker *outer = context;
    Case candidate = {.problem = outer->best.problem};
    fields_close(opened, &candidate);
    const bool is_same = print_alike(&candidate, &outer->best);
    const Trial trial = is_same ? TRIAL_FAILS
                        : problem_check_case(&candidate, outer->limits, &(Error){0})
                            ? outer->try_case(outer->context, &candidate)
                            : TRIAL_PASSES;
    outer->stopped = trial == TRIAL_STOP;
    outer->accepted += trial == TRIAL_FAILS && !is_same;
    case_free(trial == TRIAL_FAILS ? &outer->best : &candidate);
    if (trial == TRIAL_FAILS)
        outer->best = candidate;
    return trial;
}

static void shrink(Shrinker *outer) {
    Shrinker inner = {.limits = outer->limits, .try_case = try_closed, .context = outer};
    if (fields_open(&outer->best, FIELDS_ALIGNED, &inner.best, &(Error){0}) && !outer->stopped)
        shrinker_run(&inner);
    case_free(&inner.best);
}

// The problem takes its sizes and its words from the opened one, and any int that became a long.
static void adopt(Problem *problem) {
    const Problem own = *problem, *opened = problem->opened;
    *problem = *opened;
    problem->arg_count = own.arg_count;
    problem->examples = own.examples;
    problem->formats = own.formats;
    problem->opened = opened;
    problem->format_places = NULL;
    problem->rules = NULL;
    problem->measure = measure;
    problem->validate = validate;
    problem->fit_sizes = fit;
    problem->shrink = shrink;
    for (size_t i = 0; i < own.example_count; i++) {
        for (size_t arg = 0; arg < own.arg_count; arg++) {
            Value *value = (Value *)&own.examples[i].input.args[arg];
            if (value->type.base != opened->args[arg].type.base) {
                value_free(value);
                *value = value_copy(&opened->examples[i].input.args[arg]);
            }
        }
    }
}

static bool refuse_with_format(Error *error) {
    return FAIL(error, ERROR_INPUT,
                "ordo cannot make strings that meet this together with their format and the rules "
                "on its fields");
}

// Of a rule and a guessed format that do not suit each other, the guess gives way.
static bool blame(const Problem *problem, const TextLimits *limits, RuleLine *faulty,
                  Error *error) {
    for (size_t i = 0; i < problem->formats->count; i++)
        if (limits[i].line != NULL && limits[i].line->formula == faulty->formula &&
            problem->formats->items[i].line.is_guess)
            *faulty = problem->formats->items[i].line;
    return refuse_with_format(error);
}

static bool meets_examples(const Problem *problem, RuleLine *faulty, const TextLimits *limits,
                           Error *error) {
    for (size_t i = 0; i < problem->example_count; i++) {
        Case input = problem->examples[i].input;
        input.problem = problem;
        if (validate_rules(problem->formats->on_text, &input, LIMITS_JUDGE, error))
            continue;
        error_prefix(error, "in example %zu, ", i + 1);
        for (size_t k = 0; k < problem->formats->count; k++)
            if (limits[k].line != NULL)
                *faulty = *limits[k].line;
        return false;
    }
    return true;
}

// Where it fails and *faulty has no formula, the error names its place already.
static bool read_opened(Arena *arena, Problem *problem, RuleLines lines, RuleLine *faulty,
                        Error *error) {
    TextLimits limits[MAX_ARGS];
    if (!formats_declare(arena, problem, &lines, faulty, error))
        return false;
    if (!text_rules_take(arena, problem, &lines, limits, faulty))
        return blame(problem, limits, faulty, error);
    if (!meets_examples(problem, faulty, limits, error))
        return false;
    field_guesses_add(arena, problem, &lines);
    const Formats *formats = problem->formats;
    Problem *opened = (Problem *)problem->opened, unread = *opened;
    *faulty = (RuleLine){0};
    if (!rules_read(arena, opened, lines, error))
        return false;
    // How long the fields print is known only now that all have a range.
    const size_t count = lines.count;
    for (size_t i = 0; i < formats->count; i++)
        text_rules_fit(arena, opened, &formats->items[i], &limits[i], &lines);
    *opened = lines.count > count ? unread : *opened;
    if (lines.count > count && !rules_read(arena, opened, lines, error))
        return false;
    for (size_t i = 0; i < formats->count; i++) {
        const StringFormat *format = &formats->items[i];
        *faulty = limits[i].line != NULL && !format->line.is_guess ? *limits[i].line : format->line;
        const Lines *kept = format->line.is_guess ? &opened->assumed : &opened->stated;
        const bool may_have_lost = limits[i].line != NULL || i + 1 == formats->count;
        if (!lines_have(kept, format->line.formula->text) ||
            (opened->lost_inner_rule && may_have_lost) ||
            !text_rules_hold(opened, format, &limits[i]))
            return refuse_with_format(error);
    }
    return true;
}

static RuleLines lines_without(Arena *arena, RuleLines lines, const SyntaxTree *formula) {
    RuleLines rest = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (lines.items[i].formula != formula)
            rule_lines_add(arena, &rest, lines.items[i]);
    return rest;
}

static const RuleLine *last_format(RuleLines lines) {
    for (size_t i = lines.count; i-- > 0;)
        if (syntax_is_format(lines.items[i].formula))
            return &lines.items[i];
    return NULL;
}

bool formats_are_among(RuleLines lines) {
    return last_format(lines) != NULL;
}

const Problem *formats_preview(Arena *arena, const Problem *problem, RuleLines lines) {
    Problem *trial = arena_alloc(arena, 1, sizeof *trial);
    *trial = *problem;
    lines = lines_without(arena, lines, NULL);
    return formats_are_among(lines) &&
                   formats_declare(arena, trial, &lines, &(RuleLine){0}, &(Error){0})
               ? trial->opened
               : NULL;
}

bool formats_read_rules(Arena *arena, Problem *problem, RuleLines lines, Error *error) {
    for (const RuleLine *last; (last = last_format(lines)) != NULL;) {
        Problem trial = *problem;
        RuleLine faulty = {0};
        if (read_opened(arena, &trial, lines_without(arena, lines, NULL), &faulty, error)) {
            *problem = trial;
            adopt(problem);
            return true;
        }
        if (faulty.formula == NULL && !last->is_guess)
            return false;
        faulty = faulty.formula != NULL ? faulty : *last;
        if (!rules_set_aside(arena, problem, &faulty, error))
            return false;
        lines = lines_without(arena, lines, faulty.formula);
    }
    return rules_read(arena, problem, lines, error);
}
