#include "bench/languages/signature/parser.h"

#include "bench/languages/signature/type_words.h"

#include <string.h>
#include <strings.h>

static bool is_typed(const SourceParser *parser) {
    return !parser->language->is_dynamic;
}

static bool is_native(const SourceParser *parser) {
    return parser->language->lexicon == LEXICON_C || parser->language->lexicon == LEXICON_CPP;
}

bool parser_wants(const SourceParser *parser, const Token *name) {
    return parser->wanted != NULL ? token_is(name, parser->wanted) : name->kind == TOKEN_WORD;
}

char *parser_word(const SourceParser *parser, const Token *token) {
    return arena_substring(parser->arena, token->text, token->length);
}

// An alias comes first, as in `#define int long long`.
static Type type_of_name(const SourceParser *parser, const Token *word) {
    for (size_t index = parser->alias_count; index-- > 0;) {
        const Token *name = &parser->aliases[index].name;
        if (name->length == word->length && memcmp(name->text, word->text, word->length) == 0)
            return parser->aliases[index].type;
    }
    Type type = type_of_word(parser->arena, word);
    // A node's values are an array; in C and C++ its star says so.
    type.rank += type.linking != LINKING_NONE && !is_native(parser);
    return type;
}

// Of several bases the widest counts: `long int`, `long double`, `unsigned char`.
static void add_part(Type *type, Type part) {
    if (part.base != BASE_COUNT && (type->base == BASE_COUNT || part.base > type->base))
        type->base = part.base;
    type->rank += type->rank <= MAX_RANK + 1 ? part.rank : 0;
    type->is_char |= part.is_char;
    type->is_pointer |= part.is_pointer;
    type->is_void |= part.is_void;
    type->is_other_node |= part.is_other_node;
    type->linking = part.linking != LINKING_NONE ? part.linking : type->linking;
    type->foreign = part.foreign != NULL ? part.foreign : type->foreign;
}

Type parser_type(const SourceParser *parser, const Token *first, const Token *end,
                 const Token *name) {
    Type type = {.base = BASE_COUNT};
    for (const Token *token = first; token < end; token++) {
        bool ellipsis =
            token_is(token, ".") && token_is(token + 1, ".") && !token_is(token - 1, ".");
        bool is_attribute = token_is(token + 1, "[") || token_is(token - 1, "[");
        bool is_dimension = token_is(token, "*") || (token_is(token, "[") && !is_attribute);
        if (token->kind == TOKEN_WORD && token != name)
            add_part(&type, type_of_name(parser, token));
        else if (parser->language->lexicon != LEXICON_PYTHON && (is_dimension || ellipsis))
            add_part(&type, (Type){BASE_COUNT, 1, .is_pointer = is_native(parser)});
        else if (parser->language->lexicon == LEXICON_PYTHON && token->kind == TOKEN_LITERAL &&
                 token->length > 2)
            add_part(&type, parser_type_in(parser, token->text + 1, token->length - 2));
    }
    type.is_void &= type.rank == 0;
    return type;
}

Type parser_type_in(const SourceParser *parser, const char *text, size_t length) {
    Tokens words = tokens_scan(parser->language->lexicon, text, length);
    Type type = parser_type(parser, words.items, words.items + words.count, NULL);
    tokens_free(&words);
    return type;
}

void parser_add_alias(SourceParser *parser, const Token *name, const Token *first,
                      const Token *end) {
    if (name->kind != TOKEN_WORD || parser->alias_count == MAX_ALIASES)
        return;
    Type type = parser_type(parser, first, end, name);
    if (type.base == BASE_COUNT && type.rank == 0 && type.foreign == NULL)
        return;
    parser->aliases[parser->alias_count].name = *name;
    parser->aliases[parser->alias_count++].type = type;
}

const Token *parser_closer(const Token *open) {
    int depth = 0;
    for (const Token *token = open; token->kind != TOKEN_END; token++) {
        depth += token_is_any(token, "( [ {") - token_is_any(token, ") ] }");
        if (depth == 0)
            return token;
        if (token - open == MAX_DECLARATION_TOKENS)
            break;
    }
    return NULL;
}

const Token *parser_skip_body(const Token *brace) {
    const Token *token = brace;
    for (long depth = 1; depth > 0 && token[1].kind != TOKEN_END;) {
        token++;
        depth += token_is(token, "{") - token_is(token, "}");
    }
    return token;
}

// The first `symbol` in [first, end) outside all brackets, or `end`.
static const Token *find_outside(const SourceParser *parser, const Token *first, const Token *end,
                                 const char *symbol) {
    const char *openers = is_typed(parser) ? "( [ { <" : "( [ {";
    const char *closers = is_typed(parser) ? ") ] } >" : ") ] }";
    int depth = 0;
    for (; first < end && (depth > 0 || !token_is(first, symbol)); first++)
        depth += token_is_any(first, openers) - token_is_any(first, closers);
    return first;
}

