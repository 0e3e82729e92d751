// Strings with a format, seen as their fields. The opened problem has each field as a further
// argument, with a dimension for each array around its string and one for a list; the string
// itself holds just its form. Rules, sizes, patterns and shrinking all work on that problem.
#pragma once

#include "problems/formats/form.h"
#include "problems/rules/syntax.h"

enum { MAX_FORMS = 16 };

typedef struct {
    RuleLine line;
    Place place; // of the strings
    Form *forms;
    size_t count;
    const char *stops; // the letters that end a word
    size_t first_arg;  // of its fields
    size_t arg_count;
} StringFormat;

typedef struct Formats {
    StringFormat *items;
    size_t count;
    const struct Rules *on_text; // the rules that speak of the strings' letters and lengths
} Formats;

// The field of the format that the argument holds.
const FormField *format_field(const StringFormat *format, size_t arg);

// The first that the string has, or NULL.
const Form *format_form_of(const StringFormat *format, const char *text);

// Where a string's form lacks a field, FIELDS_ALIGNED puts in a neighbour's value, so that a string
// and its fields have one index. That is how cases are made and changed; FIELDS_PACKED is how they
// are checked.
typedef enum { FIELDS_ALIGNED, FIELDS_PACKED } FieldOrder;

// *opened is made even where a string has none of its forms, which is an ERROR_INPUT.
bool fields_open(const Case *input, FieldOrder order, Case *opened, Error *error);

// Replaces the arguments of `input`.
void fields_close(const Case *opened, Case *input);
