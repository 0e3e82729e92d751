#include "problems/reader/literal.h"

#include "base/message.h"
#include "base/units.h"
#include "problems/argument.h"
#include "problems/json_answer.h"
#include "problems/part.h"
#include "problems/reader/number.h"
#include "problems/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// What may stand before a literal without changing it: new int[], std::vector<int>, np.array, ...
static const char TYPE_WORDS[] =
    "new int long double float bool boolean char string Integer unsigned const int64_t std vector array np Arrays asList List of listOf "
    "arrayOf intArrayOf tuple vec BigInt Number";

enum { MAX_TYPE_LEXEMES = 24 };

static Literal *literal_create(Reader *reader, ValueType type, const Lexeme *lexeme) {
    Literal *value = arena_alloc(&reader->arena, 1, sizeof *value);
    *value = (Literal){.type = type, .lexeme = lexeme, .flaw = lexeme->flaw, .weight = 1};
    return value;
}

static void raise_to_power(Literal *value, const Lexeme *exponent) {
    int64_t base = value->number;
    if (value->flaw == NULL && (base < 2 || value->lexeme->is_real || exponent->is_real ||
                                exponent->flaw != NULL || exponent->number < 0))
        value->flaw = MESSAGE("starts a power that ordo does not work out");
    value->number = 1;
    for (int64_t i = 0; i < exponent->number && value->flaw == NULL; i++) {
        if (__builtin_mul_overflow(value->number, base, &value->number))
            value->flaw = MESSAGE("starts a power that is too large");
    }
}

static Literal *parse_number(Reader *reader, const Lexeme **at, Commas commas) {
    const Lexeme *lexeme = (*at)++;
    Literal *value = literal_create(reader, (ValueType){BASE_DOUBLE, 0}, lexeme);
    value->number = lexeme->number;
    const bool has_spaces = commas == COMMAS_AND_SPACES_GROUP && lexeme_may_be_grouped(lexeme, ' ');
    if (has_spaces || (commas != COMMAS_SEPARATE && lexeme_may_be_grouped(lexeme, ','))) {
        Number number = number_scan_grouped(lexeme->text, has_spaces ? ' ' : ',');
        value->number = number.value;
        value->flaw = number.flaw;
        while (!lexeme_ends_line(*at) && (*at)->text < number.end)
            (*at)++;
    }
    if (lexeme_is(*at, "**") && (*at)[1].kind == LEXEME_NUMBER) {
        raise_to_power(value, *at + 1);
        *at += 2;
    }
    if (!lexeme->is_real)
        value->type.base = number_base(value->number);
    return value;
}

static Literal *parse_item(Reader *reader, const Lexeme **at, Commas commas) {
    if ((*at)->kind == LEXEME_NUMBER)
        return parse_number(reader, at, commas);
    const Lexeme *lexeme = (*at)++;
    const bool is_bool = lexeme->kind == LEXEME_BOOL;
    Literal *value =
        literal_create(reader, (ValueType){is_bool ? BASE_BOOL : BASE_STRING, 0}, lexeme);
    value->number = lexeme->number;
    value->weight += is_bool ? 0 : lexeme->length;
    return value;
}

// A list of ints, or the opening bracket of a broken one.
static Literal *parse_list(Reader *reader, const Lexeme *list) {
    Literal *array = literal_create(reader, (ValueType){BASE_INT, 1}, list);
    if (list->kind == LEXEME_LIST && list->list.count == 0) {
        array->type.base = BASE_COUNT;
    } else if (list->kind == LEXEME_LIST) {
        array->ints = reader->lexed.items + list->list.first;
        array->count = list->list.count;
        array->weight += array->count;
    }
    return array;
}

