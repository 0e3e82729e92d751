// The inputs to profile along, chosen by what the file's verdict and its slowest input showed.
#pragma once

#include "study/growth/question.h"

typedef struct {
    const Problem *problem;
    SizeNames names;
    const Pattern *pattern;
    Ladder ladder;
    size_t axis;
    Course course;
    // Besides the axis, the sizes that the cost may depend on. None where flags set the sweep.
    SizeSet others;
    const Complexity *formula; // of the whole call, in all sizes; may be NULL
    bool has_undriven_loop;    // so a line that did not grow yet may
    GrowthRange whole;         // along the ladder
} LineSweep;

bool line_sweep_choose(const Study *study, const Solver *solver, LineSweep *sweep, Error *error);

// How a line's work changed as one size moved away from a point; `from` is 0 where it is unknown.
typedef struct {
    double from;
    double to;
    double ratio;
    double error; // of the ratio's logarithm
} SizeEffect;

// A line's growth along the ladder as a term in all sizes; NULL where it is undecided.
const Complexity *line_sweep_name(Arena *arena, const LineSweep *sweep, GrowthRange growth,
                                  const SizeEffect effects[MAX_SIZES]);
