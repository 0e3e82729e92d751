#include "gen/hard/fields.h"

#include "problems/edits.h"
#include "problems/rules/choices.h"
#include "problems/rules/solver.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A table of a fixed width up to this is a list of records, and no grid.
enum { WIDEST_RECORD = 4 };

// Numbers of so few values stand for kinds of things.
enum { MOST_SYMBOLS = 4 };

enum { MOST_COUNTED_SYMBOLS = 128 };

static Ranges box_of(const Case *input, const Sizes *sizes, Limits limits) {
    const Rules *rules = input->problem->rules;
    Ranges box = rules->box[limits];
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        int size = model_size_of(rules, i);
        if (variable->kind == VARIABLE_NAME
                ? model_length_equal_to(rules, i) != NONE
                : variable->kind == VARIABLE_SCALAR && !variable_is_cell(variable))
            box.of[i].low = box.of[i].high = edit_value_of(input, i);
        else if (size >= 0 && sizes->value[size] < box.of[i].high)
            box.of[i].high = sizes->value[size];
    }
    return solver_narrow(&(System){.rules = rules, .limits = limits}, &box) ? box
                                                                            : rules->box[limits];
}

int64_t field_code(const CaseField *field, int64_t value) {
    const Domain *domain = &field->domain;
    bool is_plain =
        domain->choices.items == NULL && domain->modulus == 1 && domain->hole_count == 0;
    return is_plain && domain->first <= value && value <= domain->last
               ? value
               : domain_code_near(domain, value);
}

static bool has_value(const CaseField *field, int64_t value) {
    return domain_value(&field->domain, field_code(field, value)) == value;
}

static void name_codes(CaseField *field) {
    bool has_letters = field->kinds & FIELD_OF_LETTERS;
    if (has_letters && !has_value(field, 'a') && has_value(field, '1'))
        field->kinds |= FIELD_OF_DIGITS;
    int64_t zero = !has_letters                     ? 0
                   : field->kinds & FIELD_OF_DIGITS ? '0'
                   : has_value(field, 'a')          ? 'a'
                                                    : ' ' + 1;
    field->a = field->zero = field_code(field, zero);
    field->one = field_code(field, zero + 1);
    field->b = field->a < field->domain.last ? field->a + 1 : field->a - 1;
}

static void add_field(CaseFields *fields, size_t variable, Place place, unsigned kinds,
                      Domain domain) {
    if (domain.first >= domain.last)
        return;
    if ((kinds & FIELD_OF_NUMBERS) && domain_size(&domain) <= MOST_SYMBOLS)
        kinds |= FIELD_OF_SYMBOLS;
    if ((kinds & FIELD_OF_SYMBOLS) && !(kinds & FIELD_OF_WORDS) && place.index[0] == EACH &&
        place.depth > 1 && place.index[1] == EACH)
        kinds |= FIELD_OF_CELLS;
    if (place.depth == 2 && place.index[1] != EACH)
        kinds |= FIELD_OF_COLUMN;
    CaseField field = {place, variable, kinds, .domain = domain};
    name_codes(&field);
    *ARENA_PUSH(&fields->maker.arena, fields->items, fields->count) = field;
}

// As vertices are, which the number of them bounds.
static bool is_bound_by_size(const Rules *rules, size_t variable) {
    for (const Relation *each = rules->relations; each < rules->relations + rules->relation_count;
         each++)
        for (size_t i = 0; !each->is_stricter && i < each->variable_count; i++)
            if (relation_has(each, variable) &&
                !variable_is_items(&rules->variables[each->variables[i]]))
                return true;
    return false;
}

static void add_items(CaseFields *fields, size_t index) {
    Maker *maker = &fields->maker;
    const Rules *rules = maker->rules;
    const Variable *variable = &rules->variables[index];
    const Place place = variable->place;
    size_t distinct = variable->across.is_distinct ? maker->input->args[place.arg].count : 0;
    Domain domain = draw_domain(maker, index, distinct);
    size_t around = model_length_around(rules, place, place.depth - 1);
    if (around == NONE)
        return;
    Range width = rules->box[LIMITS_JUDGE].of[around];
    bool is_row = place.depth == 2 && place.index[1] == EACH;
    if (place_is_letter(rules->problem, place)) {
        bool are_words = is_row && maker->box.of[around].low < maker->box.of[around].high;
        if (place.index[place.depth - 1] == EACH)
            add_field(fields, index, place,
                      FIELD_OF_LETTERS | FIELD_OF_SYMBOLS | (are_words ? FIELD_OF_WORDS : 0),
                      domain);
    } else if (is_row && width.low == width.high && width.high <= WIDEST_RECORD) {
        for (int column = 0; column < width.high; column++)
            add_field(fields, index, place_inside(place_cut(place, 1), column), FIELD_OF_NUMBERS,
                      domain);
    } else {
        const bool are_links = is_row && is_bound_by_size(rules, index) &&
                               rules->variables[model_find(rules, place_cut(place, 1))].is_ragged;
        add_field(fields, index, place, FIELD_OF_NUMBERS | (are_links ? FIELD_OF_LINKS : 0),
                  domain);
    }
}

