// Which exponential an exact count follows.
#pragma once

#include "analysis/curve.h"

// Whether it is a usual base or a factorial, times a small whole power: n·2^n, n!.
bool exponential_form(const Curve *runs, Growth *form);
