#include "study/limit/race.h"

#include "base/clock.h"
#include "base/cores.h"

#include <math.h>
#include <pthread.h>

// A call in the lead is tried again.
enum { TRIES = 3 };

// A first call pays about this for cold pages, whatever its input.
static const double COLD_NS = 5e4;

typedef struct {
    Race *race;
    double wait_seconds;
    double budget_seconds;
    pthread_mutex_t lock; // for the race and all below
    size_t next;
    bool is_over;
    bool has_erred;
    Error *error;
} InputQueue;

Race race_create(Arena *arena, const Solver *solver, const LargeInputs *inputs,
                 double due_seconds) {
    Race race = {inputs, .due_seconds_left = due_seconds,
                 .times_ns = arena_alloc(arena, inputs->count, sizeof(double))};
    for (size_t i = 0; i < RACE_WORKERS; i++)
        race.workers[i] = worker_create(solver);
    return race;
}

void race_free(Race *race) {
    for (size_t i = 0; i < RACE_WORKERS; i++)
        worker_destroy(race->workers[i]);
}

static double time_to_beat(const Race *race, size_t leader) {
    return leader < race->inputs->count ? RACE_CLEAR_LEAD * race->times_ns[leader] + COLD_NS : 0;
}

size_t race_leader(const Race *race) {
    size_t leader = race->inputs->count;
    for (size_t i = 0; i < race->inputs->count; i++)
        leader = race->times_ns[i] > time_to_beat(race, leader) ? i : leader;
    return leader;
}

static bool take_input(InputQueue *queue, size_t *index, double *to_beat_ns) {
    const Race *race = queue->race;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < race->inputs->count && race->times_ns[queue->next] != 0 &&
           !isinf(race->times_ns[queue->next]))
        queue->next++;
    *index = queue->next++;
    *to_beat_ns = time_to_beat(race, race_leader(race));
    bool goes_on =
        !queue->is_over && *index < race->inputs->count &&
        (race->inputs->items[*index].is_due ? race->due_seconds_left > 0
                                            : race->spent_seconds < queue->budget_seconds);
    pthread_mutex_unlock(&queue->lock);
    return goes_on;
}

static bool time_case(Worker *worker, const Case *input, double wait_seconds, double to_beat_ns,
                      double *ns, Error *error) {
    *ns = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        CallResult result;
        if (!worker_call(worker, input, wait_seconds, &result, error))
            return false;
        if (result.status != CALL_ANSWERED) {
            *ns = result.status == CALL_TIMED_OUT ? *ns : NAN;
            break;
        }
        *ns = fmin(*ns, fmax(result.nanoseconds, 1));
        if (*ns <= to_beat_ns || *ns > RACE_LONG_CALL_NS)
            break;
    }
    return true;
}

static void run_share(void *context, size_t share) {
    InputQueue *queue = context;
    Race *race = queue->race;
    size_t index;
    for (double to_beat_ns, ns; take_input(queue, &index, &to_beat_ns);) {
        double start = clock_seconds();
        Case input = large_input_case(race->inputs, index);
        Error error;
        bool is_well =
            time_case(race->workers[share], &input, queue->wait_seconds, to_beat_ns, &ns, &error);
        case_free(&input);
        pthread_mutex_lock(&queue->lock);
        race->times_ns[index] = ns;
        if (race->inputs->items[index].is_due)
            race->due_seconds_left -= clock_seconds() - start;
        else
            race->spent_seconds += clock_seconds() - start;
        queue->is_over |= !is_well || isinf(ns);
        queue->has_erred |= !is_well;
        if (!is_well)
            *queue->error = error;
        pthread_mutex_unlock(&queue->lock);
    }
}

bool race_run(Race *race, double wait_seconds, double budget_seconds, Error *error) {
    InputQueue queue = {race, wait_seconds, budget_seconds, PTHREAD_MUTEX_INITIALIZER,
                        .error = error};
    cores_share(cores_count() < RACE_WORKERS ? cores_count() : RACE_WORKERS, run_share, &queue);
    return !queue.has_erred;
}
