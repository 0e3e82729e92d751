#include "findings/limit.h"

#include "record/sweep.h"

#include <math.h>
#include <string.h>

// A first call and a warm one that differ by less than this are one time, and are shown as one.
static const double SAME_TIME_FACTOR = 1.25, SAME_TIME_NS = 5e5;

static double time_of(const Measurement *call) {
    return call->status == STATUS_OK ? call->median_ns : call->limit_seconds * 1e9;
}

static bool is_close(const Measurement *call, double limit_seconds) {
    double limit = limit_seconds * 1e9;
    return call->status == STATUS_OK && (fabs(call->median_ns / limit - 1) < LIMIT_TOLERANCE ||
                                         (call->ci_ns[0] <= limit && limit < call->ci_ns[1]));
}

static bool misses(const Measurement *call, double limit_seconds) {
    return measurement_exceeds(call, limit_seconds) && !is_close(call, limit_seconds);
}

// A miss outweighs a stopped call, and that any time. Of two misses a real time tells more, and
// then the smaller input.
static bool is_graver(const Measurement *call, const Measurement *other, double limit_seconds) {
    if (other->pattern == NULL)
        return true;
    if (misses(call, limit_seconds) != misses(other, limit_seconds))
        return misses(call, limit_seconds);
    if (measurement_ran_out(call) != measurement_ran_out(other))
        return measurement_ran_out(call) != misses(call, limit_seconds);
    if (measurement_ran_out(call) && misses(call, limit_seconds))
        return sizes_within(&call->sizes, &other->sizes) &&
               !sizes_equal(&call->sizes, &other->sizes);
    return time_of(call) > time_of(other);
}

// By the rounds of timing alone: at the judge's maximum, or wherever the limit was missed.
static void take_measurements(const Run *run, const TargetRecord *target, Margin *margin) {
    const Sizes *maximum = &run_problem(run, target->problem)->judge_maximum;
    for (const Measurement *each = run->measurements;
         each < run->measurements + run->measurement_count; each++) {
        if (strcmp(each->target, target->target) != 0 || !measurement_is_judged(run, each) ||
            !(measurement_has_time(each) || measurement_ran_out(each)) ||
            !(sizes_equal(&each->sizes, maximum) || misses(each, margin->limit_seconds)) ||
            measurement_is_superseded(run, each))
            continue;
        margin->inputs_timed += sizes_equal(&each->sizes, maximum);
        if (is_graver(each, &margin->call, margin->limit_seconds))
            margin->call = *each;
    }
}

// The search for the slowest input saw more than the rounds did, so only a graver miss overrules
// it.
static void take_record(const Run *run, const LimitRecord *record, Margin *margin) {
    const Measurement *call = &record->slowest;
    margin->inputs_timed = record->inputs_timed;
    bool is_overruled = margin->call.pattern != NULL &&
                        misses(&margin->call, margin->limit_seconds) &&
                        is_graver(&margin->call, call, margin->limit_seconds) &&
                        (!misses(call, margin->limit_seconds) || margin->call.status == STATUS_OK);
    const Measurement *warm = run_measurement(run, call->target, call->pattern, &call->sizes);
    if (is_overruled) {
        margin->file = measurements_share_point(&margin->call, call) ? record->file : NULL;
        return;
    }
    margin->call = *call;
    margin->file = record->file;
    if (measurement_has_time(call) && measurement_has_time(warm) &&
        call->median_ns < SAME_TIME_FACTOR * warm->median_ns + SAME_TIME_NS &&
        call->median_ns < (1 - LIMIT_TOLERANCE) * margin->limit_seconds * 1e9)
        margin->call = *warm;
    // One time of stopping is shown, too: that of the charts.
    if (measurement_ran_out(call) && measurement_ran_out(warm) &&
        !misses(call, margin->limit_seconds))
        margin->call = *warm;
}

static void take_check(const Run *run, const TargetRecord *target, Margin *margin) {
    const CheckRecord *check = run_check(run, target->target);
    if (check == NULL || !check->only_slow || check->limit_seconds < margin->limit_seconds ||
        (margin->call.pattern != NULL && misses(&margin->call, margin->limit_seconds)))
        return;
    margin->file = NULL;
    margin->call = check_slow_call(check, target->problem);
}

static void take_adversary(const LimitRecord *record, Margin *margin) {
    const Measurement *call = margin->adversary = &record->adversary;
    double limit = margin->limit_seconds;
    if (!record->adversary_counts || misses(&margin->call, limit) ||
        !(misses(call, limit) || is_close(call, limit)))
        return;
    margin->ordinary = &record->slowest;
    margin->call = *call;
    margin->file = record->adversary_file;
}

// The longest that any sweep projects. A time that would belie a miss is none.
static void project(const Run *run, const TargetRecord *target, Margin *margin) {
    double limit_ns = margin->limit_seconds * 1e9;
    for (const SeriesRecord *sweep = run->series; sweep < run->series + run->series_count;
         sweep++) {
        const Measurement *stopped = sweep_stopped_call(run, sweep, target->target);
        Projection projection;
        Estimate time;
        if (stopped == NULL || !sweep_projection(run, sweep, target->target, &projection))
            continue;
        bool has_time = projected_time(run, sweep, stopped, &time) &&
                        (margin->kind == MARGIN_STOPPED || time.value > limit_ns);
        if (margin->projected_call != NULL &&
            !(has_time && time.value > margin->projected_ns.value))
            continue;
        margin->projected_call = has_time ? stopped : NULL;
        margin->projected_ns = has_time ? time : margin->projected_ns;
        margin->from_size = projection_size_at(&projection, limit_ns);
        bool is_firm = margin->from_size < sweep_size_at(sweep, sweep->point_count - 1) &&
                       projection_is_firm(&projection, margin->from_size);
        margin->axis = is_firm ? sweep->axis : NULL;
    }
}

