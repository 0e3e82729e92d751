#include "problems/layout/align.h"

#include "base/regex.h"
#include "problems/layout/read.h"
#include "problems/rules/parser.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_VARIANTS = 512 };

typedef struct {
    Arena *arena;
    Sketch *read;
    const Sketch *told;
    size_t at;      // in `read`
    size_t told_at; // in `told`
    bool agrees;
} Aligner;

static double any_value(void *context, const char *name) {
    (void)context;
    double value = 0;
    for (; *name != '\0'; name++)
        value = fmod(value * 31 + *name, 1009);
    return value + 2;
}

static bool is_known(const char *count) {
    return count != NULL && !count_is(count, COUNT_UNKNOWN) && !count_is(count, COUNT_UNWRITTEN);
}

static bool counts_differ(Arena *arena, const char *left, const char *right) {
    Real first, second;
    return is_known(left) && is_known(right) &&
           syntax_evaluate(syntax_parse(arena, left), any_value, NULL, &first) &&
           syntax_evaluate(syntax_parse(arena, right), any_value, NULL, &second) && first != second;
}

// 0 where it is no plain number.
static size_t number_of(const char *count) {
    return count != NULL && regex_find("^\\d{1,3}$", count, NULL) ? strtoul(count, NULL, 10) : 0;
}

static void remove_line(Sketch *sketch, size_t index) {
    memmove(&sketch->lines[index], &sketch->lines[index + 1],
            (--sketch->count - index) * sizeof *sketch->lines);
}

static void join_next(Arena *arena, Sketch *sketch, size_t index) {
    const SketchLine *next = &sketch->lines[index + 1];
    for (size_t i = 0; i < next->field_count; i++)
        sketch_add_field(arena, &sketch->lines[index], next->fields[i]);
    remove_line(sketch, index + 1);
}

static bool may_join_next(const Sketch *sketch, size_t index) {
    const SketchLine *line = &sketch->lines[index];
    return index + 1 < sketch->count && line->is_loose && line[1].is_loose && line->count == NULL &&
           line[1].count == NULL && line->in_block == line[1].in_block;
}

// A loose line that is not repeated becomes a line for each of its fields.
static Sketch split_loose(Arena *arena, const Sketch *sketch) {
    Sketch split = *sketch;
    split.lines = NULL;
    split.count = 0;
    for (size_t i = 0; i < sketch->count; i++) {
        SketchLine line = sketch->lines[i];
        const size_t parts =
            line.is_loose && line.count == NULL && !line.has_forms ? line.field_count : 1;
        line.field_count /= parts;
        for (size_t k = 0; k < parts; k++, line.fields++)
            sketch_add_line(arena, &split, line);
    }
    return split;
}

static void take_name(Aligner *aligner, SketchField *field, const SketchField *told) {
    field->noun = told->noun;
    field->sentence = told->sentence;
    if (told->stated != NULL && !aligner->read->is_named) {
        SketchField *other = sketch_find(aligner->read, told->stated);
        if (other != NULL && other != field && other->stated == NULL)
            sketch_rename(aligner->arena, aligner->read, other,
                          sketch_free_name(aligner->arena, aligner->read,
                                           arena_printf(aligner->arena, "%s2", other->name),
                                           false));
        sketch_rename(aligner->arena, aligner->read, field, told->stated);
    }
    field->stated = told->stated;
}

static void take_field(Aligner *aligner, const SketchLine *line, SketchField *field,
                       const SketchField *told) {
    take_name(aligner, field, told);
    const char *length = told->length != NULL ? told->length : told->letters;
    if (field->kind == ITEM_UNKNOWN)
        field->kind = told->kind;
    if (!is_known(length) || aligner->read->is_named)
        return;
    if (field->kind == ITEM_TEXT && !line->is_loose && told->length != NULL &&
        regex_find("(?:공백|빈 ?칸)(?:으로|을)|space", told->noun, NULL))
        *field = (SketchField){.name = field->name,
                               .length = COUNT_UNKNOWN,
                               .stated = field->stated,
                               .noun = field->noun,
                               .sentence = field->sentence};
    if (count_is(field->length, COUNT_UNKNOWN))
        field->length = length;
    else if (field->length == NULL && field->kind > ITEM_LETTER &&
             (told->letters != NULL || line->count == NULL ||
              aligner->told->lines[aligner->told_at].count != NULL))
        field->letters = length;
    if (field->letters != NULL &&
        regex_find("개의? (?:숫자|정수)|숫자 \\w+개|digits", told->noun, NULL))
        field->kind = ITEM_DIGITS;
}

