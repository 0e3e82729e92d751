// Links and reads the nodes of trees and lists, outside the clock. The entry defines ORDO_LINKS and
// ORDO_ANSWER_FORM (bench/languages/conversion.h), and after the user's file the three types.
#pragma once

#include "json.h"

// A sanitizer guards only blocks of the heap, so there every row, string and node gets its own.
#ifndef ORDO_OWN_BLOCKS
#define ORDO_OWN_BLOCKS 0
#endif

enum { ORDO_FLAT, ORDO_NODES, ORDO_ONE_NODE };
enum { ORDO_LIST_SIDES = 1, ORDO_TREE_SIDES = 2, ORDO_ANY_SIDES, ORDO_MAX_NODES = 10000000 };

typedef struct {
    size_t size;
    void *(*make)(void *place, int32_t value); // in a block of its own, where `place` is NULL
    int64_t (*value)(void *node);
    void **(*child)(void *node, int32_t side);
    void (*adopt)(void *node, void **children, int32_t count); // in place of those two
} OrdoNodeType;

static OrdoNodeType ordo_node_type(int32_t sides);

#ifdef __cplusplus
namespace ordo_driver {
struct Place {
    void *address;
};

template <class T> auto new_node(void *place, int32_t value) -> decltype(new T(value));
template <class T> T *new_node(void *place, ...);
} // namespace ordo_driver

inline void *operator new(size_t, ordo_driver::Place place) {
    return place.address;
}

template <class T>
auto ordo_driver::new_node(void *place, int32_t value) -> decltype(new T(value)) {
    return place != nullptr ? new (Place{place}) T(value) : new T(value);
}
template <class T> T *ordo_driver::new_node(void *place, ...) {
    return place != nullptr ? new (Place{place}) T() : new T();
}
#define ORDO_NEW_NODE(type) ordo_driver::new_node<type>(ordo_place, ordo_value)
#define ORDO_ADOPT(type, node)                                                                     \
    (node)->children.assign((type **)ordo_children, (type **)ordo_children + ordo_count)
#else
#define ORDO_ADOPT(type, node)                                                                     \
    (node)->children = (type **)ordo_children, (node)->numChildren = ordo_count
#define ORDO_NEW_NODE(type) (type *)(ordo_place ? ordo_place : __builtin_calloc(1, sizeof(type)))
#endif

