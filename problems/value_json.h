// Values as JSON, which is also how the judges' test-case forms take them.
#pragma once

#include "problems/part.h"

#include <jansson.h>

// One line: [1, 6, 2]. A double that is not finite is null.
void value_print_json(const Value *value, Buffer *out);
void part_print_json(Part part, Buffer *out);
void string_print_json(const char *text, Buffer *out);

// With zeros before it, up to `width` digits, which is at most 20.
void integer_print(int64_t number, int width, Buffer *out);

// False where the JSON is not of this type. An integer may stand for a double.
bool value_from_json(const json_t *json, ValueType type, Value *value);

// As value_type_join, with the type of the JSON.
bool value_type_widen(ValueType *type, const json_t *json);