static void take_fields(Aligner *aligner, SketchLine *line, const SketchLine *told) {
    const ItemKind kind = line->fields->kind;
    line->fields = NULL;
    line->field_count = 0;
    line->has_forms = told->has_forms;
    for (size_t i = 0; i < told->field_count; i++) {
        SketchField *field = sketch_add_field(aligner->arena, line, told->fields[i]);
        field->name = field->stated = NULL;
        field->kind = field->kind == ITEM_UNKNOWN && kind == ITEM_REAL ? kind : field->kind;
        take_name(aligner, field, &told->fields[i]);
    }
}

static void align_fields(Aligner *aligner, SketchLine *line, const SketchLine *told) {
    const SketchField *first = line->fields;
    const bool is_lone = line->field_count == 1, is_list = count_is(first->length, COUNT_UNKNOWN);
    const bool is_raw = is_lone && first->kind == ITEM_TEXT && !line->is_loose;
    const bool has_several = told->field_count > 1 && (!told->is_vague || is_list);
    const bool is_open =
        is_lone && (is_list || is_raw || number_of(first->length) == told->field_count);
    if (!aligner->read->is_named && (told->has_forms || (is_open && has_several))) {
        take_fields(aligner, line, told);
        return;
    }
    if (line->field_count == told->field_count && !told->has_forms) {
        for (size_t i = 0; i < line->field_count; i++)
            if (line->fields[i].literal == NULL)
                take_field(aligner, line, &line->fields[i], &told->fields[i]);
        return;
    }
    // A sentence may name only some of a line's values, but a plain list is whole.
    bool is_sure = !told->is_vague && !told->has_forms && !line->has_forms &&
                   (told->field_count > line->field_count ||
                    (told->field_count > 1 && told->fields[0].noun == told->fields[1].noun));
    for (size_t i = 0; i < told->field_count; i++)
        is_sure &= told->fields[i].stated != NULL && told->fields[i].length == NULL;
    aligner->agrees &= !is_sure;
    for (size_t i = 0; i < line->field_count; i++) {
        line->fields[i].noun = told->fields[i < told->field_count ? i : told->field_count - 1].noun;
        line->fields[i].sentence = told->fields->sentence;
    }
    // "Its start, its end and its length L"
    SketchField *last = &line->fields[line->field_count - 1];
    if (told->field_count == 1 && told->fields->stated != NULL && last->literal == NULL &&
        !line->has_forms)
        take_field(aligner, line, last, told->fields);
}

// The program has a loop where the statement lists its last lines one by one.
static bool take_rest(Aligner *aligner) {
    const Sketch *told = aligner->told;
    Sketch *read = aligner->read;
    const SketchLine last = read->lines[aligner->at];
    const char *count = last.count != NULL ? last.count : last.fields->length;
    if (read->is_named || aligner->at + 1 < read->count || aligner->told_at + 1 == told->count ||
        (number_of(count) == 0 && !count_is(last.count, COUNT_UNKNOWN) &&
         !(last.is_loose && last.count == NULL && count != NULL && strchr(count, '*') != NULL)))
        return false;
    for (size_t i = aligner->told_at; i < told->count; i++)
        if (told->lines[i].is_vague && (number_of(count) > 0 || told->lines[i].count != NULL))
            return false;
    for (read->count--; aligner->told_at < told->count; aligner->told_at++) {
        SketchLine *line = sketch_add_line(aligner->arena, read, last);
        line->count = told->lines[aligner->told_at].count;
        take_fields(aligner, line, &told->lines[aligner->told_at]);
    }
    aligner->at = read->count;
    return true;
}

static void align_single(Aligner *aligner, const SketchLine *told) {
    Sketch *read = aligner->read;
    SketchLine *line = &read->lines[aligner->at];
    const bool is_last = aligner->told_at + 1 == aligner->told->count;
    const bool wants_all = told->is_vague && is_last;
    while (may_join_next(read, aligner->at) &&
           (line->field_count < told->field_count || wants_all) &&
           line->fields[line->field_count - 1].length == NULL && line[1].fields->length == NULL)
        join_next(aligner->arena, read, aligner->at);
    align_fields(aligner, line, told);
}

