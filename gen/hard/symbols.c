// Strings and grids.
#include "base/message.h"
#include "gen/hard/step.h"
#include "problems/edits.h"

enum { SPECK_ODDS = 6 };

typedef struct {
    size_t row, rows;
    size_t column, columns;
} GridSpot;

// Each symbol becomes b where `is_b` holds, and else a.
static bool paint(CaseField *field, bool (*is_b)(GridSpot)) {
    for (GridSpot spot = {.rows = field->rows}; spot.row < spot.rows; spot.row++) {
        size_t start = field_row_start(field, spot.row);
        spot.columns = field->row_ends[spot.row] - start;
        for (spot.column = 0; spot.column < spot.columns; spot.column++)
            field->codes[start + spot.column] = is_b(spot) ? field->b : field->a;
    }
    return true;
}

static bool is_nowhere(GridSpot spot) {
    return (void)spot, false;
}

static bool is_last(GridSpot spot) {
    return spot.column + 1 == spot.columns;
}

static bool is_very_last(GridSpot spot) {
    return is_last(spot) && spot.row + 1 == spot.rows;
}

static bool is_on_rim(GridSpot spot) {
    return spot.row == 0 || spot.column == 0 || spot.row + 1 == spot.rows || is_last(spot);
}

// Every other row is a wall, with a gap at either end in turn.
static bool is_beside_snake(GridSpot spot) {
    return spot.row % 2 == 1 && spot.row + 1 < spot.rows &&
           spot.column != (spot.row % 4 == 1 ? spot.columns - 1 : 0);
}

// The string and its opposite have one polynomial hash modulo 2^64, from 1,024 letters on.
static bool has_odd_bits(GridSpot spot) {
    return __builtin_parityll(spot.column) != (int)(spot.row % 2);
}

static bool open_grid(CaseFields *fields, CaseField *field) {
    return (void)fields, paint(field, is_nowhere);
}

static bool one_b(CaseFields *fields, CaseField *field) {
    return (void)fields, paint(field, field->kinds & FIELD_OF_CELLS ? is_very_last : is_last);
}

// So every other sequence matches the last one up to its very end.
static bool last_b(CaseFields *fields, CaseField *field) {
    const CaseField *last = fields->items + fields->count - 1;
    while (last > field && !(last->kinds & (FIELD_OF_SYMBOLS | FIELD_OF_NUMBERS)))
        last--;
    return paint(field, field == last ? is_very_last : is_nowhere);
}

static bool walled(CaseFields *fields, CaseField *field) {
    return (void)fields, paint(field, is_on_rim);
}

static bool snake(CaseFields *fields, CaseField *field) {
    return (void)fields, paint(field, is_beside_snake);
}

static bool thue_morse(CaseFields *fields, CaseField *field) {
    return (void)fields, paint(field, has_odd_bits);
}

static int64_t opposite(const CaseField *field, int64_t code) {
    return code == field->a ? field->b : code == field->b ? field->a : code;
}

static bool invert(CaseFields *fields, CaseField *field) {
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = opposite(field, field->codes[i]);
    return (void)fields, true;
}

static bool specks(CaseFields *fields, CaseField *field) {
    for (int64_t *code = field->codes; code < field->codes + field->count; code++)
        if (random_one_in(fields->maker.random, SPECK_ODDS))
            *code = *code == field->b || *code == field->domain.last ? *code - 1 : *code + 1;
    return true;
}

// As a pattern, a*a*a*ab can match a run of a in very many ways.
static bool stars(CaseFields *fields, CaseField *field) {
    int64_t star = field_code(field, '*');
    for (size_t row = 0; row < field->rows; row++)
        for (size_t i = field_row_start(field, row) + 1; i + 1 < field->row_ends[row]; i += 2)
            field->codes[i] = star;
    return (void)fields, domain_value(&field->domain, star) == '*';
}

static bool palindrome(CaseFields *fields, CaseField *field) {
    for (size_t row = 0; row < field->rows; row++)
        for (size_t i = field_row_start(field, row), k = field->row_ends[row]; i < k; i++)
            field->codes[--k] = field->codes[i];
    return (void)fields, true;
}

