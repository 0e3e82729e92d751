#include "problems/edits.h"

#include "base/memory.h"
#include "problems/rules/choices.h"
#include "problems/rules/domain.h"
#include "problems/rules/graph_check.h"
#include "problems/rules/measure.h"
#include "problems/rules/runs.h"
#include "problems/rules/solver.h"
#include "problems/tree.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Place sequences;
    SelectMembers select;
    const void *context;
} Selector;

static void push_selected(const Selector *selector, Part sequence, Value *out) {
    if (sequence.shape->kind == SHAPE_STRING) {
        Value letters = part_letters(sequence);
        Value kept = edit_select(&letters, (Place){0}, selector->select, selector->context);
        part_push_letters(out, &kept);
        value_free(&letters);
        value_free(&kept);
        return;
    }
    size_t *order = memory_alloc(2 * part_length(sequence), sizeof *order);
    for (size_t i = 0, count = selector->select(selector->context, sequence, order); i < count; i++)
        part_push(out, part_member(sequence, order[i]));
    part_end(out, sequence.shape);
    tree_keep_shape(out, sequence.value, order);
    free(order);
}

static void push_edited(const Selector *selector, Part part, int depth, Value *out) {
    if (depth == selector->sequences.depth) {
        push_selected(selector, part, out);
        return;
    }
    const int64_t length = (int64_t)part_length(part), wanted = selector->sequences.index[depth];
    for (int64_t i = 0; i < length; i++) {
        if (wanted == EACH || wanted == i || wanted == i - length)
            push_edited(selector, part_member(part, (size_t)i), depth + 1, out);
        else
            part_push(out, part_member(part, (size_t)i));
    }
    part_end(out, part.shape);
}

Value edit_select(const Value *value, Place sequences, SelectMembers select, const void *context) {
    Value out = {0};
    value_make_empty(&out, value->type);
    push_edited(&(Selector){sequences, select, context}, part_of(value), 0, &out);
    return out;
}

void edit_rearrange(Case *input, Place sequences, SelectMembers select, const void *context) {
    Value kept = edit_select(&input->args[sequences.arg], sequences, select, context);
    value_free(&input->args[sequences.arg]);
    input->args[sequences.arg] = kept;
}

static size_t select_outside(const void *start_and_count, Part array, size_t *order) {
    const size_t *run = start_and_count;
    size_t count = 0;
    for (size_t i = 0, length = part_length(array); i < length; i++)
        if (i < run[0] || i - run[0] >= run[1])
            order[count++] = i;
    return count;
}

static size_t select_unmarked(const void *is_gone, Part array, size_t *order) {
    size_t count = 0;
    for (size_t i = 0, length = part_length(array); i < length; i++)
        if (!((const bool *)is_gone)[i])
            order[count++] = i;
    return count;
}

