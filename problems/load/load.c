#include "problems/load/load.h"

#include "base/regex.h"
#include "problems/formats/formats.h"
#include "problems/load/design.h"
#include "problems/load/find_layout.h"
#include "problems/load/formatted.h"
#include "problems/load/generated.h"
#include "problems/load/nodes.h"
#include "problems/load/program.h"
#include "problems/load/stated_examples.h"
#include "problems/rules/infer.h"
#include "problems/statement/input_text.h"
#include "problems/statement/settle.h"

#include <string.h>

typedef struct {
    Statement statement;
    StatedExamples examples;
} Given;

typedef struct {
    Arena *arena;
    const Declaration *said;
    Problem *problem;
    Error *error;
    ArgSpec *args;
    Given *given; // one for each passage
    Passage *examples;
    const Mentions *mentions; // NULL until a type is needed from the rules
    Lines guesses;            // of types
    Lines unread_examples;
} Loader;

static void add_new(Arena *arena, Lines *lines, const Lines *more) {
    for (size_t i = 0; i < more->count; i++)
        lines_add_once(arena, lines, more->items[i]);
}

// What the user said overrules a statement.
static void take_heading(const Statement *statement, Problem *problem) {
    if (problem->title.en == NULL && statement->title != NULL)
        problem->title = (Text){statement->title, statement->title};
    problem->name = problem->name != NULL ? problem->name : statement->title;
    problem->url = problem->url != NULL ? problem->url : statement->provenance.url;
    problem->origin = problem->origin != NULL ? problem->origin : statement->provenance.origin;
    problem->judge = problem->judge != JUDGE_NONE ? problem->judge : statement->provenance.judge;
    if (statement->accept.kind != ACCEPT_DEFAULT) {
        problem->accept.kind = statement->accept.kind;
        problem->accept.tolerance = statement->accept.tolerance;
    }
    problem->accept.is_order_open |= statement->accept.is_order_open;
    problem->accept.has_several |= statement->accept.has_several;
    problem->has_prose |= statement->description.count > 0;
    if (problem->memory_limit_bytes == 0)
        problem->memory_limit_bytes = statement->limits.bytes;
}

static bool any_statement_has(const Loader *loader, const char *pattern) {
    for (size_t i = 0; pattern != NULL && i < loader->said->given_count; i++)
        if (regex_find(pattern, loader->given[i].statement.text, NULL))
            return true;
    return false;
}

// The user's, else the first statement's that has one, else the judge's.
static void settle_time_limit(const Loader *loader) {
    Problem *problem = loader->problem;
    const Judge *judge = &JUDGES[problem->judge];
    StatedLimits stated = {0};
    for (size_t i = 0; stated.seconds == 0 && i < loader->said->given_count; i++)
        stated = loader->given[i].statement.limits;
    if (stated.seconds == 0 && any_statement_has(loader, judge->published_if))
        stated = (StatedLimits){.seconds = judge->published_seconds, .is_for_accuracy = true};
    const bool is_partial =
        stated.is_for_accuracy && any_statement_has(loader, judge->unpublished_if);
    problem->limit_seconds = stated.seconds > 0 ? stated.seconds : judge->surely_fails_seconds;
    problem->limit_basis = stated.seconds > 0 && !is_partial ? LIMIT_STATED : judge->basis;
    problem->forbids_extra_time = stated.forbids_extra_time;
    if (loader->said->limit_seconds > 0)
        problem_set_limit(problem, loader->said->limit_seconds);
    problem->judge_seconds = problem->limit_seconds;
}

static bool read_given(Loader *loader) {
    Problem *problem = loader->problem;
    loader->given = arena_alloc(loader->arena, loader->said->given_count, sizeof(Given));
    for (size_t i = 0; i < loader->said->given_count; i++) {
        Given *given = &loader->given[i];
        Passage page = loader->said->given[i];
        page = loader->said->is_program ? input_page(loader->arena, page) : page;
        if (!statement_read(loader->arena, &page, &given->statement, loader->error))
            return false;
        nodes_read_statement(&given->statement, problem);
        given->examples =
            stated_examples_find(&given->statement, problem->args, problem->arg_count);
        take_heading(&given->statement, problem);
    }
    problem->name = problem->name != NULL ? problem->name : "solution";
    if (problem->title.en == NULL)
        problem->title = (Text){problem->name, problem->name};
    if (problem->judge == JUDGE_NONE)
        problem->judge = loader->said->files_judge;
    settle_time_limit(loader);
    return true;
}