// The letter that comes so many after a, round and round.
static int64_t letter_after(const CaseField *field, size_t steps) {
    const Domain *domain = &field->domain;
    return domain->first +
           (field->a - domain->first + (int64_t)steps) % (domain->last - domain->first + 1);
}

static bool alphabet(CaseFields *fields, CaseField *field) {
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = letter_after(field, i);
    return (void)fields, true;
}

// None is longer than the longest there is, nor than a case has room for.
static Range word_lengths(const CaseFields *fields, const CaseField *field) {
    size_t length = model_length_around(fields->maker.rules, field->place, 1);
    int64_t least = fields->maker.box.of[length].low, room = MAX_CASE_ITEMS / (int64_t)field->rows;
    int64_t longest = edit_value_of(fields->maker.input, length);
    least += least == 0;
    longest = longest < room ? longest : room;
    return (Range){least, longest > least ? longest : least};
}

// Gives the words these lengths in turn.
static void set_lengths(CaseFields *fields, CaseField *field, Range lengths) {
    field->count = 0;
    for (size_t row = 0; row < field->rows; row++)
        field->row_ends[row] = field->count +=
            (size_t)lengths.low + row % (size_t)(lengths.high - lengths.low + 1);
    field->codes = arena_alloc(&fields->maker.arena, field->count, sizeof(int64_t));
    field->fixed = NULL;
}

static bool prefixes(CaseFields *fields, CaseField *field) {
    const Rules *rules = fields->maker.rules;
    Range lengths = word_lengths(fields, field);
    size_t kinds = (size_t)(lengths.high - lengths.low + 1);
    if (rules->variables[model_item_of(rules, field->variable)].across.is_distinct &&
        kinds < field->rows)
        field->cut_length = field->rows = kinds;
    set_lengths(fields, field, lengths);
    return paint(field, is_nowhere);
}

static bool counting(CaseFields *fields, CaseField *field) {
    if (field->rows < 2)
        return false;
    if (field->kinds & FIELD_OF_WORDS) {
        int64_t longest = word_lengths(fields, field).high;
        set_lengths(fields, field, (Range){longest, longest});
    }
    size_t base = (size_t)domain_size(&field->domain);
    for (size_t row = 0; row < field->rows; row++)
        for (size_t at = field->row_ends[row], rest = row; at > field_row_start(field, row);
             rest /= base)
            field->codes[--at] = letter_after(field, rest % base);
    return true;
}

// clang-format off
static const HardStep STEPS[] = {
    {"one_b", FIELD_OF_SYMBOLS, one_b, MESSAGE("all the same, then one other: aaa…ab")},
    {"last_b", FIELD_OF_SYMBOLS | FIELD_OF_NUMBERS, last_b, MESSAGE("all the same but the very last item of all")},
    {"alphabet", FIELD_OF_LETTERS, alphabet, MESSAGE("every letter in turn: abc…")},
    {"stars", FIELD_OF_LETTERS, stars, MESSAGE("every other letter a *")},
    {"prefixes", FIELD_OF_WORDS, prefixes, MESSAGE("words like a, aa, aaa, …")},
    {"counting", FIELD_OF_LETTERS, counting, MESSAGE("words that differ only at the end: aaa, aab, aac, …")},
    {"palindrome", FIELD_OF_LETTERS | FIELD_OF_NUMBERS, palindrome, MESSAGE("a palindrome")},
    {"thue_morse", FIELD_OF_LETTERS, thue_morse, MESSAGE("the Thue–Morse string, abbabaab…, on which hashes collide")},
    {"open", FIELD_OF_CELLS, open_grid, MESSAGE("a grid whose cells are all the same")},
    {"walled", FIELD_OF_CELLS, walled, MESSAGE("a grid with a wall round it and nothing inside")},
    {"snake", FIELD_OF_CELLS, snake, MESSAGE("a grid with one long winding corridor")},
    {"invert", FIELD_OF_SYMBOLS, invert, MESSAGE("the two symbols swapped")},
    {"specks", FIELD_OF_SYMBOLS | FIELD_OF_NUMBERS, specks, MESSAGE("an item changed here and there")},
};
// clang-format on
const HardSteps SYMBOL_STEPS = {STEPS, COUNT_OF(STEPS)};
