#include "study/growth/crew.h"

#include "base/clock.h"
#include "base/cores.h"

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
    for (Core *core = crew->cores; core < crew->cores + MAX_CREW; core++) {
        counter_destroy(core->counter);
        line_counter_destroy(core->lines);
        worker_destroy(core->plain);
        oracle_free(&core->oracle);
    }
}

// Valgrind's start takes as long as hundreds of short calls, and many files need no more. So
// another core starts its own only once it has been idle, or the calls go on and on. Nobody waits
// for it.
static bool waits_for_counter(const SharedJob *shared, Core *core) {
    static const double IDLE_SECONDS = 0.1, ALONE_SECONDS = 6;
    enum { WAIT_MS = 2 };
    if (core == shared->crew->cores ||
        (core->counter != NULL && !counter_is_starting(core->counter)))
        return false;
    poll(NULL, 0, WAIT_MS);
    if (core->counter != NULL || shared->crew->cores->counter == NULL)
        return true;
    core->idle_seconds += cores_have_room() ? WAIT_MS / 1e3 : 0;
    if (core->idle_seconds > IDLE_SECONDS || shared->crew->counted_seconds > ALONE_SECONDS)
        core->has_erred = !core_start_counter(core, shared->job->terms.solver);
    return true;
}

// A runtime keeps traces of its first call, so that is the same on every core.
static bool count_on(const SharedJob *shared, Core *core, CostTask *task) {
    const Crew *crew = shared->crew;
    const CallTerms *terms = &shared->job->terms;
    if (core != crew->cores && !core->has_counted) {
        CallTerms anew = *terms;
        anew.stored = &(Buffer){0};
        CallCost first = crew->first_call;
        core->has_counted = true;
        if (!count_task(&anew, core, &(CostTask){.call = &first}))
            return false;
    }
    return count_task(terms, core, task);
}

static void work(void *context, size_t share) {
    SharedJob *shared = context;
    const CrewJob *job = shared->job;
    Core *core = &shared->crew->cores[share];
    while (!core->has_erred && !shared->has_stopped && shared->taken < job->count &&
           clock_seconds() < job->deadline) {
        if (job->kind == JOB_COUNT && waits_for_counter(shared, core))
            continue;
        const size_t index = atomic_fetch_add(&shared->taken, 1);
        if (index >= job->count)
            break;
        CostTask *task = &job->tasks[index];
        core->has_erred = job->kind == JOB_COUNT ? !count_on(shared, core, task)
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
    if (job->kind == JOB_COUNT && job->count > 0 && crew->first_call.pattern == NULL)
        crew->first_call = *job->tasks->call;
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
