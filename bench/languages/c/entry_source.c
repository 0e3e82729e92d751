#include "bench/languages/c/entry_source.h"

#include "bench/languages/c/node_source.h"
#include "bench/languages/conversion.h"
#include "problems/argument.h"

static size_t item_size(Type type) {
    return type.is_char ? 1 : value_item_size(type.base);
}

// The declared type; or the problem's, where the declaration is in words that we do not know.
static Type declared_or(Type declared, ValueType fallback) {
    if (declared.base == BASE_COUNT)
        declared.base = fallback.base != BASE_COUNT ? fallback.base : BASE_LONG;
    return declared;
}

// A function to call: the solution, or what makes or serves the object of a design class.
typedef struct {
    const Signature *signature;
    size_t first; // 1 where the object comes before the arguments
    const ArgSpec *args;
    size_t count;
    Type answer;
} Callee;

static Type argument_type(const Callee *callee, size_t index) {
    return declared_or(callee->signature->arguments[callee->first + index].type,
                       callee->args[index].type);
}

static void add_c_argument(const Callee *callee, size_t index, Buffer *out) {
    const Signature *signature = callee->signature;
    const Parameter *parameter =
        &signature->parameters[signature->arguments[callee->first + index].parameter];
    Type type = argument_type(callee, index);
    if (type.linking != LINKING_NONE) {
        buffer_printf(out,
                      type_array_rank(type) == 0 ? "(%s)ordo_text(ordo_args, %zu)"
                                                 : "(%s)ordo_items(ordo_args, %zu)",
                      type_array_rank(type) == 0 ? parameter->written : "void *", index);
        if (type_array_rank(type) > 0)
            buffer_printf(out, ", ordo_length(ordo_args, %zu)", index);
        return;
    }
    if (type.rank == 0) {
        bool is_text = type.base == BASE_STRING && !type.is_char;
        const char *field = is_text ? "text" : type.base == BASE_DOUBLE ? "real" : "scalar";
        buffer_printf(out, "ordo_%s(ordo_args, %zu)", field, index);
        return;
    }
    buffer_printf(out, "ORDO_%s(%zu, %s, %zu), ", type.rank == 1 ? "ARRAY" : "TABLE", index,
                  parameter->written, item_size(type));
    if (type.rank == 2)
        buffer_printf(out, "ordo_rows(ordo_args, %zu), ", index);
    bool has_each_length = type.rank == 2 && parameter[2].type.is_pointer;
    buffer_printf(out, "ordo_%s(ordo_args, %zu)", has_each_length ? "row_lengths" : "length",
                  index);
}

static const char *c_call(Arena *arena, const Callee *callee) {
    const Signature *signature = callee->signature;
    Buffer call = {0};
    buffer_add(&call, callee->first > 0 ? "ordo_solution(ordo_object" : "ordo_solution(");
    for (size_t index = 0; index < callee->count; index++) {
        buffer_add(&call, callee->first + index > 0 ? ", " : "");
        add_c_argument(callee, index, &call);
    }
    for (size_t i = signature->parameter_count - signature->answer_lengths;
         i < signature->parameter_count; i++)
        buffer_printf(&call, ", ordo_return_%s(ordo_args, %zu)",
                      signature->parameters[i].type.rank == 1 ? "size" : "column_sizes",
                      callee->count);
    buffer_add_char(&call, ')');
    return buffer_finish(&call, arena);
}

static const char *c_statement(Arena *arena, const Callee *callee) {
    const Type answer = callee->answer;
    const char *call = c_call(arena, callee);
    if (answer.is_void)
        return arena_printf(arena, "ORDO_RETURN_NOTHING(%s)", call);
    if (answer.linking != LINKING_NONE)
        return arena_printf(arena, "ORDO_RETURN_ADDRESS(%s)", call);
    if (answer.rank > 0)
        return arena_printf(arena, "ORDO_RETURN_POINTER(%s, %.*s, %zu)", call, answer.rank, "**",
                            item_size(answer));
    if (answer.base == BASE_STRING && !answer.is_char)
        return arena_printf(arena, "ORDO_RETURN_POINTER(%s, *, 1)", call);
    return arena_printf(arena, "ORDO_RETURN_%s(%s)",
                        answer.base == BASE_DOUBLE ? "REAL" : "INTEGER", call);
}

