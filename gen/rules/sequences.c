#include "gen/rules/sequences.h"

#include "gen/rules/mend.h"
#include "problems/rules/key_set.h"
#include "problems/rules/runs.h"
#include "problems/rules/variables.h"

#include <stdlib.h>

// A letter that rules single out in every string: s[i][0].
typedef struct {
    int index;
    Domain domain;
} Position;

typedef struct {
    Maker *maker;
    const Variable *items;
    Traits traits; // of the sequences among themselves
    size_t longest;
    Domain whole;
    Domain styled;
    Spread spread; // of the items
    Position *positions;
    size_t position_count;
    const Rule *run; // on the items
} SequencePlan;

int64_t *sequences_draw_lengths(Maker *maker, size_t variable, size_t count) {
    size_t length = model_find(maker->rules, place_length(maker->rules->variables[variable].place));
    Domain domain = draw_window(draw_domain(maker, length, 0), maker->style, 0);
    int64_t *lengths = arena_alloc(&maker->arena, count, sizeof *lengths);
    draw_run(maker->random, &domain, (Traits){0},
             maker->style.spread == SPREAD_EXTREMES ? SPREAD_EXTREMES : SPREAD_RANDOM, lengths,
             count);
    // So that the case has the size that was asked for.
    if (count > 0 && !maker->style.is_varied)
        lengths[0] = domain_value(&domain, domain.last);
    return lengths;
}

// The spreads of a list of strings are about the list; those of a lone string, about its letters.
static Spread item_spread(const Maker *maker, const Variable *sequence, Traits traits) {
    Spread spread = maker->style.spread;
    bool is_of_letters = spread == SPREAD_ONE_LETTER || spread == SPREAD_PERIOD;
    if (!place_is_string(maker->rules->problem, sequence->place))
        return is_of_letters || (traits_are_set(traits) && spread < SPREAD_ALL_EQUAL)
                   ? SPREAD_RANDOM
                   : spread;
    if (sequence->place.depth == 0)
        return spread == SPREAD_ALL_EQUAL ? SPREAD_RANDOM : spread;
    return is_of_letters || spread == SPREAD_EXTREMES ? spread : SPREAD_RANDOM;
}

static void find_positions(SequencePlan *plan, Place string) {
    Maker *maker = plan->maker;
    for (size_t i = 0; i < maker->rules->variable_count; i++) {
        const Variable *letter = &maker->rules->variables[i];
        if (variable_is_items(letter) && letter != plan->items &&
            letter->place.depth == string.depth + 1 &&
            place_equal(place_cut(letter->place, string.depth), string))
            *ARENA_PUSH(&maker->arena, plan->positions, plan->position_count) =
                (Position){letter->place.index[string.depth], draw_domain(maker, i, 0)};
    }
}

static void put_positions(const SequencePlan *plan, int64_t *items, size_t length) {
    for (size_t i = 0; i < plan->position_count; i++) {
        int index = plan->positions[i].index;
        items[index < 0 ? length - (size_t)-index : (size_t)index] =
            draw_one(plan->maker->random, &plan->positions[i].domain, SPREAD_RANDOM);
    }
}

// One that is there already is drawn again at the greatest length, where there is room for all.
static void make_new(const SequencePlan *plan, Sequence *sequence, KeySet *seen) {
    Maker *maker = plan->maker;
    int64_t *items = NULL;
    while (!key_set_add(seen, key_of_bytes(sequence->items, sequence->length * sizeof *items))) {
        if (items == NULL)
            items = arena_alloc(&maker->arena, plan->longest, sizeof *items);
        draw_run(maker->random, &plan->whole, plan->items->within, SPREAD_RANDOM, items,
                 plan->longest);
        put_positions(plan, items, plan->longest);
        *sequence = (Sequence){items, plan->longest};
    }
}

