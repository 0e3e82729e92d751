#include "analysis/stats.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double *sorted_copy(const double *samples, size_t count) {
    double *sorted = memory_alloc(count, sizeof *sorted);
    memcpy(sorted, samples, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, ascending);
    return sorted;
}

static double quantile_of_sorted(const double *sorted, size_t count, double fraction) {
    double place = fraction * (double)(count - 1);
    size_t below = (size_t)place;
    if (below + 1 >= count)
        return sorted[count - 1];
    return sorted[below] + (place - (double)below) * (sorted[below + 1] - sorted[below]);
}

double stats_quantile(const double *samples, size_t count, double fraction) {
    double *sorted = sorted_copy(samples, count);
    double value = quantile_of_sorted(sorted, count, fraction);
    free(sorted);
    return value;
}

double stats_median(const double *samples, size_t count) {
    return stats_quantile(samples, count, 0.5);
}

// The number of samples below the true median is binomial. This is how many may be left out at each
// end while the chance of missing it on that side stays within 2.5%.
static size_t samples_outside_interval(size_t count) {
    double log_chance = (double)count * log(0.5);
    double tail = exp(log_chance);
    size_t outside = 0;
    for (; 2 * (outside + 1) < count; outside++) {
        log_chance += log((double)(count - outside) / (double)(outside + 1));
        tail += exp(log_chance);
        if (tail > 0.025)
            break;
    }
    return outside;
}

Estimate stats_median_interval(const double *samples, size_t count) {
    double *sorted = sorted_copy(samples, count);
    size_t outside = samples_outside_interval(count);
    Estimate estimate = {quantile_of_sorted(sorted, count, 0.5), sorted[outside],
                         sorted[count - 1 - outside]};
    free(sorted);
    return estimate;
}

Estimate stats_paired_ratio(const double *top, const double *bottom, size_t count) {
    double *ratios = memory_alloc(count, sizeof *ratios);
    for (size_t i = 0; i < count; i++)
        ratios[i] = top[i] / bottom[i];
    Estimate estimate = stats_median_interval(ratios, count);
    free(ratios);
    return estimate;
}

Estimate stats_unpaired_ratio(Estimate top, Estimate bottom) {
    return (Estimate){top.value / bottom.value, top.low / bottom.high, top.high / bottom.low};
}
