#include "problems/rules/rule_set.h"

#include "base/regex.h"
#include "problems/layout/layout.h"
#include "problems/rules/bind.h"
#include "problems/rules/build.h"
#include "problems/rules/cursor.h"
#include "problems/rules/measure.h"
#include "problems/rules/on_text.h"
#include "problems/rules/solver.h"
#include "problems/rules/validate.h"
#include "problems/rules/variables.h"

#include <math.h>

// Narrowing takes a little off a range that has no end.
static const int64_t ENDLESS = INT64_MAX / 8 * 7;

RuleList rule_set_rules(const RuleSet *set, Arena *arena) {
    RuleList list = {0};
    for (size_t line = 0; line < set->count; line++) {
        const GivenRule *formula = &set->formulas[line];
        for (size_t i = 0; formula->is_kept && i < formula->rules.count; i++) {
            if (rule_is_on_any_text(&formula->rules.items[i], set->problem))
                continue;
            Rule *rule = ARENA_PUSH(arena, list.items, list.count);
            *rule = formula->rules.items[i];
            rule->line = line;
            rule->is_assumed = formula->is_assumed;
            rule->is_inner = formula->said.is_inner;
        }
    }
    return list;
}

// Judges write 2^31 for the end of an int, so that much passes.
static bool check_overflow(const Rules *rules, Error *error) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        const Variable *variable = &rules->variables[relation->variables[0]];
        const Expr *bound = relation_other_side(relation, relation->variables[0]);
        if (relation->variable_count != 1 || bound == NULL || bound->kind != EXPR_NUMBER ||
            variable->kind == VARIABLE_NAME || variable->place.is_length)
            continue;
        const ArgSpec *arg = &rules->problem->args[variable->place.arg];
        if (arg->type.base == BASE_INT && !arg->is_inferred && fabsl(bound->number) > 0x1p31L)
            return FAIL(error, ERROR_INPUT,
                        "%s is declared %s, and an int overflows past 2,147,483,647", arg->name,
                        value_type_name(arg->type));
    }
    return true;
}

static bool check_examples(const Rules *rules, Error *error) {
    const Problem *problem = rules->problem;
    for (size_t i = 0; i < problem->example_count; i++) {
        Case input = problem->examples[i].input;
        input.problem = problem;
        if (!validate_rules(rules, &input, LIMITS_JUDGE, error)) {
            error_prefix(error, "in example %zu, ", i + 1);
            return false;
        }
    }
    return true;
}

static bool check_model(const RuleSet *set, const Rules *rules, Ranges *wide, Error *error) {
    if (rules == NULL)
        return FAIL(error, ERROR_INPUT, "the rules speak of too many things at once");
    const System system = {.rules = rules};
    *wide = solver_start(rules, true);
    if (!check_overflow(rules, error))
        return false;
    if (!solver_narrow(&system, wide) || !solver_is_solvable(&system, *wide))
        return FAIL(error, ERROR_INPUT, "no case can meet this together with the other rules");
    if (!solver_is_solvable(&system, solver_start(rules, false)))
        return FAIL(
            error, ERROR_INPUT,
            "no case can meet this within the other rules, the types and the product limits");
    return (!set->is_strict || rules->unsupported == NULL ||
            FAIL(error, ERROR_INPUT, "ordo cannot make cases by this rule")) &&
           check_examples(rules, error);
}

bool rule_set_update(RuleSet *set, Error *error) {
    Arena scratch = {0};
    const Rules *rules = model_build(&scratch, set->problem, rule_set_rules(set, &scratch));
    Ranges wide;
    if (!check_model(set, rules, &wide, error)) {
        arena_free(&scratch);
        return false;
    }
    arena_free(&set->scratch);
    set->scratch = scratch;
    set->rules = rules;
    set->wide = wide;
    return true;
}

bool rule_set_take(RuleSet *set, GivenRule formula, Error *error) {
    for (size_t i = 0; !formula.said.is_inner && i < formula.rules.count; i++)
        if (!rule_suits_fields(&formula.rules.items[i], set->problem))
            return FAIL(error, ERROR_INPUT,
                        "this cannot be said of a field that only some of the forms have");
    formula.is_kept = true;
    *ARENA_PUSH(set->arena, set->formulas, set->count) = formula;
    return set->formulas[set->count - 1].is_kept = rule_set_update(set, error);
}

bool rule_set_assume(RuleSet *set, const SyntaxTree *syntax) {
    GivenRule formula = {.said.formula = syntax, .is_assumed = true};
    Error ignored;
    bool is_fit = formula_bind(set->arena, set->problem, syntax, &formula.rules, &ignored);
    for (size_t i = 0; is_fit && i < formula.rules.count; i++)
        is_fit = !rule_is_on_any_text(&formula.rules.items[i], set->problem);
    return is_fit && rule_set_take(set, formula, &ignored);
}

