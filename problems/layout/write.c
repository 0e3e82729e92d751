#include "problems/layout/write.h"

#include "problems/part.h"
#include "problems/rules/model.h"
#include "problems/rules/syntax.h"
#include "problems/value_json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Values that grow with a size have no more digits than this.
enum { PADDED_WIDTH = 8, DOUBLE_TEXT_SIZE = 400, MOST_DECIMALS = 17 };

typedef struct {
    Buffer *out;
    const Case *input;
    size_t line_start;
    Part parts[MAX_ARGS]; // of each argument, what the present node stands for
    int widths[MAX_ARGS];
} TextWriter;

// Judges write no exponents.
static void write_double(double number, Buffer *out) {
    char text[DOUBLE_TEXT_SIZE];
    for (int decimals = 1; decimals <= MOST_DECIMALS; decimals++) {
        snprintf(text, sizeof text, "%.*f", decimals, number);
        if (strtod(text, NULL) == number)
            break;
    }
    buffer_add(out, text);
}

static void start_word(const TextWriter *writer) {
    if (writer->out->length > writer->line_start)
        buffer_add_char(writer->out, ' ');
}

static void write_item(const TextWriter *writer, size_t arg) {
    const Part item = writer->parts[arg];
    if (item.shape->kind == SHAPE_STRING)
        buffer_add(writer->out, part_text(item));
    else if (item.value->type.base == BASE_DOUBLE)
        write_double(item.value->reals[item.at], writer->out);
    else
        integer_print(value_integer(item.value, item.at), writer->widths[arg], writer->out);
}

static void write_shape(TextWriter *writer, const Shape *shape);

// The arguments within it go in step. They are of one length in a valid case.
static void write_repeat(TextWriter *writer, const Shape *repeat) {
    Part *parts = &writer->parts[repeat->first_arg], sequences[MAX_ARGS];
    size_t count = SIZE_MAX;
    for (size_t i = 0; i < repeat->arg_count; i++) {
        sequences[i] = parts[i];
        parts[i] = part_member(sequences[i], 0);
        count = part_length(sequences[i]) < count ? part_length(sequences[i]) : count;
    }
    if (repeat->has_own_count) {
        start_word(writer);
        integer_print((int64_t)count, 1, writer->out);
    }
    while (count-- > 0) {
        write_shape(writer, repeat->item);
        for (size_t i = 0; i < repeat->arg_count; i++)
            parts[i] = part_next(parts[i]);
    }
    memcpy(parts, sequences, repeat->arg_count * sizeof *parts);
}

static void write_fields(TextWriter *writer, const Shape *record) {
    for (size_t i = 0; i < record->field_count; i++)
        write_shape(writer, &record->fields[i]);
}

static void write_blocks(TextWriter *writer, const Shape *block) {
    const Value *texts = &writer->input->blocks;
    const int arg = layout_find_arg(writer->input->problem->layout, block->count->text);
    const Real count = arg >= 0 ? part_number(writer->parts[arg]) : block->count->number;
    for (size_t i = 0; (Real)i < count; i++) {
        const char *text = texts->count > 0 ? value_string(texts, i % texts->count) : "";
        buffer_add(writer->out, text);
        writer->line_start = writer->out->length;
        if (*text == '\0')
            write_fields(writer, block);
    }
}

static void write_shape(TextWriter *writer, const Shape *shape) {
    if (shape->kind == SHAPE_REPEAT) {
        write_repeat(writer, shape);
    } else if (shape->is_block) {
        write_blocks(writer, shape);
    } else if (shape->is_choice) {
        const int64_t form = (int64_t)part_number(writer->parts[shape->first_arg]);
        write_fields(writer, &shape->fields[(uint64_t)(form - 1) % shape->field_count]);
    } else if (shape->kind == SHAPE_RECORD) {
        write_fields(writer, shape);
    } else {
        start_word(writer);
        if (shape->kind == SHAPE_LITERAL)
            buffer_add(writer->out, shape->text);
        else
            write_item(writer, shape->first_arg);
    }
    if (shape->is_line) {
        buffer_add_char(writer->out, '\n');
        writer->line_start = writer->out->length;
    }
}

// A range that follows a size is wider past the judge's limits than within them.
static bool may_gain_digits(const Problem *problem, size_t arg) {
    const bool is_array = shape_is_array(shape_of(problem->args[arg].type));
    if (!is_array || problem->rules == NULL || problem->has_generator)
        return is_array;
    size_t items = model_find(problem->rules, place_innermost(problem, (Place){.arg = arg}));
    if (items == NONE)
        return true;
    Range judged = problem->rules->box[LIMITS_JUDGE].of[items];
    Range widest = problem->rules->box[LIMITS_PRODUCT].of[items];
    return judged.low != widest.low || judged.high != widest.high;
}

static TextWriter start_writing(const Case *input, bool is_padded, Buffer *out) {
    TextWriter writer = {.out = out, .input = input, .line_start = out->length};
    for (size_t i = 0; i < MAX_ARGS; i++)
        writer.parts[i] = part_of(&input->args[i]);
    for (size_t i = 0; is_padded && i < input->problem->arg_count; i++)
        writer.widths[i] = may_gain_digits(input->problem, i) ? PADDED_WIDTH : 1;
    return writer;
}

static void write_case(const Case *input, bool is_padded, Buffer *out) {
    TextWriter writer = start_writing(input, is_padded, out);
    write_shape(&writer, &input->problem->layout->shape);
}

void layout_add_block(Case *input, const Case *other) {
    Buffer text = {0};
    TextWriter writer = start_writing(other, false, &text);
    write_fields(&writer, other->problem->layout->block);
    if (input->blocks.count == 0) {
        value_make_empty(&input->blocks, (ValueType){BASE_STRING, 1});
        value_push_string(&input->blocks, "", 0);
    }
    value_push_string(&input->blocks, buffer_text(&text), text.length);
    buffer_free(&text);
}

void layout_write(const Case *input, Buffer *out) {
    write_case(input, false, out);
}

const char *layout_input_text(Arena *arena, const Case *input) {
    if (input->problem->layout == NULL)
        return NULL;
    Buffer text = {0};
    layout_write(input, &text);
    return buffer_finish(&text, arena);
}

void layout_write_padded(const Case *input, Buffer *out) {
    write_case(input, true, out);
}
