#include "problems/argument.h"

#include "problems/nary.h"

NodeKind linking_kind(Linking linking, NodeLinks links) {
    return links != 0 ? KIND_NODE : linking == LINKING_LIST ? KIND_LIST_NODE : KIND_TREE_NODE;
}

int linking_array_rank(Linking linking, int rank) {
    return rank -
           (linking == LINKING_PAIRS ? 2 : linking == LINKING_LIST || linking_is_tree(linking));
}

bool problem_takes(const Problem *problem, Linking linking) {
    for (size_t i = 0; i < problem->arg_count; i++)
        if (problem->args[i].linking == linking)
            return true;
    return false;
}

NodeLinks problem_node_links(const Problem *problem) {
    NodeLinks links = 0;
    for (size_t i = 0; i < problem->arg_count; i++)
        links |= problem->args[i].links;
    return links;
}

const Problem *problem_as_called(Arena *arena, const Problem *problem) {
    ArgSpec *args = arena_alloc(arena, MAX_ARGS, sizeof *args);
    Problem *called = arena_alloc(arena, 1, sizeof *called);
    *called = *problem;
    called->args = args;
    called->arg_count = 0;
    for (size_t i = 0; i < problem->arg_count; i++)
        if (!problem->args[i].is_unpassed)
            args[called->arg_count++] = problem->args[i];
    return called->arg_count < problem->arg_count ? called : problem;
}

const char *argument_type_name(const ArgSpec *arg) {
    static const char *const ARRAYS[NODE_KINDS] = {"ListNode[]", "TreeNode[]", "Node[]"};
    if (arg->linking == LINKING_NONE || arg->linking == LINKING_LOOP)
        return value_type_name(arg->type);
    return (linking_array_rank(arg->linking, arg->type.rank) > 0
                ? ARRAYS
                : NODE_CLASS_NAMES)[linking_kind(arg->linking, arg->links)];
}

static void print_pairs(const Value *pairs, Buffer *out) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i + 1 < pairs->count; i += 2) {
        buffer_printf(out, "%s[%d, ", i > 0 ? ", " : "", (int)value_integer(pairs, i));
        if (value_integer(pairs, i + 1) < 0)
            buffer_add(out, "null]");
        else
            buffer_printf(out, "%d]", (int)value_integer(pairs, i + 1));
    }
    buffer_add_char(out, ']');
}

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out) {
    if (linking_is_tree(arg->linking))
        (arg->linking == LINKING_NARY ? nary_print_json : tree_print_json)(value, out);
    else
        (arg->linking == LINKING_PAIRS ? print_pairs : value_print_json)(value, out);
}

static bool pairs_from_json(const json_t *json, ValueType type, Value *value) {
    json_t *numbers = json_deep_copy(json);
    for (size_t i = 0; i < json_array_size(numbers); i++)
        if (json_is_null(json_array_get(json_array_get(numbers, i), 1)))
            json_array_set_new(json_array_get(numbers, i), 1, json_integer(-1));
    const bool fits = value_from_json(numbers, type, value);
    json_decref(numbers);
    return fits;
}

size_t argument_from_levels(const ArgSpec *arg, const Value *levels, Value *tree) {
    return (arg->linking == LINKING_NARY ? nary_from_levels : tree_from_levels)(levels, arg->type,
                                                                                tree);
}

bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value) {
    if (!linking_is_tree(arg->linking))
        return (arg->linking == LINKING_PAIRS ? pairs_from_json : value_from_json)(json, arg->type,
                                                                                   value);
    Value levels = {0};
    value_make_array(&levels, BASE_LONG, json_array_size(json));
    bool fits = json_is_array(json);
    for (size_t i = 0; i < levels.count; i++) {
        const json_t *item = json_array_get(json, i);
        fits &= json_is_null(item) || json_is_integer(item);
        levels.longs[i] = json_is_null(item) ? TREE_NULL : json_integer_value(item);
    }
    fits = fits && argument_from_levels(arg, &levels, value) == levels.count;
    value_free(&levels);
    return fits;
}