bool fields_are_parallel(const CaseFields *fields, const CaseField *left, const CaseField *right) {
    const Rules *rules = fields->maker.rules;
    return place_each_count(left->place) == 1 && place_each_count(right->place) == 1 &&
           rules->variables[model_length_around(rules, left->place, 0)].same ==
               rules->variables[model_length_around(rules, right->place, 0)].same;
}

static bool is_near(int64_t left, int64_t right) {
    return left < right ? left + 1 == right : right == left || right + 1 == left;
}

// Whether the field and the next are a pair.
static bool mark_pair(const CaseFields *fields, CaseField *left) {
    const Rules *rules = fields->maker.rules;
    CaseField *right = left + 1;
    if (!(left->kinds & right->kinds & FIELD_OF_NUMBERS) ||
        !fields_are_parallel(fields, left, right))
        return false;
    const Group *group = model_group_of(rules, left->variable);
    bool are_alike = is_near(left->domain.first, right->domain.first) &&
                     is_near(left->domain.last, right->domain.last);
    bool are_vertices = group != NULL && group->graph != NULL
                            ? group->members[0] == left->variable
                            : are_alike && is_bound_by_size(rules, right->variable) &&
                                  (is_bound_by_size(rules, left->variable) ||
                                   relations_order(rules, left->variable, right->variable) != 0);
    if (are_vertices) {
        left->kinds = FIELD_OF_EDGES;
        right->kinds = 0;
    } else if (are_alike) {
        bool are_intervals = relations_order(rules, left->variable, right->variable) != 0;
        left->kinds |= are_intervals ? FIELD_OF_EDGES : FIELD_OF_POINTS;
    }
    return are_vertices || are_alike;
}

CaseFields fields_of(Case *input, const Sizes *sizes, Limits limits, Random *random) {
    const Rules *rules = input->problem->rules;
    CaseFields fields = {.maker = {.rules = rules,
                                   .limits = limits,
                                   .box = box_of(input, sizes, limits),
                                   .random = random,
                                   .input = input}};
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        const Place place = variable->place;
        if (variable->kind == VARIABLE_NAME || place.is_length || variable->scale > 1 ||
            variable->source != NONE)
            continue;
        if (variable->words.items != NULL && place_each_count(place) > 0)
            add_field(&fields, i, place, FIELD_OF_SYMBOLS,
                      domain_between(0, (int64_t)variable->words.count - 1));
        else if (variable_is_items(variable) && !model_is_part_of_pool(rules, i))
            add_items(&fields, i);
        else if (place.depth == 0 && variable->kind == VARIABLE_SCALAR &&
                 value_type_is_integer(input->args[place.arg].type))
            add_field(&fields, i, place, FIELD_OF_ONE, domain_of(rules, &rules->box[limits], i));
    }
    for (size_t i = 0; i + 1 < fields.count; i++)
        i += mark_pair(&fields, &fields.items[i]);
    return fields;
}

static int64_t code_at(const CaseField *field, Lines words, const Cursor *item) {
    if (words.items == NULL)
        return field_code(field, llrintl(item->number)); // a cast of a long double is far slower
    const char **word =
        bsearch(&item->text, words.items, words.count, sizeof(char *), choices_compare_words);
    return word != NULL ? word - words.items : 0;
}

// A start or an exit, say. The two symbols that steps work with are then taken from the others.
static void fix_rare_symbols(Arena *arena, CaseField *field) {
    size_t times[MOST_COUNTED_SYMBOLS] = {0};
    const int64_t first = field->domain.first;
    int64_t *fixed = arena_alloc(arena, field->count, sizeof *fixed);
    for (size_t i = 0; i < field->count; i++)
        times[field->codes[i] - first]++;
    for (size_t i = 0; i < field->count; i++)
        fixed[i] = times[field->codes[i] - first] == 1 ? field->codes[i] : INT64_MIN;
    field->fixed = fixed;
    for (int64_t code = field->domain.last; code >= first; code--) {
        if (times[code - first] != 1) {
            field->b = field->a;
            field->a = code;
        }
    }
}

