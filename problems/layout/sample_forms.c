#include "problems/layout/sample_forms.h"

#include "base/regex.h"
#include "problems/layout/read.h"
#include "problems/layout/words.h"

enum { MOST_VALUES = 6 };

typedef struct {
    const char *words[LAYOUT_MAX_FORMS];
    size_t widths[LAYOUT_MAX_FORMS];
    size_t count;
} SeenForms;

static bool note_line(Arena *arena, const char *text, SeenForms *seen) {
    const char *end = text + strlen(text);
    const Word first = word_next(&text, end);
    const char *word = arena_substring(arena, first.text, first.length);
    const size_t width = word_count(text, end);
    for (size_t i = 0; i < seen->count; i++)
        if (strcmp(seen->words[i], word) == 0)
            return seen->widths[i] == width;
    if (seen->count == LAYOUT_MAX_FORMS || width > MOST_VALUES ||
        !regex_find("^[^\"]{1,20}$", word, NULL))
        return false;
    seen->words[seen->count] = word;
    seen->widths[seen->count++] = width;
    return true;
}

// With the last line as one string, the samples give its texts.
static bool note_samples(Arena *arena, const Sketch *sketch, const Samples *samples,
                         SeenForms *seen) {
    Error ignored;
    Layout *layout = layout_parse(arena, sketch_text(arena, sketch), &ignored);
    if (layout == NULL)
        return false;
    const size_t last = layout->arg_count - 1;
    layout->args[last].type.base = BASE_STRING;
    const Problem problem = {
        .args = layout->args, .arg_count = layout->arg_count, .layout = layout};
    bool is_well = true;
    for (size_t i = 0; is_well && i < samples->count; i++) {
        Case input;
        const char *text = samples->items[i].input.text;
        if (!layout_widen(layout, text, 0, &ignored) ||
            !layout_read(&problem, text, 0, &input, &ignored))
            return false;
        for (size_t k = 0; is_well && k < input.args[last].count; k++)
            is_well = note_line(arena, value_string(&input.args[last], k), seen);
        case_free(&input);
    }
    return is_well;
}

bool sample_forms_learn(Arena *arena, Sketch *sketch, const Samples *samples) {
    Sketch trial = sketch_copy(arena, sketch);
    SketchLine *line = &trial.lines[trial.count - 1];
    const SketchField whole = {
        .name = line->fields->name, .noun = line->fields->noun, .sentence = line->fields->sentence};
    if (line->count == NULL || whole.name == NULL)
        return false;
    *line = (SketchLine){.count = line->count, .in_block = line->in_block};
    sketch_add_field(arena, line, whole);
    SeenForms seen = {0};
    if (!note_samples(arena, &trial, samples, &seen))
        return false;
    *line = (SketchLine){.count = line->count, .in_block = line->in_block, .has_forms = true};
    const char *names[MOST_VALUES] = {0};
    bool do_differ = false;
    for (size_t i = 0; i < seen.count; i++) {
        do_differ |= seen.widths[i] != seen.widths[0];
        sketch_add_field(arena, line,
                         (SketchField){.literal = arena_printf(arena, "\"%s\"", seen.words[i]),
                                       .starts_form = true});
        for (size_t k = 0; k < seen.widths[i]; k++) {
            names[k] = names[k] != NULL ? names[k] : sketch_free_name(arena, &trial, NULL, false);
            sketch_add_field(arena, line, whole)->name = names[k];
        }
    }
    if (do_differ)
        *sketch = trial;
    return do_differ;
}
