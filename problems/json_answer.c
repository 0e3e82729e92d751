#include "problems/json_answer.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "problems/value_json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void json_answer_mark(Value *text) {
    Arena arena = {0};
    Buffer spaced = {0};
    bool is_quoted = false;
    const char *at = value_string(text, 0);
    for (at = utf8_repair(&arena, at, strlen(at)); *at != '\0'; at++) {
        is_quoted ^= *at == '"';
        if (*at == '\\' && at[1] != '\0')
            buffer_add_char(&spaced, *at++);
        if (is_quoted || *at != ' ')
            buffer_add_char(&spaced, *at);
        if (!is_quoted && *at == ',')
            buffer_add_char(&spaced, ' ');
    }
    value_make_empty(text, text->type);
    value_push_string(text, buffer_text(&spaced), spaced.length);
    text->is_json = true;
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
