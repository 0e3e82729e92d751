// What `verify` found of one target and one claim, with its evidence.
#pragma once

#include "analysis/judgement.h"
#include "base/text.h"
#include "record/timing.h"

extern const char *const VERDICT_NAMES[];

typedef enum { EVIDENCE_INSTRUCTIONS, EVIDENCE_TIME } Evidence;
extern const char *const EVIDENCE_NAMES[];

typedef enum { FITS_UNKNOWN, FITS_YES, FITS_NO } LimitFit;

// A growth class, with its value at each point of a curve.
typedef struct {
    const char *formula; // "n log n"
    double *values;
    size_t value_count;
} ShapeRecord;

// How often one function's hottest instruction ran, at the last so many points of a curve.
typedef struct {
    double *passes;
    size_t count;
} LoopRecord;

// Why a curve goes no further.
typedef enum { END_OF_RANGE, END_OF_JUDGE_RANGE, END_OF_BUDGET, END_OF_PATIENCE } CurveEnd;

// Cost along one size, on the worst pattern.
typedef struct {
    const char *axis;
    const char *pattern;
    Sizes *points;
    size_t point_count;
    double *costs; // instructions or nanoseconds, one for each point
    size_t cost_count;
    const Complexity *growth; // found along this curve; NULL where undecided
    double fit_error;         // relative
    const Complexity *runner_up;
    double runner_up_error;
    // First the claim (with no claim, the growth found), then the classes next to it.
    ShapeRecord *shapes;
    size_t shape_count;
    const Complexity *at_least; // where undecided, the bounds that were found; either may be NULL
    const Complexity *at_most;
    int64_t fitted_from; // smaller sizes were left out of the fit
    int64_t seeds;       // each cost is the mean over this many inputs
    int64_t patterns;    // that were compared
    bool held_lower;     // a size that stands still was lowered, to fit the budget
    bool past_limits;    // the judge's range was too short, and the file was sound past it
    CurveEnd end;
    // What the fit was given besides: with these it can be made again.
    double start_up; // taken off each cost
    LoopRecord *loops;
    size_t loop_count;
    double breakpoint;
    bool held_small;
} CurveRecord;

// Whether calls just past its end may never finish.
bool curve_runs_away(const CurveRecord *curve);

// Two calls on the deciding curve's pattern, between which time rose far faster than the counts.
typedef struct {
    Sizes sizes;
    double nanoseconds;
} TimedCall;

typedef struct {
    const char *target;
    const char *claim; // in its plain form, "n log n"; NULL where none was made
    const char *asked; // the claim as it was written
    const char *ties;  // the --size text, or NULL
    Verdict verdict;   // with no claim: tight where a growth was found
    Evidence evidence;
    const Complexity *growth;     // in the claim's sizes; NULL where undecided
    const Complexity *growth_all; // in every size; NULL where undecided
    CurveRecord *curves;          // the first one decided the verdict
    size_t curve_count;

    const char *worst_pattern;    // of the first curve; may be a recipe
    int64_t recipes_tried;        // in the search for it
    const char *costliest_recipe; // that it found, however that grows; or NULL
    const char *given_up_pattern; // of the first call that ran too long to be counted; or NULL
    Sizes given_up_sizes;
    // Where the growth along that curve's sweep is lower on the usual pattern. Else NULL.
    const Complexity *typical_growth;
    const Complexity *typical_at_most; // in its place, where only that bound was found
    const char *typical_pattern;
    Text worst_input; // with them: "sorted"

    // At least so many at the dearest sizes within the judge's limits that a sweep leads to; 0
    // where counts say nothing of that.
    double projected_instructions;

    // Sizes that the claim leaves out and the cost depends on, where it holds only as they stand
    // still: "d". Else NULL.
    const char *rests_on;
    bool claim_holds;        // also where it is open whether it is tight or loose
    const char *not_counted; // why the evidence is time
    Status failure;          // a wrong answer or a crash, which leaves the verdict inconclusive
    Failure failure_detail;
    const char *failure_pattern;
    Sizes failure_sizes;
    uint64_t failure_seed;
    // The failure's case rests on rules that were assumed or unread. Where other cases could be
    // measured, they give the verdict and `failure` stays STATUS_OK.
    bool suspect;

    int64_t value_cap; // the items' range of values caps the work, so the curves end early; or 0
    const Complexity *growth_past_cap; // NULL where undecided
    const char *constants; // sizes whose range is too short to show a growth: "k"; or NULL
    // The growth rests on there being only so many values of an item; or 0.
    int64_t few_values;
    const Complexity *growth_if_more;
    // Where the growth is exponential: the busiest loop or function, and "n·2^n" for its runs.
    int64_t exponential_line;
    const char *exponential_runs;
    int64_t undriven_line; // holds a loop that never ran, so there is no upper bound; or 0
    int64_t value_line;    // it runs far longer on greater items, which no size stands for; or 0
    TimedCall *time_disagrees;
    size_t timed_count;
} VerdictRecord;

bool verdict_goes_past_limits(const VerdictRecord *verdict);

// A `const Complexity *`, written as its terms:
// {"sizes": ["n", "d"], "terms": [{"n": {"power": 1}, "d": {"logs": 1}}]} is n log d.
extern const Codec COMPLEXITY_CODEC;
#define COMPLEXITY_FIELD(Struct, member)                                                           \
    FIELD(Struct, member, FIELD_CODED), .codec = &COMPLEXITY_CODEC, .optional = true

// Rewrites a record of format 1 or 2, which held text. Text that is no formula stays.
void complexities_from_text(const Schema *schema, const Sizes *sizes, json_t *object);

extern const Schema CURVE_SCHEMA;
extern const Schema VERDICT_SCHEMA;
