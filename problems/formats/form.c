#include "problems/formats/form.h"

#include "base/message.h"
#include "base/regex.h"

#include <ctype.h>
#include <string.h>

enum { MAX_DIGITS = 18 };

static const char *const DIGITS = "0123456789";

static bool refuse(const Form *form, const char *at, const char *why, Error *error) {
    size_t letter = 1;
    for (const char *byte = form->text; byte < at; byte++)
        letter += (*byte & 0xC0) != 0x80;
    return FAIL(error, ERROR_INPUT, "at letter %zu of \"%.100s\": %s", letter, form->text,
                translated(why));
}

static const char *take_fixed(Arena *arena, const char **at) {
    Match fixed;
    if (!regex_take("(?s)(?:\\{\\{|\\}\\}|(?!\\.\\.\\.)[^{}…])++", at, &fixed))
        return "";
    return regex_replace(arena, "([{}])\\1", "$1", match_group(arena, &fixed, 0));
}

static bool add_field(Arena *arena, Form *form, const char **at, Error *error) {
    const char *start = *at;
    Match match;
    if (!regex_take("\\{ ?([A-Za-z_]\\w*) ?(?::(?:0([1-9])|((?i)hh:mm(?::ss)?)))?\\}", at, &match))
        return refuse(form, start,
                      MESSAGE("a field is like {x}, {x:02}, {t:hh:mm} or {t:hh:mm:ss}; a brace "
                              "itself is written twice"),
                      error);
    const FormField field = {.before = form->end,
                             .name = match_group(arena, &match, 1),
                             .width = match.start[2] != NULL ? *match.start[2] - '0' : 0,
                             .clock = (int)(match.end[3] - match.start[3] + 1) / 3};
    for (size_t i = 0; i < form->count; i++)
        if (strcmp(form->fields[i].name, field.name) == 0)
            return refuse(form, start, MESSAGE("a field may come only once in a form"), error);
    *ARENA_PUSH(arena, form->fields, form->count) = field;
    return true;
}

bool form_parse(Arena *arena, const char *text, Form *form, Error *error) {
    *form = (Form){.text = text, .separator = ""};
    for (const char *at = text; form->end = take_fixed(arena, &at), *at != '\0';) {
        const char *start = at;
        if (!regex_take("\\.\\.\\.|…", &at, NULL)) {
            if (!add_field(arena, form, &at, error))
                return false;
            continue;
        }
        if (form->count == 0 || form->listed > 0)
            return refuse(form, start, MESSAGE("a form may have one list, after a field"), error);
        form->listed = form->count;
        form->separator = form->end;
    }
    return true;
}

const FormField *form_field(const Form *form, size_t arg) {
    for (size_t i = 0; i < form->count; i++)
        if (form->fields[i].arg == arg)
            return &form->fields[i];
    return NULL;
}

static bool skip(const char **at, const char *fixed) {
    const size_t length = strlen(fixed);
    const bool is_there = strncmp(*at, fixed, length) == 0;
    *at += is_there ? length : 0;
    return is_there;
}

static bool take_digits(const char **at, size_t count, int64_t *number) {
    for (*number = 0; count > 0 && isdigit((unsigned char)**at); count--)
        *number = 10 * *number + (*(*at)++ - '0');
    return count == 0;
}

// Only as form_print_number would spell it.
static bool take_number(const FormField *field, const char **at, int64_t *number) {
    if (field->clock == 0 && field->width == 0) {
        const bool is_negative = skip(at, "-");
        const size_t count = strspn(*at, DIGITS);
        const bool is_plain = count > 0 && count <= MAX_DIGITS &&
                              (**at != '0' || (count == 1 && !is_negative)) &&
                              take_digits(at, count, number);
        *number = is_plain && is_negative ? -*number : *number;
        return is_plain;
    }
    bool fits = take_digits(at, field->clock > 0 ? 2 : (size_t)field->width, number);
    for (int i = 1; fits && i < field->clock; i++) {
        int64_t part = 0;
        fits = skip(at, ":") && take_digits(at, 2, &part) && part < 60;
        *number = 60 * *number + part;
    }
    return fits;
}

// A stop may be a letter of several bytes.
static size_t word_length(const char *text, const char *stops) {
    const char *at = text;
    for (size_t bytes = 1; *at != '\0'; at += bytes) {
        for (bytes = 1; (at[bytes] & 0xC0) == 0x80;)
            bytes++;
        if (memmem(stops, strlen(stops), at, bytes) != NULL)
            break;
    }
    return (size_t)(at - text);
}

