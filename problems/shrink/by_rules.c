#include "problems/shrink/by_rules.h"

#include "problems/edits.h"
#include "problems/rules/domain.h"
#include "problems/rules/measure.h"
#include "problems/rules/runs.h"

#include <math.h>

// A case that has to stay large is not worth a trial for each of its items.
enum { MAX_ITEMS_TO_LOWER = 200 };

static size_t count_length(const Case *input, size_t variable) {
    return (size_t)edit_value_of(input, variable);
}

static void cut_run(Case *input, EditArgs run) {
    edit_cut(input, run.subject, run.position, run.amount);
    edit_mend(input, run.subject);
}

// Up to the last that an edge touches.
static size_t count_vertices(const Case *input, size_t index) {
    const Group *group = &input->problem->rules->groups[index];
    if (value_length(&input->args[group->graph->places[0].arg]) == 0)
        return 0;
    const Real last = fmaxl((Real)edit_value_of(input, group->members[0]),
                            (Real)edit_value_of(input, group->members[1]));
    return (size_t)(last - (Real)edit_first_vertex(input, group->graph) + 1);
}

// A connected graph must lose the vertices from its count too.
static void cut_vertices(Case *input, EditArgs run) {
    const Rules *rules = input->problem->rules;
    const Rule *graph = rules->groups[run.subject].graph;
    edit_cut_vertices(input, graph, run.position, run.amount);
    Leaves span = {0};
    expr_leaves(graph->comparison.right, &span);
    size_t vertices =
        span.count == 1 && span.at[0]->kind == EXPR_PLACE && span.at[0]->place.depth == 0
            ? model_find(rules, span.at[0]->place)
            : NONE;
    if (vertices != NONE && span.at[0]->place.is_length)
        edit_cut(input, vertices, run.position, run.amount);
    else if (vertices != NONE)
        edit_set(input, span.at[0]->place, (Real)edit_value_of(input, vertices) - (Real)run.amount);
    edit_mend(input, vertices != NONE ? vertices : model_length_around(rules, graph->places[0], 0));
}

static void compact(Case *input, EditArgs args) {
    edit_compact(input, args.subject);
}

// Item number `position` of the variable `subject`.
static bool find_item(const Case *input, EditArgs args, Cursor *item) {
    *item = (Cursor){.input = input, .place = input->problem->rules->variables[args.subject].place};
    for (size_t i = 0; i <= args.position; i++)
        if (!cursor_next(item))
            return false;
    return true;
}

// An item's values, in order of their distance from the simplest: 0, or the first letter.
typedef struct {
    Domain domain;
    int64_t simplest;
    int64_t code; // of the item as it is
} ItemValues;

static ItemValues values_of(const Cursor *item, size_t variable) {
    const Rules *rules = item->input->problem->rules;
    const Domain domain = domain_of(rules, &rules->box[LIMITS_PRODUCT], variable);
    return (ItemValues){
        domain, domain_code_near(&domain, 0),
        domain_code_near(&domain, measure_code(&rules->variables[variable], item->number))};
}

// The amount is the distance from the simplest.
static void lower_item(Case *input, EditArgs args) {
    Cursor item;
    find_item(input, args, &item);
    const ItemValues values = values_of(&item, args.subject);
    int64_t code = values.code < values.simplest ? values.simplest - (int64_t)args.amount
                                                 : values.simplest + (int64_t)args.amount;
    edit_set_code(input, args.subject, item.at, domain_value(&values.domain, code));
    const Rule *run = run_rule_of(input->problem->rules, args.subject);
    if (item.at.depth == 0 || (run != NULL && run_total(run) != NULL))
        edit_mend(input, args.subject);
}

static bool has_few_items(const Case *input, size_t variable) {
    Cursor item;
    return !find_item(input, (EditArgs){variable, .position = MAX_ITEMS_TO_LOWER}, &item);
}

static void lower_items(Shrinker *shrinker, size_t variable) {
    if (!has_few_items(&shrinker->best, variable))
        return;
    Cursor item;
    for (EditArgs args = {.subject = variable};
         !shrinker->stopped && find_item(&shrinker->best, args, &item); args.position++) {
        const ItemValues values = values_of(&item, variable);
        args.amount = values.code < values.simplest
                          ? (uint64_t)values.simplest - (uint64_t)values.code
                          : (uint64_t)values.code - (uint64_t)values.simplest;
        shrink_value(shrinker, lower_item, args, 0);
    }
}

// One string of a list loses a letter, where the strings may differ in length.
static void drop_letter(Case *input, EditArgs args) {
    Cursor letter;
    find_item(input, args, &letter);
    const int depth = letter.at.depth - 1;
    edit_remove(input, place_cut(letter.at, depth), (size_t)letter.at.index[depth], 1);
}

static void drop_letters(Shrinker *shrinker, size_t variable) {
    Cursor letter;
    for (EditArgs args = {variable, .position = MAX_ITEMS_TO_LOWER}; args.position-- > 0;)
        if (find_item(&shrinker->best, args, &letter))
            shrink_once(shrinker, drop_letter, args);
}

static void simplify_items(Shrinker *shrinker, size_t index) {
    const Rules *rules = shrinker->best.problem->rules;
    const Place place = rules->variables[index].place;
    if (!place_is_letter(rules->problem, place)) {
        Case compacted = case_copy(&shrinker->best);
        if (edit_compact(&compacted, index))
            shrink_once(shrinker, compact, (EditArgs){.subject = index});
        case_free(&compacted);
    } else if (place.depth > 1 && has_few_items(&shrinker->best, index) &&
               rules->variables[model_length_around(rules, place, place.depth - 1)].kind ==
                   VARIABLE_FIELD) {
        drop_letters(shrinker, index);
    }
    lower_items(shrinker, index);
}

static bool is_first_length(const Rules *rules, size_t index) {
    for (size_t i = 0; i < index; i++)
        if (variable_is_length(&rules->variables[i]) &&
            rules->variables[i].same == rules->variables[index].same)
            return false;
    Range range = rules->box[LIMITS_PRODUCT].of[index];
    return variable_is_length(&rules->variables[index]) && range.low < range.high;
}

void shrink_by_rules(Shrinker *shrinker) {
    const Rules *rules = shrinker->best.problem->rules;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (is_first_length(rules, i))
            shrink_runs(shrinker, cut_run, i, count_length);
    for (size_t i = 0; i < rules->group_count; i++)
        if (rules->groups[i].graph != NULL && rules->groups[i].graph->graph != GRAPH_TREE)
            shrink_runs(shrinker, cut_vertices, i, count_vertices);
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (variable->kind == VARIABLE_SCALAR && variable->place.depth == 0 &&
            !variable->place.is_length)
            lower_items(shrinker, i);
    }
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_items(&rules->variables[i]))
            simplify_items(shrinker, i);
}
