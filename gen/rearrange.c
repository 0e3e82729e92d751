#include "gen/rearrange.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/radix.h"
#include "gen/prime.h"
#include "problems/edits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// 0 1 2 3 4 5 6 7 becomes what each comment shows.

// 0 1 2 3 4 5 6 7
static size_t same(size_t i, size_t n) {
    return i % n;
}

// 7 6 5 4 3 2 1 0
static size_t reverse(size_t i, size_t n) {
    return n - 1 - i;
}

// 4 5 6 7 0 1 2 3
static size_t rotate_half(size_t i, size_t n) {
    return (i + n / 2) % n;
}

// 1 2 3 4 5 6 7 0
static size_t rotate_one(size_t i, size_t n) {
    return (i + 1) % n;
}

// 0 4 1 5 2 6 3 7
static size_t riffle(size_t i, size_t n) {
    return i / 2 + i % 2 * ((n + 1) / 2);
}

// 0 2 4 6 1 3 5 7
static size_t deal(size_t i, size_t n) {
    return 2 * i < n ? 2 * i : 2 * (i - (n + 1) / 2) + 1;
}

// 3 2 1 0 4 5 6 7
static size_t reverse_front(size_t i, size_t n) {
    return i < n / 2 ? n / 2 - 1 - i : i;
}

// 0 1 2 3 7 6 5 4
static size_t reverse_back(size_t i, size_t n) {
    return i < n / 2 ? i : n - 1 - (i - n / 2);
}

// 0 2 4 6 7 5 3 1
static size_t peak(size_t i, size_t n) {
    return 2 * i < n ? 2 * i : 2 * (n - 1 - i) + 1;
}

// 1 0 3 2 5 4 7 6
static size_t swap_pairs(size_t i, size_t n) {
    return (i ^ 1) < n ? i ^ 1 : i;
}

// 7 7 7 7 7 7 7 7
static size_t high(size_t i, size_t n) {
    return (void)i, n - 1;
}

// 0 0 0 0 0 0 0 0
static size_t low(size_t i, size_t n) {
    return (void)i, (void)n, 0;
}

// 0 0 0 0 0 0 0 7
static size_t spike(size_t i, size_t n) {
    return i + 1 < n ? 0 : i;
}

// 0 7 0 7 0 7 0 7
static size_t alternate(size_t i, size_t n) {
    return i % 2 * (n - 1);
}

// 0 0 0 0 7 7 7 7
static size_t two_runs(size_t i, size_t n) {
    return i < n / 2 ? 0 : n - 1;
}

// 0 2 4 0 2 4 0 2, with a period of about the root of the length.
static size_t sawtooth(size_t i, size_t n) {
    size_t period = (size_t)ceil(sqrt((double)n));
    return i % period * (n / period);
}

static size_t binary_tree(size_t node, size_t n) {
    return (void)n, (node - 1) / 2;
}

static size_t broom(size_t node, size_t n) {
    return node < n / 2 ? node - 1 : n / 2 - 1;
}

static size_t caterpillar(size_t node, size_t n) {
    return (void)n, (node - 1) / 2 * 2;
}

static int64_t least(int64_t value) {
    return (void)value, -INT64_MAX / 4;
}

static int64_t greatest(int64_t value) {
    return (void)value, INT64_MAX / 4;
}

static int64_t half(int64_t value) {
    return value / 2;
}

