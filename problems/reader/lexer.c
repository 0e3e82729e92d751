#include "problems/reader/lexer.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/units.h"
#include "problems/reader/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// An array of ints is one lexeme.
enum { MAX_NESTING = 64, MAX_LEXEMES = 8000000 };

typedef struct {
    Buffer lexemes;
    Buffer items;
    bool has_quoted_array;
    const char *at;
    uint32_t line;
    size_t count;
    uint8_t tabs;
    bool commented;
    bool has_strings;
    bool has_nulls;
    // After a search for the end of a string or comment fails, the line is not searched again.
    bool line_has_open_quote[2];
    bool line_has_open_comment;
    const char *silent_quote; // closes a string whose content is being read as values
    size_t open[MAX_NESTING + 1];
    size_t depth;
} Lexer;

static char closer_of(char opener) {
    return (char)(opener == '(' ? ')' : opener + 2);
}

// Spaces, and Markdown's backquotes and backslashes.
static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '`' || character == '\\';
}

static Lexeme *lexeme_at(const Lexer *lexer, size_t index) {
    return (Lexeme *)(void *)lexer->lexemes.bytes + index;
}

static const Lexeme *last_lexeme(const Lexer *lexer) {
    return lexeme_at(lexer, lexer->count - 1);
}

// Adds the lexeme from here to `end`, and goes on from there.
static Lexeme *emit(Lexer *lexer, LexemeKind kind, const char *end) {
    Lexeme lexeme = {.kind = kind,
                     .text = lexer->at,
                     .length = (uint32_t)(end - lexer->at),
                     .line = lexer->line,
                     .tabs = lexer->tabs};
    buffer_append(&lexer->lexemes, &lexeme, sizeof lexeme);
    lexer->at = end;
    lexer->tabs = 0;
    return lexeme_at(lexer, lexer->count++);
}

static void start_line(Lexer *lexer) {
    lexer->line_has_open_quote[0] = lexer->line_has_open_quote[1] = false;
    lexer->line_has_open_comment = false;
}

static void lex_newline(Lexer *lexer) {
    if (last_lexeme(lexer)->kind == LEXEME_NEWLINE) {
        lexeme_at(lexer, lexer->count - 1)->newline.has_blank_line = true;
        lexer->at++;
        lexer->tabs = 0;
    } else {
        emit(lexer, LEXEME_NEWLINE, lexer->at + 1);
    }
    lexeme_at(lexer, lexer->count - 1)->newline.indent = (uint32_t)strspn(lexer->at, " \t");
    lexer->line++;
    lexer->commented = false;
    start_line(lexer);
}

static void lex_marker(Lexer *lexer) {
    if (last_lexeme(lexer)->kind == LEXEME_NEWLINE)
        emit(lexer, LEXEME_MARKER, lexer->at + strspn(lexer->at, "#/*"));
    else
        lexer->at += strspn(lexer->at, "#/*");
    lexer->commented = true;
}

static bool is_at_line_start(const Lexer *lexer) {
    return last_lexeme(lexer)->kind == LEXEME_NEWLINE || last_lexeme(lexer)->kind == LEXEME_MARKER;
}

// The "*/" on this line, or NULL.
static const char *block_comment_end(Lexer *lexer) {
    for (const char *at = lexer->at + 2; !lexer->line_has_open_comment; at++) {
        if (at[0] == '*' && at[1] == '/')
            return at;
        lexer->line_has_open_comment = *at == '\n' || *at == '\0';
    }
    return NULL;
}

static bool lex_comment(Lexer *lexer) {
    const char *at = lexer->at;
    bool is_block = at[0] == '/' && at[1] == '*';
    if (at[0] == '*' && at[1] == '/') {
        lexer->at += 2;
        return true;
    }
    if (*at != '#' && !is_block && !(at[0] == '/' && at[1] == '/'))
        return false;
    // As in "Case #1" and "| # |".
    if (*at == '#' &&
        (last_lexeme(lexer)->kind == LEXEME_WORD || lexeme_is_symbol(last_lexeme(lexer), '|')))
        return false;
    const char *close = is_block ? block_comment_end(lexer) : NULL;
    char next = (char)(close != NULL ? close[2 + strspn(close + 2, " \t")] : '\0');
    if (next != '\n' && next != '\0') {
        lexer->at = close + 2;
    } else if (is_at_line_start(lexer)) {
        lex_marker(lexer);
    } else {
        lexer->at += strspn(at, "#/*");
        emit(lexer, LEXEME_COMMENT, lexer->at + strcspn(lexer->at, "\n"));
    }
    return true;
}

