#include "problems/layout/editor_tests.h"

#include "base/encoding.h"
#include "base/regex.h"

#include <jansson.h>
#include <string.h>

bool editor_tests_are(const Passage *passage) {
    const char *ending = strrchr(passage->name, '.');
    return (ending != NULL && strcmp(ending, ".prob") == 0) ||
           (passage->text[strspn(passage->text, " \t\n")] == '{' &&
            strstr(passage->text, "\"tests\"") != NULL);
}

// NULL where it is missing or blank.
static const char *text_at(Arena *arena, const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL && text[strspn(text, " \t\r\n")] != '\0'
               ? encoding_decode(arena, text, strlen(text))
               : NULL;
}

// cph leaves a blank test for the user to fill in.
static void read_tests(Arena *arena, const char *name, const json_t *list, Samples *samples) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *test = json_array_get(list, i);
        const char *input = text_at(arena, test, "input");
        if (input != NULL)
            *ARENA_PUSH(arena, samples->items, samples->count) = (Sample){
                .input = {.name = arena_printf(arena, "%s: tests[%zu]", name, i), .text = input},
                .output = text_at(arena, test, "output")};
    }
}

bool editor_tests_read(Arena *arena, const Passage *passage, EditorTests *tests, Error *error) {
    json_error_t fault;
    json_t *whole = json_loads(passage->text, 0, &fault);
    if (whole == NULL)
        return FAIL(error, ERROR_INPUT, "%s:%d: this is no JSON, as cph saves it: %s",
                    passage->name, fault.line, fault.text);
    const json_t *list = json_object_get(whole, "tests");
    const double milliseconds = json_number_value(json_object_get(whole, "timeLimit"));
    const double megabytes = json_number_value(json_object_get(whole, "memoryLimit"));
    const char *url = text_at(arena, whole, "url");
    *tests = (EditorTests){.url = url != NULL && regex_find("^https?://", url, NULL) ? url : NULL,
                           .limits = {.name = passage->name, .text = ""}};
    if (milliseconds > 0)
        tests->limits.text = arena_printf(arena, "Time limit: %.0f ms\n", milliseconds);
    if (megabytes > 0)
        tests->limits.text =
            arena_printf(arena, "%sMemory limit: %.0f MB\n", tests->limits.text, megabytes);
    read_tests(arena, passage->name, list, &tests->samples);
    const bool is_interactive = json_is_true(json_object_get(whole, "interactive"));
    const bool has_list = json_is_array(list);
    json_decref(whole);
    if (is_interactive)
        return FAIL(error, ERROR_INPUT, "%s is of an interactive problem, which ordo cannot judge",
                    passage->name);
    return has_list || FAIL(error, ERROR_INPUT, "%s has no list named \"tests\"", passage->name);
}
