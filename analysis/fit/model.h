// One leading term with the lower terms that suit it, fitted to a curve on relative error.
#pragma once

#include "analysis/curve.h"

// Below this relative error a fit is as good as exact: real programs stray that far from any model.
#define MODEL_ERROR_FLOOR 0.001

#define NEAR_EXACT (2 * MODEL_ERROR_FLOOR)

// A leading term below this share of the cost can be had from noise, or from a change of regime.
#define MODEL_FAINT_SHARE 0.05

// What a term must gain, in twice the log-likelihood, to earn its place.
#define MODEL_TERM_PRICE 12.0

typedef struct {
    Growth lead;
    bool is_possible; // false where no sensible weights exist; the rest is then unset
    double price;     // of its terms
    double error;
    double residuals[CURVE_POINTS];
    double lead_share;  // of the cost at the last point
    double fixed_share; // likewise
} Model;

// The best choice of lower terms for this leading term.
Model model_fit(const Curve *curve, Growth lead);

// The leading term and a constant alone.
Model model_fit_bare(const Curve *curve, Growth lead);

// How many of a curve's points count as evidence, after those that any fit uses up.
double model_evidence(size_t points);

// Lower is better.
double model_score(const Model *model, double evidence);