static void translate(const Loader *loader, Translation *translation) {
    for (size_t i = 0; i < loader->said->given_count; i++)
        statement_translate(loader->arena, &loader->given[i].statement, loader->problem,
                            loader->given[i].examples.names, translation);
}

// Before the types are known, a statement's sentences give rougher formulas.
static ValueType type_from_rules(Loader *loader, const char *name, bool *is_guess) {
    if (loader->mentions == NULL) {
        Mentions *mentions = arena_alloc(loader->arena, 1, sizeof *mentions);
        Translation rough = {0};
        translate(loader, &rough);
        *mentions = mentions_in(loader->arena, rough.rules);
        loader->mentions = mentions;
    }
    return mention_type(mentions_find(loader->mentions, name), is_guess);
}

static bool widen_by_statement(const Loader *loader, const Given *given, ValueType *types) {
    if (stated_examples_widen(&given->examples, loader->problem, types) > 0)
        return true;
    for (size_t i = 0; i < given->statement.tables.count; i++) {
        const ExampleTable *table = &given->statement.tables.items[i];
        if (table->is_announced && loader->problem->arg_count > 0)
            return FAIL(
                loader->error, ERROR_INPUT,
                "%s:%zu: the statement's examples do not fit the function's arguments; is it that of another problem?",
                given->statement.name, table->rows[0].line);
    }
    return true;
}

// `example: "12"` is a string, unless the signature or the rules say otherwise.
static void restore_quotes(Loader *loader) {
    const ArgSpec *arg = &loader->args[0];
    loader->examples = arena_alloc(loader->arena, loader->said->example_count, sizeof(Passage));
    for (size_t i = 0; i < loader->said->example_count; i++) {
        Passage *example = &loader->examples[i];
        *example = loader->said->examples[i];
        if (!lines_have(&loader->said->quoted, example->text) || loader->problem->arg_count != 1 ||
            !regex_find("^(?:(?!->)[^][{}\"'\\\\=\\n→])*$", example->text, NULL))
            continue;
        bool is_guess = false;
        const ValueType type = arg->type.base != BASE_COUNT
                                   ? arg->type
                                   : type_from_rules(loader, arg->name, &is_guess);
        if (is_guess || type.base == BASE_COUNT || shape_of(type)->kind == SHAPE_STRING)
            example->text = arena_printf(loader->arena, "\"%s\"", example->text);
    }
}

static bool give_types(Loader *loader) {
    Problem *problem = loader->problem;
    ValueType types[MAX_ARGS + 1];
    for (size_t i = 0; i < problem->arg_count; i++)
        types[i] = problem->args[i].type;
    types[problem->arg_count] = problem->answer;
    restore_quotes(loader);
    for (size_t i = 0; i < loader->said->example_count; i++) {
        if (!cases_widen_types(problem, &loader->examples[i], types, loader->error))
            return false;
    }
    for (size_t i = 0; i < loader->said->given_count; i++) {
        if (!widen_by_statement(loader, &loader->given[i], types))
            return false;
    }
    problem->answer = types[problem->arg_count];
    for (size_t i = 0; i < problem->arg_count; i++) {
        ArgSpec *arg = &loader->args[i];
        arg->is_inferred |= arg->type.base == BASE_COUNT;
        arg->type = types[i];
        if (arg->type.base != BASE_COUNT)
            continue;
        bool is_guess;
        arg->type = type_from_rules(loader, arg->name, &is_guess);
        if (arg->type.base == BASE_COUNT && types[i].rank == 0)
            return FAIL(loader->error, ERROR_INPUT,
                        "nothing tells the type of %s; give a case with --example", arg->name);
        if (arg->type.base == BASE_COUNT || arg->type.rank < types[i].rank) {
            arg->type = (ValueType){BASE_INT, types[i].rank};
            is_guess = true;
        }
        if (is_guess)
            lines_add(
                loader->arena, &loader->guesses,
                arena_printf(loader->arena, "%s is %s", arg->name, value_type_name(arg->type)));
    }
    return true;
}

static void free_examples(void *list) {
    case_list_free(list);
}

static bool read_examples(Loader *loader) {
    Problem *problem = loader->problem;
    CaseList all = {0};
    for (size_t i = 0; i < loader->said->given_count; i++)
        stated_examples_read(loader->arena, &loader->given[i].examples, problem, &all,
                             &loader->unread_examples);
    bool ok = true;
    for (size_t i = 0; ok && i < loader->said->example_count; i++) {
        CaseList list;
        ok = cases_read_passage(problem, &loader->examples[i], &list, loader->error);
        if (ok)
            case_list_move(&list, &all);
    }
    CaseList *kept = arena_alloc(loader->arena, 1, sizeof *kept);
    *kept = all;
    arena_on_free(loader->arena, free_examples, kept);
    problem->examples = all.cases;
    problem->example_count = all.count;
    return ok;
}

