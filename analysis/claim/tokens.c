#include "analysis/claim/tokens.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *text;
    Token token;
} Spelling;

// Letter case does not matter, and the longest match wins.
static const Spelling SPELLINGS[] = {
    {"o", {.kind = TOKEN_BIG_O}},
    {"Θ", {.kind = TOKEN_BIG_O}},
    {"θ", {.kind = TOKEN_BIG_O}},
    {"𝒪", {.kind = TOKEN_BIG_O}},
    {"theta", {.kind = TOKEN_BIG_O}},
    {"big-o", {.kind = TOKEN_BIG_O}},
    {"bigo", {.kind = TOKEN_BIG_O}},
    {"\\mathcal{o}", {.kind = TOKEN_BIG_O}},
    {"\\mathrm{o}", {.kind = TOKEN_BIG_O}},
    {"log", {.kind = TOKEN_LOG}},
    {"lg", {.kind = TOKEN_LOG}},
    {"ln", {.kind = TOKEN_LOG}},
    {"\\mathrm{log}", {.kind = TOKEN_LOG}},
    {"\\text{log}", {.kind = TOKEN_LOG}},
    {"\\operatorname{log}", {.kind = TOKEN_LOG}},
    {"sqrt", {.kind = TOKEN_ROOT}},
    {"√", {.kind = TOKEN_ROOT}},
    {"max", {.kind = TOKEN_MAX}},
    {"\\frac", {.kind = TOKEN_FRACTION}},
    {"(", {.kind = TOKEN_OPEN}},
    {")", {.kind = TOKEN_CLOSE}},
    {"（", {.kind = TOKEN_OPEN}},
    {"）", {.kind = TOKEN_CLOSE}},
    {"{", {.kind = TOKEN_OPEN, .number = 1}},
    {"}", {.kind = TOKEN_CLOSE, .number = 1}},
    {"[", {.kind = TOKEN_OPEN, .number = 2}},
    {"]", {.kind = TOKEN_CLOSE, .number = 2}},
    {",", {.kind = TOKEN_COMMA}},
    {"+", {.kind = TOKEN_PLUS}},
    {"-", {.kind = TOKEN_MINUS}},
    {"−", {.kind = TOKEN_MINUS}},
    {"*", {.kind = TOKEN_TIMES}},
    {"\\*", {.kind = TOKEN_TIMES}},
    {"·", {.kind = TOKEN_TIMES}},
    {"⋅", {.kind = TOKEN_TIMES}},
    {"∙", {.kind = TOKEN_TIMES}},
    {"∗", {.kind = TOKEN_TIMES}},
    {"×", {.kind = TOKEN_TIMES}},
    {"\\cdot", {.kind = TOKEN_TIMES}},
    {"\\times", {.kind = TOKEN_TIMES}},
    {"/", {.kind = TOKEN_DIVIDE}},
    {"^", {.kind = TOKEN_POWER}},
    {"**", {.kind = TOKEN_POWER}},
    {"²", {.kind = TOKEN_RAISED, .number = 2}},
    {"³", {.kind = TOKEN_RAISED, .number = 3}},
    {"⁴", {.kind = TOKEN_RAISED, .number = 4}},
    {"⁵", {.kind = TOKEN_RAISED, .number = 5}},
    {"ⁿ", {.kind = TOKEN_RAISED, .number = NAN}},
    {"!", {.kind = TOKEN_FACTORIAL}},
    {"constant", {.kind = TOKEN_CLASS}},
    {"logarithmic", {.kind = TOKEN_CLASS, .growth = {.logs = 1}}},
    {"linear", {.kind = TOKEN_CLASS, .growth = {.power = 1}}},
    {"linearithmic", {.kind = TOKEN_CLASS, .growth = {.power = 1, .logs = 1}}},
    {"quadratic", {.kind = TOKEN_CLASS, .growth = {.power = 2}}},
    {"cubic", {.kind = TOKEN_CLASS, .growth = {.power = 3}}},
    {"exponential", {.kind = TOKEN_CLASS, .growth = {.rate = M_LN2}}},
    {" ", {.kind = TOKEN_DECORATION}},
    {"\t", {.kind = TOKEN_DECORATION}},
    {"\n", {.kind = TOKEN_DECORATION}},
    {"\r", {.kind = TOKEN_DECORATION}},
    {"\u00a0", {.kind = TOKEN_DECORATION}},
    {"\u2009", {.kind = TOKEN_DECORATION}},
    {"\u200b", {.kind = TOKEN_DECORATION}},
    {"\u2061", {.kind = TOKEN_DECORATION}},
    {"$", {.kind = TOKEN_DECORATION}},
    {"`", {.kind = TOKEN_DECORATION}},
    {"\\(", {.kind = TOKEN_DECORATION}},
    {"\\)", {.kind = TOKEN_DECORATION}},
    {"\\[", {.kind = TOKEN_DECORATION}},
    {"\\]", {.kind = TOKEN_DECORATION}},
    {"\\,", {.kind = TOKEN_DECORATION}},
    {"\\;", {.kind = TOKEN_DECORATION}},
    {"\\!", {.kind = TOKEN_DECORATION}},
    {"\\left", {.kind = TOKEN_DECORATION}},
    {"\\right", {.kind = TOKEN_DECORATION}},
    {"\\mathcal", {.kind = TOKEN_DECORATION}},
    {"\\", {.kind = TOKEN_DECORATION}}, // before log, sqrt, max, Theta and a space
};

