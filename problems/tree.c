#include "problems/tree.h"

#include "base/memory.h"
#include "problems/value_json.h"

#include <stdlib.h>

enum { NO_NODE = -1, SIDES = 2, LINK_INTS = 1 + SIDES };

typedef struct {
    int child[SIDES];
} Children;

int *tree_make_depths(Value *tree) {
    free(tree->depths);
    tree->depth_count = tree->count;
    return tree->depths = memory_alloc(tree->count, sizeof *tree->depths);
}

// Fills the depths of the subtree of `node`, which counts from 1 as in a heap.
static int *put_complete(int *depths, size_t node, size_t count, int depth) {
    if (node > count)
        return depths;
    depths = put_complete(depths, 2 * node, count, depth + 1);
    *depths = depth;
    return put_complete(depths + 1, 2 * node + 1, count, depth + 1);
}

void tree_make_complete(Value *tree) {
    put_complete(tree_make_depths(tree), 1, tree->count, 0);
}

void tree_keep_shape(Value *to, const Value *from, const size_t *order) {
    if (from->depths == NULL || from->depth_count != from->count)
        return;
    int *depths = tree_make_depths(to);
    for (size_t i = 0; i < to->count; i++)
        depths[i] = from->depths[to->count == from->count ? i : order[i]];
}

// Returns the root.
static int find_children(const Value *tree, Children *nodes) {
    Value complete = {.count = tree->count};
    if (tree->depth_count != tree->count)
        tree_make_complete(&complete);
    const int *depths = complete.depths != NULL ? complete.depths : tree->depths;
    int *right_edge = memory_alloc(tree->count + 1, sizeof *right_edge), length = 0;
    right_edge[0] = NO_NODE;
    for (int node = 0; (size_t)node < tree->count; node++) {
        nodes[node] = (Children){{NO_NODE, NO_NODE}};
        while (length > 0 && depths[right_edge[length - 1]] > depths[node])
            nodes[node].child[0] = right_edge[--length];
        if (length > 0)
            nodes[right_edge[length - 1]].child[1] = node;
        right_edge[length++] = node;
    }
    const int root = right_edge[0];
    free(right_edge);
    free(complete.depths);
    return root;
}

Value tree_links(const Value *tree) {
    Children *nodes = memory_alloc(tree->count, sizeof *nodes);
    int *queue = memory_alloc(tree->count + 1, sizeof *queue), queued = 1;
    queue[0] = find_children(tree, nodes);
    Value links = {0};
    value_make_array(&links, BASE_INT, LINK_INTS * tree->count);
    for (size_t i = 0; i < tree->count; i++) {
        int *link = links.ints + LINK_INTS * i;
        link[0] = (int)value_integer(tree, (size_t)queue[i]);
        for (int side = 0; side < SIDES; side++)
            if (nodes[queue[i]].child[side] != NO_NODE)
                queue[link[1 + side] = queued++] = nodes[queue[i]].child[side];
    }
    free(queue);
    free(nodes);
    return links;
}

// The slots are the sides of the nodes, level by level.
static size_t child_in(const Value *links, size_t slot) {
    return (size_t)links->ints[slot / SIDES * LINK_INTS + 1 + slot % SIDES];
}

bool tree_is_complete(const Value *tree) {
    Value links = tree_links(tree);
    bool is_complete = true;
    for (size_t slot = 0; slot + 1 < tree->count; slot++)
        is_complete &= child_in(&links, slot) > 0;
    value_free(&links);
    return is_complete;
}

void tree_print_json(const Value *tree, Buffer *out) {
    Value links = tree_links(tree);
    buffer_add_char(out, '[');
    if (tree->count > 0)
        integer_print(links.ints[0], 1, out);
    for (size_t slot = 0, printed = 1; printed < tree->count; slot++) {
        const size_t child = child_in(&links, slot);
        buffer_add(out, child > 0 ? ", " : ", null");
        if (child > 0)
            integer_print(links.ints[LINK_INTS * child], 1, out);
        printed += child > 0;
    }
    buffer_add_char(out, ']');
    value_free(&links);
}

typedef struct {
    int64_t value;
    int child[SIDES]; // 0 for none
    int depth;
} LevelNode;

static void put_from_left_to_right(const LevelNode *nodes, size_t count, BaseType base,
                                   Value *tree) {
    value_make_array(tree, base, count);
    int *depths = tree_make_depths(tree), *waiting = memory_alloc(count, sizeof *waiting);
    size_t waiting_count = 0;
    for (size_t i = 0; i < count; i++) {
        int node = i > 0 ? nodes[waiting[waiting_count]].child[1] : 0;
        for (bool is_root = i == 0; is_root || node != 0; is_root = false) {
            waiting[waiting_count++] = node;
            node = nodes[node].child[0];
        }
        const LevelNode *next = &nodes[waiting[--waiting_count]];
        value_set_integer(tree, i, next->value);
        depths[i] = next->depth;
    }
    free(waiting);
}

size_t tree_from_levels(const Value *levels, ValueType type, Value *tree) {
    LevelNode *nodes = memory_alloc(levels->count, sizeof *nodes);
    size_t at = 0, count = 0;
    for (; at < levels->count; at++) {
        const int64_t value = levels->longs[at];
        if (value == TREE_NULL)
            continue;
        const size_t parent = at > 0 ? (at - 1) / SIDES : 0;
        if (value != (int)value || (at > 0 && parent >= count))
            break;
        if (at > 0)
            nodes[parent].child[(at - 1) % SIDES] = (int)count;
        nodes[count] = (LevelNode){value, .depth = at > 0 ? nodes[parent].depth + 1 : 0};
        count++;
    }
    put_from_left_to_right(nodes, count, type.base, tree);
    free(nodes);
    return at;
}