static void add_c_types(const Callee *callee, Buffer *out) {
    for (size_t index = 0; index <= callee->count; index++) {
        Type type = index < callee->count ? argument_type(callee, index) : callee->answer;
        buffer_printf(out, "{%d, %d, %d, %d}, ", (int)type.base,
                      type.is_void ? -1 : type_array_rank(type), type.is_char,
                      type.linking != LINKING_NONE);
    }
}

static const char *c_answering(const Signature *signature, Type answer) {
    if (answer.is_void)
        return "ORDO_FIRST_ARGUMENT";
    if (answer.rank > 0)
        return signature->answer_lengths > 0 ? "ORDO_SIZED_ARRAY" : "ORDO_UNSIZED_ARRAY";
    return answer.base == BASE_INT || answer.base == BASE_LONG ? "ORDO_AN_INTEGER"
                                                               : "ORDO_A_SCALAR";
}

// A class answers with such nodes as it was made of, and a function that returns nothing likewise.
static NodeKind answer_kind(const Signature *signature) {
    Type type = signature->answer;
    for (size_t i = 0; type.linking == LINKING_NONE && i < signature->count; i++)
        type = signature->arguments[i].type;
    return linking_kind(type.linking, type.links);
}

// The driver, the user's file, and what the driver needs to know of that.
static void add_files(const Build *build, const char *driver, Buffer *out) {
    const DesignSpec *design = build->file->problem->design;
    buffer_printf(out, "\n#define ORDO_LINKS \"%s\"\n#define ORDO_ANSWER_KIND %d\n",
                  conversion_links(build), (int)answer_kind(build->signature));
    for (size_t i = 0; design != NULL && i < design->method_count; i++)
        buffer_printf(out, "%s%zu,", i == 0 ? "#define ORDO_ARITIES " : "",
                      design->methods[i].count);
    buffer_printf(out, "\n#include \"%s\"\n#include \"%s\"\n", driver, build->source_name);
    native_add_node_types(build, out);
}

static Callee c_method(const Build *build, size_t index) {
    const Method *method = &build->file->problem->design->methods[index];
    const Signature *signature = source_method(build->source, method);
    return (Callee){signature, 1, method->parameters, method->count,
                    declared_or(signature->answer, (ValueType){BASE_COUNT, 0})};
}

static void add_c_entry(const Build *build, Buffer *out) {
    const Problem *problem = build->file->problem;
    const DesignSpec *design = problem->design;
    // To the driver, an object is an address as a node is.
    const Type object = {BASE_INT, 1, .linking = LINKING_LIST};
    const Callee own = {build->signature, 0, problem->args, conversion_argument_count(problem),
                        design != NULL ? object
                                       : declared_or(build->signature->answer, problem->answer)};
    buffer_add(out, "#define ORDO_TYPES ");
    add_c_types(&own, out);
    buffer_printf(out, "\n#define ORDO_ANSWERS %s\n#define ORDO_METHOD_TYPES ",
                  c_answering(build->signature, own.answer));
    Buffer cases = {0};
    for (size_t i = 0; design != NULL && i < design->method_count; i++) {
        const Callee method = c_method(build, i);
        buffer_add(out, "{");
        add_c_types(&method, out);
        buffer_add(out, "}, ");
        buffer_printf(&cases, "case %zu: ORDO_CALLING(%s, %s)\n", i, method.signature->name,
                      c_statement(build->arena, &method));
    }
    add_files(build, design != NULL ? "design.h" : "driver.h", out);
    buffer_printf(out, "ORDO_EXPORT(%s, %s)\n", build->signature->name,
                  c_statement(build->arena, &own));
    if (design != NULL)
        buffer_printf(out, "ORDO_EXPORT_METHODS { switch (ordo_method) {\n%s} return 0; }\n",
                      buffer_finish(&cases, build->arena));
}

