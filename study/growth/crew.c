#include "study/growth/crew.h"

#include "base/clock.h"
#include "base/cores.h"
#include "study/growth/ladder.h"

#include <math.h>
#include <poll.h>
#include <stdatomic.h>

typedef struct {
    Crew *crew;
    const CrewJob *job;
    atomic_size_t taken;
    atomic_bool has_stopped;
} SharedJob;

void crew_init(Crew *crew, const Solver *solver) {
    const size_t cores = cores_count() < MAX_CREW ? cores_count() : MAX_CREW;
    for (; count_obstacle() == NULL && crew->count < cores; crew->count++)
        crew->cores[crew->count].lines = line_counter_create(solver);
}

void crew_free(Crew *crew) {
    for (size_t i = 0; i < MAX_CREW; i++)
        errand_recall(&crew->warm_ups[i].errand);
    for (Core *core = crew->cores; core < crew->cores + MAX_CREW; core++) {
        counter_destroy(core->counter);
        line_counter_destroy(core->lines);
        worker_destroy(core->plain);
        oracle_free(&core->oracle);
    }
}

// A runtime keeps traces of its first call, so that is the same on every core. Where it fails, the
// core stays out of the counting.
static void warm_up(void *context) {
    WarmUp *warming = context;
    Error ignored;
    CallResult result;
    Counter *counter = cost_call_counter(warming->solver, &ignored);
    if (counter != NULL &&
        counter_call(counter, &warming->first_input, warming->limit_seconds, &result, &(Count){0},
                     &ignored) &&
        result.status == CALL_ANSWERED)
        warming->core->counter = counter;
    else
        counter_destroy(counter);
    case_free(&warming->first_input);
}

// Valgrind's start and first call take as long as hundreds of short calls, and many files need no
// more. So another core starts its own only once it has been idle, or the calls go on and on.
// Nobody waits for it.
static bool waits_for_counter(const SharedJob *shared, size_t share) {
    static const double IDLE_SECONDS = 0.1, ALONE_SECONDS = 6;
    enum { WAIT_MS = 1 };
    Crew *crew = shared->crew;
    WarmUp *warming = &crew->warm_ups[share];
    if (share == 0 || crew->cores[share].counter != NULL)
        return false;
    poll(NULL, 0, WAIT_MS);
    if (warming->core != NULL || crew->cores->counter == NULL)
        return true;
    warming->idle_seconds += cores_have_room() ? WAIT_MS / 1e3 : 0;
    if (warming->idle_seconds > IDLE_SECONDS || crew->counted_seconds > ALONE_SECONDS) {
        const CallTerms *terms = &shared->job->terms;
        CallCost first = crew->first_call;
        *warming = (WarmUp){.core = &crew->cores[share],
                            .solver = terms->solver,
                            .first_input = cost_call_case(terms->solver, &first),
                            .limit_seconds = call_wait_seconds(crew->first_seconds, 0)};
        errand_start(&warming->errand, warm_up, warming);
    }
    return true;
}

static void work(void *context, size_t share) {
    SharedJob *shared = context;
    const CrewJob *job = shared->job;
    Core *core = &shared->crew->cores[share];
    while (!core->has_erred && !shared->has_stopped && shared->taken < job->count &&
           clock_seconds() < job->deadline) {
        if (job->kind == JOB_COUNT && waits_for_counter(shared, share))
            continue;
        const size_t index = atomic_fetch_add(&shared->taken, 1);
        if (index >= job->count)
            break;
        CostTask *task = &job->tasks[index];
        core->has_erred = job->kind == JOB_COUNT ? !count_task(&job->terms, core, task)
                          : job->kind == JOB_TRACE
                              ? !trace_task(&job->terms, core, task)
                              : !time_task(&job->terms, core, job->kind == JOB_TIME_ROUGHLY, task);
        if (core->has_erred ||
            (job->kind != JOB_TRACE && isnan(task->call->cost) && !task_has_failed(task)))
            shared->has_stopped = true;
    }
}

bool crew_carry_out(Crew *crew, CrewJob *job, Error *error) {
    SharedJob shared = {crew, job, .taken = 0};
    const double started = clock_seconds();
    const size_t cores = job->kind >= JOB_TIME ? 1 : crew->count;
    if (job->kind == JOB_COUNT && job->count > 0 && crew->first_call.pattern == NULL) {
        crew->first_call = *job->tasks->call;
        crew->first_seconds = job->terms.count_seconds;
    }
    cores_share(cores < job->count ? cores : job->count, work, &shared);
    crew->counted_seconds += job->kind == JOB_COUNT ? clock_seconds() - started : 0;
    job->count = shared.taken < job->count ? shared.taken : job->count;
    for (const Core *core = crew->cores; core < crew->cores + MAX_CREW; core++) {
        if (core->has_erred) {
            *error = core->error;
            return false;
        }
    }
    return true;
}
