#include "study/growth/cross_check.h"

#include <math.h>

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

typedef struct {
    const Counting *counting;
    const Series *series;
    double slowdown;  // that other programs may cause
    CallCost fastest; // for its size
} Timings;

static double pace_of(const Timings *timings, const CallCost *call) {
    const Series *series = timings->series;
    return call->cost /
           growth_value(series->fit.range.most, (double)call->sizes.value[series->sweep.axis]);
}

static bool lags_by(double factor, const Timings *timings, const CallCost *call) {
    return call->cost > timings->slowdown * LEAST_NANOSECONDS &&
           pace_of(timings, call) > factor * pace_of(timings, &timings->fastest);
}

static bool contradicts(const Timings *timings, const CallCost *call) {
    return lags_by(timings->slowdown * CONTRADICTION, timings, call);
}

// A time that contradicts is taken again, since a busy machine only ever adds to it.
static bool time_at(const Timings *timings, const Sizes *sizes, CallCost *call) {
    const Series *series = timings->series;
    *call = (CallCost){.pattern = series->pattern,
                       .sizes = sweep_rounded(&series->sweep, sizes, series->rounding),
                       .seed = timings->counting->seed,
                       .is_extended = series->sweep.is_extended};
    double least = NAN;
    double spent = 0;
    for (int i = 0; i == 0 || (i < TRIES && spent < MOST_RETRIED && contradicts(timings, call));
         i++) {
        if (!costs_time(timings->counting->costs, call, timings->counting->error))
            return false;
        spent += call->cost;
        call->cost = least = fmin(least, call->cost);
    }
    return true;
}

bool cross_check_by_time(const Counting *counting, const Series *series, CallCost timed[2]) {
    const Costs *costs = counting->costs;
    Growth growth = series->fit.range.most;
    if (costs_summary(costs)->evidence == EVIDENCE_TIME || growth_is_exponential(growth) ||
        costs_summary(costs)->status != STATUS_OK)
        return true;
    Timings timings = {counting, series, machine_slowdown(), .fastest.cost = NAN};
    Ladder ladder = sweep_ladder(&series->sweep);
    double next = series->curve.size[series->curve.count - 1] / exp2(OCTAVES_BACK);
    bool was_contradicted = false;
    double suspect_pace = NAN;
    for (size_t rung = 0; rung < ladder.count; rung++) {
        if (ladder.size[rung] < next && rung + 1 < ladder.count)
            continue;
        CallCost call;
        if (!time_at(&timings, &ladder.sizes[rung], &call))
            return false;
        if (costs_is_unsound_at(costs, &call))
            return true;
        bool is_given_up = isnan(call.cost) && !call.has_failed;
        if (is_given_up)
            call.cost = PLAIN_SECONDS * 1e9; // at least
        bool is_last = rung + 1 == ladder.count || call.cost > MOST_RETRIED;
        bool confirms = is_given_up ? !isnan(suspect_pace)
                                    : pace_of(&timings, &call) > CONFIRMATION * suspect_pace;
        if (confirms || (contradicts(&timings, &call) && (is_last || was_contradicted))) {
            timed[0] = timings.fastest;
            timed[1] = call;
            return true;
        }
        was_contradicted = contradicts(&timings, &call);
        bool is_suspect = !is_last && lags_by(SUSPICION, &timings, &call);
        suspect_pace = is_suspect ? pace_of(&timings, &call) : NAN;
        if (!is_suspect &&
            (!(call.cost < timings.slowdown * MOST_NANOSECONDS) || call.overhead > MOST_OVERHEAD))
            return true;
        if (!(pace_of(&timings, &call) >= pace_of(&timings, &timings.fastest)))
            timings.fastest = call;
        next = ladder.size[rung] * pow(STEP, 1 / fmax(growth.power, 1));
    }
    return true;
}
