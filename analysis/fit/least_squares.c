#include "analysis/fit/least_squares.h"

#include <math.h>
#include <string.h>

static double dot(const double *left, const double *right, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += left[i] * right[i];
    return sum;
}

// Returns how much of the unit vector was taken out.
static double take_out(double *vector, const double *unit, size_t count) {
    double amount = dot(vector, unit, count);
    for (size_t i = 0; i < count; i++)
        vector[i] -= amount * unit[i];
    return amount;
}

// Modified Gram-Schmidt: columns such as n and n log n are too alike for the normal equations.
bool least_squares(const Design *design, double *weights, double *residuals) {
    size_t rows = design->rows;
    double unit[FIT_COLUMNS][FIT_ROWS];
    double upper[FIT_COLUMNS][FIT_COLUMNS];
    for (size_t i = 0; i < rows; i++)
        residuals[i] = 1;
    for (size_t j = 0; j < design->columns; j++) {
        memcpy(unit[j], design->column[j], rows * sizeof(double));
        double length = sqrt(dot(unit[j], unit[j], rows));
        for (size_t k = 0; k < j; k++)
            upper[k][j] = take_out(unit[j], unit[k], rows);
        upper[j][j] = sqrt(dot(unit[j], unit[j], rows));
        if (!(upper[j][j] > 1e-9 * length))
            return false;
        for (size_t i = 0; i < rows; i++)
            unit[j][i] /= upper[j][j];
        weights[j] = take_out(residuals, unit[j], rows);
    }
    for (size_t j = design->columns; j-- > 0;) {
        for (size_t k = j + 1; k < design->columns; k++)
            weights[j] -= upper[j][k] * weights[k];
        weights[j] /= upper[j][j];
    }
    return true;
}
