// Exact counts that end as a polynomial, whatever they did before: a loop that is capped at 120
// rounds takes 120·n - 7,200, which a fit mistakes for n log n.
#pragma once

#include "analysis/curve.h"

// Whether, over its last doubling and a half, the curve is a rising polynomial of that degree: its
// divided differences of that order agree within `tolerance`.
bool curve_ends_as_power(const Curve *curve, size_t degree, double tolerance);
