// Reads a layout's notation.
#include "problems/layout/layout.h"

#include "base/memory.h"
#include "base/regex.h"
#include "base/utf8.h"
#include "problems/rules/parser.h"

#include <math.h>
#include <string.h>

static const char SPACES[] = " \t";

typedef struct {
    Arena *arena;
    Layout *layout;
    const char *at;   // the rest of the text
    Buffer whole;     // the text so far, tidied
    bool is_repeated; // the line that is being read
    int first_shared; // where that has forms, the first argument that they may share; else -1
    Shape *fields;    // of that line
    size_t field_count;
    Lines unwritten; // counts that the input does not hold, such as the n of a lone `n lines: x`
    const char *misused;
} LayoutParser;

static char *trimmed(Arena *arena, const char *text, size_t length) {
    while (length > 0 && strchr(SPACES, text[length - 1]) != NULL)
        length--;
    text = arena_substring(arena, text, length);
    return arena_string(arena, text + strspn(text, SPACES));
}

static double note_name(void *context, const char *name) {
    LayoutParser *parser = context;
    int arg = layout_find_arg(parser->layout, name);
    if (arg < 0)
        lines_add(parser->arena, &parser->unwritten, name);
    else if (shape_is_array(shape_of(parser->layout->args[arg].type)))
        parser->misused = parser->layout->args[arg].name;
    else
        parser->layout->is_count[arg] = true;
    return NAN;
}

static bool check_count(LayoutParser *parser, const SyntaxTree *count, Error *error) {
    Real value;
    if (!syntax_evaluate(count, note_name, parser, &value))
        return FAIL(error, ERROR_INPUT, "'%.100s' is no count, such as n, n-1 or 2*n", count->text);
    if (parser->misused != NULL)
        return FAIL(error, ERROR_INPUT, "%.100s holds many values, so it cannot be a count",
                    parser->misused);
    return true;
}

static Shape repeat_of(Arena *arena, Shape item, const SyntaxTree *count) {
    Shape *kept = arena_alloc(arena, 1, sizeof *kept);
    *kept = item;
    return (Shape){.kind = SHAPE_REPEAT,
                   .item = kept,
                   .first_arg = item.first_arg,
                   .arg_count = item.arg_count,
                   .count = count};
}

static bool add_arg(LayoutParser *parser, const char *name, int rank, Error *error) {
    Layout *layout = parser->layout;
    if (layout_find_arg(layout, name) >= 0)
        return FAIL(error, ERROR_INPUT, "the name %.100s is used twice", name);
    if (lines_have(&parser->unwritten, name))
        return FAIL(error, ERROR_INPUT, "%.100s is used as a count before it is read", name);
    if (layout->arg_count == MAX_ARGS)
        return FAIL(error, ERROR_INPUT,
                    "a layout has at most %d names; write many values as one array, such as a[9]",
                    MAX_ARGS);
    layout->args[layout->arg_count++] =
        (ArgSpec){.name = name, .type = {BASE_INT, rank}, .is_inferred = true};
    return true;
}

// In `m lines: k a[k]`, the table takes the place of the column before it.
static bool take_own_count(LayoutParser *parser, const SyntaxTree *count) {
    if (!parser->is_repeated || parser->field_count == 0)
        return false;
    const Shape *before = &parser->fields[parser->field_count - 1];
    if (before->kind != SHAPE_SCALAR ||
        strcmp(parser->layout->args[before->first_arg].name, count->text) != 0)
        return false;
    parser->field_count--;
    parser->layout->arg_count--;
    return true;
}

static bool read_literal(Arena *arena, const char **cursor, Shape *field) {
    const char *text = *cursor;
    bool is_quoted = *text == '"';
    size_t length = is_quoted ? strcspn(text + 1, "\" \t") : strspn(text, "-0123456789");
    if (length == 0 || (is_quoted && text[1 + length] != '"'))
        return false;
    *field =
        (Shape){.kind = SHAPE_LITERAL, .text = arena_substring(arena, text + is_quoted, length)};
    *cursor += is_quoted ? length + 2 : length;
    return true;
}

