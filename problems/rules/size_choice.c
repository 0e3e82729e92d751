#include "problems/rules/size_choice.h"

#include "base/message.h"
#include "problems/design/design.h"
#include "problems/rules/solver.h"
#include "problems/rules/variables.h"

#include <string.h>

bool size_choice_sets_length(const Rules *rules, size_t variable) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        bool has_it = false, has_length = false;
        for (size_t k = 0; k < relation->variable_count; k++) {
            size_t other = relation->variables[k];
            has_it |= rules->variables[other].same == rules->variables[variable].same;
            has_length |=
                rules->variables[other].is_derived && model_length_equal_to(rules, other) != NONE;
        }
        if (has_it && has_length && relation->comparison.order == EQUAL)
            return true;
    }
    return model_length_equal_to(rules, variable) != NONE;
}

// In `len(words[i]) <= m` the size is m.
static bool is_bounded_by_variable(const Rules *rules, size_t variable) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (relation->comparison.order <= AT_MOST && relation->variable_count > 1 &&
            relation_other_side(relation, variable) == relation->comparison.right &&
            !relation->is_stricter)
            return true;
    }
    return false;
}

static bool may_be_size(const Rules *rules, size_t index) {
    enum { FEW_CHOICES = 8 }; // they show no growth
    const Variable *variable = &rules->variables[index];
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *equal = &rules->variables[i];
        if (equal->same == variable->same &&
            (equal->is_no_size || equal->is_derived || equal->source != NONE ||
             (equal->choices.items != NULL && equal->choices.count <= FEW_CHOICES)))
            return false;
    }
    if (variable->kind == VARIABLE_NAME)
        return true;
    if (!variable->place.is_length)
        return variable->place.depth == 0 &&
               value_type_is_integer(rules->problem->args[variable->place.arg].type);
    size_t columns[MAX_VARIABLES];
    if (variable->place.depth == MAX_RANK &&
        variables_columns(rules, variable->place.arg, columns) > 0)
        return false; // each column's strings have lengths of their own
    return place_each_count(variable->place) == variable->place.depth &&
           !model_is_part_of_pool(rules, index) &&
           (variable->kind == VARIABLE_SCALAR || !is_bounded_by_variable(rules, index));
}

static bool try_as_size(const Rules *rules, size_t variable, Ranges *box) {
    const System system = {.rules = rules};
    Ranges trial = *box;
    trial.of[variable].low = trial.of[variable].low > 1 ? trial.of[variable].low : 1;
    if (trial.of[variable].low > MAX_SIZE || !solver_narrow(&system, &trial) ||
        trial.of[variable].low == trial.of[variable].high || !solver_is_solvable(&system, trial))
        return false;
    *box = trial;
    return true;
}

// With more candidates than there is room for, lengths come first, and short strings last.
static int precedence(const Rules *rules, const Ranges *box, size_t variable) {
    enum { SHORT = 30 };
    if (rules->variables[variable].kind == VARIABLE_FIELD && box->of[variable].high <= SHORT)
        return 1;
    return size_choice_sets_length(rules, variable)           ? 0
           : rules->variables[variable].kind == VARIABLE_NAME ? 1
                                                              : 2;
}

void size_choice_make(Rules *rules, Ranges *box) {
    bool is_chosen[MAX_VARIABLES] = {false};
    size_t count = 0;
    for (int turn = 0; turn <= 2; turn++) {
        for (size_t i = 0; i < rules->variable_count && count < MAX_SIZES; i++) {
            size_t representative = model_representative(rules, i);
            if (rules->variables[i].same != i || is_chosen[i] ||
                precedence(rules, box, representative) != turn ||
                !may_be_size(rules, representative))
                continue;
            is_chosen[i] = try_as_size(rules, representative, box);
            count += is_chosen[i];
        }
    }
    for (size_t i = 0; i < rules->variable_count; i++)
        if (is_chosen[i])
            rules->sizes[rules->size_count++] = model_representative(rules, i);
}