// The program may read the first of many lines before its loop.
static void drop_first_round(Aligner *aligner, const SketchLine *told) {
    Sketch *read = aligner->read;
    size_t loop = aligner->at, fields = 0;
    for (; loop < read->count && read->lines[loop].count == NULL; loop++)
        fields += read->lines[loop].field_count;
    if (read->is_named || loop == read->count || fields != read->lines[loop].field_count ||
        !is_known(told->count) || !is_known(read->lines[loop].count) ||
        counts_differ(aligner->arena, arena_printf(aligner->arena, "%s+1", read->lines[loop].count),
                      told->count))
        return;
    read->lines[loop].count = told->count;
    while (loop-- > aligner->at)
        remove_line(read, loop);
}

static void align_repeated(Aligner *aligner, const SketchLine *told) {
    Sketch *read = aligner->read;
    drop_first_round(aligner, told);
    SketchLine *line = &read->lines[aligner->at];
    SketchField *first = line->fields;
    if (line->count == NULL && line->is_loose && first->length != NULL) {
        const bool is_flat =
            counts_differ(aligner->arena, first->length, told->count) &&
            ((!told->is_vague && told->field_count > 1) || told->fields->length != NULL);
        line->count = is_flat ? told->count : first->length;
        first->length = NULL;
        if (is_flat)
            take_fields(aligner, line, told);
    }
    if (line->count == NULL) {
        // So many lines, each read by itself.
        for (size_t i = 1; i < number_of(told->count) && aligner->at + 1 < read->count; i++)
            align_fields(aligner, &read->lines[aligner->at++],
                         &(SketchLine){.fields = &(SketchField){.noun = told->fields->noun,
                                                                .sentence = told->fields->sentence},
                                       .field_count = 1,
                                       .is_vague = true});
        align_fields(aligner, &read->lines[aligner->at], told);
        return;
    }
    if (count_is(line->count, COUNT_UNKNOWN))
        line->count = told->count;
    aligner->agrees &= read->is_named || !counts_differ(aligner->arena, line->count, told->count);
    align_fields(aligner, line, told);
}

bool sketch_align(Arena *arena, Sketch *read, const Sketch *told) {
    *read = told->count > 0 ? split_loose(arena, read) : sketch_copy(arena, read);
    Aligner aligner = {.arena = arena, .read = read, .told = told, .agrees = true};
    const bool lacks_block = read->blocks == NULL && !read->is_named && read->count == told->count;
    for (; aligner.told_at < told->count && aligner.at < read->count;
         aligner.told_at++, aligner.at++) {
        const SketchLine *said = &told->lines[aligner.told_at], *line = &read->lines[aligner.at];
        const bool is_block = line->in_block && line->count == NULL &&
                              !counts_differ(arena, said->count, read->blocks);
        if (take_rest(&aligner))
            break;
        if (said->count != NULL && !is_block)
            align_repeated(&aligner, said);
        else
            align_single(&aligner, said);
        // The source may not show the loop over the test cases.
        if (lacks_block && said->in_block) {
            read->lines[aligner.at].in_block = true;
            read->blocks = told->blocks;
        }
    }
    for (size_t i = aligner.told_at; i < told->count; i++)
        aligner.agrees &= told->lines[i].count == NULL && told->lines[i].is_vague;
    for (size_t i = aligner.at; told->count > 0 && i < read->count; i++)
        for (size_t k = 0; k < read->lines[i].field_count; k++)
            read->lines[i].fields[k].sentence = told->lines[told->count - 1].fields->sentence;
    if (count_is(read->blocks, COUNT_UNKNOWN) && told->blocks != NULL)
        read->blocks = told->blocks;
    return aligner.agrees;
}

static void set_letters_together(SketchField *field) {
    field->letters = field->length;
    field->length = NULL;
    field->kind = field->kind == ITEM_DIGITS ? ITEM_DIGITS : ITEM_TEXT;
}

