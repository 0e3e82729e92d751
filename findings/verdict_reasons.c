#include "findings/verdict_reasons.h"

#include "base/units.h"
#include "findings/words/verdicts.h"

#include <string.h>

static void add(VerdictDraft *draft, const char *sentence) {
    *ARENA_PUSH(draft->writer->arena, draft->reasons, draft->reason_count) = sentence;
}

static void add_time(VerdictDraft *draft) {
    const VerdictRecord *verdict = draft->verdict;
    const TargetRecord *target = run_target(draft->writer->run, verdict->target);
    if (verdict->judge_max_pattern == NULL || target == NULL)
        return;
    const Text *text = verdict->within_limit == FITS_YES ? &TIME_WITHIN : &TIME_OVER;
    if (!(verdict->judge_max_ns > 0))
        text = verdict->projected_instructions > 0 ? &TIME_PROJECTED
               : verdict->within_limit == FITS_NO  ? &TIME_RAN_OUT
                                                   : &TIME_GIVEN_UP;
    const Writer *writer = draft->writer;
    double seconds = verdict->judge_max_ns / 1e9;
    const Sizes *sizes = &run_problem(writer->run, target->problem)->judge_maximum;
    bool is_checks = verdict->check_case_sizes.count > 0;
    const char *input =
        SAY(writer, *(is_checks ? &SLOWEST_CHECK_CASE : &SLOWEST_PATTERN), "sizes",
            sizes_describe(writer->arena, is_checks ? &verdict->check_case_sizes : sizes),
            "pattern", verdict->judge_max_pattern);
    if (verdict->inputs_timed > 1)
        input = SAY(writer, SLOWEST_OF, "input", input, "count",
                    units_grouped(verdict->inputs_timed).text);
    add(draft, SAY(draft->writer, *text, "input", input, "time", phrase_seconds(writer, seconds),
                   "margin", units_number(verdict->limit_seconds / seconds).text, "limit",
                   phrase_seconds(writer, verdict->limit_seconds), "waited",
                   phrase_seconds(writer, verdict->waited_seconds)));
}

static const char *cost_per_unit(const VerdictDraft *draft, const CurveRecord *curve) {
    size_t last = curve->point_count - 1;
    Amount at_first = units_number(curve->costs[0] / (double)axis_at(curve, 0));
    Amount at_last = units_number(curve->costs[last] / (double)axis_at(curve, last));
    const Text *text = strcmp(at_first.text, at_last.text) == 0 ? &PER_UNIT_STEADY : &PER_UNIT;
    return SAY(draft->writer, *text, "axis", curve->axis, "first", at_first.text, "last",
               at_last.text);
}

static void add_evidence(VerdictDraft *draft, const CurveRecord *curve) {
    const char *rank = curve->patterns > 1 ? SAY(draft->writer, WORST_OF, "patterns",
                                                 units_grouped(curve->patterns).text)
                                           : "";
    add(draft,
        SAY(draft->writer, *(draft->verdict->evidence == EVIDENCE_TIME ? &TIMED : &COUNTED),
            "count", units_grouped((int64_t)curve->point_count).text, "span", span_of(draft, curve),
            "pattern", curve->pattern, "rank", rank, "costs", cost_per_unit(draft, curve)));
    if (curve->held_lower)
        add(draft, SAY(draft->writer, HELD_LOWER, "held", held_sizes(draft, curve)));
    if (curve->growth == NULL || curve->runner_up == NULL)
        return;
    int64_t from = curve->fitted_from > 0 ? curve->fitted_from : axis_at(curve, 0);
    add(draft,
        SAY(draft->writer, *(curve->runner_up_error > curve->fit_error ? &FITTED : &FITTED_ALONE),
            "axis", curve->axis, "from", units_grouped(from).text, "growth",
            class_name(draft, curve->growth), "error", units_percent(curve->fit_error).text,
            "runner_up", class_name(draft, curve->runner_up), "runner_up_error",
            units_percent(curve->runner_up_error).text));
}

