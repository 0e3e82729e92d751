// How the work of one line grows, where the measurements show it.
#pragma once

#include "study/profile/line_sweep.h"
#include "study/profile/series.h"

typedef struct {
    const BuiltFile *file;
    ProfileKind kind;         // of `work`
    ProfileSeries work;       // instructions or samples
    ProfileSeries executions; // empty for native code
    GrowthRange whole;        // of the whole call along the same sizes, from its counts
    size_t carrier;           // as line_find_carrier gives it
} LineEvidence;

// The whole's growth is some line's. Where a library's pass is too light to show in the profile,
// this is the only line that can have it; else 0.
size_t line_find_carrier(const LineEvidence *evidence);

// Undecided unless it was measured. Samples alone never decide it.
GrowthRange line_growth(const LineEvidence *evidence, size_t line);

// How the line changed with each of the sizes that were moved from the last of `ladder`.
void line_effects(const LineEvidence *evidence, const Ladder *ladder, size_t line,
                  SizeEffect effects[MAX_SIZES]);

// What an undecided line does not outgrow, as far as its counts or its times bound it.
Growth line_growth_ceiling(const LineEvidence *evidence, size_t line);

// Whether the whole call grows by a higher power than the line does. It needs no executions.
bool line_is_outgrown(const LineEvidence *evidence, size_t line);

// Whether the line runs again and again, and takes more than `least_ns` each time.
bool line_repeats(const LineEvidence *evidence, size_t line, double least_ns);
