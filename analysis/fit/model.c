#include "analysis/fit/model.h"

#include "analysis/fit/least_squares.h"
#include "base/memory.h"

#include <math.h>

_Static_assert((int)CURVE_POINTS <= (int)FIT_ROWS, "a row for each point");

// Whole powers below the leading term are always there, and may be negative, as in n(n - 1)/2.
// At most one of these joins them.
static const Growth EXTRA_TERMS[] = {
    {.logs = 1}, {.power = 0.5}, {.power = 1, .logs = 1}, {.power = 1.5}, {.power = 2, .logs = 1},
};

// A leading term smaller than this, at the largest size, is an artefact of the fit.
static const double LEAST_LEAD_SHARE = 0.01;

// Negative terms may only correct: with more weight, one class could be bent into another.
static const double MOST_NEGATIVE_SHARE = 0.5;

// Steps that come with each doubling (a bisection's passes, a table's growth) are fitted as a
// ripple. Their period is never exactly a doubling, and the slow drift that follows could pass for
// growth, so this share of the ripple stays in the error.
static const double RIPPLE_DOUBT = 0.3;

typedef struct {
    size_t count;
    Growth terms[FIT_COLUMNS]; // the constant first, the leading term last
    bool has_ripple;
} Terms;

static Terms choose_terms(Growth lead, const Growth *extra, bool has_ripple) {
    Terms terms = {.has_ripple = has_ripple};
    for (int power = 0; power < 4; power++)
        if (growth_compare((Growth){.power = power}, lead) < 0)
            terms.terms[terms.count++] = (Growth){.power = power};
    if (extra != NULL)
        terms.terms[terms.count++] = *extra;
    terms.terms[terms.count++] = lead;
    return terms;
}

static void lay_out(const Curve *curve, const Terms *terms, Design *design) {
    design->rows = curve->count;
    design->columns = terms->count + (terms->has_ripple ? 2 : 0);
    for (size_t i = 0; i < curve->count; i++) {
        for (size_t j = 0; j < terms->count; j++)
            design->column[j][i] = growth_value(terms->terms[j], curve->size[i]) / curve->cost[i];
        double phase = 2 * M_PI * log2(curve->size[i]);
        design->column[terms->count][i] = cos(phase);
        design->column[terms->count + 1][i] = sin(phase);
    }
}

static bool is_sensible(const Terms *terms, const Design *design, const double *weights) {
    double negative = 0;
    double positive = 0;
    for (size_t j = 0; j < terms->count; j++) {
        Growth term = terms->terms[j];
        bool may_be_negative =
            term.power == floor(term.power) && (term.logs == 0 || term.power == 0);
        if (weights[j] < 0 && !may_be_negative)
            return false;
        double share = weights[j] * design->column[j][design->rows / 2];
        *(share < 0 ? &negative : &positive) += fabs(share);
    }
    return negative <= MOST_NEGATIVE_SHARE * positive;
}

// What is left of the leading term at the last point, once negative terms have cancelled their
// part.
static double net_lead_share(const Terms *terms, const Design *design, const double *weights) {
    size_t lead = terms->count - 1;
    size_t last = design->rows - 1;
    double share = weights[lead] * design->column[lead][last];
    for (size_t j = 0; j < lead; j++)
        share += fmin(weights[j], 0) * design->column[j][last];
    return share;
}

static Model fit_terms(const Curve *curve, const Terms *terms) {
    size_t lead = terms->count - 1;
    size_t last = curve->count - 1;
    Model model = {.lead = terms->terms[lead]};
    Design design;
    double weights[FIT_COLUMNS];
    lay_out(curve, terms, &design);
    size_t spare = terms->has_ripple ? 6 : 2;
    if (design.columns + spare > design.rows || !least_squares(&design, weights, model.residuals))
        return model;
    model.lead_share = net_lead_share(terms, &design, weights);
    model.fixed_share = lead == 0 ? 0 : weights[0] * design.column[0][last];
    model.is_possible =
        model.lead_share >= LEAST_LEAD_SHARE && is_sensible(terms, &design, weights);
    model.price = MODEL_TERM_PRICE * (double)(terms->count + terms->has_ripple);
    for (size_t i = 0; i < curve->count; i++)
        model.error += model.residuals[i] * model.residuals[i];
    model.error = sqrt(model.error / (double)curve->count);
    if (terms->has_ripple)
        model.error =
            hypot(model.error, RIPPLE_DOUBT * hypot(weights[lead + 1], weights[lead + 2]));
    return model;
}

double model_evidence(size_t points) {
    return (double)points - 2;
}

double model_score(const Model *model, double evidence) {
    if (!model->is_possible)
        return INFINITY;
    return 2 * evidence * log(hypot(model->error, MODEL_ERROR_FLOOR)) + model->price;
}

Model model_fit(const Curve *curve, Growth lead) {
    double evidence = model_evidence(curve->count);
    Model best = {.lead = lead};
    for (size_t i = 0; i <= COUNT_OF(EXTRA_TERMS); i++) {
        const Growth *extra = i > 0 ? &EXTRA_TERMS[i - 1] : NULL;
        if (extra != NULL && growth_compare(*extra, lead) >= 0)
            break;
        for (int ripple = 0; ripple <= 1; ripple++) {
            Terms terms = choose_terms(lead, extra, ripple);
            Model model = fit_terms(curve, &terms);
            if (model_score(&model, evidence) < model_score(&best, evidence))
                best = model;
        }
    }
    return best;
}

Model model_fit_bare(const Curve *curve, Growth lead) {
    Terms terms = {.count = growth_is_constant(lead) ? 1 : 2};
    terms.terms[terms.count - 1] = lead;
    return fit_terms(curve, &terms);
}
