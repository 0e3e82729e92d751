#include "problems/node_answer.h"

#include "base/memory.h"
#include "problems/argument.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WRITTEN = 10000000 };

static const char CYCLE[] = "nodes in a cycle";
static const char OPEN_RING[] = "a list that is not circular";
static const char ONE_WAY[] = "nodes whose links back are wrong";
static const char NO_COPY[] = "nodes of the input, not a copy";
static const char MALFORMED[] = "malformed nodes";

typedef struct {
    int given;
    NodeLinks links;
    int to[LINK_COUNT]; // for `children`, their count
    const char *children;
    const char *value;
    int value_length;
    int place; // in its list, from 1
} ReturnedNode;

// Node 0 is none, and leads nowhere.
typedef struct {
    const Problem *problem;
    ReturnedNode *nodes;
    int count;
    size_t written;
    Buffer *json;
} NodeWriter;

// -1 for anything but a number up to `most`.
static int take_number(const char **at, int most) {
    int64_t number = **at >= '0' && **at <= '9' ? 0 : -1;
    for (; **at >= '0' && **at <= '9' && number <= most; ++*at)
        number = 10 * number + (**at - '0');
    *at += **at == ' ';
    return number <= most ? (int)number : -1;
}

static bool read_node(const NodeWriter *writer, const char **at, ReturnedNode *node) {
    node->given = take_number(at, INT32_MAX);
    const int kind = take_number(at, KIND_NODE);
    node->links = links_of_kind((NodeKind)kind, problem_node_links(writer->problem));
    bool is_well = node->given >= 0 && kind >= 0;
    for (NodeLink link = 0; is_well && link < LINK_COUNT; link++)
        if (links_have(node->links, link))
            is_well = (node->to[link] =
                           take_number(at, link == LINK_CHILDREN ? INT32_MAX : writer->count)) >= 0;
    node->children = *at;
    for (int i = 0; is_well && i < node->to[LINK_CHILDREN]; i++)
        is_well = take_number(at, writer->count) >= 0;
    node->value = *at;
    node->value_length = (int)strcspn(*at, "\n");
    *at += node->value_length;
    return is_well;
}

static void add_item(NodeWriter *writer, int node) {
    Buffer *json = writer->json;
    if (json->length > 0 && json->bytes[json->length - 1] != '[')
        buffer_add_char(json, ',');
    if (node > 0)
        buffer_append(json, writer->nodes[node].value, (size_t)writer->nodes[node].value_length);
    else
        buffer_add(json, "null");
}

static void enqueue(Buffer *queue, int node) {
    buffer_append(queue, &node, sizeof node);
}

// Level by level, with the nulls between but none after.
static const char *write_tree(NodeWriter *writer, int root) {
    const NodeLinks links = writer->nodes[root].links;
    const bool is_nary = links_have(links, LINK_CHILDREN);
    const char *flaw = writer->nodes[root].to[LINK_PARENT] != 0 ? ONE_WAY : NULL;
    Buffer queue = {0};
    enqueue(&queue, root);
    for (size_t i = 0, nulls = 0; flaw == NULL && i < queue.length / sizeof root; i++) {
        int at;
        memcpy(&at, queue.bytes + i * sizeof at, sizeof at);
        const ReturnedNode *node = &writer->nodes[at];
        for (nulls += at == 0; at > 0 && nulls > 0; nulls--)
            add_item(writer, 0);
        if (at == 0)
            continue;
        add_item(writer, at);
        const char *children = node->children;
        for (int k = -1; is_nary && k < node->to[LINK_CHILDREN]; k++, writer->written++)
            enqueue(&queue, k < 0 ? 0 : take_number(&children, writer->count));
        for (NodeLink side = LINK_LEFT; !is_nary && side <= LINK_RIGHT; side++) {
            enqueue(&queue, node->to[side]);
            if (links_have(links, LINK_PARENT) && node->to[side] > 0 &&
                writer->nodes[node->to[side]].to[LINK_PARENT] != at)
                flaw = ONE_WAY;
        }
        flaw = ++writer->written > MAX_WRITTEN ? CYCLE : flaw;
    }
    buffer_free(&queue);
    return flaw;
}

// Each level along its `next`, with a null between two.
static const char *write_rows(NodeWriter *writer, int first) {
    for (int length = 0; first > 0;) {
        int below = 0;
        for (int at = first; at > 0; at = writer->nodes[at].to[LINK_NEXT]) {
            const int *to = writer->nodes[at].to;
            below = below > 0 ? below : to[LINK_LEFT] > 0 ? to[LINK_LEFT] : to[LINK_RIGHT];
            add_item(writer, at);
            if (++length > writer->count)
                return CYCLE;
        }
        if ((first = below) > 0)
            add_item(writer, 0);
    }
    return NULL;
}

