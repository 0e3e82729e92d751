#include "bench/languages/java/entry_source.h"

#include "bench/languages/conversion.h"
#include "bench/languages/java/node_source.h"

#include <string.h>

// Such as `new Outer().new Solution()`, `new Outer.Solution()` or, for a static method, `Solution`.
static const char *receiver(Build *build) {
    const Signature *signature = build->signature;
    const char *text = "";
    bool is_object = false;
    for (size_t index = 0; index < signature->scope_count; index++) {
        const char *name = signature->scopes[index].name;
        bool is_last = index + 1 == signature->scope_count;
        bool needs_object =
            !signature->is_static && (is_last || !signature->scopes[index + 1].is_static);
        if (is_object)
            text = arena_printf(build->arena, "%s.new %s()", text, name);
        else
            text = arena_printf(build->arena, "%s%s%s%s%s", needs_object ? "new " : "", text,
                                index > 0 ? "." : "", name, needs_object ? "()" : "");
        is_object |= needs_object;
    }
    return text;
}

static const char *parameter_type(Build *build, const Signature *signature, size_t index) {
    const Parameter *parameter = &signature->parameters[index];
    const char *ellipsis = strstr(parameter->written, "...");
    const Type type = parameter->type;
    if (type.linking != LINKING_NONE && strchr(parameter->written, '<') != NULL)
        return "java.util.ArrayList";
    if (type.linking != LINKING_NONE)
        return arena_printf(build->arena, "%s%s",
                            java_node_name(build, linking_kind(type.linking, type.links)),
                            type_array_rank(type) > 0 ? "[]" : "");
    return ellipsis == NULL
               ? parameter->written
               : arena_printf(build->arena, "%.*s[]", (int)(ellipsis - parameter->written),
                              parameter->written);
}

// Adds the flat types of the arguments to `declared`, and returns the slots as the call takes them.
static const char *add_arguments(Build *build, Buffer *declared) {
    const Problem *problem = build->file->problem;
    Buffer passed = {0};
    for (size_t i = 0; i < conversion_argument_count(problem); i++) {
        const ArgSpec *arg = &problem->args[i];
        const char *type = parameter_type(build, build->signature, i), *comma = i > 0 ? ", " : "";
        buffer_printf(declared, "%s%s p%zu", comma, arg->linking != LINKING_NONE ? "int[]" : type,
                      i);
        buffer_printf(&passed, "%s(%s) slots[%zu]", comma, type, i);
    }
    return buffer_finish(&passed, build->arena);
}

// Adds the order and the columns to `declared`, and the statements that fill `results` to `body`.
static void add_calls(Build *build, Buffer *declared, Buffer *body) {
    const DesignSpec *design = build->file->problem->design;
    size_t slot = design->order;
    Buffer cases = {0};
    buffer_printf(declared, "%sint[] order", slot > 0 ? ", " : "");
    buffer_printf(body, "int[] order = (int[]) slots[%zu];\n", slot++);
    for (size_t i = 0; i < design->method_count; i++) {
        const Signature *method = source_method(build->source, &design->methods[i]);
        const bool is_copied = method->answer.rank > 0;
        buffer_printf(body, "int made%zu = 0;\n", i);
        buffer_printf(&cases, "case %zu: %s%sobject.%s(", i,
                      method->answer.is_void ? "" : "results[keeps * (call + 1)] = ",
                      is_copied ? "ordo.driver.Json.copy(" : "", method->name);
        for (size_t k = 0; k < design->methods[i].count; k++, slot++) {
            const char *type = parameter_type(build, method, k);
            buffer_printf(declared, ", %s[] p%zu", type, slot);
            buffer_printf(body, "%s[] p%zu = (%s[]) slots[%zu];\n", type, slot, type, slot);
            buffer_printf(&cases, "%sp%zu[made%zu]", k > 0 ? ", " : "", slot, i);
        }
        buffer_printf(&cases, ")%s; made%zu++; break;\n", is_copied ? ")" : "", i);
    }
    buffer_printf(body,
                  "int keeps = ordo.driver.Json.KEEPS_RESULTS ? 1 : 0;\n"
                  "java.lang.Object[] results = new java.lang.Object[keeps * order.length + 1];\n"
                  "for (int call = 0; call < order.length; call++) switch (order[call]) {\n%s}\n",
                  buffer_finish(&cases, build->arena));
}

void java_add_entry(Build *build, Buffer *out) {
    const Problem *problem = build->file->problem;
    const AnswerForm form = conversion_answer_form(build->source, problem);
    const char *name = build->signature->name, *answer = "slots[0]";
    Buffer declared = {0}, body = {0};
    const char *passed = add_arguments(build, &declared);
    if (problem->design != NULL) {
        buffer_printf(&body, "%s object = new %s(%s);\n", name, name, passed);
        add_calls(build, &declared, &body);
        answer = "results";
    } else if (build->answers_first) {
        buffer_printf(&body, "%s.%s(%s);\n", receiver(build), name, passed);
    } else {
        answer = arena_printf(build->arena, "%s.%s(%s)", receiver(build), name, passed);
    }
    java_add_conversion(build, out);
    buffer_printf(out,
                  "public void parameters(%s) {}\n"
                  "public long call(java.lang.Object[] slots) throws java.lang.Throwable {\n"
                  "%sreturn keep(slots, %s%s);\n}\n",
                  buffer_finish(&declared, build->arena), buffer_finish(&body, build->arena),
                  answer, form != ANSWER_FLAT ? ", json" : "");
}
