#include "gen/rearrange.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static int compare_items(const Value *value, size_t left, size_t right) {
    if (value->type.base == BASE_STRING)
        return strcmp(value_string(value, left), value_string(value, right));
    if (value->type.base == BASE_DOUBLE)
        return (value->reals[left] > value->reals[right]) -
               (value->reals[left] < value->reals[right]);
    int64_t first = value_integer(value, left), second = value_integer(value, right);
    return (first > second) - (first < second);
}

// Only equal items or rows tie, so that every qsort gives the same sequence.
static int compare_places(const void *left_place, const void *right_place, void *context) {
    const Value *value = context;
    size_t left = *(const size_t *)left_place, right = *(const size_t *)right_place;
    if (value->type.rank == 1)
        return compare_items(value, left, right);
    size_t left_length = value_row_length(value, left),
           right_length = value_row_length(value, right);
    int order = 0;
    for (size_t i = 0; order == 0 && i < left_length && i < right_length; i++)
        order = compare_items(value, value_row_start(value, left) + i,
                              value_row_start(value, right) + i);
    return order != 0 ? order : (left_length > right_length) - (left_length < right_length);
}

// A byte at a time, since qsort needs a tenth of a second for 300,000 integers.
static void sort_integer_places(const Value *value, size_t *places, size_t count) {
    uint64_t *keys = memory_alloc(value->count, sizeof *keys);
    size_t *moved = memory_alloc(count, sizeof *moved);
    uint64_t varying = 0;
    for (size_t i = 0; i < value->count; i++) {
        keys[i] = (uint64_t)value_integer(value, i) ^ (uint64_t)INT64_MIN;
        varying |= keys[i] ^ keys[0];
    }
    for (int shift = 0; shift < 64 && varying >> shift != 0; shift += 8) {
        size_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(uint8_t)(keys[places[i]] >> shift) + 1]++;
        for (size_t byte = 0; byte < UINT8_MAX; byte++)
            starts[byte + 1] += starts[byte];
        for (size_t i = 0; i < count; i++)
            moved[starts[(uint8_t)(keys[places[i]] >> shift)]++] = places[i];
        memcpy(places, moved, count * sizeof *places);
    }
    free(moved);
    free(keys);
}

static void sort_places(const Value *value, size_t *places, size_t count) {
    if (value->type.rank == 1 && (value->type.base == BASE_INT || value->type.base == BASE_LONG))
        sort_integer_places(value, places, count);
    else
        qsort_r(places, count, sizeof *places, compare_places, (void *)value);
}

static void push_place(Value *to, const Value *from, size_t place) {
    if (from->type.rank == 1) {
        value_push_item(to, from, place);
        return;
    }
    for (size_t i = value_row_start(from, place); i < from->row_ends[place]; i++)
        value_push_item(to, from, i);
    value_end_row(to);
}

static bool rearrange_sequence(const Rearrangement *how, const Value *from, size_t kept,
                               Value *to) {
    size_t length = value_length(from);
    if (length < kept + 2)
        return false;
    size_t n = length - kept;
    size_t *places = memory_alloc(n, sizeof *places);
    for (size_t i = 0; i < n; i++)
        places[i] = kept + i;
    if (how->kind == REARRANGE_SORT || how->kind == REARRANGE_VALUES)
        sort_places(from, places, n);
    value_make_empty(to, from->type);
    for (size_t i = 0; i < kept; i++)
        push_place(to, from, i);
    // The back half stays, since that is where a spike is.
    for (size_t i = how->kind == REARRANGE_LENGTH ? n / 2 : 0; i < n; i++)
        push_place(to, from, places[how->source(i, n)]);
    free(places);
    return true;
}

static Value letters_of(const Value *string) {
    Value letters = {0};
    value_make_empty(&letters, (ValueType){BASE_INT, 1});
    const char *text = value_string(string, 0);
    for (const char *end = text + strlen(text); text < end;)
        value_push_integer(&letters, utf8_next(&text, end));
    return letters;
}

// The letters become the alphabet's least and greatest in turn.
static void borrow_letters(const Value *alphabet, size_t kept, Value *letters) {
    Value borrowed = letters_of(alphabet);
    int ends[2] = {INT32_MAX, 0};
    for (size_t i = 0; i < borrowed.count; i++) {
        ends[0] = borrowed.ints[i] < ends[0] ? borrowed.ints[i] : ends[0];
        ends[1] = borrowed.ints[i] > ends[1] ? borrowed.ints[i] : ends[1];
    }
    for (size_t i = kept; i < letters->count && borrowed.count > 0; i++)
        letters->ints[i] = ends[i % 2];
    value_free(&borrowed);
}

static bool rearrange_letters(const Rearrangement *how, const Value *from, size_t kept,
                              const Value *alphabet, Value *to) {
    Value letters = letters_of(from), moved = {0};
    if (alphabet != NULL && how->kind == REARRANGE_VALUES)
        borrow_letters(alphabet, kept, &letters);
    bool suits = rearrange_sequence(how, &letters, kept, &moved);
    Buffer bytes = {0};
    for (size_t i = 0; i < moved.count; i++) {
        uint8_t encoded[4];
        buffer_append(&bytes, encoded, (size_t)utf8proc_encode_char(moved.ints[i], encoded));
    }
    if (suits) {
        value_make_empty(to, from->type);
        value_push_string(to, buffer_text(&bytes), bytes.length);
    }
    buffer_free(&bytes);
    value_free(&letters);
    value_free(&moved);
    return suits;
}

// Other columns, such as weights, stay.
static bool rearrange_edges(const Rearrangement *how, const Value *from, Value *to) {
    if (from->type.rank != 2 || from->type.base != BASE_INT || from->rows == 0 ||
        value_is_ragged(from) || value_row_length(from, 0) < 2)
        return false;
    int64_t first_node = INT64_MAX, last_node = INT64_MIN;
    for (size_t i = 0; i < 2 * from->rows; i++) {
        int64_t node = value_int_row(from, i / 2)[i % 2];
        first_node = node < first_node ? node : first_node;
        last_node = node > last_node ? node : last_node;
    }
    if (how->source != NULL && last_node - first_node != (int64_t)from->rows)
        return false;
    *to = value_copy(from);
    for (size_t row = 0; row < from->rows; row++) {
        const int *old = value_int_row(from, row);
        int *edge = value_int_row(to, row);
        edge[0] = how->source != NULL ? (int)first_node + (int)how->source(row + 1, from->rows + 1)
                                      : old[1];
        edge[1] = how->source != NULL ? (int)first_node + (int)row + 1 : old[0];
    }
    return true;
}

static bool rearrange_number(const Rearrangement *how, const Value *from, Value *to) {
    if (how->number == NULL || !value_type_is_integer(from->type))
        return false;
    int64_t number = how->number(value_integer(from, 0));
    if (from->type.base == BASE_INT)
        number = number > INT32_MAX ? INT32_MAX : number < INT32_MIN ? INT32_MIN : number;
    *to = value_copy(from);
    value_set_integer(to, 0, number);
    return true;
}

bool rearrange(const Rearrangement *how, const Value *from, size_t kept, const Value *alphabet,
               Value *to) {
    if (how->kind == REARRANGE_EDGES)
        return kept == 0 && rearrange_edges(how, from, to);
    if (from->type.rank == 0 && from->type.base != BASE_STRING)
        return kept == 0 && rearrange_number(how, from, to);
    if (how->source == NULL)
        return false;
    return from->type.rank == 0 ? rearrange_letters(how, from, kept, alphabet, to)
                                : rearrange_sequence(how, from, kept, to);
}
