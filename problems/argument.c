#include "problems/argument.h"

#include "problems/nary.h"

const char *linking_class(Linking linking) {
    return linking == LINKING_LIST ? "ListNode" : linking == LINKING_NARY ? "Node" : "TreeNode";
}

const char *argument_type_name(const ArgSpec *arg) {
    if (arg->linking == LINKING_NONE)
        return value_type_name(arg->type);
    return arg->type.rank > 1 ? "ListNode[]" : linking_class(arg->linking);
}

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out) {
    if (linking_is_tree(arg->linking))
        (arg->linking == LINKING_NARY ? nary_print_json : tree_print_json)(value, out);
    else
        value_print_json(value, out);
}

size_t argument_from_levels(const ArgSpec *arg, const Value *levels, Value *tree) {
    return (arg->linking == LINKING_NARY ? nary_from_levels : tree_from_levels)(levels, arg->type,
                                                                                tree);
}

bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value) {
    if (!linking_is_tree(arg->linking))
        return value_from_json(json, arg->type, value);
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
