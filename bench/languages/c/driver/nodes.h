// Makes the nodes of problems/node_graph.h, outside the clock. The entry defines ORDO_LINKS
// (bench/languages/conversion.h), and after the user's file the types (c/node_source.c).
#pragma once

#include "library.h"

// A sanitizer guards only blocks of the heap, so there every row, string and node gets its own.
#ifndef ORDO_OWN_BLOCKS
#define ORDO_OWN_BLOCKS 0
#endif

typedef struct {
    size_t size;
    void *(*make)(void *place, int32_t value); // in a block of its own, where `place` is NULL
    int64_t (*value)(void *node);
    int32_t link_count;
    void **(*link)(void *node, int32_t index);
    // Where it has `children`; else NULL.
    void (*adopt)(void *node, void **children, int32_t count);
    void **(*children)(void *node, int32_t *count);
} OrdoNodeType;

// By NodeKind.
static OrdoNodeType ordo_node_type(int32_t kind);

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
#define ORDO_CHILDREN(node)                                                                        \
    (*ordo_count = (int32_t)(node)->children.size(), (node)->children.data())
#else
#define ORDO_NEW_NODE(type) (type *)(ordo_place ? ordo_place : __builtin_calloc(1, sizeof(type)))
#define ORDO_ADOPT(type, node)                                                                     \
    (node)->children = (type **)ordo_children, (node)->numChildren = ordo_count
#define ORDO_CHILDREN(node) (*ordo_count = (node)->numChildren, (node)->children)
#endif

#define ORDO_NODE_VALUE(name, type)                                                                \
    static void *name##_make(void *ordo_place, int32_t ordo_value) {                               \
        type *ordo_node = ORDO_NEW_NODE(type);                                                     \
        ordo_node->val = ordo_value;                                                               \
        return ordo_node;                                                                          \
    }                                                                                              \
    static int64_t name##_value(void *ordo_node) {                                                 \
        return ((type *)ordo_node)->val;                                                           \
    }

// Each defines the OrdoNodeType `name`. The last arguments are an ORDO_LINK for each link.
#define ORDO_LINK(field) (void **)&ordo_node->field
#define ORDO_NODE_TYPE(name, type, count, ...)                                                     \
    ORDO_NODE_VALUE(name, type)                                                                    \
    static void **name##_link(void *ordo_address, int32_t ordo_index) {                            \
        type *ordo_node = (type *)ordo_address;                                                    \
        void **ordo_links[] = {__VA_ARGS__};                                                       \
        return ordo_links[ordo_index];                                                             \
    }                                                                                              \
    static const OrdoNodeType name = {                                                             \
        sizeof(type), name##_make, name##_value, count, name##_link, 0, 0};

#define ORDO_NARY_TYPE(name, type)                                                                 \
    ORDO_NODE_VALUE(name, type)                                                                    \
    static void name##_adopt(void *ordo_node, void **ordo_children, int32_t ordo_count) {          \
        ORDO_ADOPT(type, (type *)ordo_node);                                                       \
    }                                                                                              \
    static void **name##_children(void *ordo_node, int32_t *ordo_count) {                          \
        return (void **)ORDO_CHILDREN((type *)ordo_node);                                          \
    }                                                                                              \
    static const OrdoNodeType name = {sizeof(type), name##_make,    name##_value, 0, 0,            \
                                      name##_adopt, name##_children};

#define ORDO_NO_NODE_TYPE(name) static const OrdoNodeType name = {0};

#define ORDO_END_NODE_TYPES                                                                        \
    static OrdoNodeType ordo_node_type(int32_t ordo_kind) {                                        \
        return ordo_kind == 0 ? ordo_kind_0 : ordo_kind == 1 ? ordo_kind_1 : ordo_kind_2;          \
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

// `all` holds the nodes by their numbers, and the new ones go to `made`.
static void ordo_make_nodes(OrdoArg *arg, OrdoNodeType type, void **all, void **made) {
    const int32_t *column = (const int32_t *)arg->items, count = column[0];
    const size_t step = (type.size + ORDO_MALLOC_STEP) / ORDO_MALLOC_STEP * ORDO_MALLOC_STEP;
    char *block = ORDO_OWN_BLOCKS ? NULL : (char *)ordo_allocate(arg, (size_t)count * step + step);
    column += 2 + column[1];
    for (int32_t i = 0; i < count; i++)
        made[i] =
            type.make(block != NULL ? block + ORDO_HALF_STEP + (size_t)i * step : NULL, *column++);
    for (int32_t link = 0; link < type.link_count; link++)
        for (int32_t i = 0; i < count; i++)
            *type.link(made[i], link) = all[*column++];
    if (type.adopt == NULL)
        return;
    // In C, `children` points into these.
    void **children = (void **)ordo_allocate(arg, (size_t)count * sizeof *made);
    __builtin_memcpy((void *)children, (void *)made, (size_t)count * sizeof *made);
    for (int32_t i = 0, first = 1; i < count; first += column[i++])
        type.adopt(made[i], children + first, column[i]);
}

// Each argument of nodes becomes a pointer, or an array of them. Its `row` then has all nodes.
static inline OrdoArg *ordo_link(OrdoArg *args) {
    size_t total = 0, count = 0;
    void **all = NULL;
    for (size_t i = 0; i + 1 < sizeof ORDO_LINKS; i++)
        total += ORDO_LINKS[i] != '-' ? (size_t) * (const int32_t *)args[i].items : 0;
    for (size_t i = 0; i + 1 < sizeof ORDO_LINKS; i++) {
        OrdoArg *arg = &args[i];
        const int32_t *ints = (const int32_t *)arg->items, letter = ORDO_LINKS[i] | ' ';
        if (letter == '-')
            continue;
        arg->row = all = all != NULL ? all : (void **)ordo_allocate(arg, (total + 2) * sizeof *all);
        ordo_make_nodes(arg,
                        ordo_node_type(letter == 'l'   ? 0
                                       : letter == 't' ? 1
                                                       : 2),
                        all, all + 1 + count);
        count += (size_t)ints[0];
        arg->length = (size_t)ints[1];
        arg->items = ORDO_LINKS[i] == letter ? ordo_allocate(arg, arg->length * sizeof *all)
                                             : (void *)&arg->text;
        for (size_t k = 0; k < arg->length; k++)
            ((void **)arg->items)[k] = all[ints[2 + k]];
    }
    return args;
}

// The nodes that ordo_link made, up to a NULL; or NULL.
static inline void **ordo_given(const OrdoArg *args) {
    for (size_t i = 0; i + 1 < sizeof ORDO_LINKS; i++)
        if (ORDO_LINKS[i] != '-')
            return args[i].row + 1;
    return NULL;
}