static bool has_crashed(const Run *run, const char *target) {
    const CheckRecord *check = run_check(run, target);
    const LimitRecord *limit = run_limit(run, target);
    const VerdictRecord *verdict = target_verdict(run, target);
    return (check != NULL && !check->only_slow &&
            (check_failure(check) == STATUS_CRASH || check_failure(check) == STATUS_TIMEOUT)) ||
           (limit != NULL && limit->failure.status == STATUS_CRASH) ||
           (verdict != NULL && verdict->suspect);
}

static MarginKind kind_of(const Run *run, const TargetRecord *target, const Margin *margin) {
    const Measurement *call = &margin->call;
    double limit = margin->limit_seconds;
    if (call->pattern != NULL && misses(call, limit))
        return call->status == STATUS_OK ? MARGIN_OVER : MARGIN_RAN_OUT;
    if (call->pattern == NULL || target_failed(run, target->target))
        return MARGIN_UNMEASURED;
    if (measurement_ran_out(call))
        return target_is_projected_over(run, target->target, limit) ? MARGIN_PROJECTED
                                                                    : MARGIN_STOPPED;
    if (is_close(call, limit))
        return MARGIN_CLOSE;
    if (has_crashed(run, target->target))
        return MARGIN_BESIDE_CRASH;
    if (target_outgrows_limit(run, target->target, limit))
        return MARGIN_OUTGROWN;
    double sure_seconds = run_problem(run, target->problem)->sure_seconds;
    if (!(sure_seconds > 0))
        return MARGIN_MET;
    return call->median_ns <= sure_seconds * 1e9 ? MARGIN_AMPLE : MARGIN_UNSURE;
}

// Past ordo's own caps, which no judge's limit reaches.
static bool ran_out_of_memory(const Run *run, const char *target) {
    const CheckRecord *check = run_check(run, target);
    const VerdictRecord *verdict = target_verdict(run, target);
    const Measurement *failed = failed_measurement(run, target);
    return (check != NULL && check->detail.cause == CAUSE_MEMORY) ||
           (verdict != NULL && verdict->failure_detail.cause == CAUSE_MEMORY) ||
           (failed != NULL && failed->detail.cause == CAUSE_MEMORY);
}

static void judge_memory(const Run *run, const TargetRecord *target, const LimitRecord *record,
                         Margin *margin) {
    margin->memory_limit_bytes = target->memory_limit_bytes;
    if (target->memory_limit_bytes > 0 && target_failed(run, target->target) &&
        ran_out_of_memory(run, target->target))
        margin->memory_fit = FITS_NO;
    if (record == NULL || record->largest.pattern == NULL)
        return;
    margin->largest = &record->largest;
    double share = record->largest.peak_bytes / (double)target->memory_limit_bytes;
    if (target->memory_limit_bytes > 0 && fabs(share - 1) >= LIMIT_TOLERANCE)
        margin->memory_fit = share < 1 ? FITS_YES : FITS_NO;
}

static void judge_rerun(const ProblemRecord *problem, const LimitRecord *record, Margin *margin) {
    if (record == NULL || record->rerun.pattern == NULL || measurement_failed(&record->rerun))
        return;
    const Measurement *call = margin->rerun = &record->rerun;
    double limit = call->limit_seconds / (1 + LIMIT_TOLERANCE);
    margin->rerun_runtime = record->rerun_runtime;
    if (misses(call, limit))
        margin->rerun_fit = FITS_NO;
    else if (!is_close(call, limit) && !(call->median_ns > problem->sure_seconds * 1e9))
        margin->rerun_fit = FITS_YES;
}

Margin margin_under(const Run *run, const TargetRecord *target, double limit_seconds) {
    Margin margin = {.limit_seconds = limit_seconds};
    const LimitRecord *record = run_limit(run, target->target);
    take_measurements(run, target, &margin);
    if (record != NULL && record->slowest.pattern != NULL)
        take_record(run, record, &margin);
    take_check(run, target, &margin);
    if (record != NULL && record->adversary.pattern != NULL)
        take_adversary(record, &margin);
    margin.kind = kind_of(run, target, &margin);
    // The judge may never give an input of an assumed size, or one like that of a suspect check.
    const CheckRecord *check = run_check(run, target->target);
    bool is_judged =
        run_problem(run, target->problem)->assumed_size == NULL &&
        (check == NULL || check->status != STATUS_SUSPECT || check->leeway != LEEWAY_NONE);
    if (margin.kind == MARGIN_MET || margin.kind == MARGIN_AMPLE)
        margin.fit = FITS_YES;
    else if ((margin.kind >= MARGIN_PROJECTED && is_judged) ||
             target_fault(run, target->target) == STATUS_TIMEOUT)
        margin.fit = FITS_NO;
    if (margin.kind >= MARGIN_STOPPED)
        project(run, target, &margin);
    judge_rerun(run_problem(run, target->problem), record, &margin);
    judge_memory(run, target, record, &margin);
    return margin;
}

Margin margin_of(const Run *run, const TargetRecord *target) {
    return margin_under(run, target, target_limit_seconds(run, target));
}
