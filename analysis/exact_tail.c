#include "analysis/exact_tail.h"

#include <math.h>

// A count such as n·⌈log n⌉ is straight between two powers of two.
static const double OCTAVES = 1.5;

bool curve_ends_as_power(const Curve *curve, size_t degree, double tolerance) {
    Curve tail = curve_from(curve, curve_tail(curve, OCTAVES, degree + 3));
    if (tail.count < degree + 3)
        return false;
    for (size_t order = 1; order <= degree; order++)
        for (size_t i = 0; i + order < tail.count; i++)
            tail.cost[i] =
                (tail.cost[i + 1] - tail.cost[i]) / (tail.size[i + order] - tail.size[i]);
    for (size_t i = 0; i + degree < tail.count; i++)
        if (!(fabs(tail.cost[i] - tail.cost[0]) < tolerance * tail.cost[0]))
            return false;
    return true;
}
