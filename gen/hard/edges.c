// Graphs, whether the rules call them so or not, and intervals. A shape that runs out of edges cuts
// the list short.
#include "base/message.h"
#include "gen/hard/step.h"
#include "problems/edits.h"

enum { THIN_GRID_WIDTH = 10 };

// Vertices are numbered from 0 here, and every edge runs upward, so no shape has a cycle.
typedef struct {
    CaseField *ends[2];
    CaseField *weights; // may be NULL
    int64_t first_vertex;
    int64_t vertices;
    bool must_span;
    int64_t wanted;
    int64_t count;
} EdgeList;

static bool has_room(const EdgeList *list) {
    return list->count < list->wanted;
}

static void add(EdgeList *list, int64_t from, int64_t to) {
    list->ends[0]->codes[list->count] = list->first_vertex + from;
    list->ends[1]->codes[list->count++] = list->first_vertex + to;
}

static void add_weighted(EdgeList *list, int64_t from, int64_t to, int64_t weight) {
    list->weights->codes[list->count] = field_code(list->weights, weight);
    list->weights->is_changed = true;
    add(list, from, to);
}

static EdgeList start(CaseFields *fields, CaseField *field) {
    const Group *group = model_group_of(fields->maker.rules, field->variable);
    const Rule *graph = group != NULL ? group->graph : NULL;
    const Domain *left = &field[0].domain, *right = &field[1].domain;
    Domain span = domain_between(left->first < right->first ? left->first : right->first,
                                 left->last > right->last ? left->last : right->last);
    EdgeList list = {.ends = {field + fields->is_second_try, field + !fields->is_second_try},
                     .first_vertex = span.first,
                     .vertices =
                         domain_size(&span) < INT32_MAX ? (int64_t)domain_size(&span) : INT32_MAX,
                     .must_span = graph != NULL &&
                                  (graph->graph == GRAPH_TREE || graph->graph == GRAPH_CONNECTED),
                     .wanted = (int64_t)field->count};
    field_read(fields, field + 1);
    if (field + 2 < fields->items + fields->count && (field[2].kinds & FIELD_OF_NUMBERS) &&
        fields_are_parallel(fields, field, field + 2))
        field_read(fields, list.weights = field + 2);
    return list;
}

static bool finish(const EdgeList *list) {
    list->ends[0]->cut_length = (size_t)list->count;
    list->ends[0]->is_changed = list->ends[1]->is_changed = true;
    return list->count > 0;
}

static void add_all_of_length(EdgeList *list, int64_t length) {
    for (int64_t from = 0; from + length < list->vertices && has_room(list); from++)
        add(list, from, from + length);
}

// The edges that are left over crowd at its start, where they are no short cut.
static bool chain(CaseFields *fields, CaseField *field) {
    EdgeList list = start(fields, field);
    add_all_of_length(&list, 1);
    for (int64_t to = 2; to < list.vertices && has_room(&list); to++)
        for (int64_t from = 0; from + 1 < to && has_room(&list); from++)
            add(&list, from, to);
    return finish(&list);
}

// A chain, and beside it edges of this length, then ever longer ones.
static bool band(CaseFields *fields, CaseField *field, int64_t length) {
    EdgeList list = start(fields, field);
    if (!list.must_span && (list.wanted + length) / 2 + 1 < list.vertices)
        list.vertices = (list.wanted + length) / 2 + 1;
    add_all_of_length(&list, 1);
    for (; length < list.vertices && has_room(&list); length++)
        add_all_of_length(&list, length);
    return finish(&list);
}

static bool ladder(CaseFields *fields, CaseField *field) {
    return band(fields, field, 2);
}

static bool thin_grid(CaseFields *fields, CaseField *field) {
    return band(fields, field, THIN_GRID_WIDTH);
}

static bool hub(CaseFields *fields, CaseField *field) {
    EdgeList list = start(fields, field);
    for (int64_t from = 0; from < list.vertices && has_room(&list); from++)
        for (int64_t to = from + 1; to < list.vertices && has_room(&list); to++)
            add(&list, from, to);
    return finish(&list);
}

static bool apart(CaseFields *fields, CaseField *field) {
    EdgeList list = start(fields, field);
    for (int64_t from = 0; from + 1 < list.vertices && has_room(&list); from += 2)
        add(&list, from, from + 1);
    return finish(&list);
}

// Each edge into the second vertex improves on the last, and as many edges leave it.
static bool parallel(CaseFields *fields, CaseField *field) {
    EdgeList list = start(fields, field);
    if (list.weights == NULL)
        return false;
    while (has_room(&list)) {
        bool leaves = list.vertices > 2 && 2 * list.count >= list.wanted;
        add_weighted(&list, leaves, leaves + 1, leaves ? 1 : list.wanted / 2 + 1 - list.count);
    }
    return finish(&list);
}

// The same with no two edges alike: each way from the first vertex to the hub is found later and is
// shorter than the last, and the hub leads to all other vertices.
static bool funnel(CaseFields *fields, CaseField *field) {
    EdgeList list = start(fields, field);
    int64_t ways = list.vertices / 2 < list.wanted / 3 ? list.vertices / 2 : list.wanted / 3;
    if (list.must_span && list.wanted - list.vertices + 2 < ways)
        ways = list.wanted - list.vertices + 2;
    if (list.weights == NULL || ways < 2)
        return false;
    for (int64_t way = 1; way <= ways; way++) {
        add_weighted(&list, 0, way, way);
        add_weighted(&list, way, ways + 1, 2 * (ways - way) + 1);
    }
    for (int64_t to = ways + 2; to < list.vertices && has_room(&list); to++)
        add(&list, ways + 1, to);
    return finish(&list);
}

// With no cycle and no loop, a search has no reason to turn back early.
static bool onward(CaseFields *fields, CaseField *field) {
    const Maker *maker = &fields->maker;
    const size_t longest =
        (size_t)edit_value_of(maker->input, model_length_around(maker->rules, field->place, 1));
    const size_t room = 2 * field->count;
    field->codes = arena_alloc(&fields->maker.arena, room, sizeof *field->codes);
    field->count = 0;
    for (size_t row = 0; row < field->rows; row++) {
        for (size_t to = row + 1; to < field->rows && to <= row + longest && field->count < room;
             to++)
            field->codes[field->count++] = field->domain.first + (int64_t)to;
        field->row_ends[row] = field->count;
    }
    return true;
}

// clang-format off
static const HardStep STEPS[] = {
    {"chain", FIELD_OF_EDGES, chain, MESSAGE("one long chain: 1–2, 2–3, 3–4, …")},
    {"ladder", FIELD_OF_EDGES, ladder, MESSAGE("a ladder: edges from i to i+1 and to i+2")},
    {"thin_grid", FIELD_OF_EDGES, thin_grid, MESSAGE("edges that form a long, thin grid")},
    {"hub", FIELD_OF_EDGES, hub, MESSAGE("the first vertex joined to all others: 1–2, 1–3, 1–4, …")},
    {"apart", FIELD_OF_EDGES, apart, MESSAGE("pairs that do not touch: 1–2, 3–4, 5–6, …")},
    {"onward", FIELD_OF_LINKS, onward, MESSAGE("each row lists the rows after it")},
    {"parallel", FIELD_OF_EDGES, parallel, MESSAGE("many edges between the same two vertices, each lighter than the last")},
    {"funnel", FIELD_OF_EDGES, funnel, MESSAGE("many ways to one busy vertex, each shorter than the last")},
};
// clang-format on
const HardSteps EDGE_STEPS = {STEPS, COUNT_OF(STEPS)};
