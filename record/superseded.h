#pragma once

#include "record/lookup.h"

// Its point was measured again, say with a longer limit, and the later record is the one that
// counts.
static inline bool measurement_is_superseded(const Run *run, const Measurement *measurement) {
    return run_measurement(run, measurement->target, measurement->pattern, &measurement->sizes) !=
           measurement;
}
