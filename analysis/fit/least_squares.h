// Small linear least-squares problems.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { FIT_ROWS = 64, FIT_COLUMNS = 10 };

typedef struct {
    size_t rows;
    size_t columns;
    double column[FIT_COLUMNS][FIT_ROWS];
} Design;

// The weights that bring the sum of the columns nearest to 1 in every row, and what each row then
// lacks. With rows divided by what was measured, that is a fit on relative error. False where a
// column adds nothing to those before it.
bool least_squares(const Design *design, double *weights, double *residuals);
