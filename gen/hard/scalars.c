// Integer arguments that match the data, as one drawn at random all but never does.
#include "base/message.h"
#include "gen/hard/step.h"
#include "problems/rules/key_set.h"

#include <math.h>

// The first field of one of these kinds, where it has items; else NULL.
static const CaseField *data_of(CaseFields *fields, unsigned kinds) {
    for (CaseField *data = fields->items; data < fields->items + fields->count; data++) {
        if (data->kinds & kinds) {
            field_read(fields, data);
            return data->count > 0 ? data : NULL;
        }
    }
    return NULL;
}

static bool set(CaseField *field, Real value) {
    if (fabsl(value) >= (Real)INT64_MAX)
        return false;
    field->codes[0] = field_code(field, (int64_t)value);
    return domain_value(&field->domain, field->codes[0]) == (int64_t)value;
}

static Real sum_of_last(const CaseField *data, size_t count) {
    Real sum = 0;
    for (size_t i = count < data->count ? data->count - count : 0; i < data->count; i++)
        sum += (Real)domain_value(&data->domain, data->codes[i]);
    return sum;
}

static bool present(CaseFields *fields, CaseField *field) {
    const CaseField *data = data_of(fields, FIELD_OF_NUMBERS);
    for (size_t left = data != NULL ? data->count : 0; left > 0; left--)
        if (set(field, (Real)domain_value(&data->domain, data->codes[left - 1])))
            return true;
    return false;
}

static bool pair_sum(CaseFields *fields, CaseField *field) {
    const CaseField *data = data_of(fields, FIELD_OF_NUMBERS);
    return data != NULL && set(field, sum_of_last(data, 2));
}

static bool half_sum(CaseFields *fields, CaseField *field) {
    const CaseField *data = data_of(fields, FIELD_OF_NUMBERS);
    return data != NULL && set(field, sum_of_last(data, data->count) / 2);
}

// Odd, so that even items cannot add up to it either.
static bool absent(CaseFields *fields, CaseField *field) {
    const CaseField *data = data_of(fields, FIELD_OF_NUMBERS);
    int64_t value = domain_value(&field->domain, field->codes[0]);
    if (data == NULL || value < 1)
        return false;
    KeySet items = {0};
    for (size_t i = 0; i < data->count; i++)
        key_set_add(&items, (uint64_t)domain_value(&data->domain, data->codes[i]));
    for (value -= value % 2 == 0; key_set_has(&items, (uint64_t)value);)
        value -= 2;
    key_set_free(&items);
    return set(field, (Real)value);
}

// Of the first array or string; 0 where there is none.
static size_t first_length(const CaseFields *fields) {
    const Case *input = fields->maker.input;
    for (size_t arg = 0; arg < input->problem->arg_count; arg++)
        if (shape_is_sequence(arg_shape(input->problem, arg)))
            return value_length(&input->args[arg]);
    return 0;
}

static bool two(CaseFields *fields, CaseField *field) {
    return first_length(fields) > 0 && set(field, 2);
}

static bool middle(CaseFields *fields, CaseField *field) {
    return first_length(fields) > 0 && set(field, ceill((Real)first_length(fields) / 2));
}

static bool length(CaseFields *fields, CaseField *field) {
    return first_length(fields) > 0 && set(field, (Real)first_length(fields));
}

// Two integers in a row become the sides of the table, the other way round.
static bool cells(CaseFields *fields, CaseField *field) {
    const CaseField *data = data_of(fields, FIELD_OF_NUMBERS | FIELD_OF_CELLS);
    CaseField *next = field + 1;
    if (data == NULL || field->is_changed || next == fields->items + fields->count ||
        next->kinds != FIELD_OF_ONE)
        return false;
    size_t rows = data->rows;
    if (rows == 1)
        for (rows = (size_t)sqrt((double)data->count); data->count % rows != 0;)
            rows--;
    field_read(fields, next);
    next->is_changed = set(field, (Real)data->count / (Real)rows) && set(next, (Real)rows);
    return next->is_changed;
}

// clang-format off
static const HardStep STEPS[] = {
    {"present", FIELD_OF_ONE, present, MESSAGE("a target that is among the last items")},
    {"absent", FIELD_OF_ONE, absent, MESSAGE("an odd target that is no item")},
    {"pair_sum", FIELD_OF_ONE, pair_sum, MESSAGE("a target that is the sum of the last two items")},
    {"half_sum", FIELD_OF_ONE, half_sum, MESSAGE("a target that is half the sum of all items")},
    {"two", FIELD_OF_ONE, two, MESSAGE("the number is 2")},
    {"middle", FIELD_OF_ONE, middle, MESSAGE("the number is half the length")},
    {"length", FIELD_OF_ONE, length, MESSAGE("the number equals the length")},
    {"cells", FIELD_OF_ONE, cells, MESSAGE("two numbers whose product is the count of items")},
};
// clang-format on
const HardSteps SCALAR_STEPS = {STEPS, COUNT_OF(STEPS)};
