#include "problems/rules/solver.h"

#include "problems/rules/capacity.h"
#include "problems/rules/domain.h"

#include <math.h>
#include <string.h>

// a < b with b < a takes one step off each range in a pass, so both must be bounded. A search that
// runs out counts as having no solution.
enum { MAX_PASSES = 16, MAX_NODES = 1000 };

// Up to here a double holds every step of a scaled variable.
static const int64_t MAX_SCALED = 1000000000000000;

static int64_t longest_word(const Lines *words) {
    size_t longest = 0;
    for (size_t i = 0; i < words->count; i++)
        longest = strlen(words->items[i]) > longest ? strlen(words->items[i]) : longest;
    return (int64_t)longest;
}

static Range type_range(const Rules *rules, size_t index, bool is_wide) {
    const Variable *variable = &rules->variables[index];
    if (variable->kind == VARIABLE_SEQUENCE)
        return (Range){0, variable->words.items != NULL ? (int64_t)variable->words.count - 1 : 0};
    if (variable->kind == VARIABLE_NAME)
        return (Range){0, INT64_MAX};
    const Lines *words = &rules->variables[model_item_of(rules, index)].words;
    if (variable->place.is_length)
        return (Range){0, words->items != NULL ? longest_word(words)
                          : is_wide            ? INT64_MAX
                                               : MAX_LENGTH};
    const ArgSpec *arg = &rules->problem->args[variable->place.arg];
    if (arg->type.base == BASE_BOOL)
        return (Range){0, 1};
    if (arg->type.base == BASE_STRING) // printable, and short of the surrogates
        return variable->choices.items != NULL || is_wide ? (Range){1, INT64_MAX}
                                                          : (Range){' ', 0xD7FF};
    if (!is_wide && arg->type.base == BASE_DOUBLE)
        return (Range){-MAX_SCALED, MAX_SCALED};
    if (!is_wide && arg->type.base == BASE_INT && !arg->is_inferred)
        return (Range){INT32_MIN, INT32_MAX};
    return (Range){-INT64_MAX, INT64_MAX};
}

Ranges solver_start(const Rules *rules, bool is_wide) {
    Ranges box = {0};
    for (size_t i = 0; i < rules->variable_count; i++)
        box.of[i] = type_range(rules, i, is_wide);
    for (size_t i = 0; i < rules->variable_count; i++) {
        size_t source = rules->variables[i].source;
        for (size_t k = 0; source != NONE && k < rules->variable_count; k++)
            if (rules->variables[i].kind == VARIABLE_FIELD && box.of[k].high > box.of[i].high &&
                rules->variables[k].kind != VARIABLE_NAME &&
                place_covers(rules->variables[source].place, rules->variables[k].place))
                box.of[k] = box.of[i];
    }
    return box;
}

static bool may_hold(const Rules *rules, const Relation *relation, Ranges *box, size_t variable,
                     Range range) {
    box->of[variable] = range;
    return comparison_may_hold(&relation->comparison, box_leaf_value, &(RangesView){rules, box});
}

static int64_t halfway(int64_t low, int64_t high) {
    return low + (int64_t)(((uint64_t)high - (uint64_t)low) / 2);
}

// Cuts off each end as far as the relation cannot hold there.
static Range shave(const Rules *rules, const Relation *relation, Ranges *box, size_t variable) {
    Range range = box->of[variable];
    if (!may_hold(rules, relation, box, variable, range))
        return (Range){1, 0};
    bool stays = may_hold(rules, relation, box, variable, (Range){range.low, range.low});
    for (int64_t high = range.high; !stays && range.low < high;) {
        int64_t middle = halfway(range.low, high);
        if (may_hold(rules, relation, box, variable, (Range){range.low, middle}))
            high = middle;
        else
            range.low = middle + 1;
    }
    stays = may_hold(rules, relation, box, variable, (Range){range.high, range.high});
    for (int64_t low = range.low; !stays && low < range.high;) {
        int64_t middle = halfway(low, range.high) + 1;
        if (may_hold(rules, relation, box, variable, (Range){middle, range.high}))
            low = middle;
        else
            range.high = middle - 1;
    }
    return range;
}

