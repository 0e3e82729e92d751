#include "problems/rules/size_specs.h"

#include "base/message.h"
#include "problems/rules/capacity.h"
#include "problems/rules/domain.h"
#include "problems/rules/fit.h"
#include "problems/rules/size_choice.h"
#include "problems/rules/solver.h"

#include <math.h>

// Small enough for a solution that tries every order of its items.
enum { SMALL = 7 };

// A sweep starts here, unless the size hardly gets further.
enum { SWEEP_START = 10, SHORT_RANGE = 100 };

static int64_t lesser(int64_t left, int64_t right) {
    return left < right ? left : right;
}

static int64_t greater(int64_t left, int64_t right) {
    return left > right ? left : right;
}

// With every size as near to `wanted` as may be.
static Ranges nearest(const Rules *rules, const Ranges *box, int64_t wanted) {
    int64_t all[MAX_SIZES];
    for (size_t i = 0; i < MAX_SIZES; i++)
        all[i] = wanted;
    Ranges solved = *box;
    return fit_box(rules, LIMITS_JUDGE, all, &solved) ? solved : *box;
}

// Whether a case exists with each size in `which` at least `least`, or at its own greatest.
static bool reaches(const Rules *rules, Limits limits, Ranges *box, unsigned which, int64_t least) {
    for (size_t i = 0; i < rules->size_count; i++) {
        Range *range = &box->of[rules->sizes[i]];
        if ((which >> i & 1) != 0)
            range->low = greater(range->low, lesser(least, range->high));
    }
    int64_t ones[MAX_SIZES];
    for (size_t i = 0; i < MAX_SIZES; i++)
        ones[i] = 1;
    Ranges solved = *box;
    return fit_box(rules, limits, ones, &solved) &&
           (limits == LIMITS_JUDGE || capacity_case_items(rules, &solved) <= MAX_CASE_ITEMS);
}

// Raises the sizes in `which` together, as far as a case exists.
static Ranges raised(const Rules *rules, Limits limits, Ranges box, unsigned which) {
    int64_t low = 1, high = 1;
    for (size_t i = 0; i < rules->size_count; i++)
        high = (which >> i & 1) != 0 ? greater(high, box.of[rules->sizes[i]].high) : high;
    for (int64_t middle = high; low < high; middle = high - (high - low) / 2) {
        Ranges trial = box;
        if (reaches(rules, limits, &trial, which, middle))
            low = middle;
        else
            high = middle - 1;
    }
    reaches(rules, limits, &box, which, low);
    return box;
}

static bool subtracts(const Expr *expr) {
    return expr != NULL &&
           (expr->kind == EXPR_SUBTRACT || subtracts(expr->left) || subtracts(expr->right));
}

// It must grow where sizes do.
static bool grows(const Rules *rules, size_t index) {
    const Variable *variable = &rules->variables[index];
    const Group *group = model_group_of(rules, index);
    if (!variable_is_items(variable))
        return variable->is_derived || variable->is_no_size || model_size_of(rules, index) >= 0;
    return value_type_is_integer(rules->problem->args[variable->place.arg].type) &&
           (variable->across.is_distinct || variable->within.is_distinct ||
            (group != NULL && group->graph != NULL &&
             (group->members[0] == index || group->members[1] == index)));
}

static void lift_limits(Rules *rules) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        Rule *rule = &rules->list.items[relation->rule - rules->list.items];
        if (rule->kind != RULE_COMPARE || rule->is_implied || relation->makes_room ||
            rule->comparison.order > AT_MOST || rule->comparison.right->kind != EXPR_NUMBER ||
            subtracts(rule->comparison.left))
            continue;
        for (size_t k = 0; k < relation->variable_count; k++)
            rule->is_lifted |= grows(rules, relation->variables[k]);
    }
}

// What the rules say of single values alone, which holds even where an array is empty.
static Ranges allowed_box(const Rules *rules) {
    Ranges box = solver_start(rules, false);
    for (size_t pass = 0; pass < MAX_SIZES; pass++) {
        for (size_t i = 0; i < rules->relation_count; i++) {
            const Relation *relation = &rules->relations[i];
            bool is_plain = !relation->is_stricter;
            for (size_t k = 0; k < relation->variable_count; k++)
                is_plain &= relation->variable_count == 1 ||
                            rules->variables[relation->variables[k]].kind != VARIABLE_FIELD;
            for (size_t k = 0; is_plain && k < relation->variable_count; k++)
                solver_narrow_one(rules, relation, relation->variables[k], &box);
        }
    }
    Ranges exact = solver_start(rules, false);
    solver_narrow(&(System){.rules = rules, .is_exact = true}, &exact);
    bool may_be_empty = false;
    for (size_t i = 0; i < rules->variable_count; i++)
        may_be_empty |= variable_is_length(&rules->variables[i]) && exact.of[i].low == 0 &&
                        !model_is_part_of_pool(rules, i);
    for (size_t i = 0; i < rules->variable_count; i++)
        box.of[i] = (Range){may_be_empty ? box.of[i].low : exact.of[i].low, exact.of[i].high};
    return box;
}

