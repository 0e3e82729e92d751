#include "problems/rules/relate.h"

#include "problems/rules/runs.h"
#include "problems/rules/variables.h"

enum { MAX_RELATIONS = 1000 };

typedef struct {
    Arena *arena;
    Rules *rules;
} Builder;

static void list_variables(const Expr *expr, Relation *relation) {
    if (expr == NULL)
        return;
    if (expr->kind == EXPR_VARIABLE && !relation_has(relation, expr->variable) &&
        relation->variable_count <= MAX_LEAVES)
        relation->variables[relation->variable_count++] = expr->variable;
    list_variables(expr->left, relation);
    list_variables(expr->right, relation);
}

void relations_add(Arena *arena, Rules *rules, Comparison comparison, const Rule *rule,
                   bool is_stricter) {
    Relation relation = {
        .comparison = comparison, .rule = rule, .is_stricter = is_stricter || rule->is_inner};
    list_variables(comparison.left, &relation);
    list_variables(comparison.right, &relation);
    if (rules->relation_count < MAX_RELATIONS)
        *ARENA_PUSH(arena, rules->relations, rules->relation_count) = relation;
}

static void add(Builder *builder, Comparison comparison, const Rule *rule, bool is_stricter) {
    relations_add(builder->arena, builder->rules, comparison, rule, is_stricter);
}

static void add_pair(Builder *builder, size_t left, Order order, size_t right, const Rule *rule) {
    Arena *arena = builder->arena;
    add(builder, (Comparison){expr_variable(arena, left), order, expr_variable(arena, right)}, rule,
        false);
}

static void add_least(Builder *builder, size_t length, int least, const Rule *rule,
                      bool is_stricter) {
    Arena *arena = builder->arena;
    add(builder, (Comparison){expr_number(arena, least), AT_MOST, expr_variable(arena, length)},
        rule, is_stricter);
    builder->rules->relations[builder->rules->relation_count - 1].makes_room = true;
}

// One way to read a rule: a variable for each of its leaves.
typedef struct {
    Builder *builder;
    Leaves leaves;
    size_t chosen[MAX_LEAVES];
} Instance;

static const Expr *chosen_variable(void *context, const Expr *leaf) {
    const Instance *instance = context;
    Arena *arena = instance->builder->arena;
    size_t at = 0;
    while (instance->leaves.at[at] != leaf)
        at++;
    const Expr *variable = expr_variable(arena, instance->chosen[at]);
    if (leaf->kind != EXPR_SUM)
        return variable;
    // A sum keeps within a bound if every item keeps within its share.
    size_t count = model_length_around(instance->builder->rules, leaf->place, 0);
    return expr_join(arena, EXPR_MULTIPLY, expr_variable(arena, count), variable);
}

static size_t moving_count(const Leaves *leaves) {
    size_t count = 0;
    for (size_t i = 0; i < leaves->count; i++)
        count += leaves->at[i]->kind == EXPR_PLACE && place_each_count(leaves->at[i]->place) > 0;
    return count;
}

static void add_instances(Instance *instance, const Rule *rule, size_t at, bool is_stricter) {
    Builder *builder = instance->builder;
    if (at == instance->leaves.count) {
        add(builder, comparison_map(builder->arena, rule->comparison, chosen_variable, instance),
            rule, is_stricter);
        return;
    }
    const Expr *leaf = instance->leaves.at[at];
    size_t bound[MAX_VARIABLES];
    size_t count = variables_bound_by(builder->rules, leaf, bound);
    for (size_t i = 0; i < at && leaf->kind == EXPR_PLACE; i++) {
        if (instance->leaves.at[i]->kind == EXPR_PLACE &&
            place_equal(instance->leaves.at[i]->place, leaf->place)) {
            bound[0] = instance->chosen[i];
            count = 1;
        }
    }
    if (leaf->kind == EXPR_SUM && rule->comparison.order > AT_MOST)
        model_refuse(builder->rules, rule);
    for (size_t i = 0; i < count && builder->rules->relation_count < MAX_RELATIONS; i++) {
        instance->chosen[at] = bound[i];
        const Variable *variable = &builder->rules->variables[bound[i]];
        bool is_borrowed = leaf->kind != EXPR_NAME && variable->place.arg != leaf->place.arg;
        add_instances(instance, rule, at + 1,
                      is_stricter || is_borrowed || leaf->kind == EXPR_SUM ||
                          (i > 0 && moving_count(&instance->leaves) > 1));
    }
}

