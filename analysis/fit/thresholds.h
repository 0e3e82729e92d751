// Every threshold of the fit on counts. tests/unit/stored_curves_test.c shows what a change does.
#pragma once

static const struct {
    // Errors are relative, as a root mean square.
    double error_floor; // real programs stray this far from any model
    double exact_error; // up to here a fit is as good as exact
    double clean_error; // up to here it is quiet enough to rest a class on
    double noisy_error; // past this a loop may know better
    double near_misfit; // up to so many times the error of another, a model is as good
    double far_misfit;  // and past so many it is out

    // Scores are twice the log-likelihood.
    double term_price;         // what a term must gain to earn its place
    double margin;             // a class stays in the running until it is 20 times less likely
    double margin_over_slower; // ruling out a slower one can refute a true claim: 150 times

    // Shares of the cost.
    double faint_share; // a smaller part may be noise, or a negative term that only corrects
    double minor_share; // a smaller part may be a change of regime, as integers getting dearer
    double major_share; // a larger part carries the cost, and a smaller one may have set in late

    // Steps.
    double contrast;         // what stands so many times above the scatter cannot be chance
    double step_rise;        // a branch or a table's growth raises a cost by less
    double least_cliff_size; // below this a greater step is an exponential setting in
    double least_passes;     // for each pass of the loop around it; fewer may be a branch

    // Ranges, in doublings of the size.
    double least_octaves; // to fit a class or a slope
    double tail_octaves;  // the largest sizes, which have the last word
    double long_octaves;  // over fewer, n + n² passes for n^1.5, and a logarithm for its square

    // Slopes of log cost against log size.
    double slope_slack;      // lower terms take this much off a slope
    double power_slack;      // steps and logarithms move it this far from its power
    double steepest_power;   // past this no power is fitted
    double incredible_power; // past this it is an exponential, whatever fits
} FIT = {
    .error_floor = 0.001,
    .exact_error = 0.002,
    .clean_error = 0.01,
    .noisy_error = 0.05,
    .near_misfit = 1.5,
    .far_misfit = 3,

    .term_price = 12,
    .margin = 6,
    .margin_over_slower = 10,

    .faint_share = 0.15,
    .minor_share = 0.25,
    .major_share = 0.5,

    .contrast = 6,
    .step_rise = 1.75,
    .least_cliff_size = 100,
    .least_passes = 3,

    .least_octaves = 2,
    .tail_octaves = 4,
    .long_octaves = 6,

    .slope_slack = 0.1,
    .power_slack = 0.3,
    .steepest_power = 4.6,
    .incredible_power = 7,
};
