// A case seen as runs of codes (problems/rules/domain.h): an array, a column, a grid, the letters
// of strings, or one number. So a step that fills one in serves them all, within their ranges.
#pragma once

#include "gen/rules/draw.h"

// What a field is; it may be several of these.
enum {
    FIELD_OF_NUMBERS = 1 << 0,
    FIELD_OF_LETTERS = 1 << 1,
    FIELD_OF_DIGITS = 1 << 2,  // letters that are those
    FIELD_OF_SYMBOLS = 1 << 3, // letters, words from a list, or numbers of a few values
    FIELD_OF_WORDS = 1 << 4,   // the letters of a list of strings that may differ in length
    FIELD_OF_CELLS = 1 << 5,   // a grid of symbols
    FIELD_OF_COLUMN = 1 << 6,  // a table's, which holds no vertices
    FIELD_OF_EDGES = 1 << 7,   // with the next field, it holds edges or intervals
    FIELD_OF_POINTS = 1 << 8,  // with the next field, it holds points
    FIELD_OF_ONE = 1 << 9,     // an integer argument
    FIELD_OF_LINKS = 1 << 10,  // rows of any length that list other rows, as a vertex's neighbours
};

typedef struct {
    Place place;
    size_t variable;
    unsigned kinds;
    Domain domain;
    int64_t zero, one; // the nearest codes to those numbers
    int64_t a, b;      // two codes that differ: of 0 and 1, or of the first two letters

    // A step changes these. Codes past the domain's ends are taken for those ends.
    int64_t *codes;
    size_t count;
    size_t *row_ends; // a flat array or a lone string is one row
    size_t rows;
    size_t cut_length; // where above 0, all that is as long as its argument is cut to this
    bool is_changed;

    const int64_t *fixed; // codes that stay; INT64_MIN where one need not. May be NULL
} CaseField;

typedef struct {
    Maker maker; // its box has the case's lengths and single values
    CaseField *items;
    size_t count;
    // A second try keeps the cells that rules single out and the symbols that appear once, and
    // turns edges round.
    bool is_second_try;
} CaseFields;

// The codes are read only by field_read. Free the maker's arena afterwards.
CaseFields fields_of(Case *input, const Sizes *sizes, Limits limits, Random *random);
void field_read(CaseFields *fields, CaseField *field);

// The fields that were changed, into a copy of the case.
Case fields_write(CaseFields *fields);

// The code of the least value that is at least this one, or else the last.
int64_t field_code(const CaseField *field, int64_t value);

// Both have one item for each member of equally long arguments.
bool fields_are_parallel(const CaseFields *fields, const CaseField *left, const CaseField *right);

static inline size_t field_row_start(const CaseField *field, size_t row) {
    return row > 0 ? field->row_ends[row - 1] : 0;
}
