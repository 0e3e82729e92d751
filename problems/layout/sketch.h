// A layout with gaps, as one witness tells it: a statement, a program's source or a sample.
#pragma once

#include "problems/layout/layout.h"

#include <string.h>

// A count that the witness does not tell, and one that the input does not hold.
#define COUNT_UNKNOWN "?"
#define COUNT_UNWRITTEN "*"

// Of what a statement calls a table.
#define GRID_NOUN                                                                                  \
    "지도|격자|보드|미로|그림|맵|행렬|배열|칸|상태|모양|판|grid|matrix|board|maze|map|row"

typedef enum {
    ITEM_UNKNOWN,
    ITEM_INTEGER,
    ITEM_REAL,
    ITEM_LETTER,
    ITEM_DIGITS,
    ITEM_TEXT
} ItemKind;

// Each text is NULL where there is none. A count is a formula over the names before it.
typedef struct {
    const char *name;
    const char *literal; // a fixed word, as a layout writes it
    const char *length;  // of an array
    const char *letters; // the length of a string
    ItemKind kind;
    bool starts_form;

    const char *stated; // the statement's name for it
    const char *noun;   // the statement's words for it
    size_t sentence;    // the number of the one that brings it in
} SketchField;

typedef struct {
    const char *count; // NULL for a single line
    SketchField *fields;
    size_t field_count;
    bool in_block;
    bool is_vague;  // it may well hold other values
    bool is_loose;  // the witness does not tell where lines end, nor what spaces set apart
    bool has_forms; // which its fields need not tell
} SketchLine;

typedef struct Sketch {
    SketchLine *lines;
    size_t count;
    const char *blocks; // their count
    const char *ending; // a last line of fixed words, or "EOF"
    bool is_named;      // by the user, whose names stay
} Sketch;

SketchLine *sketch_add_line(Arena *arena, Sketch *sketch, SketchLine line);
SketchField *sketch_add_field(Arena *arena, SketchLine *line, SketchField field);
Sketch sketch_copy(Arena *arena, const Sketch *sketch);
Sketch sketch_of_layout(Arena *arena, const Layout *layout);

// Goes through every field that is no fixed word: for (SketchCursor at = {s}; sketch_next(&at);)
typedef struct {
    const Sketch *sketch;
    SketchLine *line;
    SketchField *field;
} SketchCursor;
bool sketch_next(SketchCursor *cursor);

// NULL where there is none.
SketchField *sketch_find(const Sketch *sketch, const char *name);

// The statement's name that is this one, if need be in another case; or NULL.
const char *sketch_stated_name(const Sketch *sketch, const char *name);

// As count_of_span, over the statement's names; COUNT_UNKNOWN where it has another.
const char *sketch_stated_count(Arena *arena, const Sketch *sketch, long first, const char *last);

// `wanted` itself if it is free, and a layout can have it; it may be NULL.
const char *sketch_free_name(Arena *arena, const Sketch *sketch, const char *wanted, bool is_array);

// In the counts too.
void sketch_rename(Arena *arena, Sketch *sketch, SketchField *field, const char *name);

bool sketch_counts_with(const Sketch *sketch, const char *name);

// A single integer before the line that counts nothing yet, and may well be its width; or NULL.
const char *sketch_spare_count(const Sketch *sketch, const SketchLine *line);

// Every count and every form is known.
bool sketch_is_complete(const Sketch *sketch);

// In a layout's notation. Every field needs a name.
const char *sketch_text(Arena *arena, const Sketch *sketch);

bool count_is(const char *count, const char *text);

// The count of `first`, `first` + 1, ..., `last`: "N-1" from 2 and "N".
const char *count_of_span(Arena *arena, long first, const char *last);

static inline bool item_is_text(ItemKind kind) {
    return kind >= ITEM_LETTER;
}