// The null of [null, 6, 2] spoils an array; the words of [a, b] make none.
static bool is_stray_word(const Reader *reader, const Lexeme *at, const Literal *array) {
    if (!lexeme_is_name(at) || array->lexeme->symbol != '[')
        return false;
    const Lexeme *next = reader_skip_gap(reader, at + 1);
    if (lexeme_is_symbol(next, ']'))
        return array->count > 0 || lexeme_is_among(at, "null None");
    if (!lexeme_is_symbol(next, ','))
        return false;
    next = reader_skip_gap(reader, next + 1);
    return array->count > 0 || lexeme_is_item(next) ||
           (at->kind == LEXEME_WORD && next->kind == LEXEME_LIST) ||
           lexeme_is_among(at, "null None");
}

static void add_flaw(Literal *array, const Lexeme *place, const char *flaw) {
    if (array->flaw == NULL && flaw != NULL) {
        array->lexeme = place;
        array->flaw = flaw;
    }
}

Literal *literal_parse_or_null(Reader *reader, const Lexeme **at, Commas commas) {
    if (!reader->has_nulls || (*at)->kind != LEXEME_WORD ||
        !lexeme_is_among(*at, "null None nullptr"))
        return literal_parse(reader, at, commas);
    Literal *null = literal_create(reader, (ValueType){BASE_INT, 0}, (*at)++);
    null->has_null = true;
    return null;
}

// Items or rows of one type in brackets; or one value in parentheses.
static Literal *parse_brackets(Reader *reader, const Lexeme **cursor) {
    const Lexeme *open = *cursor;
    const Lexeme *close = open + open->span;
    Literal array = {.type = {BASE_COUNT, 0}, .lexeme = open, .weight = 1};
    const Lexeme *at = reader_skip_gap(reader, open + 1);
    while (at < close) {
        Literal *part = literal_parse_or_null(reader, &at, COMMAS_SEPARATE);
        if (part == NULL && is_stray_word(reader, at, &array)) {
            add_flaw(&array, at, MESSAGE("is in an array, where a value or its end should be"));
            at = close;
            break;
        }
        at = reader_skip_gap(reader, at);
        if (part != NULL && array.count == 0 && at == close && open->symbol == '(') {
            *cursor = close + 1;
            return part;
        }
        const bool has_comma = lexeme_is_symbol(at, ',');
        if (part == NULL || shape_is_table(shape_of(part->type)) ||
            !value_type_join(&array.type, part->type) ||
            (!literal_is_array(part) && !has_comma && at != close))
            return NULL;
        *ARENA_PUSH(&reader->arena, array.parts, array.count) = part;
        array.weight += part->weight;
        array.has_null |= part->has_null;
        add_flaw(&array, part->lexeme, part->flaw);
        at = has_comma ? reader_skip_gap(reader, at + 1) : at;
    }
    if ((array.count == 0 && array.flaw == NULL) || at != close ||
        (!literal_is_array(&array) && open->symbol == '(' &&
         !lexeme_may_precede_tuple(open - 1, open->text)))
        return NULL;
    value_type_repeat(&array.type);
    *cursor = close + 1;
    Literal *kept = arena_alloc(&reader->arena, 1, sizeof *kept);
    *kept = array;
    return kept;
}

// Steps over a type: the `new int[]` of new int[]{1, 6, 2}.
static const Lexeme *skip_type(const Lexeme *at) {
    if (at->kind != LEXEME_WORD || !lexeme_is_among(at, TYPE_WORDS))
        return at;
    const bool is_new = lexeme_is(at, "new");
    for (const Lexeme *start = at++; at - start < MAX_TYPE_LEXEMES; at++) {
        bool is_size = at->kind == LEXEME_LIST && at->symbol == '[' && at->list.count <= 1 &&
                       (is_new || !lexeme_is_symbol(at - 1, '!'));
        if (!is_size && !lexeme_is_among(at, "< > :: . * !") && !lexeme_is_among(at, TYPE_WORDS))
            break;
    }
    return at;
}