static bool has_assumed_maximum(const Rules *rules, size_t size) {
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        if (relation->rule->is_assumed && relation->variable_count == 1 &&
            model_size_of(rules, relation->variables[0]) == (int)size &&
            relation->comparison.order <= AT_MOST &&
            relation_other_side(relation, relation->variables[0]) == relation->comparison.right)
            return true;
    }
    return false;
}

static void find_judge_ranges(const Rules *rules, const Ranges *positive, SizeSpec *sizes) {
    const Ranges allowed = allowed_box(rules);
    const Ranges balanced = raised(rules, LIMITS_JUDGE, *positive, ~0U);
    const Ranges largest = nearest(rules, &balanced, MAX_SIZE);
    const Ranges least = nearest(rules, positive, 1), small = nearest(rules, positive, SMALL);
    for (size_t i = 0; i < rules->size_count; i++) {
        size_t index = rules->sizes[i];
        SizeSpec *size = &sizes[i];
        size->step = 1;
        for (size_t k = 0; k < rules->variable_count; k++) {
            const Variable *equal = &rules->variables[k];
            if (model_size_of(rules, k) == (int)i && equal->remainder == 0)
                size->step = greater(size->step, equal->modulus);
            if (model_size_of(rules, k) == (int)i && equal->choices.items != NULL) {
                size->listed = equal->choices.items;
                size->listed_count = equal->choices.count;
            }
        }
        size->is_assumed = has_assumed_maximum(rules, i);
        size->allowed_min = allowed.of[index].low;
        size->allowed_max = allowed.of[index].high;
        size->judge_max = largest.of[index].high;
        size->product_min = size->judge_min = lesser(least.of[index].high, size->judge_max);
        size->small_max = greater(small.of[index].high, size->judge_min);
        size->sweep_start =
            greater(size->judge_min, size->judge_max < SHORT_RANGE ? 2 : SWEEP_START);
        size->sweep_start = lesser(size->sweep_start, size->judge_max);
    }
}

static Ranges product_box(const Rules *rules, const SizeSpec *sizes) {
    Ranges box = solver_start(rules, false);
    for (size_t i = 0; i < rules->size_count; i++) {
        size_t index = rules->sizes[i];
        bool is_int =
            rules->variables[index].kind == VARIABLE_NAME && sizes[i].judge_max <= INT32_MAX;
        box.of[index].high = lesser(box.of[index].high, is_int ? INT32_MAX : MAX_SIZE);
    }
    // What is no size keeps the judge's bounds, unless it follows one.
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_length(&rules->variables[i]) && !grows(rules, i) &&
            model_has_constant_bound(rules, i, true))
            box.of[i].high = rules->box[LIMITS_JUDGE].of[i].high;
    solver_narrow(&(System){.rules = rules, .limits = LIMITS_PRODUCT}, &box);
    return box;
}

void size_specs_lower_least(const Problem *problem, size_t size) {
    Rules *rules = (Rules *)problem->rules; // it is still being loaded
    for (size_t i = 0; i < rules->relation_count; i++) {
        const Relation *relation = &rules->relations[i];
        const Comparison *sides = &relation->comparison;
        rules->list.items[relation->rule - rules->list.items].is_lifted |=
            relation->rule->kind == RULE_COMPARE && !relation->makes_room &&
            sides->order <= AT_MOST && sides->left->kind == EXPR_NUMBER &&
            sides->right->kind == EXPR_VARIABLE &&
            model_size_of(rules, sides->right->variable) == (int)size;
    }
    rules->box[LIMITS_PRODUCT] = product_box(rules, problem->sizes);
}

static void find_product_ranges(Rules *rules, SizeSpec *sizes) {
    lift_limits(rules);
    Ranges box = rules->box[LIMITS_PRODUCT] = product_box(rules, sizes);
    for (size_t i = 0; i < rules->size_count; i++)
        box.of[rules->sizes[i]].low = greater(box.of[rules->sizes[i]].low, 1);
    for (size_t i = 0; i < rules->size_count; i++) {
        int64_t most = raised(rules, LIMITS_PRODUCT, box, 1U << i).of[rules->sizes[i]].low;
        most = greater(most, lesser(sizes[i].allowed_max, MAX_SIZE));
        sizes[i].product_max = most - most % sizes[i].step;
    }
}

