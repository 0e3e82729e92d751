#include "problems/rules/runs.h"

#include "problems/rules/choices.h"

#include <stdlib.h>
#include <string.h>

int bracket_kind(const char *brackets, int64_t letter) {
    const char *found = letter > 0 && letter < 0x80 ? strchr(brackets, (int)letter) : NULL;
    return found != NULL ? (int)(found - brackets) : -1;
}

const Expr *run_total(const Rule *rule) {
    const Comparison *sides = &rule->comparison;
    if (rule->kind != RULE_COMPARE || sides->order != EQUAL ||
        (sides->left->kind == EXPR_SUM) == (sides->right->kind == EXPR_SUM))
        return NULL;
    const Expr *total = sides->left->kind == EXPR_SUM ? sides->right : sides->left;
    Leaves leaves = {0};
    expr_leaves(total, &leaves);
    for (size_t i = 0; i < leaves.count; i++)
        if (leaves.at[i]->kind != EXPR_NAME && place_each_count(leaves.at[i]->place) > 0)
            return NULL;
    return total;
}

static Place run_place(const Rule *rule) {
    const Comparison *sides = &rule->comparison;
    return rule->kind != RULE_COMPARE      ? rule->places[0]
           : sides->left->kind == EXPR_SUM ? sides->left->place
                                           : sides->right->place;
}

bool rule_is_on_run(const Rule *rule) {
    return rule->kind == RULE_COUNT || rule->kind == RULE_BALANCED || rule->kind == RULE_INDEXED ||
           run_total(rule) != NULL;
}

size_t run_variable(const Rules *rules, const Rule *rule) {
    const size_t variable = rule_is_on_run(rule) ? model_find(rules, run_place(rule)) : NONE;
    const size_t item = variable != NONE ? model_item_of(rules, variable) : NONE;
    return rule->kind == RULE_COUNT && item != NONE && rules->variables[item].words.items != NULL
               ? item
               : variable;
}

const Rule *run_rule_of(const Rules *rules, size_t variable) {
    for (size_t i = 0; i < rules->list.count; i++)
        if (run_variable(rules, &rules->list.items[i]) == variable)
            return &rules->list.items[i];
    return NULL;
}

bool variable_offers(const Variable *variable, int64_t value) {
    const Choices choices = variable->choices;
    return choices.items == NULL
               ? (value % variable->modulus - variable->remainder) % variable->modulus == 0
               : bsearch(&value, choices.items, choices.count, sizeof value, choices_compare) !=
                     NULL;
}

bool run_counted(const Rules *rules, const Rule *rule, int64_t *value) {
    const Variable *variable = &rules->variables[run_variable(rules, rule)];
    if (variable->kind != VARIABLE_SEQUENCE)
        return variable_offers(variable, *value = rule->choices.items[0]);
    // Among words, a letter can be counted only where it is a word, and in no other.
    const char *counted = rule->words.items[0];
    const bool is_letter = place_is_letter(rules->problem, rule->places[0]);
    *value = -1;
    for (size_t i = 0; i < variable->words.count; i++) {
        if (strcmp(variable->words.items[i], counted) == 0)
            *value = (int64_t)i;
        else if (is_letter && strstr(variable->words.items[i], counted) != NULL)
            return false;
    }
    return *value >= 0;
}

size_t variable_of_leaf(const Rules *rules, const Expr *leaf) {
    return leaf->kind == EXPR_NAME ? model_find_name(rules, leaf->name)
                                   : model_find(rules, leaf->place);
}

typedef struct {
    const Rules *rules;
    const Ranges *box;
} FixedValues;

static Interval fixed_value(const void *context, const Expr *leaf) {
    const FixedValues *fixed = context;
    const size_t variable = variable_of_leaf(fixed->rules, leaf);
    const Real value =
        (Real)fixed->box->of[variable].high / (Real)fixed->rules->variables[variable].scale;
    return (Interval){value, value};
}

Real run_evaluate(const Rules *rules, const Ranges *box, const Expr *expr) {
    return expr_evaluate(expr, fixed_value, &(FixedValues){rules, box}).high;
}
