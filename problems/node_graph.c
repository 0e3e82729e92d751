#include "problems/node_graph.h"

#include "base/memory.h"
#include "problems/argument.h"
#include "problems/nary.h"

#include <stdlib.h>

typedef struct {
    int value;
    int to[LINK_COUNT];
} GraphNode;

// Node 0 stands for none, and takes the links back to it.
typedef struct {
    GraphNode *nodes;
    int count;
    int whole; // the first node of the last tree or list
    bool has_rings;
} NodeGraph;

static int add_node(NodeGraph *graph, int64_t value) {
    graph->nodes[++graph->count].value = (int)value;
    return graph->count;
}

static void join(NodeGraph *graph, int node, int next) {
    graph->nodes[node].to[LINK_NEXT] = next;
    graph->nodes[next].to[LINK_PREV] = node;
}

// Of every `step`th item from `start` to `end`. Each of these returns the first node.
static int add_list(NodeGraph *graph, const Value *items, size_t start, size_t end, size_t step) {
    const int head = graph->count + 1;
    for (size_t i = start; i < end; i += step)
        if (add_node(graph, value_integer(items, i)) > head)
            join(graph, graph->count - 1, graph->count);
    if (start < end && graph->has_rings)
        join(graph, graph->count, head);
    return start < end ? head : 0;
}

static int node_at(const NodeGraph *graph, int64_t index) {
    return index >= 0 && index <= graph->count - graph->whole ? graph->whole + (int)index : 0;
}

static int add_pairs(NodeGraph *graph, const Value *pairs) {
    const int head = add_list(graph, pairs, 0, pairs->count / 2 * 2, 2);
    for (size_t i = 0; i < pairs->count / 2; i++)
        graph->nodes[(size_t)head + i].to[LINK_RANDOM] =
            node_at(graph, value_integer(pairs, 2 * i + 1));
    return head;
}

static int add_tree(NodeGraph *graph, const Value *tree, bool is_binary) {
    Value links = (is_binary ? tree_links : nary_links)(tree);
    const int root = graph->count + 1;
    for (const int *link = links.ints; graph->count + 1 - root < (int)tree->count;
         link += is_binary ? 3 : 2) {
        const int node = add_node(graph, link[0]);
        graph->nodes[node].to[LINK_CHILDREN] = link[1];
        for (NodeLink side = LINK_LEFT; is_binary && side <= LINK_RIGHT; side++) {
            const int child = link[1 + side] > 0 ? root + link[1 + side] : 0;
            graph->nodes[node].to[side] = child;
            graph->nodes[child].to[LINK_PARENT] = node;
        }
    }
    value_free(&links);
    return tree->count > 0 ? root : 0;
}

static int compare_keys(const void *left, const void *right) {
    return (*(const int64_t *)left > *(const int64_t *)right) -
           (*(const int64_t *)left < *(const int64_t *)right);
}

// A value that the whole lacks is a node on its own.
static void find_nodes(NodeGraph *graph, int whole_end, const Value *values, Value *found) {
    static const int64_t SHIFT = INT64_C(1) << 32;
    int64_t *wanted = memory_alloc(values->count + 1, sizeof *wanted);
    for (size_t i = 0; i < values->count; i++)
        wanted[i] = (int)value_integer(values, i) * SHIFT + (int64_t)i;
    qsort(wanted, values->count, sizeof *wanted, compare_keys);
    value_make_array(found, BASE_INT, values->count);
    for (int node = whole_end; node >= graph->whole; node--) {
        const int64_t key = graph->nodes[node].value * SHIFT;
        size_t low = 0;
        for (size_t high = values->count; low < high;)
            if (wanted[(low + high) / 2] < key)
                low = (low + high) / 2 + 1;
            else
                high = (low + high) / 2;
        for (; low < values->count && wanted[low] <= key + (SHIFT - 1); low++)
            found->ints[wanted[low] - key] = node;
    }
    for (size_t i = 0; i < found->count; i++)
        if (found->ints[i] == 0)
            found->ints[i] = add_node(graph, value_integer(values, i));
    free(wanted);
}

static void add_whole(NodeGraph *graph, Linking linking, const Value *value, Value *firsts) {
    graph->whole = graph->count + 1;
    if (linking_is_tree(linking))
        value_push_integer(firsts, add_tree(graph, value, linking == LINKING_TREE));
    else if (linking == LINKING_PAIRS)
        value_push_integer(firsts, add_pairs(graph, value));
    else if (value->type.rank == 1)
        value_push_integer(firsts, add_list(graph, value, 0, value->count, 1));
    for (size_t row = 0; linking == LINKING_LIST && value->type.rank > 1 && row < value->rows;
         row++)
        value_push_integer(
            firsts, add_list(graph, value, value_row_start(value, row), value->row_ends[row], 1));
}

// `argument` holds the nodes that it refers to, and then all that node_graph_of says.
static void put_columns(const GraphNode *nodes, size_t count, NodeLinks links, Value *argument) {
    Value all = {0};
    value_make_array(&all, BASE_INT,
                     2 + argument->count + count * (1 + (size_t)__builtin_popcount(links)));
    int *out = all.ints;
    *out++ = (int)count;
    *out++ = (int)argument->count;
    for (size_t i = 0; i < argument->count; i++)
        *out++ = argument->ints[i];
    for (size_t i = 0; i < count; i++)
        *out++ = nodes[i].value;
    for (NodeLink link = 0; link < LINK_COUNT; link++)
        for (size_t i = 0; links_have(links, link) && i < count; i++)
            *out++ = nodes[i].to[link];
    value_free(argument);
    *argument = all;
}

void node_graph_of(const Case *input, Value *arguments) {
    const Problem *problem = input->problem;
    size_t room = 1;
    for (size_t i = 0; i < problem->arg_count; i++)
        room += problem->args[i].linking != LINKING_NONE ? input->args[i].count : 0;
    NodeGraph graph = {memory_alloc(room, sizeof(GraphNode)), 0, 1, problem->has_rings};
    int ends[MAX_ARGS], whole_end = 0;
    for (size_t i = 0; i < problem->arg_count; ends[i++] = graph.count) {
        const Linking linking = problem->args[i].linking;
        if (linking == LINKING_LOOP) {
            graph.nodes[graph.count].to[LINK_NEXT] =
                node_at(&graph, value_integer(&input->args[i], 0));
        } else if (linking == LINKING_NODE) {
            find_nodes(&graph, whole_end, &input->args[i], &arguments[i]);
        } else if (linking != LINKING_NONE) {
            value_make_empty(&arguments[i], (ValueType){BASE_INT, 1});
            add_whole(&graph, linking, &input->args[i], &arguments[i]);
            whole_end = graph.count;
        }
    }
    int sent = 0;
    for (size_t i = 0; i < problem->arg_count; i++) {
        const ArgSpec *arg = &problem->args[i];
        if (arg->linking == LINKING_NONE || arg->is_unpassed)
            continue;
        put_columns(graph.nodes + sent + 1, (size_t)(ends[i] - sent),
                    links_of_kind(linking_kind(arg->linking, arg->links), arg->links),
                    &arguments[i]);
        sent = ends[i];
    }
    free(graph.nodes);
}