// The same at once, for an integer that stands alone on its side. Rounding a Real is slow, and most
// bounds cut nothing.
static Range bound_by(Range range, Order order, bool is_left, Interval other) {
    const bool is_strict = order == LESS;
    const Real low = (Real)range.low, high = (Real)range.high;
    if ((is_left || order == EQUAL) && other.high < high + is_strict) {
        if (other.high < low)
            return (Range){1, 0};
        range.high = (int64_t)(is_strict ? ceill(other.high) - 1 : floorl(other.high));
    }
    if ((!is_left || order == EQUAL) && other.low > low - is_strict) {
        if (other.low > high || (is_strict && other.low == high))
            return (Range){1, 0};
        range.low = (int64_t)(is_strict ? floorl(other.low) + 1 : ceill(other.low));
    }
    return range.low <= range.high ? range : (Range){1, 0};
}

bool solver_narrow_one(const Rules *rules, const Relation *relation, size_t variable, Ranges *box) {
    const Comparison *sides = &relation->comparison;
    const Expr *other = sides->order != UNEQUAL && rules->variables[variable].scale == 1
                            ? relation_other_side(relation, variable)
                            : NULL;
    Range range = other != NULL
                      ? bound_by(box->of[variable], sides->order, other == sides->right,
                                 expr_evaluate(other, box_leaf_value, &(RangesView){rules, box}))
                      : shave(rules, relation, box, variable);
    box->of[variable] = range;
    return range_snap(&rules->variables[variable], &box->of[variable]);
}

static bool counts(const System *system, const Relation *relation) {
    if ((system->is_exact && relation->is_stricter) ||
        (system->limits == LIMITS_PRODUCT && relation_is_lifted(relation)))
        return false;
    return system->group == NULL || relation->is_per_row || relation->comparison.order == UNEQUAL;
}

// The ranges of m and n lose that `k <= m * n` and `m * n <= 100` bound k by 100.
static void narrow_by_chain(const System *system, const Comparison *sides, Ranges *box) {
    const Rules *rules = system->rules;
    if (sides->order == UNEQUAL || sides->left->kind != EXPR_VARIABLE ||
        sides->right->left == NULL || rules->variables[sides->left->variable].scale != 1)
        return;
    Range *range = &box->of[sides->left->variable];
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Comparison *next = &rules->relations[i].comparison;
        if (next->order != UNEQUAL && next->right->kind == EXPR_NUMBER &&
            counts(system, &rules->relations[i]) && expr_is_same(sides->right, next->left))
            *range = bound_by(*range, AT_MOST, true, (Interval){0, next->right->number});
    }
}

static bool narrow_once(const System *system, Ranges *box) {
    const Rules *rules = system->rules;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (!range_snap(&rules->variables[i], &box->of[i]))
            return false;
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (!counts(system, relation))
            continue;
        if (relation->variable_count == 0 &&
            !comparison_may_hold(&relation->comparison, NULL, NULL))
            return false;
        narrow_by_chain(system, &relation->comparison, box);
        for (size_t k = 0; k < relation->variable_count; k++)
            if (!solver_narrow_one(rules, relation, relation->variables[k], box))
                return false;
    }
    if (system->group == NULL)
        capacity_narrow(rules, box, system->is_exact);
    return true;
}

bool solver_narrow(const System *system, Ranges *box) {
    size_t bytes = system->rules->variable_count * sizeof(Range);
    Ranges before;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        memcpy(&before, box, bytes);
        if (!narrow_once(system, box))
            return false;
        if (memcmp(&before, box, bytes) == 0)
            return true;
    }
    for (size_t i = 0; i < system->rules->variable_count; i++)
        if (box->of[i].low > box->of[i].high)
            return false;
    return true;
}

