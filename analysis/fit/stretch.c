#include "analysis/fit/stretch.h"

#include "analysis/fit/selection.h"

#include <math.h>

// The largest sizes have the last word: a fit must describe them as well as a fit to them alone.
enum { TAIL_POINTS = 9 };

CurveFit stretch_unfitted(void) {
    return (CurveFit){.range = range_unknown(), .error = NAN, .runner_up_error = NAN};
}

size_t stretch_tail(const Curve *curve) {
    return curve_tail(curve, FIT.tail_octaves, TAIL_POINTS);
}

double stretch_slope(const Curve *curve) {
    Curve tail = curve_from(curve, stretch_tail(curve));
    return curve_slope(&tail, true).slope;
}

static bool suits_tail(const Model *model, size_t count, const Model *tail, size_t tail_count) {
    double squares = 0;
    for (size_t i = count - tail_count; i < count; i++)
        squares += model->residuals[i] * model->residuals[i];
    double on_tail = sqrt(squares / (double)tail_count);
    double attainable = hypot(tail->error, FIT.error_floor);
    return model->is_possible && on_tail <= FIT.near_misfit * attainable &&
           model->error <= FIT.far_misfit * attainable;
}

static CurveFit fit_of(const ModelChoice *selection, size_t first) {
    if (!selection->best.is_possible || selection->best.error > FIT.minor_share)
        return stretch_unfitted();
    return (CurveFit){.range = selection->range,
                      .best = selection->best.lead,
                      .error = selection->best.error,
                      .runner_up = selection->runner_up.lead,
                      .runner_up_error =
                          selection->runner_up.is_possible ? selection->runner_up.error : NAN,
                      .first = first,
                      .share = selection->best.lead_share};
}

// Small sizes often lie in another regime. They are dropped until one model describes the rest.
static CurveFit fit_widest_stretch(const Curve *curve, const Growth *suspect) {
    size_t tail_first = stretch_tail(curve);
    Curve tail = curve_from(curve, tail_first);
    ModelChoice on_tail = select_model(&tail, suspect);
    // The least size of all is often a case of its own.
    if (tail_first == 0 && isnan(fit_of(&on_tail, 0).error) && tail.count > CURVE_LEAST_POINTS) {
        tail = curve_from(curve, ++tail_first);
        on_tail = select_model(&tail, suspect);
    }
    for (size_t first = 0; first < tail_first; first += 2) {
        Curve part = curve_from(curve, first);
        ModelChoice selection = select_model(&part, suspect);
        if (suits_tail(&selection.best, part.count, &on_tail.best, tail.count))
            return fit_of(&selection, first);
    }
    return fit_of(&on_tail, tail_first);
}

// Growth that shows in the last doubling alone may be one step.
static void doubt_late_growth(const Curve *curve, const Growth *suspect, CurveFit *fit) {
    Curve earlier = *curve;
    earlier.count = curve_tail(curve, 1, 2) + 1;
    if (!isnan(fit->error) && fit->share < FIT.major_share && earlier.count >= CURVE_LEAST_POINTS)
        fit->range.least =
            growth_slower(fit->range.least, fit_widest_stretch(&earlier, suspect).range.most);
}

// Each item gets a little dearer while its numbers outgrow a cache of small integers or a machine
// word, and then stays so. A logarithm that is gone in the last doublings was such a rise, if it
// was faint, or so large that those doublings would have had to show it.
static void dismiss_spent_logarithm(const Curve *curve, CurveFit *fit) {
    Growth lower = fit->range.least;
    Growth higher = {.power = lower.power, .logs = lower.logs + 1};
    if (lower.power < 1 || !range_holds(fit->range, higher) ||
        growth_is_exponential(fit->range.most) || curve_octaves(curve) < FIT.long_octaves)
        return;
    size_t tail_first = stretch_tail(curve);
    Curve tail = curve_from(curve, tail_first);
    Model level = model_fit(&tail, lower);
    if (!level.is_possible || level.error > FIT.clean_error)
        return;
    Curve stretch = curve_from(curve, fit->first);
    Model rising = model_fit(&stretch, higher);
    double rise = rising.lead_share * FIT.tail_octaves / log2(curve->size[curve->count - 1]);
    bool is_faint = rising.lead_share < FIT.faint_share;
    Model late = model_fit(&tail, higher);
    bool is_gone = !late.is_possible || late.lead_share < FIT.major_share * rising.lead_share;
    if (!is_gone || !(is_faint || rise > FIT.contrast * level.error))
        return;
    Model bare = model_fit_bare(&tail, higher);
    *fit = (CurveFit){.range = {lower, lower},
                      .best = lower,
                      .error = level.error,
                      .runner_up = higher,
                      .runner_up_error = bare.is_possible ? bare.error : NAN,
                      .first = tail_first,
                      .share = level.lead_share};
}

CurveFit stretch_fit(const Curve *curve, const Growth *suspect) {
    CurveFit fit = fit_widest_stretch(curve, suspect);
    doubt_late_growth(curve, suspect, &fit);
    dismiss_spent_logarithm(curve, &fit);
    return fit;
}