// Its examples are those of the statements, and then the user's.
static bool declare_class(Loader *loader) {
    Declaration *said = arena_alloc(loader->arena, 1, sizeof *said);
    *said = *loader->said;
    said->examples = NULL;
    said->example_count = 0;
    Buffer described = {0};
    for (size_t i = 0; i < said->given_count; i++) {
        const Statement *statement = &loader->given[i].statement;
        for (size_t k = 0; k < statement->description.count; k++)
            buffer_printf(&described, "%s\n", statement->description.items[k].text);
        for (size_t k = 0; k < statement->tables.call_count; k++) {
            Passage *example = ARENA_PUSH(loader->arena, said->examples, said->example_count);
            *example = statement->tables.calls[k];
            example->name = statement->name;
        }
    }
    for (size_t i = 0; i < loader->said->example_count; i++)
        *ARENA_PUSH(loader->arena, said->examples, said->example_count) = loader->said->examples[i];
    loader->said = said;
    loader->examples = said->examples;
    if (!design_declare(loader->arena, said, buffer_finish(&described, loader->arena), loader->args,
                        loader->problem, loader->error))
        return false;
    for (size_t i = 0; i < said->given_count; i++)
        loader->given[i].examples =
            stated_examples_find(&(Statement){0}, loader->args, loader->problem->arg_count);
    return true;
}

static bool read_samples(const Loader *loader, Samples *samples) {
    const Declaration *said = loader->said;
    for (size_t i = 0; i < said->example_count; i++)
        if (!program_read_samples(loader->arena, &said->examples[i], samples, loader->error))
            return false;
    for (size_t i = 0; i < said->given_count; i++) {
        const Passage *passage = &loader->given[i].statement.samples;
        if (*passage->text != '\0' &&
            !program_read_samples(loader->arena, passage, samples, loader->error))
            return false;
    }
    return true;
}

static bool load_program(Loader *loader, Translation *translation) {
    const Declaration *said = loader->said;
    Problem *problem = loader->problem;
    Samples samples = {0};
    if (!read_samples(loader, &samples))
        return false;
    LayoutEvidence evidence = {.said = said, .samples = &samples};
    for (size_t i = said->given_count; i-- > 0;)
        if (loader->given[i].statement.is_whole)
            evidence.statement = &loader->given[i].statement;
    translate(loader, &evidence.rough);
    Layout *layout = layout_find(loader->arena, &evidence, translation, loader->error);
    if (layout == NULL)
        return false;
    // Until the rules have given them types, the arguments are just the layout's names.
    const Lines names = layout_names(loader->arena, layout);
    for (problem->arg_count = 0; problem->arg_count < names.count && problem->arg_count < MAX_ARGS;
         problem->arg_count++)
        loader->args[problem->arg_count] =
            (ArgSpec){.name = names.items[problem->arg_count], .type.base = BASE_COUNT};
    for (size_t i = 0; i < said->given_count; i++)
        loader->given[i].examples =
            stated_examples_find(&loader->given[i].statement, problem->args, problem->arg_count);
    translate(loader, translation);
    add_new(loader->arena, &problem->unread, &translation->unread);
    return program_declare(loader->arena, said, &samples, layout, translation->rules, problem,
                           loader->error);
}

static void read_formats(Loader *loader, RuleLines *rules, Translation *translation) {
    Problem *problem = loader->problem;
    const Problem *opened = formatted_learn(loader->arena, problem, rules);
    if (opened == NULL)
        return;
    Translation again = {0};
    for (Given *given = loader->given; given < loader->given + loader->said->given_count; given++) {
        for (size_t arg = problem->arg_count; arg < opened->arg_count; arg++)
            given->examples.names[arg] = opened->args[arg].name;
        statement_translate(loader->arena, &given->statement, opened, given->examples.names,
                            &again);
    }
    formatted_take_sentences(loader->arena, problem, opened, &again, rules, &problem->unread);
    translation->unread = problem->unread;
}