// In `const int diffs[]` the name is the last word before any bracket, unless that is the type.
static const Token *declared_name(const SourceParser *parser, const Token *first,
                                  const Token *end) {
    while (end - first > 1 && token_is(end - 1, "]")) {
        do
            end--;
        while (end > first && !token_is(end, "["));
    }
    const Token *last = end - 1;
    bool named =
        last > first && last->kind == TOKEN_WORD && !token_is(last - 1, ":") &&
        (parser->language->lexicon == LEXICON_JAVA ||
         !token_is_any(last, "int long short signed unsigned size_t char bool double float"));
    return named ? last : NULL;
}

static Parameter read_parameter(SourceParser *parser, const Token *first, const Token *end) {
    const Token *name = first->kind == TOKEN_WORD ? first : NULL;
    Buffer type = {0};
    if (is_typed(parser)) {
        name = declared_name(parser, first, end);
        for (const Token *token = first; token < end; token++) {
            if (token == name || token_is_any(token, "final register"))
                continue;
            if (type.length > 0 && token->kind == TOKEN_WORD && token[-1].kind == TOKEN_WORD)
                buffer_add_char(&type, ' ');
            buffer_append(&type, token->text, token->length);
        }
    }
    bool has_type = parser->language->lexicon != LEXICON_JAVASCRIPT;
    return (Parameter){
        .name = name != NULL ? parser_word(parser, name) : "",
        .written = buffer_finish(&type, parser->arena),
        .type = parser_type(parser, first, has_type ? end : first, name),
    };
}

static bool read_parameters(SourceParser *parser, const Token *first, const Token *end,
                            Signature *signature) {
    for (const Token *comma; first < end; first = comma + 1) {
        comma = find_outside(parser, first, end, ",");
        const Token *equals = find_outside(parser, first, comma, "=");
        if (!is_typed(parser) && token_is_any(first, "* .")) {
            // A bare `*` and `**options` only end Python's positional parameters.
            signature->takes_any = first[1].kind == TOKEN_WORD || token_is(first, ".");
            return true;
        }
        if (equals == first || (comma == first + 1 && token_is_any(first, "/ void")))
            continue;
        if (signature->parameter_count == MAX_PARAMETERS)
            return false;
        signature->parameters[signature->parameter_count++] = read_parameter(parser, first, equals);
        if (equals == comma)
            signature->required = signature->parameter_count;
    }
    return true;
}

Signature *parser_add(SourceParser *parser, const Token *name, const Token *first, const Token *end,
                      const Token *body_end) {
    if (parser->found.count == MAX_SIGNATURES)
        return NULL;
    Signature *signature = ARENA_PUSH(parser->arena, parser->found.items, parser->found.count);
    *signature = (Signature){.name = parser_word(parser, name),
                             .line = 1,
                             .body_start = (size_t)(end - parser->tokens.items),
                             .body_end = (size_t)(body_end - parser->tokens.items),
                             .answer = {.base = BASE_COUNT}};
    signature->has_too_many = !read_parameters(parser, first, end, signature);
    for (const char *byte = parser->text; byte < name->text; byte++)
        signature->line += *byte == '\n';
    return signature;
}

void parser_add_opaque(SourceParser *parser) {
    const Token *token = parser->tokens.items;
    for (; parser->wanted != NULL && token->kind != TOKEN_END && parser->found.count == 0;
         token++) {
        bool is_bound = token_is(token + 1, "=") || token_is_any(token - 1, "import as");
        if (token->indent == 0 && is_bound && parser_wants(parser, token)) {
            Signature *signature = parser_add(parser, token, token, token, token);
            if (signature != NULL)
                signature->takes_any = true;
        }
    }
}

// A second try at one problem keeps a parameter's name, or has only one to rename. With another
// number of parameters, the last cannot be called with the earlier one's cases by mistake.
static bool is_other_exercise(const Signature *earlier, const Signature *last) {
    if (earlier->scope_count != last->scope_count || earlier->takes_any || last->takes_any)
        return false;
    for (size_t i = 0; i < earlier->parameter_count; i++)
        for (size_t k = 0; k < last->parameter_count; k++)
            if (strcasecmp(earlier->parameters[i].name, last->parameters[k].name) == 0)
                return false;
    return earlier->required == last->required && last->required > 1;
}

static bool is_owned_by(const Signature *signature, const char *class) {
    const char *owner = signature_owner(signature);
    return owner == NULL || class == NULL ? owner == class : strcmp(owner, class) == 0;
}

void parser_keep_last(SourceParser *parser) {
    Signatures *found = &parser->found;
    if (parser->wanted == NULL || found->count == 0)
        return;
    Signature *last = &found->items[found->count - 1];
    // Another class's method of that name replaces nothing.
    for (size_t i = found->count; i-- > 0;)
        if (!is_owned_by(last, NULL) && !is_owned_by(last, "Solution") &&
            is_owned_by(&found->items[i], "Solution"))
            last = &found->items[i];
    for (const Signature *earlier = found->items; earlier < last; earlier++)
        if (is_owned_by(earlier, signature_owner(last)) && is_other_exercise(earlier, last))
            found->replaced_line = earlier->line;
    found->items = last;
    found->count = 1;
}
