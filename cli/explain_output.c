#include "cli/explain_output.h"

#include "base/files.h"
#include "cli/check_output.h"
#include "cli/limit_output.h"

// STATUS_OK where nothing came up after the check.
static Status later_finding(const Run *run, const TargetRecord *target) {
    const CheckRecord *check = run_check(run, target->target);
    const LimitRecord *limit = run_limit(run, target->target);
    if (check == NULL || !check_passed(check))
        return STATUS_OK;
    if (target_failed(run, target->target))
        return target_fault(run, target->target);
    if (limit != NULL && limit->failure.pattern != NULL)
        return limit->failure.status;
    return margin_of(run, target).kind >= MARGIN_OVER ? STATUS_TIMEOUT : STATUS_OK;
}

static json_t *complexity_json(const Complexity *complexity) {
    Arena arena = {0};
    json_t *text = schema_string(complexity_text(&arena, complexity));
    arena_free(&arena);
    return text;
}

static json_t *hot_lines_json(const ProfileRecord *profile) {
    json_t *lines = json_array();
    for (size_t i = 0; profile != NULL && i < profile->line_count; i++) {
        const HotLine *hot = &profile->lines[i];
        json_array_append_new(lines,
                              json_pack("{sIsfsoss?}", "line", (json_int_t)hot->line, "share",
                                        hot->share, "growth", complexity_json(hot->growth), "trap",
                                        hot->trap != TRAP_NONE ? TRAP_NAMES[hot->trap] : NULL));
    }
    return lines;
}

static void add_findings(const Run *run, const TargetRecord *target, json_t *object) {
    static const VerdictRecord NO_VERDICT = {0};
    const VerdictRecord *verdict = target_verdict(run, target->target);
    verdict = verdict != NULL ? verdict : &NO_VERDICT;
    const SpaceRecord *space = run_space(run, target->target);
    Margin margin = margin_of(run, target);
    Arena arena = {0};
    const char *file = margin.file != NULL ? path_in(&arena, run->folder, margin.file) : NULL;
    Status later = later_finding(run, target);
    if (later != STATUS_OK && target_has_doubt(run, target->target))
        later = STATUS_SUSPECT;
    if (later != STATUS_OK)
        json_object_set_new(object, "status", json_string(STATUS_NAMES[later]));
    json_object_update_new(
        object,
        json_pack("{sosososososbsoso}", "growth_all", complexity_json(verdict->growth_all),
                  "growth", complexity_json(verdict->growth), "evidence",
                  schema_string(verdict->target != NULL ? EVIDENCE_NAMES[verdict->evidence] : NULL),
                  "space", complexity_json(space != NULL ? space->space : NULL), "worst_input",
                  schema_string(file), "projected", margin.kind == MARGIN_PROJECTED,
                  "worst_pattern", schema_string(verdict->worst_pattern), "hot_lines",
                  hot_lines_json(run_profile(run, target->target))));
    if (verdict->undriven_line > 0)
        json_object_set_new(object, "undriven_line", json_integer(verdict->undriven_line));
    margin_add_json(&margin, object);
    arena_free(&arena);
}

json_t *explain_targets_json(const Run *run) {
    json_t *targets = check_targets_json(run);
    for (size_t i = 0; i < json_array_size(targets); i++) {
        json_t *object = json_array_get(targets, i);
        const TargetRecord *target =
            run_target(run, json_string_value(json_object_get(object, "target")));
        if (target != NULL)
            add_findings(run, target, object);
    }
    return targets;
}

ExitStatus explain_exit_status(const Run *run) {
    ExitStatus status = check_exit_status(run);
    for (const TargetRecord *target = run->targets; target < run->targets + run->target_count;
         target++) {
        Margin margin = margin_of(run, target);
        if (target->kind != TARGET_MISTAKE &&
            (later_finding(run, target) != STATUS_OK || margin.kind >= MARGIN_PROJECTED ||
             margin.memory_fit == FITS_NO))
            status = exit_status_gravest(status, exit_status_of_failure(run, target->target));
    }
    return status;
}
