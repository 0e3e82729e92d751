// Finds functions in Python: those of the module, and the methods of its classes.
#include "bench/languages/signature/parser.h"

#include <string.h>

typedef struct {
    const Token *name;
    const Token *first; // its parameters
    const Token *end;
} Definition;

static const Token *colon_after(const Token *token) {
    while (token->kind != TOKEN_END && !token_is(token, ":") && !token->starts_line)
        token++;
    return token;
}

static bool read_definition(const Token *line, Definition *definition) {
    if (token_is(line, "def") && line[1].kind == TOKEN_WORD && token_is(line + 2, "(")) {
        *definition = (Definition){line + 1, line + 3, parser_closer(line + 2)};
        return definition->end != NULL;
    }
    if (!token_is(line + 1, "=") || !token_is(line + 2, "lambda"))
        return false;
    *definition = (Definition){line, line + 3, colon_after(line + 3)};
    return true;
}

// Gives the token after the block that `line` opens, and whether the block itself returns a value.
static const Token *read_body(const Token *line, bool *returns_value) {
    const Token *token = line + 1, *inner = NULL;
    for (long depth = 0; token->kind != TOKEN_END; token++) {
        bool starts_statement = token->starts_line && depth <= 0;
        depth += token_is_any(token, "( [ {") - token_is_any(token, ") ] }");
        if (starts_statement && token->indent <= line->indent)
            break;
        if (starts_statement && (inner == NULL || token->indent <= inner->indent))
            inner = token_is(token, "def") ? token : NULL;
        if (inner == NULL && token_is_any(token, "return yield"))
            *returns_value |= token[1].kind != TOKEN_END && !token[1].starts_line;
    }
    return token;
}

// LeetCode's untyped form names types in comments. An example shows all but that a number is a
// node.
static void read_documented_nodes(const SourceParser *parser, const Token *line, const Token *after,
                                  Signature *signature) {
    static const char NODE[] = "TreeNode";
    const char *from = line[-1].kind != TOKEN_END ? line[-1].text : parser->text;
    size_t length = (size_t)(after[-1].text - from) + after[-1].length;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const char *name = signature->parameters[i].name;
        const char *forms[] = {arena_printf(parser->arena, ":type %s: %s", name, NODE),
                               arena_printf(parser->arena, "@param {%s} %s\n", NODE, name)};
        for (size_t form = 0; form < 2; form++)
            if (memmem(from, length, forms[form], strlen(forms[form])) != NULL)
                signature->parameters[i].type = parser_type_in(parser, NODE, strlen(NODE));
    }
}

static void add(SourceParser *parser, const Token *line, Definition definition,
                const Token *class) {
    if (class != NULL && token_is_any(definition.first, "self cls")) {
        while (definition.first < definition.end && !token_is(definition.first, ","))
            definition.first++;
    }
    bool returns_value = !token_is(line, "def");
    const Token *after = read_body(line, &returns_value);
    Signature *signature =
        parser_add(parser, definition.name, definition.first, definition.end, after);
    if (signature == NULL)
        return;
    read_documented_nodes(parser, line, after, signature);
    signature->is_public = signature->name[0] != '_';
    if (token_is(definition.end, ")") && token_is(definition.end + 1, "-"))
        signature->answer =
            parser_type(parser, definition.end + 1, colon_after(definition.end + 1), NULL);
    signature->answer.is_void = !returns_value;
    if (class != NULL)
        signature->scopes[signature->scope_count++] =
            (Scope){parser_word(parser, class + 1), .is_class = true};
}

void find_in_python(SourceParser *parser) {
    const Token *function = NULL; // the outermost `def` and `class` that are open
    const Token *class = NULL;
    bool has_function = false; // of the wanted name; it outranks any method
    long depth = 0;
    for (const Token *token = parser->tokens.items; token->kind != TOKEN_END; token++) {
        bool starts_statement = token->starts_line && depth <= 0;
        depth += token_is_any(token, "( [ {") - token_is_any(token, ") ] }");
        if (!starts_statement || (function != NULL && token->indent > function->indent))
            continue;
        function = token_is(token, "def") ? token : NULL;
        if (class == NULL || token->indent <= class->indent)
            class = token_is(token, "class") ? token : NULL;
        Definition next;
        if (!read_definition(token, &next) || !parser_wants(parser, next.name) ||
            (class != NULL && has_function))
            continue;
        add(parser, token, next, class);
        has_function |= class == NULL && parser->wanted != NULL;
    }
    parser_keep_last(parser);
}
