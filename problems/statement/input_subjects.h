// The fields of a sketch as the subjects of rules, and what has been said of each.
#pragma once

#include "problems/layout/sketch.h"
#include "problems/statement/input_text.h"
#include "problems/statement/translate.h"

// What the rules so far say of a field.
typedef struct {
    SketchField *field;
    const SketchLine *line;
    bool has_low; // of a string, these two are of its length
    bool has_high;
    bool has_letters;
    bool is_mentioned;
} Subject;

typedef struct {
    Arena *arena;
    Sketch *sketch;
    const Statement *statement;
    const InputSentences *sentences;
    Translation *out;
    Subject *subjects;
    size_t count;
    size_t at; // the present sentence
} InputBounds;

InputBounds input_bounds_start(Arena *arena, Sketch *sketch, const Statement *statement,
                               const InputSentences *sentences, Translation *out);

// NULL where no field has that name.
Subject *input_bounds_named(const InputBounds *bounds, const char *name);

// The field that the rules call so. One that only its variable names may take the name. NULL where
// there is none.
Subject *input_bounds_find(InputBounds *bounds, const char *name, bool is_indexed);

void input_bounds_add(InputBounds *bounds, const char *formula);

// As a rule writes it: a number, or the length of a string; and a letter.
const char *subject_amount(Arena *arena, const Subject *subject);
const char *subject_letter(Arena *arena, const Subject *subject);

static inline bool subject_is_many(const Subject *subject) {
    return subject->line->count != NULL || subject->field->length != NULL;
}
