// One form of a string, such as "{h:02}:{m:02}" or "{x} ...": reading it, matching and printing.
#pragma once

#include "problems/rules/place.h"

typedef struct {
    const char *before; // the fixed text
    const char *name;
    int width; // zeros fill a number to so many digits
    int clock; // 2 for hh:mm and 3 for hh:mm:ss, which count minutes and seconds
    bool is_word;
    size_t arg; // that holds its values (fields.h)
} FormField;

typedef struct {
    const char *text;
    FormField *fields;
    size_t count;
    size_t listed;         // so many of the first fields come again and again...
    const char *separator; // ...with this between
    const char *end;
} Form;

// The ERROR_INPUT says at which letter the form is faulty.
bool form_parse(Arena *arena, const char *text, Form *form, Error *error);

// The one that the argument holds, or NULL.
const FormField *form_field(const Form *form, size_t arg);

// A word ends before any of `stops`. Pushes each field to its place in `args`, unless that is NULL;
// so ask with NULL first.
bool form_match(const Form *form, const char *stops, const char *text, Value *args);

// String number `index` of those whose fields `args` holds.
void form_print(const Form *form, const Value *args, size_t index, Buffer *out);
void form_print_number(const FormField *field, int64_t number, Buffer *out);

// The greatest that a field with a width, or a clock, can show.
int64_t form_greatest(const FormField *field);

// Some string might have either form.
bool forms_overlap(const Form *left, const Form *right);