static void add_worst_case(VerdictDraft *draft, const CurveRecord *curve) {
    const VerdictRecord *verdict = draft->verdict;
    if (typical_and_worst(draft) != NULL && !leads_with_typical(draft))
        add(draft, SAY(draft->writer, OVER_SPAN, "span", span_of(draft, curve), "finding",
                       typical_and_worst(draft)));
    if (verdict->recipes_tried > 0)
        add(draft,
            SAY(draft->writer,
                *(strchr(curve->pattern, '+') != NULL ? &SEARCH_FOUND : &SEARCH_FOUND_NONE),
                "count", units_grouped(verdict->recipes_tried).text, "pattern", curve->pattern));
}

static const Text *what_would_settle(const VerdictDraft *draft) {
    const CurveRecord *curve = deciding_curve(draft);
    if (draft->verdict->evidence == EVIDENCE_TIME)
        return &SETTLE_BY_COUNTS;
    if (curve == NULL || curve->end == END_OF_PATIENCE)
        return &SETTLE_STUCK_CALL;
    if (curve->end == END_OF_JUDGE_RANGE)
        return &SETTLE_PAST_LIMITS;
    return draft->writer->run->header.effort != EFFORT_FULL ? &SETTLE_BY_EFFORT : &SETTLE_BY_RANGE;
}

static void add_failure(VerdictDraft *draft, const Text *text) {
    const VerdictRecord *verdict = draft->verdict;
    add(draft, SAY(draft->writer, *text, "pattern", or_unknown(verdict->failure_pattern), "sizes",
                   sizes_describe(draft->writer->arena, &verdict->failure_sizes), "detail",
                   or_unknown(phrase_detail(draft->writer->arena, draft->writer->lang,
                                            verdict->failure_detail))));
}

static void add_reservations(VerdictDraft *draft) {
    const VerdictRecord *verdict = draft->verdict;
    const Writer *writer = draft->writer;
    const TimedCall *timed = verdict->time_disagrees;
    if (verdict->timed_count == 2)
        add(draft,
            SAY(writer, TIME_DISAGREES, "first", sizes_describe(writer->arena, &timed[0].sizes),
                "last", sizes_describe(writer->arena, &timed[1].sizes), "first_time",
                phrase_time(writer, timed[0].nanoseconds), "last_time",
                phrase_time(writer, timed[1].nanoseconds)));
    if (verdict->value_cap > 0 && verdict->curve_count > 0)
        add(draft, SAY(writer, CAPPED, "axis", verdict->curves[0].axis, "values",
                       units_grouped(verdict->value_cap).text));
    if (verdict->growth_past_cap != NULL)
        add(draft, SAY(writer, PAST_CAP, "finding", cost_is(draft, verdict->growth_past_cap)));
    if (verdict->constants != NULL)
        add(draft, SAY(writer, CONSTANT_SIZES, "sizes", verdict->constants));
    if (verdict->suspect)
        add_failure(draft, &SUSPECT_LEFT_OUT);
}

void verdict_add_reasons(VerdictDraft *draft) {
    const VerdictRecord *verdict = draft->verdict;
    if (verdict->failure != STATUS_OK) {
        add_failure(draft, &FAILED_AT);
        add(draft, WORDS(draft->writer, FAILURE_ADVICE));
        return;
    }
    add_reservations(draft);
    add_time(draft);
    if (verdict->evidence == EVIDENCE_TIME)
        add(draft, SAY(draft->writer, NOT_COUNTED, "reason", or_unknown(verdict->not_counted)));
    if (deciding_curve(draft) != NULL) {
        add_worst_case(draft, verdict->curves);
        add_evidence(draft, verdict->curves);
    }
    for (size_t i = 0; i < verdict->curve_count; i++) {
        const CurveRecord *curve = &verdict->curves[i];
        bool is_cut_short = curve->end == END_OF_PATIENCE;
        if (curve->point_count > 0 && (i > 0 || is_cut_short))
            add(draft, SAY(draft->writer, *(is_cut_short ? &CUT_SHORT : &ALONG), "span",
                           span_of(draft, curve), "pattern", curve->pattern, "finding",
                           growth_along(draft, curve)));
    }
    if (verdict->verdict == VERDICT_INCONCLUSIVE && verdict->timed_count == 0 &&
        verdict->growth_past_cap == NULL)
        add(draft, WORDS(draft->writer, *what_would_settle(draft)));
    add(draft,
        WORDS(draft->writer,
              *(draft->writer->run->header.effort == EFFORT_QUICK ? &NO_PROOF_QUICK : &NO_PROOF)));
}
