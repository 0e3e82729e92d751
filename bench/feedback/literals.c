#include "bench/feedback/literals.h"

#include "bench/languages/signature/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A string may be a list to split, or a regular expression, so its words count too.
static void add_string(const Token *token, Dictionary *dictionary) {
    const char *start = token->text, *end = token->text + token->length;
    while (start < end && isalpha((unsigned char)*start)) // a prefix, as in r"..."
        start++;
    if (end - start < 3)
        return;
    dictionary_add_word(dictionary, start + 1, (size_t)(end - start) - 2);
    for (const char *word = start, *at = start; at < end; at++) {
        if (isalnum((unsigned char)*at) || (unsigned char)*at > 0x7F)
            continue;
        dictionary_add_word(dictionary, word, (size_t)(at - word));
        word = at + 1;
    }
}

static void add_number(const Token *token, Dictionary *dictionary) {
    char digits[32] = "";
    for (size_t i = 0, count = 0; i < token->length && count + 1 < sizeof digits; i++)
        if (token->text[i] != '_' && token->text[i] != '\'')
            digits[count++] = token->text[i];
    long double number = strtold(digits, NULL);
    if (number <= MAX_SIZE)
        dictionary_add_number(dictionary, (token_is(token - 1, "-") ? -1 : 1) * (int64_t)number);
}

void literals_add(const Source *source, Dictionary *dictionary) {
    Tokens tokens = tokens_scan(source->language->lexicon, source->text, strlen(source->text));
    for (const Token *token = tokens.items; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_LITERAL)
            add_string(token, dictionary);
        else if (token->kind == TOKEN_WORD && isdigit((unsigned char)token->text[0]))
            add_number(token, dictionary);
    }
    tokens_free(&tokens);
}
