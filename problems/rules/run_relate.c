#include "problems/rules/run_relate.h"

#include "problems/rules/relate.h"
#include "problems/rules/runs.h"

#include <stdlib.h>
#include <string.h>

// One rule, on its way into the model.
typedef struct {
    Arena *arena;
    Rules *rules;
    const Rule *rule;
    size_t variable;
    size_t plain_count; // the relations that other sorts of rule gave
    const Expr *stand_in;
} RunRelating;

static void require(const RunRelating *run, const Expr *left, const Expr *right) {
    relations_add(run->arena, run->rules, (Comparison){left, AT_MOST, right}, run->rule, true);
}

static const Expr *plus(const RunRelating *run, const Expr *expr, Real number) {
    return expr_join(run->arena, EXPR_ADD, expr, expr_number(run->arena, number));
}

static const Expr *leaf_as_variable(void *context, const Expr *leaf) {
    const RunRelating *run = context;
    return expr_variable(run->arena, variable_of_leaf(run->rules, leaf));
}

static const Expr *over_variables(RunRelating *run, const Expr *expr) {
    return comparison_map(run->arena, (Comparison){expr, EQUAL, expr}, leaf_as_variable, run).left;
}

// How many values the variable stands for.
static const Expr *item_count(const RunRelating *run) {
    const Place place = run->rules->variables[run->variable].place;
    const Expr *count = expr_number(run->arena, 1);
    for (int depth = 0; depth < place.depth; depth++)
        if (place.index[depth] == EACH)
            count =
                expr_join(run->arena, EXPR_MULTIPLY, count,
                          expr_variable(run->arena, model_length_around(run->rules, place, depth)));
    return count;
}

// The least and greatest that plain relations leave to the variable; NULL where they leave it open.
// False where they do more than bound it.
static bool find_bounds(const RunRelating *run, const Expr *bounds[2]) {
    const Variable *variable = &run->rules->variables[run->variable];
    for (size_t i = 0; i < run->plain_count; i++) {
        const Relation *relation = &run->rules->relations[i];
        const Expr *other = relation_other_side(relation, run->variable);
        if (!relation_has(relation, run->variable))
            continue;
        if (other == NULL || relation->comparison.order > AT_MOST || !expr_is_whole(other))
            return false;
        for (size_t k = 0; k < relation->variable_count; k++)
            if (run->rules->variables[relation->variables[k]].scale != 1)
                return false;
        const bool is_upper = other == relation->comparison.right;
        if (relation->comparison.order == LESS)
            other = plus(run, other, is_upper ? -1 : 1);
        bounds[is_upper] =
            bounds[is_upper] == NULL
                ? other
                : expr_join(run->arena, is_upper ? EXPR_MIN : EXPR_MAX, bounds[is_upper], other);
    }
    const Choices choices = variable->choices;
    if (choices.items == NULL)
        return variable->modulus == 1;
    if (bounds[0] != NULL || bounds[1] != NULL || choices.count == 0)
        return false;
    bounds[0] = expr_number(run->arena, (Real)choices.items[0]);
    bounds[1] = expr_number(run->arena, (Real)choices.items[choices.count - 1]);
    return bounds[1]->number - bounds[0]->number + 1 == (Real)choices.count;
}

static bool relate_total(RunRelating *run) {
    const Expr *bounds[2] = {NULL}, *total = over_variables(run, run_total(run->rule));
    if (!find_bounds(run, bounds) || !expr_is_whole(total) ||
        run_rule_of(run->rules, run->variable) != run->rule)
        return false;
    require(run, expr_number(run->arena, 1), item_count(run));
    if (bounds[0] != NULL)
        require(run, expr_join(run->arena, EXPR_MULTIPLY, item_count(run), bounds[0]), total);
    if (bounds[1] != NULL)
        require(run, total, expr_join(run->arena, EXPR_MULTIPLY, item_count(run), bounds[1]));
    return true;
}

static const Expr *bound_at(RunRelating *run, const Rule *rule, const Expr *index) {
    const Expr *offset = over_variables(run, rule->comparison.left);
    return rule->slope == 0 ? offset
                            : expr_join(run->arena, EXPR_ADD, offset,
                                        expr_join(run->arena, EXPR_MULTIPLY, index,
                                                  expr_number(run->arena, (Real)rule->slope)));
}

