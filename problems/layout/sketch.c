#include "problems/layout/sketch.h"

#include "base/regex.h"
#include "problems/rules/syntax.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NAME "\\b[A-Za-z_]\\w*"

bool count_is(const char *count, const char *text) {
    return count != NULL && text != NULL && strcmp(count, text) == 0;
}

const char *count_of_span(Arena *arena, long first, const char *last) {
    last = regex_replace(arena, " |^\\(([^()]*)\\)$", "$1", last);
    last = regex_replace(arena, "^(\\d+)\\+([A-Za-z].*)", "$2+$1", last);
    last = regex_replace(arena, "(?<!\\w)(\\d+)(?=[A-Za-z])", "$1*", last);
    Match tail;
    long more = 1 - first;
    if (regex_find("(?:^|[-+])\\d{1,9}$", last, &tail)) {
        more += strtol(tail.start[0], NULL, 10);
        last = arena_substring(arena, last, (size_t)(tail.start[0] - last));
    }
    return *last == '\0' ? arena_printf(arena, "%ld", more)
           : more == 0   ? last
                         : arena_printf(arena, "%s%+ld", last, more);
}

SketchLine *sketch_add_line(Arena *arena, Sketch *sketch, SketchLine line) {
    SketchLine *added = ARENA_PUSH(arena, sketch->lines, sketch->count);
    *added = line;
    added->fields = NULL;
    added->field_count = 0;
    for (size_t i = 0; i < line.field_count; i++)
        sketch_add_field(arena, added, line.fields[i]);
    return added;
}

SketchField *sketch_add_field(Arena *arena, SketchLine *line, SketchField field) {
    SketchField *added = ARENA_PUSH(arena, line->fields, line->field_count);
    *added = field;
    return added;
}

Sketch sketch_copy(Arena *arena, const Sketch *sketch) {
    Sketch copy = {
        .blocks = sketch->blocks, .ending = sketch->ending, .is_named = sketch->is_named};
    for (size_t i = 0; i < sketch->count; i++)
        sketch_add_line(arena, &copy, sketch->lines[i]);
    return copy;
}

static void add_fields(Arena *arena, const Layout *layout, const Shape *record, SketchLine *line) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Shape *shape = &record->fields[i];
        const size_t before = line->field_count;
        if (record->is_choice) {
            add_fields(arena, layout, shape, line);
            line->has_forms = true;
            if (line->fields != NULL)
                line->fields[before].starts_form = true;
        } else if (shape->kind == SHAPE_LITERAL) {
            sketch_add_field(arena, line,
                             (SketchField){.literal = arena_printf(arena, "\"%s\"", shape->text)});
        } else {
            if (shape->has_own_count)
                sketch_add_field(arena, line, (SketchField){.name = shape->count->text});
            sketch_add_field(
                arena, line,
                (SketchField){.name = layout->args[shape->first_arg].name,
                              .length = shape->count != NULL ? shape->count->text : NULL});
        }
    }
}

static void add_lines(Arena *arena, const Layout *layout, const Shape *record, Sketch *sketch) {
    for (const Shape *shape = record->fields; shape < record->fields + record->field_count;
         shape++) {
        const SketchLine line = {.count = shape->count != NULL ? shape->count->text : NULL,
                                 .in_block = record->is_block};
        if (shape->is_block) {
            sketch->blocks = line.count;
            add_lines(arena, layout, shape, sketch);
        } else {
            add_fields(arena, layout, shape->kind == SHAPE_REPEAT ? shape->item : shape,
                       sketch_add_line(arena, sketch, line));
        }
    }
}

Sketch sketch_of_layout(Arena *arena, const Layout *layout) {
    Sketch sketch = {0};
    add_lines(arena, layout, &layout->shape, &sketch);
    return sketch;
}

bool sketch_next(SketchCursor *cursor) {
    const Sketch *sketch = cursor->sketch;
    size_t line = cursor->line != NULL ? (size_t)(cursor->line - sketch->lines) : 0;
    size_t field = cursor->line != NULL ? (size_t)(cursor->field - cursor->line->fields) + 1 : 0;
    for (; line < sketch->count; line++, field = 0) {
        for (cursor->line = &sketch->lines[line]; field < cursor->line->field_count; field++) {
            cursor->field = &cursor->line->fields[field];
            if (cursor->field->literal == NULL)
                return true;
        }
    }
    return false;
}

SketchField *sketch_find(const Sketch *sketch, const char *name) {
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (count_is(at.field->name, name))
            return at.field;
    return NULL;
}

const char *sketch_stated_name(const Sketch *sketch, const char *name) {
    const char *found = NULL;
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (at.field->stated != NULL && !count_is(found, name) &&
            strcasecmp(at.field->stated, name) == 0)
            found = at.field->stated;
    return found;
}

const char *sketch_stated_count(Arena *arena, const Sketch *sketch, long first, const char *last) {
    const char *count = count_of_span(arena, first, regex_replace(arena, "_[ij]\\b|_", "", last)),
               *out = "";
    for (Match name; regex_find("[A-Za-z]\\w*", count, &name); count = name.end[0]) {
        const char *known = sketch_stated_name(sketch, match_group(arena, &name, 0));
        if (known == NULL)
            return COUNT_UNKNOWN;
        out = arena_printf(arena, "%s%.*s%s", out, (int)(name.start[0] - count), count, known);
    }
    return arena_printf(arena, "%s%s", out, count);
}

