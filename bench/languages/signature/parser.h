// What the finders of each family of languages share.
#pragma once

#include "bench/languages/signature/definition.h"
#include "bench/languages/signature/tokens.h"

// Bounds on how far a finder looks, which keep its time linear in the text.
enum { MAX_DECLARATION_TOKENS = 400, MAX_ALIASES = 128 };

typedef struct SourceParser {
    Arena *arena;
    const Language *language;
    const char *text;
    Tokens tokens;
    const char *wanted; // NULL for all functions
    Signatures found;
    struct {
        Token name;
        Type type;
    } aliases[MAX_ALIASES];
    size_t alias_count;
} SourceParser;

void find_in_braces(SourceParser *parser); // C, C++ and Java
void find_in_python(SourceParser *parser);
void find_in_javascript(SourceParser *parser);

bool parser_wants(const SourceParser *parser, const Token *name);
char *parser_word(const SourceParser *parser, const Token *token);

// The type that is written in [first, end), passing over `name`.
Type parser_type(const SourceParser *parser, const Token *first, const Token *end,
                 const Token *name);

// The same for a type in a comment or a string.
Type parser_type_in(const SourceParser *parser, const char *text, size_t length);

// Remembers that `name` stands for the type written in [first, end).
void parser_add_alias(SourceParser *parser, const Token *name, const Token *first,
                      const Token *end);

// The bracket that closes `open`, or NULL.
const Token *parser_closer(const Token *open);

// The brace that closes this one, or the last token.
const Token *parser_skip_body(const Token *brace);

// Where no definition was found: adds one that takes anything if the top level gives the wanted
// name a value in some other way, as `solution = solve` does.
void parser_add_opaque(SourceParser *parser);

// Adds a definition named at `name`, with the parameters in [first, end) and a body up to
// `body_end`. NULL where the file has too many.
Signature *parser_add(SourceParser *parser, const Token *name, const Token *first, const Token *end,
                      const Token *body_end);

// Python and JavaScript: drops all definitions but the last, which replaces them.
void parser_keep_last(SourceParser *parser);
