#include "study/growth/meter.h"

#include "base/cores.h"
#include "base/memory.h"
#include "study/growth/lane.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

// Each lane pays for starting valgrind, and few readings are asked for at a time.
enum { MAX_LANES = 6 };

// A longer call is timed only once: for a curve, and for a rough check of one.
static const double STEADY_NS = 3e8;
static const double ROUGHLY_STEADY_NS = 2e7;

struct Meter {
    Arena arena;
    const Solver *solver;
    Lane lanes[MAX_LANES];
    CountCache *cache;
    Evidence evidence;
    const char *obstacle;
    double call_seconds;
    Reading *known;
    size_t known_count;
    double spent;
    Failure failure;
};

// The new readings of one request.
typedef struct {
    Meter *meter;
    Attempt *attempts;
    size_t count;
    atomic_size_t taken;
    atomic_bool has_given_up; // on one of them; the later ones are then left
    bool has_erred[MAX_LANES];
    Error errors[MAX_LANES];
} Queue;

Meter *meter_create(const Solver *solver, double call_seconds) {
    Meter *meter = memory_alloc(1, sizeof *meter);
    meter->solver = solver;
    meter->call_seconds = call_seconds;
    meter->obstacle = count_obstacle();
    meter->evidence = meter->obstacle == NULL ? EVIDENCE_INSTRUCTIONS : EVIDENCE_TIME;
    meter->cache = count_cache_open(solver);
    for (size_t i = 0; i < MAX_LANES; i++)
        meter->lanes[i].solver = solver;
    return meter;
}

void meter_destroy(Meter *meter) {
    if (meter == NULL)
        return;
    for (size_t i = 0; i < MAX_LANES; i++)
        lane_free(&meter->lanes[i]);
    count_cache_close(meter->cache);
    arena_free(&meter->arena);
    free(meter);
}

double meter_spent(const Meter *meter) {
    return meter->spent;
}

const char *meter_obstacle(const Meter *meter) {
    return meter->obstacle;
}

void meter_turn_to_time(Meter *meter) {
    meter->evidence = EVIDENCE_TIME;
    meter->known = NULL;
    meter->known_count = 0;
}

Evidence meter_evidence(const Meter *meter) {
    return meter->evidence;
}

const Failure *meter_failure(const Meter *meter) {
    return meter->failure.status != STATUS_OK ? &meter->failure : NULL;
}

static bool has_stopped(const Meter *meter) {
    return (meter_failure(meter) != NULL && !problem_has_doubt(meter->solver->problem)) ||
           (meter->obstacle != NULL && meter->evidence == EVIDENCE_INSTRUCTIONS);
}

static bool is_fault(const CallResult *result) {
    return result->status != CALL_ANSWERED && result->status != CALL_TIMED_OUT;
}

// On a case that may be invalid, a hang says as little as a crash does.
static bool has_failed(const Meter *meter, const Attempt *attempt) {
    return is_fault(&attempt->plain) ||
           (attempt->plain.status == CALL_TIMED_OUT && problem_has_doubt(meter->solver->problem));
}

static void work_off(void *context, size_t share) {
    Queue *queue = context;
    Meter *meter = queue->meter;
    Lane *lane = &meter->lanes[share];
    while (!queue->has_erred[share] && !queue->has_given_up) {
        size_t index = atomic_fetch_add(&queue->taken, 1);
        if (index >= queue->count)
            break;
        Attempt *attempt = &queue->attempts[index];
        Error *error = &queue->errors[share];
        queue->has_erred[share] =
            meter->evidence == EVIDENCE_TIME
                ? !lane_time(lane, STEADY_NS, attempt, error)
                : !lane_count(lane, meter->cache, meter->call_seconds, attempt, error);
        if (isnan(attempt->reading->cost) && !has_failed(meter, attempt))
            queue->has_given_up = true;
    }
}

static bool run_queue(Queue *queue, Error *error) {
    size_t lanes = queue->meter->evidence == EVIDENCE_TIME ? 1 : cores_count();
    lanes = lanes < MAX_LANES ? lanes : MAX_LANES;
    cores_share(lanes < queue->count ? lanes : queue->count, work_off, queue);
    for (size_t i = 0; i < lanes; i++) {
        if (queue->has_erred[i]) {
            *error = queue->errors[i];
            return false;
        }
    }
    return true;
}

static void note_faults(Meter *meter, const Attempt *attempt) {
    attempt->reading->has_failed = has_failed(meter, attempt);
    if (is_fault(&attempt->plain) && meter_failure(meter) == NULL)
        meter->failure =
            (Failure){.status = attempt->plain.status == CALL_CRASHED ? STATUS_CRASH : STATUS_WRONG,
                      .detail = arena_string(&meter->arena, attempt->plain.detail),
                      .reading = *attempt->reading};
    if (is_fault(&attempt->counted) && meter->obstacle == NULL)
        meter->obstacle = arena_printf(&meter->arena, "under valgrind alone it ends with %s",
                                       attempt->counted.detail);
}

static void remember(Meter *meter, const Attempt *attempt) {
    const Reading *reading = attempt->reading;
    *ARENA_PUSH(&meter->arena, meter->known, meter->known_count) = *reading;
    meter->spent += fmax(reading->cost, 0) + reading->overhead + READING_OVERHEAD;
    if (attempt->is_new)
        count_cache_add(meter->cache, &attempt->input, &(Count){reading->cost, reading->loops});
}

static bool recall(const Meter *meter, Reading *reading) {
    for (size_t i = 0; i < meter->known_count; i++) {
        const Reading *known = &meter->known[i];
        if (known->pattern == reading->pattern && known->seed == reading->seed &&
            sizes_equal(&known->sizes, &reading->sizes)) {
            *reading = *known;
            return true;
        }
    }
    return false;
}

bool meter_measure(Meter *meter, Reading *readings, size_t count, Error *error) {
    Queue queue = {.meter = meter, .attempts = memory_alloc(count + 1, sizeof(Attempt))};
    for (size_t i = 0; i < count; i++) {
        readings[i].cost = NAN;
        readings[i].has_failed = false;
        if (!has_stopped(meter) && !recall(meter, &readings[i]))
            queue.attempts[queue.count++].reading = &readings[i];
    }
    bool is_well = run_queue(&queue, error);
    for (size_t i = 0; is_well && i < queue.count && i < queue.taken; i++) {
        note_faults(meter, &queue.attempts[i]);
        remember(meter, &queue.attempts[i]);
    }
    free(queue.attempts);
    return is_well;
}

bool meter_time(Meter *meter, Reading *reading, Error *error) {
    Attempt attempt = {.reading = reading};
    if (!lane_time(&meter->lanes[0], ROUGHLY_STEADY_NS, &attempt, error))
        return false;
    note_faults(meter, &attempt);
    return true;
}
