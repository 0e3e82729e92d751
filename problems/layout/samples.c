#include "problems/layout/samples.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/regex.h"
#include "problems/layout/editor_tests.h"

#include <string.h>
#include <strings.h>

enum { MAX_OUTPUT_BYTES = 64 << 20 };

typedef enum { HEADING_NONE, HEADING_INPUT, HEADING_OUTPUT } Heading;

static bool skip_word(const char **cursor, const char *word) {
    bool is_there = strncasecmp(*cursor, word, strlen(word)) == 0;
    if (is_there)
        *cursor += strlen(word);
    *cursor += strspn(*cursor, " \t#*:");
    return is_there;
}

// A statement describes its input under a bare "입력", so that heads a sample only outside one.
static Heading heading_of(const char *line, bool may_be_bare) {
    skip_word(&line, "");
    bool is_sample =
        skip_word(&line, "예제") || skip_word(&line, "sample") || skip_word(&line, "example");
    Heading heading = skip_word(&line, "입력") || skip_word(&line, "input")    ? HEADING_INPUT
                      : skip_word(&line, "출력") || skip_word(&line, "output") ? HEADING_OUTPUT
                                                                               : HEADING_NONE;
    line += strspn(line, "0123456789 :*");
    if (!skip_word(&line, "복사")) // the label of the judge's button comes along
        skip_word(&line, "copy");
    return (is_sample || may_be_bare) && (*line == '\n' || *line == '\0') ? heading : HEADING_NONE;
}

static const char *next_line(const char *line) {
    const char *end = strchrnul(line, '\n');
    return end + (*end == '\n');
}

static const char *next_heading(const char *line, bool may_be_bare) {
    while (*line != '\0' && heading_of(line, may_be_bare) == HEADING_NONE)
        line = next_line(line);
    return line;
}

static size_t samples_start(const char *text) {
    return (size_t)(next_heading(text, false) - text);
}

static bool read_output_beside(Arena *arena, Sample *sample, Error *error) {
    static const char *const NAMES[][2] = {
        {"\\.in$", ".out"}, {"\\.in$", ".ans"}, {"input(?=[^/]*$)", "output"}};
    const char *path = sample->input.name;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *beside = regex_replace(arena, NAMES[i][0], NAMES[i][1], path);
        if (beside == path || !regex_find("\\.in$|\\d\\.txt$", path, NULL) || !file_exists(beside))
            continue;
        Buffer bytes = {0};
        bool is_read = file_read(beside, MAX_OUTPUT_BYTES, &bytes, error);
        sample->output = encoding_decode(arena, buffer_text(&bytes), bytes.length);
        buffer_free(&bytes);
        return is_read;
    }
    return true;
}

static bool add_editor_tests(Arena *arena, const Passage *passage, Samples *samples, Error *error) {
    EditorTests tests;
    if (!editor_tests_read(arena, passage, &tests, error))
        return false;
    for (size_t i = 0; i < tests.samples.count; i++)
        *ARENA_PUSH(arena, samples->items, samples->count) = tests.samples.items[i];
    return true;
}

static Passage part_of(Arena *arena, const Passage *whole, const char *start, const char *end) {
    Passage part = {whole->name, whole->lines_before,
                    arena_substring(arena, start, (size_t)(end - start))};
    for (const char *byte = whole->text; byte < start; byte++)
        part.lines_before += *byte == '\n';
    return part;
}

bool samples_read(Arena *arena, const Passage *passage, Samples *samples, Error *error) {
    if (editor_tests_are(passage))
        return add_editor_tests(arena, passage, samples, error);
    const char *text = passage->text;
    bool may_be_bare = text[samples_start(text)] == '\0';
    const char *line = next_heading(text, may_be_bare);
    Sample *sample = NULL;
    if (*line == '\0' || heading_of(line, may_be_bare) == HEADING_OUTPUT) {
        sample = ARENA_PUSH(arena, samples->items, samples->count);
        sample->input = part_of(arena, passage, text, line);
        if (*line == '\0')
            return read_output_beside(arena, sample, error);
    }
    while (*line != '\0') {
        const char *end = next_heading(next_line(line), may_be_bare);
        Passage part = part_of(arena, passage, next_line(line), end);
        if (heading_of(line, may_be_bare) == HEADING_INPUT) {
            sample = ARENA_PUSH(arena, samples->items, samples->count);
            sample->input = part;
        } else if (sample != NULL && sample->output == NULL) {
            sample->output = part.text;
        } else {
            return FAIL(error, ERROR_INPUT, "%s:%zu: this output follows no input", passage->name,
                        part.lines_before);
        }
        line = end;
    }
    return true;
}
