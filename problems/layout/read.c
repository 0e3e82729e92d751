#include "problems/layout/read.h"

#include "problems/layout/words.h"
#include "problems/rules/syntax.h"

#include <math.h>

// Of a longer text the shortest block is held to the rules, for its share of a sum is the least.
enum { SAMPLE_BYTES = 4096 };

typedef struct {
    const Layout *layout;
    Case *input;
    Value *args;
    ArgSpec *widened;   // where the words are only looked at, these types grow to hold them
    const char *cursor; // within the present line
    const char *line_end;
    const char *end;
    size_t line_number;
    bool has_started;
    const Shape *line; // of the layout, while one is being read
    int depth;         // how many repeats are open
} TextReader;

static bool next_line(TextReader *reader) {
    do {
        if (reader->has_started && reader->line_end == reader->end)
            return false;
        reader->cursor = reader->line_end + reader->has_started;
        reader->has_started = true;
        reader->line_end = strchrnul(reader->cursor, '\n');
        reader->line_number++;
    } while (word_next(&(const char *){reader->cursor}, reader->line_end).length == 0);
    return true;
}

static size_t lines_left(TextReader reader, size_t most) {
    size_t count = 0;
    while (count < most && next_line(&reader))
        count++;
    return count;
}

static double value_of_name(void *context, const char *name) {
    const TextReader *reader = context;
    int arg = layout_find_arg(reader->layout, name);
    if (arg < 0 || reader->args[arg].count == 0)
        return NAN;
    const Value *value = &reader->args[arg];
    return value->type.base == BASE_STRING ? -1 : value_real(value, 0);
}

// NaN where the input does not hold the count.
static double count_of(TextReader *reader, const SyntaxTree *formula) {
    Real count = NAN;
    syntax_evaluate(formula, value_of_name, reader, &count);
    return (double)count;
}

static bool push_word(Value *value, const char *name, Word word, Error *error) {
    int64_t integer;
    double real;
    BaseType base = value->type.base;
    if (base == BASE_STRING)
        value_push_string(value, word.text, word.length);
    else if (base == BASE_DOUBLE && word_to_double(word, &real))
        value_push_real(value, real);
    else if (word_to_integer(word, &integer) && (base == BASE_LONG || integer == (int32_t)integer))
        value_push_integer(value, integer);
    else
        return FAIL(error, ERROR_INPUT, "'%.*s' does not fit %.100s, which holds values of type %s",
                    (int)(word.length < 60 ? word.length : 60), word.text, name,
                    value_type_name((ValueType){base, 0}));
    return true;
}

static bool take_word(TextReader *reader, Word *word, Error *error) {
    *word = word_next(&reader->cursor, reader->line_end);
    return word->length > 0 ||
           FAIL(error, ERROR_INPUT, "the line has fewer values than the layout's `%.100s` gives",
                reader->line->text);
}

// A count that the input does not hold is all that is left, but a word or a line for each of the
// fields that come `after`.
static bool read_count(TextReader *reader, const Shape *repeat, size_t after, double *count,
                       Error *error) {
    Word word;
    if (repeat->has_own_count)
        return take_word(reader, &word, error) &&
               (word_to_double(word, count) ||
                FAIL(error, ERROR_INPUT, "%.100s must be a count", repeat->count->text));
    *count = count_of(reader, repeat->count);
    if (isnan(*count))
        *count = (double)(reader->line != NULL ? word_count(reader->cursor, reader->line_end)
                                               : lines_left(*reader, SIZE_MAX)) -
                 (double)after;
    return true;
}

// A column that a line does not hold repeats a value of its own, which is likely a valid one.
static void fill_column(Value *column, size_t count) {
    Value last = {0};
    value_make_empty(&last, column->type);
    if (column->count > 0)
        value_push_item(&last, column, column->count - 1);
    else
        push_word(&last, "", (Word){"1", 1}, &(Error){0});
    while (column->count < count)
        value_push_item(column, &last, 0);
    value_free(&last);
}

static void fill_columns(TextReader *reader, const Shape *choice) {
    Value *columns = &reader->args[choice->first_arg];
    for (size_t i = 1; i < choice->arg_count; i++)
        fill_column(&columns[i], columns->count);
}

