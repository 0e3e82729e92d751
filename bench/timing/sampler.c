#include "bench/timing/sampler.h"

#include "base/clock.h"
#include "problems/design/design.h"

#include <math.h>

// A call this long is its own warm-up; it takes a longer one where a JIT compiler starts cold.
static const double SELF_WARMING_SECONDS = 0.1;
static const double SELF_WARMING_JIT_SECONDS = 1.5;

// At a new point, a JIT compiler that has run before gets this share of its first warm-up.
static const double REWARMING_SHARE = 0.06;
static const double STILL_IMPROVING = 0.93;
static const double LONGEST_WARM_UP = 4; // times the least

// Garbage collection comes in bursts, so such languages need longer samples.
static const double DRIVER_SAMPLE_FACTOR = 3;

// A long call is better left to the scheduler, which can move it off a core that gets busy.
static const double LONGEST_PINNED_SECONDS = 0.1;

// Calls that should take milliseconds together are given up after this long, and looked into.
static const double STALL_SECONDS = 1.5;

// New processes may cost this share of the patience, over the least rounds.
static const double RESTART_SHARE = 0.25;

static const double LONGEST_REPLAY_SECONDS = 10;

// Cases that take this long together, in fresh state too, are simply slow ones.
static const double SLOW_CASES_SECONDS = 0.3;

// A call this many times slower than the earlier ones may have hung on what they left behind.
static const double SUSPICIOUS_SLOWDOWN = 100;

// A busy machine can hold a fast call up for this long, so such a time-out must be seen twice.
static const double DOUBTFUL_LIMIT_SECONDS = 0.5;

enum { MOST_GROWTH = 8, MOST_FIRST_CALLS = 8 };

void sampler_init(Sampler *sampler, const Solver *solver) {
    *sampler = (Sampler){.solver = *solver, .fresh = worker_create(solver)};
    for (size_t i = 0; i < MAX_WARM_WORKERS; i++)
        sampler->warm[i].worker = worker_create(solver);
}

void sampler_free(Sampler *sampler) {
    answer_key_free(&sampler->key);
    worker_destroy(sampler->fresh);
    for (size_t i = 0; i < MAX_WARM_WORKERS; i++)
        worker_destroy(sampler->warm[i].worker);
}

static void stop_warm(WarmWorker *warm) {
    worker_stop(warm->worker);
    *warm = (WarmWorker){.worker = warm->worker};
}

void sampler_rest(Sampler *sampler) {
    if (!solver_is_native(&sampler->solver))
        return;
    stop_warm(&sampler->warm[0]);
    worker_stop(sampler->fresh);
}

void sampler_begin(Sampler *sampler, const Pool *pool, Pace pace, double limit_seconds,
                   bool first_calls) {
    sampler_rest(sampler);
    for (size_t i = 0; i < MAX_WARM_WORKERS; i++)
        sampler->warm[i].is_ready = false;
    if (solver_is_native(&sampler->solver) || solver_is_program(&sampler->solver))
        pace.workers = 1;
    else
        pace.sample_seconds *= DRIVER_SAMPLE_FACTOR;
    sampler->pool = pool;
    answer_key_free(&sampler->key);
    const DesignSpec *design = sampler->solver.problem->design;
    sampler->key = answer_key_create(pool, solver_is_floor(&sampler->solver) ||
                                               (design != NULL && design->by_chance != NULL));
    sampler->pace = pace;
    sampler->limit_seconds = limit_seconds;
    sampler->first_calls = first_calls;
    sampler->state = SAMPLER_RUNNING;
    sampler->sample_count = 0;
    sampler->calls_per_sample = 0;
    sampler->setup_seconds = 0;
    sampler->last_call_ns = 0;
    sampler->calls_one_by_one = false;
    sampler->stalls = 0;
}

bool sampler_call_fresh(const Sampler *sampler, size_t index, CallResult *result, Error *error) {
    const Pool *pool = sampler->pool;
    index %= pool->count;
    if (!worker_call(sampler->fresh, &pool->cases[index], sampler->limit_seconds, result, error))
        return false;
    if (result->status == CALL_ANSWERED && pool->expected != NULL &&
        !solver_is_floor(&sampler->solver) &&
        !answers_may_agree(sampler->solver.problem->accept, &pool->expected[index], result->answer))
        call_set_wrong(result, index, &pool->expected[index], result->answer);
    return true;
}