// In a table of fixed width, "each row is sorted" compares its columns.
static void relate_columns(Builder *builder, const Rule *rule) {
    Rules *rules = builder->rules;
    size_t columns[MAX_VARIABLES];
    size_t count = variables_columns(rules, rule->places[0].arg, columns);
    if (!rule->is_within || rules->problem->args[rule->places[0].arg].type.base == BASE_STRING) {
        model_refuse(rules, rule);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t k = i + 1; k < count; k++) {
            if (rule->kind == RULE_DISTINCT)
                add_pair(builder, columns[i], UNEQUAL, columns[k], rule);
            else if (k == i + 1)
                add_pair(builder, columns[rule->direction > 0 ? i : k], AT_MOST,
                         columns[rule->direction > 0 ? k : i], rule);
        }
    }
}

// a[5] needs six items, and a[0] and a[-1] are drawn as two.
static void make_room(Builder *builder, const Variable *variable) {
    const Rules *rules = builder->rules;
    for (int depth = 0; depth < variable->place.depth; depth++) {
        int index = variable->place.index[depth];
        size_t length = model_length_around(rules, variable->place, depth);
        if (index == EACH)
            continue;
        add_least(builder, length, index >= 0 ? index + 1 : -index, variable->rule, false);
        for (size_t i = 0; index < 0 && i < rules->variable_count; i++) {
            Place other = rules->variables[i].place;
            if (rules->variables[i].kind != VARIABLE_NAME && other.arg == variable->place.arg &&
                other.depth > depth && other.index[depth] >= 0 && other.index[depth] != EACH)
                add_least(builder, length, other.index[depth] + 1 - index, variable->rule, true);
        }
    }
}

// One item of a sorted or distinct array is put in after the rest are drawn.
static void relate_cell(Builder *builder, size_t cell) {
    const Rules *rules = builder->rules;
    Place place = rules->variables[cell].place;
    size_t items = model_find(rules, place_inside(place_cut(place, 0), EACH));
    if (place.depth > 1 || items == NONE)
        return;
    Traits traits = rules->variables[items].across;
    int side = traits.direction * (place.index[0] < 0 ? -1 : 1);
    if (side != 0)
        add_pair(builder, side > 0 ? cell : items, AT_MOST, side > 0 ? items : cell, traits.rule);
    for (size_t i = 0; traits.is_distinct && i < cell; i++)
        if (variable_is_cell(&rules->variables[i]) && rules->variables[i].place.arg == place.arg)
            add_pair(builder, i, UNEQUAL, cell, traits.rule);
}

// Whether the expression only rises, or only falls, with a variable that it uses once.
static bool is_monotone(const Expr *expr, size_t variable) {
    if (expr == NULL || expr_uses(expr, variable) == 0)
        return true;
    if (expr->kind == EXPR_ABS || expr->kind == EXPR_POWER ||
        (expr->kind == EXPR_DIVIDE && expr_uses(expr->right, variable) > 0))
        return false;
    return is_monotone(expr->left, variable) && is_monotone(expr->right, variable);
}

static bool is_per_row(const Rules *rules, const Relation *relation) {
    const Comparison *sides = &relation->comparison;
    size_t fields = 0;
    for (size_t i = 0; i < relation->variable_count; i++) {
        size_t variable = relation->variables[i];
        if (rules->variables[variable].kind != VARIABLE_FIELD)
            continue;
        bool is_range =
            sides->order == UNEQUAL
                ? relation_other_side(relation, variable) != NULL
                : expr_uses(sides->left, variable) + expr_uses(sides->right, variable) == 1 &&
                      is_monotone(sides->left, variable) && is_monotone(sides->right, variable);
        if (!is_range || ++fields > 1)
            return true;
    }
    return false;
}

