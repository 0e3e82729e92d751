// The guesses that came with the lines, such as those on the fields of a format.
#include "problems/rules/assume.h"
#include "problems/rules/bind.h"

static bool is_place(const Expr *expr) {
    return expr->kind == EXPR_PLACE && !expr->place.is_length;
}

static bool is_range(const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->comparison.right->kind == EXPR_NUMBER;
}

// The known rule says where the guess's subject comes from, or bounds it as the guess would.
static bool settles(const Rule *known, const Rule *guess) {
    const Comparison *old = &known->comparison, *new = &guess->comparison;
    if (guess->kind != RULE_COMPARE)
        return (known->kind == RULE_MEMBER || known->kind == RULE_WORDS ||
                known->kind == RULE_DISTINCT) &&
               known->places[0].arg == guess->places[0].arg;
    if (known->kind == RULE_COMPARE && new->left->kind == EXPR_NUMBER)
        return expr_is_same_leaf(old->right, new->right);
    if (known->kind != RULE_COMPARE || !is_place(old->left))
        return false;
    return is_range(guess) ? expr_is_same_leaf(old->left, new->left)
                           : (expr_is_same_leaf(old->left, new->left) &&
                              expr_is_same_leaf(old->right, new->right)) ||
                                 (expr_is_same_leaf(old->left, new->right) &&
                                  expr_is_same_leaf(old->right, new->left));
}

void assume_guesses(RuleSet *set, RuleLines lines, bool of_ranges) {
    for (const RuleLine *line = lines.items; line < lines.items + lines.count; line++) {
        RuleList rules;
        if (!line->is_guess ||
            !formula_bind(set->arena, set->problem, line->formula, &rules, &(Error){0}))
            continue;
        const Rule *guess = &rules.items[rules.count - 1];
        for (size_t i = rules.count;
             i-- > 0 && guess->kind == RULE_COMPARE && !is_place(guess->comparison.left);)
            guess = &rules.items[i];
        bool is_wanted = !guess->is_format && is_range(guess) == of_ranges;
        for (size_t i = 0; is_wanted && i < set->rules->list.count; i++)
            is_wanted =
                set->rules->list.items[i].is_inner || !settles(&set->rules->list.items[i], guess);
        if (is_wanted)
            (of_ranges ? rule_set_assume : rule_set_guess)(set, line->formula);
    }
}
