#include "plots/chart/standings.h"

#include "plots/chart/axis.h"
#include "record/lookup.h"

#include <stdlib.h>
#include <string.h>

bool target_is_of(const TargetRecord *target, const ProblemRecord *problem) {
    return strcmp(target->problem, problem->name) == 0;
}

Outcome check_outcome(const Run *run, const TargetRecord *target) {
    const CheckRecord *check = run_check(run, target->target);
    if (check == NULL)
        return OUTCOME_NONE;
    if (check->status == STATUS_WRONG)
        return OUTCOME_WRONG;
    if (check->status == STATUS_CRASH)
        return OUTCOME_CRASH;
    return check->status == STATUS_TIMEOUT && !check->only_slow ? OUTCOME_HANG : OUTCOME_NONE;
}

static Outcome outcome_of(const Measurement *measurement, Outcome checked) {
    if (measurement == NULL || checked == OUTCOME_WRONG)
        return checked;
    if (measurement->status == STATUS_OK && axis_can_show(measurement->median_ns))
        return OUTCOME_TIMED;
    if (measurement_ran_out(measurement) && axis_can_show(measurement->limit_seconds * 1e9))
        return OUTCOME_RAN_OUT;
    if (measurement->status == STATUS_WRONG)
        return OUTCOME_WRONG;
    return measurement->status == STATUS_CRASH ? OUTCOME_CRASH : checked;
}

Standing standing_at(const Run *run, const TargetRecord *target, const char *pattern,
                     const Sizes *sizes) {
    const Measurement *measurement = run_measurement(run, target->target, pattern, sizes);
    return (Standing){target, measurement, outcome_of(measurement, check_outcome(run, target))};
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

static int by_place(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if (a->outcome != b->outcome)
        return a->outcome < b->outcome ? -1 : 1;
    if (standing_ns(a) != standing_ns(b))
        return standing_ns(a) < standing_ns(b) ? -1 : 1;
    return (a->target > b->target) - (a->target < b->target);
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