static bool is_free(const Sketch *sketch, const char *name) {
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (count_is(at.field->name, name) || count_is(at.field->stated, name))
            return false;
    return regex_find("^(?!(?:lines?|times|form|EOF|i[sn]|are|min|max|sum|len|count|abs|answer)$)"
                      "[A-Za-z]\\w{0,20}$",
                      name, NULL);
}

const char *sketch_free_name(Arena *arena, const Sketch *sketch, const char *wanted,
                             bool is_array) {
    if (wanted != NULL && is_free(sketch, wanted))
        return wanted;
    for (const char *letter = is_array ? "abcd" : "xyzuvw"; *letter != '\0'; letter++)
        if (is_free(sketch, wanted = arena_substring(arena, letter, 1)))
            return wanted;
    for (int number = 1;; number++)
        if (is_free(sketch, wanted = arena_printf(arena, "x%d", number)))
            return wanted;
}

static void rename_in(Arena *arena, const char **count, const char *old, const char *name) {
    if (*count == NULL)
        return;
    Buffer out = {0};
    const char *text = *count;
    for (Match word; regex_find(NAME, text, &word); text = word.end[0]) {
        const char *found = match_group(arena, &word, 0);
        buffer_printf(&out, "%.*s%s", (int)(word.start[0] - text), text,
                      count_is(found, old) ? name : found);
    }
    buffer_add(&out, text);
    *count = buffer_finish(&out, arena);
}

void sketch_rename(Arena *arena, Sketch *sketch, SketchField *field, const char *name) {
    const char *old = field->name;
    field->name = name;
    rename_in(arena, &sketch->blocks, old, name);
    for (size_t i = 0; i < sketch->count; i++)
        rename_in(arena, &sketch->lines[i].count, old, name);
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);) {
        rename_in(arena, &at.field->length, old, name);
        rename_in(arena, &at.field->letters, old, name);
        at.field->name = count_is(at.field->name, old) ? name : at.field->name;
    }
}

static bool has_name(const char *count, const char *name) {
    for (Match word; count != NULL && regex_find(NAME, count, &word); count = word.end[0])
        if ((size_t)(word.end[0] - word.start[0]) == strlen(name) &&
            strncmp(word.start[0], name, strlen(name)) == 0)
            return true;
    return false;
}

bool sketch_counts_with(const Sketch *sketch, const char *name) {
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (has_name(at.line->count, name) || has_name(at.field->length, name) ||
            has_name(at.field->letters, name))
            return true;
    return has_name(sketch->blocks, name);
}

// The nearest line's first such integer; before all, one that the statement calls a count.
const char *sketch_spare_count(const Sketch *sketch, const SketchLine *line) {
    const char *best = NULL;
    size_t best_score = 0;
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at) && at.line < line;) {
        const SketchField *field = at.field;
        if (at.line->count != NULL || field->length != NULL || field->kind > ITEM_INTEGER ||
            field->name == NULL || sketch_counts_with(sketch, field->name))
            continue;
        const char *noun = field->noun != NULL ? field->noun : "";
        const bool is_side =
            regex_find("가로|세로|너비|높이|(?<![가-힣])[행열]의|width|height|column", noun,
                       NULL) ||
            regex_find("^[NMWHCnmwhc]$", field->name, NULL);
        if (line->count != NULL &&
            (!is_side || regex_find("(?<![행열]의 )(?:[개횟]수|(?<=의 )수)", noun, NULL)))
            continue;
        const size_t score = 1 + (size_t)(at.line - sketch->lines) * 2 +
                             (regex_find("개수|의 수|크기|길이|number|size|length", noun, NULL) ||
                              regex_find("^[Nn]$", field->name, NULL));
        best = score > best_score ? field->name : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

bool sketch_is_complete(const Sketch *sketch) {
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (count_is(at.line->count, COUNT_UNKNOWN) || count_is(at.field->length, COUNT_UNKNOWN) ||
            (at.line->has_forms && !at.line->fields[0].starts_form))
            return false;
    return sketch->count > 0 && !count_is(sketch->blocks, COUNT_UNKNOWN);
}

static const char *count_text(Arena *arena, const Sketch *sketch, const char *count) {
    if (!count_is(count, COUNT_UNWRITTEN) && !count_is(count, COUNT_UNKNOWN))
        return count;
    return sketch_free_name(arena, sketch, is_free(sketch, "t") ? "t" : "cases", false);
}

static void write_line(Arena *arena, const Sketch *sketch, const SketchLine *line, Buffer *out) {
    if (line->count != NULL)
        buffer_printf(out, "%s lines: ", count_text(arena, sketch, line->count));
    for (size_t i = 0; i < line->field_count; i++) {
        const SketchField *field = &line->fields[i];
        buffer_add(out, i == 0 ? "" : field->starts_form ? " | " : " ");
        buffer_add(out, field->literal != NULL ? field->literal : field->name);
        if (field->length != NULL)
            buffer_printf(out, "[%s]", count_text(arena, sketch, field->length));
    }
}

const char *sketch_text(Arena *arena, const Sketch *sketch) {
    Buffer out = {0};
    for (size_t i = 0; i < sketch->count; i++) {
        const SketchLine *line = &sketch->lines[i];
        buffer_add(&out, i > 0 ? "; " : "");
        if (line->in_block && (i == 0 || !line[-1].in_block))
            buffer_printf(&out, "%s times: { ", count_text(arena, sketch, sketch->blocks));
        write_line(arena, sketch, line, &out);
        if (line->in_block && (i + 1 == sketch->count || !line[1].in_block))
            buffer_add(&out, " }");
    }
    if (sketch->ending != NULL)
        buffer_printf(&out, "; %s", sketch->ending);
    return buffer_finish(&out, arena);
}
