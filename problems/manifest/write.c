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
} YamlWriter;

// YAML takes some of these for the end of a line, and refuses the others.
static bool needs_escape(uint32_t letter) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)letter);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || letter == 0xFFFE || letter == 0xFFFF;
}

// Characters in `escaped` get a backslash.
static void add_escaped(YamlWriter *writer, const char *text, const char *escaped) {
    text = utf8_repair(writer->arena, text, strlen(text));
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t letter = utf8_next(&text, end);
        if (needs_escape(letter))
            buffer_printf(&writer->text, letter == '\n' ? "\\n" : "\\u%04X", letter);
        else
            buffer_printf(&writer->text, "%s%.*s", strchr(escaped, *start) != NULL ? "\\" : "",
                          (int)(text - start), start);
    }
}

static void add_line(YamlWriter *writer, const char *start, const char *text) {
    buffer_add(&writer->text, start);
    add_escaped(writer, text, "");
    buffer_add_char(&writer->text, '\n');
}

static void add_quoted(YamlWriter *writer, const char *start, const char *text, const char *end) {
    if (text == NULL)
        return;
    buffer_printf(&writer->text, "%s\"", start);
    add_escaped(writer, text, "\"\\");
    buffer_printf(&writer->text, "\"%s\n", end);
}

// A file of the folder by its name, and any other by its whole path.
static const char *from_folder(YamlWriter *writer, const char *path) {
    const char *own = path_folder(writer->arena, path);
    if (path_is_same_file(own != NULL ? own : ".", writer->folder))
        return path_base_name(path);
    char *real = realpath(own != NULL ? own : ".", NULL);
    const char *whole = path_in(writer->arena, real, path_base_name(path));
    free(real);
    return whole;
}

static void add_file(YamlWriter *writer, const char *start, const Setting *setting) {
    if (setting->value != NULL)
        add_quoted(writer, start,
                   from_folder(writer, path_in(writer->arena, setting->folder, setting->value)),
                   "");
}

// The key `limit` holds in every language, so a limit to which the judge may add goes in `given`.
static bool is_limit_in_given(const Problem *problem) {
    return problem->limit_basis == LIMIT_STATED && JUDGES[problem->judge].gives_extra_time &&
           !problem->forbids_extra_time;
}

static void add_limits(YamlWriter *writer, const Problem *problem) {
    if (problem->judge != JUDGE_NONE)
        add_line(writer, "judge: ", JUDGES[problem->judge].id);
    if (!is_limit_in_given(problem))
        buffer_printf(&writer->text,
                      problem->limit_basis == LIMIT_STATED ? "limit: %g\n"
                                                           : "# limit: %g (assumed)\n",
                      problem->limit_seconds);
    if (problem->memory_limit_bytes > 0)
        buffer_printf(&writer->text, "memory: %.9g MB\n",
                      (double)problem->memory_limit_bytes / 0x1p20);
}

static void add_rules(YamlWriter *writer, const Problem *problem) {
    const bool has_given = problem->stated.count > 0 || is_limit_in_given(problem);
    buffer_add(&writer->text, has_given ? "\ngiven: |\n" : "\n# given: |\n");
    if (is_limit_in_given(problem))
        buffer_printf(&writer->text, "  time limit: %g s\n", problem->limit_seconds);
    for (size_t i = 0; i < problem->stated.count; i++)
        add_line(writer, "  ", problem->stated.items[i]);
    if (problem->assumed.count > 0)
        buffer_add(&writer->text, "# Assumed. Move each that holds into `given`:\n");
    for (size_t i = 0; i < problem->assumed.count; i++)
        add_line(writer, "#   ", problem->assumed.items[i]);
    if (problem->unread.count > 0)
        buffer_add(
            &writer->text,
            "# Unread. Say each as a formula or in a generator, then remove `incomplete`:\n");
    for (size_t i = 0; i < problem->unread.count; i++)
        add_line(writer, "#   ", problem->unread.items[i]);
    buffer_add(&writer->text,
               problem->unread.count > problem->unread_limits ? "incomplete: true\n" : "");
}

static void add_cases(YamlWriter *writer, const Problem *problem) {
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
        add_line(writer, i == 0 ? "\nexample: |\n  " : "  ", buffer_finish(&json, writer->arena));
    }
}

static void add_samples(YamlWriter *writer, const Declaration *said) {
    for (size_t i = 0; i < said->example_count; i++) {
        const Passage *sample = &said->examples[i];
        add_quoted(writer, i == 0 ? "\nexample:\n  - " : "  - ",
                   file_exists(sample->name) ? from_folder(writer, sample->name) : sample->text,
                   "");
    }
}

const char *manifest_write(Arena *arena, const char *folder, const Manifest *said,
                           const Problem *problem, Lines functions, const char *stub,
                           const char *generator_stub) {
    YamlWriter writer = {.arena = arena, .folder = folder};
    add_quoted(&writer, "title: ", problem->title.en, "");
    add_quoted(&writer, "url: ", problem->url, "");
    add_limits(&writer, problem);
    add_quoted(&writer, "stdin: ", problem->layout != NULL ? problem->layout->text : NULL, "");
    add_file(&writer, "reference: ", &said->reference);
    add_quoted(&writer, "# reference: ", stub, "");
    add_file(&writer, "gen: ", &said->generator);
    add_quoted(&writer, "# gen: ", generator_stub, "");
    if (said->accept.value != NULL && file_exists(said->accept.value))
        add_file(&writer, "accept: ", &said->accept);
    else
        add_quoted(&writer, "accept: ", said->accept.value, "");
    add_rules(&writer, problem);
    if (problem->layout != NULL)
        add_samples(&writer, &said->declaration);
    else
        add_cases(&writer, problem);
    for (size_t i = 0; i < functions.count; i++)
        add_quoted(&writer, i == 0 ? "\nsolutions:\n  " : "  ", functions.items[i], ": {}");
    buffer_add(&writer.text, said->naive.value == NULL ? "\n# naive: slow.py\n" : "\n");
    add_quoted(&writer, "naive: ", said->naive.value, "");
    buffer_add(&writer.text, "# claims:\n#   slow.py: O(n^2)\n");
    return buffer_finish(&writer.text, arena);
}