// A little lower is the same bound: statements round n(n - 1) / 2 up, and `k <= n` may be `k < n`.
static bool lowers_stated_bound(const RuleSet *set, const RuleSet *before, const Variable *old) {
    for (size_t i = 0; i < before->rules->variable_count; i++) {
        const size_t now = old[i].kind == VARIABLE_NAME ? model_find_name(set->rules, old[i].name)
                                                        : model_find(set->rules, old[i].place);
        if (old[i].kind != VARIABLE_SEQUENCE && !variable_is_items(&old[i]) && now != NONE &&
            old[i].rule != NULL && before->wide.of[i].high <= ENDLESS &&
            model_has_constant_bound(before->rules, i, true) &&
            set->wide.of[now].high < before->wide.of[i].high - 1 - before->wide.of[i].high / 8)
            return true;
    }
    return false;
}

bool rule_set_guess(RuleSet *set, const SyntaxTree *syntax) {
    RuleSet before = *set;
    set->scratch = (Arena){0}; // so that the old model outlives the new one's making
    const bool is_kept =
        rule_set_assume(set, syntax) && !lowers_stated_bound(set, &before, before.rules->variables);
    arena_free(is_kept ? &before.scratch : &set->scratch);
    if (!is_kept)
        *set = before;
    return is_kept;
}

// A length cannot be negative, yet only a rule can say that it may be 0.
static bool may_be_empty(const Rules *rules, size_t variable) {
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *equal = &rules->variables[i];
        if (equal->same == rules->variables[variable].same &&
            (equal->is_derived || equal->choices.items != NULL ||
             model_has_constant_bound(rules, i, false)))
            return true;
    }
    return false;
}

bool rule_set_is_open(const RuleSet *set, size_t variable, bool is_upper) {
    const Rules *rules = set->rules;
    Range range = set->wide.of[variable];
    if (model_is_part_of_pool(rules, variable) ||
        model_has_constant_bound(rules, variable, is_upper))
        return false;
    if (is_upper)
        return range.high > ENDLESS;
    if (model_length_equal_to(rules, variable) != NONE)
        return range.low == 0 && !may_be_empty(rules, variable);
    return range.low < -ENDLESS;
}

bool rule_set_seen(const RuleSet *set, size_t variable, Interval *seen) {
    const Variable *subject = &set->rules->variables[variable];
    *seen = (Interval){INFINITY, -INFINITY};
    for (size_t i = 0; i < set->problem->example_count; i++) {
        const Case *input = &set->problem->examples[i].input;
        Interval here = *seen;
        if (subject->kind == VARIABLE_NAME)
            here.low = here.high = (Real)measure_names(set->rules, input).of[variable].low;
        else
            cursor_extremes(input, subject->place, &here);
        *seen = (Interval){fminl(seen->low, here.low), fmaxl(seen->high, here.high)};
    }
    return seen->low <= seen->high;
}

bool is_field(const RuleSet *set, size_t arg) {
    return set->problem->format_places != NULL && arg >= set->problem->format_places->first_field;
}

bool is_integer_argument(const RuleSet *set, size_t arg) {
    ValueType type = set->problem->args[arg].type;
    const Layout *layout = set->problem->layout;
    // The count of a program's blocks tells nothing of what one holds.
    if (layout != NULL && layout->block != NULL &&
        layout_find_arg(layout, layout->block->count->text) == (int)arg)
        return false;
    return !is_field(set, arg) && shape_of(type)->kind == SHAPE_SCALAR &&
           value_type_is_integer(type);
}

bool is_tied(const RuleSet *set, size_t variable) {
    const Rules *rules = set->rules;
    const Variable *subject = &rules->variables[variable];
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (relation->comparison.order != EQUAL || !relation_has(relation, variable))
            continue;
        for (size_t k = 0; k < relation->variable_count; k++) {
            const Variable *other = &rules->variables[relation->variables[k]];
            if (subject->place.depth > 0 || other->kind == VARIABLE_NAME ||
                other->place.arg != subject->place.arg)
                return true;
        }
    }
    return set->wide.of[variable].low == set->wide.of[variable].high;
}

bool is_in_doubt(const RuleSet *set, Place place) {
    if (set->problem->example_count == 0)
        return false;
    size_t bound[MAX_VARIABLES];
    size_t count =
        variables_bound_by(set->rules, &(Expr){.kind = EXPR_PLACE, .place = place}, bound);
    return set->problem->unread.count > 0 || (count > 0 && rule_set_is_open(set, bound[0], true));
}

bool unread_has(const Problem *problem, const char *pattern) {
    for (size_t i = 0; i < problem->unread.count; i++)
        if (regex_find(pattern, problem->unread.items[i], NULL))
            return true;
    return false;
}

bool unread_may_bound_results(const Problem *problem) {
    return unread_has(problem,
                      "(?i)\\bfits? in|not exceed|넘지 않|범위|(?:답|결[과괏]|return).*이하");
}

size_t count_seen(const RuleSet *set, Place place) {
    size_t count = 0;
    for (size_t i = 0; i < set->problem->example_count; i++)
        for (Cursor item = {.input = &set->problem->examples[i].input, .place = place};
             cursor_next(&item);)
            count++;
    return count;
}

bool holds_flags(const RuleSet *set, size_t arg) {
    size_t cells = model_find(set->rules, place_innermost(set->problem, whole(arg)));
    Interval seen;
    return cells != NONE && rule_set_seen(set, cells, &seen) && seen.low >= 0 && seen.high <= 1;
}
