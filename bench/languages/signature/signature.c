#include "bench/languages/signature/signature.h"

#include "base/memory.h"
#include "base/regex.h"
#include "bench/languages/signature/nodes.h"
#include "bench/languages/table.h"

#include <string.h>

static bool is_length(const Parameter *parameter) {
    const Type *type = &parameter->type;
    return (type->base == BASE_INT && type->linking == LINKING_NONE) || type->base == BASE_LONG ||
           (type->base == BASE_COUNT && type->foreign == NULL);
}

// `char *s` is a string, unless its lengths follow as LeetCode's do for an array of letters.
static bool is_array_of_letters(const Signature *signature, size_t index) {
    const Parameter *own = &signature->parameters[index];
    size_t last = index + (size_t)own->type.rank, length = strlen(own->name);
    if (last >= signature->parameter_count ||
        strncmp(own[last - index].name, own->name, length) != 0)
        return false;
    return strcmp(own[last - index].name + length, own->type.rank == 1 ? "Size" : "ColSize") == 0;
}

static void take_as_strings(Type *type) {
    if (type->is_char && type->rank > 0) {
        type->is_char = false;
        type->rank--;
    }
}

// Gives how many lengths follow it.
static size_t fold_lengths(Signature *signature, size_t end, Argument *argument) {
    size_t index = argument->parameter;
    if (!is_array_of_letters(signature, index))
        take_as_strings(&argument->type);
    size_t lengths = (size_t)type_array_rank(argument->type);
    for (size_t i = 1; i <= lengths; i++) {
        // A table's second length is `size_t cols`, or `int *colSize`.
        if (index + i >= end || !is_length(&signature->parameters[index + i]) ||
            (size_t)signature->parameters[index + i].type.rank >= i) {
            signature->lengthless = signature->parameters[index].name;
            return 0;
        }
    }
    return lengths;
}

// LeetCode calls them returnSize and returnColumnSizes, and in a design class retSize.
static void find_answer_lengths(Signature *signature) {
    while (signature->answer_lengths < MAX_RANK &&
           signature->answer_lengths < signature->parameter_count) {
        const Parameter *last =
            &signature->parameters[signature->parameter_count - 1 - signature->answer_lengths];
        if (!last->type.is_pointer || !regex_find("^ret(?:urn|[A-Z])", last->name, NULL))
            break;
        signature->answer_lengths++;
    }
    if ((size_t)signature->answer.rank > signature->answer_lengths)
        take_as_strings(&signature->answer);
}

static bool is_object(const Parameter *parameter) {
    return parameter->type.base == BASE_COUNT && strcmp(parameter->name, "obj") == 0;
}

static bool is_raw(Type type) {
    return type.is_pointer && type.linking == LINKING_NONE;
}

// Folds C's lengths into the arrays that they follow.
static void find_arguments(const Language *language, Signature *signature) {
    bool has_pointers = is_raw(signature->answer) && !signature->answer.is_char;
    for (size_t i = 0; i < signature->parameter_count; i++)
        has_pointers |= is_raw(signature->parameters[i].type);
    signature->has_c_form =
        language->lexicon == LEXICON_C || (language->lexicon == LEXICON_CPP && has_pointers);
    if (signature->has_c_form)
        find_answer_lengths(signature);
    else if (signature->answer.is_pointer)
        take_as_strings(&signature->answer);
    size_t required = signature->required;
    size_t end = signature->parameter_count - signature->answer_lengths;
    signature->required = 0;
    for (size_t i = 0; i < end; i++) {
        if (signature->count == MAX_ARGS) {
            signature->has_too_many = true;
            return;
        }
        Argument *argument = &signature->arguments[signature->count++];
        *argument = (Argument){i, signature->parameters[i].type};
        if (i < required)
            signature->required = signature->count;
        // A pointer to a type that is none of ours is the object of a design class.
        if (signature->has_c_form && !(i == 0 && is_object(&signature->parameters[i])))
            i += fold_lengths(signature, end, argument);
    }
}

// The caller frees the tokens.
static void parse(SourceParser *parser, size_t length) {
    const Language *language = parser->found.language = parser->language;
    parser->tokens = tokens_scan(language->lexicon, parser->text, length);
    language->find(parser);
    if (language->is_dynamic)
        parser_add_opaque(parser);
    for (size_t i = 0; i < parser->found.count; i++) {
        nodes_mark(parser, &parser->found.items[i]);
        find_arguments(language, &parser->found.items[i]);
    }
}

Signatures signatures_find(Arena *arena, const Language *language, const char *text, size_t length,
                           const char *name) {
    SourceParser parser = {.arena = arena, .language = language, .text = text, .wanted = name};
    parse(&parser, length);
    tokens_free(&parser.tokens);
    return parser.found;
}

Callees signatures_callees(Arena *arena, const Language *language, const char *text,
                           size_t length) {
    SourceParser parser = {.arena = arena, .language = language, .text = text};
    parse(&parser, length);
    Callees callees = callees_pick(&parser);
    tokens_free(&parser.tokens);
    return callees;
}

// Whether the parameters are written as only this language would.
static bool is_typical(const Language *language, const Signature *signature) {
    bool all_typed = signature->parameter_count > 0;
    bool has_brackets_or_stars = false;
    bool has_containers = false;
    for (size_t index = 0; index < signature->parameter_count; index++) {
        const Parameter *parameter = &signature->parameters[index];
        bool is_plain = strpbrk(parameter->written, "[*") != NULL;
        all_typed &= parameter->name[0] != '\0';
        has_brackets_or_stars |= is_plain;
        has_containers |=
            !is_plain && (parameter->type.rank > 0 || strstr(parameter->written, "string") != NULL);
    }
    switch (language->lexicon) {
    case LEXICON_JAVA:
        return all_typed && signature->scope_count > 0 && has_brackets_or_stars;
    case LEXICON_CPP:
        return all_typed && has_containers;
    case LEXICON_C:
        return all_typed;
    default:
        return signature->parameter_count > 0;
    }
}

const Language *signatures_guess_language(const char *text, size_t length) {
    static const char *const ORDER[] = {"python", "java", "cpp", "c", "javascript"};
    Arena arena = {0};
    const Language *told = NULL;
    for (size_t index = 0; index < COUNT_OF(ORDER) && told == NULL; index++) {
        const Language *language = language_named(ORDER[index]);
        Signatures found = signatures_find(&arena, language, text, length, "solution");
        for (size_t each = 0; each < found.count; each++)
            told = is_typical(language, &found.items[each]) ? language : told;
    }
    arena_free(&arena);
    return told;
}