static void add_written_types(const Signature *signature, Buffer *out) {
    for (size_t index = 0; index < signature->count; index++)
        buffer_printf(out, "%s%s", index > 0 ? ", " : "", signature->parameters[index].written);
}

static void add_scopes(const Signature *signature, Buffer *out) {
    for (size_t index = 0; index < signature->scope_count; index++)
        buffer_printf(out, "%s%s", index > 0 ? "::" : "", signature->scopes[index].name);
}

static void add_cpp_address(const Build *build, Buffer *out) {
    const Signature *signature = build->signature;
    // The written types may not be in scope out here, so only overloads are picked by them.
    if (build->source->signatures.count > 1) {
        buffer_add(out, "ordo_driver::Taking<");
        add_written_types(signature, out);
        buffer_add(out, ">::pick");
    }
    buffer_add(out, "(&");
    add_scopes(signature, out);
    buffer_printf(out, "::%s)", signature->name);
}

// Default arguments are lost on a function's address, so a function of ours calls it by name.
static void add_caller_with_defaults(const Build *build, Buffer *out) {
    const Signature *signature = build->signature;
    size_t count = build->file->problem->arg_count;
    buffer_add(out, "using ordo_address = decltype(");
    add_cpp_address(build, out);
    buffer_add(out, ");\nstatic auto ordo_with_defaults(");
    for (size_t index = 0; index < count; index++)
        buffer_printf(out, "%sORDO_PARAMETER(%zu)", index > 0 ? ", " : "", index);
    buffer_add(out, ") { return ");
    add_scopes(signature, out);
    buffer_printf(out, "%s%s(", signature_owner(signature) != NULL ? "()." : "::", signature->name);
    for (size_t index = 0; index < count; index++)
        buffer_printf(out, "%sORDO_FORWARD(%zu)", index > 0 ? ", " : "", index);
    buffer_add(out, "); }\n");
}

static void add_cpp_entry(const Build *build, Buffer *out) {
    const Problem *problem = build->file->problem;
    buffer_add(out, "#define ORDO_RANKS ");
    for (size_t index = 0; index < problem->arg_count; index++)
        buffer_printf(
            out, "%d, ",
            linking_array_rank(problem->args[index].linking, problem->args[index].type.rank));
    add_files(build, "driver.hpp", out);
    bool has_defaults = build->signature->count > problem->arg_count;
    if (has_defaults)
        add_caller_with_defaults(build, out);
    buffer_add(out, "ORDO_EXPORT(");
    if (has_defaults)
        buffer_add(out, "&ordo_with_defaults");
    else
        add_cpp_address(build, out);
    buffer_add(out, ")\n");
}

static void add_class_entry(const Build *build, Buffer *out) {
    const DesignSpec *design = build->file->problem->design;
    const char *name = build->source->function;
    buffer_add(out, "#define ORDO_RANKS");
    add_files(build, "design.hpp", out);
    buffer_printf(out, "ORDO_EXPORT_CLASS(%s, ordo_driver::Arguments<", name);
    add_written_types(build->signature, out);
    buffer_add(out, ">");
    for (size_t i = 0; i < design->method_count; i++) {
        const Signature *method = source_method(build->source, &design->methods[i]);
        buffer_add(out, ", ordo_driver::Taking<");
        add_written_types(method, out);
        buffer_printf(out, ">::pick(&%s::%s)", name, method->name);
    }
    buffer_add(out, ")\n");
}

const char *native_entry_source(const Build *build) {
    Buffer out = {0};
    if (build->source->design != NULL && build->source->language->lexicon == LEXICON_CPP)
        add_class_entry(build, &out);
    else if (build->signature->has_c_form)
        add_c_entry(build, &out);
    else
        add_cpp_entry(build, &out);
    return buffer_finish(&out, build->arena);
}
