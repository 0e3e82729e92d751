#include "analysis/claim/claim_tokens.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *text;
    ClaimToken token;
} Spelling;

// Letter case does not matter, and the longest match wins.
static const Spelling SPELLINGS[] = {
    {"o", {.kind = CLAIM_BIG_O}},
    {"Θ", {.kind = CLAIM_BIG_O}},
    {"θ", {.kind = CLAIM_BIG_O}},
    {"𝒪", {.kind = CLAIM_BIG_O}},
    {"theta", {.kind = CLAIM_BIG_O}},
    {"big-o", {.kind = CLAIM_BIG_O}},
    {"bigo", {.kind = CLAIM_BIG_O}},
    {"\\mathcal{o}", {.kind = CLAIM_BIG_O}},
    {"\\mathrm{o}", {.kind = CLAIM_BIG_O}},
    {"log", {.kind = CLAIM_LOG}},
    {"lg", {.kind = CLAIM_LOG}},
    {"ln", {.kind = CLAIM_LOG}},
    {"\\mathrm{log}", {.kind = CLAIM_LOG}},
    {"\\text{log}", {.kind = CLAIM_LOG}},
    {"\\operatorname{log}", {.kind = CLAIM_LOG}},
    {"sqrt", {.kind = CLAIM_ROOT}},
    {"√", {.kind = CLAIM_ROOT}},
    {"max", {.kind = CLAIM_MAX}},
    {"min", {.kind = CLAIM_MIN}},
    {"\\frac", {.kind = CLAIM_FRACTION}},
    {"(", {.kind = CLAIM_OPEN}},
    {")", {.kind = CLAIM_CLOSE}},
    {"（", {.kind = CLAIM_OPEN}},
    {"）", {.kind = CLAIM_CLOSE}},
    {"{", {.kind = CLAIM_OPEN, .number = 1}},
    {"}", {.kind = CLAIM_CLOSE, .number = 1}},
    {"[", {.kind = CLAIM_OPEN, .number = 2}},
    {"]", {.kind = CLAIM_CLOSE, .number = 2}},
    {",", {.kind = CLAIM_COMMA}},
    {"+", {.kind = CLAIM_PLUS}},
    {"-", {.kind = CLAIM_MINUS}},
    {"−", {.kind = CLAIM_MINUS}},
    {"*", {.kind = CLAIM_TIMES}},
    {"\\*", {.kind = CLAIM_TIMES}},
    {"·", {.kind = CLAIM_TIMES}},
    {"⋅", {.kind = CLAIM_TIMES}},
    {"∙", {.kind = CLAIM_TIMES}},
    {"∗", {.kind = CLAIM_TIMES}},
    {"×", {.kind = CLAIM_TIMES}},
    {"\\cdot", {.kind = CLAIM_TIMES}},
    {"\\times", {.kind = CLAIM_TIMES}},
    {"/", {.kind = CLAIM_DIVIDE}},
    {"^", {.kind = CLAIM_POWER}},
    {"**", {.kind = CLAIM_POWER}},
    {"²", {.kind = CLAIM_RAISED, .number = 2}},
    {"³", {.kind = CLAIM_RAISED, .number = 3}},
    {"⁴", {.kind = CLAIM_RAISED, .number = 4}},
    {"⁵", {.kind = CLAIM_RAISED, .number = 5}},
    {"ⁿ", {.kind = CLAIM_RAISED, .number = NAN}},
    {"!", {.kind = CLAIM_FACTORIAL}},
    {"constant", {.kind = CLAIM_CLASS}},
    {"logarithmic", {.kind = CLAIM_CLASS, .growth = {.logs = 1}}},
    {"linear", {.kind = CLAIM_CLASS, .growth = {.power = 1}}},
    {"linearithmic", {.kind = CLAIM_CLASS, .growth = {.power = 1, .logs = 1}}},
    {"quadratic", {.kind = CLAIM_CLASS, .growth = {.power = 2}}},
    {"cubic", {.kind = CLAIM_CLASS, .growth = {.power = 3}}},
    {"exponential", {.kind = CLAIM_CLASS, .growth = {.rate = M_LN2}}},
    {" ", {.kind = CLAIM_DECORATION}},
    {"\t", {.kind = CLAIM_DECORATION}},
    {"\n", {.kind = CLAIM_DECORATION}},
    {"\r", {.kind = CLAIM_DECORATION}},
    {"\u00a0", {.kind = CLAIM_DECORATION}},
    {"\u2009", {.kind = CLAIM_DECORATION}},
    {"\u200b", {.kind = CLAIM_DECORATION}},
    {"\u2061", {.kind = CLAIM_DECORATION}},
    {"$", {.kind = CLAIM_DECORATION}},
    {"`", {.kind = CLAIM_DECORATION}},
    {"\\(", {.kind = CLAIM_DECORATION}},
    {"\\)", {.kind = CLAIM_DECORATION}},
    {"\\[", {.kind = CLAIM_DECORATION}},
    {"\\]", {.kind = CLAIM_DECORATION}},
    {"\\,", {.kind = CLAIM_DECORATION}},
    {"\\;", {.kind = CLAIM_DECORATION}},
    {"\\!", {.kind = CLAIM_DECORATION}},
    {"\\left", {.kind = CLAIM_DECORATION}},
    {"\\right", {.kind = CLAIM_DECORATION}},
    {"\\mathcal", {.kind = CLAIM_DECORATION}},
    {"\\", {.kind = CLAIM_DECORATION}}, // before log, sqrt, max, Theta and a space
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

static size_t match_spelling(const char *at, const SizeNames *names, ClaimToken *token) {
    size_t longest = 0;
    for (size_t i = 0; i < names->count; i++) {
        size_t length = strlen(names->name[i]);
        if ((length > longest && strncasecmp(at, names->name[i], length) == 0) ||
            (length == longest && strncmp(at, names->name[i], length) == 0)) {
            longest = length;
            *token = (ClaimToken){.kind = CLAIM_SIZE, .size = i};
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

static size_t match_number(const char *at, ClaimToken *token) {
    size_t length = count_digits(at);
    *token = (ClaimToken){.kind = CLAIM_NUMBER};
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
static size_t match_letter(const char *at, const ClaimToken *previous, ClaimToken *token) {
    bool follows_factor =
        previous != NULL && (previous->kind == CLAIM_SIZE || previous->kind == CLAIM_CLOSE ||
                             previous->kind == CLAIM_RAISED);
    bool leads_factor = at[1 + strspn(at + 1, " ")] != ')' && at[1] != '\0';
    if (tolower((unsigned char)at[0]) == 'x' && follows_factor && leads_factor)
        *token = (ClaimToken){.kind = CLAIM_TIMES};
    else if (at[0] == 'e' && at[1] == '^')
        *token = (ClaimToken){.kind = CLAIM_NUMBER, .number = M_E};
    else
        return 0;
    return 1;
}

static void complain_of_unknown(Error *error, const char *text, size_t offset,
                                const SizeNames *names) {
    const char *at = text + offset;
    Buffer problem = {0};
    if (strncmp(at, "Ω", strlen("Ω")) == 0) {
        buffer_add(&problem, translated("a claim is an upper bound; write it with O"));
    } else if (isalpha((unsigned char)*at)) {
        buffer_printf(&problem, translated("unknown size '%c'; this problem has"), *at);
        for (size_t i = 0; i < names->count; i++)
            buffer_printf(&problem, "%s %s", i > 0 ? "," : "", names->name[i]);
    } else {
        buffer_add(&problem, translated("this character has no place in a claim"));
    }
    claim_complain(error, text, offset, buffer_text(&problem));
    buffer_free(&problem);
}

static size_t match_token(const char *at, const SizeNames *names, const ClaimToken *previous,
                          ClaimToken *token) {
    size_t length = match_number(at, token);
    if (length == 0)
        length = match_spelling(at, names, token);
    if (length == 0)
        return match_letter(at, previous, token);
    // Only "O(" is the notation; any other o is a size that the problem lacks.
    if (token->kind == CLAIM_BIG_O && length == 1 && isalnum((unsigned char)at[1]))
        return 0;
    return token->kind == CLAIM_LOG ? length + match_base(at + length) : length;
}

bool claim_tokenize(const char *text, const SizeNames *names, ClaimToken *tokens, Error *error) {
    size_t count = 0;
    size_t offset = 0;
    bool after_space = false;
    while (text[offset] != '\0') {
        ClaimToken token;
        size_t length =
            match_token(text + offset, names, count > 0 ? &tokens[count - 1] : NULL, &token);
        if (length == 0) {
            complain_of_unknown(error, text, offset, names);
            return false;
        }
        token.offset = offset;
        token.after_space = after_space;
        after_space = token.kind == CLAIM_DECORATION;
        offset += length;
        if (token.kind == CLAIM_RAISED && isnan(token.number)) { // ⁿ: three bytes, two tokens
            tokens[count++] = (ClaimToken){.kind = CLAIM_POWER, .offset = token.offset};
            token = (ClaimToken){.kind = CLAIM_SIZE, .offset = token.offset};
        }
        if (token.kind != CLAIM_DECORATION)
            tokens[count++] = token;
    }
    tokens[count] = (ClaimToken){.kind = CLAIM_END, .offset = offset};
    return true;
}
