#include "analysis/fit/model.h"

#include "analysis/fit/least_squares.h"
#include "analysis/stats.h"
#include "base/memory.h"

#include <math.h>

_Static_assert((int)CURVE_POINTS <= (int)FIT_ROWS, "a row for each point");

// Whole powers below the leading term are always there, and may be negative, as in n(n - 1)/2.
// At most one of these joins them.
static const Growth EXTRA_TERMS[] = {
    {.logs = 1}, {.power = 0.5}, {.power = 1, .logs = 1}, {.power = 1.5}, {.power = 2, .logs = 1},
};

// What may join the terms. Steps that come with each doubling (a bisection's passes, a table's
// growth) are a ripple.
enum { RIPPLE = 1, JUMP = 2, BREAKPOINT = 4, ALL_STEPS = 7 };

typedef struct {
    size_t count;
    Growth terms[FIT_COLUMNS]; // the constant first, the leading term last
    bool has_ripple;
    size_t jump; // the cost changes its level at this point; 0 for none
    bool has_breakpoint;
    double price;
} ModelTerms;

static ModelTerms choose_terms(Growth lead, const Growth *extra, unsigned steps, size_t jump) {
    ModelTerms terms = {.has_ripple = steps & RIPPLE,
                        .jump = (steps & JUMP) ? jump : 0,
                        .has_breakpoint = steps & BREAKPOINT};
    for (int power = 0; power < 4; power++)
        if (growth_compare((Growth){.power = power}, lead) < 0)
            terms.terms[terms.count++] = (Growth){.power = power};
    if (extra != NULL)
        terms.terms[terms.count++] = *extra;
    terms.terms[terms.count++] = lead;
    // A root is rare as a lower term, and can give a logarithm almost any bend.
    bool has_root = extra != NULL && extra->power != floor(extra->power);
    terms.price = FIT.term_price * (double)(terms.count + has_root + terms.has_ripple +
                                            (terms.jump > 0) + terms.has_breakpoint);
    return terms;
}

// A change of regime, as when sums outgrow a machine word, moves the cost once to another level.
static size_t find_jump(const Curve *curve) {
    double slopes[CURVE_POINTS];
    double changes[CURVE_POINTS];
    for (size_t i = 1; i < curve->count; i++)
        slopes[i] =
            log(curve->cost[i] / curve->cost[i - 1]) / log(curve->size[i] / curve->size[i - 1]);
    size_t count = 0;
    size_t largest = 0;
    for (size_t i = 2; i + 1 < curve->count; i++, count++) {
        changes[count] = fabs(slopes[i] - (slopes[i - 1] + slopes[i + 1]) / 2);
        largest = changes[count] > changes[largest] ? count : largest;
    }
    return count > 0 && changes[largest] > FIT.contrast * stats_median(changes, count) ? largest + 2
                                                                                       : 0;
}

static void lay_out(const Curve *curve, const ModelTerms *terms, Design *design) {
    design->rows = curve->count;
    design->columns =
        terms->count + (terms->has_ripple ? 2 : 0) + (terms->jump > 0 || terms->has_breakpoint);
    for (size_t i = 0; i < curve->count; i++) {
        for (size_t j = 0; j < terms->count; j++)
            design->column[j][i] = growth_value(terms->terms[j], curve->size[i]) / curve->cost[i];
        if (terms->has_ripple) {
            double phase = 2 * M_PI * log2(curve->size[i]);
            design->column[terms->count][i] = cos(phase);
            design->column[terms->count + 1][i] = sin(phase);
        }
        if (terms->jump > 0)
            design->column[design->columns - 1][i] = i < terms->jump;
        if (terms->has_breakpoint) // the share of the items that lie past it
            design->column[design->columns - 1][i] =
                fmax(1 - pow(curve->breakpoint / curve->size[i],
                             fmax(terms->terms[terms->count - 1].power, 1)),
                     0);
    }
}

