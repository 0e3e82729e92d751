// The cost of one solver on generated cases: instructions, or without valgrind, nanoseconds.
#pragma once

#include "record/verdict.h"
#include "study/growth/cost_call.h"

// What making fresh state and writing a dump take under callgrind, as instructions.
#define CALL_OVERHEAD 6e6

// Of a function of the machine code, or of a line; 0 where it is neither.
double call_passes(const CallCost *call, uint32_t loop);
double call_passes_for_a_unit(const CallCost *call, uint32_t loop, const Formula *formula);

typedef struct {
    Evidence evidence;
    // Why counts cannot be taken, or NULL. Where valgrind fails on the way, costs are NaN until
    // costs_turn_to_time.
    const char *obstacle;
    double spent;  // the cost and overhead of all that was asked, each call once, cached or not
    Status status; // of the first wrong answer or crash; one on a sure case goes before
    Failure failure;
    CallCost failed;
    SizeSet unsound;   // it failed past the judge's limits of these, and is not called there again
    bool has_lines;    // of some call that was more than tiny
    Coverage coverage; // of those calls
    bool has_counted_sorts;
    CallCost given_up; // the first; its pattern may be NULL
} CostsSummary;

typedef struct Costs Costs;

Costs *costs_create(const Solver *solver);
void costs_destroy(Costs *costs);
// From now on, no new call is made once calls have taken so long; longer on a busy machine, but
// not past `wall_seconds`.
void costs_allow(Costs *costs, double seconds, double wall_seconds);

// Whether the time for counting has run out. Traces go on a little longer.
bool costs_are_over(const Costs *costs);
// Whether what time is left should go to a first look at the other sweeps.
bool costs_are_pressed(const Costs *costs);

const CostsSummary *costs_summary(const Costs *costs);

// Fills the results. Counts are taken on all cores, and none is taken twice, in this run or a later
// one. A call that runs far longer than `expected` instructions would is given up. Nothing more is
// measured after a failure, unless the case may have been invalid.
bool costs_measure(Costs *costs, CallCost *calls, size_t count, double expected, Error *error);

// Fills the calls' lines alone, which reaches far larger sizes. They stay unknown where one fails.
bool costs_trace(Costs *costs, CallCost *calls, size_t count, Error *error);

// As costs_measure, but the cost is always nanoseconds, measured now.
bool costs_time(Costs *costs, CallCost *call, Error *error);

// Whether the call lies past the limits where the file was seen to fail.
bool costs_is_unsound_at(const Costs *costs, const CallCost *call);

// Makes sure of a call past the limits that did not fail.
bool costs_check_soundness(Costs *costs, const CallCost *call, Error *error);

void costs_turn_to_time(Costs *costs);

typedef struct {
    const CallCost *first;
    const CallCost *end;
} KnownCalls;

// All that were asked of costs_measure. They last until it is called again.
KnownCalls costs_known(const Costs *costs);
