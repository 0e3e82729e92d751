#include "problems/design/stand_in.h"

#include "problems/part.h"
#include "problems/rules/domain.h"

#include <string.h>

static const Variable *variable_at(const Rules *rules, Place place) {
    const size_t index = rules != NULL ? model_find(rules, place) : NONE;
    return index != NONE ? &rules->variables[index] : NULL;
}

static int64_t least_at(const Rules *rules, Place place, int64_t usual) {
    const Variable *variable = variable_at(rules, place);
    if (variable == NULL)
        return usual;
    const Domain domain =
        domain_of(rules, &rules->box[LIMITS_JUDGE], (size_t)(variable - rules->variables));
    return domain.first <= domain.last ? domain_value(&domain, domain.first) : usual;
}

static void push_least(const Case *input, Place place, Value *out) {
    const Rules *rules = input->problem->rules;
    const Variable *variable = variable_at(rules, place);
    const Shape *shape = place_shape(input->problem, place);
    const Value *pool = variable != NULL && variable->source != NONE
                            ? &input->args[rules->variables[variable->source].place.arg]
                            : NULL;
    if (pool != NULL && pool->count > 0 && pool->type.base == out->type.base) {
        value_push_item(out, pool, 0);
    } else if (variable != NULL && variable->words.count > 0) {
        value_push_string(out, variable->words.items[0], strlen(variable->words.items[0]));
    } else if (shape->kind == SHAPE_STRING) {
        Buffer text = {0};
        for (int64_t left = least_at(rules, place_length(place), 1); left > 0; left--)
            letter_append(&text, least_at(rules, place_inside(place, EACH), 'a'));
        value_push_string(out, buffer_text(&text), text.length);
        buffer_free(&text);
    } else if (shape_is_array(shape)) {
        for (int i = 0; i < least_at(rules, place_length(place), 1); i++) {
            const bool is_column = variable_at(rules, place_inside(place, i)) != NULL;
            push_least(input, place_inside(place, is_column ? i : EACH), out);
        }
        part_end(out, shape);
    } else if (variable != NULL && variable->scale > 1) {
        value_push_real(out, (double)least_at(rules, place, 1) / (double)variable->scale);
    } else {
        value_push_integer(out, least_at(rules, place, 1));
    }
}

Value design_stand_in(const Case *input, size_t arg) {
    Value column = {0};
    value_make_empty(&column, input->problem->args[arg].type);
    push_least(input, place_inside((Place){.arg = arg}, EACH), &column);
    return column;
}
