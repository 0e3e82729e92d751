// Finds functions in JavaScript, in the order in which its driver looks for them.
#include "bench/languages/signature/parser.h"

#include <string.h>

typedef enum { RANK_NONE, RANK_EXPORT, RANK_MEMBER, RANK_TOP_LEVEL } Rank;

typedef struct {
    const Token *first;
    const Token *end;
} Parameters;

static bool is_arrow(const Token *token) {
    return token_is(token, "=") && token_is(token + 1, ">");
}

// `(a, b) {` or `(a, b) =>`
static bool read_list(const Token *open, Parameters *parameters) {
    const Token *closer = token_is(open, "(") ? parser_closer(open) : NULL;
    *parameters = (Parameters){open + 1, closer};
    return closer != NULL && (token_is(closer + 1, "{") || is_arrow(closer + 1));
}

static bool read_function_value(const Token *token, Parameters *parameters) {
    token += token_is(token, "async");
    if (token_is(token, "function"))
        return read_list(token + 1 + (token[1].kind == TOKEN_WORD), parameters);
    if (token->kind != TOKEN_WORD || !is_arrow(token + 1))
        return read_list(token, parameters);
    *parameters = (Parameters){token, token + 1};
    return true;
}

static Rank read_definition(const SourceParser *parser, const Token *token, long depth,
                            bool is_in_class, Parameters *parameters) {
    bool is_export = (token_is(token, "exports") && token_is(token + 1, "=")) ||
                     (token_is(token, "export") && token_is(token + 1, "default"));
    if (depth == 0 && is_export) {
        bool stands_in = parser->wanted != NULL && strcmp(parser->wanted, "solution") == 0;
        return stands_in && read_function_value(token + 2, parameters) ? RANK_EXPORT : RANK_NONE;
    }
    if (depth > (parser->wanted != NULL || is_in_class) || !parser_wants(parser, token) ||
        token_is_any(token, "if for while switch catch function async"))
        return RANK_NONE;
    bool is_value = token_is_any(token + 1, "= :");
    if (is_value ? !read_function_value(token + 2, parameters) : !read_list(token + 1, parameters))
        return RANK_NONE;
    if (depth == 0)
        return token_is(token - 1, ".") ? RANK_MEMBER : RANK_TOP_LEVEL;
    return token_is_any(token - 1, "function const let var") ? RANK_NONE : RANK_MEMBER;
}

static bool opens_function(const Token *brace) {
    if (token_is(brace - 1, ">"))
        return true;
    const Token *open = brace - 1;
    if (!token_is(open, ")"))
        return false;
    while (open->kind != TOKEN_END && brace - open < MAX_DECLARATION_TOKENS && !token_is(open, "("))
        open--;
    return open->kind != TOKEN_END &&
           (token_is(open - 1, "function") ||
            (open[-1].kind == TOKEN_WORD && token_is(open - 2, "function")));
}

// Gives the token after the body, and whether the function itself returns a value.
static const Token *read_body(const Token *token, bool *returns_value) {
    while (token_is_any(token, ") = >"))
        token++;
    *returns_value = !token_is(token, "{");
    if (*returns_value) {
        while (token->kind != TOKEN_END && !(token->starts_line && token->indent == 0))
            token++;
        return token;
    }
    const Token *end = parser_skip_body(token);
    while (++token < end) {
        if (token_is(token, "{") && opens_function(token))
            token = parser_skip_body(token);
        *returns_value |= token_is(token, "return") && !token_is_any(token + 1, "; }");
    }
    return end;
}

static Type documented_type(const SourceParser *parser, const char *brace, const char **rest) {
    size_t length = strcspn(brace + 1, "}");
    *rest = brace + 1 + length + strspn(brace + 1 + length, "} ");
    return parser_type_in(parser, brace + 1, length);
}

// `@param {number[]} nums` and `@return {number}`, in the comments before the definition's line.
static void read_comment(const SourceParser *parser, const Token *line, Signature *signature) {
    while (!line->starts_line && line[-1].kind != TOKEN_END)
        line--;
    const char *start = line[-1].text + line[-1].length;
    const char *tag = arena_substring(parser->arena, start, (size_t)(line->text - start));
    while ((tag = strchr(tag, '@')) != NULL) {
        bool is_answer = strncmp(++tag, "return", strlen("return")) == 0;
        bool is_parameter = strncmp(tag, "param", strlen("param")) == 0;
        tag += strcspn(tag, "{\n@");
        if (*tag != '{')
            continue;
        Type type = documented_type(parser, tag, &tag);
        if (is_answer)
            signature->answer = type;
        for (size_t i = 0; is_parameter && i < signature->parameter_count; i++) {
            const char *name = signature->parameters[i].name;
            if (strlen(name) == strcspn(tag, " \t\n*") && strncmp(tag, name, strlen(name)) == 0)
                signature->parameters[i].type = type;
        }
    }
}

static void add(SourceParser *parser, const Token *name, Parameters parameters,
                const Token *class) {
    bool returns_value;
    Signature *signature = parser_add(parser, name, parameters.first, parameters.end,
                                      read_body(parameters.end, &returns_value));
    if (signature == NULL)
        return;
    read_comment(parser, name, signature);
    signature->answer.is_void = !returns_value;
    signature->is_public = true;
    signature->takes_any |= signature->parameter_count == 0; // through `arguments`
    if (token_is(name - 1, ".") && token_is(name - 2, "prototype") && token_is(name - 3, ".") &&
        name[-4].kind == TOKEN_WORD)
        class = name - 4;
    if (class != NULL)
        signature->scopes[signature->scope_count++] =
            (Scope){parser_word(parser, class), .is_class = true};
}

void find_in_javascript(SourceParser *parser) {
    Rank best = RANK_NONE;
    const Token *class = NULL;
    long depth = 0;
    for (const Token *token = parser->tokens.items; token->kind != TOKEN_END; token++) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (depth == 0 && token_is_any(token, "class }"))
            class = token_is(token, "class") && token[1].kind == TOKEN_WORD &&
                            !token_is(token + 1, "extends")
                        ? token + 1
                        : NULL;
        Parameters parameters = {0};
        Rank rank = read_definition(parser, token, depth, class != NULL, &parameters);
        if (rank == RANK_NONE || (parser->wanted != NULL && rank < best))
            continue;
        best = rank;
        add(parser, token, parameters, class);
    }
    parser_keep_last(parser);
}
