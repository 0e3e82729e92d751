// The sweeps that answer a question: the claim's own, one along each size, and one along all.
#pragma once

#include "analysis/line_terms.h"
#include "gen/hard_inputs.h"
#include "study/growth/placement.h"
#include "study/growth/question.h"

// Over fewer doublings than this, a bounded effect can pass for growth.
static const double SHORT_OCTAVES = 5;

// The part of a step's progress that one question takes.
typedef struct {
    const Study *study;
    const char *target;
    double from;
    double to;
} StepShare;

typedef struct {
    Counting counting;
    const Question *question;
    const Problem *problem;
    Budget budget; // of the sweep that decides the verdict
    StepShare share;
    const Pattern *costliest; // that the search found, whether or not it pulls away; may be NULL
    HardInputs hard;          // for time; none where the user chose the pattern

    bool lacks_worst_input; // all that the file takes is an example, repeated
    Series series[2 * MAX_SIZES + 3];
    size_t count;
    Series *along[MAX_SIZES]; // NULL for a constant
    Series *asked;            // the question's sweep
    Series *main;             // along the problem's main size alone
    Series *diagonal;         // all sizes that matter grow together; may be `main`
    Observation observations[4 * MAX_SIZES + 1];
    size_t observation_count;
    Candidates candidates;
    LineTerms lines;
    bool has_all_lags;     // for each size, a sweep on which the others lag behind it
    bool has_early_regime; // some size costs steeply only until a cap, which the diagonal may not
                           // pass
    SizeSet dependent;     // sizes that raise the cost far more beside large others than small ones
    SizeSet capped;        // sizes that raise the cost only while the main size is larger
    SizeSet factors;       // sizes that were seen to multiply the work only far past the limits
    SizeSet constants;     // sizes whose range is too short to show a growth

    // Where the items' range of values caps the work: how many there are, or else 0. The sweeps
    // then end short of that, and this is the growth past it.
    int64_t value_cap;
    GrowthRange past_cap;
    bool grows_with_values; // they are few, and with more the growth would be n times as high
    bool levels_off; // values cap the work just past the judge's limits, so no sweep goes there

    size_t undriven_line;      // as Coverage has it
    const Pattern *challenger; // on which that line outgrew the formula; may be NULL
    size_t value_line;
    CallCost timed[2]; // where time contradicts the counts: the two calls that show it
} SweepSet;

bool sweep_set_may_extend(const SweepSet *set, const GrowthSweep *sweep);

// The integers that were seen to move a count.
SizeSet sweep_set_active_arguments(const SweepSet *set);

// The first sweep along one size on which the cost is exponential, or NULL.
const Series *sweep_set_exponential(const SweepSet *set);

// To the one candidate, and to the sweeps on which it lay too light to show.
void sweep_set_add_term(SweepSet *set, Term term);

// Of a size's own curve, the part that the diagonal got through; empty if that is too short.
Curve sweep_set_reached(const SweepSet *set, size_t size);

Placement sweep_set_placement(const SweepSet *set);

// On one pattern, or with NULL on the worst. A sweep that is not decisive gets a smaller budget.
// The series is the set's last; NULL on an error.
Series *sweep_set_follow(SweepSet *set, const GrowthSweep *sweep, const Pattern *pattern,
                         bool is_decisive);