// The fields from `first` to before `last`; the form's very first has had its fixed text.
static bool take_fields(const Form *form, size_t first, size_t last, const char *stops,
                        const char **at, Value *args) {
    for (const FormField *field = form->fields + first; field < form->fields + last; field++) {
        int64_t number = 0;
        if (field > form->fields && !skip(at, field->before))
            return false;
        const size_t length = field->is_word ? word_length(*at, stops) : 0;
        if (field->is_word ? length == 0 : !take_number(field, at, &number))
            return false;
        if (args != NULL && field->is_word)
            value_push_string(&args[field->arg], *at, length);
        else if (args != NULL)
            value_push_integer(&args[field->arg], number);
        *at += length;
    }
    return true;
}

static bool matches_rest(const Form *form, const char *stops, const char *at, Value *args) {
    return take_fields(form, form->listed, form->count, stops, &at, args) &&
           strcmp(at, form->end) == 0;
}

bool form_match(const Form *form, const char *stops, const char *text, Value *args) {
    if (form->count > 0 && !skip(&text, form->fields[0].before))
        return false;
    for (bool goes_on = form->listed > 0; goes_on;) {
        if (!take_fields(form, 0, form->listed, stops, &text, args))
            return false;
        goes_on = !matches_rest(form, stops, text, NULL) && skip(&text, form->separator);
    }
    return matches_rest(form, stops, text, args);
}

void form_print_number(const FormField *field, int64_t number, Buffer *out) {
    if (field->clock > 1) {
        form_print_number(&(FormField){.clock = field->clock - 1}, number / 60, out);
        buffer_printf(out, ":%02d", (int)(number % 60));
    } else {
        buffer_printf(out, "%0*lld", field->clock > 0 ? 2 : field->width, (long long)number);
    }
}

// A change to a case may have left a field with too few values; they then come round again.
static void print_field(const FormField *field, const Value *values, size_t index, Buffer *out) {
    if (values->count > 0 && field->is_word)
        buffer_add(out, value_string(values, index % values->count));
    else if (values->count > 0)
        form_print_number(field, value_integer(values, index % values->count), out);
}

void form_print(const Form *form, const Value *args, size_t index, Buffer *out) {
    static const Value NO_LIST = {0};
    const Value *list = form->listed > 0 ? &args[form->fields[0].arg] : &NO_LIST;
    const bool has_rows = list->rows > 0;
    const size_t start = has_rows ? value_row_start(list, index % list->rows) : 0;
    const size_t length = has_rows ? value_row_length(list, index % list->rows) : list->count;
    for (size_t item = 0; item < length; item++) {
        for (size_t i = 0; i < form->listed; i++) {
            buffer_add(out, i == 0 && item > 0 ? form->separator : form->fields[i].before);
            print_field(&form->fields[i], &args[form->fields[i].arg], start + item, out);
        }
    }
    for (size_t i = form->listed; i < form->count; i++) {
        buffer_add(out, form->fields[i].before);
        print_field(&form->fields[i], &args[form->fields[i].arg], index, out);
    }
    buffer_add(out, form->end);
}

int64_t form_greatest(const FormField *field) {
    int64_t count = field->clock == 3 ? 360000 : field->clock == 2 ? 6000 : 1;
    for (int i = 0; i < field->width; i++)
        count *= 10;
    return count - 1;
}

// The signs and spaces of the fixed text, which no field holds.
static const char *skeleton(Arena *arena, const Form *form) {
    const char *clocks = regex_replace(arena, "(?i)\\{\\w+:(hh:mm[^}]*)\\}", "$1", form->text);
    return regex_replace(arena, "\\{ ?\\w[^{}]*\\}|[\\p{L}\\d]", "", clocks);
}

static const char *fixed_before(const Form *form, size_t field) {
    return field < form->count ? form->fields[field].before : form->end;
}

static bool start_alike(const Form *left, const Form *right) {
    for (size_t i = 0;; i++) {
        const char *first = fixed_before(left, i), *second = fixed_before(right, i);
        while (*first != '\0' && *first == *second)
            first++, second++;
        if (*first == *second && i < left->count && i < right->count) {
            if (left->fields[i].is_word != right->fields[i].is_word)
                return true;
            continue;
        }
        const Form *shorter = *first == '\0' ? left : right;
        const char next = *(*first == '\0' ? second : first);
        if (*first != '\0' && *second != '\0')
            return false;
        if (next == '\0' || i >= shorter->count)
            return next == '\0' || (i > 0 && shorter->fields[i - 1].is_word);
        return shorter->fields[i].is_word || isdigit((unsigned char)next);
    }
}

bool forms_overlap(const Form *left, const Form *right) {
    Arena arena = {0};
    const bool overlap =
        strcmp(skeleton(&arena, left), skeleton(&arena, right)) == 0 && start_alike(left, right);
    arena_free(&arena);
    return overlap;
}
