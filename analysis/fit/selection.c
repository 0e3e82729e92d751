#include "analysis/fit/selection.h"

#include "analysis/classes.h"
#include "base/memory.h"

#include <math.h>

// Rare classes. They are fitted so that a program in one of them is not given a neighbour's name.
static const Growth RARE_CLASSES[] = {
    {.logs = 2},     {.power = 1.0 / 3}, {.power = 0.5, .logs = 1},
    {.power = 0.75}, {.power = 1.25},    {.power = 1.5, .logs = 1},
    {.power = 1.75}, {.power = 2.5},     {.power = 3, .logs = 1},
};

enum { MAX_MODELS = 24 };

typedef struct {
    Model models[MAX_MODELS];
    size_t count;
} Fits;

static void fit_class(Fits *fits, const Curve *curve, Growth lead, double handicap) {
    Model *model = &fits->models[fits->count++];
    *model = model_fit(curve, lead);
    model->price += handicap;
}

static void fit_classes(Fits *fits, const Curve *curve, const Growth *suspect) {
    for (size_t i = 0; i < class_count(); i++) {
        Growth lead = class_at(i);
        if (!growth_is_exponential(lead))
            fit_class(fits, curve, lead, 0);
    }
    for (size_t i = 0; i < COUNT_OF(RARE_CLASSES); i++)
        if (suspect == NULL || growth_compare(RARE_CLASSES[i], *suspect) != 0)
            fit_class(fits, curve, RARE_CLASSES[i], FIT.term_price);
    if (suspect != NULL && !class_exists(*suspect) && !growth_is_exponential(*suspect))
        fit_class(fits, curve, *suspect, 0);
}

static const Model *winner(const Fits *fits, double evidence) {
    const Model *best = &fits->models[0];
    for (size_t i = 1; i < fits->count; i++)
        if (model_score(&fits->models[i], evidence) < model_score(best, evidence))
            best = &fits->models[i];
    return best;
}

// The closest fit among the other classes. A higher class can copy the winner and add next to
// nothing, so it must carry the cost alone.
static Model runner_up(const Curve *curve, const Fits *fits, const Model *best) {
    Model second = {0};
    for (size_t i = 0; i < fits->count; i++) {
        Model model = fits->models[i];
        int order = growth_compare(model.lead, best->lead);
        if (order == 0 || !class_exists(model.lead))
            continue;
        if (order > 0 || !model.is_possible)
            model = model_fit_bare(curve, model.lead);
        if (model.is_possible && (!second.is_possible || model.error < second.error))
            second = model;
    }
    return second;
}

static void admit(GrowthRange *range, Growth growth) {
    range->least = growth_slower(range->least, growth);
    range->most = growth_faster(range->most, growth);
}

// Over a long range a squared logarithm shows as a bend. Where it fits no better than a plain
// one there is no bend, and the rare class gets no benefit of the doubt.
static bool is_needless_square(const Curve *curve, const Model *model, const Model *best) {
    return model->lead.logs == 2 && best->lead.logs == 1 && model->lead.power == best->lead.power &&
           model->error >= best->error && curve_octaves(curve) >= FIT.long_octaves;
}

static void admit_close_ones(GrowthRange *range, const Curve *curve, const Fits *fits,
                             double evidence) {
    const Model *best = winner(fits, evidence);
    for (size_t i = 0; i < fits->count; i++) {
        const Model *model = &fits->models[i];
        bool is_slower = growth_compare(model->lead, best->lead) < 0 && class_exists(model->lead);
        double margin = is_slower ? FIT.margin_over_slower : FIT.margin;
        if (!is_needless_square(curve, model, best) &&
            model_score(model, evidence) < model_score(best, evidence) + margin)
            admit(range, model->lead);
    }
}

// Residuals that run in stretches are not independent points; this is the share that counts.
static double independence(const Model *model, size_t count) {
    if (model->error <= FIT.exact_error)
        return 1;
    double lagged = 0;
    for (size_t i = 1; i < count; i++)
        lagged += model->residuals[i] * model->residuals[i - 1];
    double correlation = fmax(lagged / (model->error * model->error * (double)count), 0);
    return (1 - correlation) / (1 + correlation);
}

// A faint leading term may be a change of regime, such as equal values meeting more often.
static bool is_lead_faint(const Model *best) {
    double growing = best->lead.power < 1 ? 1 : 1 - best->fixed_share;
    return best->error > FIT.exact_error && best->lead_share < FIT.faint_share * growing;
}

// A logarithm less a constant, as in sorting, bends much like its square.
static void admit_one_logarithm_if_alike(GrowthRange *range, const Curve *curve,
                                         const Model *best) {
    if (best->lead.logs < 2)
        return;
    Model single = model_fit(curve, (Growth){.power = best->lead.power, .logs = 1});
    if (single.is_possible && single.error < FIT.near_misfit * best->error)
        admit(range, single.lead);
}

static Growth whole_power_below(Growth growth) {
    Growth whole = {.power = floor(growth.power)};
    return growth_compare(whole, growth) < 0 ? whole : (Growth){.power = fmax(whole.power - 1, 0)};
}

// Over a short range, n + n² passes for n^1.5 or n log² n. A whole power that fits nearly as well
// stays in the running.
static void admit_whole_powers_if_short(GrowthRange *range, const Curve *curve, const Model *best) {
    bool is_whole = best->lead.logs == 0 && best->lead.power == floor(best->lead.power);
    if (is_whole || best->error <= FIT.exact_error || curve_octaves(curve) >= FIT.long_octaves)
        return;
    for (int above = 0; above <= 1; above++) {
        Model whole = model_fit(curve, (Growth){.power = floor(best->lead.power) + above});
        if (whole.is_possible && whole.error < FIT.far_misfit * best->error)
            admit(range, whole.lead);
    }
}

static bool could_hide_a_logarithm(const Curve *curve, const Model *best) {
    double noise = fmax(best->error, FIT.error_floor) / fmax(1 - best->fixed_share, 1e-3);
    double slope_error = noise * sqrt(12 / model_evidence(curve->count)) / curve_octaves(curve);
    return slope_error > FIT.clean_error;
}

ModelChoice select_model(const Curve *curve, const Growth *suspect) {
    Fits fits = {0};
    fit_classes(&fits, curve, suspect);
    double evidence = model_evidence(curve->count);
    const Model *best = winner(&fits, evidence);
    GrowthRange range = {best->lead, best->lead};
    admit_close_ones(&range, curve, &fits, evidence);
    admit_close_ones(&range, curve, &fits, evidence * independence(best, curve->count));
    if (is_lead_faint(best))
        admit(&range, whole_power_below(best->lead));
    admit_one_logarithm_if_alike(&range, curve, best);
    admit_whole_powers_if_short(&range, curve, best);
    if (could_hide_a_logarithm(curve, best))
        admit(&range, class_above(best->lead));

    // A rare class is named only where the user suspected it, and it alone fits.
    bool is_confirmed = suspect != NULL && range_is_decided(range) &&
                        best->error <= FIT.exact_error && growth_compare(best->lead, *suspect) == 0;
    if (!is_confirmed && !class_exists(range.least))
        range.least = class_below(range.least);
    if (!is_confirmed && !class_exists(range.most))
        range.most = class_above(range.most);
    return (ModelChoice){*best, runner_up(curve, &fits, best), range};
}