// clang-format off
static const Rearrangement REARRANGEMENTS[] = {
    {"sort", MESSAGE("sorted"), REARRANGE_SORT, true, .source = same,
     .words = MESSAGE("in rising order")},
    {"reverse", MESSAGE("reversed"), REARRANGE_ORDER, true, .source = reverse,
     .words = MESSAGE("back to front")},
    {"high", MESSAGE("all-greatest"), REARRANGE_VALUES, true, .source = high,
     .words = MESSAGE("every item as great as the greatest")},
    {"prime", MESSAGE("prime"), REARRANGE_NUMBER, .number = prime_at_most,
     .words = MESSAGE("a prime number")},
    {"half", MESSAGE("halved"), REARRANGE_LENGTH, .source = same, .number = half,
     .words = MESSAGE("halved")},
    {"max", MESSAGE("greatest"), REARRANGE_BOUND, .number = greatest,
     .words = MESSAGE("as great as allowed")},
    {"min", MESSAGE("least"), REARRANGE_BOUND, .number = least,
     .words = MESSAGE("as small as allowed")},
    {"spike", MESSAGE("equal-but-last"), REARRANGE_VALUES, .source = spike,
     .words = MESSAGE("all the same but the last")},
    {"same", MESSAGE("identical"), REARRANGE_COPY, .source = NULL,
     .words = MESSAGE("two arguments that are equal")},
    {"peak", MESSAGE("peaked"), REARRANGE_ORDER, .source = peak,
     .words = MESSAGE("every other item, then the rest backwards")},
    {"rotate_half", MESSAGE("half-rotated"), REARRANGE_ORDER, .source = rotate_half,
     .words = MESSAGE("the back half moved to the front")},
    {"rotate_one", MESSAGE("rotated"), REARRANGE_ORDER, .source = rotate_one,
     .words = MESSAGE("the first item moved to the end")},
    {"riffle", MESSAGE("riffled"), REARRANGE_ORDER, .source = riffle,
     .words = MESSAGE("the two halves taking turns")},
    {"low", MESSAGE("all-least"), REARRANGE_VALUES, true, .source = low,
     .words = MESSAGE("every item as small as the smallest")},
    {"alternate", MESSAGE("alternating"), REARRANGE_VALUES, .source = alternate,
     .words = MESSAGE("two values taking turns")},
    {"two_runs", MESSAGE("two-run"), REARRANGE_VALUES, .source = two_runs,
     .words = MESSAGE("one value for the first half, another for the second")},
    {"flip", MESSAGE("edge-flipped"), REARRANGE_EDGES, .source = NULL,
     .words = MESSAGE("each edge turned round")},
    {"broom", MESSAGE("broom-shaped"), REARRANGE_EDGES, .source = broom,
     .words = MESSAGE("a long chain that ends in many leaves")},
    {"caterpillar", MESSAGE("caterpillar-shaped"), REARRANGE_EDGES, .source = caterpillar,
     .words = MESSAGE("a long chain with a leaf at each vertex")},
    {"binary", MESSAGE("binary-tree"), REARRANGE_EDGES, .source = binary_tree,
     .words = MESSAGE("a full binary tree")},
    {"deal", MESSAGE("dealt"), REARRANGE_ORDER, .source = deal,
     .words = MESSAGE("every other item, then the rest")},
    {"reverse_front", MESSAGE("front-reversed"), REARRANGE_ORDER, .source = reverse_front,
     .words = MESSAGE("the first half backwards")},
    {"reverse_back", MESSAGE("back-reversed"), REARRANGE_ORDER, .source = reverse_back,
     .words = MESSAGE("the second half backwards")},
    {"swap_pairs", MESSAGE("pair-swapped"), REARRANGE_ORDER, .source = swap_pairs,
     .words = MESSAGE("neighbours swapped in pairs")},
    {"sawtooth", MESSAGE("sawtooth"), REARRANGE_VALUES, .source = sawtooth,
     .words = MESSAGE("short rising runs, over and over")},
};
// clang-format on

const Rearrangement *rearrangements(size_t *count) {
    *count = COUNT_OF(REARRANGEMENTS);
    return REARRANGEMENTS;
}

// Only equal members tie, so that every qsort gives the same sequence.
static int compare_places(const void *left, const void *right, void *array) {
    return part_compare(part_member(*(const Part *)array, *(const size_t *)left),
                        part_member(*(const Part *)array, *(const size_t *)right));
}

