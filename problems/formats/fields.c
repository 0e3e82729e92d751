#include "problems/formats/fields.h"

#include "problems/rules/cursor.h"
#include "problems/rules/model.h"

#include <string.h>

const FormField *format_field(const StringFormat *format, size_t arg) {
    const FormField *field = NULL;
    for (size_t i = 0; field == NULL && i < format->count; i++)
        field = form_field(&format->forms[i], arg);
    return field;
}

const Form *format_form_of(const StringFormat *format, const char *text) {
    for (size_t i = 0; i < format->count; i++)
        if (form_match(&format->forms[i], format->stops, text, NULL))
            return &format->forms[i];
    return NULL;
}

static void push_stand_in(const Case *opened, size_t arg, Value *values) {
    const Rules *rules = opened->problem->rules;
    const size_t variable = model_find(rules, place_items(opened->problem, (Place){.arg = arg}));
    if (values->type.base != BASE_STRING) {
        value_push_integer(values, values->count > 0  ? value_integer(values, values->count - 1)
                                   : variable != NONE ? rules->box[LIMITS_JUDGE].of[variable].low
                                                      : 0);
        return;
    }
    Buffer word = {0};
    buffer_add(&word, values->count > 0 ? value_string(values, values->count - 1) : "a");
    value_push_string(values, word.bytes, word.length);
    buffer_free(&word);
}

static bool report(const StringFormat *format, const Cursor *string, Error *error) {
    Arena arena = {0};
    error_set(error, ERROR_INPUT, "%s is %s, which breaks the rule '%s'",
              place_text(&arena, string->input->problem, string->at),
              arena_printf(&arena, "\"%.60s\"", string->text), format->line.formula->text);
    arena_free(&arena);
    return false;
}

static bool open_format(const StringFormat *format, const Case *input, FieldOrder order,
                        Case *opened, Error *error) {
    const size_t last_arg = format->first_arg + format->arg_count;
    const bool is_table = place_each_count(format->place) == MAX_RANK;
    bool fits = true;
    for (Cursor string = {.input = input, .place = format->place}; cursor_next(&string);) {
        const Form *form = format_form_of(format, string.text);
        if (form != NULL)
            form_match(form, format->stops, string.text, opened->args);
        else
            fits = fits && report(format, &string, error);
        const char *text = form != NULL ? form->text : "";
        value_set_string(&opened->args[format->place.arg], cursor_part(&string).at, text,
                         strlen(text));
        for (size_t arg = format->first_arg; arg < last_arg; arg++) {
            Value *values = &opened->args[arg];
            if ((form == NULL || form_field(form, arg) == NULL) && order == FIELDS_ALIGNED)
                push_stand_in(opened, arg, values);
            if (values->type.rank == MAX_RANK &&
                (!is_table || (size_t)string.at.index[1] + 1 == string.lengths[1]))
                value_end_row(values);
        }
    }
    return fits;
}

bool fields_open(const Case *input, FieldOrder order, Case *opened, Error *error) {
    const Problem *problem = input->problem;
    *opened = (Case){.problem = problem->opened};
    for (size_t arg = 0; arg < problem->opened->arg_count; arg++) {
        if (arg < problem->arg_count)
            opened->args[arg] = value_copy(&input->args[arg]);
        else
            value_make_empty(&opened->args[arg], problem->opened->args[arg].type);
    }
    bool fits = true;
    for (size_t i = 0; i < problem->formats->count; i++)
        fits &= open_format(&problem->formats->items[i], input, order, opened,
                            fits ? error : &(Error){0});
    // A lone string's form may lack a field, which must still hold a value.
    for (size_t arg = problem->arg_count; arg < problem->opened->arg_count; arg++)
        if (opened->args[arg].type.rank == 0 && opened->args[arg].count == 0)
            value_make_scalar(&opened->args[arg], opened->args[arg].type.base);
    return fits;
}

static void close_format(const StringFormat *format, const Case *opened, Value *strings) {
    Buffer text = {0};
    size_t index = 0;
    for (Cursor string = {.input = opened, .place = format->place}; cursor_next(&string);) {
        const Form *form = format->forms;
        while (form + 1 < format->forms + format->count && strcmp(form->text, string.text) != 0)
            form++;
        buffer_clear(&text);
        form_print(form, opened->args, index++, &text);
        value_set_string(strings, cursor_part(&string).at, buffer_text(&text), text.length);
    }
    buffer_free(&text);
}

void fields_close(const Case *opened, Case *input) {
    const Formats *formats = input->problem->formats;
    Value printed[MAX_ARGS];
    for (size_t arg = 0; arg < input->problem->arg_count; arg++)
        printed[arg] = value_copy(&opened->args[arg]);
    for (size_t i = 0; i < formats->count; i++)
        close_format(&formats->items[i], opened, &printed[formats->items[i].place.arg]);
    // Pushed anew, a value no longer carries the text of the forms.
    for (size_t arg = 0; arg < input->problem->arg_count; arg++) {
        value_make_empty(&input->args[arg], printed[arg].type);
        part_push(&input->args[arg], part_of(&printed[arg]));
        value_free(&printed[arg]);
    }
}
