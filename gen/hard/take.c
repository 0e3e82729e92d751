#include "gen/hard/take.h"

#include <string.h>

const HardStep *hard_step_at(size_t index) {
    static const HardSteps *const TABLES[] = {&ITEM_STEPS, &SYMBOL_STEPS, &EDGE_STEPS,
                                              &SCALAR_STEPS, &BUCKET_STEPS};
    for (size_t i = 0; i < COUNT_OF(TABLES); index -= TABLES[i++]->count)
        if (index < TABLES[i]->count)
            return &TABLES[i]->rows[index];
    return NULL;
}

static bool suits(const RecipeStep *step, const CaseField *field) {
    const Place place = field->place;
    if (step->arg != EVERY_SEQUENCE && (size_t)step->arg != place.arg)
        return false;
    if (step->column >= 0 && (place.depth != 2 || place.index[1] != step->column))
        return false;
    // Vertices are numbers too, to whoever names them.
    bool is_named = step->column >= 0 || (step->arg != EVERY_SEQUENCE && place.depth == 1);
    unsigned kinds = field->kinds;
    if (is_named && (kinds & ~(unsigned)FIELD_OF_EDGES) == 0)
        kinds |= FIELD_OF_NUMBERS | FIELD_OF_COLUMN;
    return kinds & (step->hard != NULL ? step->hard->kinds : FIELD_OF_COLUMN);
}

static bool rearrange_field(const Rearrangement *how, CaseField *field) {
    Value from = {0}, to = {0};
    value_make_array(&from, BASE_LONG, field->count);
    memcpy(from.longs, field->codes, field->count * sizeof(int64_t));
    bool is_done = rearrange(how, &from, 0, NULL, &to) && to.count == field->count;
    if (is_done)
        memcpy(field->codes, to.longs, field->count * sizeof(int64_t));
    value_free(&from);
    value_free(&to);
    return is_done;
}

// On the fields `from` to `to`, all or none.
static bool try_fields(const BoundedCase *bounded, const RecipeStep *step, const CaseFields *unread,
                       size_t from, size_t to) {
    CaseFields fields = *unread;
    fields.maker.arena = (Arena){0};
    fields.items = arena_alloc(&fields.maker.arena, fields.count, sizeof(CaseField));
    memcpy(fields.items, unread->items, fields.count * sizeof(CaseField));
    bool is_taken = false;
    for (CaseField *field = fields.items + from; field < fields.items + to; field++) {
        if (!suits(step, field))
            continue;
        field_read(&fields, field);
        if (field->count > 0 && (step->hard != NULL ? step->hard->change(&fields, field)
                                                    : rearrange_field(step->how, field)))
            is_taken = field->is_changed = true;
    }
    if (is_taken) {
        Case changed = fields_write(&fields);
        is_taken = bounded_is_valid(&(BoundedCase){&changed, bounded->sizes, bounded->limits});
        case_free(is_taken ? bounded->input : &changed);
        *bounded->input = is_taken ? changed : *bounded->input;
    }
    arena_free(&fields.maker.arena);
    return is_taken;
}

static bool try_twice(const BoundedCase *bounded, const RecipeStep *step, CaseFields *fields,
                      size_t from, size_t to) {
    fields->is_second_try = false;
    if (try_fields(bounded, step, fields, from, to))
        return true;
    fields->is_second_try = true;
    return try_fields(bounded, step, fields, from, to);
}

bool fields_take_step(const BoundedCase *bounded, const RecipeStep *step, Random *random) {
    const Problem *problem = bounded->input->problem;
    if (problem->rules == NULL || problem->has_generator)
        return false;
    CaseFields fields = fields_of(bounded->input, bounded->sizes, bounded->limits, random);
    size_t suited = 0;
    for (size_t i = 0; i < fields.count; i++)
        suited += suits(step, &fields.items[i]);
    bool is_taken = suited > 0 && try_twice(bounded, step, &fields, 0, fields.count);
    const bool goes_singly = !is_taken && suited > 1;
    for (size_t i = 0; goes_singly && i < fields.count; i++)
        is_taken |= suits(step, &fields.items[i]) && try_twice(bounded, step, &fields, i, i + 1);
    arena_free(&fields.maker.arena);
    return is_taken;
}
