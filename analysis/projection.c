#include "analysis/projection.h"

#include <math.h>

// Earlier points say more about fixed costs and caches than about what comes next.
enum { POINTS_USED = 3 };

// Up to here a steep curve is taken for a polynomial that outgrows a cache.
static const double STEEPEST_POWER = 4;

typedef struct {
    double slope;
    double squared_error;
} Line;

static Line fit_line(const double *x, const double *y) {
    double mean_x = 0;
    double mean_y = 0;
    for (size_t i = 0; i < POINTS_USED; i++) {
        mean_x += x[i] / POINTS_USED;
        mean_y += y[i] / POINTS_USED;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t i = 0; i < POINTS_USED; i++) {
        xx += (x[i] - mean_x) * (x[i] - mean_x);
        xy += (x[i] - mean_x) * (y[i] - mean_y);
        yy += (y[i] - mean_y) * (y[i] - mean_y);
    }
    return (Line){xy / xx, yy - xy * xy / xx};
}

bool projection_fit(const double *sizes, const double *times_ns, size_t count,
                    Projection *projection) {
    if (count < POINTS_USED)
        return false;
    const size_t first = count - POINTS_USED;
    double log_sizes[POINTS_USED];
    double log_times[POINTS_USED];
    for (size_t i = 0; i < POINTS_USED; i++) {
        log_sizes[i] = log(sizes[first + i]);
        log_times[i] = log(times_ns[first + i]);
    }
    Line power = fit_line(log_sizes, log_times);
    Line doubling = fit_line(sizes + first, log_times);
    if (!isfinite(power.slope))
        return false;
    // A search that branches is uneven from case to case, so far past any likely power the better
    // fit is not asked for.
    bool exponential =
        power.slope > 1.5 * STEEPEST_POWER ||
        (power.slope > STEEPEST_POWER && doubling.squared_error < power.squared_error);
    *projection = (Projection){sizes[count - 1], times_ns[count - 1],
                               fmax(0, exponential ? doubling.slope : power.slope), exponential};
    return true;
}

static double distance_to(const Projection *projection, double size) {
    return projection->exponential ? size - projection->size : log(size / projection->size);
}

void projection_raise(Projection *projection, double size, double time_ns) {
    double needed = log(time_ns / projection->time_ns) / distance_to(projection, size);
    projection->slope = fmax(projection->slope, needed);
}

double projection_time_ns(const Projection *projection, double size) {
    return projection->time_ns * exp(projection->slope * distance_to(projection, size));
}

double projection_size_at(const Projection *projection, double time_ns) {
    if (projection->slope <= 0)
        return INFINITY;
    double distance = log(time_ns / projection->time_ns) / projection->slope;
    return projection->exponential ? projection->size + distance : projection->size * exp(distance);
}
