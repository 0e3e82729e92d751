#include "base/message.h"
#include "cli/bench_output.h"
#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/publish.h"
#include "cli/roster.h"
#include "cli/session.h"
#include "cli/summary.h"
#include "cli/verify_output.h"
#include "record/lookup.h"

#include <string.h>

static void print_json(const Run *run, const Gallery *gallery) {
    json_t *verdicts = json_array();
    for (size_t i = 0; i < run->verdict_count; i++)
        json_array_append_new(verdicts, verdict_json(run, &run->verdicts[i]));
    json_t *result = json_object();
    publish_add_json(gallery, run->folder, result);
    json_object_set_new(result, "targets", check_targets_json(run));
    json_object_set_new(result, "measurements", measurements_json(run));
    json_object_set_new(result, "verdicts", verdicts);
    summary_add_json(run, result);
    output_json(result);
}

static bool print_text(Arena *arena, const Options *options, const Run *run, const Gallery *gallery,
                       Error *error) {
    summary_print_run(run, gallery->lang);
    output_printf("\n");
    if (!check_print_failures(arena, run, NULL, options, error))
        return false;
    publish_print_paths(gallery, run->folder);
    return true;
}

// Verdicts on a problem's own claims are results; only that of --claim can be a finding.
static ExitStatus status_of(const Run *run, const char *claim) {
    ExitStatus status = exit_status_gravest(check_exit_status(run), measurements_exit_status(run));
    for (size_t i = 0; i < run->verdict_count; i++) {
        const VerdictRecord *verdict = &run->verdicts[i];
        bool is_users = claim != NULL && verdict->asked != NULL &&
                        strcmp(verdict->asked, claim) == 0 &&
                        run_target(run, verdict->target)->kind == TARGET_FILE;
        if (verdict->failure != STATUS_OK)
            status = exit_status_gravest(status, exit_status_of_failure(run, verdict->target));
        else if (is_users && verdict->verdict == VERDICT_REFUTED)
            status = EXIT_FINDING;
        else if (is_users && verdict->verdict == VERDICT_INCONCLUSIVE)
            status = exit_status_gravest(status, EXIT_INCONCLUSIVE);
    }
    for (size_t i = 0; i < run->limit_count; i++)
        if (run->limits[i].failure.pattern != NULL)
            status =
                exit_status_gravest(status, exit_status_of_failure(run, run->limits[i].target));
    return status;
}

static ExitStatus conclude(Arena *arena, const Options *options, const Run *run, Error *error) {
    Gallery gallery;
    output_status("drawing charts\n");
    bool published = publish_run(arena, run, &options->plot, run->folder, &gallery, error);
    Error later;
    if (options->json)
        print_json(run, &gallery);
    else if (!print_text(arena, options, run, &gallery, published ? error : &later))
        return EXIT_ERROR;
    return published ? status_of(run, options->study.claim) : EXIT_ERROR;
}

static ExitStatus run(Arena *arena, const Options *options, Error *error) {
    Pipeline pipeline = {.steps = (const Step[]){
                             STEP_CHECK_IN_RUN, STEP_TIME_IN_RUN, STEP_GROWTH_OF_CLAIMS, STEP_LIMIT,
                             STEP_SPACE_OF_FILES, STEP_PROFILE, STEP_PROFILE_OF_VARIANT, STEP_END}};
    Roster roster;
    if (!roster_of_operands(arena, options, TARGETS_WITH_BUILT_IN, &roster, error))
        return EXIT_ERROR;
    bool has_file = false;
    for (size_t i = 0; i < roster.count; i++)
        has_file |= lineup_has_file(&roster.lineups[i]);
    if (options->study.claim == NULL || has_file)
        return session_run(arena, options, &roster, SESSION_WITH_CLAIMS, &pipeline, conclude,
                           error);
    error_set(error, ERROR_INPUT,
              "in `ordo run`, --claim is for solution files; for a variant, use `ordo verify`");
    return EXIT_ERROR;
}

const Command run_command = {
    .name = "run",
    .operands = "[TARGET...]",
    .max_operands = SIZE_MAX,
    .summary = MESSAGE("check, time, judge growth and draw charts: the main job"),
    .details = MESSAGE(
        "Checks every target's answers, times it up to the judge's limits, judges how its cost grows, and writes charts and a report. With no target it takes every problem, and answers the claims that write-ups make of them. A solution file is put beside the built-in variants of its problem.\n\n"
        "All problems take three to five minutes, or about one with --quick. Each measurement is saved as it finishes, in --out or a new folder under ./results/."),
    .examples = (const char *const[]){"ordo run --quick", "ordo run puzzle --lang ko",
                                      "ordo run Solution.java --claim 'O(n log n)'",
                                      "ordo run before.py after.py",
                                      "ordo run --resume --out results/my-run", NULL},
    .flags = FLAGS_MEASURE | FLAGS_PLOT | FLAG_CLAIM,
    .run = run,
};
