#include "problems/reader/pasted.h"

#include "base/message.h"
#include "problems/reader/number.h"

#include <string.h>
#include <strings.h>

static const char MATCHERS[] = "toBe toEqual toStrictEqual isEqualTo equal equals to";
static const char FILLERS[] = "should must be is prints gives value 예상 기대 값 정답은 답은";

PastedCase *pasted_start(Reader *reader, CaseForm form, const Lexeme *first) {
    PastedCase *pasted = arena_alloc(&reader->arena, 1, sizeof *pasted);
    *pasted = (PastedCase){.form = form, .line = first->line, .commented = reader->commented};
    *ARENA_PUSH(&reader->arena, reader->cases, reader->case_count) = pasted;
    if (form != FORM_ASSIGNMENTS)
        reader->assigned[0] = reader->assigned[1] = NULL;
    return pasted;
}

PastedCase *pasted_last(const Reader *reader) {
    return reader->case_count > 0 ? reader->cases[reader->case_count - 1] : NULL;
}

size_t pasted_argument_count(const PastedCase *pasted) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_ARGS; i++)
        count += pasted->args[i] != NULL;
    return count;
}

static ValueType type_of_role(const Reader *reader, int role) {
    return role == ROLE_EXPECTED ? reader->problem->answer : reader->problem->args[role].type;
}

bool role_takes(const Reader *reader, int role, const Literal *value) {
    // An answer that is one of a tree's nodes is written as its value.
    return literal_fits(value, type_of_role(reader, role)) ||
           (role == ROLE_EXPECTED && reader->has_nulls &&
            literal_fits(value, (ValueType){BASE_INT, 0}));
}

static const char *type_text(ValueType type) {
    return type.base != BASE_COUNT          ? value_type_name(type)
           : shape_is_table(shape_of(type)) ? "[[]]"
                                            : "[]";
}

static bool is_same_answer(Reader *reader, const Literal *left, const Literal *right) {
    Value first = {0}, second = {0};
    literal_to_answer(reader, left, literal_type_within(left, left->type), &first);
    literal_to_answer(reader, right, literal_type_within(right, right->type), &second);
    const bool is_same =
        !reader->is_refused && answers_equal((Accept){.kind = ACCEPT_EXACT}, &first, &second);
    value_free(&first);
    value_free(&second);
    return is_same;
}

void pasted_set(Reader *reader, PastedCase *pasted, int role, Literal *value) {
    const char *name =
        role >= 0 ? reader->problem->args[role].name : translated("the expected answer");
    Literal **slot = role >= 0 ? &pasted->args[role] : &pasted->expected;
    const uint32_t line = value->lexeme->line;
    literal_check(reader, value);
    if (!role_takes(reader, role, value))
        reader_error(reader, line, "%s must be of type %s, but %s is of type %s (%s takes %s)",
                     name, type_text(type_of_role(reader, role)),
                     lexeme_excerpt(value->lexeme).text, type_text(value->type),
                     reader->problem->name, reader->argument_names);
    if (*slot != NULL && !reader->is_refused &&
        (role >= 0 || (*slot != value && !is_same_answer(reader, *slot, value))))
        reader_error(reader, line, "%s is given twice for the case that starts on line %u", name,
                     pasted->line);
    *slot = value;
    for (size_t i = 0; value->parts != NULL && i < value->count && !value->is_placed; i++)
        value->parts[i]->is_placed = true;
    value->is_placed = true;
    if (pasted->form == FORM_CALL)
        value->call = pasted;
}

// The value that starts at `text`, within a comment. *rest is what follows it.
static Literal *parse_in_comment(Reader *reader, const char *text, uint32_t line,
                                 const char **rest) {
    const char *copy = arena_substring(&reader->arena, text, strcspn(text, "\n"));
    Error ignored;
    const Lexed outer = reader->lexed;
    const bool ok = lex(&reader->arena, copy, line, reader->has_strings, reader->has_nulls,
                        &reader->lexed, &ignored);
    const Lexeme *at = reader->lexed.first + 1;
    Literal *value = ok ? literal_parse(reader, &at, COMMAS_GROUP) : NULL;
    *rest = value == NULL || lexeme_ends_line(at) ? "" : at->text;
    reader->lexed = outer;
    return value;
}

static bool value_starts(const Reader *reader, const char *at) {
    return number_starts(at) ||
           (reader->has_strings && (*at == '"' || *at == '\'' || strncasecmp(at, "true", 4) == 0 ||
                                    strncasecmp(at, "false", 5) == 0)) ||
           (*at == '[' && (shape_is_array(shape_of(reader->problem->answer)) ||
                           reader->problem->answer.base == BASE_COUNT));
}