// Where the solver is held to its own answers: sees whether a case of the first sample gets the
// same one in fresh state.
static bool spot_check(Sampler *sampler, Error *error) {
    if (sampler->state != SAMPLER_RUNNING || sampler->pool->expected != NULL ||
        sampler->last_call_ns > SLOW_CASES_SECONDS * 1e9)
        return true;
    size_t index = pool_round_start(sampler->pool, 0);
    CallResult result;
    if (!sampler_call_fresh(sampler, index, &result, error))
        return false;
    if (result.status == CALL_ANSWERED)
        answer_key_check(&sampler->key, index, result.answer, &result);
    if (result.status == CALL_WRONG)
        sampler->state = SAMPLER_KEEPS_STATE;
    return true;
}

static bool speaks_for_itself(const Sampler *sampler, const FailedCalls *failed) {
    bool is_built_in = sampler->solver.variant != NULL;
    // An answer that differs only from the solver's own earlier one is not wrong.
    if (failed->result.status == CALL_WRONG && sampler->pool->expected == NULL)
        return false;
    if (failed->was_fresh)
        return true;
    if (failed->result.status != CALL_TIMED_OUT)
        return is_built_in;
    if (failed->calls > 1)
        return false;
    return is_built_in || !(sampler->last_call_ns > 0) ||
           sampler->last_call_ns * SUSPICIOUS_SLOWDOWN > sampler->limit_seconds * 1e9;
}

// Stops at the first that fails, which `result` then holds.
static bool replay_cases(const Sampler *sampler, const FailedCalls *failed, CallResult *result,
                         double *call_seconds, Error *error) {
    bool knows_case = failed->result.status == CALL_WRONG;
    size_t first = knows_case ? failed->result.wrong_case : failed->first_case;
    size_t count =
        knows_case ? 1 : (size_t)fmin((double)failed->calls, (double)sampler->pool->count);
    double deadline = clock_seconds() + LONGEST_REPLAY_SECONDS;
    *result = (CallResult){.status = CALL_ANSWERED};
    for (size_t i = 0; i < count && result->status == CALL_ANSWERED && clock_seconds() < deadline;
         i++) {
        if (!sampler_call_fresh(sampler, first + i, result, error))
            return false;
        *call_seconds += result->nanoseconds / 1e9;
    }
    return true;
}

// True for a point's first time-out under a short limit, which may be the machine's doing.
static bool forgives_time_out(Sampler *sampler) {
    return sampler->limit_seconds <= DOUBTFUL_LIMIT_SECONDS && sampler->stalls++ == 0;
}

bool sampler_replay(Sampler *sampler, const FailedCalls *failed, Error *error) {
    CallResult result = failed->result;
    if (result.status == CALL_TIMED_OUT && failed->calls == 1 && forgives_time_out(sampler))
        return true;
    double call_seconds = 0;
    if (!speaks_for_itself(sampler, failed) &&
        !replay_cases(sampler, failed, &result, &call_seconds, error))
        return false;
    if (result.status != CALL_ANSWERED) {
        sampler->state = SAMPLER_FAILED;
        sampler->failure = result;
        return true;
    }
    bool ran_out = failed->result.status == CALL_TIMED_OUT;
    bool is_just_slow = call_seconds > SLOW_CASES_SECONDS || sampler->solver.variant != NULL;
    // Once may be the machine, which can stall for a second.
    if (ran_out && sampler->stalls++ == 0 && call_seconds <= SLOW_CASES_SECONDS)
        return true;
    if (ran_out && is_just_slow && failed->calls > 1) {
        sampler->calls_one_by_one = true;
        sampler->calls_per_sample = 1;
    } else {
        sampler->state = SAMPLER_KEEPS_STATE;
    }
    return true;
}

// One request for timed calls, and what came of it.
typedef struct {
    size_t first_case;
    size_t calls;
    CallResult result;
    double wall_seconds;
} TimedCalls;

static bool went_well(const TimedCalls *trial) {
    return trial->result.status == CALL_ANSWERED;
}

static bool run_trial(Sampler *sampler, WarmWorker *warm, TimedCalls *trial, Error *error) {
    size_t batch = pool_batch_size(sampler->pool);
    batch = trial->calls < batch ? trial->calls : batch;
    Batches batches = {trial->first_case % sampler->pool->count, batch, trial->calls / batch};
    double limit = trial->calls == 1 ? sampler->limit_seconds : STALL_SECONDS;
    double start = clock_seconds();
    if (!worker_time(warm->worker, batches, &sampler->key, limit, &trial->result, error))
        return false;
    trial->wall_seconds = clock_seconds() - start;
    warm->calls_made += trial->calls;
    if (went_well(trial))
        sampler->last_call_ns = trial->result.nanoseconds;
    return true;
}