static Lexeme *emit_number(Lexer *lexer, Number number) {
    Lexeme *lexeme = emit(lexer, LEXEME_NUMBER, number.end);
    lexeme->number = number.value;
    lexeme->is_real = number.is_real;
    lexeme->flaw = lexeme->is_real ? NULL : number.flaw;
    return lexeme;
}

// Spreadsheets put quotes around numbers and arrays; those are values still.
static bool lex_string(Lexer *lexer) {
    const char quote = *lexer->at;
    const char *content = lexer->at + 1;
    bool *has_open_quote = &lexer->line_has_open_quote[quote == '"'];
    const char *data_end = content + strspn(content, "[]{}0123456789_,-.eL \t\n");
    if (!lexer->has_strings && *data_end == quote && (*content == '[' || *content == '{')) {
        lexer->has_quoted_array = true;
        lexer->silent_quote = data_end;
        lexer->at = content;
        return true;
    }
    const char *close = content;
    while (!*has_open_quote && *close != quote) {
        *has_open_quote = *close == '\n' || *close == '\0';
        close += close[0] == '\\' && close[1] != '\n' && close[1] != '\0' ? 2 : 1;
    }
    if (*has_open_quote)
        return false;
    lexer->at = content;
    if (!lexer->has_strings && number_starts(content) &&
        number_scan_grouped(content, ',').end == close)
        emit_number(lexer, number_scan_grouped(content, ','))->quoted = true;
    else
        emit(lexer, LEXEME_STRING, close)->quoted = lexer->has_strings;
    lexer->at = close + 1;
    return true;
}

static void lex_symbol(Lexer *lexer) {
    static const char *const OPERATORS[] = {"===", "!==", "==", "!=", "=>", "->", ":=", "::",
                                            "**",  "+=",  "-=", "*=", "/=", "<=", "++", "--"};
    const char symbol = *lexer->at;
    for (size_t i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (OPERATORS[i][0] == symbol &&
            strncmp(lexer->at, OPERATORS[i], strlen(OPERATORS[i])) == 0) {
            emit(lexer, LEXEME_SYMBOL, lexer->at + strlen(OPERATORS[i]));
            return;
        }
    }
    emit(lexer, LEXEME_SYMBOL, lexer->at + 1)->symbol = symbol;
    if (lexeme_opens(last_lexeme(lexer)))
        lexer->open[lexer->depth++] = lexer->count - 1;
    if (!lexeme_closes(last_lexeme(lexer)))
        return;
    for (size_t depth = lexer->depth; depth-- > 0;) {
        Lexeme *opener = lexeme_at(lexer, lexer->open[depth]);
        if (closer_of(opener->symbol) == symbol) {
            opener->span = (uint32_t)(lexer->count - 1 - lexer->open[depth]);
            lexer->depth = depth;
            return;
        }
    }
}

// A bracketed list of ints is read in one pass. Large cases are almost wholly these.
typedef struct {
    Lexer *lexer;
    const char *at;
    uint32_t line;
    uint32_t count;
    Lexeme flawed;   // the first thing wrong with it
    bool has_others; // longs, doubles or strings, which are read one by one
    bool has_comma;
    bool has_bare_gap; // two numbers with no comma between them
    // In [1, 2,500, 3] the spacing hints that 2,500 is one number; in [1,2,500, 3] it does not.
    bool has_spaced_comma;
    bool has_tight_comma; // that cannot stand between thousands
    Lexeme group;         // the first number that looks like thousands
} ListScan;

static void note_flaw(Lexeme *place, uint32_t line, const char *start, const char *end,
                      const char *flaw) {
    if (place->flaw == NULL)
        *place = (Lexeme){start, flaw, .length = (uint32_t)(end - start), .line = line};
}

