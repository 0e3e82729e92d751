// Whether a target meets the judge's limits. The terminal, JSON, reports and claims only word this.
#pragma once

#include "record/lookup.h"

typedef enum {
    MARGIN_UNMEASURED,
    MARGIN_MET,
    MARGIN_AMPLE,        // the judge's limit is not known, and any likely one is met
    MARGIN_UNSURE,       // it is not known, and this time could go either way
    MARGIN_CLOSE,        // too near the limit to tell
    MARGIN_OUTGROWN,     // in time on every input tried, but its growth leads past the limit
    MARGIN_BESIDE_CRASH, // in time, but it crashed on an input that may be valid
    MARGIN_STOPPED,      // before the limit
    MARGIN_PROJECTED,    // stopped, and clearly projected to be over
    MARGIN_OVER,
    MARGIN_RAN_OUT,
    MARGIN_KINDS,
} MarginKind;

typedef struct {
    MarginKind kind;
    LimitFit fit;
    double limit_seconds;
    Measurement call; // on the slowest input; its pattern is NULL where there is none
    const char *file; // in the run's folder, that holds this input; or NULL
    int64_t inputs_timed;

    // Where the call did not end: its time at the end of a sweep, and from where on it is over.
    const Measurement *projected_call; // NULL where no time can be projected
    Estimate projected_ns;
    const char *axis; // NULL where that size is unsure
    double from_size;

    // On an input that only an adversary would make; or NULL. Where that decides, it is `call`, and
    // `ordinary` is the slowest of all others.
    const Measurement *adversary;
    const Measurement *ordinary;

    const Measurement *rerun; // the slowest input on `rerun_runtime`; or NULL
    const char *rerun_runtime;
    LimitFit rerun_fit;

    const Measurement *largest; // the call that took the most memory; or NULL
    int64_t memory_limit_bytes;
    LimitFit memory_fit;
} Margin;

Margin margin_of(const Run *run, const TargetRecord *target);
Margin margin_under(const Run *run, const TargetRecord *target, double limit_seconds);
