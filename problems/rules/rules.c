#include "problems/rules/rules.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "base/units.h"
#include "problems/layout/layout.h"
#include "problems/rules/assume.h"
#include "problems/rules/bind.h"
#include "problems/rules/build.h"
#include "problems/rules/capacity.h"
#include "problems/rules/fit.h"
#include "problems/rules/invariants.h"
#include "problems/rules/measure.h"
#include "problems/rules/size_specs.h"
#include "problems/rules/solver.h"
#include "problems/rules/validate.h"
#include "problems/shrink/by_rules.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FORMULAS = 200 };

bool rules_is_formula(const Problem *problem, const SyntaxTree *syntax) {
    Arena arena = {0};
    RuleList rules;
    Error ignored;
    bool is_formula = formula_bind(&arena, problem, syntax, &rules, &ignored);
    arena_free(&arena);
    return is_formula;
}

bool rules_set_aside(Arena *arena, Problem *problem, const RuleLine *line, Error *error) {
    problem->lost_inner_rule |= line->is_inner;
    if (line->is_typed)
        error_prefix(error, "%s: '%.200s': ", line->place, line->formula->text);
    else if (line->place != NULL)
        lines_add_once(arena, &problem->unread,
                       line->sentence != NULL ? line->sentence : line->formula->text);
    return !line->is_typed;
}

static bool set_aside(RuleSet *set, const RuleLine *line, Error *error) {
    return rules_set_aside(set->arena, set->problem, line, error);
}

static bool drop(RuleSet *set, const Rule *rule, Error *error) {
    GivenRule *formula = &set->formulas[rule->line];
    formula->is_kept = false;
    return set_aside(set, &formula->said, error) && rule_set_update(set, error);
}

static bool has_equation(const GivenRule *formula) {
    for (size_t i = 0; i < formula->rules.count; i++)
        if (formula->rules.items[i].kind == RULE_COMPARE &&
            formula->rules.items[i].comparison.order == EQUAL)
            return true;
    return false;
}

// Of two formulas that conflict the later is blamed, so typed ones go first; and equations do,
// because they say what names mean. Before all go formats, and what ties their fields; last,
// what a rule on their text asks of the fields.
static int turn_of(const GivenRule *formula) {
    if (formula->rules.items[0].is_format || formula->said.is_inner)
        return formula->said.gives_way ? 5 : 0;
    return (formula->said.is_typed ? 1 : 3) + !has_equation(formula);
}

static bool take_lines(RuleSet *set, RuleLines lines, Error *error) {
    GivenRule *formulas = NULL;
    size_t formula_count = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const RuleLine *line = &lines.items[i];
        GivenRule formula = {.said = *line, .position = i, .is_assumed = line->is_guess};
        if (line->is_guess && !syntax_is_format(line->formula))
            continue;
        if (line->place == NULL && !line->is_guess && !line->is_inner)
            formula.said.place = "--given";
        bool is_read =
            formula_count < MAX_FORMULAS
                ? formula_bind(set->arena, set->problem, lines.items[i].formula, &formula.rules,
                               error)
                : FAIL(error, ERROR_INPUT, "there may be at most %d rules", MAX_FORMULAS);
        if (is_read)
            *ARENA_PUSH(set->arena, formulas, formula_count) = formula;
        else if (!set_aside(set, &formula.said, error))
            return false;
    }
    for (int turn = 0; turn < 6; turn++)
        for (size_t i = 0; i < formula_count; i++)
            if (turn_of(&formulas[i]) == turn && !rule_set_take(set, formulas[i], error) &&
                !set_aside(set, &formulas[i].said, error))
                return false;
    return true;
}

// A case must tell the name's value: by an equation, or as a bound on items that has its own.
static bool tells_name(const RuleSet *set, const Relation *relation, size_t name,
                       const bool *is_known) {
    const Rules *rules = set->rules;
    bool bounds_items = false;
    for (size_t i = 0; i < relation->variable_count; i++) {
        const Variable *other = &rules->variables[relation->variables[i]];
        if (relation->variables[i] != name && !is_known[relation->variables[i]])
            return false;
        bounds_items |=
            relation->comparison.order <= AT_MOST &&
            (other->kind == VARIABLE_FIELD ||
             (variable_is_length(other) && other->place.depth > 0)) &&
            relation_other_side(relation, relation->variables[i]) == relation->comparison.right;
    }
    return relation->comparison.order == EQUAL ||
           (bounds_items && (relation->rule->is_implied || !rule_set_is_open(set, name, true)));
}

