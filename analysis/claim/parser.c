// sum     = product {("+" | "-") product}
// product = power {["*" | "/"] power}
// power   = atom ["^" atom | superscript | "!"]
// atom    = number | size | group | "O" group | ("max" | "min") group | "\frac" group group
//         | ("log" | "sqrt") [exponent] operand
#include "analysis/claim/algebra.h"
#include "analysis/claim/claim_tokens.h"
#include "base/message.h"

#include <string.h>

typedef struct {
    const char *text;
    const ClaimToken *next;
    int depth;
    Error *error;
} Parser;

static bool parse_sum(Parser *parser, ClaimValue *value);
static bool parse_power(Parser *parser, ClaimValue *value);
static bool parse_atom(Parser *parser, ClaimValue *value);

static bool refuse(Parser *parser, const ClaimToken *at, const char *problem) {
    claim_complain(parser->error, parser->text, at->offset, translated(problem));
    return false;
}

static bool check(Parser *parser, const ClaimToken *at, const char *problem) {
    return problem == NULL || refuse(parser, at, problem);
}

static bool take(Parser *parser, ClaimTokenKind kind) {
    if (parser->next->kind != kind)
        return false;
    parser->next++;
    return true;
}

// With `combine`, it may be a list.
static bool parse_group(Parser *parser, const char *(*combine)(ClaimValue *, const ClaimValue *),
                        ClaimValue *value) {
    const ClaimToken *open = parser->next;
    if (!take(parser, CLAIM_OPEN))
        return refuse(parser, open, MESSAGE("expected an opening bracket"));
    if (!parse_sum(parser, value))
        return false;
    while (combine != NULL && take(parser, CLAIM_COMMA)) {
        ClaimValue other;
        if (!parse_sum(parser, &other) || !check(parser, open, combine(value, &other)))
            return false;
    }
    const ClaimToken *close = parser->next;
    if (!take(parser, CLAIM_CLOSE) || close->number != open->number)
        return refuse(parser, close, MESSAGE("expected the closing bracket"));
    return true;
}

static bool at_exponent(const Parser *parser) {
    return parser->next->kind == CLAIM_POWER || parser->next->kind == CLAIM_RAISED;
}

static bool parse_exponent(Parser *parser, ClaimValue *exponent) {
    const ClaimToken *mark = parser->next++;
    if (mark->kind == CLAIM_RAISED) {
        *exponent = value_of_number(mark->number);
        return true;
    }
    if (!parse_atom(parser, exponent))
        return false;
    return !at_exponent(parser) ||
           refuse(parser, parser->next, MESSAGE("an exponent with an exponent needs brackets"));
}

// Without brackets a function takes one power, or sizes written together: log nm, but (log n) m.
static bool parse_operand(Parser *parser, ClaimValue *value) {
    if (parser->next->kind == CLAIM_OPEN)
        return parse_group(parser, NULL, value);
    if (!parse_power(parser, value))
        return false;
    while (parser->next->kind == CLAIM_SIZE && !parser->next->after_space) {
        const ClaimToken *at = parser->next;
        ClaimValue other;
        if (!parse_power(parser, &other) || !check(parser, at, value_multiply(value, &other)))
            return false;
    }
    return true;
}

static bool parse_function(Parser *parser, const ClaimToken *name, ClaimValue *value) {
    ClaimValue exponent = value_of_number(1);
    if (at_exponent(parser) && !parse_exponent(parser, &exponent))
        return false;
    if (!parse_operand(parser, value))
        return false;
    ClaimValue half = value_of_number(0.5);
    const char *problem = name->kind == CLAIM_LOG ? value_log(value) : value_raise(value, &half);
    return check(parser, name, problem) && check(parser, name, value_raise(value, &exponent));
}

static bool parse_fraction(Parser *parser, const ClaimToken *name, ClaimValue *value) {
    ClaimValue divisor;
    return parse_group(parser, NULL, value) && parse_group(parser, NULL, &divisor) &&
           check(parser, name, value_divide(value, &divisor));
}

