#include "study/profile/line_growth.h"

#include "analysis/curve.h"
#include "analysis/trend.h"
#include "study/profile/traps.h"

#include <math.h>

// A count that depends on chance is fitted only where it is this large, and this closely.
static const double LEAST_FITTED_COUNT = 200;
static const double WORST_FIT_ERROR = 0.04;

// Sampled times give a slope from the last sizes at which the line has this many samples.
enum { LEAST_SAMPLES = 12, SLOPE_POINTS = 4 };
static const double LEAST_SLOPE_OCTAVES = 1.3;
static const double TIME_SCATTER = 0.08; // of one time, beyond the chance of sampling
static const double SLOPE_TOLERANCE = 0.4;

// With this share, the rest of the file is too light to be what gave the whole its logarithm.
static const double OVERWHELMING_SHARE = 0.9;

static const double LEAST_REPEATS = 8;

static GrowthRange exactly(Growth growth) {
    return (GrowthRange){growth, growth};
}

static bool is_plain_power(Growth growth) {
    return growth.logs == 0 && growth.loglogs == 0 && growth.power >= 1 &&
           !growth_is_exponential(growth);
}

// From the last size at which the line did not run.
static Curve counts_of(const ProfileSeries *series, size_t line) {
    size_t first = series->count;
    while (first > 0 && series->count - first < CURVE_POINTS &&
           series->profiles[first - 1].amounts[line] > 0)
        first--;
    Curve curve = {0};
    for (size_t i = first; i < series->count; i++) {
        curve.size[curve.count] = series->size[i];
        curve.cost[curve.count++] = series->profiles[i].amounts[line];
    }
    return curve;
}

static GrowthRange fit_counts(const ProfileSeries *series, size_t line) {
    Curve curve = counts_of(series, line);
    bool is_level = true;
    for (size_t i = 1; i < curve.count; i++)
        is_level = is_level && curve.cost[i] == curve.cost[0];
    if (curve.count < CURVE_LEAST_POINTS)
        return range_unknown();
    if (is_level)
        return exactly((Growth){0});
    if (curve.cost[curve.count - 1] < LEAST_FITTED_COUNT)
        return range_unknown();
    CurveFit fit = curve_fit_counts(&curve, NULL);
    return fit.error <= WORST_FIT_ERROR ? fit.range : range_unknown();
}

static double samples_of(const Profile *profile, size_t line) {
    return (double)profile->samples * profile->amounts[line] / profile->total;
}

// Of log time against log size; the slope is NaN where the samples are too few.
static Trend time_trend(const ProfileSeries *series, size_t line) {
    double x[SLOPE_POINTS], y[SLOPE_POINTS], errors[SLOPE_POINTS];
    size_t count = 0;
    for (size_t i = series->count; i-- > 0 && count < SLOPE_POINTS; count++) {
        const Profile *profile = &series->profiles[i];
        double samples = samples_of(profile, line);
        if (!(samples >= LEAST_SAMPLES))
            break;
        x[count] = log(series->size[i]);
        y[count] = log(profile->amounts[line]);
        errors[count] = sqrt(1 / samples + TIME_SCATTER * TIME_SCATTER);
    }
    if (count < 3 || (x[0] - x[count - 1]) / M_LN2 < LEAST_SLOPE_OCTAVES)
        return (Trend){.slope = NAN};
    return trend_fit(x, y, errors, count);
}

static double last_share(const ProfileSeries *series, size_t line) {
    const Profile *last = &series->profiles[series->count - 1];
    return last->amounts[line] / last->total;
}

// A line grows at least as fast as the number of times that it runs, and at most as fast as the
// whole call. Both are counted; its sampled time only chooses between them.
static GrowthRange sampled_growth(const LineEvidence *evidence, size_t line) {
    GrowthRange runs = fit_counts(&evidence->executions, line);
    Trend time = time_trend(&evidence->work, line);
    double least_slope = time.slope - time.slope_error;
    if (range_is_decided(evidence->whole)) {
        Growth whole = evidence->whole.least;
        bool keeps_up =
            !growth_is_exponential(whole) && least_slope > whole.power - SLOPE_TOLERANCE;
        bool is_nearly_all = last_share(&evidence->work, line) >= OVERWHELMING_SHARE;
        if ((range_is_decided(runs) && growth_compare(runs.least, whole) == 0) ||
            (keeps_up && (is_plain_power(whole) || is_nearly_all)))
            return evidence->whole;
    }
    if (!line_may_hide_work(evidence->file, line) &&
        !(least_slope > runs.most.power + SLOPE_TOLERANCE))
        return runs;
    return (GrowthRange){runs.least, range_unknown().most};
}

// One input at each size may be too rough for a fit, and still show that a line keeps up with the
// whole call. The next class below a plain power is further off than this.
static GrowthRange counted_growth(const LineEvidence *evidence, size_t line) {
    static const double OCTAVES = 2, TOLERANCE = 0.2;
    GrowthRange fitted = fit_counts(&evidence->work, line);
    Growth whole = evidence->whole.least;
    const ProfileSeries *work = &evidence->work;
    if (range_is_decided(fitted) || !range_is_decided(evidence->whole) || !is_plain_power(whole))
        return fitted;
    Curve tail = counts_of(work, line);
    if (tail.count < CURVE_LEAST_POINTS || tail.cost[tail.count - 1] < LEAST_FITTED_COUNT)
        return fitted;
    tail = curve_from(&tail, curve_tail(&tail, OCTAVES, SLOPE_POINTS));
    Slope slope = curve_slope(&tail, true);
    return fabs(slope.slope - whole.power) < TOLERANCE && slope.error < TOLERANCE ? evidence->whole
                                                                                  : fitted;
}

