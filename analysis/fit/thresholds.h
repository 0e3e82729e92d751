// Every threshold of the fit on counts. tests/unit/stored_curves_test.c shows what a change does.
#pragma once

static const struct {
    // Errors are relative, as a root mean square.
    double error_floor; // real programs stray this far from any model
    double exact_error; // up to here a fit is as good as exact
    double clean_error; // up to here it is quiet enough to rest a class on
    double noisy_error; // past this a loop may know better
    double worst_error; // past this it describes nothing

    // Scores are twice the log-likelihood.
    double term_price;         // what a term must gain to earn its place
    double margin;             // a class stays in the running until it is 20 times less likely
    double margin_over_slower; // ruling out a slower one can refute a true claim: 150 times
    double least_independence; // of points whose residuals run in stretches

    // Shares of the cost.
    double least_lead_share;      // a smaller leading term is an artefact of the fit
    double faint_share;           // a smaller one may be noise, or a change of regime
    double minor_share;           // a smaller one must fit exactly to be named
    double late_share;            // a smaller one must show before the last doubling too
    double faint_logarithm_share; // a smaller logarithm may be integers getting dearer
    double most_offset_share;     // that is taken off a logarithm, as in n (log n - 1)
    double most_negative_share;   // other negative terms only correct, or could bend any class
    double most_breakpoint_share; // that making integers anew adds

    // Steps.
    double jump_contrast;    // a jump stands this far out from the other changes of slope
    double ripple_doubt;     // this much of a ripple stays in the error: its period is not exact
    double cliff_height;     // a cliff puts the cost this far above its trend
    double least_cliff_size; // below this it is an exponential setting in

    // Ranges, in doublings of the size.
    double least_octaves; // to fit anything
    double tail_octaves;  // the largest sizes, which have the last word
    double short_octaves; // over fewer, n + n² passes for n^1.5
    double long_octaves;  // over more, a squared logarithm shows as a bend

    // Ratios of errors.
    double tail_misfit;    // a fit to more sizes may suit the tail this much worse than its own
    double stretch_misfit; // and all its sizes this much
    double square_misfit;  // one logarithm that fits this much worse than its square stays in
    double whole_misfit;   // on a short range, a whole power this much worse stays in the running

    // Logarithms.
    double hidden_rise; // noise that could hide this rise for each doubling could hide one
    double plain_rise;  // a rise of this many errors cannot be missed
    double spent_share; // one that has only this much of its weight left in the tail has ended

    // Slopes of log cost against log size.
    double steepest_power;     // past this no power is fitted
    double incredible_power;   // past this it is an exponential, whatever fits
    double steep_rise;         // and the cost has risen this much in all
    double slope_slack;        // lower terms take this much off a loop's slope
    double plain_excess_slope; // a loop this much steeper than a class is not in it
    double most_excess_slope;  // steps and logarithms add no more to a class's power

    // Loops, by their passes.
    double least_loop_share; // of the hottest's; a lighter loop is not looked at
    double heavy_loop_share; // a heavier one must agree before a class is named
    double steady_share;     // of its own leading term; with less, a slight excess is a kink
    double least_passes;     // for each pass of the loop around it; fewer may be a branch
    double least_rounds;     // of a line; beside fewer, a logarithm would pass for a branch
    double steered_rise;     // what a size that only steers branches can do to them
    double level_rise;       // and to a total of which other sizes carry most
} FIT = {
    .error_floor = 0.001,
    .exact_error = 0.002,
    .clean_error = 0.01,
    .noisy_error = 0.05,
    .worst_error = 0.25,

    .term_price = 12,
    .margin = 6,
    .margin_over_slower = 10,
    .least_independence = 0.25,

    .least_lead_share = 0.01,
    .faint_share = 0.05,
    .minor_share = 0.1,
    .late_share = 0.4,
    .faint_logarithm_share = 0.25,
    .most_offset_share = 0.5,
    .most_negative_share = 0.15,
    .most_breakpoint_share = 0.3,

    .jump_contrast = 6,
    .ripple_doubt = 0.3,
    .cliff_height = 1.7,
    .least_cliff_size = 100,

    .least_octaves = 2,
    .tail_octaves = 4,
    .short_octaves = 5,
    .long_octaves = 7,

    .tail_misfit = 1.6,
    .stretch_misfit = 3,
    .square_misfit = 1.5,
    .whole_misfit = 2.5,

    .hidden_rise = 0.01,
    .plain_rise = 8,
    .spent_share = 0.6,

    .steepest_power = 4.6,
    .incredible_power = 7,
    .steep_rise = 500,
    .slope_slack = 0.1,
    .plain_excess_slope = 0.3,
    .most_excess_slope = 0.7,

    .least_loop_share = 1.0 / 24,
    .heavy_loop_share = 1.0 / 3,
    .steady_share = 0.8,
    .least_passes = 3,
    .least_rounds = 8,
    .steered_rise = 1.75,
    .level_rise = 1.2,
};
