// What the readers of the several forms share: the place in the text, the cases so far, and the
// first error. Each of them looks at reader->at, and moves past what it takes. One that returns
// false has found another form there, and has moved nothing.
#pragma once

#include "problems/problem.h"
#include "problems/reader/lexer.h"

#include <jansson.h>

// Numbers and letters in all cases; a variable counts at each use.
enum { READER_MAX_ITEMS = 128000000, MAX_TABLE_COLUMNS = 32 };

#define INPUT_LABELS "입력값 입력 Input Parameters"

// A value as it was written, before it has the type of its argument.
typedef struct Literal {
    ValueType type;          // the narrowest that holds it; an empty array's base is BASE_COUNT
    const Lexeme *lexeme;    // the item, the list, or the opening bracket
    const char *flaw;        // worded to follow the lexeme's text
    int64_t number;          // of an integer or a bool
    size_t count;            // of an array: items or rows
    size_t weight;           // numbers and letters, at any depth
    const int *ints;         // of a LEXEME_LIST
    struct Literal **parts;  // of any other array
    bool has_null;           // it is one, or holds one
    bool is_placed;          // some case holds it
    struct PastedCase *call; // the last call that it was passed to
} Literal;

typedef enum { FORM_ROW, FORM_OBJECT, FORM_CALL, FORM_ASSIGNMENTS } CaseForm;

typedef struct PastedCase {
    CaseForm form;
    uint32_t line;
    bool commented;
    Literal *args[MAX_ARGS];
    Literal *expected;
} PastedCase;

// What a name stands for. Numbers from 0 are the problem's arguments.
enum { ROLE_NONE = -1, ROLE_EXPECTED = -2, ROLE_EMPTY = -3 };

typedef struct {
    uint32_t line;  // 0 before the first header
    char delimiter; // '|', '\t', ';', ',' or ' '
    size_t count;
    int roles[MAX_TABLE_COLUMNS];
    const Lexeme *names[MAX_TABLE_COLUMNS];
    bool has_answers;
    bool is_in_judge_order; // the columns that it names stand where a bare row has them
} TableHeader;

typedef struct {
    const Lexeme *name;
    Literal *value;
} Binding;

typedef struct {
    const Problem *problem;
    const char *argument_names; // "diffs, times, limit"
    Arena arena;
    Error *error;
    bool is_refused;
    const char *warning;
    bool has_strings; // the problem may have strings or bools
    bool has_nulls;   // or trees
    Lexed lexed;
    size_t weight; // of the values built so far

    const Lexeme *at;
    bool commented; // the current line starts with a comment sign

    PastedCase **cases;
    size_t case_count;
    TableHeader header;

    // Code and commented-out code are kept apart: these are indexed by `commented`.
    PastedCase *assigned[2]; // the case that assignments are filling
    json_t *visible[2];      // from a name to its last place among `bindings`
    Binding *bindings;       // in the order of the text
    size_t binding_count;
} Reader;

void reader_free(Reader *reader);

// Both put "LINE: " before the message, and keep only the first. So a form is read to its end
// whatever is wrong with it, and the text stops there.
void reader_error(Reader *reader, uint32_t line, const char *format, ...) PRINTF_LIKE(3);
void reader_warn(Reader *reader, uint32_t line, const char *format, ...) PRINTF_LIKE(3);

// `flaw` is worded to follow the lexeme's text. NULL is none.
void reader_refuse_flaw(Reader *reader, const Lexeme *place, const char *flaw);

// Refuses a number that may be grouped in thousands, as ambiguous. Any other lexeme passes.
void reader_refuse_grouped(Reader *reader, const Lexeme *lexeme, char separator);

// The first lexeme from `at` on that is no line end and no comment.
const Lexeme *reader_skip_gap(const Reader *reader, const Lexeme *at);

int reader_role_of(const Reader *reader, const Lexeme *name);

// A NULL value hides an earlier one.
void reader_bind(Reader *reader, const Lexeme *name, Literal *value);
Literal *reader_look_up(const Reader *reader, const Lexeme *name);