static bool parse_atom_itself(Parser *parser, ClaimValue *value) {
    const ClaimToken *token = parser->next;
    if (token->kind == CLAIM_OPEN)
        return parse_group(parser, NULL, value);
    parser->next += token->kind != CLAIM_END;
    switch (token->kind) {
    case CLAIM_NUMBER:
        *value = value_of_number(token->number);
        return token->number > 0 || refuse(parser, token, MESSAGE("a number must be above zero"));
    case CLAIM_SIZE:
        *value = (ClaimValue){formula_of(token->size, (Growth){.power = 1}), 1};
        return true;
    case CLAIM_CLASS:
        *value = (ClaimValue){formula_of(0, token->growth), 1};
        return true;
    case CLAIM_BIG_O:
        return parse_group(parser, NULL, value);
    case CLAIM_MAX: // the largest of some sizes grows like their sum
        return parse_group(parser, value_add, value);
    case CLAIM_MIN:
        return parse_group(parser, value_minimum, value);
    case CLAIM_LOG:
    case CLAIM_ROOT:
        return parse_function(parser, token, value);
    case CLAIM_FRACTION:
        return parse_fraction(parser, token, value);
    default:
        return refuse(parser, token, MESSAGE("expected a size, a number or a bracket"));
    }
}

static bool parse_atom(Parser *parser, ClaimValue *value) {
    _Static_assert(CLAIM_MAX_NESTING == 16, "the message names the limit");
    if (parser->depth > CLAIM_MAX_NESTING)
        return refuse(parser, parser->next, MESSAGE("nested deeper than the limit of 16"));
    parser->depth++;
    bool parsed = parse_atom_itself(parser, value);
    parser->depth--;
    return parsed;
}

static bool parse_power(Parser *parser, ClaimValue *value) {
    if (!parse_atom(parser, value))
        return false;
    const ClaimToken *at = parser->next;
    if (take(parser, CLAIM_FACTORIAL))
        return check(parser, at, value_factorial(value));
    ClaimValue exponent;
    return !at_exponent(parser) ||
           (parse_exponent(parser, &exponent) && check(parser, at, value_raise(value, &exponent)));
}

static bool starts_atom(ClaimTokenKind kind) {
    return kind >= CLAIM_NUMBER && kind <= CLAIM_OPEN;
}

static bool parse_product(Parser *parser, ClaimValue *value) {
    if (!parse_power(parser, value))
        return false;
    for (;;) {
        const ClaimToken *at = parser->next;
        // A pasted n² often loses its raising; to read n2 as 2n would judge another claim.
        if (at->kind == CLAIM_NUMBER && at[1].kind != CLAIM_POWER)
            return refuse(parser, at, MESSAGE("write ^ before an exponent, or * before a factor"));
        if (!take(parser, CLAIM_TIMES) && !take(parser, CLAIM_DIVIDE) && !starts_atom(at->kind))
            return true;
        ClaimValue other;
        if (!parse_power(parser, &other))
            return false;
        bool divides = at->kind == CLAIM_DIVIDE;
        if (!check(parser, at, (divides ? value_divide : value_multiply)(value, &other)))
            return false;
    }
}

static bool parse_sum(Parser *parser, ClaimValue *value) {
    if (!parse_product(parser, value))
        return false;
    for (;;) {
        const ClaimToken *at = parser->next;
        if (!take(parser, CLAIM_PLUS) && !take(parser, CLAIM_MINUS))
            return true;
        ClaimValue other;
        if (!parse_product(parser, &other))
            return false;
        bool adds = at->kind == CLAIM_PLUS;
        if (!check(parser, at, (adds ? value_add : value_subtract)(value, &other)))
            return false;
    }
}

bool claim_parse(const char *text, const SizeNames *names, Formula *formula, Error *error) {
    if (strnlen(text, CLAIM_MAX_BYTES + 1) > CLAIM_MAX_BYTES)
        return FAIL(error, ERROR_INPUT,
                    "cannot read the claim at position %d: it is longer than the limit of %d bytes",
                    CLAIM_MAX_BYTES + 1, CLAIM_MAX_BYTES);
    ClaimToken tokens[CLAIM_MAX_BYTES + 1];
    if (!claim_tokenize(text, names, tokens, error))
        return false;
    Parser parser = {.text = text, .next = tokens, .error = error};
    ClaimValue value;
    if (!parse_sum(&parser, &value))
        return false;
    if (parser.next->kind != CLAIM_END)
        return refuse(&parser, parser.next, MESSAGE("expected the end of the claim"));
    Formula constant = {.count = 1};
    if (!formula_within(&constant, &value.formula))
        return refuse(&parser, tokens, MESSAGE("a cost cannot shrink as a size grows"));
    *formula = value.formula;
    return true;
}
