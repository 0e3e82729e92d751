#include "problems/links.h"

const char *const LINK_NAMES[LINK_COUNT] = {"left",   "right",  "prev",    "next",
                                            "parent", "random", "children"};

const char *const NODE_CLASS_NAMES[NODE_KINDS] = {"ListNode", "TreeNode", "Node"};

NodeLinks links_of_kind(NodeKind kind, NodeLinks of_node) {
    return kind == KIND_LIST_NODE   ? LINK_BIT(LINK_NEXT)
           : kind == KIND_TREE_NODE ? LINK_BIT(LINK_LEFT) | LINK_BIT(LINK_RIGHT)
                                    : of_node;
}
