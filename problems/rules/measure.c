#include "problems/rules/measure.h"

#include "problems/rules/cursor.h"
#include "problems/rules/domain.h"
#include "problems/rules/solver.h"

#include <math.h>

static int64_t clamped(Real value) {
    return (int64_t)fmaxl(fminl(value, (Real)INT64_MAX), -(Real)INT64_MAX);
}

int64_t measure_code(const Variable *variable, Real number) {
    return clamped(roundl(number * (Real)variable->scale));
}

static bool is_name(const Rules *rules, size_t variable) {
    return rules->variables[variable].kind == VARIABLE_NAME;
}

// What the case holds, read once for each variable. A range is empty where it holds nothing.
typedef struct {
    const Rules *rules;
    const Case *input;
    Ranges seen;
    bool is_read[MAX_VARIABLES];
} SeenRanges;

static Range seen_range(SeenRanges *ranges, size_t index) {
    const Variable *variable = &ranges->rules->variables[index];
    Interval extremes = {1, 0};
    if (!ranges->is_read[index]) {
        Real scale =
            cursor_extremes(ranges->input, variable->place, &extremes) ? variable->scale : 1;
        ranges->seen.of[index] =
            (Range){clamped(floorl(extremes.low * scale)), clamped(ceill(extremes.high * scale))};
    }
    ranges->is_read[index] = true;
    return ranges->seen.of[index];
}

// Narrows a name by the case's least or greatest items. Only an equation may lower it.
static void narrow_name(SeenRanges *ranges, const Relation *relation, size_t name, bool by_greatest,
                        Ranges *names) {
    Ranges box = *names;
    for (size_t i = 0; i < relation->variable_count; i++) {
        size_t variable = relation->variables[i];
        if (is_name(ranges->rules, variable))
            continue;
        Range range = seen_range(ranges, variable);
        if (range.low > range.high)
            return;
        box.of[variable].low = box.of[variable].high = by_greatest ? range.high : range.low;
    }
    bool is_equation = relation->comparison.order == EQUAL;
    const Expr *other = is_equation ? relation_other_side(relation, name) : NULL;
    if (other != NULL && other->kind == EXPR_VARIABLE && !is_name(ranges->rules, other->variable) &&
        names->of[name].low != names->of[name].high)
        names->of[name] = box.of[other->variable]; // even off its steps, for the message's sake
    else if (!solver_narrow_one(ranges->rules, relation, name, &box))
        return;
    else if (is_equation)
        names->of[name] = box.of[name];
    else
        names->of[name].low = box.of[name].low;
}

static void narrow_names(SeenRanges *ranges, bool by_equations, Ranges *names) {
    const Rules *rules = ranges->rules;
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        bool is_equation = relation->comparison.order == EQUAL && relation->variable_count > 1;
        for (size_t k = 0; k < relation->variable_count; k++) {
            size_t name = relation->variables[k];
            if (is_name(rules, name) && is_equation == by_equations && !relation->is_stricter) {
                narrow_name(ranges, relation, name, false, names);
                narrow_name(ranges, relation, name, true, names);
            }
        }
    }
}

Ranges measure_names(const Rules *rules, const Case *input) {
    SeenRanges ranges = {.rules = rules, .input = input};
    Ranges names = solver_start(rules, true);
    // Each pass settles one more link of a chain of names.
    for (int by_equations = 1; by_equations >= 0; by_equations--)
        for (size_t i = 0; i < rules->variable_count; i++)
            if (is_name(rules, i))
                narrow_names(&ranges, by_equations, &names);
    for (size_t i = 0; i < rules->variable_count; i++) {
        Range range = names.of[i];
        if (is_name(rules, i) && range_snap(&rules->variables[i], &range))
            names.of[i] = range;
    }
    return names;
}

Interval measure_leaf(const void *measured, const Expr *leaf) {
    const Measured *known = measured;
    Interval value = {0, 0};
    if (leaf->kind == EXPR_NAME)
        value.high = (Real)known->names.of[model_find_name(known->rules, leaf->name)].low;
    else if (leaf->kind == EXPR_PLACE)
        cursor_extremes(known->input, leaf->place, &value);
    else
        for (Cursor item = {.input = known->input, .place = leaf->place}; cursor_next(&item);)
            value.high += item.number;
    return (Interval){value.high, value.high};
}

void measure_sizes(const Case *input, Sizes *sizes) {
    const Rules *rules = input->problem->rules;
    Measured measured = {rules, input, measure_names(rules, input)};
    for (size_t i = 0; i < rules->size_count; i++) {
        const Variable *variable = &rules->variables[rules->sizes[i]];
        const SizeSpec *size = &input->problem->sizes[i];
        Expr leaf = {.kind = variable->kind == VARIABLE_NAME ? EXPR_NAME : EXPR_PLACE,
                     .place = variable->place,
                     .name = variable->name};
        int64_t value = clamped(measure_leaf(&measured, &leaf).high);
        // Sizes are positive. A negative argument costs about what its opposite does.
        bool is_absent =
            leaf.kind == EXPR_PLACE && !cursor_extremes(input, leaf.place, &(Interval){0});
        if (value < 1 && (value >= size->allowed_min || is_absent))
            value = problem_nearest_size(input->problem, i, -(double)value, LIMITS_JUDGE);
        sizes->value[i] = value > MAX_SIZE && value <= size->allowed_max ? size->judge_max : value;
    }
}

bool problem_answer_length(const Case *input, size_t *length) {
    const Rules *rules = problem_opened(input->problem)->rules;
    for (size_t i = 0; rules != NULL && i < rules->list.count; i++) {
        const Rule *rule = &rules->list.items[i];
        if (rule->kind != RULE_ANSWER_LENGTH)
            continue;
        Measured measured = {rules, input, measure_names(rules, input)};
        Real value = expr_evaluate(rule->comparison.left, measure_leaf, &measured).high;
        *length = (size_t)fmaxl(0, fminl(value, MAX_CASE_ITEMS));
        return true;
    }
    return false;
}
