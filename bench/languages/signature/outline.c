#include "bench/languages/signature/outline.h"

#include "base/buffer.h"
#include "base/regex.h"

#include <string.h>

enum { MAX_NESTING = 60, MAX_TEXT_BYTES = 2000 };

typedef struct {
    Arena *arena;
    Lexicon lexicon;
    const Token *at;
    int nesting;
    const char *counted; // the text up to here ends on this line
    size_t line;
} Outliner;

// Tokens must be asked for in their order.
static size_t line_of(Outliner *outliner, const Token *token) {
    for (; token->kind != TOKEN_END && outliner->counted < token->text; outliner->counted++)
        outliner->line += *outliner->counted == '\n';
    return outliner->line;
}

static const char *text_between(Arena *arena, const Token *first, const Token *end) {
    Buffer text = {0};
    for (const Token *token = first; token < end && text.length + token->length < MAX_TEXT_BYTES;
         token++) {
        if (token > first && token->kind == TOKEN_WORD && token[-1].kind == TOKEN_WORD)
            buffer_add_char(&text, ' ');
        // A literal may hold anything; only a short one can be a separator or a command.
        const bool is_long = token->kind == TOKEN_LITERAL && token->length > 40;
        buffer_append(&text, is_long ? "\"_\"" : token->text, is_long ? 3 : token->length);
    }
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.bytes[i] >= 0x80)
            text.bytes[i] = '_';
    return buffer_finish(&text, arena);
}

// Past the token, and past all that it opens.
static const Token *step_over(const Token *token) {
    size_t depth = 0;
    do {
        depth += token_is_any(token, "( [ {");
        depth -= depth > 0 && token_is_any(token, ") ] }");
        token += token->kind != TOKEN_END;
    } while (depth > 0 && token->kind != TOKEN_END);
    return token;
}

static StatementKind kind_of(const Token *first) {
    return token_is_any(first, "for while do rep REP FOR forn")                 ? STATEMENT_LOOP
           : token_is_any(first, "if elif else switch match case except catch") ? STATEMENT_BRANCH
                                                                                : STATEMENT_PLAIN;
}

static bool ends_statement(const Outliner *outliner, const Token *token) {
    if (token->kind == TOKEN_END || token->kind == TOKEN_DIRECTIVE || token_is_any(token, "; }"))
        return true;
    if (outliner->lexicon == LEXICON_PYTHON)
        return token->starts_line && !token_is(token - 1, "\\");
    return outliner->lexicon == LEXICON_JAVASCRIPT && token->starts_line &&
           !token_is_any(token, ". ? : {") && !token_is_any(token - 1, "= ? : , . & | >");
}

static void add_braced(Outliner *outliner, Outline *parent);

static void add_braced_body(Outliner *outliner, Outline *statement) {
    outliner->nesting++;
    if (token_is(outliner->at, "{")) {
        for (outliner->at++; outliner->at->kind != TOKEN_END && !token_is(outliner->at, "}");)
            add_braced(outliner, statement);
        outliner->at += outliner->at->kind != TOKEN_END;
    } else if (outliner->at->kind != TOKEN_END) {
        add_braced(outliner, statement);
    }
    outliner->nesting--;
}

// The first brace in [from, end) that opens a callback's body, or else `end`.
static const Token *next_callback(const Outliner *outliner, const Token *from, const Token *end) {
    while (from < end && !(token_is(from, "{") && outliner->nesting < MAX_NESTING &&
                           (token_is(from - 1, ")") ||
                            (token_is(from - 1, ">") && token_is_any(from - 2, "= -")))))
        from++;
    return from;
}

static void add_braced(Outliner *outliner, Outline *parent) {
    const Token *first = outliner->at, *end = first;
    Outline statement = {.kind =
                             outliner->nesting < MAX_NESTING ? kind_of(first) : STATEMENT_PLAIN};
    if (first->kind == TOKEN_DIRECTIVE || token_is_any(first, "; }")) {
        outliner->at++;
        return;
    }
    if (statement.kind != STATEMENT_PLAIN && !token_is_any(first, "case match")) {
        end = token_is(first + 1, "(") ? step_over(first + 1) : first + 1;
    } else {
        statement.kind = STATEMENT_PLAIN;
        for (; end == first || !ends_statement(outliner, end); end = step_over(end)) {
            if (token_is(end, "{") && outliner->nesting < MAX_NESTING &&
                (end == first || !token_is_any(end - 1, "= ] , return"))) {
                statement.kind = STATEMENT_GROUP;
                break;
            }
        }
    }
    statement.text = text_between(outliner->arena, first, end);
    if (statement.kind == STATEMENT_GROUP && regex_find("^(?!try\\b).*\\(", statement.text, NULL))
        statement.kind = STATEMENT_FUNCTION;
    const Token *callback =
        statement.kind == STATEMENT_PLAIN ? next_callback(outliner, first, end) : end;
    statement.line = line_of(outliner, first);
    statement.last_line = line_of(outliner, callback - !token_is(callback, "{"));
    for (; callback < end; callback = next_callback(outliner, outliner->at, end)) {
        outliner->at = callback;
        add_braced_body(outliner, &statement);
    }
    outliner->at = end;
    if (statement.kind != STATEMENT_PLAIN)
        add_braced_body(outliner, &statement);
    *ARENA_PUSH(outliner->arena, parent->body, parent->count) = statement;
}

static void add_indented(Outliner *outliner, Outline *parent) {
    const Token *first = outliner->at, *end = step_over(first);
    Outline statement = {.kind = token_is(first, "def") ? STATEMENT_FUNCTION
                                 : token_is_any(first, "class try with finally") ? STATEMENT_GROUP
                                                                                 : kind_of(first)};
    while (!ends_statement(outliner, end) &&
           !(statement.kind != STATEMENT_PLAIN && token_is(end, ":")))
        end = step_over(end);
    if (!token_is(end, ":") || outliner->nesting == MAX_NESTING)
        statement.kind = STATEMENT_PLAIN;
    statement.text = text_between(outliner->arena, first, end);
    statement.line = line_of(outliner, first);
    statement.last_line = line_of(outliner, end - 1);
    outliner->at = end + token_is_any(end, ": ;");
    outliner->nesting++;
    while (statement.kind != STATEMENT_PLAIN && outliner->at->kind != TOKEN_END &&
           (!outliner->at->starts_line || outliner->at->indent > first->indent))
        add_indented(outliner, &statement);
    outliner->nesting--;
    *ARENA_PUSH(outliner->arena, parent->body, parent->count) = statement;
}

Outline outline_of(Arena *arena, Lexicon lexicon, const char *text) {
    Tokens tokens = tokens_scan(lexicon, text, strlen(text));
    Outliner outliner = {
        .arena = arena, .lexicon = lexicon, .at = tokens.items, .counted = text, .line = 1};
    Outline file = {.kind = STATEMENT_GROUP, .text = ""};
    while (outliner.at->kind != TOKEN_END)
        (lexicon == LEXICON_PYTHON ? add_indented : add_braced)(&outliner, &file);
    tokens_free(&tokens);
    return file;
}
