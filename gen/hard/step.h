// Steps that make a part of a case anew, from its shape and its rules, in a way that is known to
// hurt some programs. Like rearrangements, they mean the same at any size.
#pragma once

#include "gen/hard/fields.h"

// Changes the field, which has been read. False where it does not suit it after all.
typedef bool (*FieldChange)(CaseFields *fields, CaseField *field);

typedef struct {
    const char *name;
    unsigned kinds; // of the fields that it suits
    FieldChange change;
    const char *words; // what it does, for a reader
} HardStep;

typedef struct {
    const HardStep *rows;
    size_t count;
} HardSteps;

// Each is in the file of its name.
extern const HardSteps ITEM_STEPS, SYMBOL_STEPS, EDGE_STEPS, SCALAR_STEPS, BUCKET_STEPS;