// Lengths go before integers, unless they are too short to show growth.
static Real claim_to_be_main(const Rules *rules, const SizeSpec *sizes, size_t i) {
    enum { TOO_SHORT = 10 };
    size_t length = model_length_equal_to(rules, rules->sizes[i]);
    bool is_inner =
        length != NONE && rules->variables[rules->variables[length].same].place.depth > 0;
    bool leads = size_choice_sets_length(rules, rules->sizes[i]) && sizes[i].judge_max > TOO_SHORT;
    return (Real)sizes[i].judge_max * (leads ? 1e18L : 1) / (is_inner ? 2 : 1);
}

// A map of two sizes needs a case at each of its corners.
static bool are_independent(const Problem *problem, size_t first, size_t second) {
    for (unsigned corner = 0; corner < 4; corner++) {
        Sizes sizes = problem_judge_maximum(problem);
        if ((corner & 1) != 0)
            sizes.value[first] = problem->sizes[first].sweep_start;
        if ((corner & 2) != 0)
            sizes.value[second] = problem->sizes[second].sweep_start;
        Error ignored;
        if (!fit_sizes(problem, &sizes, 1U << first | 1U << second, LIMITS_JUDGE, &ignored))
            return false;
    }
    return true;
}

static void choose_axes(const Rules *rules, Problem *problem) {
    const SizeSpec *sizes = problem->sizes;
    size_t main = 0, second = NONE;
    for (size_t i = 1; i < rules->size_count; i++)
        if (claim_to_be_main(rules, sizes, i) > claim_to_be_main(rules, sizes, main))
            main = i;
    for (size_t i = 0; i < rules->size_count; i++)
        if (i != main && are_independent(problem, main, i) &&
            (second == NONE ||
             claim_to_be_main(rules, sizes, i) > claim_to_be_main(rules, sizes, second)))
            second = i;
    problem->main_size = sizes[main].name;
    problem->grid_axes[0] = second != NONE ? sizes[main < second ? main : second].name : NULL;
    problem->grid_axes[1] = second != NONE ? sizes[main < second ? second : main].name : NULL;
}

static int64_t widest_item_range(const Rules *rules) {
    Real widest = 0;
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        ValueType type = rules->problem->args[variable->place.arg].type;
        bool is_text = type.base == BASE_STRING && type.rank == 0;
        if (!variable_is_items(variable) || !(value_type_is_integer(type) || is_text) ||
            (variable->choices.items == NULL && !model_has_constant_bound(rules, i, true)))
            continue;
        Domain domain = domain_of(rules, &rules->box[LIMITS_JUDGE], i);
        widest = fmaxl(widest, domain_size(&domain));
    }
    return (int64_t)fminl(widest, (Real)INT64_MAX);
}

void size_specs_fill(Arena *arena, Rules *rules, Problem *problem) {
    Ranges box = solver_start(rules, false);
    solver_narrow(&(System){.rules = rules}, &box);
    rules->box[LIMITS_JUDGE] = box;
    rules->witness = box;
    solver_search(&(System){.rules = rules}, &rules->witness, solver_pick_small, NULL);
    size_choice_make(rules, &box);
    for (size_t i = 0; i < rules->size_count; i++)
        box.of[rules->sizes[i]].high = lesser(box.of[rules->sizes[i]].high, MAX_SIZE);
    SizeSpec *sizes = arena_alloc(arena, MAX_SIZES, sizeof *sizes);
    // Runs and charts need a size, even where nothing grows.
    sizes[0] = (SizeSpec){.name = model_uses_name(rules, "n") ? "size" : "n",
                          .label = in_both_languages(MESSAGE("fixed size")),
                          .judge_min = 1,
                          .judge_max = 1,
                          .product_min = 1,
                          .product_max = 1,
                          .step = 1,
                          .sweep_start = 1,
                          .small_max = 1,
                          .allowed_min = 1,
                          .allowed_max = 1};
    size_choice_name(arena, rules, sizes);
    find_judge_ranges(rules, &box, sizes);
    find_product_ranges(rules, sizes);
    problem->sizes = sizes;
    problem->size_count = rules->size_count > 0 ? rules->size_count : 1;
    problem->item_values = widest_item_range(rules);
    choose_axes(rules, problem);
}