static bool read_field(LayoutParser *parser, const char **cursor, Shape *field, Error *error) {
    const char *start = *cursor;
    const SyntaxTree *count = NULL;
    const size_t length = regex_take("[A-Za-z_]\\w*", cursor, NULL) ? (size_t)(*cursor - start) : 0;
    const char *close = length > 0 && **cursor == '[' ? strchr(*cursor, ']') : NULL;
    if (close != NULL) {
        count = syntax_parse(parser->arena,
                             trimmed(parser->arena, *cursor + 1, (size_t)(close - *cursor - 1)));
        *cursor = close + 1;
    }
    if ((length == 0 && !read_literal(parser->arena, cursor, field)) ||
        strchr(" \t,|", **cursor) == NULL)
        return FAIL(error, ERROR_INPUT,
                    "cannot read '%.100s'; a line is like `n m`, `a[n]`, `m lines: u v` or "
                    "`n lines: a[m]`",
                    start);
    if (length == 0)
        return true;
    const char *name = arena_substring(parser->arena, start, length);
    const int shared = layout_find_arg(parser->layout, name);
    if (parser->first_shared >= 0 && count != NULL)
        return FAIL(error, ERROR_INPUT, "a form holds single values and fixed words, and no array");
    if (parser->first_shared >= 0 && shared >= parser->first_shared) {
        *field = (Shape){.kind = SHAPE_SCALAR, .first_arg = (size_t)shared, .arg_count = 1};
        for (size_t i = 0; i < parser->field_count; i++)
            if (parser->fields[i].arg_count > 0 && parser->fields[i].first_arg == field->first_arg)
                return FAIL(error, ERROR_INPUT, "the name %.100s is used twice", name);
        return true;
    }
    bool has_own_count = count != NULL && take_own_count(parser, count);
    if (count != NULL && !has_own_count && !check_count(parser, count, error))
        return false;
    *field = (Shape){.kind = SHAPE_SCALAR, .first_arg = parser->layout->arg_count, .arg_count = 1};
    if (count != NULL)
        *field = repeat_of(parser->arena, *field, count);
    field->has_own_count = has_own_count;
    return add_arg(parser, name, parser->is_repeated + (count != NULL), error);
}

// Reads "n-1 lines:", if the line starts so.
static bool read_repeats(LayoutParser *parser, const char **cursor, const SyntaxTree **count,
                         Error *error) {
    static const char *const WORDS[] = {"lines", "line", "개의 줄", "줄"};
    const char *colon = *cursor + strcspn(*cursor, ":\"");
    colon = *colon == ':' ? colon : NULL;
    const char *head =
        colon != NULL ? trimmed(parser->arena, *cursor, (size_t)(colon - *cursor)) : *cursor;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const char *word = strstr(head, WORDS[i]);
        if (colon == NULL && word != NULL && i == 0 && word > head && word[-1] == ' ')
            return FAIL(error, ERROR_INPUT, "a colon must follow `lines`, as in `n lines: x`");
        if (colon == NULL || word == NULL || strcmp(word, WORDS[i]) != 0)
            continue;
        *count = syntax_parse(parser->arena, trimmed(parser->arena, head, (size_t)(word - head)));
        *cursor = colon + 1;
        return check_count(parser, *count, error);
    }
    return colon == NULL ||
           FAIL(error, ERROR_INPUT, "only a count of lines comes before a colon: `n lines: x`");
}

// Up to a `|`, or the line's end.
static bool read_fields(LayoutParser *parser, const char **cursor, Shape *record, Error *error) {
    const size_t first_arg = parser->layout->arg_count;
    parser->fields = NULL;
    parser->field_count = 0;
    while (strchr("|", *(*cursor += strspn(*cursor, " \t,"))) == NULL) {
        Shape field;
        if (!read_field(parser, cursor, &field, error))
            return false;
        *ARENA_PUSH(parser->arena, parser->fields, parser->field_count) = field;
    }
    *record = (Shape){.kind = SHAPE_RECORD,
                      .fields = parser->fields,
                      .field_count = parser->field_count,
                      .first_arg = first_arg,
                      .arg_count = parser->layout->arg_count - first_arg};
    return true;
}

// An argument that the input does not hold.
static bool add_unwritten(LayoutParser *parser, const char *name, int rank, Error *error) {
    if (!add_arg(parser, name, rank, error))
        return false;
    parser->layout->is_count[parser->layout->arg_count - 1] = true;
    return true;
}

// Every name has a value on every line, and the column `form` tells which of them are written.
static bool read_forms(LayoutParser *parser, const char *cursor, Shape *line, Error *error) {
    Layout *layout = parser->layout;
    const size_t first_arg = layout->arg_count;
    const char *name = layout_find_arg(layout, "form") < 0
                           ? "form"
                           : arena_printf(parser->arena, "form%zu", first_arg + 1);
    if (!add_unwritten(parser, name, parser->is_repeated, error))
        return false;
    parser->first_shared = (int)layout->arg_count;
    Shape *forms = NULL;
    size_t count = 0;
    do {
        if (count == LAYOUT_MAX_FORMS)
            return FAIL(error, ERROR_INPUT, "a line may have at most %d forms", LAYOUT_MAX_FORMS);
        if (!read_fields(parser, &cursor, ARENA_PUSH(parser->arena, forms, count), error))
            return false;
        if (parser->field_count == 0)
            return FAIL(error, ERROR_INPUT, "a form must stand on each side of `|`");
    } while (*cursor++ == '|');
    layout->has_forms = true;
    *line = (Shape){.kind = SHAPE_RECORD,
                    .fields = forms,
                    .field_count = count,
                    .first_arg = first_arg,
                    .arg_count = layout->arg_count - first_arg,
                    .is_choice = true};
    return true;
}