static void require_within(RunRelating *run, const Expr *value, const Expr *bound) {
    require(run, run->rule->direction > 0 ? value : bound,
            run->rule->direction > 0 ? bound : value);
}

// Bounds are linear in the index, so those that leave room at both ends leave it everywhere.
static bool relate_indexed(RunRelating *run) {
    const Rule *rule = run->rule;
    const Rules *rules = run->rules;
    const Expr *bounds[2] = {NULL}, *first = expr_number(run->arena, (Real)rule->least);
    const Expr *last = expr_join(run->arena, EXPR_MAX, first, plus(run, item_count(run), -1));
    if (!find_bounds(run, bounds))
        return false;
    require_within(run, expr_variable(run->arena, run->variable),
                   bound_at(run, rule, rule->slope * rule->direction > 0 ? last : first));
    for (int end = 0; end < 2; end++) {
        const Expr *index = end == 0 ? first : last;
        if (bounds[rule->direction < 0] != NULL)
            require_within(run, bounds[rule->direction < 0], bound_at(run, rule, index));
        for (const Rule *other = rules->list.items; other < rules->list.items + rules->list.count;
             other++) {
            if (other->kind != RULE_INDEXED || run_variable(rules, other) != run->variable)
                continue;
            if (other->least != rule->least)
                return false;
            if (other->direction != rule->direction)
                require_within(run, bound_at(run, other, index), bound_at(run, rule, index));
        }
    }
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Place cell = rules->variables[i].place;
        if (!variable_is_cell(&rules->variables[i]) || !place_covers(rule->places[0], cell) ||
            (cell.index[0] >= 0 && cell.index[0] < rule->least))
            continue;
        const Expr *from = cell.index[0] < 0 ? item_count(run) : expr_number(run->arena, 0);
        require_within(run, expr_variable(run->arena, i),
                       bound_at(run, rule, plus(run, from, cell.index[0])));
    }
    return true;
}

static const Expr *put_stand_in(void *context, const Expr *leaf) {
    const RunRelating *run = context;
    return leaf->variable == run->variable ? run->stand_in : leaf;
}

// Whatever the sizes, the variable may have this value.
static void require_allowed(RunRelating *run, int64_t value) {
    run->stand_in = expr_number(run->arena, (Real)value);
    for (size_t i = 0; i < run->plain_count; i++) {
        const Relation relation = run->rules->relations[i];
        if (relation_has(&relation, run->variable))
            relations_add(run->arena, run->rules,
                          comparison_map(run->arena, relation.comparison, put_stand_in, run),
                          run->rule, true);
    }
}

// A count with a limit needs another value to fill the rest with.
static bool require_spare(RunRelating *run, size_t limited, int64_t least, int64_t greatest) {
    const Variable *variable = &run->rules->variables[run->variable];
    const Expr *bounds[2] = {NULL};
    if (variable->kind == VARIABLE_SEQUENCE)
        return variable->words.count > limited;
    bool is_related = false;
    for (size_t i = 0; i < run->plain_count; i++)
        is_related |= relation_has(&run->rules->relations[i], run->variable);
    if (variable->choices.items != NULL)
        return !is_related && variable->choices.count > limited;
    const bool is_at_top = find_bounds(run, bounds) && bounds[1] != NULL &&
                           bounds[1]->kind == EXPR_NUMBER && bounds[1]->number <= (Real)greatest;
    require_allowed(run, is_at_top ? least - variable->modulus : greatest + variable->modulus);
    return true;
}

