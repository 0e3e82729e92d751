// What the rules must know of an opened problem (problems/formats/fields.h).
#pragma once

#include "problems/rules/rule.h"

typedef struct FormatPlaces {
    Place strings[MAX_ARGS]; // that hold only their forms
    size_t count;
    size_t first_field;        // among the arguments
    int field_depth[MAX_ARGS]; // how many indexes of an argument lead to one string's field
    // For a field that only some forms have, a number that fields of just the same forms share.
    unsigned forms[MAX_ARGS];
} FormatPlaces;

// It speaks of those strings, of their letters or lengths, or of rows that hold them.
bool rule_is_on_text(const Rule *rule, Place strings);

// Where only some strings have a field, a rule can speak of its values one by one, and beside those
// of the same strings; not of how many there are, or where.
bool rule_suits_fields(const Rule *rule, const Problem *problem);

// As rule_is_on_text, for any of the problem's. Such a rule is no part of the opened problem's
// model.
bool rule_is_on_any_text(const Rule *rule, const Problem *problem);