static size_t select_sorted(const void *direction, Part array, size_t *order) {
    size_t length = part_length(array);
    for (size_t i = 0; i < length; i++) {
        size_t at = i;
        for (; at > 0 && *(const int *)direction * part_compare(part_member(array, order[at - 1]),
                                                                part_member(array, i)) >
                             0;
             at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return length;
}

void edit_sort(Case *input, Place sequences, int direction) {
    edit_rearrange(input, sequences, select_sorted, &direction);
}

void edit_remove(Case *input, Place sequences, size_t start, size_t count) {
    edit_rearrange(input, sequences, select_outside, (const size_t[]){start, count});
}

void edit_set(Case *input, Place at, Real number) {
    Value *value = &input->args[at.arg];
    Part part = part_of(value), holder = part;
    for (int depth = 0; depth < at.depth; depth++)
        part = part_member(holder = part, (size_t)at.index[depth]);
    if (part.shape->kind == SHAPE_LETTER) {
        Buffer text = {0};
        buffer_append(&text, part_text(holder), (size_t)(part_text(part) - part_text(holder)));
        letter_append(&text, (int64_t)number);
        buffer_add(&text, part_text(part_next(part)));
        value_set_string(value, holder.at, buffer_text(&text), text.length);
        buffer_free(&text);
    } else if (value->type.base == BASE_DOUBLE) {
        value->reals[part.at] = (double)number;
    } else {
        value_set_integer(value, part.at, (int64_t)number);
    }
}

static const Variable *variable_of(const Case *input, size_t variable) {
    return &input->problem->rules->variables[variable];
}

int64_t edit_value_of(const Case *input, size_t variable) {
    const Variable *subject = variable_of(input, variable);
    if (subject->kind == VARIABLE_NAME)
        return measure_names(input->problem->rules, input).of[variable].low;
    Interval extremes = {0, 0};
    cursor_extremes(input, subject->place, &extremes);
    return measure_code(subject, extremes.high);
}

void edit_set_code(Case *input, size_t variable, Place at, int64_t code) {
    int64_t scale = variable_of(input, variable)->scale;
    edit_set(input, at, scale > 1 ? (double)code / (double)scale : (Real)code);
}

static bool is_same_length(const Case *input, size_t variable, size_t length) {
    return variable_is_length(variable_of(input, variable)) &&
           variable_of(input, variable)->same == variable_of(input, length)->same;
}

int64_t edit_first_vertex(const Case *input, const Rule *graph) {
    const Rules *rules = input->problem->rules;
    Measured measured = {rules, input, measure_names(rules, input)};
    return (int64_t)expr_evaluate(graph->comparison.left, measure_leaf, &measured).high;
}

// Joins the ends of each edge in the run, and numbers the vertices anew without gaps.
static void contract(Case *input, const Rule *tree, size_t start, size_t count) {
    Edges edges = edges_read(input, tree);
    size_t *parents = forest_create(edges.used);
    for (size_t i = start; i < edges.count && i - start < count; i++) {
        size_t from = forest_root(parents, edges.ends[2 * i]);
        size_t to = forest_root(parents, edges.ends[2 * i + 1]);
        parents[from > to ? from : to] = from > to ? to : from;
    }
    int64_t *labels = memory_alloc(edges.used, sizeof *labels),
            label = edit_first_vertex(input, tree);
    for (size_t vertex = 0; vertex < edges.used; vertex++)
        labels[vertex] = parents[vertex] == vertex ? label++ : labels[forest_root(parents, vertex)];
    for (size_t side = 0; side < 2; side++)
        for (Cursor end = {.input = input, .place = tree->places[side]}; cursor_next(&end);)
            edit_set(input, end.at, (Real)labels[edges.ends[2 * (size_t)end.at.index[0] + side]]);
    free(labels);
    free(parents);
    free(edges.ends);
}

void edit_cut(Case *input, size_t length, size_t start, size_t count) {
    const Rules *rules = input->problem->rules;
    for (size_t i = 0; i < rules->group_count; i++) {
        const Rule *graph = rules->groups[i].graph;
        if (graph != NULL && graph->graph == GRAPH_TREE &&
            is_same_length(input, model_length_around(rules, graph->places[0], 0), length))
            contract(input, graph, start, count);
    }
    for (size_t i = 0; i < rules->variable_count; i++)
        if (is_same_length(input, i, length))
            edit_remove(input, rules->variables[i].place, start, count);
}

void edit_rearrange_all(Case *input, size_t length, SelectMembers select, const void *context) {
    const Rules *rules = input->problem->rules;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (is_same_length(input, i, length))
            edit_rearrange(input, rules->variables[i].place, select, context);
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (variable->kind == VARIABLE_SCALAR && !variable_is_length(variable) &&
            variable->place.depth == 0 && variable->same == rules->variables[length].same)
            edit_set_code(input, i, variable->place, edit_value_of(input, length));
    }
}

void edit_restore_order(Case *input) {
    const RuleList *rules = &input->problem->rules->list;
    for (const Rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        Place members = rule->places[0];
        if (rule->kind == RULE_SORTED && members.depth > 0 &&
            members.index[members.depth - 1] == EACH)
            edit_sort(input, place_cut(members, members.depth - 1), rule->direction);
    }
}

void edit_cut_vertices(Case *input, const Rule *graph, size_t start, size_t count) {
    const Rules *rules = input->problem->rules;
    size_t length = model_length_around(rules, graph->places[0], 0);
    bool *is_gone = memory_alloc(value_length(&input->args[graph->places[0].arg]), sizeof(bool));
    Real first = (Real)edit_first_vertex(input, graph) + (Real)start;
    for (size_t side = 0; side < 2; side++) {
        for (Cursor end = {.input = input, .place = graph->places[side]}; cursor_next(&end);) {
            is_gone[end.at.index[0]] |= end.number >= first && end.number < first + (Real)count;
            if (end.number >= first + (Real)count)
                edit_set(input, end.at, end.number - (Real)count);
        }
    }
    for (size_t i = 0; i < rules->variable_count; i++) {
        Place place = rules->variables[i].place;
        if (is_same_length(input, i, length) && place.depth == 0 &&
            shape_is_array(place_shape(input->problem, place)))
            edit_rearrange(input, place, select_unmarked, is_gone);
    }
    free(is_gone);
}

static bool compact_into(Case *input, size_t variable, const Domain *domain) {
    const Variable *subject = variable_of(input, variable);
    int64_t *codes = memory_alloc(input->args[subject->place.arg].count, sizeof *codes);
    size_t count = 0;
    for (Cursor item = {.input = input, .place = subject->place}; cursor_next(&item);)
        codes[count++] = measure_code(subject, item.number);
    count = choices_sort_unique(codes, count, sizeof *codes, choices_compare);
    // Each value moves towards 0 and never away, so that shrinking ends.
    size_t negatives = 0;
    while (negatives < count && codes[negatives] < 0)
        negatives++;
    Real zero = (Real)domain_code_near(domain, 0) - (Real)negatives;
    bool has_changed = false;
    for (Cursor item = {.input = input, .place = subject->place}; cursor_next(&item);) {
        int64_t code = measure_code(subject, item.number);
        const int64_t *found = bsearch(&code, codes, count, sizeof code, choices_compare);
        Real near =
            fmaxl((Real)domain->first, fminl(zero + (Real)(found - codes), (Real)domain->last));
        int64_t value = domain_value(domain, (int64_t)near);
        if (fabsl((Real)value) < fabsl((Real)code)) {
            edit_set_code(input, variable, item.at, value);
            has_changed = true;
        }
    }
    free(codes);
    return has_changed;
}

bool edit_compact(Case *input, size_t variable) {
    const Rules *rules = input->problem->rules;
    Domain domain = domain_of(rules, &rules->box[LIMITS_PRODUCT], variable);
    return domain.first <= domain.last && compact_into(input, variable, &domain);
}

static int64_t pick_old(void *values, size_t variable, Range range) {
    (void)range;
    return ((const Ranges *)values)->of[variable].low;
}

static void clamp_items(Case *input, const Ranges *box, size_t variable) {
    const Variable *subject = variable_of(input, variable);
    Domain domain = domain_of(input->problem->rules, box, variable);
    Interval seen = {0, 0};
    Range range = box->of[variable];
    if (!cursor_extremes(input, subject->place, &seen) || domain.first > domain.last ||
        (measure_code(subject, seen.low) >= range.low &&
         measure_code(subject, seen.high) <= range.high))
        return;
    if (subject->across.is_distinct)
        compact_into(input, variable, &domain);
    for (Cursor item = {.input = input, .place = subject->place}; cursor_next(&item);) {
        int64_t code = measure_code(subject, item.number);
        if (code < range.low || code > range.high)
            edit_set_code(input, variable, item.at,
                          domain_value(&domain, domain_code_near(&domain, code)));
    }
}

// Lengths and integers may only come nearer to 0, so that shrinking ends.
static bool solve_near(const Case *input, size_t changed, Ranges *old, Ranges *box) {
    const Rules *rules = input->problem->rules;
    *old = measure_names(rules, input);
    *box = rules->box[LIMITS_PRODUCT];
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (variable->kind == VARIABLE_NAME)
            old->of[i].low = rules->box[LIMITS_PRODUCT].of[i].high;
        if (variable->kind != VARIABLE_SCALAR)
            continue;
        Interval seen;
        if (!cursor_extremes(input, variable->place, &seen))
            continue;
        int64_t value = old->of[i].low = measure_code(variable, seen.high);
        Range *range = &box->of[i];
        if (i == changed || (value >= 0 && value < range->high))
            range->high = value;
        if (i == changed || (value <= 0 && value > range->low))
            range->low = value;
    }
    return solver_search(&(System){.rules = rules, .limits = LIMITS_PRODUCT}, box, pick_old, old);
}

