#include "study/growth/envelope.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { TRIALS = 24 };

// Less than two rungs are apart.
static const double MOST_SHRINKING = 0.1;

static double all_rounds(const CallCost *call) {
    double rounds = 0;
    for (size_t i = 0; call->lines.is_known && i < LOOPS_KEPT; i++)
        rounds += call->lines.repeats.of[i].passes;
    return rounds;
}

static size_t list_trials(const Series *series, const CallCost *call, int64_t above,
                          CallCost *trials) {
    const GrowthSweep *sweep = &series->sweep;
    const double size = (double)call->sizes.value[sweep->axis];
    size_t count = 0;
    for (uint64_t i = 0; i < TRIALS; i++) {
        Sizes near;
        trials[count] = *call;
        trials[count].seed = i > 0 ? random_derive_seed(call->seed, i) : call->seed;
        if (i > 0 &&
            sweep_sizes_near(sweep, size * (1 - MOST_SHRINKING * (double)i / TRIALS), &near))
            trials[count].sizes = sweep_rounded(sweep, &near, series->rounding);
        count += trials[count].sizes.value[sweep->axis] > above;
    }
    return count;
}

bool envelope_differs(const Counting *counting, const Series *series, bool *does) {
    enum { FEW_TRIALS = 8 };
    static const double CHANCE = 1.3; // more than the sizes differ, even squared
    const CallCost middle = {series->pattern, series->points[series->curve.count / 2],
                             counting->seed, .is_extended = series->sweep.is_extended};
    CallCost *trials = memory_alloc(TRIALS, sizeof *trials);
    const size_t count = (size_t)fmin((double)list_trials(series, &middle, 0, trials), FEW_TRIALS);
    const bool is_well = costs_trace(counting->costs, trials, count, counting->error);
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < count; i++) {
        least = fmin(least, all_rounds(&trials[i]));
        most = fmax(most, all_rounds(&trials[i]));
    }
    *does = most > CHANCE * least;
    free(trials);
    return is_well;
}

bool envelope_choose(const Counting *counting, const Series *series, CallCost *calls) {
    CallCost *trials = memory_alloc(TRIALS, sizeof *trials);
    bool is_well = true;
    for (size_t i = 0; is_well && i < series->curve.count; i++) {
        const int64_t above = i > 0 ? calls[i - 1].sizes.value[series->sweep.axis] : 0;
        const size_t count = list_trials(series, &calls[i], above, trials);
        is_well = costs_trace(counting->costs, trials, count, counting->error);
        for (size_t k = 0; k < count; k++)
            if (all_rounds(&trials[k]) > all_rounds(&calls[i]))
                calls[i] = trials[k];
    }
    free(trials);
    return is_well;
}
