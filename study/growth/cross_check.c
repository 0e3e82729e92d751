#include "study/growth/cross_check.h"

#include "base/cores.h"
#include "study/growth/lane.h"

#include <math.h>
#include <stdlib.h>

// Caches and collectors make a step of work several times dearer as sizes grow, but not this much.
static const double CONTRADICTION = 25;

// A call that is this far behind the pace may be the first of a new regime, so the next is awaited.
// It is one if that call falls this much further behind, or never ends.
static const double SUSPICION = 5;
static const double CONFIRMATION = 2.5;

// A shorter call may have been held up by other programs, and a longer one is not waited for.
static const double LEAST_NANOSECONDS = 2e7;
static const double MOST_NANOSECONDS = 1e8;

// Handing over a larger case takes longer than all the counts did.
static const double MOST_OVERHEAD = 3e7;

// A contradiction must show at two sizes running, or at the last, or in a call this long.
static const double MOST_RETRIED = 1e9;
enum { TRIES = 3 };

static const double STEP = 4;
static const double OCTAVES_BACK = 4;

static void doubt(Survey *survey, const Reading *fastest, const Reading *slow) {
    survey->timed[0] = *fastest;
    survey->timed[1] = *slow;
    survey->asked->fit.range.most = survey->diagonal->fit.range.most = range_unknown().most;
    survey->candidates.count = 0;
}

typedef struct {
    const Counting *counting;
    const Series *series;
    double slowdown; // that other programs may cause
    Reading fastest; // for its size
} Timings;

static double pace_of(const Timings *timings, const Reading *reading) {
    const Series *series = timings->series;
    return reading->cost /
           growth_value(series->fit.range.most, (double)reading->sizes.value[series->sweep.axis]);
}

static bool lags_by(double factor, const Timings *timings, const Reading *reading) {
    return reading->cost > timings->slowdown * LEAST_NANOSECONDS &&
           pace_of(timings, reading) > factor * pace_of(timings, &timings->fastest);
}

static bool contradicts(const Timings *timings, const Reading *reading) {
    return lags_by(timings->slowdown * CONTRADICTION, timings, reading);
}

// A time that contradicts is taken again, since a busy machine only ever adds to it.
static bool time_at(const Timings *timings, const Sizes *sizes, Reading *reading) {
    const Series *series = timings->series;
    *reading = (Reading){.pattern = series->pattern,
                         .sizes = sweep_rounded(&series->sweep, sizes, series->rounding),
                         .seed = timings->counting->seed};
    double least = NAN;
    double spent = 0;
    for (int i = 0; i == 0 || (i < TRIES && spent < MOST_RETRIED && contradicts(timings, reading));
         i++) {
        if (!meter_time(timings->counting->meter, reading, timings->counting->error))
            return false;
        spent += reading->cost;
        reading->cost = least = fmin(least, reading->cost);
    }
    return true;
}

bool cross_check_by_time(SurveyState *state) {
    const Series *series = state->survey->asked;
    const Meter *meter = state->counting->meter;
    Growth growth = series->fit.range.most;
    if (meter_evidence(meter) == EVIDENCE_TIME || growth_is_exponential(growth) ||
        meter_failure(meter) != NULL)
        return true;
    double load = 0;
    getloadavg(&load, 1);
    Timings timings = {state->counting, series, fmax(load / (double)cores_count(), 1),
                       .fastest.cost = NAN};
    Ladder ladder = sweep_ladder(&series->sweep);
    double next = series->curve.size[series->curve.count - 1] / exp2(OCTAVES_BACK);
    bool was_contradicted = false;
    double suspect_pace = NAN;
    for (size_t rung = 0; rung < ladder.count; rung++) {
        if (ladder.size[rung] < next && rung + 1 < ladder.count)
            continue;
        Reading reading;
        if (!time_at(&timings, &ladder.sizes[rung], &reading))
            return false;
        bool is_given_up = isnan(reading.cost) && !reading.has_failed;
        if (is_given_up)
            reading.cost = PLAIN_SECONDS * 1e9; // at least
        bool is_last = rung + 1 == ladder.count || reading.cost > MOST_RETRIED;
        bool confirms = is_given_up ? !isnan(suspect_pace)
                                    : pace_of(&timings, &reading) > CONFIRMATION * suspect_pace;
        if (confirms || (contradicts(&timings, &reading) && (is_last || was_contradicted))) {
            doubt(state->survey, &timings.fastest, &reading);
            return true;
        }
        was_contradicted = contradicts(&timings, &reading);
        bool is_suspect = !is_last && lags_by(SUSPICION, &timings, &reading);
        suspect_pace = is_suspect ? pace_of(&timings, &reading) : NAN;
        if (!is_suspect && (!(reading.cost < timings.slowdown * MOST_NANOSECONDS) ||
                            reading.overhead > MOST_OVERHEAD))
            return true;
        if (!(pace_of(&timings, &reading) >= pace_of(&timings, &timings.fastest)))
            timings.fastest = reading;
        next = ladder.size[rung] * pow(STEP, 1 / fmax(growth.power, 1));
    }
    return true;
}