// About that many, in whole batches.
static size_t whole_calls(const Sampler *sampler, double wanted) {
    size_t batch = pool_batch_size(sampler->pool);
    size_t calls = wanted < 1 || sampler->calls_one_by_one ? 1 : (size_t)wanted;
    return calls < batch ? calls : calls - calls % batch;
}

static size_t calls_to_fill_sample(const Sampler *sampler, const TimedCalls *trial) {
    double growth = sampler->pace.sample_seconds / trial->wall_seconds;
    return whole_calls(sampler, (double)trial->calls * fmin(fmax(growth, 0.5), MOST_GROWTH));
}

// A program starts cold each time, as on the judge.
static bool needs_jit_warm_up(const Sampler *sampler) {
    return solver_has_jit(&sampler->solver) && !solver_is_program(&sampler->solver);
}

static double least_warm_up_seconds(const Sampler *sampler, const WarmWorker *warm) {
    if (!needs_jit_warm_up(sampler))
        return 0;
    return sampler->pace.jit_seconds * (warm->has_warmed_up ? REWARMING_SHARE : 1);
}

// Calls until they fill a sample, and until a JIT compiler has had its time and shows no more gain.
static bool warm_fully(Sampler *sampler, WarmWorker *warm, TimedCalls *trial, Error *error) {
    double least_seconds = least_warm_up_seconds(sampler, warm);
    double seconds = trial->wall_seconds;
    double best_ns = INFINITY;
    // The first trial paid for page faults, so it takes two to tell the pace.
    for (size_t trials = 1; went_well(trial); trials++) {
        size_t calls = calls_to_fill_sample(sampler, trial);
        bool is_full =
            calls <= 2 * trial->calls &&
            (trials > 1 || trial->result.nanoseconds > sampler->pace.sample_seconds * 2e9);
        bool is_improving = trial->result.nanoseconds < STILL_IMPROVING * best_ns;
        if (is_full && seconds >= least_seconds * (is_improving ? LONGEST_WARM_UP : 1)) {
            if (sampler->calls_per_sample == 0)
                sampler->calls_per_sample = calls;
            break;
        }
        best_ns = fmin(best_ns, trial->result.nanoseconds);
        *trial = (TimedCalls){.first_case = trial->first_case + trial->calls, .calls = calls};
        if (!run_trial(sampler, warm, trial, error))
            return false;
        seconds += trial->wall_seconds;
    }
    return true;
}

static bool is_self_warming(const Sampler *sampler, const WarmWorker *warm,
                            const TimedCalls *trial) {
    bool is_cold = needs_jit_warm_up(sampler) && !warm->has_warmed_up;
    double seconds = is_cold ? SELF_WARMING_JIT_SECONDS : SELF_WARMING_SECONDS;
    // Page faults can double a native first call, so it stands only as the one sample there is.
    if (solver_is_native(&sampler->solver))
        seconds = sampler->sample_count > 0 ? INFINITY
                                            : fmax(seconds, sampler->pace.patience_seconds / 2);
    return trial->calls == 1 && trial->result.nanoseconds >= seconds * 1e9;
}

// Warms up on the other half of the pool. Sets `is_sample` where the trial can stand as the sample.
static bool warm_up(Sampler *sampler, WarmWorker *warm, TimedCalls *trial, bool *is_sample,
                    Error *error) {
    bool needs_little = sampler->calls_per_sample > 0 && solver_is_native(&sampler->solver);
    trial->first_case += sampler->pool->count / 2;
    trial->calls = 1;
    if (needs_little) {
        // At least one whole batch, so that every page of the copies has been touched.
        double batch =
            fmin((double)pool_batch_size(sampler->pool), (double)sampler->calls_per_sample);
        trial->calls = whole_calls(sampler, fmax(batch, (double)sampler->calls_per_sample / 3));
    }
    if (!run_trial(sampler, warm, trial, error))
        return false;
    *is_sample = went_well(trial) && is_self_warming(sampler, warm, trial);
    if (*is_sample && sampler->calls_per_sample == 0)
        sampler->calls_per_sample = 1;
    if (!*is_sample && !needs_little && !warm_fully(sampler, warm, trial, error))
        return false;
    warm->has_warmed_up = warm->is_ready = true;
    return true;
}

