#include "problems/value.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const char *value_type_name(ValueType type) {
    static const char *const NAMES[BASE_COUNT][MAX_RANK + 1] = {
        [BASE_BOOL] = {"bool", "bool[]", "bool[][]"},
        [BASE_INT] = {"int", "int[]", "int[][]"},
        [BASE_LONG] = {"long", "long[]", "long[][]"},
        [BASE_DOUBLE] = {"double", "double[]", "double[][]"},
        [BASE_STRING] = {"string", "string[]", "string[][]"},
    };
    return NAMES[type.base][type.rank];
}

bool value_type_equal(ValueType left, ValueType right) {
    return left.base == right.base && left.rank == right.rank;
}

bool value_type_is_integer(ValueType type) {
    return type.base == BASE_INT || type.base == BASE_LONG;
}

bool value_type_is_number(ValueType type) {
    return value_type_is_integer(type) || type.base == BASE_DOUBLE;
}

bool value_type_join(ValueType *type, ValueType other) {
    const bool is_known = type->base != BASE_COUNT, other_is_known = other.base != BASE_COUNT;
    if ((is_known && other.rank > type->rank) || (other_is_known && type->rank > other.rank))
        return false;
    if (is_known && other_is_known && type->base != other.base &&
        !(value_type_is_number(*type) && value_type_is_number(other)))
        return false;
    if (!is_known || (other_is_known && other.base > type->base))
        type->base = other.base;
    type->rank = other.rank > type->rank ? other.rank : type->rank;
    return true;
}

bool value_type_repeat(ValueType *type) {
    if (type->rank == MAX_RANK)
        return false;
    type->rank++;
    return true;
}

size_t value_item_size(BaseType base) {
    return base == BASE_BOOL ? 1 : base == BASE_INT ? sizeof(int32_t) : sizeof(int64_t);
}

void value_free(Value *value) {
    free(value->items);
    free(value->row_ends);
    free(value->depths);
    buffer_free(&value->text);
    *value = (Value){0};
}

static void make(Value *value, ValueType type, size_t count) {
    value_free(value);
    *value = (Value){.type = type, .count = count, .item_capacity = count};
    value->items = memory_alloc(count, value_item_size(type.base));
    if (type.base == BASE_STRING)
        buffer_add_char(&value->text, '\0'); // the "" of every new item
}

void value_make_empty(Value *value, ValueType type) {
    make(value, type, 0);
}

void value_make_scalar(Value *value, BaseType base) {
    make(value, (ValueType){base, 0}, 1);
}

void value_make_array(Value *value, BaseType base, size_t length) {
    make(value, (ValueType){base, 1}, length);
}

void value_make_table(Value *value, BaseType base, size_t rows, size_t columns) {
    make(value, (ValueType){base, 2}, rows * columns);
    value->rows = value->row_capacity = rows;
    value->row_ends = memory_alloc(rows, sizeof(size_t));
    for (size_t row = 0; row < rows; row++)
        value->row_ends[row] = (row + 1) * columns;
}

static size_t add_item(Value *value) {
    if (value->count == value->item_capacity) {
        value->item_capacity = 2 * value->count + 1;
        value->items =
            memory_resize(value->items, value->item_capacity, value_item_size(value->type.base));
    }
    return value->count++;
}

void value_end_row(Value *value) {
    if (value->rows == value->row_capacity) {
        value->row_capacity = 2 * value->rows + 1;
        value->row_ends = memory_resize(value->row_ends, value->row_capacity, sizeof(size_t));
    }
    value->row_ends[value->rows++] = value->count;
}

void value_set_integer(Value *value, size_t index, int64_t number) {
    if (value->type.base == BASE_BOOL)
        value->bools[index] = number != 0;
    else if (value->type.base == BASE_INT)
        value->ints[index] = (int)number;
    else if (value->type.base == BASE_LONG)
        value->longs[index] = number;
    else
        value->reals[index] = (double)number;
}

void value_set_string(Value *value, size_t index, const char *bytes, size_t length) {
    value->offsets[index] = value->text.length;
    // A NUL would end the string there, and so hide a wrong answer.
    for (const char *nul; length > 0 && (nul = memchr(bytes, '\0', length)) != NULL;
         bytes = nul + 1) {
        buffer_append(&value->text, bytes, (size_t)(nul - bytes));
        buffer_add(&value->text, "␀");
        length -= (size_t)(nul - bytes) + 1;
    }
    buffer_append(&value->text, bytes, length);
    buffer_add_char(&value->text, '\0');
}

void value_set_item(Value *value, size_t index, const Value *source, size_t source_index) {
    if (source->type.base == BASE_STRING) {
        const char *text = value_string(source, source_index);
        value_set_string(value, index, text, strlen(text));
    } else if (source->type.base == BASE_DOUBLE) {
        value->reals[index] = source->reals[source_index];
    } else {
        value_set_integer(value, index, value_integer(source, source_index));
    }
}

void value_push_integer(Value *value, int64_t number) {
    value_set_integer(value, add_item(value), number);
}

void value_push_real(Value *value, double number) {
    size_t index = add_item(value);
    value->reals[index] = number;
}

void value_push_string(Value *value, const char *bytes, size_t length) {
    value_set_string(value, add_item(value), bytes, length);
}

void value_push_item(Value *value, const Value *source, size_t index) {
    value_set_item(value, add_item(value), source, index);
}

int64_t value_integer(const Value *value, size_t index) {
    if (value->type.base == BASE_BOOL)
        return value->bools[index];
    return value->type.base == BASE_INT ? value->ints[index] : value->longs[index];
}

double value_real(const Value *value, size_t index) {
    return value->type.base == BASE_DOUBLE ? value->reals[index]
                                           : (double)value_integer(value, index);
}

const char *value_string(const Value *value, size_t index) {
    return value->text.bytes + value->offsets[index];
}

size_t value_length(const Value *value) {
    if (value->type.rank > 0 || value->type.base != BASE_STRING)
        return value->type.rank == 2 ? value->rows : value->count;
    size_t letters = 0;
    for (const char *byte = value_string(value, 0); *byte != '\0'; byte++)
        letters += (*byte & 0xC0) != 0x80;
    return letters;
}

bool value_is_ragged(const Value *value) {
    for (size_t row = 1; row < value->rows; row++)
        if (value_row_length(value, row) != value_row_length(value, 0))
            return true;
    return false;
}

static void *copy_of(const void *items, size_t count, size_t size) {
    return items != NULL ? memcpy(memory_alloc(count, size), items, count * size) : NULL;
}

Value value_copy(const Value *source) {
    Value copy = {.type = source->type,
                  .count = source->count,
                  .rows = source->rows,
                  .item_capacity = source->count,
                  .row_capacity = source->rows,
                  .depth_count = source->depth_count,
                  .is_json = source->is_json};
    copy.depths = copy_of(source->depths, source->depth_count, sizeof(int));
    copy.items = copy_of(source->items, source->count, value_item_size(source->type.base));
    copy.row_ends = copy_of(source->row_ends, source->rows, sizeof(size_t));
    if (source->text.length > 0)
        buffer_append(&copy.text, source->text.bytes, source->text.length);
    return copy;
}

size_t value_bytes(const Value *value) {
    size_t bytes = value->count * value_item_size(value->type.base);
    for (size_t i = 0; value->type.base == BASE_STRING && i < value->count; i++)
        bytes += strlen(value_string(value, i));
    return bytes;
}
