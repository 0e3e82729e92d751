// Arithmetic on the parts of a claim, up to constant factors. Each operation changes `value`, and
// returns NULL, or else why it cannot be done.
#pragma once

#include "analysis/formula.h"

typedef struct {
    Formula formula;
    double scale; // the constant factor: it matters in an exponent, as in 2^(n/3)
} ClaimValue;

ClaimValue value_of_number(double number);
const char *value_add(ClaimValue *value, const ClaimValue *other);
const char *value_subtract(ClaimValue *value, const ClaimValue *other);
const char *value_minimum(ClaimValue *value, const ClaimValue *other);
const char *value_multiply(ClaimValue *value, const ClaimValue *other);
const char *value_divide(ClaimValue *value, const ClaimValue *other);
const char *value_raise(ClaimValue *value, const ClaimValue *exponent);
const char *value_log(ClaimValue *value);
const char *value_factorial(ClaimValue *value);