void field_read(CaseFields *fields, CaseField *field) {
    if (field->codes != NULL)
        return;
    Arena *arena = &fields->maker.arena;
    const Value *value = &fields->maker.input->args[field->place.arg];
    const Lines words = fields->maker.rules->variables[field->variable].words;
    const bool has_rows = place_each_count(field->place) > 1;
    field->rows = has_rows ? value_length(value) : 1;
    field->row_ends = arena_alloc(arena, field->rows + 1, sizeof(size_t));
    field->codes = arena_alloc(arena, value->count + value->text.length + 1, sizeof(int64_t));
    for (Cursor item = {.input = fields->maker.input, .place = field->place}; cursor_next(&item);) {
        field->codes[field->count++] = code_at(field, words, &item);
        field->row_ends[has_rows ? item.at.index[0] : 0]++;
    }
    for (size_t row = 1; row < field->rows; row++)
        field->row_ends[row] += field->row_ends[row - 1];
    if (fields->is_second_try && (field->kinds & FIELD_OF_SYMBOLS) &&
        domain_size(&field->domain) <= MOST_COUNTED_SYMBOLS)
        fix_rare_symbols(arena, field);
}

// The codes become values.
static void settle(const Variable *variable, CaseField *field) {
    const Domain *domain = &field->domain;
    for (size_t i = 0; i < field->count; i++) {
        int64_t code = field->fixed != NULL && field->fixed[i] != INT64_MIN ? field->fixed[i]
                                                                            : field->codes[i];
        code = code < domain->first ? domain->first : code > domain->last ? domain->last : code;
        field->codes[i] = domain_value(domain, code);
    }
    const size_t runs = field->kinds & FIELD_OF_LINKS ? field->rows : 1;
    for (size_t row = 0; row < runs; row++) {
        const size_t start = field_row_start(field, row);
        draw_put_in_order(field->codes + start,
                          (runs > 1 ? field->row_ends[row] : field->count) - start,
                          variable->across.direction);
    }
}

static void write_letters(const Case *old, const CaseField *field, Value *out) {
    Buffer text = {0};
    size_t at = 0, row = 0;
    for (Cursor string = {.input = old, .place = place_cut(field->place, field->place.depth - 1)};
         cursor_next(&string) && at < field->count; row++) {
        size_t end = field->kinds & FIELD_OF_WORDS ? field->row_ends[row]
                                                   : at + part_length(cursor_part(&string));
        for (buffer_clear(&text); at < end; at++)
            letter_append(&text, field->codes[at]);
        value_set_string(out, cursor_part(&string).at, buffer_text(&text), text.length);
    }
    buffer_free(&text);
}

static void write_items(const Case *old, const CaseField *field, Lines words, Value *out) {
    const int64_t *code = field->codes;
    for (Cursor item = {.input = old, .place = field->place}; cursor_next(&item); code++) {
        size_t at = cursor_part(&item).at;
        if (words.items != NULL)
            value_set_string(out, at, words.items[*code], strlen(words.items[*code]));
        else
            value_set_integer(out, at, *code);
    }
}

static void write_rows(const CaseField *field, Value *out) {
    value_make_empty(out, out->type);
    for (size_t row = 0; row < field->rows; row++) {
        for (size_t i = field_row_start(field, row); i < field->row_ends[row]; i++)
            value_push_integer(out, field->codes[i]);
        value_end_row(out);
    }
}

static void restore_cells(const Case *old, Case *input) {
    const Rules *rules = old->problem->rules;
    for (size_t i = 0; i < rules->variable_count; i++) {
        Cursor cell = {.input = old, .place = rules->variables[i].place};
        Cursor same = {.input = input, .place = cell.place};
        if (variable_is_cell(&rules->variables[i]) && cursor_next(&cell) && cursor_next(&same))
            edit_set(input, same.at, cell.number);
    }
}

Case fields_write(CaseFields *fields) {
    const Rules *rules = fields->maker.rules;
    const Case *old = fields->maker.input;
    Case input = case_copy(old);
    CaseField *const end = fields->items + fields->count;
    for (CaseField *field = fields->items; field < end; field++) {
        if (!field->is_changed)
            continue;
        const Variable *variable = &rules->variables[field->variable];
        settle(variable, field);
        if (field->kinds & FIELD_OF_LETTERS)
            write_letters(old, field, &input.args[field->place.arg]);
        else if (field->kinds & FIELD_OF_LINKS)
            write_rows(field, &input.args[field->place.arg]);
        else
            write_items(old, field, variable->words, &input.args[field->place.arg]);
    }
    for (const CaseField *field = fields->items; field < end; field++)
        if (field->cut_length > 0 &&
            field->cut_length < value_length(&input.args[field->place.arg]))
            edit_cut(&input, model_length_around(rules, field->place, 0), field->cut_length,
                     value_length(&input.args[field->place.arg]) - field->cut_length);
    if (fields->is_second_try)
        restore_cells(old, &input);
    return input;
}
