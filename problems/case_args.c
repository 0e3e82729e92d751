// What needs a case's problem, to know its arguments.
#include "problems/case.h"

#include "base/memory.h"
#include "problems/argument.h"
#include "problems/design/design.h"
#include "problems/problem.h"
#include "problems/shape.h"

#include <stdlib.h>
#include <string.h>

Case case_create(const Problem *problem) {
    Case input = {.problem = problem};
    for (size_t i = 0; i < problem->arg_count; i++) {
        ValueType type = problem->args[i].type;
        if (shape_is_array(shape_of(type)))
            value_make_empty(&input.args[i], type);
        else
            value_make_scalar(&input.args[i], type.base);
    }
    return input;
}

Case case_copy(const Case *source) {
    Case copy = *source;
    if (source->fault != NULL)
        copy.fault = memcpy(memory_alloc(1, sizeof(Error)), source->fault, sizeof(Error));
    for (size_t i = 0; i < source->problem->arg_count; i++)
        copy.args[i] = value_copy(&source->args[i]);
    copy.blocks = source->blocks.count > 0 ? value_copy(&source->blocks) : (Value){0};
    return copy;
}

void case_free(Case *input) {
    for (size_t i = 0; i < MAX_ARGS; i++)
        value_free(&input->args[i]);
    value_free(&input->blocks);
    free(input->fault);
    input->fault = NULL;
}

bool case_is_made(const Case *input, Error *error) {
    if (input->fault != NULL)
        *error = *input->fault;
    return input->fault == NULL;
}

size_t case_bytes(const Case *input) {
    size_t bytes = 0;
    for (size_t i = 0; i < input->problem->arg_count; i++)
        bytes += value_bytes(&input->args[i]) + input->args[i].rows * sizeof(void *);
    return bytes;
}

void case_print_json(const Case *input, Buffer *out) {
    if (input->problem->design != NULL) {
        design_print_json(input, out);
        return;
    }
    buffer_add_char(out, '{');
    for (size_t i = 0; i < input->problem->arg_count; i++) {
        buffer_printf(out, "%s\"%s\": ", i > 0 ? ", " : "", input->problem->args[i].name);
        argument_print_json(&input->problem->args[i], &input->args[i], out);
    }
    if (input->blocks.count > 0) {
        buffer_add(out, ", \"(blocks)\": ");
        value_print_json(&input->blocks, out);
    }
    buffer_add_char(out, '}');
}
