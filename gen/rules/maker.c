#include "gen/rules/maker.h"

#include "gen/call_orders.h"
#include "gen/rules/mend.h"
#include "gen/rules/rows.h"
#include "gen/rules/sequences.h"
#include "gen/tree_shapes.h"
#include "problems/edits.h"
#include "problems/formats/fields.h"
#include "problems/rules/choices.h"
#include "problems/rules/solver.h"
#include "problems/rules/variables.h"

#include <string.h>

static void push_number(Value *value, const Variable *variable, int64_t number) {
    if (variable->scale > 1)
        value_push_real(value, (double)number / (double)variable->scale);
    else
        value_push_integer(value, number);
}

static Lines pool_of(Maker *maker, const Variable *strings) {
    if (strings->source == NONE)
        return strings->words;
    const Value *source = &maker->input->args[maker->rules->variables[strings->source].place.arg];
    Lines pool = {arena_alloc(&maker->arena, source->count, sizeof(char *)), source->count};
    for (size_t i = 0; i < source->count; i++)
        pool.items[i] = value_string(source, i);
    pool.count = choices_sort_unique(pool.items, pool.count, sizeof(char *), choices_compare_words);
    return pool;
}

static const int64_t *draw_items(Maker *maker, size_t index, Domain domain, size_t count) {
    const Group *group = model_group_of(maker->rules, index);
    if (group != NULL && maker->drawn[index] == NULL)
        rows_draw(maker, group);
    if (group != NULL)
        return maker->drawn[index];
    Traits traits = maker->rules->variables[index].across;
    int64_t *values = arena_alloc(&maker->arena, count, sizeof *values);
    const Domain styled = draw_window(domain, maker->style, traits.is_distinct ? count : 0);
    draw_run(maker->random, &styled, traits, maker_number_spread(maker), values, count);
    mend_run(maker, index, &domain, values, count);
    return values;
}

static void make_scalars(Maker *maker, size_t index, size_t count, Value *out) {
    const Variable *variable = &maker->rules->variables[index];
    const int64_t *values = &maker->box.of[index].low; // a single value is chosen already
    if (variable->kind == VARIABLE_FIELD || variable->source != NONE)
        values =
            draw_items(maker, index,
                       draw_domain(maker, index, variable->across.is_distinct ? count : 0), count);
    for (size_t i = 0; i < count; i++)
        push_number(out, variable, values[i]);
}

static void make_strings(Maker *maker, size_t index, size_t count, Value *out) {
    const Variable *variable = &maker->rules->variables[index];
    if (variable_is_pooled(variable)) {
        Lines pool = pool_of(maker, variable);
        const int64_t *codes =
            draw_items(maker, index, domain_between(0, (int64_t)pool.count - 1), count);
        for (size_t i = 0; i < count; i++)
            value_push_string(out, pool.items[codes[i]], strlen(pool.items[codes[i]]));
        return;
    }
    const Sequence *strings = sequences_draw(maker, index, count);
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_clear(&text);
        for (size_t k = 0; k < strings[i].length; k++)
            letter_append(&text, strings[i].items[k]);
        value_push_string(out, buffer_text(&text), text.length);
    }
    buffer_free(&text);
}

static void make(Maker *maker, Place place, size_t count, Value *out);

// Where the model has only columns, the cells are blanks that those will fill.
static void make_rows(Maker *maker, Place row, size_t count, Value *out) {
    const Rules *rules = maker->rules;
    const Shape *shape = place_shape(rules->problem, row);
    size_t rows = model_find(rules, row), cells = model_find(rules, place_inside(row, EACH));
    if (cells != NONE && shape->item->kind == SHAPE_SCALAR) {
        const Sequence *drawn = sequences_draw(maker, rows, count);
        for (size_t i = 0; i < count; i++) {
            for (size_t k = 0; k < drawn[i].length; k++)
                push_number(out, &rules->variables[cells], drawn[i].items[k]);
            part_end(out, shape);
        }
        return;
    }
    const int64_t *widths = sequences_draw_lengths(maker, rows, count);
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += (size_t)widths[i];
    Value flat = {0};
    value_make_array(&flat, out->type.base, cells != NONE ? 0 : total);
    if (cells != NONE)
        make(maker, place_inside(row, EACH), total, &flat);
    for (size_t i = 0, at = 0; i < count; i++) {
        for (int64_t k = 0; k < widths[i]; k++)
            value_push_item(out, &flat, at++);
        part_end(out, shape);
    }
    value_free(&flat);
}

