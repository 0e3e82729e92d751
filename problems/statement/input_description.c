#include "problems/statement/input_description.h"

#include "base/regex.h"

static void add_form(Arena *arena, const Sketch *told, SketchLine *forms, const Match *form) {
    const char *word = arena_printf(arena, "\"%s\"", match_group(arena, form, 1)),
               *names = match_group(arena, form, 2);
    for (size_t i = 0; i < forms->field_count; i++)
        if (count_is(forms->fields[i].literal, word))
            return;
    sketch_add_field(arena, forms, (SketchField){.literal = word, .starts_form = true, .noun = ""});
    for (Match name; regex_take(" (\\w+)", &names, &name);) {
        const char *own = match_group(arena, &name, 1);
        own = count_is(sketch_stated_name(told, own), own) ? arena_printf(arena, "%s2", own) : own;
        sketch_add_field(arena, forms, (SketchField){.name = own, .stated = own, .noun = ""});
    }
}

void input_find_forms(Arena *arena, Sketch *told, InputSentences *sentences,
                      const TextLines *description) {
    SketchLine *last = &told->lines[told->count - 1], forms = {0};

    if (last->count == NULL || !regex_find("명령|쿼리|연산|질의|quer|command|operation",
                                           sentences->items[last->fields->sentence].text, NULL))
        return;
    const SketchLine before = *last;
    const size_t stated = sentences->count;
    last->field_count = 0; // its names are free for the forms
    Match form;
    for (size_t i = 0; i < description->count + stated; i++) {
        const bool is_input = i >= description->count;
        const char *text =
            is_input ? sentences->items[i - description->count].text : description->items[i].text;
        if (regex_find("^\"?([a-z][a-z_]+|[A-Z]|\\d)((?: [A-Za-z]\\d?)*)\"? ?[:—]", text, &form)) {
            add_form(arena, told, &forms, &form);
            if (!is_input && regex_find("[<≤]", text, NULL))
                *ARENA_PUSH(arena, sentences->items, sentences->count) =
                    input_sentence(arena, description->items[i]);
        }
        for (; is_input &&
               regex_find("(?<![\\w^,=<] )(?<![\\w^,])(\\d)((?: [a-z]\\b)+)", text, &form);
             text = form.end[0])
            add_form(arena, told, &forms, &form);
    }
    size_t count = 0;
    for (size_t i = 0; i < forms.field_count; i++) {
        count += forms.fields[i].starts_form;
        forms.fields[i].sentence = before.fields->sentence;
    }
    *last = before;
    if (count > 1)
        *last = (SketchLine){.count = last->count,
                             .fields = forms.fields,
                             .field_count = forms.field_count,
                             .in_block = last->in_block,
                             .has_forms = true};
}

void input_find_widths(Arena *arena, Sketch *told, const TextLines *description) {
    for (SketchLine *line = told->lines; line < told->lines + told->count; line++) {
        const char *noun = line->fields->noun;
        const bool is_open =
            count_is(line->fields->length, COUNT_UNKNOWN) ||
            (line->is_vague && line->fields->length == NULL && line == told->lines + 1 &&
             !regex_find("하나씩|좌표|위치가", noun, NULL));
        for (size_t i = 0; line->count != NULL && is_open && i < description->count; i++) {
            Match size;
            if (!regex_find("\\b([A-Za-z]) ?[×xX*] ?([A-Za-z])\\b", description->items[i].text,
                            &size))
                continue;
            const char *first = sketch_stated_count(arena, told, 1, match_group(arena, &size, 1)),
                       *second = sketch_stated_count(arena, told, 1, match_group(arena, &size, 2));
            line->count = count_is(line->count, COUNT_UNKNOWN) ? first : line->count;
            if (!count_is(line->count, first) && !count_is(line->count, second))
                continue;
            line->field_count = 1;
            line->fields->length = count_is(line->count, first) ? second : first;
            break;
        }
    }
}
