#include "bench/languages/source.h"

#include "base/files.h"
#include "base/regex.h"
#include "bench/languages/signature/signature.h"

#include <ctype.h>
#include <string.h>

const char *source_path_of(Arena *arena, const char *word) {
    const char *colon = strrchr(path_base_name(word), ':');
    if (colon == NULL || colon[1] == '\0' || strchr(colon, '.') != NULL || file_exists(word))
        return word;
    return arena_substring(arena, word, (size_t)(colon - word));
}

static const char *listed(Arena *arena, const Callees *callees) {
    Buffer names = {0};
    for (size_t i = 0; i < callees->count; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", callees->names[i]);
    return buffer_finish(&names, arena);
}

static bool pick_function(Arena *arena, Source *source, const Callees *callees, Error *error) {
    if (callees->count == 0)
        return FAIL(error, ERROR_INPUT,
                    "%s defines no function and reads no input; the judge calls a function named "
                    "solution",
                    source->path);
    if (callees->count > 1)
        return FAIL(error, ERROR_INPUT,
                    "%s has several functions and none named solution (%s); name one, as in %s:%s",
                    source->path, listed(arena, callees), source->path, callees->names[0]);
    source->function = callees->names[0];
    return true;
}

static ValueType value_type_of(Type type) {
    bool is_value = type.foreign == NULL && type.rank <= MAX_RANK;
    return is_value ? (ValueType){type.base, type.rank} : (ValueType){BASE_COUNT, 0};
}

static ArgSpec describe_argument(Arena *arena, const Source *source, const Signature *signature,
                                 size_t index) {
    const Argument *argument = &signature->arguments[index];
    const char *name = signature->parameters[argument->parameter].name;
    const ValueType type = value_type_of(argument->type);
    return (ArgSpec){.name = *name != '\0' ? name : arena_printf(arena, "arg%zu", index + 1),
                     .type = type,
                     .is_inferred = argument->type.linking == LINKING_NONE &&
                                    (source->language->is_dynamic || type.base == BASE_COUNT),
                     .linking = argument->type.linking,
                     .links = argument->type.links};
}

static void describe(Arena *arena, Source *source, const Signature *signature) {
    source->line = signature->line;
    source->arg_count = signature->required > 0 ? signature->required : signature->count;
    source->has_nodes |= source->answers_nodes = signature->answer.linking != LINKING_NONE;
    for (size_t i = 0; i < source->arg_count; i++) {
        const Argument *argument = &signature->arguments[i];
        source->args[i] = describe_argument(arena, source, signature, i);
        source->has_nodes |= argument->type.linking != LINKING_NONE;
        source->is_char[i] = argument->type.is_char;
    }
    source->returns_nothing = signature->answer.is_void;
    source->answer = source->returns_nothing && source->arg_count > 0
                         ? source->args[0].type
                         : value_type_of(signature->answer);
    source->needs_answer_length = signature->has_c_form && type_array_rank(signature->answer) > 0 &&
                                  signature->answer_lengths == 0;
}

// In C a method's name has the class's before it, and its first argument is the object.
static Method describe_method(Arena *arena, const Source *source, const Signature *signature) {
    const size_t first = *source->class.prefix != '\0';
    char *name = arena_string(arena, signature->name + strlen(source->class.prefix));
    name[0] = (char)(first > 0 ? tolower((unsigned char)name[0]) : name[0]);
    Method method = {
        .name = name, .answers = !signature->answer.is_void, .is_helper = !signature->is_public};
    for (size_t i = first; i < signature->required; i++)
        method.parameters[method.count++] = describe_argument(arena, source, signature, i);
    return method;
}

static bool describe_class(Arena *arena, Source *source, Error *error) {
    DesignClass *class = &source->class;
    DesignSpec *design = arena_alloc(arena, 1, sizeof *design);
    source->design = design;
    source->function = design->name = class->name;
    source->judge = JUDGE_LEETCODE;
    source->signatures = (Signatures){source->language, &class->creator, .count = 1};
    for (size_t i = 0; i <= class->methods.count; i++) {
        const Signature *each =
            i < class->methods.count ? &class->methods.items[i] : &class->creator;
        if ((each->is_public || each == &class->creator) &&
            !signature_has_values(source->language, each, error)) {
            error_prefix(error, "%s:%zu: ", source->path, each->line);
            return false;
        }
        if (each != &class->creator)
            *ARENA_PUSH(arena, design->methods, design->method_count) =
                describe_method(arena, source, each);
    }
    describe(arena, source, &class->creator);
    source->answer = (ValueType){BASE_COUNT, 0};
    source->returns_nothing = source->needs_answer_length = false;
    return true;
}

// A `solution` without parameters, or a `class Solution` with a `main`, may be a whole program.
static bool is_program(const Source *source, const Callees *callees) {
    if (!callees->reads_input)
        return false;
    if (source->signatures.count > 0)
        return signatures_main(&source->signatures)->parameter_count == 0;
    return !callees->is_judges || callees->has_main;
}

bool source_find_function(Arena *arena, Source *source, Error *error) {
    size_t length = strlen(source->text);
    Callees callees = signatures_callees(arena, source->language, source->text, length);
    bool is_named = source->function != NULL;
    source->reads_input = callees.reads_input;
    source->function = is_named ? source->function : "solution";
    source->signatures =
        signatures_find(arena, source->language, source->text, length, source->function);
    if (!is_named && !callees.design.is_certain && is_program(source, &callees)) {
        source->is_program = true;
        source->function = NULL;
        return true;
    }
    source->has_nodes = callees.names_nodes && source->language->is_dynamic;
    source->class = callees.design;
    if (callees.design.name != NULL &&
        (is_named ? strcmp(source->function, callees.design.name) == 0
                  : source->signatures.count == 0))
        return describe_class(arena, source, error);
    if (source->signatures.count == 0 && !is_named) {
        if (!pick_function(arena, source, &callees, error))
            return false;
        source->signatures =
            signatures_find(arena, source->language, source->text, length, source->function);
    }
    if (source->signatures.count == 0)
        return FAIL(error, ERROR_INPUT, "%s defines no function named %s", source->path,
                    source->function);
    const Signature *signature = signatures_main(&source->signatures);
    if (source->signatures.replaced_line > 0)
        return FAIL(error, ERROR_INPUT,
                    "%s defines %s twice with different parameters, on lines %zu and %zu, and only "
                    "the last counts; rename or remove one",
                    source->path, source->function, source->signatures.replaced_line,
                    signature->line);
    if (!signature_is_callable(source->language, signature, error)) {
        error_prefix(error, "%s:%zu: ", source->path, signature->line);
        return false;
    }
    // LeetCode says so in the comment that it puts before such a function.
    if (regex_find("\\bAPI (?:\\w+ )?is (?:already )?defined|Forward declaration of \\w+ API|"
                   "Definition for \\w+\\(\\)",
                   source->text, NULL))
        return FAIL(error, ERROR_INPUT,
                    "%s calls a function of the judge's, which ordo cannot supply", source->path);
    describe(arena, source, signature);
    if ((callees.is_judges || source->has_nodes) && strcmp(source->function, "solution") != 0)
        source->judge = JUDGE_LEETCODE;
    return true;
}

const Signature *source_method(const Source *source, const Method *method) {
    const Method *own = source->design != NULL ? design_method(source->design, method->name) : NULL;
    return own != NULL ? &source->class.methods.items[own - source->design->methods] : NULL;
}

const Signature *source_match(const Source *source, const Problem *problem, Error *error) {
    const DesignSpec *design = problem->design;
    if (design == NULL && source->design == NULL)
        return signatures_match(&source->signatures, problem, error);
    const char *unfit = design == NULL || source->design == NULL ||
                                !signature_takes(source->language, &source->class.creator, 0,
                                                 problem->args, design->order)
                            ? source->function
                            : NULL;
    for (size_t i = 0; design != NULL && unfit == NULL && i < design->method_count; i++) {
        const Method *method = &design->methods[i];
        const Signature *own = source_method(source, method);
        if (own == NULL || !signature_takes(source->language, own, *source->class.prefix != '\0',
                                            method->parameters, method->count))
            unfit = method->name;
    }
    if (unfit != NULL)
        error_set(error, ERROR_INPUT, "%s is missing or has other parameters than in %s", unfit,
                  problem->name);
    return unfit == NULL ? &source->class.creator : NULL;
}

Fit source_fit(const Source *source, const Problem *problem) {
    return source->is_program || source->design != NULL
               ? FIT_NONE
               : signatures_fit(&source->signatures, problem);
}
