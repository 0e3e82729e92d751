#include "bench/languages/file.h"

#include "base/files.h"
#include "base/regex.h"
#include "bench/languages/build.h"
#include "bench/languages/source_text.h"
#include "problems/argument.h"
#include "problems/shape.h"
#include "variants/variant.h"

#include <string.h>

static Build new_build(Arena *arena, const Source *source, const Problem *problem,
                       const Runtime *runtime) {
    JudgeId judge =
        problem != NULL && problem->judge != JUDGE_NONE ? problem->judge : source->judge;
    BuiltFile *file = arena_alloc(arena, 1, sizeof *file);
    *file = (BuiltFile){.source = source,
                        .problem = problem != NULL ? problem_as_called(arena, problem) : NULL,
                        .runtime = runtime,
                        .terms = &runtime->terms[judge],
                        .counted = file,
                        .flags = "",
                        .is_program = problem != NULL && problem->layout != NULL};
    return (Build){.arena = arena, .file = file, .source = source};
}

static bool find_toolchain(Build *build, Error *error) {
    const Runtime *runtime = build->file->runtime;
    if (build->file->toolchain.program != NULL ||
        toolchain_probe(build->arena, build->source->language, runtime, &build->file->toolchain,
                        error))
        return true;
    build->failure =
        (Failure){CAUSE_PACKAGE, .text = runtime->commands[0], .other = runtime->install};
    error_prefix(error, "%s: ", build->source->path);
    return false;
}

// A syntax error may be what hid the function, and then it is the better thing to report.
static void prefer_syntax_error(Arena *arena, const Source *source, Error *error) {
    Build build = new_build(arena, source, NULL, source->language->runtimes);
    build.supplies_imports = true;
    Error syntax;
    if (find_toolchain(&build, &syntax) && !build_run(&build, source->language->builder, &syntax))
        *error = syntax;
}

const Source *source_open(Arena *arena, const char *word, Error *error) {
    Source *source = arena_alloc(arena, 1, sizeof *source);
    if (!source_read(arena, word, source, error))
        return NULL;
    if (source_find_function(arena, source, error))
        return source;
    if (source->signatures.count == 0)
        prefer_syntax_error(arena, source, error);
    source_hint_at_language(source, error);
    return NULL;
}

// Ordo converts between types of numbers. Where the judge is known and would not, neither may ordo.
static bool suits_the_judge(const Build *build, Error *error) {
    const Problem *problem = build->file->problem;
    const Signature *signature = build->signature;
    if (variant_oracle(problem) == NULL || build->source->language->is_dynamic)
        return true;
    bool converts_arrays =
        build->source->language->lexicon == LEXICON_CPP && !signature->has_c_form;
    for (size_t i = 0; i < problem->arg_count && !converts_arrays; i++) {
        const ArgSpec *arg = &problem->args[i];
        BaseType base = signature->arguments[i].type.base;
        if (shape_is_array(shape_of(arg->type)) && base != BASE_COUNT && base != arg->type.base)
            return FAIL(error, ERROR_INPUT,
                        "%s:%zu: %s cannot take %s, which the judge passes as %s",
                        build->source->path, signature->line, signature->name, arg->name,
                        value_type_name(arg->type));
    }
    return signature->answer.base != BASE_DOUBLE || problem->answer.base == BASE_DOUBLE ||
           build->source->language->lexicon == LEXICON_JAVA ||
           FAIL(error, ERROR_INPUT, "%s:%zu: %s cannot return a double where the judge takes %s",
                build->source->path, signature->line, signature->name,
                value_type_name(problem->answer));
}

static bool pick_signature(Build *build, Error *error) {
    const Source *source = build->source;
    BuiltFile *file = build->file;
    if (source->is_program)
        return FAIL(error, ERROR_INPUT, "%s reads standard input, and has no function to call",
                    source->path);
    const Signature *signature = source_match(source, file->problem, error);
    if (signature == NULL) {
        error_prefix(error, "%s: ", source->path);
        return false;
    }
    build->signature = signature;
    build->supplies_imports = strcmp(source->function, "solution") != 0 || file->problem->has_nodes;
    // A script that forgot to return is better told that it gave nothing.
    ValueType answer = file->problem->answer;
    build->answers_first = signature->answer.is_void && source->design == NULL &&
                           (!build->source->language->is_dynamic || answer.base == BASE_COUNT ||
                            shape_item_depth(shape_of(answer)) ==
                                shape_item_depth(shape_of(file->problem->args[0].type)));
    if (signature->has_c_form && signature->answer_lengths == 0 && source->design == NULL)
        file->unsized_answer_rank = type_array_rank(signature->answer);
    return suits_the_judge(build, error);
}

static bool reads_input(const Source *source, Error *error) {
    return source->is_program || source->reads_input ||
           FAIL(error, ERROR_INPUT,
                "%s has the function %s and reads no input, but this problem's solutions read "
                "standard input",
                source->path, source->function);
}