static bool is_sensible(const ModelTerms *terms, const Design *design, const double *weights) {
    double offset = 0;
    double negative = 0;
    double positive = 0;
    for (size_t j = 0; j < terms->count; j++) {
        Growth term = terms->terms[j];
        double share = weights[j] * design->column[j][design->rows / 2];
        if (share >= 0)
            positive += share;
        else if (term.logs > 0 || term.power != floor(term.power))
            return false;
        else
            *(term.power == terms->terms[terms->count - 1].power ? &offset : &negative) -= share;
    }
    return offset <= FIT.major_share * positive && negative <= FIT.faint_share * positive;
}

// What is left of the leading term at the last point, once negative terms have cancelled their
// part.
static double net_lead_share(const ModelTerms *terms, const Design *design, const double *weights) {
    size_t lead = terms->count - 1;
    size_t last = design->rows - 1;
    double share = weights[lead] * design->column[lead][last];
    for (size_t j = 0; j < lead; j++)
        share += fmin(weights[j], 0) * design->column[j][last];
    return share;
}

// At small sizes n(n - 1)(n - 2) is far from its leading term, and yet leaves no doubt.
static bool is_exact_polynomial(const ModelTerms *terms, const Model *model) {
    return model->lead.logs == 0 && (double)terms->count == model->lead.power + 1 &&
           terms->price == FIT.term_price * (double)terms->count &&
           model->error <= FIT.exact_error && model->lead_share > FIT.major_share;
}

static Model fit_terms(const Curve *curve, const ModelTerms *terms) {
    size_t lead = terms->count - 1;
    size_t last = curve->count - 1;
    Model model = {.lead = terms->terms[lead]};
    Design design;
    double weights[FIT_COLUMNS];
    lay_out(curve, terms, &design);
    size_t spare = terms->has_ripple || terms->jump > 0 || terms->has_breakpoint ? 6 : 2;
    if (design.columns + spare > design.rows || !least_squares(&design, weights, model.residuals))
        return model;
    model.lead_share = net_lead_share(terms, &design, weights);
    model.fixed_share = lead == 0 ? 0 : weights[0] * design.column[0][last];
    for (size_t i = 0; i < curve->count; i++)
        model.error += model.residuals[i] * model.residuals[i];
    model.error = sqrt(model.error / (double)curve->count);
    model.is_possible =
        model.lead_share >= FIT.clean_error &&
        (is_sensible(terms, &design, weights) || is_exact_polynomial(terms, &model));
    if (terms->has_breakpoint) {
        double dearer_by = weights[design.columns - 1];
        model.is_possible = model.is_possible && dearer_by > 0 && dearer_by < FIT.minor_share;
    }
    model.price = terms->price;
    if (terms->has_ripple)
        model.error =
            hypot(model.error, FIT.minor_share * hypot(weights[lead + 1], weights[lead + 2]));
    return model;
}

double model_evidence(size_t points) {
    return (double)points - 2;
}

double model_score(const Model *model, double evidence) {
    if (!model->is_possible)
        return INFINITY;
    return 2 * evidence * log(hypot(model->error, FIT.error_floor)) + model->price;
}

Model model_fit(const Curve *curve, Growth lead) {
    double evidence = model_evidence(curve->count);
    size_t jump = find_jump(curve);
    bool spans_breakpoint =
        curve->size[0] < curve->breakpoint && curve->breakpoint < curve->size[curve->count - 1];
    Model best = {.lead = lead};
    for (size_t i = 0; i <= COUNT_OF(EXTRA_TERMS); i++) {
        const Growth *extra = i > 0 ? &EXTRA_TERMS[i - 1] : NULL;
        if (extra != NULL && growth_compare(*extra, lead) >= 0)
            break;
        for (unsigned steps = 0; steps < ALL_STEPS; steps++) {
            if (((steps & JUMP) && jump == 0) ||
                ((steps & BREAKPOINT) && (!spans_breakpoint || (steps & JUMP))))
                continue;
            ModelTerms terms = choose_terms(lead, extra, steps, jump);
            Model model = fit_terms(curve, &terms);
            if (model_score(&model, evidence) < model_score(&best, evidence))
                best = model;
        }
    }
    return best;
}

Model model_fit_bare(const Curve *curve, Growth lead) {
    ModelTerms terms = {.count = growth_is_constant(lead) ? 1 : 2};
    terms.terms[terms.count - 1] = lead;
    return fit_terms(curve, &terms);
}
