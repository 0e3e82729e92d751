#include "bench/worker/wire.h"

#include "problems/design/design.h"
#include "problems/node_graph.h"
#include "problems/value_bytes.h"

#include <string.h>

void wire_put_word(int64_t word, Buffer *out) {
    buffer_append(out, &word, sizeof word);
}

void wire_put_value(const Value *value, Buffer *out) {
    wire_put_word(value->type.base, out);
    wire_put_word(value->type.rank, out);
    value_encode(value, out);
}

static void put_own_value(Value value, Buffer *out) {
    wire_put_value(&value, out);
    value_free(&value);
}

// After the constructor's arguments: the number of each call's method, and then for each parameter
// of each method an array of what its calls pass.
static void put_calls(const Case *input, Buffer *out) {
    const DesignSpec *design = input->problem->design;
    Value order = {0};
    value_make_array(&order, BASE_INT, design_call_count(input));
    for (size_t call = 0; call < order.count; call++)
        order.ints[call] = (int)(design_call(input, call) - design->methods);
    put_own_value(order, out);
    for (size_t i = 0; i < design->method_count; i++)
        for (size_t k = 0; k < design->methods[i].count; k++)
            put_own_value(design_passed(input, &design->methods[i], k), out);
}

static void put_arguments(const Case *input, Buffer *out) {
    const Problem *problem = input->problem;
    const DesignSpec *design = problem->design;
    const size_t fixed = design != NULL ? design->order : problem->arg_count;
    size_t count = fixed + (design != NULL);
    for (size_t i = 0; design != NULL && i < design->method_count; i++)
        count += design->methods[i].count;
    for (size_t i = 0; i < fixed; i++)
        count -= problem->args[i].is_unpassed;
    wire_put_word((int64_t)count, out);
    Value nodes[MAX_ARGS] = {0};
    if (problem->has_nodes)
        node_graph_of(input, nodes);
    for (size_t i = 0; i < fixed; i++) {
        const ArgSpec *arg = &problem->args[i];
        if (!arg->is_unpassed)
            wire_put_value(arg->linking != LINKING_NONE ? &nodes[i] : &input->args[i], out);
        value_free(&nodes[i]);
    }
    if (design != NULL)
        put_calls(input, out);
}

void wire_put_case(const Case *input, AnswerShape shape, Buffer *out) {
    size_t start = out->length;
    wire_put_word(0, out);
    wire_put_word((int64_t)shape.length, out);
    wire_put_word((int64_t)shape.row_length, out);
    put_arguments(input, out);
    int64_t rest = (int64_t)(out->length - start - sizeof rest);
    memcpy(out->bytes + start, &rest, sizeof rest);
}

bool wire_take_word(const char **cursor, const char *end, int64_t *word) {
    if ((size_t)(end - *cursor) < sizeof *word)
        return false;
    memcpy(word, *cursor, sizeof *word);
    *cursor += sizeof *word;
    return true;
}

bool wire_take_value(const char **cursor, const char *end, Value *value) {
    int64_t base, rank;
    if (!wire_take_word(cursor, end, &base) || !wire_take_word(cursor, end, &rank) || base < 0 ||
        base > BASE_COUNT || rank < 0 || rank > MAX_RANK)
        return false;
    ValueType type = {base == BASE_COUNT ? BASE_INT : (BaseType)base, (int)rank};
    return value_decode(type, cursor, end, value);
}
