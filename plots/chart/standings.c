#include "plots/chart/standings.h"

#include "plots/chart/axis.h"
#include "record/lookup.h"

#include <stdlib.h>
#include <string.h>

bool target_is_of(const TargetRecord *target, const ProblemRecord *problem) {
    return strcmp(target->problem, problem->name) == 0;
}

static Outcome fault_outcome(const Run *run, const TargetRecord *target) {
    Status fault = run_fault(run, target->target);
    if (fault == STATUS_WRONG)
        return OUTCOME_WRONG;
    // A crash while timing belongs to its own point, and stands for no other.
    if (!check_found_fault(run_check(run, target->target)))
        return OUTCOME_NONE;
    return fault == STATUS_CRASH ? OUTCOME_CRASH : OUTCOME_HANG;
}

Outcome measurement_outcome(const Measurement *measurement) {
    if (measurement == NULL)
        return OUTCOME_NONE;
    if (measurement->status == STATUS_OK)
        return OUTCOME_TIMED;
    if (measurement_ran_out(measurement) && axis_can_show(measurement->limit_seconds * 1e9))
        return OUTCOME_RAN_OUT;
    if (measurement->status == STATUS_WRONG)
        return OUTCOME_WRONG;
    if (measurement_hung(measurement))
        return OUTCOME_HANG;
    return measurement->status == STATUS_CRASH ? OUTCOME_CRASH : OUTCOME_NONE;
}

Standing standing_at(const Run *run, const TargetRecord *target, const char *pattern,
                     const Sizes *sizes) {
    const Measurement *measurement = run_measurement(run, target->target, pattern, sizes);
    Outcome measured = measurement_outcome(measurement);
    Outcome fault = fault_outcome(run, target);
    return (Standing){target, measurement,
                      measured == OUTCOME_NONE || fault == OUTCOME_WRONG ? fault : measured};
}

bool standing_failed(const Standing *standing) {
    return standing->outcome >= OUTCOME_WRONG && standing->outcome != OUTCOME_NONE;
}

double standing_ns(const Standing *standing) {
    if (standing->outcome == OUTCOME_TIMED)
        return standing->measurement->median_ns;
    return standing->outcome == OUTCOME_RAN_OUT ? standing->measurement->limit_seconds * 1e9 : 0;
}

bool standing_beats(const Standing *standing, const Standing *other) {
    Speedup speedup = speedup_over(standing->measurement, other->measurement);
    return speedup.kind == SPEEDUP_MORE_THAN ||
           (speedup.kind == SPEEDUP_MEASURED && speedup.ratio.value > 1);
}

int standing_compare(const Standing *left, const Standing *right) {
    if (left->outcome != right->outcome)
        return left->outcome < right->outcome ? -1 : 1;
    if (standing_ns(left) != standing_ns(right))
        return standing_ns(left) < standing_ns(right) ? -1 : 1;
    return (left->target > right->target) - (left->target < right->target);
}

static int by_place(const void *left, const void *right) {
    return standing_compare(left, right);
}

Standings standings_at(Arena *arena, const Run *run, const ProblemRecord *problem,
                       const char *pattern, const Sizes *sizes) {
    Standings standings = {.places = arena_alloc(arena, run->target_count, sizeof(Standing)),
                           .floor.outcome = OUTCOME_NONE};
    for (size_t i = 0; i < run->target_count; i++) {
        if (!target_is_of(&run->targets[i], problem))
            continue;
        Standing standing = standing_at(run, &run->targets[i], pattern, sizes);
        if (standing.target->kind == TARGET_FLOOR) {
            standings.floor = standing;
        } else if (standing.outcome != OUTCOME_NONE) {
            standings.places[standings.count++] = standing;
            standings.timed_count += standing.outcome == OUTCOME_TIMED;
        }
    }
    qsort(standings.places, standings.count, sizeof(Standing), by_place);
    return standings;
}
