#include "findings/headline.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const TargetRecord *baseline_of(Arena *arena, const Run *run, const ProblemRecord *problem) {
    Targets targets = timed_targets_of(arena, run, problem);
    const TargetRecord *first = NULL;
    const TargetRecord *first_file = NULL;
    const TargetRecord *naive = NULL;
    size_t count = 0;
    size_t files = 0;
    for (size_t i = 0; i < targets.count; i++) {
        const TargetRecord *target = targets.items[i];
        if (!target_competes(run, target))
            continue;
        if (count++ == 0)
            first = target;
        if (target->kind == TARGET_FILE && files++ == 0)
            first_file = target;
        if (problem->naive != NULL && strcmp(target->target, problem->naive) == 0)
            naive = target;
    }
    if (count < 2)
        return NULL;
    if (naive != NULL && (naive->kind == TARGET_FILE || files < 2))
        return naive;
    return files < 2 ? first : first_file;
}

static double as_shown(double time_ns) {
    char text[32];
    snprintf(text, sizeof text, "%.2e", time_ns);
    return strtod(text, NULL);
}

// The rounds decide whether there is a difference, and a reader must be able to check its size.
Lead lead_between(const Measurement *own, const Measurement *other) {
    Speedup speedup = speedup_between(own, other);
    if (own != NULL && other != NULL && speedup.kind == SPEEDUP_MEASURED) {
        double shown = as_shown(other->median_ns) / as_shown(own->median_ns);
        if ((shown - 1) * (speedup.ratio.value - 1) <= 0)
            speedup.kind = SPEEDUP_NO_DIFFERENCE;
        speedup.ratio =
            (Estimate){shown, fmin(shown, speedup.ratio.low), fmax(shown, speedup.ratio.high)};
    }
    return (Lead){speedup, own, other};
}

static Lead last_measured_lead(const Run *run, const SeriesRecord *sweep, const char *own,
                               const char *other) {
    for (size_t i = sweep == NULL ? 0 : sweep->point_count; i-- > 0;) {
        Lead lead = lead_between(run_measurement(run, own, sweep->pattern, &sweep->points[i]),
                                 run_measurement(run, other, sweep->pattern, &sweep->points[i]));
        if (lead.speedup.kind == SPEEDUP_MEASURED || lead.speedup.kind == SPEEDUP_NO_DIFFERENCE)
            return lead;
    }
    return lead_between(NULL, NULL);
}

static Lead lead_over(const Run *run, const Ranking *ranking, const Standing *own,
                      const Standing *other) {
    if (own->result > RESULT_RAN_OUT || other->result > RESULT_RAN_OUT)
        return lead_between(NULL, NULL);
    Lead here = lead_between(own->measurement, other->measurement);
    if (own->result == RESULT_TIMED && other->result == RESULT_TIMED)
        return here;
    Lead before =
        last_measured_lead(run, ranking->sweep, own->target->target, other->target->target);
    if (here.speedup.kind == SPEEDUP_UNKNOWN)
        return before.speedup.kind == SPEEDUP_MEASURED ? before : here;
    double bound = here.speedup.ratio.value;
    double measured = before.speedup.ratio.value;
    bool says_more = bound > 1 ? measured >= bound : measured <= bound;
    return before.speedup.kind == SPEEDUP_MEASURED && says_more ? before : here;
}

static void find_fastest(const Standing **places, size_t count, Headline *headline) {
    if (places[0]->result != RESULT_TIMED)
        return;
    headline->fastest = places[0];
    headline->is_clearly_fastest = count > 1;
    for (size_t i = 1; i < count; i++)
        headline->is_clearly_fastest &= standing_beats(places[0], places[i]);
    if (count > 1 &&
        speedup_over(places[0]->measurement, places[1]->measurement).kind == SPEEDUP_NO_DIFFERENCE)
        headline->tied = places[1];
}

static void pair_up(const Standing **places, size_t count, const TargetRecord *baseline,
                    Headline *headline) {
    const Standing *best_file = NULL;
    const Standing *worst_file = NULL;
    const Standing *base = NULL;
    for (size_t i = 0; i < count; i++) {
        if (places[i]->target->kind == TARGET_FILE)
            worst_file = places[i];
        best_file = best_file != NULL ? best_file : worst_file;
        base = places[i]->target == baseline ? places[i] : base;
    }
    const Standing *subject = headline->subject = best_file != NULL ? best_file : places[0];
    bool is_lone_file = best_file != NULL && best_file == worst_file;
    if (base != NULL && base != subject && !is_lone_file)
        headline->rival = base;
    else if (best_file != worst_file)
        headline->rival = worst_file;
    else if (count > 1)
        headline->rival = places[subject == places[0]];
    headline->baseline = base == subject && !is_lone_file ? subject : headline->rival;
}

Headline headline_of(Arena *arena, const Run *run, const Ranking *ranking) {
    Headline headline = {.failure.result = RESULT_NONE, .lead = lead_between(NULL, NULL)};
    const Standing **places = NULL;
    size_t count = 0;
    for (const Standing *place = ranking->places; place < ranking->places + ranking->count; place++)
        if (target_competes(run, place->target) && !standing_failed(place))
            *ARENA_PUSH(arena, places, count) = place;
        else if (place->target->kind == TARGET_FILE && headline.failure.result == RESULT_NONE)
            headline.failure = standing_overall(run, place->target);
    if (count == 0)
        return headline;
    find_fastest(places, count, &headline);
    const TargetRecord *baseline = baseline_of(arena, run, ranking->problem);
    const char *naive = ranking->problem->naive;
    bool is_by_order = baseline != NULL && baseline->kind == TARGET_FILE &&
                       (naive == NULL || strcmp(naive, baseline->target) != 0);
    pair_up(places, count, is_by_order ? NULL : baseline, &headline);
    if (headline.rival != NULL)
        headline.lead = lead_over(run, ranking, headline.subject, headline.rival);
    return headline;
}

Lead lead_over_baseline(const Run *run, const Ranking *ranking, const Headline *headline,
                        const Standing *place) {
    const Standing *baseline = headline->baseline;
    if (baseline == NULL || standing_failed(place))
        return lead_between(NULL, NULL);
    if (place == headline->subject || place == headline->rival ||
        place->target->kind == TARGET_FILE)
        return lead_over(run, ranking, place, baseline);
    if (baseline->result != RESULT_TIMED && baseline->target->kind == TARGET_FILE)
        return lead_between(NULL, NULL);
    return lead_between(place->measurement, baseline->measurement);
}