// Defines the OrdoNodeType `name`.
#define ORDO_NODE_TYPE(name, type, first, second)                                                  \
    static void *name##_make(void *ordo_place, int32_t ordo_value) {                               \
        type *ordo_node = ORDO_NEW_NODE(type);                                                     \
        ordo_node->val = ordo_value;                                                               \
        ordo_node->first = ordo_node->second = 0;                                                  \
        return ordo_node;                                                                          \
    }                                                                                              \
    static int64_t name##_value(void *ordo_node) {                                                 \
        return ((type *)ordo_node)->val;                                                           \
    }                                                                                              \
    static void **name##_child(void *ordo_node, int32_t ordo_side) {                               \
        return (void **)(ordo_side ? &((type *)ordo_node)->second : &((type *)ordo_node)->first);  \
    }                                                                                              \
    static const OrdoNodeType name = {sizeof(type), name##_make, name##_value, name##_child, 0};

#define ORDO_NARY_TYPE(name, type)                                                                 \
    static void *name##_make(void *ordo_place, int32_t ordo_value) {                               \
        type *ordo_node = ORDO_NEW_NODE(type);                                                     \
        ordo_node->val = ordo_value;                                                               \
        return ordo_node;                                                                          \
    }                                                                                              \
    static void name##_adopt(void *ordo_node, void **ordo_children, int32_t ordo_count) {          \
        ORDO_ADOPT(type, (type *)ordo_node);                                                       \
    }                                                                                              \
    static const OrdoNodeType name = {sizeof(type), name##_make, 0, 0, name##_adopt};

#define ORDO_NO_NODE_TYPE(name) static const OrdoNodeType name = {0};

#define ORDO_END_NODE_TYPES                                                                        \
    static OrdoNodeType ordo_node_type(int32_t ordo_sides) {                                       \
        return ordo_sides == ORDO_LIST_SIDES   ? ordo_list                                         \
               : ordo_sides == ORDO_TREE_SIDES ? ordo_tree                                         \
                                               : ordo_nary;                                        \
    }

// Blocks are chained through a word before each, except where their ends are to be guarded.
static void *ordo_allocate(OrdoArg *arg, size_t bytes) {
    if (ORDO_OWN_BLOCKS)
        return __builtin_calloc(bytes, 1);
    void **block = (void **)__builtin_calloc(bytes + 2 * sizeof(void *), 1);
    *block = arg->owned;
    arg->owned = (void *)block;
    return (void *)(block + 2);
}

static inline void ordo_free_blocks(void *owned) {
    for (void *next; owned != NULL; owned = next) {
        next = *(void **)owned;
        __builtin_free(owned);
    }
}

// A solution may free the nodes that it is given, or not. So they lie in one block of ours,
// half-way between the addresses that malloc gives, and the linker sends each free here first.
enum { ORDO_MALLOC_STEP = 16, ORDO_HALF_STEP = 8 };

#ifdef ORDO_WRAPS_FREE
#define ORDO_WRAP(name, symbol)                                                                    \
    void ordo_real_##name(void *block, size_t size) __asm__("__real_" symbol);                     \
    void ordo_wrap_##name(void *block, size_t size) __asm__("__wrap_" symbol);                     \
    void ordo_wrap_##name(void *block, size_t size) {                                              \
        if (ORDO_OWN_BLOCKS || (uintptr_t)block % ORDO_MALLOC_STEP != ORDO_HALF_STEP)              \
            ordo_real_##name(block, size);                                                         \
    }
ORDO_WRAP(free, "free")
#ifdef __cplusplus
ORDO_WRAP(delete, "_ZdlPv")
ORDO_WRAP(sized_delete, "_ZdlPvm")
#endif
#endif

// From the ints of bench/worker/wire.c.
static void *ordo_link_nodes(OrdoArg *arg, int sides, const void *items, size_t length) {
    const OrdoNodeType type = ordo_node_type(sides);
    const size_t width = sides == ORDO_LIST_SIDES   ? 1
                         : sides == ORDO_TREE_SIDES ? 3
                                                    : 2,
                 count = length / width;
    const size_t step = (type.size + ORDO_MALLOC_STEP) / ORDO_MALLOC_STEP * ORDO_MALLOC_STEP;
    char *block = ORDO_OWN_BLOCKS ? NULL : (char *)ordo_allocate(arg, count * step + step);
    // In C, `children` points into these.
    void **nodes = (void **)(type.adopt != NULL ? ordo_allocate(arg, (count + 1) * sizeof *nodes)
                                                : __builtin_calloc(count + 1, sizeof *nodes));
    // The root's place stays empty until last, so a child numbered 0 is NULL.
    for (size_t i = count, first = count; i-- > 0;) {
        void *node = type.make(block != NULL ? block + ORDO_HALF_STEP + i * step : NULL,
                               (int32_t)ordo_integer_at(arg->base, items, width * i));
        if (type.adopt != NULL) {
            const int32_t children = ((const int32_t *)items)[2 * i + 1];
            first -= (size_t)children;
            type.adopt(node, nodes + first, children);
        }
        for (int side = 0; type.adopt == NULL && side < sides; side++)
            *type.child(node, side) =
                nodes[width == 1 ? i + 1 : (size_t)((const int32_t *)items)[3 * i + 1 + side]];
        nodes[i] = node;
    }
    void *root = nodes[0];
    if (type.adopt == NULL)
        __builtin_free(nodes);
    return root;
}

