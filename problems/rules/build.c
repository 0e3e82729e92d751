#include "problems/rules/build.h"

#include "base/utf8.h"
#include "problems/rules/domain.h"
#include "problems/rules/groups.h"
#include "problems/rules/relate.h"
#include "problems/rules/run_relate.h"
#include "problems/rules/solver.h"
#include "problems/rules/support.h"
#include "problems/rules/variables.h"

#include <string.h>

static bool is_equation(const Rules *rules, const Relation *relation) {
    for (size_t i = 0; i < relation->variable_count; i++)
        if (variable_is_items(&rules->variables[relation->variables[i]]) ||
            rules->variables[relation->variables[i]].scale != 1)
            return false;
    return relation->comparison.order == EQUAL;
}

static void merge(Rules *rules, size_t left, size_t right) {
    size_t first = rules->variables[left].same, second = rules->variables[right].same;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (rules->variables[i].same == first || rules->variables[i].same == second)
            rules->variables[i].same = first < second ? first : second;
}

// Of `len(u) = n - 1`, one side follows from the other: the one with no name, else the lone one.
static void derive_one(Rules *rules, const Relation *relation) {
    size_t best = NONE;
    int best_score = 0;
    bool has_other = false;
    for (size_t i = 0; i < relation->variable_count; i++) {
        size_t variable = relation->variables[i];
        const Variable *representative = &rules->variables[model_representative(rules, variable)];
        if (representative->is_derived)
            continue;
        has_other |= best != NONE && rules->variables[best].same != representative->same;
        int score = 2 * (variable_prominence(representative) <= 0) +
                    (relation_other_side(relation, variable) != NULL);
        if (score >= best_score)
            best = variable, best_score = score;
    }
    for (size_t i = 0; has_other && i < rules->variable_count; i++)
        rules->variables[i].is_derived |= rules->variables[i].same == rules->variables[best].same;
}

static void find_equals(Rules *rules) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (is_equation(rules, relation) && relation_is_plain(relation))
            merge(rules, relation->variables[0], relation->variables[1]);
    }
    for (size_t i = 0; i < rules->relation_count; i++)
        if (is_equation(rules, &rules->relations[i]))
            derive_one(rules, &rules->relations[i]);
}

static bool domain_has(const Domain *domain, int64_t value) {
    return domain->first <= domain->last &&
           domain_value(domain, domain_code_near(domain, value)) == value;
}

// Leaves out the listed words that rules about lengths and letters forbid.
static void sift_words(Rules *rules, const Ranges *box, Variable *strings) {
    Domain lengths = domain_of(rules, box, model_find(rules, place_length(strings->place)));
    Domain letters = domain_of(rules, box, model_find(rules, place_inside(strings->place, EACH)));
    size_t kept = 0;
    for (size_t i = 0; i < strings->words.count; i++) {
        const char *word = strings->words.items[i], *end = word + strlen(word);
        int64_t length = 0;
        bool is_allowed = true;
        for (const char *at = word; at < end; length++)
            is_allowed &= domain_has(&letters, utf8_next(&at, end));
        if (is_allowed && domain_has(&lengths, length))
            strings->words.items[kept++] = word;
    }
    strings->words.count = kept;
}

// All the rows of a table get one length, which is valid whether or not they must.
static void make_tables_even(Rules *rules) {
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *row = &rules->variables[i];
        if (row->kind == VARIABLE_SEQUENCE && !place_is_string(rules->problem, row->place) &&
            !row->is_ragged)
            rules->variables[model_find(rules, place_length(row->place))].kind = VARIABLE_SCALAR;
    }
}

Rules *model_build(Arena *arena, const Problem *problem, RuleList list) {
    Rules *rules = arena_alloc(arena, 1, sizeof *rules);
    rules->problem = problem;
    rules->list = list;
    if (!variables_create(arena, rules))
        return NULL;
    make_tables_even(rules);
    if (!relations_create(arena, rules))
        return NULL;
    groups_create(arena, rules);
    runs_relate(arena, rules);
    support_check(rules);
    find_equals(rules);
    Ranges box = solver_start(rules, true);
    if (solver_narrow(&(System){.rules = rules}, &box))
        for (size_t i = 0; i < rules->variable_count; i++)
            if (rules->variables[i].words.items != NULL)
                sift_words(rules, &box, &rules->variables[i]);
    return rules;
}
