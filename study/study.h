// What every step of a run works with.
#pragma once

#include "bench/solver.h"
#include "problems/manifest/manifest.h"
#include "record/run.h"

typedef struct {
    Effort effort;
    uint64_t seed;
    bool limit_given; // --limit, which each problem's limit_seconds then is
    const char *size; // the texts of --size, --sweep and --pattern, or NULL
    const char *sweep;
    const char *pattern;
    const char *claim;      // --claim, or NULL
    const Sizes *sweep_end; // a corner (study/corners.h) that the main sweep leads to; or NULL
    bool ends_quickly;      // at that end every solver is known to be quick
    bool past_limits;       // users' files may get sizes past the judge's limits
    bool is_brief;          // for `explain`: small budgets, and a far too slow call is projected
    double deadline;        // by the clock, for what a user waits for; 0 for none
} StudyOptions;

// How a study tells the user what it is doing. The last two functions may be NULL.
typedef struct {
    // A step starts, and is expected to take that long.
    void (*begin)(void *context, double seconds, const char *subject, const char *activity);
    // `fraction` is how much of the current step is done, in 0..1, by time.
    void (*advance)(void *context, double fraction, const char *activity);
    void (*warn)(void *context, const char *message);
    void *context;
} Observer;

typedef struct {
    StudyOptions options;
    // Holds the problems and targets already. A step adds its records as they finish, and passes
    // over work whose record is there, which is all that resuming takes.
    Run *run;
    Observer observer;
} Study;

// Solvers of one problem.
typedef struct {
    const Problem *problem;
    Solver *solvers;
    size_t count;
    Solver *mistakes; // files that their folder expects to fail; they are only checked
    size_t mistake_count;

    // The user's files that judge answers; each may be NULL.
    const Solver *reference;
    const Solver *oracle;
    struct Checker *checker;

    const Manifest *manifest;     // with the flags in place of their keys
    const char *declaration_xxh3; // of every text and file that defines the problem, or NULL
} Lineup;

bool lineup_has_file(const Lineup *lineup);
bool lineup_expects_failure(const Lineup *lineup, const Solver *solver);

void study_advance(const Study *study, double fraction, const char *format, ...) PRINTF_LIKE(3);
void study_warn(const Study *study, const char *format, ...) PRINTF_LIKE(2);

bool study_is_late(const Study *study);

// Until the deadline, but a few seconds for each step even past it; infinite where there is none.
double study_seconds_left(const Study *study);