static bool relate_count(RunRelating *run) {
    const Rules *rules = run->rules;
    const bool is_word = rules->variables[run->variable].kind == VARIABLE_SEQUENCE;
    int64_t own = 0, needed = 0, least = INT64_MAX, greatest = INT64_MIN;
    size_t limited = 0;
    if (!run_counted(rules, run->rule, &own) || llabs(own) > INT64_MAX / 2)
        return false;
    for (const Rule *other = rules->list.items; other <= run->rule; other++) {
        int64_t value = 0;
        if (run_variable(rules, other) != run->variable || other->kind != RULE_COUNT ||
            !run_counted(rules, other, &value))
            continue;
        if (value == own && other != run->rule)
            return false;
        needed += other->least;
        limited += other->most < INT64_MAX;
        least = other->most < INT64_MAX && value < least ? value : least;
        greatest = other->most < INT64_MAX && value > greatest ? value : greatest;
    }
    // Words are sifted later, by the rules on their letters and lengths.
    for (size_t i = 0; is_word && i < run->plain_count; i++) {
        const Relation *relation = &rules->relations[i];
        for (size_t k = 0; k < relation->variable_count; k++)
            if (model_item_of(rules, relation->variables[k]) == run->variable &&
                (relation->comparison.order != EQUAL || strlen(run->rule->words.items[0]) != 1))
                return false;
    }
    require(run, expr_number(run->arena, (Real)needed), item_count(run));
    if (run->rule->least > 0)
        require_allowed(run, own);
    return run->rule->most == INT64_MAX || require_spare(run, limited, least, greatest);
}

// With nothing but brackets, the length is even.
static bool relate_balanced(const RunRelating *run) {
    const Variable *letters = &run->rules->variables[run->variable];
    Variable *length =
        &run->rules
             ->variables[model_length_around(run->rules, letters->place, letters->place.depth - 1)];
    bool has_pair = false, has_other = false;
    for (size_t i = 0; i < run->plain_count; i++)
        if (relation_has(&run->rules->relations[i], run->variable))
            return false;
    for (size_t i = 0; i < letters->choices.count; i++) {
        const int kind = bracket_kind(OPENING_BRACKETS, letters->choices.items[i]);
        has_pair |= kind >= 0 && variable_offers(letters, CLOSING_BRACKETS[kind]);
        has_other |= kind < 0 && bracket_kind(CLOSING_BRACKETS, letters->choices.items[i]) < 0;
    }
    if (letters->choices.items == NULL || has_other)
        return true;
    length->modulus = length->modulus == 1 ? 2 : length->modulus;
    return has_pair && length->choices.items == NULL && length->modulus % 2 == 0 &&
           length->remainder % 2 == 0;
}

// Nothing else may decide the values, or change them after they are mended.
static bool is_drawn_freely(const RunRelating *run) {
    const Rules *rules = run->rules;
    const Variable *variable = &rules->variables[run->variable];
    const Variable *item = &rules->variables[model_item_of(rules, run->variable)];
    if (variable->place.is_length || variable->scale != 1 || item->source != NONE ||
        (variable->kind == VARIABLE_SEQUENCE) != (item->words.items != NULL) ||
        model_group_of(rules, run->variable) != NULL ||
        run_rule_of(rules, run->variable)->kind != run->rule->kind)
        return false;
    for (const Variable *other = rules->variables; other < rules->variables + rules->variable_count;
         other++) {
        const int depth = other->place.depth;
        if (other->kind == VARIABLE_NAME || other->place.is_length)
            continue;
        const bool holds_it = depth <= variable->place.depth &&
                              place_covers(other->place, place_cut(variable->place, depth));
        const bool is_within =
            other != variable && depth >= variable->place.depth &&
            place_covers(variable->place, place_cut(other->place, variable->place.depth)) &&
            !(depth > variable->place.depth && other->place.index[depth - 1] == EACH);
        if ((holds_it && (traits_are_set(other->across) || traits_are_set(other->within))) ||
            (is_within && run->rule->kind != RULE_INDEXED))
            return false;
    }
    return true;
}

void runs_relate(Arena *arena, Rules *rules) {
    RunRelating run = {.arena = arena, .rules = rules, .plain_count = rules->relation_count};
    for (size_t i = 0; i < rules->list.count; i++) {
        run.rule = &rules->list.items[i];
        run.variable = run_variable(rules, run.rule);
        if (!rule_is_on_run(run.rule))
            continue;
        const RuleKind kind = run.rule->kind;
        if (run.variable == NONE || !is_drawn_freely(&run) ||
            !(kind == RULE_COUNT      ? relate_count(&run)
              : kind == RULE_BALANCED ? relate_balanced(&run)
              : kind == RULE_INDEXED  ? relate_indexed(&run)
                                      : relate_total(&run)))
            model_refuse(rules, rule_later(run.rule, run.variable != NONE
                                                         ? rules->variables[run.variable].rule
                                                         : NULL));
    }
}