// Appends `count` of what is at the place. All that one node of the shape stands for are made at
// once, since rules such as `distinct` and `sorted` speak of them together.
static void make(Maker *maker, Place place, size_t count, Value *out) {
    const Rules *rules = maker->rules;
    const ShapeKind kind = place_shape(rules->problem, place)->kind;
    if (kind == SHAPE_SCALAR)
        make_scalars(maker, model_find(rules, place), count, out);
    else if (kind == SHAPE_STRING)
        make_strings(maker, model_find(rules, place), count, out);
    else if (place.depth > 0)
        make_rows(maker, place, count, out);
    else
        make(maker, place_inside(place, EACH),
             maker_length(maker, model_find(rules, place_length(place))), out);
}

static void put_column(Maker *maker, Place place) {
    Value *table = &maker->input->args[place.arg], column = {0};
    value_make_array(&column, table->type.base, 0);
    make(maker, place, value_length(table), &column);
    for (Cursor cell = {.input = maker->input, .place = place}; cursor_next(&cell);)
        value_set_item(table, cursor_part(&cell).at, &column, (size_t)cell.at.index[0]);
    value_free(&column);
}

// Where another item has the cell's value, and items are distinct, that one takes the cell's old.
static void put_cell(Maker *maker, size_t index) {
    const Rules *rules = maker->rules;
    Cursor cell = {.input = maker->input, .place = rules->variables[index].place};
    cursor_next(&cell);
    const Real old = cell.number;
    edit_set_code(maker->input, index, cell.at, maker->box.of[index].low);
    Cursor item = {.input = maker->input, .place = place_inside(place_cut(cell.place, 0), EACH)};
    if (place_shape(rules->problem, item.place)->kind != SHAPE_SCALAR ||
        !rules->variables[model_find(rules, item.place)].across.is_distinct)
        return;
    while (cursor_next(&item))
        if (item.at.index[0] != cell.at.index[0] && item.number == part_number(cursor_part(&cell)))
            edit_set(maker->input, item.at, old);
}

// First the whole, then over it the columns and the cells that rules single out.
static void make_argument(Maker *maker, size_t arg) {
    const Rules *rules = maker->rules;
    value_make_empty(&maker->input->args[arg], rules->problem->args[arg].type);
    make(maker, (Place){.arg = arg}, 1, &maker->input->args[arg]);
    size_t columns[MAX_VARIABLES];
    for (size_t i = 0, count = variables_columns(rules, arg, columns); i < count; i++)
        put_column(maker, rules->variables[columns[i]].place);
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_cell(&rules->variables[i]) && rules->variables[i].place.arg == arg)
            put_cell(maker, i);
}

static bool is_source(const Rules *rules, size_t arg) {
    for (size_t i = 0; i < rules->variable_count; i++)
        if (rules->variables[i].source != NONE &&
            rules->variables[rules->variables[i].source].place.arg == arg)
            return true;
    return false;
}

void maker_fill(Case *input, Limits limits, const Ranges *solved, Style style, Random *random) {
    if (input->problem->opened != NULL) {
        Case opened = case_create(input->problem->opened);
        maker_fill(&opened, limits, solved, style, random);
        fields_close(&opened, input);
        case_free(&opened);
        return;
    }
    const Rules *rules = input->problem->rules;
    Maker maker = {rules, limits, rules->box[limits], style, random, .input = input};
    // Lengths that may differ were solved for their greatest, and now get their range back.
    for (size_t i = 0; i < rules->variable_count; i++) {
        if (rules->variables[i].kind == VARIABLE_SCALAR ||
            rules->variables[i].kind == VARIABLE_NAME)
            maker.box.of[i] = solved->of[i];
        else if (variable_is_length(&rules->variables[i]))
            maker.box.of[i].high = solved->of[i].high;
    }
    solver_narrow(&(System){.rules = rules, .limits = limits}, &maker.box);
    for (int sources = 1; sources >= 0; sources--)
        for (size_t arg = 0; arg < rules->problem->arg_count; arg++)
            if (is_source(rules, arg) == sources)
                make_argument(&maker, arg);
    tree_shapes_draw(input, style.is_varied, random);
    call_orders_keep_filled(input);
    arena_free(&maker.arena);
}
