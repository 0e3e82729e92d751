// Takes one target's samples at a point: warmed up, with the answers checked.
#pragma once

#include "bench/worker/worker.h"

enum { MAX_ROUNDS = 60, MAX_WARM_WORKERS = 5 };

// How much time one point gets.
typedef struct {
    size_t least_rounds; // for all but slow targets
    size_t most_rounds;
    double spare_seconds;    // rounds go on past the least until they have taken this long
    double sample_seconds;   // of one sample, copying included
    double patience_seconds; // a target is slow if the least rounds would take longer
    size_t workers;          // that take turns, for a runtime that starts slowly
    double jit_seconds;      // the first warm-up of such a process, if it compiles as it runs
    bool keeps_process;      // of native code too, from round to round
} Pace;

typedef enum {
    SAMPLER_RUNNING,
    SAMPLER_FAILED,      // see `failure`
    SAMPLER_KEEPS_STATE, // it fails after earlier calls, and not in fresh state
} SamplerState;

typedef struct {
    Worker *worker;
    size_t calls_made; // in its process, at any point
    bool has_warmed_up;
    bool is_ready; // loaded and warm for this point
} WarmWorker;

typedef struct {
    Solver solver;
    WarmWorker warm[MAX_WARM_WORKERS];
    Worker *fresh; // for calls in fresh state

    // Set by sampler_begin.
    const Pool *pool;
    AnswerKey key;
    Pace pace;
    double limit_seconds;
    bool first_calls;

    SamplerState state;
    CallResult failure;
    double samples_ns[MAX_ROUNDS];
    size_t sample_count;
    size_t calls_per_sample; // 0 until the first warm-up has found it
    double setup_seconds;    // spent on starting, loading and warming
    double last_call_ns;     // the mean of the last calls that went well; 0 before any
    bool calls_one_by_one;   // some cases are too slow for a batch
    size_t stalls;           // time-outs that may have been the machine's doing
} Sampler;

void sampler_init(Sampler *sampler, const Solver *solver);
void sampler_free(Sampler *sampler);

// Forgets the last point. The pool must outlive the samples' taking.
void sampler_begin(Sampler *sampler, const Pool *pool, Pace pace, double limit_seconds,
                   bool first_calls);

// Adds the next round's sample, or changes the state. Short native calls run on `core`.
bool sampler_take(Sampler *sampler, int core, Error *error);

// Ends the processes that are cheap to start again.
void sampler_rest(Sampler *sampler);

// One call in fresh state on this case, going round the pool, with its answer checked where the
// pool has the right one.
bool sampler_call_fresh(const Sampler *sampler, size_t index, CallResult *result, Error *error);

// Timed calls that went wrong.
typedef struct {
    CallResult result;
    size_t first_case;
    size_t calls;
    bool was_fresh; // no call came before the one that went wrong
} FailedCalls;

// Tells whose fault that was, by calls in fresh state. Leaves the sampler failed, keeping state, or
// fit to try the round again.
bool sampler_replay(Sampler *sampler, const FailedCalls *failed, Error *error);
