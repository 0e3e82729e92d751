#include "problems/design/design.h"

#include "problems/argument.h"
#include "problems/design/stand_in.h"
#include "problems/part.h"

#include <string.h>
#include <strings.h>

const Method *design_method(const DesignSpec *design, const char *name) {
    for (size_t i = 0; name != NULL && i < design->method_count; i++)
        if (strcasecmp(design->methods[i].name, name) == 0)
            return &design->methods[i];
    return NULL;
}

size_t design_call_count(const Case *input) {
    return input->args[input->problem->design->order].count;
}

const Method *design_call(const Case *input, size_t call) {
    const DesignSpec *design = input->problem->design;
    return design_method(design, value_string(&input->args[design->order], call));
}

Value design_passed(const Case *input, const Method *method, size_t parameter) {
    const Value *column = &input->args[method->columns[parameter]];
    Value passed = {0};
    value_make_empty(&passed, column->type);
    for (size_t call = 0; call < design_call_count(input); call++)
        if (design_call(input, call) == method)
            part_push(&passed, part_member(part_of(column), call));
    return passed;
}

void design_print_json(const Case *input, Buffer *out) {
    const DesignSpec *design = input->problem->design;
    buffer_add(out, "{\"methods\": [");
    string_print_json(design->name, out);
    for (size_t call = 0; call < design_call_count(input); call++)
        buffer_printf(out, ", \"%s\"", design_call(input, call)->name);
    buffer_add(out, "], \"arguments\": [[");
    for (size_t i = 0; i < design->order; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        argument_print_json(&input->problem->args[i], &input->args[i], out);
    }
    for (size_t call = 0; call < design_call_count(input); call++) {
        const Method *method = design_call(input, call);
        buffer_add(out, "], [");
        for (size_t i = 0; i < method->count; i++) {
            buffer_add(out, i > 0 ? ", " : "");
            part_print_json(part_member(part_of(&input->args[method->columns[i]]), call), out);
        }
    }
    buffer_add(out, "]]}");
}

// Of one call; number 0 is the constructor's.
typedef struct {
    size_t number;
    const char *name;
    const json_t *passed;
} JsonCall;

static bool check_count(JsonCall call, size_t count, Error *error) {
    // LeetCode writes [null] for no arguments too.
    const bool is_none = count == 0 && json_is_null(json_array_get(call.passed, 0));
    return (json_is_array(call.passed) && json_array_size(call.passed) == count + is_none) ||
           FAIL(error, ERROR_INPUT, "call %zu needs an array of the %zu arguments of %s",
                call.number + 1, count, call.name);
}

static bool read_argument(JsonCall call, size_t index, const ArgSpec *arg, Value *value,
                          Error *error) {
    return argument_from_json(arg, json_array_get(call.passed, index), value) ||
           FAIL(error, ERROR_INPUT, "in call %zu, the argument %s of %s must be of type %s",
                call.number + 1, arg->name, call.name, argument_type_name(arg));
}

// Rows that no call uses must meet the rules too, so they repeat an item that one does.
static void fill_column(Value *column, size_t length, Part item) {
    for (size_t have = value_length(column); have < length; have++)
        part_push(column, item);
}

static void end_column(Case *input, size_t arg) {
    Value *column = &input->args[arg];
    Value items = value_length(column) > 0 ? value_copy(column) : design_stand_in(input, arg);
    fill_column(column, design_call_count(input),
                part_member(part_of(&items), value_length(&items) - 1));
    value_free(&items);
}

static bool add_call(JsonCall call, Case *input, Error *error) {
    const DesignSpec *design = input->problem->design;
    const Method *method = design_method(design, call.name);
    if (method == NULL)
        return FAIL(error, ERROR_INPUT, "call %zu names no method of %s", call.number + 1,
                    design->name);
    value_push_string(&input->args[design->order], method->name, strlen(method->name));
    bool fits = check_count(call, method->count, error);
    Value item = {0};
    for (size_t i = 0; fits && i < method->count; i++) {
        ArgSpec arg = input->problem->args[method->columns[i]];
        arg.type.rank--;
        if ((fits = read_argument(call, i, &arg, &item, error)))
            fill_column(&input->args[method->columns[i]], call.number, part_of(&item));
    }
    value_free(&item);
    return fits;
}

bool design_from_json(const json_t *methods, const json_t *arguments, Case *input, Error *error) {
    const Problem *problem = input->problem;
    const DesignSpec *design = problem->design;
    const char *first = json_string_value(json_array_get(methods, 0));
    const size_t count = json_array_size(methods);
    if (first == NULL || strcasecmp(first, design->name) != 0 || count < 2 ||
        json_array_size(arguments) != count)
        return FAIL(error, ERROR_INPUT,
                    "a case is an array of \"%s\" and the methods to call, and an array as long "
                    "with the arguments of each",
                    design->name);
    const JsonCall creation = {0, design->name, json_array_get(arguments, 0)};
    bool fits = check_count(creation, design->order, error);
    for (size_t i = 0; i < problem->arg_count; i++) {
        value_make_empty(&input->args[i], problem->args[i].type);
        fits = fits && (i >= design->order ||
                        read_argument(creation, i, &problem->args[i], &input->args[i], error));
    }
    for (size_t i = 1; fits && i < count; i++)
        fits = add_call((JsonCall){i, json_string_value(json_array_get(methods, i)),
                                   json_array_get(arguments, i)},
                        input, error);
    for (size_t i = design->order + 1; fits && i < problem->arg_count; i++)
        end_column(input, i);
    return fits;
}
