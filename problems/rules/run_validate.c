#include "problems/rules/run_validate.h"

#include "problems/rules/cursor.h"
#include "problems/rules/runs.h"

#include <string.h>

static bool check_count(Cursor item, const Rule *rule, Error *error) {
    int64_t count = 0;
    while (cursor_next(&item))
        count += item.text != NULL ? strcmp(item.text, rule->words.items[0]) == 0
                                   : item.number == (Real)rule->choices.items[0];
    return (count >= rule->least && count <= rule->most) ||
           FAIL(error, ERROR_INPUT, "the count in %s is %lld, which breaks the rule '%s'",
                item.input->problem->args[item.place.arg].name, (long long)count, rule->text);
}

static bool is_balanced(const char *text) {
    Buffer open = {0};
    for (; *text != '\0'; text++) {
        const int opened = bracket_kind(OPENING_BRACKETS, *text);
        if (opened >= 0)
            buffer_add_char(&open, CLOSING_BRACKETS[opened]);
        else if (open.length > 0 && open.bytes[open.length - 1] == *text)
            open.length--;
        else if (bracket_kind(CLOSING_BRACKETS, *text) >= 0)
            break;
    }
    const bool is_closed = *text == '\0' && open.length == 0;
    buffer_free(&open);
    return is_closed;
}

static bool report(const Cursor *item, const Rule *rule, Error *error) {
    Arena arena = {0};
    const char *place = place_text(&arena, item->input->problem, item->at);
    if (rule->kind == RULE_BALANCED)
        error_set(error, ERROR_INPUT, "the brackets of %s break the rule '%s'", place, rule->text);
    else
        error_set(error, ERROR_INPUT, "%s is %s, which breaks the rule '%s'", place,
                  arena_printf(&arena, "%.0Lf", item->number), rule->text);
    arena_free(&arena);
    return false;
}

bool run_validate(const Measured *measured, const Rule *rule, Error *error) {
    Cursor item = {.input = measured->input, .place = rule->places[0]};
    if (rule->kind == RULE_COUNT)
        return check_count(item, rule, error);
    if (rule->kind == RULE_BALANCED) {
        for (item.place.depth--; cursor_next(&item);)
            if (!is_balanced(item.text))
                return report(&item, rule, error);
        return true;
    }
    const Real offset = expr_evaluate(rule->comparison.left, measure_leaf, measured).high;
    for (int64_t i = 0; cursor_next(&item); i++)
        if (i >= rule->least &&
            (item.number - offset - (Real)(rule->slope * i)) * rule->direction > 0)
            return report(&item, rule, error);
    return true;
}
