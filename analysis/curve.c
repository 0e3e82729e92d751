#include "analysis/curve.h"

#include <math.h>

Curve curve_from(const Curve *curve, size_t first) {
    Curve part = {.count = curve->count - first, .knee = curve->knee};
    for (size_t i = 0; i < part.count; i++) {
        part.size[i] = curve->size[first + i];
        part.cost[i] = curve->cost[first + i];
    }
    return part;
}

double curve_octaves(const Curve *curve) {
    return curve->count == 0 ? 0 : log2(curve->size[curve->count - 1] / curve->size[0]);
}

size_t curve_tail(const Curve *curve, double octaves, size_t least) {
    if (curve->count <= least)
        return 0;
    size_t first = curve->count - least;
    while (first > 0 && log2(curve->size[curve->count - 1] / curve->size[first]) < octaves - 0.05)
        first--;
    return first;
}

double curve_spread(const Curve *curve, Growth growth, double octaves) {
    double least = INFINITY;
    double most = 0;
    for (size_t i = curve_tail(curve, octaves, 4); i < curve->count; i++) {
        double ratio = curve->cost[i] / growth_value(growth, curve->size[i]);
        least = fmin(least, ratio);
        most = fmax(most, ratio);
    }
    return most / least;
}

Trend curve_trend(const Curve *curve, bool against_log) {
    double count = (double)curve->count;
    double x[CURVE_POINTS];
    double mean_x = 0;
    double mean_y = 0;
    for (size_t i = 0; i < curve->count; i++) {
        x[i] = against_log ? log(curve->size[i]) : curve->size[i];
        mean_x += x[i] / count;
        mean_y += log(curve->cost[i]) / count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t i = 0; i < curve->count; i++) {
        double y = log(curve->cost[i]) - mean_y;
        xx += (x[i] - mean_x) * (x[i] - mean_x);
        xy += (x[i] - mean_x) * y;
        yy += y * y;
    }
    return (Trend){xy / xx, sqrt(fmax(yy - xy * xy / xx, 0) / count)};
}
