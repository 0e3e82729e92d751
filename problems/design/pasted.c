#include "problems/design/pasted.h"

#include "problems/json_answer.h"

#include <string.h>
#include <strings.h>

static void release(void *json) {
    json_decref(json);
}

// The results start with the constructor's null.
static bool starts_array_of(const char *at, const char *first) {
    return *at == '[' && strncmp(at + 1 + strspn(at + 1, " \t\r\n"), first, strlen(first)) == 0;
}

bool design_find_cases(Arena *arena, const DesignSpec *design, const Passage *passage,
                       PastedRuns *runs, Error *error) {
    const size_t before = runs->count;
    const char *const end = passage->text + strlen(passage->text);
    size_t line = passage->lines_before + 1;
    PastedCalls *last = NULL;
    for (const char *at = passage->text, *next; at < end; at = next) {
        const bool is_methods = starts_array_of(at, "\"") || starts_array_of(at, "'");
        json_t **slot = NULL;
        if (last != NULL && last->arguments == NULL && *at == '[')
            slot = &last->arguments;
        else if (last != NULL && last->results == NULL && starts_array_of(at, "null"))
            slot = &last->results;
        // An explanation may show an array of strings too.
        else if (is_methods && (last == NULL || last->results == NULL ||
                                strncasecmp(at + 1 + strcspn(at, "\"'"), design->name,
                                            strlen(design->name)) == 0)) {
            last = ARENA_PUSH(arena, runs->items, runs->count);
            *last = (PastedCalls){.line = line};
            slot = &last->methods;
        }
        json_error_t flaw = {.position = 1};
        if (slot != NULL &&
            (*slot = json_loadb(at, (size_t)(end - at), JSON_DISABLE_EOF_CHECK, &flaw)) == NULL)
            return FAIL(error, ERROR_INPUT, "%s:%zu: this array is no valid JSON", passage->name,
                        line + (size_t)(flaw.line > 1 ? flaw.line - 1 : 0));
        if (slot != NULL)
            arena_on_free(arena, release, *slot);
        for (next = at; next < at + flaw.position; next++)
            line += *next == '\n';
    }
    return runs->count > before ||
           FAIL(error, ERROR_INPUT,
                "%s:%zu: found no case; write the methods and their arguments as two arrays: "
                "[\"%s\", ...], [[...], ...]",
                passage->name, passage->lines_before + 1, design->name);
}

bool design_read_case(const Problem *problem, const PastedCalls *pasted, Example *example,
                      Error *error) {
    *example =
        (Example){.input.problem = problem,
                  .line = pasted->line,
                  .has_expected = pasted->results != NULL && problem->design->by_chance == NULL};
    if (example->has_expected)
        json_answer_make(pasted->results, &example->expected);
    return design_from_json(pasted->methods, pasted->arguments, &example->input, error) &&
           (problem->validate == NULL ||
            problem_check_case(&example->input, LIMITS_PRODUCT, error));
}
