#include "analysis/exponential.h"

#include "analysis/fit/thresholds.h"
#include "base/memory.h"

#include <math.h>

enum { FITTED_POINTS = 5, HIGHEST_POWER = 2 };

bool exponential_form(const Curve *runs, Growth *form) {
    const double bases[] = {(1 + sqrt(5)) / 2, 2, 3, 4, 1}; // 1 for the factorial
    for (size_t i = 0; runs->count >= FITTED_POINTS && i < COUNT_OF(bases); i++) {
        Curve rest = curve_from(runs, runs->count - FITTED_POINTS);
        for (size_t at = 0; at < rest.count; at++)
            rest.cost[at] /=
                bases[i] > 1 ? pow(bases[i], rest.size[at]) : tgamma(rest.size[at] + 1);
        Slope slope = curve_slope(&rest, true);
        *form = (Growth){
            .factorial = bases[i] == 1, .rate = log(bases[i]), .power = fabs(round(slope.slope))};
        if (slope.error < FIT.clean_error &&
            fabs(slope.slope - form->power) < 2 * FIT.slope_slack && form->power <= HIGHEST_POWER)
            return true;
    }
    return false;
}