typedef struct {
    const System *system;
    Pick pick;
    void *context;
    size_t order[MAX_VARIABLES + MAX_SIZES];
    size_t count;
    int nodes;
} SolutionSearch;

static bool search_from(SolutionSearch *search, size_t at, Ranges *box);

// Tries what is wanted, then nearer halves before farther ones.
static bool search_range(SolutionSearch *search, size_t at, Ranges *box, Range range,
                         int64_t wanted) {
    if (range.low > range.high || search->nodes++ > MAX_NODES)
        return false;
    size_t variable = search->order[at];
    Ranges trial = *box;
    trial.of[variable] = range;
    if (!solver_narrow(search->system, &trial))
        return false;
    range = trial.of[variable];
    bool is_found = false;
    if (range.low == range.high) {
        is_found = search_from(search, at + 1, &trial);
    } else {
        int64_t near = wanted < range.low ? range.low : wanted > range.high ? range.high : wanted;
        int64_t middle = halfway(range.low, range.high);
        Range parts[3] = {{near, near}, {range.low, near - 1}, {1, 0}};
        if (near == range.low)
            parts[1] = (Range){near + 1, middle}, parts[2] = (Range){middle + 1, range.high};
        else if (near == range.high)
            parts[1] = (Range){middle + 1, near - 1}, parts[2] = (Range){range.low, middle};
        else
            parts[2] = (Range){near + 1, range.high};
        for (size_t i = 0; i < 3 && !is_found; i++)
            is_found = search_range(search, at, &trial, parts[i], wanted);
    }
    if (is_found)
        *box = trial;
    return is_found;
}

static bool search_all(SolutionSearch *search, Ranges *box);

// A search for a row that runs long counts against this one, or their bounds would multiply.
static bool has_rows(SolutionSearch *search, const Ranges *box) {
    System rows = *search->system;
    for (size_t i = 0; search->system->group == NULL && i < rows.rules->group_count; i++) {
        rows.group = &rows.rules->groups[i];
        SolutionSearch row = {.system = &rows, .pick = solver_pick_small};
        Ranges trial = *box;
        if (rows.group->relation_count > 0 && !search_all(&row, &trial)) {
            search->nodes += row.nodes / 4;
            return false;
        }
    }
    return true;
}

static bool search_from(SolutionSearch *search, size_t at, Ranges *box) {
    // The last narrowing may have stopped short of checking what it left.
    if (at == search->count)
        return solver_narrow(search->system, box) && has_rows(search, box);
    size_t variable = search->order[at];
    Range range = box->of[variable];
    if (range.low == range.high)
        return search_from(search, at + 1, box);
    return search_range(search, at, box, range, search->pick(search->context, variable, range));
}

static bool search_all(SolutionSearch *search, Ranges *box) {
    const System *system = search->system;
    const Rules *rules = system->rules;
    for (size_t i = 0; system->group != NULL && i < system->group->count; i++)
        search->order[search->count++] = system->group->members[i];
    for (size_t i = 0; system->group == NULL && i < rules->size_count; i++)
        search->order[search->count++] = rules->sizes[i];
    for (int is_derived = 0; is_derived <= 1 && system->group == NULL; is_derived++) {
        for (size_t i = 0; i < rules->variable_count; i++) {
            const Variable *variable = &rules->variables[i];
            if (variable->kind != VARIABLE_SEQUENCE && !variable_is_items(variable) &&
                variable->is_derived == is_derived)
                search->order[search->count++] = i;
        }
    }
    return solver_narrow(system, box) && search_from(search, 0, box);
}

bool solver_search(const System *system, Ranges *box, Pick pick, void *context) {
    return search_all(&(SolutionSearch){.system = system, .pick = pick, .context = context}, box);
}

int64_t solver_pick_small(void *context, size_t variable, Range range) {
    (void)context, (void)variable, (void)range;
    return 1;
}

bool solver_is_solvable(const System *system, Ranges box) {
    return solver_search(system, &box, solver_pick_small, NULL);
}