// The k of `sum(a) = k` follows the items, where that brings it nearer to 0.
static void follow_totals(Case *input, size_t changed) {
    const Rules *rules = input->problem->rules;
    for (size_t i = 0; i < rules->list.count; i++) {
        const Comparison *sides = &rules->list.items[i].comparison;
        const Expr *total = run_total(&rules->list.items[i]);
        if (total == NULL || total->kind != EXPR_PLACE || total->place.depth > 0 ||
            total->place.is_length || model_find(rules, total->place) == changed)
            continue;
        const Measured measured = {.rules = rules, .input = input};
        const Real sum =
            measure_leaf(&measured, total == sides->left ? sides->right : sides->left).high;
        if (fabsl(sum) < fabsl(measure_leaf(&measured, total).high))
            edit_set(input, total->place, sum);
    }
}

void edit_mend(Case *input, size_t changed) {
    const Rules *rules = input->problem->rules;
    Ranges old, box;
    follow_totals(input, changed);
    if (!solve_near(input, changed, &old, &box))
        return;
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        size_t length = (size_t)box.of[i].high;
        if (variable->kind != VARIABLE_SCALAR || box.of[i].low == old.of[i].low)
            continue;
        if (variable_is_length(variable) && edit_value_of(input, i) > box.of[i].high)
            edit_remove(input, variable->place, length, SIZE_MAX);
        else if (!variable_is_length(variable) && variable->place.depth == 0)
            edit_set_code(input, i, variable->place, box.of[i].low);
    }
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_items(&rules->variables[i]) && !model_is_part_of_pool(rules, i) &&
            !place_is_letter(rules->problem, rules->variables[i].place) &&
            run_rule_of(rules, i) == NULL)
            clamp_items(input, &box, i);
}
