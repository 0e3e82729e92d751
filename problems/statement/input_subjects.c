#include "problems/statement/input_subjects.h"

#include "problems/rules/parser.h"

#include <strings.h>

// A longer word in a formula is no name, unless the statement has brought it in.
enum { LONGEST_SYMBOL = 3 };

InputBounds input_bounds_start(Arena *arena, Sketch *sketch, const Statement *statement,
                               const InputSentences *sentences, Translation *out) {
    InputBounds bounds = {.arena = arena,
                          .sketch = sketch,
                          .statement = statement,
                          .sentences = sentences,
                          .out = out};
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);)
        if (sketch_find(sketch, at.field->name) == at.field)
            *ARENA_PUSH(arena, bounds.subjects, bounds.count) =
                (Subject){.field = at.field, .line = at.line};
    return bounds;
}

static const char *items_of(Arena *arena, const Subject *subject) {
    return arena_printf(arena, "%s%s", subject->field->name,
                        subject->field->length == NULL ? ""
                        : subject->line->count == NULL ? "[i]"
                                                       : "[i][j]");
}

const char *subject_amount(Arena *arena, const Subject *subject) {
    const char *items = items_of(arena, subject);
    return item_is_text(subject->field->kind) ? arena_printf(arena, "len(%s)", items) : items;
}

const char *subject_letter(Arena *arena, const Subject *subject) {
    const int depth = (subject->line->count != NULL) + (subject->field->length != NULL);
    return arena_printf(arena, "%s[%c]", items_of(arena, subject), "ijk"[depth]);
}

void input_bounds_add(InputBounds *bounds, const char *formula) {
    const TextLine *said =
        bounds->at < bounds->sentences->count ? &bounds->sentences->items[bounds->at].said : NULL;
    const char *name = bounds->statement != NULL ? bounds->statement->name : "--stdin";
    rule_lines_add(
        bounds->arena, &bounds->out->rules,
        (RuleLine){.formula = syntax_parse(bounds->arena, formula),
                   .place = said != NULL ? arena_printf(bounds->arena, "%s:%zu", name, said->number)
                                         : name,
                   .sentence = said != NULL ? said->text : NULL});
}

Subject *input_bounds_named(const InputBounds *bounds, const char *name) {
    for (int pass = 0; pass < 4; pass++) {
        for (Subject *subject = bounds->subjects; subject < bounds->subjects + bounds->count;
             subject++) {
            const SketchField *field = subject->field;
            const char *own = pass < 2                                            ? field->stated
                              : field->stated == NULL || bounds->sketch->is_named ? field->name
                                                                                  : NULL;
            if (own != NULL && (pass % 2 == 0 ? strcmp(own, name) : strcasecmp(own, name)) == 0 &&
                (pass != 1 || strchr("ij", *name) == NULL))
                return subject;
        }
    }
    return NULL;
}

Subject *input_bounds_find(InputBounds *bounds, const char *name, bool is_indexed) {
    Subject *found = input_bounds_named(bounds, name);
    for (Subject *subject = bounds->subjects;
         found == NULL &&
         (strlen(name) <= LONGEST_SYMBOL || bounds->at == bounds->sentences->count) &&
         subject < bounds->subjects + bounds->count;
         subject++)
        if (subject->field->stated == NULL && !subject->is_mentioned &&
            subject->field->sentence <= bounds->at &&
            (is_indexed ? subject_is_many(subject) : strchr("ij", *name) == NULL))
            found = subject;
    if (found == NULL || found->field->stated != NULL)
        return found;
    if (!bounds->sketch->is_named && !found->is_mentioned &&
        count_is(sketch_free_name(bounds->arena, bounds->sketch, name, false), name))
        sketch_rename(bounds->arena, bounds->sketch, found->field, name);
    found->field->stated = name;
    return found;
}