// Gives the nodes their places.
static const char *walk_list(NodeWriter *writer, int head, NodeLink forth, NodeLink back,
                             int *length) {
    ReturnedNode *nodes = writer->nodes;
    const int end = writer->problem->has_rings ? head : 0;
    for (int at = head;; at = nodes[at].to[forth]) {
        const int next = nodes[at].to[forth];
        nodes[at].place = ++*length;
        if (next == 0 && end != 0)
            return OPEN_RING;
        if (*length > writer->count || ++writer->written > MAX_WRITTEN)
            return CYCLE;
        if (links_have(nodes[at].links, back) && next > 0 && nodes[next].to[back] != at)
            return ONE_WAY;
        if (next == end)
            return NULL;
    }
}

// A tree's nodes that form a list use `right` and `left` for it.
static const char *write_list(NodeWriter *writer, int head) {
    const NodeLinks links = writer->nodes[head].links;
    const bool is_by_sides = !links_have(links, LINK_NEXT);
    const NodeLink forth = is_by_sides ? LINK_RIGHT : LINK_NEXT;
    int length = 0;
    const char *flaw = walk_list(writer, head, forth, is_by_sides ? LINK_LEFT : LINK_PREV, &length);
    for (int at = head; flaw == NULL && length-- > 0; at = writer->nodes[at].to[forth]) {
        if (!links_have(links, LINK_RANDOM)) {
            add_item(writer, at);
            continue;
        }
        const int random = writer->nodes[at].to[LINK_RANDOM];
        buffer_add(writer->json, at != head ? ",[" : "[");
        add_item(writer, at);
        if (random > 0)
            buffer_printf(writer->json, ",%d]", writer->nodes[random].place - 1);
        else
            buffer_add(writer->json, ",null]");
    }
    return flaw;
}

static const char *write_whole(NodeWriter *writer, int first) {
    const NodeLinks links = writer->nodes[first].links;
    const bool has_sides = links_have(links, LINK_LEFT);
    buffer_add_char(writer->json, '[');
    const char *flaw =
        first == 0                                  ? NULL
        : has_sides && links_have(links, LINK_NEXT) ? write_rows(writer, first)
        : links_have(links, LINK_CHILDREN) || (has_sides && !writer->problem->has_rings)
            ? write_tree(writer, first)
            : write_list(writer, first);
    buffer_add_char(writer->json, ']');
    return flaw;
}

static const char *write_node(NodeWriter *writer, AnswerForm form, int at) {
    const ReturnedNode *node = &writer->nodes[at];
    if (form == ANSWER_ONE_NODE && problem_takes(writer->problem, LINKING_LOOP) && at > 0)
        buffer_printf(writer->json, "\"tail connects to node index %d\"", node->given - 1);
    else if (form == ANSWER_ONE_NODE && problem_takes(writer->problem, LINKING_LOOP))
        buffer_add(writer->json, "\"no cycle\"");
    else if (form == ANSWER_ONE_NODE && at > 0)
        buffer_append(writer->json, node->value, (size_t)node->value_length);
    else if (form == ANSWER_NODES || at > 0)
        return write_whole(writer, at);
    else
        buffer_add(writer->json, "null");
    return NULL;
}

static const char *write_json(NodeWriter *writer, AnswerForm form, const char *at) {
    const char *flaw = NULL;
    for (bool is_quoted = false; flaw == NULL && *at != '\0' && *at != '\n';) {
        if (!is_quoted && *at == '@') {
            at++;
            const int node = take_number(&at, writer->count);
            flaw = node >= 0 ? write_node(writer, form, node) : MALFORMED;
            continue;
        }
        is_quoted ^= *at == '"';
        const size_t length = *at == '\\' && at[1] != '\0' ? 2 : 1;
        buffer_append(writer->json, at, length);
        at += length;
    }
    return flaw;
}

const char *node_answer_write(const Problem *problem, AnswerForm form, const char *text,
                              Buffer *json) {
    NodeWriter writer = {.problem = problem, .json = json};
    for (const char *at = text; (at = strchr(at, '\n')) != NULL; at++)
        writer.count++;
    writer.nodes = memory_alloc((size_t)writer.count + 1, sizeof *writer.nodes);
    const char *flaw = NULL, *at = text + strcspn(text, "\n");
    for (int i = 1; flaw == NULL && i <= writer.count; i++) {
        at++;
        flaw = !read_node(&writer, &at, &writer.nodes[i])         ? MALFORMED
               : problem->wants_copy && writer.nodes[i].given > 0 ? NO_COPY
                                                                  : NULL;
    }
    flaw = flaw != NULL ? flaw : write_json(&writer, form, text);
    free(writer.nodes);
    return flaw;
}