// What follows a variable's name: nothing, or a way to copy it. NULL for one of its items.
static const Lexeme *skip_copying(const Lexeme *at) {
    if (lexeme_is_symbol(at, '.') && lexeme_is_among(at + 1, "clone copy slice") &&
        lexeme_is_symbol(at + 2, '(') && at[2].span == 1)
        return at + 4;
    if (!lexeme_is_subscript(at))
        return at;
    return lexeme_opens(at) && at->span == 2 && lexeme_is_symbol(at + 1, ':') ? at + 3 : NULL;
}

Literal *literal_parse(Reader *reader, const Lexeme **cursor, Commas commas) {
    const Lexeme *at = *cursor;
    if (lexeme_is_symbol(at, '(') && at->span > 1 && skip_type(at + 1) == at + at->span)
        at = lexeme_after(at); // a cast
    Literal *value = at->kind == LEXEME_WORD ? reader_look_up(reader, at) : NULL;
    const Lexeme *literal = skip_type(at);
    if (value != NULL) {
        at = skip_copying(at + 1);
        value = at != NULL ? value : NULL;
    } else if (lexeme_is_item(at)) {
        value = parse_item(reader, &at, commas);
    } else if (literal->kind == LEXEME_LIST || (lexeme_opens(literal) && literal->flaw != NULL)) {
        value = parse_list(reader, literal);
        at = lexeme_after(literal);
    } else if (lexeme_opens(literal)) {
        at = literal;
        value = parse_brackets(reader, &at);
    }
    if (value != NULL)
        *cursor = at;
    return value;
}

void literal_check(Reader *reader, const Literal *literal) {
    if (literal != NULL)
        reader_refuse_flaw(reader, literal->lexeme, literal->flaw);
}

bool literal_fits(const Literal *literal, ValueType type) {
    ValueType own = literal->type;
    if (shape_of(own)->kind == SHAPE_STRING && value_type_is_number(type) &&
        number_starts(literal->lexeme->text))
        own.base = type.base; // "21"
    return value_type_join(&type, own);
}

ValueType literal_type_within(const Literal *literal, ValueType type) {
    value_type_join(&type, literal->type);
    type.base = type.base == BASE_COUNT ? BASE_INT : type.base;
    return type;
}

// The escapes are JSON's, and \' too.
static bool push_string(const Lexeme *lexeme, Value *value) {
    if (memchr(lexeme->text, '\\', lexeme->length) == NULL) {
        value_push_string(value, lexeme->text, lexeme->length);
        return true;
    }
    Buffer quoted = {0};
    buffer_add_char(&quoted, '"');
    for (const char *at = lexeme->text; at < lexeme->text + lexeme->length; at++) {
        const bool is_escaped = *at == '\\';
        at += is_escaped;
        if (*at == '"' || *at == '\t' || (is_escaped && *at != '\''))
            buffer_add_char(&quoted, '\\');
        buffer_add_char(&quoted, (char)(*at == '\t' ? 't' : *at));
    }
    buffer_add_char(&quoted, '"');
    json_t *string = json_loadb(quoted.bytes, quoted.length, JSON_DECODE_ANY, NULL);
    buffer_free(&quoted);
    if (string == NULL)
        return false;
    value_push_string(value, json_string_value(string), json_string_length(string));
    json_decref(string);
    return true;
}

static const char *push_item(const Literal *item, Value *value) {
    const Lexeme *lexeme = item->lexeme;
    const BaseType base = value->type.base;
    if (item->has_null)
        return MESSAGE("is in an array, where a value or its end should be");
    if (base == BASE_STRING)
        return push_string(lexeme, value) ? NULL : MESSAGE("has an escape that ordo does not read");
    if (base == BASE_DOUBLE && item->type.base >= BASE_DOUBLE) {
        char *end;
        const double real = strtod(lexeme->text, &end);
        value_push_real(value, real);
        if (item->type.base == BASE_STRING && end != lexeme->text + lexeme->length)
            return NUMBER_IS_NONE;
        return isfinite(real) ? NULL : NUMBER_TOO_LARGE;
    }
    Number number = {.value = item->number};
    if (item->type.base >= BASE_DOUBLE) {
        number = number_scan_grouped(lexeme->text, ',');
        if (number.end < lexeme->text + lexeme->length)
            return NUMBER_IS_NONE;
    }
    if (number.flaw == NULL && base == BASE_INT && number_base(number.value) != BASE_INT)
        return MESSAGE("is too large for an int");
    value_push_integer(value, number.value);
    return number.flaw;
}