void sketch_fill(Arena *arena, Sketch *sketch) {
    const char *last_length = COUNT_UNKNOWN;
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);) {
        SketchField *field = at.field;
        if (field->name == NULL)
            field->name = sketch_free_name(arena, sketch, NULL, field->length != NULL);
        if (at.line->is_loose && field->kind == ITEM_LETTER && field->length != NULL)
            set_letters_together(field);
        field->letters = count_is(field->letters, COUNT_UNKNOWN) ? NULL : field->letters;
        if (count_is(at.line->count, COUNT_UNKNOWN)) {
            at.line->count = NULL;
            const char *spare = sketch_spare_count(sketch, at.line);
            at.line->count = spare != NULL ? spare : COUNT_UNKNOWN;
        }
        if (count_is(field->length, COUNT_UNKNOWN) && field > at.line->fields) {
            field->length = field[-1].name;
        } else if (count_is(field->length, COUNT_UNKNOWN) && !at.line->has_forms) {
            const char *spare = sketch_spare_count(sketch, at.line);
            const bool is_square = at.line->count != NULL && field->noun != NULL &&
                                   regex_find(GRID_NOUN, field->noun, NULL);
            field->length = spare != NULL ? spare : is_square ? at.line->count : last_length;
        }
        last_length = at.line->count == NULL && field->length != NULL ? field->length : last_length;
    }
}

void sketch_give_types(const Sketch *sketch, Layout *layout) {
    for (SketchCursor at = {.sketch = sketch}; sketch_next(&at);) {
        const int arg = layout_find_arg(layout, at.field->name);
        if (arg >= 0 && !layout->is_count[arg] && at.field->kind > ITEM_INTEGER)
            layout->args[arg].type.base = at.field->kind == ITEM_REAL ? BASE_DOUBLE : BASE_STRING;
    }
}

Layout *sketch_layout(Arena *arena, const Sketch *sketch) {
    Error ignored;
    Layout *layout = layout_parse(arena, sketch_text(arena, sketch), &ignored);
    if (layout != NULL)
        sketch_give_types(sketch, layout);
    return layout;
}

// Takes one decision from *choices.
static bool decide(size_t *choices) {
    const bool is_so = *choices % 2 == 1;
    *choices /= 2;
    return is_so;
}

// False where there are not so many variants. Values apart come first: a string fits any line.
static bool vary(Arena *arena, Sketch *sketch, size_t choices) {
    for (size_t i = 0; i < sketch->count; i++) {
        SketchLine *line = &sketch->lines[i];
        SketchField *last = &line->fields[line->field_count - 1];
        if (!line->is_loose)
            continue;
        if (last->letters != NULL && last->length == NULL && line->field_count == 1) {
            if (!decide(&choices))
                *last = (SketchField){.name = last->name,
                                      .length = last->letters,
                                      .stated = last->stated,
                                      .noun = last->noun,
                                      .sentence = last->sentence};
        } else if (last->length != NULL && line->field_count == 1 && decide(&choices)) {
            if (line->count != NULL || decide(&choices)) {
                set_letters_together(last);
            } else {
                line->count = last->length;
                last->length = NULL;
            }
        } else if (may_join_next(sketch, i) && last->length == NULL && decide(&choices)) {
            join_next(arena, sketch, i--);
        }
    }
    return choices == 0;
}

static bool fits(Sketch *sketch, const Samples *samples) {
    Arena scratch = {0};
    Layout *layout = sketch_layout(&scratch, sketch);
    Error ignored;
    bool does_fit = layout != NULL && layout->is_open_ended == (sketch->ending != NULL);
    // So many letters are one word, while any line at all would pass for a string.
    for (SketchCursor at = {.sketch = sketch}; does_fit && sketch_next(&at);)
        if (at.field->letters != NULL && layout_find_arg(layout, at.field->name) >= 0)
            layout->args[layout_find_arg(layout, at.field->name)].type.base = BASE_INT;
    for (size_t i = 0; does_fit && i < samples->count; i++)
        does_fit = layout_widen(layout, samples->items[i].input.text, 0, &ignored);
    for (SketchCursor at = {.sketch = sketch}; does_fit && sketch_next(&at);) {
        const int arg = layout_find_arg(layout, at.field->name);
        if (arg >= 0 && layout->args[arg].type.base == BASE_STRING && !item_is_text(at.field->kind))
            at.field->kind = ITEM_TEXT;
    }
    arena_free(&scratch);
    return does_fit;
}

bool sketch_fit(Arena *arena, Sketch *sketch, const Samples *samples) {
    for (size_t choices = 0; choices < (size_t)2 * MOST_VARIANTS; choices++) {
        Arena scratch = {0};
        Sketch variant =
            choices < MOST_VARIANTS ? sketch_copy(&scratch, sketch) : split_loose(&scratch, sketch);
        const bool is_found =
            vary(&scratch, &variant, choices % MOST_VARIANTS) && fits(&variant, samples);
        if (is_found)
            *sketch = sketch_copy(arena, &variant);
        arena_free(&scratch);
        if (is_found)
            return true;
    }
    return false;
}
