#include "problems/case.h"

#include "base/memory.h"
#include "problems/problem.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void arg_free(Arg *arg) {
    free(arg->items);
    free(arg->row);
    *arg = (Arg){0};
}

void arg_make_array(Arg *arg, size_t length) {
    arg_free(arg);
    arg->items = memory_alloc(length, sizeof(int));
    arg->length = length;
    arg->rows = 1;
}

void arg_make_matrix(Arg *arg, size_t rows, size_t columns) {
    arg_free(arg);
    arg->items = memory_alloc(rows, columns * sizeof(int));
    arg->length = columns;
    arg->rows = rows;
    arg->row = memory_alloc(rows, sizeof(int *));
    for (size_t i = 0; i < rows; i++)
        arg->row[i] = arg->items + i * columns;
}

void arg_remove_items(Arg *arg, size_t start, size_t count) {
    arg->length -= count;
    memmove(arg->items + start, arg->items + start + count, (arg->length - start) * sizeof(int));
}

Case case_copy(const Case *source) {
    Case copy = {.problem = source->problem};
    for (size_t i = 0; i < source->problem->arg_count; i++) {
        const Arg *from = &source->args[i];
        Arg *to = &copy.args[i];
        ArgType type = source->problem->args[i].type;
        if (type == ARG_INT_ARRAY)
            arg_make_array(to, from->length);
        else if (type == ARG_INT_MATRIX)
            arg_make_matrix(to, from->rows, from->length);
        else
            to->scalar = from->scalar;
        if (to->items != NULL && from->items != NULL)
            memcpy(to->items, from->items, to->rows * to->length * sizeof(int));
    }
    return copy;
}

void case_free(Case *input) {
    for (size_t i = 0; i < MAX_ARGS; i++)
        arg_free(&input->args[i]);
}

size_t case_bytes(const Case *input) {
    size_t bytes = 0;
    for (size_t i = 0; i < input->problem->arg_count; i++) {
        const Arg *arg = &input->args[i];
        switch (input->problem->args[i].type) {
        case ARG_INT:
            bytes += sizeof(int);
            break;
        case ARG_LONG:
            bytes += sizeof(int64_t);
            break;
        case ARG_INT_ARRAY:
            bytes += arg->length * sizeof(int);
            break;
        case ARG_INT_MATRIX:
            bytes += arg->rows * (arg->length * sizeof(int) + sizeof(int *));
            break;
        }
    }
    return bytes;
}

// A case may hold twenty million items, and printf takes several times as long.
static void print_item(int item, Buffer *out) {
    char digits[12];
    char *const end = digits + sizeof digits;
    char *start = end;
    int64_t rest = llabs(item);
    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) != 0);
    if (item < 0)
        *--start = '-';
    buffer_append(out, start, (size_t)(end - start));
}

static void print_items(const int *items, size_t length, Buffer *out) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < length; i++) {
        if (i > 0)
            buffer_append(out, ", ", 2);
        print_item(items[i], out);
    }
    buffer_add_char(out, ']');
}

void case_print_arg(const Case *input, size_t index, Buffer *out) {
    const Arg *arg = &input->args[index];
    switch (input->problem->args[index].type) {
    case ARG_INT:
    case ARG_LONG:
        buffer_printf(out, "%" PRId64, arg->scalar);
        break;
    case ARG_INT_ARRAY:
        print_items(arg->items, arg->length, out);
        break;
    case ARG_INT_MATRIX:
        buffer_add_char(out, '[');
        for (size_t i = 0; i < arg->rows; i++) {
            buffer_add(out, i > 0 ? ", " : "");
            print_items(arg->row[i], arg->length, out);
        }
        buffer_add_char(out, ']');
        break;
    }
}

void case_print_json(const Case *input, Buffer *out) {
    buffer_add_char(out, '{');
    for (size_t i = 0; i < input->problem->arg_count; i++) {
        buffer_printf(out, "%s\"%s\": ", i > 0 ? ", " : "", input->problem->args[i].name);
        case_print_arg(input, i, out);
    }
    buffer_add_char(out, '}');
}