static bool load_function(Loader *loader, Translation *translation) {
    Arena *arena = loader->arena;
    const Declaration *said = loader->said;
    Problem *problem = loader->problem;
    if (!(said->design != NULL ? declare_class : give_types)(loader) || !read_examples(loader))
        return false;
    translate(loader, translation);
    const RuleLines own = design_own_rules(arena, problem);
    RuleLines rules = {0};
    for (size_t i = 0; i < own.count + translation->rules.count; i++)
        rule_lines_add(arena, &rules,
                       i < own.count ? own.items[i] : translation->rules.items[i - own.count]);
    formatted_add_chars(arena, problem, said->is_char, &rules);
    unread_settle(arena, problem, rules, &translation->unread);
    add_new(arena, &problem->unread, &translation->unread); // they bear on what is assumed
    read_formats(loader, &rules, translation);
    if (!(said->has_generator && !formats_are_among(rules)
              ? generated_read_rules(arena, &said->generator_sizes, &rules, problem, loader->error)
              : formats_read_rules(arena, problem, rules, loader->error)))
        return false;
    design_finish(arena, own, problem);
    return true;
}

bool problem_add_examples(Arena *arena, const Declaration *declaration, Problem *problem,
                          Error *error) {
    Loader loader = {.arena = arena,
                     .said = declaration,
                     .problem = problem,
                     .error = error,
                     .examples = declaration->examples};
    return read_examples(&loader);
}

// Some follow from the signature alone, and others from any text that has a case.
static void add_unpassed(const Declaration *declaration, ArgSpec *args, size_t *count) {
    nodes_add_unpassed("", args, count);
    for (size_t i = 0; i < declaration->given_count; i++)
        nodes_add_unpassed(declaration->given[i].text, args, count);
    for (size_t i = 0; i < declaration->example_count; i++)
        nodes_add_unpassed(declaration->examples[i].text, args, count);
}

bool problem_load(Arena *arena, const Declaration *declaration, Problem *problem, Error *error) {
    Loader loader = {.arena = arena, .said = declaration, .problem = problem, .error = error};
    loader.args = arena_alloc(arena, MAX_ARGS, sizeof *loader.args);
    for (size_t i = 0; i < declaration->arg_count; i++)
        loader.args[i] = declaration->args[i];
    *problem = (Problem){.name = declaration->name,
                         .title = declaration->title,
                         .summary = {"", ""},
                         .url = declaration->url,
                         .memory_limit_bytes = declaration->memory_limit_bytes,
                         .judge = declaration->judge,
                         .args = loader.args,
                         .arg_count = declaration->arg_count,
                         .answer = declaration->answer,
                         .has_nodes = declaration->has_nodes};
    if (problem->judge == JUDGE_NONE && problem->url != NULL)
        problem->judge = judge_recognise(arena, problem->url).judge;
    problem->has_generator = declaration->has_generator;
    if (declaration->design == NULL)
        add_unpassed(declaration, loader.args, &problem->arg_count);
    Translation translation = {0};
    if (!read_given(&loader) ||
        !(declaration->is_program ? load_program : load_function)(&loader, &translation))
        return false;

    Lines unread = {0};
    add_new(arena, &unread, &problem->unread);
    add_new(arena, &unread, &translation.unread);
    unread_settle(arena, problem, translation.rules, &unread);
    add_new(arena, &unread, &loader.unread_examples);
    add_new(arena, &loader.guesses, &translation.assumed);
    add_new(arena, &loader.guesses, &problem->assumed);
    const size_t on_input = unread.count;
    for (size_t i = 0; i < declaration->given_count; i++)
        add_new(arena, &unread, &loader.given[i].statement.limits.unread);
    problem->unread_limits = unread.count - on_input;
    problem->unread = unread;
    problem->accept.casts = problem->judge == JUDGE_LEETCODE;
    problem->assumed = loader.guesses;
    return true;
}

bool statement_fits(const char *text, const ArgSpec *passed, size_t arg_count) {
    ArgSpec args[MAX_ARGS];
    for (size_t i = 0; i < arg_count; i++)
        args[i] = passed[i];
    nodes_add_unpassed(text, args, &arg_count);
    Arena arena = {0};
    Error ignored;
    Statement statement;
    const Problem problem = {.args = args, .arg_count = arg_count, .answer.base = BASE_COUNT};
    ValueType types[MAX_ARGS + 1];
    for (size_t i = 0; i <= arg_count; i++)
        types[i] = i < arg_count ? args[i].type : problem.answer;
    Passage page = {.name = "", .text = text};
    page = arg_count == 0 ? input_page(&arena, page) : page;
    bool fits = statement_read(&arena, &page, &statement, &ignored);
    if (fits) {
        const StatedExamples examples = stated_examples_find(&statement, args, arg_count);
        fits = arg_count == 0 ? *statement.samples.text != '\0' || input_has_section(&statement)
                              : stated_examples_widen(&examples, &problem, types) > 0;
    }
    arena_free(&arena);
    return fits;
}
