#include "problems/argument.h"

#include "problems/tree.h"

const char *argument_type_name(const ArgSpec *arg) {
    if (arg->linking == LINKING_LIST)
        return arg->type.rank == 1 ? "ListNode" : "ListNode[]";
    return arg->linking == LINKING_NONE ? value_type_name(arg->type) : "TreeNode";
}

void argument_print_json(const ArgSpec *arg, const Value *value, Buffer *out) {
    (arg->linking == LINKING_TREE ? tree_print_json : value_print_json)(value, out);
}

bool argument_from_json(const ArgSpec *arg, const json_t *json, Value *value) {
    return (arg->linking == LINKING_TREE ? tree_from_json : value_from_json)(json, arg->type,
                                                                             value);
}
