// The classes of nodes that LeetCode supplies. It has many called Node, which differ only in the
// links that a node has.
#pragma once

#include <stdbool.h>

// In the order in which their constructors take them. `children` is a list.
typedef enum {
    LINK_LEFT,
    LINK_RIGHT,
    LINK_PREV,
    LINK_NEXT,
    LINK_PARENT,
    LINK_RANDOM,
    LINK_CHILDREN,
    LINK_COUNT
} NodeLink;

extern const char *const LINK_NAMES[LINK_COUNT];

typedef unsigned NodeLinks;

#define LINK_BIT(link) (1U << (link))

static inline bool links_have(NodeLinks links, NodeLink link) {
    return links & LINK_BIT(link);
}

typedef enum { KIND_LIST_NODE, KIND_TREE_NODE, KIND_NODE, NODE_KINDS } NodeKind;

extern const char *const NODE_CLASS_NAMES[NODE_KINDS];

// `of_node` are those of the class Node.
NodeLinks links_of_kind(NodeKind kind, NodeLinks of_node);