// Lengths are not drawn row by row with other values: where they would be, all rows get one.
static void find_row_relations(Rules *rules) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        bool is_tied = is_per_row(rules, relation);
        for (size_t k = 0; is_tied && k < relation->variable_count; k++)
            if (variable_is_length(&rules->variables[relation->variables[k]]))
                rules->variables[relation->variables[k]].kind = VARIABLE_SCALAR;
    }
    for (size_t i = 0; i < rules->relation_count; i++)
        rules->relations[i].is_per_row = is_per_row(rules, &rules->relations[i]);
}

// Narrowing by u <= v and by u != v in turn would never find that u < v.
static void make_orders_strict(Rules *rules) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *unequal = &rules->relations[i];
        if (unequal->comparison.order != UNEQUAL || !relation_is_plain(unequal))
            continue;
        for (size_t k = 0; k < rules->relation_count; k++) {
            Relation *order = &rules->relations[k];
            if (order->comparison.order == AT_MOST && relation_is_plain(order) &&
                relation_has(order, unequal->variables[0]) &&
                relation_has(order, unequal->variables[1]))
                order->comparison.order = LESS;
        }
    }
}

typedef struct {
    size_t variable;
    const Expr *by;
} Substitution;

static const Expr *substitute(void *context, const Expr *leaf) {
    const Substitution *substitution = context;
    return leaf->variable == substitution->variable ? substitution->by : leaf;
}

// A graph uses all its vertices, so what other rules say of an edge's end must hold for them all.
static void cover_vertices(Builder *builder, const Rule *graph) {
    Rules *rules = builder->rules;
    Arena *arena = builder->arena;
    Instance instance = {builder, comparison_leaves(&graph->comparison), {0}};
    for (size_t i = 0; i < instance.leaves.count; i++) {
        size_t bound[MAX_VARIABLES];
        variables_bound_by(rules, instance.leaves.at[i], bound);
        instance.chosen[i] = bound[0];
    }
    Comparison span = comparison_map(arena, graph->comparison, chosen_variable, &instance);
    size_t ends[] = {model_find(rules, graph->places[0]), model_find(rules, graph->places[1])};
    for (size_t end = 0; end < 2; end++) {
        int order = relations_order(rules, ends[end], ends[1 - end]);
        const Expr *extremes[] = {
            expr_join(arena, EXPR_ADD, span.left, expr_number(arena, order < 0)),
            expr_join(arena, EXPR_SUBTRACT, span.right, expr_number(arena, order > 0))};
        for (size_t i = 0, count = rules->relation_count; i < count; i++) {
            Relation relation = rules->relations[i];
            if (relation.is_per_row || relation.rule->line == graph->line ||
                !relation_has(&relation, ends[end]))
                continue;
            if (relation.comparison.order > AT_MOST)
                model_refuse(rules, rule_later(graph, relation.rule));
            for (size_t k = 0; k < 2; k++)
                add(builder,
                    comparison_map(arena, relation.comparison, substitute,
                                   &(Substitution){ends[end], extremes[k]}),
                    relation.rule, true);
        }
    }
}

static void add_rule(Builder *builder, const Rule *rule) {
    Rules *rules = builder->rules;
    if (rule->kind == RULE_COMPARE && run_total(rule) == NULL)
        add_instances(&(Instance){builder, comparison_leaves(&rule->comparison), {0}}, rule, 0,
                      false);
    else if (rule->kind == RULE_MEMBER)
        add_least(builder, model_length_around(rules, rule->places[1], 0), 1, rule, true);
    else if ((rule->kind == RULE_DISTINCT || rule->kind == RULE_SORTED) && rule->place_count == 1 &&
             model_find(rules, rule->places[0]) == NONE)
        relate_columns(builder, rule);
}

bool relations_create(Arena *arena, Rules *rules) {
    Builder builder = {arena, rules};
    for (size_t i = 0; i < rules->list.count; i++)
        add_rule(&builder, &rules->list.items[i]);
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (variable->kind != VARIABLE_NAME && variable->rule != NULL)
            make_room(&builder, variable);
        if (variable_is_cell(variable))
            relate_cell(&builder, i);
    }
    make_orders_strict(rules);
    find_row_relations(rules);
    for (size_t i = 0; i < rules->list.count; i++)
        if (rules->list.items[i].kind == RULE_GRAPH)
            cover_vertices(&builder, &rules->list.items[i]);
    return rules->relation_count < MAX_RELATIONS;
}
