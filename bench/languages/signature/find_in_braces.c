// Finds functions in C, C++ and Java, stepping over the bodies of functions.
#include "bench/languages/signature/parser.h"

typedef struct {
    SourceParser *parser;
    const Token *head; // where the current declaration began
    Scope scopes[MAX_SCOPES];
    bool is_hidden[MAX_SCOPES + 1]; // C++: what follows at each depth is private
    size_t depth;
    size_t defaults[MAX_PARAMETERS + 1]; // of the prototype with that many parameters
} Walk;

static const Token *head_find(const Walk *walk, const Token *end, const char *choices) {
    for (const Token *token = walk->head; token < end; token++) {
        if (token_is_any(token, choices) && !token_is(token - 1, "."))
            return token;
    }
    return NULL;
}

static void read_macro(SourceParser *parser, const Token *directive) {
    Tokens words = tokens_scan(parser->language->lexicon, directive->text, directive->length);
    if (words.count > 2 && token_is(&words.items[0], "define") && !token_is(&words.items[2], "("))
        parser_add_alias(parser, &words.items[1], &words.items[2], &words.items[words.count]);
    tokens_free(&words);
}

static void read_alias(const Walk *walk, const Token *semicolon) {
    const Token *head = walk->head;
    if (semicolon - head < 3)
        return;
    if (token_is(head, "typedef"))
        parser_add_alias(walk->parser, semicolon - 1, head + 1, semicolon);
    else if (token_is(head, "using") && token_is(head + 2, "="))
        parser_add_alias(walk->parser, head + 1, head + 3, semicolon);
}

// What follows the parameters, perhaps after `const`, `throws X` or `-> int`.
static const Token *after_qualifiers(const Token *closer) {
    const Token *token = closer + 1;
    while (token - closer < MAX_DECLARATION_TOKENS &&
           (token->kind == TOKEN_WORD || token_is_any(token, ", . - < > : [ ]")))
        token++;
    return token;
}

static Scope scope_named(const Walk *walk, const Token *name) {
    return (Scope){.name = parser_word(walk->parser, name)};
}

static bool is_public(const Walk *walk, const Token *name) {
    if (walk->parser->language->lexicon == LEXICON_JAVA)
        return head_find(walk, name, "public") != NULL;
    return !walk->is_hidden[walk->depth] &&
           (walk->depth > 0 || head_find(walk, name, "static") == NULL);
}

// C++ may give its default arguments on a prototype alone.
static void read_prototype(Walk *walk, const Token *name, const Token *closer) {
    SourceParser *parser = walk->parser;
    Signature *prototype = parser->wanted != NULL && parser->language->lexicon == LEXICON_CPP
                               ? parser_add(parser, name, name + 2, closer, closer)
                               : NULL;
    if (prototype == NULL)
        return;
    walk->defaults[prototype->parameter_count] = prototype->parameter_count - prototype->required;
    parser->found.count--;
}

static void read_definition(Walk *walk, const Token *name) {
    const Token *closer = parser_closer(name + 1);
    if (closer == NULL || name - walk->head > MAX_DECLARATION_TOKENS ||
        token_is_any(name - 1, "= @ , new ~"))
        return;
    const Token *body = after_qualifiers(closer);
    if (token_is(body, ";") && name > walk->head)
        read_prototype(walk, name, closer);
    // A constructor's initialisers stand between its parameters and its body.
    bool is_constructor = token_is(closer + 1, ":") && name == walk->head;
    if (!is_constructor &&
        (!token_is(body, "{") ||
         (name > walk->head + 1 && token_is(name - 1, ":") && token_is(name - 2, ")"))))
        return;
    Signature *signature = parser_add(walk->parser, name, name + 2, closer,
                                      is_constructor ? closer : parser_skip_body(body));
    if (signature == NULL)
        return;
    if (signature->required == signature->parameter_count)
        signature->required -= walk->defaults[signature->parameter_count];
    signature->is_static = head_find(walk, name, "static") != NULL;
    signature->is_public = is_public(walk, name);
    signature->answer = token_is(closer + 1, "-")
                            ? parser_type(walk->parser, closer, body, NULL)
                            : parser_type(walk->parser, walk->head, name, NULL);
    for (size_t index = 0; index < walk->depth; index++) {
        if (walk->scopes[index].name != NULL)
            signature->scopes[signature->scope_count++] = walk->scopes[index];
    }
    bool qualified = name - walk->head > 3 && token_is(name - 1, ":") && token_is(name - 2, ":");
    if (qualified && signature->scope_count < MAX_SCOPES) {
        Scope scope = scope_named(walk, name - 3);
        scope.is_class = token_is(name - 3, "Solution");
        signature->scopes[signature->scope_count++] = scope;
    }
}

// False where the brace opens a body or an initialiser, and so holds no definition.
static bool enter_scope(Walk *walk, const Token *brace) {
    bool java = walk->parser->language->lexicon == LEXICON_JAVA;
    const Token *keyword =
        head_find(walk, brace, java ? "class interface" : "class struct namespace extern");
    if (keyword == NULL || walk->depth == MAX_SCOPES || (!java && head_find(walk, brace, "( =")))
        return false;
    Scope scope = keyword[1].kind == TOKEN_WORD ? scope_named(walk, keyword + 1) : (Scope){0};
    scope.is_static = head_find(walk, keyword, "static") != NULL;
    scope.is_class = !token_is_any(keyword, "namespace extern");
    walk->scopes[walk->depth++] = scope;
    walk->is_hidden[walk->depth] = token_is(keyword, "class");
    return true;
}

void find_in_braces(SourceParser *parser) {
    Walk walk = {.parser = parser, .head = parser->tokens.items};
    for (const Token *token = walk.head; token->kind != TOKEN_END; token++) {
        if (parser_wants(parser, token) && token_is(token + 1, "("))
            read_definition(&walk, token);
        else if (token->kind == TOKEN_DIRECTIVE)
            read_macro(parser, token);
        else if (token_is(token, ";"))
            read_alias(&walk, token);
        else if (token_is(token, "}") && walk.depth > 0)
            walk.depth--;
        else if (token_is(token, "{") && !enter_scope(&walk, token))
            token = parser_skip_body(token);
        bool is_label = token_is(token, ":") && token_is_any(token - 1, "public private protected");
        if (is_label)
            walk.is_hidden[walk.depth] = !token_is(token - 1, "public");
        if (token->kind == TOKEN_DIRECTIVE || is_label || token_is_any(token, "; { }"))
            walk.head = token + 1;
    }
}