static void pin(const Sampler *sampler, Worker *worker, int core) {
    bool is_short =
        sampler->sample_count > 0 && sampler->samples_ns[0] < LONGEST_PINNED_SECONDS * 1e9;
    if (is_short && solver_is_native(&sampler->solver))
        worker_pin(worker, core);
}

// A process has its own luck with addresses and pages. A new one for each round turns that bias
// into noise that the interval shows.
static bool can_afford_restart(const Sampler *sampler) {
    double share = (double)sampler->sample_count / (double)sampler->pace.least_rounds;
    return solver_is_native(&sampler->solver) && !sampler->pace.keeps_process &&
           sampler->setup_seconds <= sampler->pace.patience_seconds * RESTART_SHARE * share;
}

static bool try_warm_sample(Sampler *sampler, WarmWorker *warm, int core, TimedCalls *trial,
                            Error *error) {
    size_t first_case = pool_round_start(sampler->pool, sampler->sample_count);
    *trial = (TimedCalls){.first_case = first_case};
    double start = clock_seconds();
    if (!warm->is_ready && !worker_load(warm->worker, sampler->pool, &trial->result, error))
        return false;
    pin(sampler, warm->worker, core);
    if (!warm->is_ready) {
        bool is_sample = false;
        if (went_well(trial) && !warm_up(sampler, warm, trial, &is_sample, error))
            return false;
        sampler->setup_seconds += clock_seconds() - start;
        if (is_sample || !went_well(trial))
            return true;
    }
    *trial = (TimedCalls){.first_case = first_case, .calls = sampler->calls_per_sample};
    return run_trial(sampler, warm, trial, error);
}

static void fail(Sampler *sampler, const CallResult *result) {
    sampler->state = SAMPLER_FAILED;
    sampler->failure = *result;
}

// A sample that is forgiven is not added, and must be taken again.
static void add_sample(Sampler *sampler, double nanoseconds) {
    // If the mean call ran past the limit, some call did.
    if (nanoseconds <= sampler->limit_seconds * 1e9)
        sampler->samples_ns[sampler->sample_count++] = fmax(nanoseconds, 1e-3);
    else if (!forgives_time_out(sampler))
        fail(sampler, &(CallResult){.status = CALL_TIMED_OUT});
}

static bool take_warm(Sampler *sampler, int core, Error *error) {
    size_t round = sampler->sample_count;
    WarmWorker *warm = &sampler->warm[round % sampler->pace.workers];
    if (can_afford_restart(sampler))
        stop_warm(warm);
    while (sampler->state == SAMPLER_RUNNING && sampler->sample_count == round) {
        TimedCalls trial;
        if (!try_warm_sample(sampler, warm, core, &trial, error))
            return false;
        if (went_well(&trial)) {
            add_sample(sampler, trial.result.nanoseconds);
            // Found anew each round: one disturbed warm-up must not set a target apart for good.
            sampler->calls_per_sample = calls_to_fill_sample(sampler, &trial);
            continue;
        }
        FailedCalls failed = {trial.result, trial.first_case, trial.calls,
                              .was_fresh = trial.calls == 0 || warm->calls_made == 1};
        stop_warm(warm);
        if (!sampler_replay(sampler, &failed, error))
            return false;
    }
    return true;
}

static bool take_first_calls(Sampler *sampler, Error *error) {
    sampler_rest(sampler);
    size_t first_case = pool_round_start(sampler->pool, sampler->sample_count);
    double start = clock_seconds();
    double total_ns = 0;
    size_t calls = 0;
    while (sampler->calls_per_sample == 0 || calls < sampler->calls_per_sample) {
        CallResult result;
        if (!sampler_call_fresh(sampler, first_case + calls, &result, error))
            return false;
        if (result.status == CALL_TIMED_OUT && forgives_time_out(sampler))
            continue;
        if (result.status != CALL_ANSWERED) {
            fail(sampler, &result);
            return true;
        }
        calls++;
        total_ns += result.nanoseconds;
        bool is_full =
            calls == MOST_FIRST_CALLS || clock_seconds() - start >= sampler->pace.sample_seconds;
        if (sampler->calls_per_sample == 0 && is_full)
            sampler->calls_per_sample = calls;
    }
    add_sample(sampler, total_ns / (double)calls);
    return true;
}

bool sampler_take(Sampler *sampler, int core, Error *error) {
    if (sampler->first_calls)
        return take_first_calls(sampler, error);
    return take_warm(sampler, core, error) &&
           (sampler->sample_count != 1 || spot_check(sampler, error));
}
