#include "bench/script/generated_case.h"

#include "problems/argument.h"
#include "problems/design/design.h"
#include "problems/layout/read.h"
#include "problems/value_json.h"

static bool read_argument(const json_t *json, Case *input, size_t index, Error *error) {
    const ArgSpec *arg = &input->problem->args[index];
    return (json != NULL && argument_from_json(arg, json, &input->args[index])) ||
           FAIL(error, ERROR_INPUT, "what it returned for %s is no %s", arg->name,
                argument_type_name(arg));
}

static bool read_input(const char *text, Case *input, Error *error) {
    const Problem *problem = input->problem;
    Buffer ended = {0};
    buffer_add(&ended, text);
    if (ended.length > 0 && text[ended.length - 1] != '\n')
        buffer_add_char(&ended, '\n');
    case_free(input);
    bool fits = layout_read(problem, buffer_text(&ended), 0, input, error);
    buffer_free(&ended);
    if (!fits)
        error_prefix(error, "its text does not fit the layout, at line ");
    return fits;
}

static bool is_list_of(const json_t *made, size_t count) {
    return json_is_object(made) || json_array_size(made) == count;
}

static const json_t *argument_in(const json_t *made, const ArgSpec *args, size_t index) {
    return json_is_object(made) ? json_object_get(made, args[index].name)
                                : json_array_get(made, index);
}

void generated_case_tell_types(const json_t *made, ArgSpec *args, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const json_t *json = is_list_of(made, count) ? argument_in(made, args, i)
                             : count == 1            ? made
                                                     : NULL;
        ValueType type = {BASE_COUNT, 0};
        if (args[i].type.base != BASE_COUNT || json == NULL || !value_type_widen(&type, json) ||
            type.base == BASE_COUNT)
            continue;
        // Larger cases may hold larger numbers.
        type.base = type.base == BASE_INT ? BASE_LONG : type.base;
        args[i].type = type;
        args[i].is_inferred = true;
    }
}

bool generated_case_read(const json_t *made, Case *input, Error *error) {
    const Problem *problem = input->problem;
    if (problem->layout != NULL && json_is_string(made))
        return read_input(json_string_value(made), input, error);
    if (problem->layout != NULL && layout_is_verbatim(problem->layout))
        return FAIL(error, ERROR_INPUT, "for a program it must return the input as one string");
    if (problem->design != NULL) {
        static const ArgSpec PAIR[] = {{.name = "methods"}, {.name = "arguments"}};
        return design_from_json(argument_in(made, PAIR, 0), argument_in(made, PAIR, 1), input,
                                error);
    }
    bool is_listed = is_list_of(made, problem->arg_count);
    if (!is_listed && problem->arg_count > 1)
        return FAIL(error, ERROR_INPUT, "it must return all %zu arguments, in order or by name",
                    problem->arg_count);
    bool is_read = is_listed;
    for (size_t i = 0; is_read && i < problem->arg_count; i++)
        is_read = read_argument(argument_in(made, problem->args, i), input, i, error);
    return is_read || (problem->arg_count == 1 && read_argument(made, input, 0, error));
}