static bool read_shape(TextReader *reader, const Shape *shape, size_t after, Error *error);

static bool read_repeat(TextReader *reader, const Shape *repeat, size_t after, Error *error) {
    double count;
    if (!read_count(reader, repeat, after, &count, error))
        return false;
    reader->depth++;
    for (size_t i = 0; (double)i < count; i++)
        if (!read_shape(reader, repeat->item, 0, error))
            return false;
    reader->depth--;
    if (repeat->item->is_choice)
        fill_columns(reader, repeat->item);
    for (size_t i = 0; reader->depth > 0 && i < repeat->arg_count; i++)
        value_end_row(&reader->args[repeat->first_arg + i]);
    return true;
}

static bool read_fields(TextReader *reader, const Shape *record, Error *error) {
    for (size_t i = 0; i < record->field_count; i++)
        if (!read_shape(reader, &record->fields[i], record->field_count - i - 1, error))
            return false;
    return true;
}

static bool push_item(TextReader *reader, size_t arg, Word word, Error *error) {
    if (reader->widened != NULL && !reader->layout->is_count[arg] &&
        word_base(word) > reader->widened[arg].type.base)
        reader->widened[arg].type.base = word_base(word);
    return push_word(&reader->args[arg], reader->layout->args[arg].name, word, error);
}

static bool is_literal(Word word, const Shape *literal) {
    return word_equal(word, (Word){literal->text, strlen(literal->text)});
}

static bool has_form(const TextReader *reader, const Shape *form) {
    const char *cursor = reader->cursor;
    for (size_t i = 0; i < form->field_count; i++) {
        const Word word = word_next(&cursor, reader->line_end);
        if (word.length == 0 ||
            (form->fields[i].kind == SHAPE_LITERAL && !is_literal(word, &form->fields[i])))
            return false;
    }
    return word_count(cursor, reader->line_end) == 0;
}

static bool read_choice(TextReader *reader, const Shape *choice, Error *error) {
    size_t form = 0;
    while (form < choice->field_count && !has_form(reader, &choice->fields[form]))
        form++;
    if (form == choice->field_count)
        return FAIL(error, ERROR_INPUT, "the line has none of the forms of the layout's `%.100s`",
                    choice->text);
    Value *columns = &reader->args[choice->first_arg];
    value_push_integer(columns, (int64_t)form + 1);
    if (!read_fields(reader, &choice->fields[form], error))
        return false;
    for (size_t i = 1; i < choice->arg_count; i++)
        if (columns[i].count > 0)
            fill_column(&columns[i], columns->count);
    return true;
}

static void empty_block(TextReader *reader, const Shape *block) {
    for (Value *arg = &reader->args[block->first_arg];
         arg < &reader->args[block->first_arg + block->arg_count]; arg++)
        value_make_empty(arg, arg->type);
}

// All are kept as text, and one of them as the arguments.
static bool read_blocks(TextReader *reader, const Shape *block, size_t after, Error *error) {
    const double count = count_of(reader, block->count);
    const bool is_sample = reader->end - reader->line_end < SAMPLE_BYTES;
    Value *texts = &reader->input->blocks;
    value_make_empty(texts, (ValueType){BASE_STRING, 1});
    TextReader own = *reader;
    size_t own_index = 0, own_length = 0;
    while (isnan(count) ? lines_left(*reader, after + 1) > after : (double)texts->count < count) {
        const TextReader before = *reader;
        const char *start = before.line_end + (before.has_started && *before.line_end != '\0');
        empty_block(reader, block);
        if (!read_fields(reader, block, error))
            return false;
        if (reader->line_number == before.line_number)
            break;
        const size_t length = (size_t)(reader->line_end - start);
        Buffer text = {0};
        buffer_append(&text, start, length);
        buffer_add_char(&text, '\n');
        if (texts->count == 0 || (is_sample ? length > own_length : length < own_length)) {
            own = before;
            own_index = texts->count;
            own_length = length;
        }
        value_push_string(texts, text.bytes, text.length);
        buffer_free(&text);
    }
    if (texts->count == 0)
        return FAIL(error, ERROR_INPUT, "the input holds no block");
    if (isnan(count))
        value_push_integer(&reader->args[block->first_arg - 1], (int64_t)texts->count);
    value_set_string(texts, own_index, "", 0);
    empty_block(reader, block);
    return read_fields(&own, block, error);
}

