// Arithmetic on the parts of a claim, up to constant factors. Each operation changes `value`, and
// returns NULL, or else why it cannot be done.
#pragma once

#include "analysis/formula.h"

typedef struct {
    Formula formula;
    double scale; // the constant factor: it matters in an exponent, as in 2^(n/3)
} Value;

Value value_of_number(double number);
const char *value_add(Value *value, const Value *other);
const char *value_subtract(Value *value, const Value *other);
const char *value_multiply(Value *value, const Value *other);
const char *value_divide(Value *value, const Value *other);
const char *value_raise(Value *value, const Value *exponent);
const char *value_log(Value *value);
const char *value_factorial(Value *value);
