#include "problems/rules/on_text.h"

static bool meets(Place strings, Place place) {
    if (place.arg != strings.arg || (place.is_length && place.depth < strings.depth))
        return false;
    for (int i = 0; i < place.depth && i < strings.depth; i++)
        if (place.index[i] != EACH && strings.index[i] != EACH &&
            place.index[i] != strings.index[i])
            return false;
    return true;
}

bool rule_is_on_text(const Rule *rule, Place strings) {
    const Leaves leaves = comparison_leaves(&rule->comparison);
    bool is_met = false;
    for (size_t i = 0; i < leaves.count; i++)
        is_met |= leaves.at[i]->kind != EXPR_NAME && meets(strings, leaves.at[i]->place);
    for (size_t i = 0; i < rule->place_count; i++)
        is_met |= meets(strings, rule->places[i]);
    return is_met && !rule->is_format && rule->kind != RULE_RAGGED;
}

bool rule_is_on_any_text(const Rule *rule, const Problem *problem) {
    for (size_t i = 0; problem->format_places != NULL && i < problem->format_places->count; i++)
        if (rule_is_on_text(rule, problem->format_places->strings[i]))
            return true;
    return false;
}

bool rule_suits_fields(const Rule *rule, const Problem *problem) {
    const FormatPlaces *formats = problem->format_places;
    if (formats == NULL)
        return true;
    const Leaves leaves = comparison_leaves(&rule->comparison);
    unsigned some = 0, all = ~0U;
    bool is_by_values =
        rule->kind != RULE_GRAPH && rule->kind != RULE_COUNT && rule->kind != RULE_INDEXED;
    for (size_t i = 0; i < leaves.count + rule->place_count; i++) {
        const Expr *leaf = i < leaves.count ? leaves.at[i] : NULL;
        const Place place = leaf != NULL ? leaf->place : rule->places[i - leaves.count];
        const unsigned forms =
            leaf != NULL && leaf->kind == EXPR_NAME ? 0 : formats->forms[place.arg];
        const bool is_each = place.depth > 0 && place.index[0] == EACH;
        const bool is_source = rule->kind == RULE_MEMBER && i > 0;
        some |= forms;
        if (!is_source && (is_each || rule->comparison.order == EQUAL))
            all &= forms;
        if (forms != 0 && (is_source || (leaf != NULL && leaf->kind == EXPR_SUM) ||
                           (!is_each && !(place.is_length && leaves.count == 2 &&
                                          rule->comparison.order == EQUAL))))
            is_by_values = false;
    }
    return some == 0 || (is_by_values && some == all);
}