static size_t unknown_name(const RuleSet *set) {
    const Rules *rules = set->rules;
    bool is_known[MAX_VARIABLES];
    for (size_t i = 0; i < rules->variable_count; i++)
        is_known[i] = rules->variables[i].kind != VARIABLE_NAME;
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (size_t i = 0; i < rules->relation_count; i++) {
            const Relation *relation = &rules->relations[i];
            for (size_t k = 0; k < relation->variable_count; k++) {
                size_t name = relation->variables[k];
                if (!is_known[name] && tells_name(set, relation, name, is_known))
                    goes_on = is_known[name] = true;
            }
        }
    }
    size_t name = 0;
    while (name < rules->variable_count && is_known[name])
        name++;
    return name < rules->variable_count ? name : NONE;
}

static bool drop_unknown_names(RuleSet *set, Error *error) {
    for (size_t name; (name = unknown_name(set)) != NONE;) {
        const Variable *variable = &set->rules->variables[name];
        Suggestion suggestion = {.typed = variable->name};
        for (size_t i = 0; i < set->problem->arg_count; i++)
            suggestion_offer(&suggestion, set->problem->args[i].name);
        error_set(error, ERROR_INPUT,
                  "there is no argument '%s', and no rule ties it to one, as in %s = len(a)",
                  variable->name, variable->name);
        suggestion_append(suggestion.best, error);
        if (!drop(set, variable->rule, error))
            return false;
    }
    return true;
}

static bool drop_unsupported(RuleSet *set, Error *error) {
    while (set->rules->unsupported != NULL) {
        error_set(error, ERROR_INPUT,
                  "ordo cannot make cases that meet this together with the other rules; leave it "
                  "out, or make the cases with --gen");
        if (!drop(set, set->rules->unsupported, error) || !drop_unknown_names(set, error))
            return false;
    }
    set->is_strict = true;
    return true;
}

// A program's counts are arguments, which a search would leave small. The most blocks come first.
static void raise_counts(const Rules *rules, Ranges *box) {
    const size_t blocks = capacity_block_count(rules);
    if (blocks != NONE)
        box->of[blocks].low = box->of[blocks].high;
    for (size_t i = 0; i < rules->variable_count; i++) {
        Ranges trial = *box;
        if (!variable_is_length(&rules->variables[i]) ||
            !solver_narrow(&(System){.rules = rules}, &trial))
            continue;
        trial.of[i].low = trial.of[i].high;
        if (solver_narrow(&(System){.rules = rules}, &trial))
            *box = trial;
    }
}

// The items of the largest case, or infinity where one length is past the product's limit.
static Real largest_case(const RuleSet *set, size_t *longest) {
    const Rules *rules = set->rules;
    *longest = NONE;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_length(&rules->variables[i]) && !model_is_part_of_pool(rules, i) &&
            (*longest == NONE || set->wide.of[i].high >= set->wide.of[*longest].high))
            *longest = i;
    if (*longest != NONE && set->wide.of[*longest].high > MAX_LENGTH)
        return (Real)INT64_MAX;
    // Rules may keep lengths from being greatest together.
    const int64_t none[MAX_SIZES] = {0};
    Ranges box = set->wide;
    const Layout *layout = set->problem->layout;
    if (layout != NULL && (layout->is_worked_out || layout->block != NULL))
        raise_counts(rules, &box);
    fit_box(rules, LIMITS_JUDGE, none, &box);
    return capacity_case_items(rules, &box);
}

// The last formula that bounds the length by a number, directly or through a name.
static const GivenRule *formula_bounding(const RuleSet *set, size_t length) {
    const Rules *rules = set->rules;
    const Rule *last = NULL;
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (relation->variable_count == 1 && relation->comparison.right->kind == EXPR_NUMBER &&
            rules->variables[relation->variables[0]].same == rules->variables[length].same)
            last = rule_later(last, relation->rule);
    }
    last = last != NULL ? last : rules->variables[length].rule;
    return last != NULL ? &set->formulas[last->line] : NULL;
}

static bool keep_within_product(RuleSet *set, Error *error) {
    size_t longest = NONE;
    if (largest_case(set, &longest) <= MAX_CASE_ITEMS)
        return true;
    const GivenRule *formula = formula_bounding(set, longest);
    const Layout *layout = set->problem->layout;
    // The lengths that a layout implies count as typed, but nobody typed one that was worked out.
    if (formula == NULL || !formula->said.is_typed ||
        (layout != NULL && layout->is_worked_out && strcmp(formula->said.place, "--stdin") == 0))
        assume_caps(set);
    if (largest_case(set, &longest) <= MAX_CASE_ITEMS)
        return true;
    error_set(error, ERROR_INPUT,
              "this asks for more than the product limits: a length of up to %s, and %s items and "
              "letters in a case",
              units_grouped(MAX_LENGTH).text, units_grouped(MAX_CASE_ITEMS).text);
    formula = formula_bounding(set, longest);
    if (formula != NULL && formula->said.place != NULL)
        error_prefix(error, "%s: '%.200s': ", formula->said.place, formula->said.formula->text);
    return false;
}

