// Medians and their intervals. Nothing here assumes a distribution.
#pragma once

#include <stddef.h>

typedef struct {
    double value;
    double low; // a 95% interval or wider; with fewer than six samples, their whole range
    double high;
} Estimate;

// `fraction` is in 0..1; count > 0, here and below.
double stats_quantile(const double *samples, size_t count, double fraction);
double stats_median(const double *samples, size_t count);
Estimate stats_median_interval(const double *samples, size_t count);

// The median of top[i] / bottom[i]: samples of one round share the machine's drift, so it cancels.
Estimate stats_paired_ratio(const double *top, const double *bottom, size_t count);

// For estimates from different rounds: the interval covers both of theirs.
Estimate stats_unpaired_ratio(Estimate top, Estimate bottom);
