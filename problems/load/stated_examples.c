#include "problems/load/stated_examples.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/regex.h"
#include "problems/argument.h"
#include "problems/shape.h"

#include <string.h>

// How sure it is that the table holds examples: 0 for not at all.
static int match_columns(const ExampleTable *table, const ArgSpec *args, size_t arg_count,
                         StatedExamples *stated) {
    if (table->names.count != arg_count + 1)
        return 0;
    unsigned named = 0;
    for (size_t i = 0; i < arg_count; i++) {
        for (size_t column = 0; column < arg_count; column++) {
            if (strcmp(table->names.items[column], args[i].name) == 0) {
                stated->columns[i] = column;
                named |= 1U << i;
            }
        }
    }
    // Where only some names are the statement's, they may be so by chance.
    const bool has_all_names = named + 1 == 1U << arg_count;
    for (size_t i = 0; i < arg_count && !has_all_names; i++)
        stated->columns[i] = i;
    for (size_t i = 0; i < arg_count; i++) {
        const char *name = table->names.items[stated->columns[i]];
        stated->names[i] = regex_find("^[A-Za-z_]\\w*$", name, NULL) ? name : args[i].name;
    }
    stated->table = table;
    return 2 * table->is_announced + has_all_names;
}

StatedExamples stated_examples_find(const Statement *statement, const ArgSpec *args,
                                    size_t arg_count) {
    StatedExamples stated = {.any_answer = statement->any_answer};
    for (int sure = 3; sure > 0 && arg_count > 0; sure--) {
        for (size_t i = 0; i < statement->tables.count; i++) {
            const ExampleTable *table = &statement->tables.items[i];
            if (match_columns(table, args, arg_count, &stated) == sure)
                return stated;
        }
    }
    stated.table = NULL;
    for (size_t i = 0; i < arg_count; i++)
        stated.names[i] = args[i].name;
    return stated;
}

// Some tables leave the quotes off their strings.
static bool is_bare_string(const char *cell, ValueType type) {
    return !shape_is_array(shape_of(type)) &&
           (type.base == BASE_STRING || type.base == BASE_COUNT) && strchr("\"'[", *cell) == NULL;
}

static bool cell_widen(const char *cell, ValueType *type) {
    if (text_widen_type(cell, type))
        return true;
    const bool is_bare = is_bare_string(cell, *type);
    type->base = is_bare ? BASE_STRING : type->base;
    return is_bare;
}

static bool cell_read(const char *cell, ValueType type, Value *value) {
    if (text_to_value(cell, type, value))
        return true;
    if (!is_bare_string(cell, type))
        return false;
    value_make_empty(value, type);
    value_push_string(value, cell, strlen(cell));
    return true;
}

static bool argument_read(const char *cell, const ArgSpec *arg, Value *value) {
    return arg->linking != LINKING_NONE ? text_to_nodes(cell, arg, value)
                                        : cell_read(cell, arg->type, value);
}

static bool cell_fits(const char *cell, const ArgSpec *arg) {
    Value value = {0};
    const bool fits = argument_read(cell, arg, &value);
    value_free(&value);
    return fits;
}

size_t stated_examples_widen(const StatedExamples *stated, const Problem *problem,
                             ValueType *types) {
    size_t fitting = 0;
    for (size_t row = 0; stated->table != NULL && row < stated->table->row_count; row++) {
        const char **cells = stated->table->rows[row].cells.items;
        ValueType wider[MAX_ARGS + 1];
        memcpy(wider, types, (problem->arg_count + 1) * sizeof *types);
        bool fits = true;
        for (size_t i = 0; fits && i < problem->arg_count; i++) {
            const char *cell = cells[stated->columns[i]];
            const ArgSpec *arg = &problem->args[i];
            // A script's `number` may be a double.
            const bool may_widen = arg->is_inferred && value_type_is_number(arg->type);
            fits = arg->type.base == BASE_COUNT
                       ? cell_widen(cell, &wider[i])
                       : cell_fits(cell, arg) || (may_widen && text_widen_type(cell, &wider[i]));
        }
        if (problem->answer.base == BASE_COUNT)
            cell_widen(cells[problem->arg_count], &wider[problem->arg_count]);
        if (fits)
            memcpy(types, wider, (problem->arg_count + 1) * sizeof *types);
        fitting += fits;
    }
    return fitting;
}

// The judges take an answer of another type than the signature's, where it prints the same.
static bool read_expected(const char *cell, const Problem *problem, Value *expected) {
    ValueType type = problem->answer;
    Arena arena = {0};
    // A # ends a level of a tree's nodes.
    const bool is_nodes =
        problem->has_nodes &&
        text_to_nodes(regex_replace(&arena, "(?<=[, ])#", "null", cell), NULL, expected);
    arena_free(&arena);
    if (is_nodes)
        return true;
    if (problem_takes(problem, LINKING_LOOP) && type.base != BASE_BOOL && strchr(cell, ' ') != NULL)
        type = (ValueType){BASE_STRING, 0};
    if (type.base != BASE_COUNT && cell_read(cell, type, expected))
        return true;
    type = (ValueType){BASE_COUNT, 0};
    const bool is_value = text_widen_type(cell, &type);
    type.base = type.base == BASE_COUNT ? BASE_INT : type.base;
    return is_value && text_to_value(cell, type, expected);
}

void stated_examples_read(Arena *arena, const StatedExamples *stated, const Problem *problem,
                          CaseList *cases, Lines *unread) {
    for (size_t i = 0; stated->table != NULL && i < stated->table->row_count; i++) {
        const ExampleRow *row = &stated->table->rows[i];
        CaseList one = {.cases = memory_alloc(1, sizeof(Example)), .count = 1};
        *one.cases = (Example){.input.problem = problem, .line = row->line};
        bool fits = true;
        for (size_t arg = 0; fits && arg < problem->arg_count; arg++)
            fits = argument_read(row->cells.items[stated->columns[arg]], &problem->args[arg],
                                 &one.cases->input.args[arg]);
        one.cases->has_expected =
            read_expected(row->cells.items[problem->arg_count], problem, &one.cases->expected);
        if (!fits || !one.cases->has_expected)
            lines_add(arena, unread,
                      arena_printf(arena, translated("the example on line %zu"), row->line));
        one.cases->has_expected &= stated->any_answer == NULL;
        if (fits)
            case_list_move(&one, cases);
        case_list_free(&one);
    }
    if (stated->any_answer != NULL)
        lines_add(arena, unread, stated->any_answer);
}
