#include "problems/accept.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "problems/json_answer.h"
#include "problems/layout/output.h"
#include "problems/part.h"
#include "problems/value_json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHOWN_BYTES = 200, LEAD_BYTES = 30 };

static double allowed_gap(Accept accept, const Value *expected, const Value *got, double wanted,
                          double given) {
    if (accept.kind == ACCEPT_TOLERANCE)
        return accept.tolerance * fmax(1, fabs(wanted));
    if (accept.kind == ACCEPT_EXACT)
        return 0;
    bool are_doubles = expected->type.base == BASE_DOUBLE && got->type.base == BASE_DOUBLE;
    // A large integer that is one off is wrong, also where a language holds it in a double.
    bool is_real = are_doubles || wanted != floor(wanted);
    return ACCEPT_DEFAULT_TOLERANCE * (is_real ? fmax(1, fmax(fabs(wanted), fabs(given))) : 1);
}

static bool parts_equal(Accept accept, Part expected, Part got) {
    if (expected.shape->kind != got.shape->kind)
        return false;
    if (got.shape->kind == SHAPE_STRING)
        return strcmp(part_text(expected), part_text(got)) == 0;
    if (got.shape->kind == SHAPE_SCALAR) {
        long double wanted = part_number(expected), given = part_number(got);
        if (accept.casts && expected.value->type.base == BASE_BOOL)
            return (wanted != 0) == (given != 0);
        return value_type_is_number(expected.value->type) ==
                   value_type_is_number(got.value->type) &&
               (wanted == given ||
                fabsl(wanted - given) <=
                    allowed_gap(accept, expected.value, got.value, (double)wanted, (double)given));
    }
    const size_t length = part_length(got);
    bool equal = part_length(expected) == length;
    for (size_t i = 0; equal && i < length; i++)
        equal = parts_equal(accept, part_member(expected, i), part_member(got, i));
    return equal;
}

// Rows go by their length first, which no tolerance blurs.
static int compare_members(const void *left, const void *right) {
    const Part *first = left, *second = right;
    if (shape_is_array(first->shape) && part_length(*first) != part_length(*second))
        return part_length(*first) < part_length(*second) ? -1 : 1;
    return part_compare(*first, *second);
}

static Part *sorted_members(Part array) {
    Part *members = memory_alloc(part_length(array), sizeof *members);
    for (size_t i = 0; i < part_length(array); i++)
        members[i] = part_member(array, i);
    qsort(members, part_length(array), sizeof *members, compare_members);
    return members;
}

static bool equal_in_any_order(Accept accept, Part expected, Part got) {
    if (!shape_is_array(expected.shape) || !shape_is_array(got.shape) ||
        part_length(expected) != part_length(got))
        return false;
    Part *wanted = sorted_members(expected), *given = sorted_members(got);
    bool equal = true;
    for (size_t i = 0; equal && i < part_length(got); i++)
        equal = parts_equal(accept, wanted[i], given[i]);
    free(wanted);
    free(given);
    return equal;
}

static OutputMatch output_match(Accept accept) {
    if (accept.kind == ACCEPT_TOLERANCE)
        return (OutputMatch){.tolerance = accept.tolerance, .tolerates_integers = true};
    return (OutputMatch){.tolerance = accept.kind == ACCEPT_EXACT ? 0 : ACCEPT_DEFAULT_TOLERANCE,
                         .is_unordered = accept.kind == ACCEPT_UNORDERED};
}

bool answers_equal(Accept accept, const Value *expected, const Value *got) {
    if (accept.by_words)
        return outputs_equal(output_match(accept), value_string(expected, 0), value_string(got, 0));
    if (expected->is_json || got->is_json)
        return json_answers_equal((JsonMatch){output_match(accept).tolerance,
                                              accept.kind == ACCEPT_UNORDERED, accept.casts},
                                  expected, got);
    return parts_equal(accept, part_of(expected), part_of(got)) ||
           (accept.kind == ACCEPT_UNORDERED &&
            equal_in_any_order(accept, part_of(expected), part_of(got)));
}

Leeway answers_leeway(Accept accept, const Value *expected, const Value *got) {
    if (accept.has_several)
        return LEEWAY_SEVERAL;
    return accept.is_order_open && json_answers_are_reordered(expected, got) ? LEEWAY_ORDER
                                                                             : LEEWAY_NONE;
}

bool answers_may_agree(Accept accept, const Value *expected, const Value *got) {
    return answers_equal(accept, expected, got) ||
           answers_leeway(accept, expected, got) != LEEWAY_NONE;
}

const char *answer_json(Arena *arena, const Value *answer) {
    Buffer json = {0};
    value_print_json(answer, &json);
    return buffer_finish(&json, arena);
}

const char *answer_json_shown(Arena *arena, const char *json, const char *other) {
    if (json == NULL)
        return "";
    size_t same = 0;
    while (other != NULL && json[same] != '\0' && json[same] == other[same])
        same++;
    size_t start = same + LEAD_BYTES > MAX_SHOWN_BYTES ? same - LEAD_BYTES : 0;
    size_t gap = strcspn(json + start, " ");
    start += start > 0 && gap < LEAD_BYTES ? gap + 1 : 0;
    while ((json[start] & 0xC0) == 0x80)
        start++;
    json += start;
    size_t length = strnlen(json, start > 0 ? 3 * LEAD_BYTES : MAX_SHOWN_BYTES);
    while (!utf8_is_valid(json, length))
        length--;
    return arena_printf(arena, "%s%.*s%s", start > 0 ? "..." : "", (int)length, json,
                        json[length] != '\0' ? "..." : "");
}

const char *answer_shown(Arena *arena, const Value *answer) {
    return answer_json_shown(arena, answer_json(arena, answer), NULL);
}
