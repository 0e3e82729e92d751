#include "problems/manifest/write.h"

#include "base/files.h"
#include "base/utf8.h"
#include "problems/layout/layout.h"
#include "problems/value_json.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    Arena *arena;
    const char *folder;
    Buffer text;
} Draft;

// YAML takes some of these for the end of a line, and refuses the others.
static bool needs_escape(uint32_t letter) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)letter);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || letter == 0xFFFE || letter == 0xFFFF;
}

// Characters in `escaped` get a backslash.
static void add_escaped(Draft *draft, const char *text, const char *escaped) {
    text = utf8_repair(draft->arena, text, strlen(text));
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t letter = utf8_next(&text, end);
        if (needs_escape(letter))
            buffer_printf(&draft->text, letter == '\n' ? "\\n" : "\\u%04X", letter);
        else
            buffer_printf(&draft->text, "%s%.*s", strchr(escaped, *start) != NULL ? "\\" : "",
                          (int)(text - start), start);
    }
}

static void add_line(Draft *draft, const char *start, const char *text) {
    buffer_add(&draft->text, start);
    add_escaped(draft, text, "");
    buffer_add_char(&draft->text, '\n');
}

static void add_quoted(Draft *draft, const char *start, const char *text, const char *end) {
    if (text == NULL)
        return;
    buffer_printf(&draft->text, "%s\"", start);
    add_escaped(draft, text, "\"\\");
    buffer_printf(&draft->text, "\"%s\n", end);
}

// A file of the folder by its name, and any other by its whole path.
static const char *from_folder(Draft *draft, const char *path) {
    const char *own = path_folder(draft->arena, path);
    if (path_is_same_file(own != NULL ? own : ".", draft->folder))
        return path_base_name(path);
    char *real = realpath(own != NULL ? own : ".", NULL);
    const char *whole = path_in(draft->arena, real, path_base_name(path));
    free(real);
    return whole;
}

static void add_file(Draft *draft, const char *start, const Setting *setting) {
    if (setting->value != NULL)
        add_quoted(draft, start,
                   from_folder(draft, path_in(draft->arena, setting->folder, setting->value)), "");
}

static void add_rules(Draft *draft, const Problem *problem) {
    buffer_add(&draft->text, problem->stated.count > 0 ? "\ngiven: |\n" : "\n# given: |\n");
    for (size_t i = 0; i < problem->stated.count; i++)
        add_line(draft, "  ", problem->stated.items[i]);
    if (problem->assumed.count > 0)
        buffer_add(&draft->text, "# Assumed. Move each that holds into `given`:\n");
    for (size_t i = 0; i < problem->assumed.count; i++)
        add_line(draft, "#   ", problem->assumed.items[i]);
    if (problem->unread.count > 0)
        buffer_add(
            &draft->text,
            "# Unread. Say each as a formula or in a generator, then remove `incomplete`:\n");
    for (size_t i = 0; i < problem->unread.count; i++)
        add_line(draft, "#   ", problem->unread.items[i]);
    buffer_add(&draft->text, problem->unread.count > 0 ? "incomplete: true\n" : "");
}

static void add_cases(Draft *draft, const Problem *problem) {
    for (size_t i = 0; i < problem->example_count; i++) {
        const Example *example = &problem->examples[i];
        Buffer json = {0};
        case_print_json(&example->input, &json);
        if (example->has_expected) {
            json.length--; // the closing brace
            buffer_add(&json, ", \"expected\": ");
            value_print_json(&example->expected, &json);
            buffer_add_char(&json, '}');
        }
        add_line(draft, i == 0 ? "\nexample: |\n  " : "  ", buffer_finish(&json, draft->arena));
    }
}

static void add_samples(Draft *draft, const Declaration *said) {
    for (size_t i = 0; i < said->example_count; i++) {
        const Passage *sample = &said->examples[i];
        add_quoted(draft, i == 0 ? "\nexample:\n  - " : "  - ",
                   file_exists(sample->name) ? from_folder(draft, sample->name) : sample->text, "");
    }
}

const char *manifest_write(Arena *arena, const char *folder, const Manifest *said,
                           const Problem *problem, Lines functions) {
    Draft draft = {.arena = arena, .folder = folder};
    add_quoted(&draft, "title: ", problem->title.en, "");
    add_quoted(&draft, "url: ", problem->url, "");
    buffer_printf(&draft.text, "limit: %g\n", problem->limit_seconds);
    add_quoted(&draft, "stdin: ", problem->layout != NULL ? problem->layout->text : NULL, "");
    add_file(&draft, "reference: ", &said->reference);
    add_file(&draft, "gen: ", &said->generator);
    if (said->accept.value != NULL && file_exists(said->accept.value))
        add_file(&draft, "accept: ", &said->accept);
    else
        add_quoted(&draft, "accept: ", said->accept.value, "");
    add_rules(&draft, problem);
    if (problem->layout != NULL)
        add_samples(&draft, &said->declaration);
    else
        add_cases(&draft, problem);
    for (size_t i = 0; i < functions.count; i++)
        add_quoted(&draft, i == 0 ? "\nsolutions:\n  " : "  ", functions.items[i], ": {}");
    buffer_add(&draft.text, said->naive.value == NULL ? "\n# naive: slow.py\n" : "\n");
    add_quoted(&draft, "naive: ", said->naive.value, "");
    buffer_add(&draft.text, "# claims:\n#   slow.py: O(n^2)\n");
    return buffer_finish(&draft.text, arena);
}
