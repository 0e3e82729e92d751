// Which stretch of a curve to fit, and what its last doublings have to say about that fit.
#pragma once

#include "analysis/curve.h"

CurveFit stretch_fit(const Curve *curve, const Growth *suspect);

// The first point of the last doublings.
size_t stretch_tail(const Curve *curve);

// Of log cost against log size, from there on.
double stretch_slope(const Curve *curve);

// Leaves every class open.
CurveFit stretch_unfitted(void);