static int compare_sequences(const void *left, const void *right, void *direction) {
    const Sequence *first = left, *second = right;
    int sign = *(const int *)direction;
    for (size_t i = 0; i < first->length && i < second->length; i++)
        if (first->items[i] != second->items[i])
            return first->items[i] < second->items[i] ? -sign : sign;
    return sign * ((first->length > second->length) - (first->length < second->length));
}

static void draw_all(SequencePlan *plan, size_t variable, Sequence *sequences, size_t count) {
    Maker *maker = plan->maker;
    const int64_t *lengths = sequences_draw_lengths(maker, variable, count);
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += (size_t)lengths[i];
    size_t items_variable = (size_t)(plan->items - maker->rules->variables);
    size_t distinct = plan->items->across.is_distinct   ? total
                      : plan->items->within.is_distinct ? plan->longest
                                                        : 0;
    plan->whole = plan->traits.is_distinct ? domain_of(maker->rules, &maker->box, items_variable)
                                           : draw_domain(maker, items_variable, distinct);
    plan->styled = draw_window(plan->whole, maker->style, distinct);
    int64_t *items = arena_alloc(&maker->arena, total, sizeof *items);
    bool is_one_run = !traits_are_set(plan->items->within) && plan->spread != SPREAD_PERIOD;
    if (is_one_run)
        draw_run(maker->random, &plan->styled, plan->items->across, plan->spread, items, total);
    KeySet seen = {0};
    for (size_t i = 0; i < count; items += lengths[i++]) {
        sequences[i] = (Sequence){items, (size_t)lengths[i]};
        if (!is_one_run)
            draw_run(maker->random, &plan->styled, plan->items->within, plan->spread, items,
                     sequences[i].length);
        put_positions(plan, items, sequences[i].length);
        if (plan->run != NULL && plan->run->kind == RULE_BALANCED)
            mend_run(maker, items_variable, &plan->whole, items, sequences[i].length);
        if (plan->traits.is_distinct)
            make_new(plan, &sequences[i], &seen);
    }
    key_set_free(&seen);
    if (plan->run != NULL && plan->run->kind == RULE_COUNT)
        mend_run(maker, items_variable, &plan->whole, items - total, total);
}

const Sequence *sequences_draw(Maker *maker, size_t variable, size_t count) {
    const Rules *rules = maker->rules;
    const Variable *sequence = &rules->variables[variable];
    Place place = sequence->place;
    bool is_string = place_is_string(rules->problem, place);
    size_t columns[MAX_VARIABLES];
    // Where a table has columns, they see to the order of its rows.
    bool has_columns = !is_string && variables_columns(rules, place.arg, columns) > 0;
    SequencePlan plan = {.maker = maker,
                         .items = &rules->variables[model_find(rules, place_inside(place, EACH))],
                         .traits = has_columns ? (Traits){0} : sequence->across,
                         .longest = maker_length(maker, model_find(rules, place_length(place)))};
    plan.spread = item_spread(maker, sequence, plan.traits);
    plan.run = run_rule_of(rules, (size_t)(plan.items - rules->variables));
    if (is_string)
        find_positions(&plan, place);

    Spread spread = is_string || traits_are_set(plan.traits) ? maker->style.spread : SPREAD_RANDOM;
    size_t kinds = spread == SPREAD_ALL_EQUAL    ? 1
                   : spread == SPREAD_FEW_VALUES ? FEW_VALUES
                                                 : count;
    const bool is_counted = plan.run != NULL && plan.run->kind == RULE_COUNT;
    kinds = plan.traits.is_distinct || is_counted || kinds > count ? count : kinds;
    Sequence *sequences = arena_alloc(&maker->arena, count, sizeof *sequences);
    draw_all(&plan, variable, sequences, kinds);
    for (size_t i = kinds; i < count; i++)
        sequences[i] = sequences[random_between(maker->random, 0, (int64_t)kinds - 1)];
    int direction = draw_direction(plan.traits, spread);
    if (direction != 0)
        qsort_r(sequences, count, sizeof *sequences, compare_sequences, &direction);
    return sequences;
}
