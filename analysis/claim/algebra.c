#include "analysis/claim/algebra.h"

#include "base/message.h"

#include <math.h>

static const char TOO_MANY_TERMS[] = MESSAGE("more than 16 terms");
_Static_assert(FORMULA_TERMS == 16, "the message names the limit");

ClaimValue value_of_number(double number) {
    return (ClaimValue){.formula = {.count = 1}, .scale = number};
}

static bool is_number(const ClaimValue *value) {
    return formula_sizes(&value->formula) == 0;
}

// The number of the size that the value is a multiple of, or -1.
static int linear_size(const ClaimValue *value) {
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        Formula size = formula_of(i, (Growth){.power = 1});
        if (formula_same(&value->formula, &size))
            return (int)i;
    }
    return -1;
}

static bool add_term(Formula *formula, const Term *term) {
    if (formula->count == FORMULA_TERMS)
        *formula = formula_simplified(formula);
    if (formula->count == FORMULA_TERMS)
        return false;
    formula->terms[formula->count++] = *term;
    return true;
}

static bool is_in_bounds(Growth growth) {
    const double most = 64;
    return fabs(growth.power) <= most && fabs(growth.logs) <= most &&
           fabs(growth.loglogs) <= most && growth.factorial <= most && growth.rate <= log(1000);
}

static const char *settle(ClaimValue *value, const Formula *formula) {
    for (size_t i = 0; i < formula->count; i++)
        for (size_t size = 0; size < FORMULA_SIZES; size++)
            if (!is_in_bounds(formula->terms[i].in[size]) ||
                !is_in_bounds(formula->terms[i].in_least))
                return MESSAGE("an exponent is past the limit of 64, or a base past 1,000");
    if (!isnormal(value->scale))
        return MESSAGE("a number is too large or too small");
    value->formula = formula_simplified(formula);
    return NULL;
}

const char *value_add(ClaimValue *value, const ClaimValue *other) {
    Formula sum = value->formula;
    for (size_t i = 0; i < other->formula.count; i++)
        if (!add_term(&sum, &other->formula.terms[i]))
            return TOO_MANY_TERMS;
    if (formula_same(&value->formula, &other->formula))
        value->scale += other->scale;
    else if (formula_within(&value->formula, &other->formula))
        value->scale = other->scale;
    return settle(value, &sum);
}

const char *value_subtract(ClaimValue *value, const ClaimValue *other) {
    if (formula_same(&value->formula, &other->formula))
        value->scale -= other->scale;
    if (!formula_within(&other->formula, &value->formula) || value->scale <= 0)
        return MESSAGE("only something smaller can be subtracted");
    return NULL;
}

static Formula minimum_of(SizeSet sizes) {
    return (Formula){1, {{.least_of = sizes, .in_least.power = 1}}};
}

static bool is_size_or_minimum(const ClaimValue *value) {
    Formula minimum = minimum_of(formula_sizes(&value->formula));
    return formula_same(&value->formula, &minimum);
}

const char *value_minimum(ClaimValue *value, const ClaimValue *other) {
    if (formula_within(&other->formula, &value->formula))
        *value = *other;
    if (formula_within(&value->formula, &other->formula))
        return NULL;
    if (!is_size_or_minimum(value) || !is_size_or_minimum(other))
        return MESSAGE("min takes only sizes");
    value->formula = minimum_of(formula_sizes(&value->formula) | formula_sizes(&other->formula));
    return NULL;
}

const char *value_multiply(ClaimValue *value, const ClaimValue *other) {
    Formula product = {0};
    for (size_t i = 0; i < value->formula.count; i++) {
        for (size_t j = 0; j < other->formula.count; j++) {
            const Term *left = &value->formula.terms[i], *right = &other->formula.terms[j];
            if (left->least_of != 0 && right->least_of != 0 && left->least_of != right->least_of)
                return MESSAGE("a product may hold only one min");
            Term term = term_times(left, right);
            if (!add_term(&product, &term))
                return TOO_MANY_TERMS;
        }
    }
    value->scale *= other->scale;
    return settle(value, &product);
}

// (a + b)^k grows like a^k + b^k.
static const char *raise_to_number(ClaimValue *value, double exponent) {
    Formula raised = value->formula;
    for (Term *term = raised.terms; term < raised.terms + raised.count; term++) {
        for (size_t size = 0; size < FORMULA_SIZES; size++)
            term->in[size] = growth_raised(term->in[size], exponent);
        term->in_least = growth_raised(term->in_least, exponent);
        term->least_of = exponent != 0 ? term->least_of : 0;
    }
    value->scale = pow(value->scale, exponent);
    return settle(value, &raised);
}

const char *value_divide(ClaimValue *value, const ClaimValue *other) {
    if (other->formula.count > 1 || growth_is_exponential(formula_along(&other->formula, ~0U)))
        return MESSAGE("a divisor must be a product of powers and logarithms");
    ClaimValue inverse = *other;
    const char *problem = raise_to_number(&inverse, -1);
    return problem != NULL ? problem : value_multiply(value, &inverse);
}

const char *value_raise(ClaimValue *value, const ClaimValue *exponent) {
    if (is_number(exponent))
        return raise_to_number(value, exponent->scale);
    int size = linear_size(exponent);
    if (size < 0)
        return MESSAGE("an exponent must be a number or a multiple of one size");
    if (linear_size(value) == size)
        return value_factorial(value);
    if (!is_number(value) || value->scale <= 1)
        return MESSAGE("the base of an exponential must be a number above 1");
    Formula formula =
        formula_of((size_t)size, (Growth){.rate = log(value->scale) * exponent->scale});
    value->scale = 1;
    return settle(value, &formula);
}

// The logarithm of a sum or a product grows like the sum of its parts' logarithms.
const char *value_log(ClaimValue *value) {
    Formula sum = {.count = 1};
    if (value->formula.terms->least_of != 0 && is_size_or_minimum(value)) {
        value->formula.terms->in_least = (Growth){.logs = 1};
        return NULL;
    }
    for (size_t size = 0; size < FORMULA_SIZES; size++) {
        Growth inner = formula_along(&value->formula, SIZE_BIT(size));
        Term term = {0};
        if (growth_is_exponential(inner))
            term.in[size] = (Growth){.power = 1, .logs = inner.factorial > 0 ? 1 : 0};
        else if (inner.power > 0)
            term.in[size].logs = 1;
        else if (inner.power == 0 && inner.logs > 0)
            term.in[size].loglogs = 1;
        else if (!growth_is_constant(inner))
            return MESSAGE("this logarithm is not supported");
        sum.terms[sum.count++] = term;
    }
    value->scale = is_number(value) ? log2(fmax(value->scale, 2)) : 1;
    return settle(value, &sum);
}

const char *value_factorial(ClaimValue *value) {
    int size = linear_size(value);
    if (size < 0)
        return MESSAGE("only a size can have a factorial");
    *value = (ClaimValue){formula_of((size_t)size, (Growth){.factorial = 1}), 1};
    return NULL;
}