static Text label(Arena *arena, const char *form, const char *part) {
    return (Text){text_fill(arena, form, LANG_EN, "x", part, NULL),
                  text_fill(arena, form, LANG_KO, "x", part, NULL)};
}

static bool graph_label(const Rules *rules, size_t variable, const char **text) {
    size_t same = rules->variables[variable].same;
    for (size_t i = 0; i < rules->list.count; i++) {
        const Rule *rule = &rules->list.items[i];
        if (rule->kind != RULE_GRAPH)
            continue;
        Leaves span = comparison_leaves(&rule->comparison);
        const Expr *leaf = span.count == 1 ? span.at[0] : NULL;
        size_t vertices = leaf == NULL              ? NONE
                          : leaf->kind == EXPR_NAME ? model_find_name(rules, leaf->name)
                                                    : model_find(rules, leaf->place);
        if (rules->variables[model_length_around(rules, rule->places[0], 0)].same == same)
            *text = MESSAGE("edges");
        else if (vertices != NONE && rules->variables[vertices].same == same)
            *text = MESSAGE("vertices");
        else
            continue;
        return true;
    }
    return false;
}

// The first variable of many values that this one bounds, or NONE.
static size_t field_below(const Rules *rules, size_t variable) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        for (size_t k = 0; relation_has(relation, variable) && k < relation->variable_count; k++)
            if (rules->variables[relation->variables[k]].kind == VARIABLE_FIELD ||
                variable_is_length(&rules->variables[relation->variables[k]]))
                return relation->variables[k];
    }
    return NONE;
}

static Text label_of(Arena *arena, const Rules *rules, size_t index) {
    const Variable *variable = &rules->variables[index];
    const char *text;
    if (graph_label(rules, index, &text))
        return in_both_languages(text);
    size_t part = NONE;
    for (size_t i = rules->variable_count; i-- > 0;)
        if (rules->variables[i].same == variable->same && variable_is_length(&rules->variables[i]))
            part = i;
    bool is_exact = part != NONE && (part != index || variable->kind == VARIABLE_SCALAR);
    if (part == NONE && variable->kind == VARIABLE_NAME && !size_choice_sets_length(rules, index))
        part = field_below(rules, index);
    if (part == NONE)
        return label(arena, MESSAGE("value of {x}"), model_text(arena, rules, index));
    Place place = rules->variables[part].place;
    const ArgSpec *arg = &rules->problem->args[place.arg];
    if (is_exact && strcmp(model_text(arena, rules, index), DESIGN_SIZE) == 0 &&
        strcmp(arg->name, DESIGN_ORDER) == 0)
        return in_both_languages(MESSAGE("calls of methods"));
    text = is_exact          ? MESSAGE("length of {x}")
           : place.is_length ? MESSAGE("greatest length of {x}")
                             : MESSAGE("greatest {x}");
    return label(arena, text, place_text(arena, rules->problem, place_cut(place, place.depth)));
}

void size_choice_name(Arena *arena, const Rules *rules, SizeSpec *sizes) {
    static const char LETTERS[] = "nmkpqrstuvwxyzabcdefgh";
    const char *letter = LETTERS;
    for (size_t i = 0; i < rules->size_count; i++) {
        size_t index = rules->sizes[i];
        const Variable *variable = &rules->variables[index];
        sizes[i].label = label_of(arena, rules, index);
        sizes[i].is_of_words =
            variable_is_length(variable) && variable->place.depth > 0 &&
            place_is_string(rules->problem, place_cut(variable->place, variable->place.depth));
        sizes[i].is_integer =
            variable->kind != VARIABLE_NAME && !size_choice_sets_length(rules, index);
        if (!variable_is_length(variable)) {
            sizes[i].name = model_text(arena, rules, index);
            continue;
        }

        do
            sizes[i].name = *letter != '\0' ? arena_substring(arena, letter++, 1)
                                            : arena_printf(arena, "size%zu", i + 1);
        while (*letter != '\0' && model_uses_name(rules, sizes[i].name));
    }
}
