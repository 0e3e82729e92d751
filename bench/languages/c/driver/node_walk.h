// Lists the nodes of an answer, as problems/node_answer.h reads them. The entry defines
// ORDO_ANSWER_KIND, their NodeKind.
#pragma once

#include "json.h"
#include "nodes.h"

typedef struct {
    void *node;
    int32_t given; // its number among those that were passed, or 0
    int32_t line;  // 0 until it is met
} OrdoSeen;

static struct {
    void **given; // until they are in the table
    OrdoSeen *table;
    size_t capacity; // a power of two
    size_t count;
    OrdoBytes met;
} ordo_walk;

static OrdoSeen *ordo_slot(void *node) {
    size_t at = (size_t)((uintptr_t)node * 0x9E3779B97F4A7C15U >> 32);
    while (at &= ordo_walk.capacity - 1,
           ordo_walk.table[at].node != NULL && ordo_walk.table[at].node != node)
        at++;
    return &ordo_walk.table[at];
}

static OrdoSeen *ordo_seen(void *node) {
    if (2 * ordo_walk.count >= ordo_walk.capacity) {
        OrdoSeen *old = ordo_walk.table;
        const size_t capacity = ordo_walk.capacity;
        ordo_walk.capacity = capacity > 0 ? 4 * capacity : 64;
        ordo_walk.table = (OrdoSeen *)__builtin_calloc(ordo_walk.capacity, sizeof *old);
        for (size_t i = 0; i < capacity; i++)
            if (old[i].node != NULL)
                *ordo_slot(old[i].node) = old[i];
        __builtin_free(old);
    }
    OrdoSeen *seen = ordo_slot(node);
    ordo_walk.count += seen->node == NULL;
    seen->node = node;
    return seen;
}

static int32_t ordo_line_of(void *node) {
    if (node == NULL)
        return 0;
    for (int32_t i = 0; ordo_walk.given != NULL && ordo_walk.given[i] != NULL; i++)
        ordo_seen(ordo_walk.given[i])->given = i + 1;
    ordo_walk.given = NULL;
    OrdoSeen *seen = ordo_seen(node);
    if (seen->line == 0) {
        ordo_append(&ordo_walk.met, (void *)&node, sizeof node);
        seen->line = (int32_t)(ordo_walk.met.length / sizeof node);
    }
    return seen->line;
}

static void ordo_walk_number(char before, int64_t number) {
    char digits[24], *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--first = '-';
    *--first = before;
    ordo_append(&ordo_json.text, first, (size_t)(digits + sizeof digits - first));
}

static inline void ordo_json_node(void *node) {
    ordo_json_word("");
    ordo_walk_number('@', ordo_line_of(node));
}

// Gives the JSON that was written, and the nodes that it leads to.
static inline void ordo_send_answer(const OrdoSink *sink) {
    const OrdoNodeType type = ordo_node_type(ORDO_ANSWER_KIND);
    for (size_t i = 0; i < ordo_walk.met.length / sizeof(void *); i++) {
        void *node = ((void **)ordo_walk.met.bytes)[i];
        ordo_walk_number('\n', ordo_slot(node)->given);
        ordo_walk_number(' ', ORDO_ANSWER_KIND);
        for (int32_t link = 0; link < type.link_count; link++)
            ordo_walk_number(' ', ordo_line_of(*type.link(node, link)));
        int32_t count = 0;
        void **children = type.children != NULL ? type.children(node, &count) : NULL;
        for (int32_t k = -1; type.children != NULL && k < count; k++)
            ordo_walk_number(' ', k < 0 ? count : ordo_line_of(children[k]));
        ordo_walk_number(' ', type.value(node));
    }
    __builtin_free(ordo_walk.table);
    __builtin_free(ordo_walk.met.bytes);
    __builtin_memset(&ordo_walk, 0, sizeof ordo_walk);
    ordo_json_send(sink);
}