// A list that starts behind a comment sign may go on behind one on each of its lines.
static void skip_gap(ListScan *scan) {
    for (bool starts_line = false;;) {
        const char *at = scan->at;
        if (*at == '#' || (at[0] == '/' && at[1] == '/')) {
            scan->at +=
                starts_line && scan->lexer->commented ? strspn(at, "#/") : strcspn(at, "\n");
            starts_line = false;
        } else if (*at == '\n' || is_blank(*at)) {
            scan->line += *at == '\n';
            starts_line |= *at == '\n';
            scan->at++;
        } else {
            return;
        }
    }
}

static void note_comma(ListScan *scan, const char *number) {
    const char *comma = scan->at++;
    scan->has_comma = true;
    if (comma[1] == ' ') {
        scan->has_spaced_comma |= is_digit(comma[2]);
    } else if (is_digit(comma[1]) && !scan->has_tight_comma) {
        const char *end = number_group_end(number, ',');
        if (end != NULL)
            note_flaw(&scan->group, scan->line, number, end, NUMBER_AMBIGUOUS_COMMA);
        else // unless it goes on with the group
            scan->has_tight_comma =
                scan->group.flaw == NULL || *number != '0' || comma - number != 3;
    }
}

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

static bool item_starts(const char *at) {
    return number_starts(at + is_quote(*at));
}

static void scan_item(ListScan *scan) {
    const bool is_quoted = is_quote(*scan->at);
    const char *start = scan->at + is_quoted;
    const Number number = number_scan(start);
    scan->has_others = (is_quoted ? scan->lexer->has_strings : number.is_real) ||
                       (number.flaw == NULL && number_base(number.value) != BASE_INT);
    if (scan->has_others)
        return;
    const int item = number.flaw == NULL ? (int)number.value : 0;
    buffer_append(&scan->lexer->items, &item, sizeof item);
    scan->count++;
    const bool is_closed = is_quoted && *number.end == start[-1];
    if (number.flaw != NULL || is_quoted != is_closed)
        note_flaw(&scan->flawed, scan->line, start, number.end,
                  number.flaw != NULL ? number.flaw : MESSAGE("lacks its closing quote"));
    scan->at = number.end + is_closed;
    skip_gap(scan);
    if (*scan->at == ',') {
        note_comma(scan, start);
        skip_gap(scan);
    } else if (item_starts(scan->at)) {
        scan->has_bare_gap = true;
        if (scan->at == number.end && !is_quote(*scan->at))
            note_flaw(&scan->flawed, scan->line, start, number_scan(scan->at).end, NUMBER_IS_NONE);
    }
    if (scan->has_bare_gap && scan->has_comma)
        note_flaw(&scan->flawed, scan->line, start, number.end,
                  MESSAGE("is in an array that lacks a comma"));
}

// Stops at the closing bracket, or where it shows that this is no plain list.
static ListScan scan_list(Lexer *lexer) {
    const char *open = lexer->at;
    ListScan scan = {.lexer = lexer, .at = open + 1, .line = lexer->line};
    skip_gap(&scan);
    while (!scan.has_others && item_starts(scan.at))
        scan_item(&scan);
    scan.has_others |= lexer->has_strings && is_quote(*scan.at);
    scan.has_others |= lexer->has_nulls && scan.flawed.flaw == NULL &&
                       (strncasecmp(scan.at, "null", 4) == 0 || strncmp(scan.at, "None", 4) == 0);
    if (*scan.at == '\0') {
        note_flaw(&scan.flawed, lexer->line, open, open + 1, MESSAGE("is never closed"));
    } else if (*scan.at != closer_of(*open)) {
        const char *end = scan.at + 1;
        while (is_word_byte(*end) || *end == '.')
            end++;
        note_flaw(&scan.flawed, scan.line, scan.at, end,
                  MESSAGE("is in an array, where a number or its end should be"));
    } else if (scan.group.flaw != NULL && scan.has_spaced_comma && !scan.has_tight_comma) {
        scan.flawed = scan.group;
    }
    return scan;
}

// What is no plain list may be a row of arguments, such as [4, [3, 6]], or a title in brackets.
static bool is_broken_list(const ListScan *scan, char opener) {
    enum { MOST_LEADING_NUMBERS = 6 };
    size_t reach = 0;
    while (reach < 40 && strchr("[]{}()", scan->at[reach]) == NULL)
        reach++;
    bool nests = scan->at[reach] != '\0' && strchr("[{(", scan->at[reach]) != NULL;
    return scan->count > MOST_LEADING_NUMBERS || (scan->has_comma && opener != '(' && !nests);
}

