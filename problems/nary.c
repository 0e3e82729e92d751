#include "problems/nary.h"

#include "base/memory.h"
#include "problems/value_json.h"

#include <stdlib.h>

enum { LINK_INTS = 2 };

// Nodes are numbered from the root, so 0 is no child and no sibling.
typedef struct {
    int value;
    int parent;
    int first_child;
    int last_child;
    int sibling;
} Family;

static void add_child(Family *nodes, int parent, int child) {
    const int last = nodes[parent].last_child;
    *(last > 0 ? &nodes[last].sibling : &nodes[parent].first_child) = child;
    nodes[parent].last_child = child;
    nodes[child].parent = parent;
}

size_t nary_from_levels(const Value *levels, ValueType type, Value *tree) {
    Family *nodes = memory_alloc(levels->count, sizeof *nodes);
    size_t at = 0;
    int count = 0;
    for (int parent = -1; at < levels->count; at++) {
        const int64_t value = levels->longs[at];
        parent += value == TREE_NULL;
        if (value == TREE_NULL)
            continue;
        if (value != (int)value || (at > 0 && (parent < 0 || parent >= count)))
            break;
        if (at > 0)
            add_child(nodes, parent, count);
        nodes[count++].value = (int)value;
    }
    value_make_array(tree, type.base, (size_t)count);
    int *depths = tree_make_depths(tree);
    for (int i = 0, node = 0, depth = 0; i < count; i++) {
        value_set_integer(tree, (size_t)i, nodes[node].value);
        depths[i] = depth;
        const int child = nodes[node].first_child;
        for (; child == 0 && node > 0 && nodes[node].sibling == 0; depth--)
            node = nodes[node].parent;
        node = child > 0 ? child : nodes[node].sibling;
        depth += child > 0;
    }
    free(nodes);
    return at;
}

Value nary_links(const Value *tree) {
    Family *nodes = memory_alloc(tree->count, sizeof *nodes);
    for (int node = 1; (size_t)node < tree->count; node++) {
        int parent = tree->depth_count == tree->count ? node - 1 : 0;
        while (parent > 0 && tree->depths[parent] >= tree->depths[node])
            parent = nodes[parent].parent;
        add_child(nodes, parent, node);
    }
    int *queue = memory_alloc(tree->count, sizeof *queue);
    Value links = {0};
    value_make_array(&links, BASE_INT, LINK_INTS * tree->count);
    for (size_t i = 0, queued = 1; i < tree->count; i++) {
        int *link = links.ints + LINK_INTS * i;
        link[0] = (int)value_integer(tree, (size_t)queue[i]);
        for (int child = nodes[queue[i]].first_child; child > 0; child = nodes[child].sibling) {
            queue[queued++] = child;
            link[1]++;
        }
    }
    free(queue);
    free(nodes);
    return links;
}

void nary_print_json(const Value *tree, Buffer *out) {
    Value links = nary_links(tree);
    buffer_add_char(out, '[');
    if (tree->count > 0)
        integer_print(links.ints[0], 1, out);
    for (size_t parent = 0, printed = 1; printed < tree->count; parent++) {
        buffer_add(out, ", null");
        for (int i = 0; i < links.ints[LINK_INTS * parent + 1]; i++) {
            buffer_add(out, ", ");
            integer_print(links.ints[LINK_INTS * printed++], 1, out);
        }
    }
    buffer_add_char(out, ']');
    value_free(&links);
}
