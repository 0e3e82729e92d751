// Whether a case meets a count, a bound with an index, or balanced brackets.
#pragma once

#include "problems/rules/measure.h"

bool run_validate(const Measured *measured, const Rule *rule, Error *error);