static void lex_bracket(Lexer *lexer) {
    const char opener = *lexer->at;
    const size_t start = lexer->items.length;
    const ListScan scan = scan_list(lexer);
    const bool is_closed = *scan.at == closer_of(opener);
    if (is_closed && (opener != '(' || scan.has_comma)) {
        Lexeme *lexeme = emit(lexer, LEXEME_LIST, scan.at + 1);
        lexeme->symbol = opener;
        lexeme->list.first = (uint32_t)(start / sizeof(int));
        lexeme->list.count = scan.count;
    } else {
        lexer->items.length = start;
        lex_symbol(lexer);
        if (is_closed || scan.has_others || !is_broken_list(&scan, opener))
            return;
        lexer->at = scan.at;
    }
    Lexeme *lexeme = lexeme_at(lexer, lexer->count - 1);
    if (scan.flawed.flaw != NULL) {
        lexeme->flaw = scan.flawed.flaw;
        lexeme->text = scan.flawed.text;
        lexeme->length = scan.flawed.length;
        lexeme->line = scan.flawed.line;
    }
    if (scan.line > lexer->line)
        start_line(lexer);
    lexer->line = scan.line;
}

static void lex_word(Lexer *lexer) {
    const char *end = lexer->at;
    while (is_word_byte(*end))
        end++;
    Lexeme *word = emit(lexer, LEXEME_WORD, end);
    if (lexer->has_strings && lexeme_is_among(word, "true false")) {
        word->number = lexeme_is(word, "true");
        word->kind = LEXEME_BOOL;
    }
}

static void lex_lexeme(Lexer *lexer) {
    const char *at = lexer->at;
    const Lexeme *last = last_lexeme(lexer);
    bool follows_word = (last->kind == LEXEME_WORD || last->kind == LEXEME_NUMBER) &&
                        last->text + last->length == at;
    if (is_blank(*at) || at == lexer->silent_quote) {
        if (*at == '\t' && lexer->tabs < UINT8_MAX)
            lexer->tabs++;
        lexer->at++;
    } else if (*at == '\n') {
        lex_newline(lexer);
    } else if (number_starts(at) && !follows_word) {
        emit_number(lexer, number_scan(at));
    } else if (is_word_byte(*at)) {
        lex_word(lexer);
    } else if (*at == '[' || *at == '{' || (*at == '(' && lexeme_may_precede_tuple(last, at))) {
        lex_bracket(lexer);
    } else if (*at == '"' || (*at == '\'' && !follows_word)) {
        if (!lex_string(lexer))
            lex_symbol(lexer);
    } else if (!lex_comment(lexer)) {
        lex_symbol(lexer);
    }
}

bool lex(Arena *arena, const char *text, uint32_t first_line, bool has_strings, bool has_nulls,
         Lexed *lexed, Error *error) {
    Lexer lexer = {
        .at = text, .line = first_line, .has_strings = has_strings, .has_nulls = has_nulls};
    emit(&lexer, LEXEME_NEWLINE, text)->newline.indent = (uint32_t)strspn(text, " \t");
    while (*lexer.at != '\0' && lexer.depth <= MAX_NESTING && lexer.count <= MAX_LEXEMES)
        lex_lexeme(&lexer);
    const bool is_too_long = lexer.count > MAX_LEXEMES;
    if (last_lexeme(&lexer)->kind != LEXEME_NEWLINE)
        emit(&lexer, LEXEME_NEWLINE, lexer.at);
    emit(&lexer, LEXEME_END, lexer.at);
    arena_on_free(arena, free, lexer.lexemes.bytes);
    arena_on_free(arena, free, lexer.items.bytes);
    *lexed = (Lexed){lexeme_at(&lexer, 0), last_lexeme(&lexer), (const void *)lexer.items.bytes,
                     lexer.has_quoted_array};
    if (lexer.depth > MAX_NESTING)
        return FAIL(error, ERROR_INPUT, "%u: brackets are nested more than %d deep, the limit",
                    lexer.line, MAX_NESTING);
    return !is_too_long ||
           FAIL(error, ERROR_INPUT,
                "%u: the limit is %s words and signs outside arrays of ints; split the file",
                lexer.line, units_grouped(MAX_LEXEMES).text);
}
