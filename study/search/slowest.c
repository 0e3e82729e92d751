#include "study/search/slowest.h"

#include "base/clock.h"
#include "base/cores.h"
#include "bench/worker/worker.h"
#include "gen/suite.h"

#include <math.h>
#include <pthread.h>

// Of all lanes together, by effort; the call that passes it is a lane's last.
static const double BUDGET_SECONDS[] = {1, 2.5, 12};

// What takes longer is not waited for here, since it is timed anyway.
static const double MOST_SECONDS = 2;

// A single call is rough. A lead below this may be luck, and one above it is tried again.
static const double CLEAR_LEAD = 1.3;
enum { TRIES = 3 };

// More would crowd each other out of the caches.
enum { MOST_LANES = 2 };

// A pattern, or without one the large case at that position.
typedef struct {
    const Pattern *pattern;
    size_t position;
} Entrant;

typedef struct {
    const Solver *solver;
    Suite suite;
    Entrant *entrants;
    size_t count;
    double wait_seconds;
    double lane_seconds;

    pthread_mutex_t lock; // for all below
    size_t taken;
    double deadline;
    const Entrant *leader; // of the patterns
    double leader_ns;
    Slowest *slowest;
    bool has_erred;
    Error *error;
} Race;

// Patterns and cases take turns, so that a slow solver meets some of each.
static void line_up(Arena *arena, const Pattern *const *patterns, size_t count, Race *race) {
    const Suite *suite = &race->suite;
    for (size_t turn = 0, position = 0; turn < count || position < suite->count[SCALE_LARGE];
         turn++) {
        if (turn < count)
            *ARENA_PUSH(arena, race->entrants, race->count) = (Entrant){.pattern = patterns[turn]};
        while (position < suite->count[SCALE_LARGE] &&
               suite->entries[SCALE_LARGE][position].probe == NULL)
            position++;
        if (turn > 0 && position < suite->count[SCALE_LARGE])
            *ARENA_PUSH(arena, race->entrants, race->count) = (Entrant){.position = position++};
    }
}

static const Entrant *next_entrant(Race *race, double *leader_ns) {
    pthread_mutex_lock(&race->lock);
    bool goes_on = race->taken < race->count && !race->has_erred &&
                   clock_seconds() < race->deadline && !isinf(race->leader_ns) &&
                   !isinf(race->slowest->case_ns);
    const Entrant *entrant = goes_on ? &race->entrants[race->taken++] : NULL;
    *leader_ns = race->leader_ns;
    pthread_mutex_unlock(&race->lock);
    return entrant;
}

// The least time of the case, as long as it keeps a lead. A crash counts as `crash_ns`.
static bool time_case(Worker *worker, const Case *input, double wait_seconds, double leader_ns,
                      double crash_ns, double *ns, Error *error) {
    *ns = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        CallResult result;
        if (!worker_call(worker, input, wait_seconds, &result, error))
            return false;
        if (result.status != CALL_ANSWERED) {
            *ns = result.status == CALL_TIMED_OUT ? *ns : crash_ns;
            break;
        }
        *ns = fmin(*ns, result.nanoseconds);
        // Chance adds little to a long call.
        if (*ns <= leader_ns || *ns > 5e7)
            break;
    }
    return true;
}

static void note_time(Race *race, const Entrant *entrant, const Case *input, double ns) {
    Slowest *slowest = race->slowest;
    // Of two that were given up, the more suspect leads, whichever lane ended first.
    bool leads =
        ns > race->leader_ns || (isinf(ns) && race->leader != NULL && entrant < race->leader);
    if (entrant->pattern != NULL && leads) {
        race->leader = entrant;
        race->leader_ns = ns;
        slowest->pattern = entrant->pattern;
    } else if (entrant->pattern == NULL && ns > slowest->case_ns) {
        slowest->case_ns = ns;
        case_free(&slowest->large_case);
        slowest->large_case = case_copy(input);
    }
    race->deadline = fmin(race->deadline, clock_seconds() + race->lane_seconds);
}

static void run_lane(void *context, size_t share) {
    (void)share;
    Race *race = context;
    const Suite *suite = &race->suite;
    Worker *worker = worker_create(race->solver);
    double leader_ns;
    for (const Entrant *entrant; (entrant = next_entrant(race, &leader_ns)) != NULL;) {
        const Pattern *pattern = entrant->pattern;
        Case input = pattern != NULL
                         ? pattern_generate(suite->problem, pattern, &suite->largest, suite->seed)
                         : suite_case(suite, SCALE_LARGE, entrant->position);
        double ns;
        Error error;
        // A large case's failures are for `check` to report.
        bool is_well = time_case(worker, &input, race->wait_seconds, leader_ns,
                                 pattern != NULL ? INFINITY : 0, &ns, &error);
        pthread_mutex_lock(&race->lock);
        if (is_well)
            note_time(race, entrant, &input, ns);
        else
            *race->error = error;
        race->has_erred |= !is_well;
        pthread_mutex_unlock(&race->lock);
        case_free(&input);
    }
    worker_destroy(worker);
}

bool slowest_input(const Study *study, const Solver *solver, const Pattern *const *patterns,
                   size_t count, double wait_seconds, Slowest *slowest, Error *error) {
    *slowest = (Slowest){.pattern = patterns[0]};
    size_t lanes = cores_count() < MOST_LANES ? cores_count() : MOST_LANES;
    Effort effort = study->options.is_brief ? EFFORT_QUICK : study->options.effort;
    Race race = {.solver = solver,
                 .suite = {.problem = solver->problem,
                           .seed = study->options.seed,
                           .breadth = 1,
                           .largest = problem_judge_maximum(solver->problem)},
                 .wait_seconds = fmin(wait_seconds, MOST_SECONDS),
                 .lane_seconds = BUDGET_SECONDS[effort] / (double)lanes,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .deadline = INFINITY,
                 .slowest = slowest,
                 .error = error};
    Arena arena = {0};
    suite_plan(&race.suite, &arena);
    line_up(&arena, patterns, count, &race);
    cores_share(lanes, run_lane, &race);
    slowest->timed = race.taken;
    if (slowest->case_ns <= CLEAR_LEAD * race.leader_ns && !isinf(slowest->case_ns))
        slowest->case_ns = 0;
    arena_free(&arena);
    return !race.has_erred;
}
