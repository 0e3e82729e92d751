#include "problems/value_json.h"

#include "base/utf8.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A case may hold twenty million items, and printf takes several times as long.
void integer_print(int64_t number, int width, Buffer *out) {
    char digits[24];
    char *const end = digits + sizeof digits;
    char *start = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) != 0 || end - start < width);
    if (number < 0)
        *--start = '-';
    buffer_append(out, start, (size_t)(end - start));
}

// With the fewest digits that read back as the same double.
static void print_real(double number, Buffer *out) {
    char text[32] = "null";
    for (int digits = 15; isfinite(number) && digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    buffer_add(out, text);
    buffer_add(out, strpbrk(text, ".en") == NULL ? ".0" : "");
}

static int append_dumped(const char *bytes, size_t length, void *out) {
    buffer_append(out, bytes, length);
    return 0;
}

void string_print_json(const char *text, Buffer *out) {
    Arena arena = {0};
    json_t *string = json_string(text);
    if (string == NULL)
        string = json_string(utf8_repair(&arena, text, strlen(text)));
    json_dump_callback(string, append_dumped, out, JSON_ENCODE_ANY);
    json_decref(string);
    arena_free(&arena);
}

void part_print_json(Part part, Buffer *out) {
    const BaseType base = part.value->type.base;
    if (shape_is_array(part.shape)) {
        buffer_add_char(out, '[');
        Part member = part_member(part, 0);
        for (size_t left = part_length(part); left > 0; left--, member = part_next(member)) {
            part_print_json(member, out);
            if (left > 1)
                buffer_append(out, ", ", 2);
        }
        buffer_add_char(out, ']');
    } else if (part.shape->kind == SHAPE_STRING) {
        string_print_json(part_text(part), out);
    } else if (base == BASE_BOOL) {
        buffer_add(out, part.value->bools[part.at] ? "true" : "false");
    } else if (base == BASE_DOUBLE) {
        print_real(part.value->reals[part.at], out);
    } else {
        integer_print(value_integer(part.value, part.at), 1, out);
    }
}

void value_print_json(const Value *value, Buffer *out) {
    if (value->is_json)
        buffer_add(out, value_string(value, 0));
    else
        part_print_json(part_of(value), out);
}

// BASE_COUNT for what is no item.
static BaseType base_of(const json_t *json) {
    json_int_t number = json_integer_value(json);
    if (json_is_integer(json))
        return number >= INT_MIN && number <= INT_MAX ? BASE_INT : BASE_LONG;
    if (json_is_boolean(json))
        return BASE_BOOL;
    return json_is_real(json) ? BASE_DOUBLE : json_is_string(json) ? BASE_STRING : BASE_COUNT;
}

static bool push_json(const json_t *json, const Shape *shape, Value *value) {
    if (shape_is_array(shape)) {
        for (size_t i = 0; i < json_array_size(json); i++)
            if (!push_json(json_array_get(json, i), shape->item, value))
                return false;
        part_end(value, shape);
        return json_is_array(json);
    }
    BaseType base = base_of(json);
    ValueType wide = {value->type.base, 0};
    if (base == BASE_COUNT || !value_type_join(&wide, (ValueType){base, 0}) ||
        wide.base != value->type.base)
        return false;
    if (base == BASE_STRING)
        value_push_string(value, json_string_value(json), json_string_length(json));
    else if (base == BASE_DOUBLE)
        value_push_real(value, json_real_value(json));
    else
        value_push_integer(value,
                           base == BASE_BOOL ? json_is_true(json) : json_integer_value(json));
    return true;
}

bool value_from_json(const json_t *json, ValueType type, Value *value) {
    value_make_empty(value, type);
    bool fits = push_json(json, shape_of(type), value);
    if (!fits)
        value_free(value);
    return fits;
}

bool value_type_widen(ValueType *type, const json_t *json) {
    ValueType own = {base_of(json), 0};
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!value_type_widen(&own, json_array_get(json, i)))
            return false;
    return (json_is_array(json) ? value_type_repeat(&own) : own.base != BASE_COUNT) &&
           value_type_join(type, own);
}
