#include "problems/rules/invariants.h"

#include "base/regex.h"
#include "problems/rules/bind.h"
#include "problems/rules/rule_set.h"
#include "problems/rules/validate.h"

// Fewer items than this are in order, or all different, by mere chance.
enum { LEAST_ITEMS_TO_TELL = 4 };

typedef struct {
    const RuleSet *set;
    RuleList found;
} InvariantSearch;

static bool keeps(const Rules *rules, RuleList list, const Case *input, Error *error) {
    Rules only = *rules;
    only.list = list;
    return validate_rules(&only, input, LIMITS_JUDGE, error);
}

#define PROPOSE(search, ...) propose(search, SYNTAX((search)->set->arena, __VA_ARGS__))

static bool propose(InvariantSearch *search, const SyntaxTree *formula) {
    const RuleSet *set = search->set;
    RuleList list;
    Error ignored;
    bool holds = formula_bind(set->arena, set->problem, formula, &list, &ignored);
    for (size_t i = 0; holds && i < set->problem->example_count; i++) {
        Case input = set->problem->examples[i].input;
        input.problem = set->problem;
        holds = keeps(set->rules, list, &input, &ignored);
    }
    for (size_t i = 0; holds && i < list.count; i++)
        *ARENA_PUSH(set->arena, search->found.items, search->found.count) = list.items[i];
    return holds;
}

static Real top_of(const RuleSet *set, size_t variable) {
    return (Real)set->wide.of[variable].high;
}

// A length, or an integer or a column of them.
static bool is_count(const RuleSet *set, const Variable *variable) {
    return variable->kind != VARIABLE_NAME && variable->kind != VARIABLE_SEQUENCE &&
           (variable->place.is_length ||
            value_type_is_integer(set->problem->args[variable->place.arg].type));
}

// A graph's rule says which vertices there are, though an example's column may miss the last.
static bool is_vertex(const Rules *rules, size_t variable) {
    const Group *group = model_group_of(rules, variable);
    return group != NULL && group->graph != NULL &&
           (group->members[0] == variable || group->members[1] == variable);
}

// The stated bounds tell what may be an index of what: 0..10^9 is no place among 100 items.
static void compare(InvariantSearch *search, size_t left, size_t right) {
    const RuleSet *set = search->set;
    const Place small = set->rules->variables[left].place;
    const Place large = set->rules->variables[right].place;
    const Real top = top_of(set, left), other_top = top_of(set, right);
    const bool is_many = !small.is_length && small.depth > 0;
    const bool is_in_step = !large.is_length && large.depth > 0;
    const SyntaxTree *first = tree_of(set, small);
    const SyntaxTree *second = tree_of(set, large);
    if ((!is_in_step && is_vertex(set->rules, left)) ||
        relations_order(set->rules, left, right) != 0 ||
        (JUDGES[set->problem->judge].lists_all_rules && (small.is_length || !large.is_length)))
        return;
    if (top > other_top + 1 || (is_many && 10 * top <= other_top) ||
        (is_in_step && (!is_many || top != other_top || small.depth != large.depth)))
        return;
    if (!is_many && top == other_top && PROPOSE(search, "@ = @", first, second))
        return;
    if (!small.is_length && !PROPOSE(search, "@ < @", first, second) &&
        !PROPOSE(search, "@ <= @", first, second) && is_in_step && small.arg == large.arg)
        PROPOSE(search, "@ != @", first, second);
}

static void look_at_items(InvariantSearch *search, size_t arg) {
    const RuleSet *set = search->set;
    const SyntaxTree *name = name_of(set, arg);
    const ValueType type = set->problem->args[arg].type;
    const Place item = place_inside(whole(arg), EACH);
    if (count_seen(set, item) < LEAST_ITEMS_TO_TELL + set->problem->example_count - 1)
        return;
    PROPOSE(search, "@ is distinct", name);
    if (!PROPOSE(search, "@ is sorted", name))
        PROPOSE(search, "@ is sorted descending", name);
    if (type.base == BASE_STRING && shape_is_flat_array(shape_of(type)))
        PROPOSE(search, "len(@[i]) = sum(len(@[i])) / @", name, name, length_of(set, arg));
    for (size_t other = 0; other < set->problem->arg_count; other++)
        PROPOSE(search, "@[i] in @", name, name_of(set, other));
}

// Where a statement does not say "non-decreasing", it may mean that no two items are equal.
static void look_at_order(InvariantSearch *search, const GivenRule *given) {
    const Rule *rule = given->rules.items;
    if (given->is_kept && given->said.sentence != NULL && given->rules.count > 0 &&
        rule->kind == RULE_SORTED && !rule->is_within &&
        regex_find("(?<!non-)(?:in|de)creasing|(?:a|de)scending", given->said.sentence, NULL))
        PROPOSE(search, "@ is distinct", name_of(search->set, rule->places[0].arg));
}

RuleList invariants_find(const RuleSet *set) {
    InvariantSearch search = {.set = set};
    const Rules *rules = set->rules;
    if (!set->problem->has_prose || set->problem->example_count == 0)
        return search.found;
    for (size_t left = 0; left < rules->variable_count; left++)
        for (size_t right = 0; right < rules->variable_count; right++)
            if (left != right && is_count(set, &rules->variables[left]) &&
                is_count(set, &rules->variables[right]))
                compare(&search, left, right);
    for (size_t arg = 0; arg < set->problem->arg_count; arg++)
        if (shape_is_array(arg_shape(set->problem, arg)) &&
            (!JUDGES[set->problem->judge].lists_all_rules ||
             unread_has(set->problem, "(?i)sorted|creasing|distinct|unique")))
            look_at_items(&search, arg);
    for (size_t i = 0; i < set->count; i++)
        look_at_order(&search, &set->formulas[i]);
    return search.found;
}

bool invariants_hold(const Case *input, Error *error) {
    const Rules *rules = input->problem->rules;
    return rules == NULL || rules->invariants.count == 0 ||
           keeps(rules, rules->invariants, input, error);
}

bool case_is_in_doubt(const Case *input) {
    return problem_has_doubt(input->problem) || !invariants_hold(input, &(Error){0});
}