static void push_literal(Reader *reader, const Literal *literal, const Shape *shape, Value *value) {
    if (!shape_is_array(shape)) {
        reader_refuse_flaw(reader, literal->lexeme, push_item(literal, value));
        return;
    }
    for (size_t i = 0; i < literal->count && !reader->is_refused; i++) {
        if (literal->ints != NULL)
            value_push_integer(value, literal->ints[i]);
        else
            push_literal(reader, literal->parts[i], shape->item, value);
    }
    part_end(value, shape);
}

void literal_to_tree(Reader *reader, const Literal *literal, const ArgSpec *arg, Value *tree) {
    const ValueType type = arg->type;
    Value levels = {0};
    value_make_empty(&levels, (ValueType){BASE_INT, 1});
    if (literal->ints != NULL)
        push_literal(reader, literal, shape_of(type), &levels);
    for (size_t i = 0; literal->ints == NULL && i < literal->count; i++) {
        const Literal *item = literal->parts[i];
        if (item->has_null)
            value_push_integer(&levels, 0);
        else
            push_literal(reader, item, shape_of(type)->item, &levels);
    }
    Value marked = {0};
    value_make_array(&marked, BASE_LONG, reader->is_refused ? 0 : levels.count);
    for (size_t i = 0; i < marked.count; i++)
        marked.longs[i] =
            literal->has_null && literal->parts[i]->has_null ? TREE_NULL : levels.ints[i];
    const size_t end = argument_from_levels(arg, &marked, tree);
    if (end == 1 && marked.longs[0] != TREE_NULL && end < marked.count)
        reader_error(reader, literal->lexeme->line,
                     "in a tree of Nodes a null follows the root, as in [1, null, 2, 3]");
    else if (end < marked.count)
        reader_refuse_flaw(reader, literal->parts[end]->lexeme,
                           MESSAGE("has no parent: the nulls before it end the tree"));
    value_free(&levels);
    value_free(&marked);
}

// A tree may end with nulls, or not. A row of two is a value and a link.
static json_t *nodes_as_json(const Literal *literal, bool is_row) {
    if (!literal_is_array(literal))
        return literal->has_null ? json_null() : json_integer(literal->number);
    json_t *array = json_array();
    for (size_t i = 0; i < literal->count; i++)
        json_array_append_new(array, literal->ints != NULL
                                         ? json_integer(literal->ints[i])
                                         : nodes_as_json(literal->parts[i], true));
    while (!(is_row && literal->count == 2) &&
           json_is_null(json_array_get(array, json_array_size(array) - 1)))
        json_array_remove(array, json_array_size(array) - 1);
    return array;
}

void literal_to_value(Reader *reader, const Literal *literal, ValueType type, Value *value) {
    reader->weight += literal->weight;
    if (reader->weight > READER_MAX_ITEMS)
        reader_error(reader, literal->lexeme->line,
                     "the limit is %s numbers and letters in all cases; split the file",
                     units_grouped(READER_MAX_ITEMS).text);
    if (!reader->is_refused && literal->ints != NULL && value_type_equal(type, literal->type)) {
        value_make_array(value, BASE_INT, literal->count);
        memcpy(value->ints, literal->ints, literal->count * sizeof(int));
    } else {
        value_make_empty(value, type);
        push_literal(reader, literal, shape_of(type), value);
    }
}

void literal_to_answer(Reader *reader, const Literal *literal, ValueType type, Value *answer) {
    if (!literal->has_null) {
        literal_to_value(reader, literal, type, answer);
        return;
    }
    json_t *json = nodes_as_json(literal, false);
    json_answer_make(json, answer);
    json_decref(json);
}