static bool read_line(TextReader *reader, const Shape *line, Error *error) {
    const Shape *lone = line->field_count == 1 ? line->fields : NULL;
    // An empty array's line is blank, and those are passed over.
    if (lone != NULL && lone->kind == SHAPE_REPEAT && reader->depth == 0 &&
        count_of(reader, lone->count) == 0)
        return true;
    if (!next_line(reader))
        return FAIL(error, ERROR_INPUT, "the input ends within the layout's `%.100s`", line->text);
    if (line->is_choice) {
        reader->line = line;
        const bool is_read = read_choice(reader, line, error);
        reader->line = NULL;
        if (reader->depth == 0)
            fill_columns(reader, line);
        return is_read;
    }
    // A string that has a line to itself may hold spaces.
    if (lone != NULL && lone->kind == SHAPE_SCALAR &&
        reader->layout->args[lone->first_arg].type.base == BASE_STRING) {
        const char *end = reader->line_end;
        while (strchr(" \t\r", end[-1]) != NULL)
            end--;
        value_push_string(&reader->args[lone->first_arg], reader->cursor,
                          (size_t)(end - reader->cursor));
        return true;
    }
    reader->line = line;
    if (!read_fields(reader, line, error))
        return false;
    reader->line = NULL;
    return word_next(&reader->cursor, reader->line_end).length == 0 ||
           FAIL(error, ERROR_INPUT, "the line has more values than the layout's `%.100s` gives",
                line->text);
}

static bool read_shape(TextReader *reader, const Shape *shape, size_t after, Error *error) {
    if (shape->kind == SHAPE_REPEAT)
        return read_repeat(reader, shape, after, error);
    if (shape->is_block)
        return read_blocks(reader, shape, after, error);
    if (shape->kind == SHAPE_RECORD)
        return shape->is_line ? read_line(reader, shape, error) : read_fields(reader, shape, error);
    Word word;
    if (!take_word(reader, &word, error))
        return false;
    if (shape->kind == SHAPE_LITERAL)
        return is_literal(word, shape) ||
               FAIL(error, ERROR_INPUT, "the layout has %.100s here", shape->text);
    return push_item(reader, shape->first_arg, word, error);
}

static bool read_text(const Layout *layout, const char *text, size_t lines_before, Case *input,
                      ArgSpec *widened, Error *error) {
    TextReader reader = {.layout = layout,
                         .input = input,
                         .args = input->args,
                         .widened = widened,
                         .line_end = text,
                         .end = text + strlen(text),
                         .line_number = lines_before};
    bool fits = read_shape(&reader, &layout->shape, 0, error) &&
                (!next_line(&reader) ||
                 FAIL(error, ERROR_INPUT, "the input goes on after the layout `%.200s` has ended",
                      layout->text));
    if (!fits)
        error_prefix(error, "%zu: ", reader.line_number);
    return fits;
}

bool layout_read(const Problem *problem, const char *text, size_t lines_before, Case *input,
                 Error *error) {
    *input = case_create(problem);
    if (layout_is_verbatim(problem->layout)) {
        Value *whole = &input->args[0];
        value_set_string(whole, 0, text, strlen(text));
        return true;
    }
    for (size_t i = 0; i < problem->arg_count; i++)
        value_make_empty(&input->args[i], problem->args[i].type);
    if (read_text(problem->layout, text, lines_before, input, NULL, error))
        return true;
    case_free(input);
    return false;
}

bool layout_widen(Layout *layout, const char *text, size_t lines_before, Error *error) {
    if (layout_is_verbatim(layout))
        return true;
    Case words = {0};
    ArgSpec widened[MAX_ARGS];
    memcpy(widened, layout->args, sizeof widened);
    for (size_t i = 0; i < layout->arg_count; i++) {
        ValueType type = layout->args[i].type;
        type.base = layout->is_count[i] ? BASE_INT : BASE_STRING;
        value_make_empty(&words.args[i], type);
    }
    const bool fits = read_text(layout, text, lines_before, &words, widened, error);
    if (fits)
        memcpy(layout->args, widened, sizeof widened);
    case_free(&words);
    return fits;
}