GrowthRange line_growth(const LineEvidence *evidence, size_t line) {
    if (line == evidence->carrier)
        return evidence->whole;
    const GrowthRange own = evidence->kind == PROFILE_INSTRUCTIONS ? counted_growth(evidence, line)
                                                                   : sampled_growth(evidence, line);
    // The whole was counted over a far longer range, and so knows better about logarithms.
    const Growth whole = evidence->whole.least;
    return range_is_decided(evidence->whole) && own.least.power == whole.power &&
                   growth_compare(own.least, whole) > 0 && !growth_is_exponential(own.least)
               ? evidence->whole
               : own;
}

size_t line_find_carrier(const LineEvidence *evidence) {
    const Profile *last = &evidence->work.profiles[evidence->work.count - 1];
    const Growth whole = evidence->whole.least;
    if (!range_is_decided(evidence->whole) || !is_plain_power(whole) || whole.power < 2)
        return 0;
    size_t hiders = 0, hider = 0, copiers = 0, copier = 0;
    for (size_t line = 1; line < last->count; line++) {
        const GrowthRange own = line_growth(evidence, line);
        if (own.least.power >= whole.power)
            return 0;
        const bool repeats =
            evidence->executions.count > 0
                ? fit_counts(&evidence->executions, line).least.power + 1 == whole.power
                : last->amounts[line] > 0 && !range_is_decided(own);
        if (!repeats || !line_may_hide_work(evidence->file, line))
            continue;
        hiders++;
        hider = line;
        // A search may be in a set, but a copy is a copy.
        const Trap trap = trap_on_line(evidence->file, line);
        copiers += trap != TRAP_NONE;
        copier = trap != TRAP_NONE && trap != TRAP_LIST_SEARCH ? line : copier;
    }
    return hiders == 1 ? hider : copiers == 1 ? copier : 0;
}

// A line that costs the same each time is told exactly by how often it runs.
void line_effects(const LineEvidence *evidence, const Ladder *ladder, size_t line,
                  SizeEffect effects[MAX_SIZES]) {
    bool is_plain = evidence->executions.count > 0 && !line_may_hide_work(evidence->file, line);
    const ProfileSeries *series = is_plain ? &evidence->executions : &evidence->work;
    const Profile *last = &series->profiles[series->count - 1];
    for (size_t i = 0; i < MAX_SIZES; i++) {
        const Profile *moved = &series->moved[i];
        effects[i] = (SizeEffect){0};
        if (series->moved_to[i] == 0 || !(moved->amounts[line] > 0 && last->amounts[line] > 0))
            continue;
        double error = 0;
        if (series == &evidence->work && evidence->kind == PROFILE_SAMPLES) {
            double samples = fmin(samples_of(last, line), samples_of(moved, line));
            if (samples < LEAST_SAMPLES)
                continue;
            error = sqrt(1 / samples + TIME_SCATTER * TIME_SCATTER);
        }
        effects[i] =
            (SizeEffect){(double)ladder->sizes[series->rung[series->count - 1]].value[i],
                         series->moved_to[i], moved->amounts[line] / last->amounts[line], error};
    }
}

Growth line_growth_ceiling(const LineEvidence *evidence, size_t line) {
    Growth ceiling = line_growth(evidence, line).most;
    if (evidence->kind == PROFILE_INSTRUCTIONS)
        return ceiling;
    Trend time = time_trend(&evidence->work, line);
    if (isnan(time.slope))
        return ceiling;
    return growth_slower(ceiling,
                         (Growth){.power = time.slope + time.slope_error + SLOPE_TOLERANCE});
}

bool line_is_outgrown(const LineEvidence *evidence, size_t line) {
    const ProfileSeries *work = &evidence->work;
    if (work->count < 2)
        return false;
    size_t last = work->count - 1;
    double slope =
        evidence->kind == PROFILE_SAMPLES
            ? time_trend(work, line).slope
            : log(work->profiles[last].amounts[line] / work->profiles[last - 1].amounts[line]) /
                  log(work->size[last] / work->size[last - 1]);
    return slope + SLOPE_TOLERANCE < evidence->whole.least.power;
}

// Counting stops at smaller sizes than sampling, so its last rise is carried on.
static double executions_at(const ProfileSeries *series, size_t line, double size) {
    size_t last = series->count - 1;
    size_t earlier = last > RUNGS_PER_OCTAVE ? last - RUNGS_PER_OCTAVE : 0;
    double count = series->profiles[last].amounts[line];
    double before = series->profiles[earlier].amounts[line];
    if (earlier == last || before == 0)
        return count;
    double power = log(count / before) / log(series->size[last] / series->size[earlier]);
    return count * pow(size / series->size[last], fmax(power, 0));
}

bool line_repeats(const LineEvidence *evidence, size_t line, double least_ns) {
    if (evidence->executions.count == 0)
        return false;
    size_t last = evidence->work.count - 1;
    double runs = executions_at(&evidence->executions, line, evidence->work.size[last]);
    return runs >= LEAST_REPEATS && evidence->work.profiles[last].amounts[line] > least_ns * runs;
}