static void widen_value(Value *value) {
    int64_t *longs = memory_alloc(value->count, sizeof *longs);
    for (size_t i = 0; i < value->count; i++)
        longs[i] = value_integer(value, i);
    free(value->items);
    value->longs = longs;
    value->item_capacity = value->count;
    value->type.base = BASE_LONG;
}

// Others, such as a layout, hold these arrays too, so they are changed in place.
static void widen_integers(const RuleSet *set) {
    const Problem *problem = set->problem;
    for (size_t i = 0; i < set->rules->variable_count; i++) {
        const Variable *variable = &set->rules->variables[i];
        Range range = set->wide.of[variable->source != NONE ? variable->source : i];
        ArgSpec *arg = (ArgSpec *)&problem->args[variable->place.arg];
        if (variable->kind == VARIABLE_NAME || variable->place.is_length ||
            arg->type.base != BASE_INT || !arg->is_inferred ||
            (range.low >= INT32_MIN && range.high <= INT32_MAX))
            continue;
        arg->type.base = BASE_LONG;
        for (size_t k = 0; k < problem->example_count; k++)
            widen_value((Value *)&problem->examples[k].input.args[variable->place.arg]);
    }
}

static void list_formulas(const RuleSet *set, size_t line_count) {
    Problem *problem = set->problem;
    problem->stated = problem->assumed = (Lines){0};
    for (size_t position = 0; position < line_count; position++)
        for (size_t i = 0; i < set->count; i++)
            if (set->formulas[i].is_kept && set->formulas[i].said.place != NULL &&
                set->formulas[i].position == position)
                lines_add_once(set->arena, &problem->stated, set->formulas[i].said.formula->text);
    for (size_t i = 0; i < set->count; i++) {
        const GivenRule *formula = &set->formulas[i];
        if (formula->is_kept && formula->said.place == NULL && !formula->said.is_inner)
            lines_add_once(set->arena, formula->is_assumed ? &problem->assumed : &problem->stated,
                           formula->said.formula->text);
    }
}

static void finish(RuleSet *set) {
    Problem *problem = set->problem;
    // The model's own copy, since a Problem may be moved. By now its types are settled.
    Problem *settled = arena_alloc(set->arena, 1, sizeof *settled);
    ArgSpec *args = arena_alloc(set->arena, MAX_ARGS, sizeof *args);
    for (size_t i = 0; i < problem->arg_count; i++)
        args[i] = (ArgSpec){.name = problem->args[i].name, .type = problem->args[i].type};
    *settled = (Problem){.args = args, .arg_count = problem->arg_count, .layout = problem->layout};
    Rules *rules = model_build(set->arena, settled, rule_set_rules(set, set->arena));
    if (!problem->has_generator && !problem_has_doubt(problem))
        rules->invariants = invariants_find(set);
    problem->rules = rules;
    problem->measure = measure_sizes;
    problem->validate = validate_case;
    problem->fit_sizes = fit_sizes;
    problem->shrink = shrink_by_rules;
    size_specs_fill(set->arena, rules, problem);
}

static bool settle(RuleSet *set, RuleLines lines, Error *error) {
    if (!rule_set_update(set, error) || !take_lines(set, lines, error) ||
        !drop_unknown_names(set, error))
        return false;
    // A generator knows the shapes, and meets whatever it is told to.
    if (!set->problem->has_generator) {
        assume_widths(set);
        if (!drop_unsupported(set, error))
            return false;
        assume_guesses(set, lines, false);
        assume_structure(set);
        assume_runs(set);
        assume_guesses(set, lines, true);
    }
    assume_ranges(set);
    return keep_within_product(set, error);
}

bool rules_read(Arena *arena, Problem *problem, RuleLines lines, Error *error) {
    RuleSet set = {.arena = arena, .problem = problem};
    bool ok = settle(&set, lines, error);
    if (ok) {
        widen_integers(&set);
        list_formulas(&set, lines.count);
        finish(&set);
    }
    arena_free(&set.scratch);
    return ok;
}