void claim_complain(Error *error, const char *text, size_t offset, const char *problem) {
    Arena arena = {0};
    char *shown = utf8_repair(&arena, text, strlen(text));
    char *before = utf8_repair(&arena, text, offset);
    for (char *c = shown; *c != '\0'; c++)
        if (iscntrl((unsigned char)*c))
            *c = ' ';
    size_t position = 1;
    for (const char *c = text; c < text + offset; position++)
        utf8_next(&c, text + offset);
    error_set(error, ERROR_INPUT, "cannot read the claim at position %zu: %s\n  %s\n  %*s^",
              position, problem, shown, (int)utf8_columns(before), "");
    arena_free(&arena);
}

static size_t match_spelling(const char *at, const SizeNames *names, Token *token) {
    size_t longest = 0;
    for (size_t i = 0; i < names->count; i++) {
        size_t length = strlen(names->name[i]);
        if (length > longest && strncasecmp(at, names->name[i], length) == 0) {
            longest = length;
            *token = (Token){.kind = TOKEN_SIZE, .size = i};
        }
    }
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        size_t length = strlen(SPELLINGS[i].text);
        if (length > longest && strncasecmp(at, SPELLINGS[i].text, length) == 0) {
            longest = length;
            *token = SPELLINGS[i].token;
        }
    }
    return longest;
}

static size_t count_digits(const char *at) {
    return strspn(at, "0123456789");
}

static size_t match_number(const char *at, Token *token) {
    size_t length = count_digits(at);
    *token = (Token){.kind = TOKEN_NUMBER};
    for (size_t i = 0; i < length; i++)
        token->number = token->number * 10 + (at[i] - '0');
    if (length == 0 || at[length] != '.' || count_digits(at + length + 1) == 0)
        return length;
    double place = 1;
    for (length++; isdigit((unsigned char)at[length]); length++) {
        place /= 10;
        token->number += (at[length] - '0') * place;
    }
    return length;
}

// The base of a logarithm changes no class: log2, log_2, log_{10}, log₂.
static size_t match_base(const char *at) {
    if (strncmp(at, "₂", strlen("₂")) == 0)
        return strlen("₂");
    if (strncmp(at, "_{", 2) == 0 && at[2 + count_digits(at + 2)] == '}')
        return 3 + count_digits(at + 2);
    if (at[0] == '_' && count_digits(at + 1) > 0)
        return 1 + count_digits(at + 1);
    return count_digits(at);
}

// Letters that are no size: `x` between two factors, and `e` as a base.
static size_t match_letter(const char *at, const Token *previous, Token *token) {
    bool follows_factor =
        previous != NULL && (previous->kind == TOKEN_SIZE || previous->kind == TOKEN_CLOSE ||
                             previous->kind == TOKEN_RAISED);
    bool leads_factor = at[1 + strspn(at + 1, " ")] != ')' && at[1] != '\0';
    if (tolower((unsigned char)at[0]) == 'x' && follows_factor && leads_factor)
        *token = (Token){.kind = TOKEN_TIMES};
    else if (at[0] == 'e' && at[1] == '^')
        *token = (Token){.kind = TOKEN_NUMBER, .number = M_E};
    else
        return 0;
    return 1;
}

static void complain_of_unknown(Error *error, const char *text, size_t offset,
                                const SizeNames *names) {
    const char *at = text + offset;
    Buffer problem = {0};
    if (strncasecmp(at, "min", 3) == 0) {
        buffer_add(&problem, "min is not supported; claim one of its operands");
    } else if (strncmp(at, "Ω", strlen("Ω")) == 0) {
        buffer_add(&problem, "a claim is an upper bound; write it with O");
    } else if (isalpha((unsigned char)*at)) {
        buffer_printf(&problem, "unknown size '%c'; this problem has", *at);
        for (size_t i = 0; i < names->count; i++)
            buffer_printf(&problem, "%s %s", i > 0 ? "," : "", names->name[i]);
    } else {
        buffer_add(&problem, "this character has no place in a claim");
    }
    claim_complain(error, text, offset, buffer_text(&problem));
    buffer_free(&problem);
}

static size_t match_token(const char *at, const SizeNames *names, const Token *previous,
                          Token *token) {
    if (strncasecmp(at, "min", 3) == 0)
        return 0;
    size_t length = match_number(at, token);
    if (length == 0)
        length = match_spelling(at, names, token);
    if (length == 0)
        return match_letter(at, previous, token);
    // Only "O(" is the notation; any other o is a size that the problem lacks.
    if (token->kind == TOKEN_BIG_O && length == 1 && isalnum((unsigned char)at[1]))
        return 0;
    return token->kind == TOKEN_LOG ? length + match_base(at + length) : length;
}

bool claim_tokenize(const char *text, const SizeNames *names, Token *tokens, Error *error) {
    size_t count = 0;
    size_t offset = 0;
    bool after_space = false;
    while (text[offset] != '\0') {
        Token token;
        size_t length =
            match_token(text + offset, names, count > 0 ? &tokens[count - 1] : NULL, &token);
        if (length == 0) {
            complain_of_unknown(error, text, offset, names);
            return false;
        }
        token.offset = offset;
        token.after_space = after_space;
        after_space = token.kind == TOKEN_DECORATION;
        offset += length;
        if (token.kind == TOKEN_RAISED && isnan(token.number)) { // ⁿ: three bytes, two tokens
            tokens[count++] = (Token){.kind = TOKEN_POWER, .offset = token.offset};
            token = (Token){.kind = TOKEN_SIZE, .offset = token.offset};
        }
        if (token.kind != TOKEN_DECORATION)
            tokens[count++] = token;
    }
    tokens[count] = (Token){.kind = TOKEN_END, .offset = offset};
    return true;
}