// With which the file's runtime, or its compiler, is started for every purpose.
static const char *own_flags(Arena *arena, const BuiltFile *file) {
    const char *common = file->runtime->flags != NULL ? file->runtime->flags : "";
    const char *added = file->terms->flags != NULL ? file->terms->flags
                        : file->is_program         ? file->runtime->program_flags
                                                   : NULL;
    return added == NULL ? common
                         : arena_printf(arena, "%s%s%s", common, *common != '\0' ? " " : "", added);
}

static const BuiltFile *finish(Build *build, Failure *failure, Error *error) {
    const Language *language = build->source->language;
    BuiltFile *file = build->file;
    const BuildSteps *builder =
        file->is_program && language->program_builder != NULL && build->kind != BUILD_UNSET_WARNINGS
            ? language->program_builder
            : language->builder;
    file->flags = own_flags(build->arena, file);
    Error latest; // a first try may fail where a second works
    if (find_toolchain(build, &latest) &&
        (file->is_program || file->problem == NULL ? reads_input(build->source, &latest)
                                                   : pick_signature(build, &latest)) &&
        build_run(build, builder, &latest) && builder->describe(build, &latest))
        return file;
    *error = latest;
    if (build->kind == BUILD_PLAIN && source_hint_at_language(build->source, error))
        build->failure.cause = CAUSE_NONE;
    if (failure != NULL)
        *failure =
            build->failure.cause != CAUSE_NONE
                ? build->failure
                : (Failure){CAUSE_SENTENCE, .text = arena_string(build->arena, error->message)};
    return NULL;
}

// As in f(a[i], i++): compilers differ in which argument they work out first.
static bool rests_on_argument_order(const Source *source) {
    return regex_find(
        "\\w\\([^;(){}]*(?|\\b(\\w+)\\b[^;(){}]*,[^;(){}]*(?:\\b\\1(?:\\+\\+|--)|(?:\\+\\+|--)\\1\\b)|"
        "(?|\\b(\\w+)(?:\\+\\+|--)|(?:\\+\\+|--)(\\w+)\\b)[^;(){}]*,[^;(){}]*\\b\\1\\b)",
        source->text, NULL);
}

const BuiltFile *file_build(Arena *arena, const Source *source, const Problem *problem,
                            Failure *failure, Error *error) {
    const Runtime *runtime = source->language->runtimes;
    Build build = new_build(arena, source, problem, runtime);
    const BuiltFile *file = finish(&build, failure, error);
    const char *own_compiler = build.file->terms->compiler;
    if (own_compiler == NULL ||
        !(file != NULL ? rests_on_argument_order(source) : build.failure.cause == CAUSE_COMPILE))
        return file;
    Build again = new_build(arena, source, problem, runtime);
    const BuiltFile *as_there =
        toolchain_probe_command(arena, runtime, own_compiler, &again.file->toolchain) &&
                strcmp(again.file->toolchain.version, build.file->toolchain.version) != 0
            ? finish(&again, NULL, &(Error){0})
            : NULL;
    return as_there != NULL ? as_there : file;
}

const BuiltFile *file_build_program(Arena *arena, const Source *source, Error *error) {
    Build build = new_build(arena, source, NULL, source->language->runtimes);
    build.file->is_program = true;
    return finish(&build, NULL, error);
}

const BuiltFile *file_on_runtime(Arena *arena, const BuiltFile *file, const char *name,
                                 Failure *failure, Error *error) {
    const Runtime *runtime = language_runtime(file->source->language, name);
    if (runtime == NULL || runtime == file->runtime)
        return file;
    Build build = new_build(arena, file->source, file->problem, runtime);
    if (runtime->leaves_counting)
        build.file->counted = file->counted;
    return finish(&build, failure, error);
}

const BuiltFile *file_rebuild(Arena *arena, const BuiltFile *file, BuildKind kind, Error *error) {
    Build build = new_build(arena, file->source, file->problem, file->runtime);
    build.kind = kind;
    build.file->dialect = file->dialect;
    build.file->toolchain = file->toolchain;
    return finish(&build, NULL, error);
}

void file_add_command(const BuiltFile *file, Purpose purpose, int heap_mebibytes,
                      CommandLine *line) {
    const Runtime *runtime = file->runtime;
    if (runtime->is_native) {
        command_line_add(line, file->binary);
        return;
    }
    command_line_add(line, file->toolchain.launcher);
    command_line_add_flags(line, file->flags);
    command_line_add_flags(line, runtime->flags_for[purpose]);
    if (heap_mebibytes > 0)
        command_line_add(line, arena_printf(line->arena, "%s%d%s", runtime->heap_flag[0],
                                            heap_mebibytes, runtime->heap_flag[1]));
    command_line_add_all(line, file->arguments);
}

const char *file_rename_in(Arena *arena, const BuiltFile *file, const char *words) {
    const char *name = file->compiled_name;
    const char *place = name != NULL ? strstr(words, arena_printf(arena, "%s:", name)) : NULL;
    return place == NULL ? words
                         : arena_printf(arena, "%s%s", path_base_name(file->source->path),
                                        place + strlen(name));
}
