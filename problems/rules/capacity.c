#include "problems/rules/capacity.h"

#include "problems/layout/layout.h"
#include "problems/rules/domain.h"
#include "problems/rules/syntax.h"
#include "problems/rules/variables.h"

#include <math.h>

static const Real PLENTY = 1e19L;

static Real value_count(const Rules *rules, const Ranges *box, size_t variable) {
    size_t source = rules->variables[variable].source;
    if (source != NONE)
        return (Real)box->of[model_length_around(rules, rules->variables[source].place, 0)].high;
    Domain domain = domain_of(rules, box, variable);
    return domain_size(&domain);
}

// Of the greatest length; shorter ones are drawn only while they are new.
static Real sequence_count(const Rules *rules, const Ranges *box, Place place) {
    Place inside = place_inside(place, EACH);
    size_t items = model_find(rules, inside);
    int64_t length = box->of[model_find(rules, place_length(place))].high;
    Real count = 1;
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *position = &rules->variables[i];
        if (i != items && variable_is_items(position) && place_covers(inside, position->place) &&
            place_equal(place_cut(position->place, place.depth), place)) {
            count *= value_count(rules, box, i);
            length--;
        }
    }
    Real values = value_count(rules, box, items);
    bool run_out = rules->variables[items].within.is_distinct;
    for (; length > 0 && values > 1 && count < PLENTY; length--) {
        count *= values;
        values -= run_out;
    }
    return count;
}

// Of two columns, less the pairs that their relations forbid.
static Real pair_count(const Rules *rules, const Ranges *box, const Group *group,
                       const size_t *pair) {
    bool has[UNEQUAL + 1] = {false};
    for (size_t i = 0; i < group->relation_count; i++)
        has[group->relations[i].comparison.order] |= relation_has(&group->relations[i], pair[0]);
    Range left = box->of[pair[0]], right = box->of[pair[1]];
    Real shared = fmaxl(0, fminl((Real)left.high, (Real)right.high) -
                               fmaxl((Real)left.low, (Real)right.low) + 1);
    Real forbidden = (has[LESS] || has[UNEQUAL] ? shared : 0) +
                     (has[LESS] || has[AT_MOST] ? shared * (shared - 1) / 2 : 0);
    return fmaxl(0,
                 value_count(rules, box, pair[0]) * value_count(rules, box, pair[1]) - forbidden);
}

static Real tuple_count(const Rules *rules, const Ranges *box, const Group *group) {
    Real count = 1;
    for (size_t i = 0; i < group->count; i++) {
        const Relation *relation = NULL;
        for (size_t k = 0; relation == NULL && k < group->relation_count; k++)
            if (relation_is_plain(&group->relations[k]) &&
                relation_has(&group->relations[k], group->members[i]))
                relation = &group->relations[k];
        if (group->in_tuple[i] && relation == NULL)
            count *= value_count(rules, box, group->members[i]);
        else if (group->in_tuple[i] && relation->variables[0] == group->members[i])
            count *= pair_count(rules, box, group, relation->variables);
    }
    return count;
}

static void lower(Ranges *box, size_t length, Real most) {
    if (most < (Real)box->of[length].high)
        box->of[length].high = (int64_t)most;
}

static void hold_across(const Rules *rules, Ranges *box, Place place, Real capacity) {
    size_t rows = model_length_around(rules, place, 0);
    if (place_each_count(place) == 1) {
        lower(box, rows, capacity);
        return;
    }
    size_t width = model_length_around(rules, place, 1);
    lower(box, rows, capacity / fmaxl(1, (Real)box->of[width].low));
    lower(box, width, capacity / fmaxl(1, (Real)box->of[rows].low));
}

static void hold_variable(const Rules *rules, Ranges *box, size_t index, bool is_exact) {
    const Variable *variable = &rules->variables[index];
    Place place = variable->place;
    size_t columns[MAX_VARIABLES];
    if (variable->kind == VARIABLE_SEQUENCE && !variable_is_pooled(variable)) {
        bool is_by_columns = place.depth == 1 && variables_columns(rules, place.arg, columns) > 0;
        if (variable->across.is_distinct && !is_exact && !is_by_columns)
            hold_across(rules, box, place, sequence_count(rules, box, place));
        return;
    }
    if (variable->across.is_distinct)
        hold_across(rules, box, place, value_count(rules, box, index));
    if (variable->within.is_distinct)
        lower(box, model_length_around(rules, place, place.depth - 1),
              value_count(rules, box, index));
}

void capacity_narrow(const Rules *rules, Ranges *box, bool is_exact) {
    for (size_t i = 0; i < rules->variable_count; i++)
        if (rules->variables[i].across.is_distinct || rules->variables[i].within.is_distinct)
            hold_variable(rules, box, i, is_exact);
    for (size_t i = 0; i < rules->group_count && !is_exact; i++) {
        const Group *group = &rules->groups[i];
        if (group->tuple != NULL)
            lower(box, model_length_around(rules, group->tuple->places[0], 0),
                  tuple_count(rules, box, group));
    }
}

Real capacity_arg_items(const Rules *rules, const Ranges *box, size_t arg) {
    Real longest[MAX_DEPTH] = {1, 1, 1};
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (!variable_is_length(variable) || variable->place.arg != arg)
            continue;
        size_t source = rules->variables[model_item_of(rules, i)].source;
        size_t length =
            source != NONE ? model_find(rules, place_length(rules->variables[source].place)) : i;
        Real *slot = &longest[variable->place.depth];
        *slot = fmaxl(*slot, (Real)box->of[length].high);
    }
    return longest[0] * longest[1] * longest[2];
}

size_t capacity_block_count(const Rules *rules) {
    const Layout *layout = rules->problem->layout;
    const int arg = layout != NULL && layout->block != NULL
                        ? layout_find_arg(layout, layout->block->count->text)
                        : -1;
    return arg >= 0 ? model_find(rules, (Place){.arg = (size_t)arg}) : NONE;
}

// A case holds one of a program's blocks, and its text all of them.
static Real capacity_blocks(const Rules *rules, const Ranges *box) {
    const Layout *layout = rules->problem->layout;
    const size_t count = capacity_block_count(rules);
    return count != NONE                             ? (Real)box->of[count].high
           : layout != NULL && layout->block != NULL ? layout->block->count->number
                                                     : 1;
}

Real capacity_case_items(const Rules *rules, const Ranges *box) {
    Real items = 0;
    for (size_t arg = 0; arg < rules->problem->arg_count; arg++)
        items += capacity_arg_items(rules, box, arg);
    return items * capacity_blocks(rules, box);
}
