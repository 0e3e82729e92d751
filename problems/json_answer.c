#include "problems/json_answer.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "problems/value_json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void json_answer_take(const char *json, Value *answer) {
    Arena arena = {0};
    Buffer spaced = {0};
    bool is_quoted = false;
    for (const char *at = utf8_repair(&arena, json, strlen(json)); *at != '\0'; at++) {
        is_quoted ^= *at == '"';
        if (*at == '\\' && at[1] != '\0')
            buffer_add_char(&spaced, *at++);
        if (is_quoted || *at != ' ')
            buffer_add_char(&spaced, *at);
        if (!is_quoted && *at == ',')
            buffer_add_char(&spaced, ' ');
    }
    value_make_empty(answer, (ValueType){BASE_STRING, 0});
    value_push_string(answer, buffer_text(&spaced), spaced.length);
    answer->is_json = true;
    buffer_free(&spaced);
    arena_free(&arena);
}

void json_answer_make(const json_t *json, Value *answer) {
    char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    value_make_empty(answer, (ValueType){BASE_STRING, 0});
    value_push_string(answer, text, strlen(text));
    answer->is_json = true;
    free(text);
}

static bool numbers_equal(JsonMatch match, const json_t *expected, const json_t *got) {
    if (json_is_integer(expected) && json_is_integer(got))
        return json_equal(expected, got);
    const double wanted = json_number_value(expected);
    return fabs(wanted - json_number_value(got)) <= match.tolerance * fmax(1, fabs(wanted));
}

static int compare_texts(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static char **sorted_members(const json_t *array) {
    char **texts = memory_alloc(json_array_size(array), sizeof *texts);
    for (size_t i = 0; i < json_array_size(array); i++)
        texts[i] = json_dumps(json_array_get(array, i), JSON_ENCODE_ANY);
    qsort((void *)texts, json_array_size(array), sizeof *texts, compare_texts);
    return texts;
}

static bool have_same_members(const json_t *expected, const json_t *got) {
    char **wanted = sorted_members(expected), **given = sorted_members(got);
    bool are_same = true;
    for (size_t i = 0; i < json_array_size(got); i++) {
        are_same &= strcmp(wanted[i], given[i]) == 0;
        free(wanted[i]);
        free(given[i]);
    }
    free((void *)wanted);
    free((void *)given);
    return are_same;
}

// An array with a null in it is a tree or a run of calls: only its members may be in any order.
static bool is_same(JsonMatch match, const json_t *expected, const json_t *got) {
    if (json_is_number(expected) && json_is_number(got))
        return numbers_equal(match, expected, got);
    if (match.takes_null_as_empty && json_is_null(got) && json_is_array(expected))
        return json_array_size(expected) == 0;
    if (!json_is_array(expected) || !json_is_array(got))
        return json_equal(expected, got);
    const size_t count = json_array_size(got);
    if (json_array_size(expected) != count)
        return false;
    bool has_null = false, are_same = true;
    for (size_t i = 0; i < count; i++)
        has_null |= json_is_null(json_array_get(expected, i));
    const bool is_unordered = match.is_unordered && !has_null;
    match.is_unordered &= has_null;
    for (size_t i = 0; are_same && i < count; i++)
        are_same = is_same(match, json_array_get(expected, i), json_array_get(got, i));
    return are_same || (is_unordered && have_same_members(expected, got));
}

bool json_answers_equal(JsonMatch match, const Value *expected, const Value *got) {
    Buffer wanted = {0}, given = {0};
    value_print_json(expected, &wanted);
    value_print_json(got, &given);
    bool are_equal = strcmp(buffer_text(&wanted), buffer_text(&given)) == 0;
    if (!are_equal) {
        json_t *left = json_loads(buffer_text(&wanted), JSON_DECODE_ANY, NULL);
        json_t *right = json_loads(buffer_text(&given), JSON_DECODE_ANY, NULL);
        are_equal = is_same(match, left, right);
        json_decref(left);
        json_decref(right);
    }
    buffer_free(&wanted);
    buffer_free(&given);
    return are_equal;
}

// As in is_same, an array with a null in it keeps its order.
static const char *sorted_text(Arena *arena, const json_t *json) {
    if (json_is_number(json) && !json_is_integer(json))
        return arena_printf(arena, "%.15g", json_number_value(json));
    if (!json_is_array(json)) {
        char *dumped = json_dumps(json, JSON_ENCODE_ANY);
        const char *text = arena_printf(arena, "%s", dumped != NULL ? dumped : "");
        free(dumped);
        return text;
    }
    const size_t count = json_array_size(json);
    const char **texts = arena_alloc(arena, count + 1, sizeof *texts);
    bool has_null = false;
    for (size_t i = 0; i < count; i++) {
        has_null |= json_is_null(json_array_get(json, i));
        texts[i] = sorted_text(arena, json_array_get(json, i));
    }
    if (!has_null)
        qsort((void *)texts, count, sizeof *texts, compare_texts);
    Buffer joined = {0};
    buffer_add_char(&joined, '[');
    for (size_t i = 0; i < count; i++)
        buffer_printf(&joined, "%s,", texts[i]);
    buffer_add_char(&joined, ']');
    return buffer_finish(&joined, arena);
}

static const char *sorted_answer(Arena *arena, const Value *answer) {
    Buffer printed = {0};
    value_print_json(answer, &printed);
    json_t *json = json_loads(buffer_text(&printed), 0, NULL);
    const char *text = json != NULL ? sorted_text(arena, json) : NULL;
    json_decref(json);
    buffer_free(&printed);
    return text;
}

bool json_answers_are_reordered(const Value *expected, const Value *got) {
    Arena arena = {0};
    const char *wanted = sorted_answer(&arena, expected), *given = sorted_answer(&arena, got);
    const bool are_same = wanted != NULL && given != NULL && strcmp(wanted, given) == 0;
    arena_free(&arena);
    return are_same;
}