// In LeetCode's order, with NULLs between but none after. The caller frees them.
static void **ordo_levels(void *root, int sides, size_t *count) {
    const OrdoNodeType type = ordo_node_type(sides);
    OrdoBytes queue = {0};
    ordo_append(&queue, &root, sizeof root);
    *count = 0;
    for (size_t i = 0; i < queue.length / sizeof root; i++) {
        void *node = ((void **)queue.bytes)[i];
        for (int side = 0; node != NULL && side < sides; side++)
            ordo_append(&queue, type.child(node, side), sizeof node);
        *count = node != NULL ? i + 1 : *count;
    }
    return (void **)queue.bytes;
}

static void *ordo_find_node(void *root, int64_t value) {
    size_t count;
    void **nodes = ordo_levels(root, ORDO_TREE_SIDES, &count), *found = NULL;
    while (count-- > 0)
        if (nodes[count] != NULL && ordo_node_type(ORDO_TREE_SIDES).value(nodes[count]) == value)
            found = nodes[count];
    __builtin_free(nodes);
    return found;
}

// Each argument of nodes becomes a pointer, or an array of them.
static inline OrdoArg *ordo_link(OrdoArg *args) {
    void *tree = NULL;
    for (size_t i = 0; i + 1 < sizeof ORDO_LINKS; i++) {
        OrdoArg *arg = &args[i];
        const int sides = ORDO_LINKS[i] == 'L'   ? ORDO_LIST_SIDES
                          : ORDO_LINKS[i] == 'C' ? ORDO_ANY_SIDES
                                                 : ORDO_TREE_SIDES;
        if (ORDO_LINKS[i] == '-')
            continue;
        if (arg->rank == 2) {
            void **heads = (void **)ordo_allocate(arg, arg->rows * sizeof *heads);
            for (size_t row = 0; row < arg->rows; row++)
                heads[row] =
                    ordo_link_nodes(arg, sides, arg->row[row], (size_t)arg->row_lengths[row]);
            arg->items = (void *)heads;
            arg->length = arg->rows;
            continue;
        }
        arg->text = (char *)(arg->rank == 0 ? ordo_find_node(tree, arg->scalar)
                                            : ordo_link_nodes(arg, sides, arg->items, arg->length));
        arg->items = (void *)&arg->text;
        tree = ORDO_LINKS[i] == 'T' ? arg->text : tree;
    }
    return args;
}

// A path that never ends comes back to the node that it had at some power of two.
static int ordo_has_cycle(void *root, int sides) {
    typedef struct {
        void *node;
        void *earlier;
        size_t depth;
    } OrdoStep;
    const OrdoNodeType type = ordo_node_type(sides);
    OrdoStep step = {root, NULL, 1};
    OrdoBytes waiting = {0};
    int has_cycle = 0;
    ordo_append(&waiting, &step, sizeof step);
    for (size_t seen = 0; waiting.length > 0 && !has_cycle; seen++) {
        step = *(OrdoStep *)(waiting.bytes + (waiting.length -= sizeof step));
        has_cycle = step.node == step.earlier || seen == ORDO_MAX_NODES;
        for (int side = 0; side < sides; side++) {
            OrdoStep next = {*type.child(step.node, side),
                             (step.depth & (step.depth - 1)) == 0 ? step.node : step.earlier,
                             step.depth + 1};
            if (next.node != NULL)
                ordo_append(&waiting, &next, sizeof next);
        }
    }
    __builtin_free(waiting.bytes);
    return has_cycle;
}

static inline void ordo_json_node(void *node, int sides) {
    if (node == NULL)
        ordo_json_word("null");
    else
        ordo_json_number(ordo_node_type(sides).value(node));
}

static inline void ordo_json_nodes(void *root, int sides) {
    if (ORDO_ANSWER_FORM == ORDO_ONE_NODE) {
        ordo_json_node(root, sides);
    } else if (root != NULL && ordo_has_cycle(root, sides)) {
        ordo_json_refuse("nodes in a cycle");
    } else {
        size_t count;
        void **nodes = ordo_levels(root, sides, &count);
        ordo_json_word("[");
        for (size_t i = 0; i < count; i++)
            ordo_json_node(nodes[i], sides);
        ordo_json_close();
        __builtin_free(nodes);
    }
}