static bool read_line(LayoutParser *parser, const char *text, Shape *line, Error *error) {
    const char *cursor = text;
    const SyntaxTree *count = NULL;
    if (!read_repeats(parser, &cursor, &count, error))
        return false;
    parser->is_repeated = count != NULL;
    parser->first_shared = -1;
    if (!(regex_find("(?:\"[^\"]*\"|\\[[^]]*\\])(*SKIP)(*FAIL)|\\|", cursor, NULL)
              ? read_forms(parser, cursor, line, error)
              : read_fields(parser, &cursor, line, error)))
        return false;
    line->text = text;
    line->is_line = true;
    if (count == NULL)
        return true;
    *line = repeat_of(parser->arena, *line, count);
    return line->arg_count > 0 ||
           FAIL(error, ERROR_INPUT, "the lines need a name for what they hold: `n lines: x`");
}

static bool blame_line(const char *line, Error *error) {
    error_prefix(error, "in the layout's line `%.100s`: ", line);
    return false;
}

static bool read_lines(LayoutParser *parser, Shape *record, Error *error);

static bool start_block(LayoutParser *parser, const SyntaxTree *count, Error *error) {
    if (parser->layout->block != NULL)
        return FAIL(error, ERROR_INPUT, "a layout may have one block, with no other inside it");
    if (!regex_take("\\s*\\{", &parser->at, NULL))
        return FAIL(error, ERROR_INPUT, "a block stands in braces: `t times: { n; a[n] }`");
    if (count->kind == SYNTAX_NAME && layout_find_arg(parser->layout, count->word) < 0) {
        parser->layout->is_open_ended = true;
        return add_unwritten(parser, count->word, 0, error);
    }
    return count->kind == SYNTAX_NAME || (count->kind == SYNTAX_NUMBER && count->number >= 1)
               ? check_count(parser, count, error)
               : FAIL(error, ERROR_INPUT, "the count of blocks is a name or a positive number");
}

static bool read_block(LayoutParser *parser, const char *head, const char *count, Shape *block,
                       Error *error) {
    *block = (Shape){.count = syntax_parse(parser->arena, count), .is_block = true};
    if (!start_block(parser, block->count, error))
        return blame_line(head, error);
    parser->layout->block = block; // until it has its last place
    buffer_add(&parser->whole, " { ");
    if (!read_lines(parser, block, error))
        return false;
    buffer_add(&parser->whole, " }");
    if (!regex_take("\\}", &parser->at, NULL))
        error_set(error, ERROR_INPUT, "the block is not closed by `}`");
    else if (block->arg_count == 0)
        error_set(error, ERROR_INPUT, "the lines need a name for what they hold: `n lines: x`");
    else
        return true;
    return blame_line(head, error);
}

// Up to a brace, or the text's end.
static bool read_lines(LayoutParser *parser, Shape *record, Error *error) {
    Arena *arena = parser->arena;
    Shape *lines = NULL;
    size_t count = 0;
    record->kind = SHAPE_RECORD;
    record->first_arg = parser->layout->arg_count;
    for (Match match;
         regex_take("(?:\"[^\"\\s]*+\"|[^;\\n{}])++",
                    (parser->at += strspn(parser->at, "; \t\n"), &parser->at), &match);) {
        const char *text = trimmed(arena, match.start[0], (size_t)(match.end[0] - match.start[0]));
        buffer_printf(&parser->whole, "%s%s", count > 0 ? "; " : "", text);
        if (regex_find("^(.*?) *(?:\\btimes|번) *:$", text, &match)) {
            if (!read_block(parser, text, match_group(arena, &match, 1),
                            ARENA_PUSH(arena, lines, count), error))
                return false;
        } else if (strcmp(text, "EOF") == 0) {
            parser->layout->is_open_ended = true;
            if (parser->at[strspn(parser->at, "; \t\n")] != '\0')
                return FAIL(error, ERROR_INPUT, "nothing may follow the layout's `EOF`");
        } else if (!read_line(parser, text, ARENA_PUSH(arena, lines, count), error)) {
            return blame_line(text, error);
        }
    }
    record->fields = lines;
    record->field_count = count;
    record->arg_count = parser->layout->arg_count - record->first_arg;
    return true;
}

Layout *layout_parse(Arena *arena, const char *text, Error *error) {
    Layout *layout = arena_alloc(arena, 1, sizeof *layout);
    LayoutParser parser = {
        .arena = arena, .layout = layout, .at = utf8_repair(arena, text, strlen(text))};
    const bool is_read =
        read_lines(&parser, &layout->shape, error) &&
        (*parser.at == '\0' ||
         FAIL(error, ERROR_INPUT,
              "cannot read the layout from '%.100s' on; a block is like `t times: { n; a[n] }`",
              parser.at)) &&
        (layout->arg_count > 0 ||
         FAIL(error, ERROR_INPUT, "the layout names no value; one is like 'n m; a[n]'"));
    layout->text = buffer_finish(&parser.whole, arena);
    layout->is_open_ended |= parser.unwritten.count > 0;
    for (size_t i = 0; i < layout->shape.field_count; i++)
        if (layout->shape.fields[i].is_block)
            layout->block = &layout->shape.fields[i];
    return is_read ? layout : NULL;
}
