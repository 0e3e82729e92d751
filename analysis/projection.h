// Time past the last measured size, from the slope of the last points.
#pragma once

#include "analysis/stats.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double size; // the last measured point
    double time_ns;
    double slope; // of log time against log size; if exponential, against size. Never negative
    bool exponential;
    double time_error; // standard errors: of the log of time_ns, and of the slope
    double slope_error;
} Projection;

// Sizes rise and times are positive. False where there are too few points.
bool projection_fit(const double *sizes, const Estimate *times_ns, size_t count,
                    Projection *projection);

// Steepens it, where needed, to take at least `time_ns` at the larger `size`.
void projection_raise(Projection *projection, double size, double time_ns);

double projection_time_ns(const Projection *projection, double size);

// The factor by which noise in the measured points may have moved that time, either way.
double projection_doubt(const Projection *projection, double size);

// Whether the size at which it takes its time at `size` is known to within a factor of two.
bool projection_is_firm(const Projection *projection, double size);

// The size at which it takes `time_ns`, which is more than it takes now; infinite if it is flat.
double projection_size_at(const Projection *projection, double time_ns);