static void sort_integer_places(Part array, size_t *places, size_t count) {
    const size_t first = part_member(array, 0).at;
    int64_t *keys = memory_alloc(count + 1, sizeof *keys);
    for (size_t i = 0; i < count; i++)
        keys[i] = value_integer(array.value, first + places[i]);
    radix_sort(keys, places, count);
    free(keys);
}

typedef struct {
    const Rearrangement *how;
    size_t kept;
} Reordering;

static size_t select_places(const void *context, Part array, size_t *order) {
    const Rearrangement *how = ((const Reordering *)context)->how;
    const size_t kept = ((const Reordering *)context)->kept, n = part_length(array) - kept;
    size_t *places = memory_alloc(n, sizeof *places), count = 0;
    for (size_t i = 0; i < n; i++)
        places[i] = kept + i;
    const bool sorts = how->kind == REARRANGE_SORT || how->kind == REARRANGE_VALUES;
    if (sorts && array.shape->item->kind == SHAPE_SCALAR &&
        value_type_is_integer(array.value->type))
        sort_integer_places(array, places, n);
    else if (sorts)
        qsort_r(places, n, sizeof *places, compare_places, &array);
    for (; count < kept; count++)
        order[count] = count;
    // The back half stays, since that is where a spike is.
    for (size_t i = how->kind == REARRANGE_LENGTH ? n / 2 : 0; i < n; i++)
        order[count++] = places[how->source(i, n)];
    free(places);
    return count;
}

// The string with the alphabet's least and greatest letters in turn.
static Value borrow_letters(const Value *string, size_t kept, const Value *alphabet) {
    Value letters = part_letters(part_of(string)), borrowed = part_letters(part_of(alphabet));
    int ends[2] = {INT32_MAX, 0};
    for (size_t i = 0; i < borrowed.count; i++) {
        ends[0] = borrowed.ints[i] < ends[0] ? borrowed.ints[i] : ends[0];
        ends[1] = borrowed.ints[i] > ends[1] ? borrowed.ints[i] : ends[1];
    }
    for (size_t i = kept; i < letters.count && borrowed.count > 0; i++)
        letters.ints[i] = ends[i % 2];
    value_make_empty(&borrowed, string->type);
    part_push_letters(&borrowed, &letters);
    value_free(&letters);
    return borrowed;
}

static bool rearrange_sequence(const Rearrangement *how, const Value *from, size_t kept,
                               const Value *alphabet, Value *to) {
    if (how->source == NULL || value_length(from) < kept + 2)
        return false;
    const bool borrows = alphabet != NULL && how->kind == REARRANGE_VALUES &&
                         shape_of(from->type)->kind == SHAPE_STRING;
    Value borrowed = borrows ? borrow_letters(from, kept, alphabet) : (Value){0};
    *to = edit_select(borrows ? &borrowed : from, (Place){0}, select_places,
                      &(Reordering){how, kept});
    value_free(&borrowed);
    return true;
}

// Other columns, such as weights, stay.
static bool rearrange_edges(const Rearrangement *how, const Value *from, Value *to) {
    if (!shape_is_table(shape_of(from->type)) || from->type.base != BASE_INT || from->rows == 0 ||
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

static bool copy_sequence(const Value *from, const Value *earlier, Value *to) {
    if (earlier == NULL || earlier->type.base != from->type.base ||
        earlier->type.rank != from->type.rank ||
        (earlier->depths == NULL) != (from->depths == NULL) ||
        value_length(earlier) != value_length(from))
        return false;
    *to = value_copy(earlier);
    return true;
}

bool rearrange(const Rearrangement *how, const Value *from, size_t kept, const Value *earlier,
               Value *to) {
    if (how->kind == REARRANGE_COPY)
        return copy_sequence(from, earlier, to);
    if (how->kind == REARRANGE_EDGES)
        return kept == 0 && rearrange_edges(how, from, to);
    return shape_is_sequence(shape_of(from->type))
               ? rearrange_sequence(how, from, kept, earlier, to)
               : kept == 0 && rearrange_number(how, from, to);
}