// "3", "=> 3" and "expected: 3, since ..." hold an answer; "case 3" and "3 puzzles" do not.
static void read_comment(Reader *reader, PastedCase *pasted, const Lexeme *comment) {
    const char *at = comment->text;
    bool is_announced = false;
    while (!value_starts(reader, at)) {
        Lexeme word = {.kind = LEXEME_WORD, .text = at};
        while (is_word_byte(at[word.length]))
            word.length++;
        if (word.length == 0 && (*at == '\0' || strchr(" \t=->:(", *at) == NULL))
            return;
        if (word.length > 0 && reader_role_of(reader, &word) != ROLE_EXPECTED &&
            !lexeme_is_among(&word, FILLERS))
            break;
        is_announced |= word.length > 0 || *at == '>';
        at += word.length > 0 ? word.length : 1;
    }
    const char *rest = "";
    const bool starts = value_starts(reader, at);
    Literal *value = starts ? parse_in_comment(reader, at, comment->line, &rest) : NULL;
    if (value != NULL && value->flaw == NULL && role_takes(reader, ROLE_EXPECTED, value) &&
        (strchr("()", *rest) != NULL || (is_announced && strchr("*+/^", *rest) == NULL)))
        pasted_set(reader, pasted, ROLE_EXPECTED, value);
    else if (starts || is_announced)
        reader_warn(
            reader, comment->line,
            "the comment was not taken as the expected answer; for that, write the value alone");
}

// Where the value starts in `== 3`, `, 3)` or `.toBe(3)`; else NULL.
static const Lexeme *announced_value(const Reader *reader, const PastedCase *pasted,
                                     const Lexeme *at) {
    if (lexeme_is_among(at, "== === => -> = is"))
        return reader_skip_gap(reader, at + 1);
    if (lexeme_is_symbol(at, ',') && lexeme_closes(at - 1)) {
        const Lexeme *value = reader_skip_gap(reader, at + 1);
        const bool is_array = lexeme_opens(value) || value->kind == LEXEME_LIST;
        if (value->kind == LEXEME_END || (is_array && pasted->form != FORM_CALL))
            return NULL;
        const Lexeme *next = reader_skip_gap(reader, lexeme_after(value));
        bool is_last = lexeme_closes(next) || (value == at + 1 && lexeme_ends_line(value + 1)) ||
                       (lexeme_is_symbol(next, ',') &&
                        (next[1].kind == LEXEME_STRING || lexeme_may_be_grouped(value, ',')));
        return is_last ? value : NULL;
    }
    const Lexeme *start = at;
    while (lexeme_is_symbol(at, '.') && lexeme_is_among(at + 1, MATCHERS))
        at += 2;
    return at > start && lexeme_is_symbol(at, '(') ? at + 1 : NULL;
}

static void read_announced(Reader *reader, PastedCase *pasted) {
    const Lexeme *at = reader->at;
    while (lexeme_closes(at) ||
           (lexeme_ends_line(at) && lexeme_closes(reader_skip_gap(reader, at))))
        at = reader_skip_gap(reader, at) + 1;
    reader->at = at;
    at = announced_value(reader, pasted, at);
    Literal *value = at != NULL ? literal_parse(reader, &at, COMMAS_GROUP) : NULL;
    if (value == NULL ||
        (lexeme_is_symbol(reader->at, ',') && !role_takes(reader, ROLE_EXPECTED, value)))
        return;
    if (lexeme_is_among(at, "+ - * / ^ %") || at->kind == LEXEME_NUMBER)
        reader_error(reader, at->line, "the expected answer must be one value, but %s follows it",
                     lexeme_excerpt(at).text);
    reader->at = at;
    pasted_set(reader, pasted, ROLE_EXPECTED, value);
}

void pasted_read_expected(Reader *reader, PastedCase *pasted) {
    read_announced(reader, pasted);
    if (pasted->expected != NULL)
        return;
    // The comment is this case's unless another case comes first.
    const Lexeme *at = reader->at;
    const Lexeme *number = NULL;
    for (; !lexeme_ends_line(at); at++) {
        if (at->kind == LEXEME_LIST || lexeme_opens(at))
            return;
        number = at->kind == LEXEME_NUMBER ? at : number;
    }
    if (number != NULL)
        reader_warn(reader, number->line, "%s was not taken as the expected answer",
                    lexeme_excerpt(number).text);
    if (at->kind == LEXEME_COMMENT)
        read_comment(reader, pasted, at);
}
