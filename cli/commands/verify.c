#include "base/message.h"
#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/publish.h"
#include "cli/roster.h"
#include "cli/session.h"
#include "cli/verify_output.h"
#include "findings/sentences.h"
#include "findings/verdict_words.h"

static ExitStatus status_of(Verdict verdict) {
    if (verdict == VERDICT_REFUTED)
        return EXIT_FINDING;
    return verdict == VERDICT_INCONCLUSIVE ? EXIT_INCONCLUSIVE : EXIT_FINE;
}

static void print_json(const Run *run, json_t *object) {
    if (run->check_count > 0)
        json_object_set_new(object, "targets", check_targets_json(run));
    output_json(object);
}

// The verdict is what was asked for, so a chart that cannot be drawn is only a warning.
static ExitStatus present_growth(const Writer *writer, const Options *options,
                                 const VerdictRecord *verdict, Error *error) {
    const Run *run = writer->run;
    Gallery gallery = {0};
    if (!publish_reports(writer->arena, run, &options->plot, run->folder, &gallery, error)) {
        if (error->kind == ERROR_INTERRUPTED)
            return EXIT_ERROR;
        output_warning("%s", error->message);
    }
    if (options->json) {
        json_t *object = verdict_json(run, verdict);
        publish_add_json(&gallery, run->folder, object);
        print_json(run, object);
    } else {
        verdict_print(run, verdict, writer->lang);
        publish_print_paths(&gallery, run->folder);
    }
    bool has_failed = (verdict->failure != STATUS_OK && !verdict->suspect) ||
                      (failed_measurement(run, verdict->target) != NULL &&
                       exit_status_of_failure(run, verdict->target) == EXIT_FINDING);
    return has_failed ? EXIT_FINDING : status_of(verdict->verdict);
}

static ExitStatus present(const Writer *writer, const Options *options, const char *target,
                          Error *error) {
    const Run *run = writer->run;
    const CheckRecord *check = run_check(run, target);
    if (check != NULL && !options->json) {
        if (check_passed(check))
            output_paragraph("", sentence_of_check(writer, check));
        if (!check_print_failures(writer->arena, run, NULL, options, error))
            return EXIT_ERROR;
        output_printf("\n");
    }
    if (check != NULL && (check_found_fault(check) || check_leaves_no_cases(check))) {
        VerdictRecord unjudged = {.target = target,
                                  .asked = options->study.claim,
                                  .verdict = VERDICT_INCONCLUSIVE,
                                  .failure = check_failure(check),
                                  .suspect = check->crashes_mostly};
        if (options->json)
            print_json(run, verdict_json(run, &unjudged));
        else
            output_paragraph("", verdict_words(writer, &unjudged).headline);
        return check->crashes_mostly ? EXIT_INCONCLUSIVE : EXIT_FINDING;
    }
    if (!(options->given & FLAG_SPACE))
        return present_growth(writer, options,
                              run_verdict(run, target, options->study.claim, options->study.size),
                              error);
    const SpaceRecord *space = run_space(run, target);
    if (options->json)
        print_json(run, space_json(writer, space));
    else
        space_print(writer, space);
    return status_of(space->verdict);
}

static ExitStatus conclude(Arena *arena, const Options *options, const Run *run, Error *error) {
    Writer writer = {arena, run, options->json ? LANG_EN : options->plot.lang};
    ExitStatus status = present(&writer, options, run->targets->target, error);
    return status == EXIT_ERROR ? status : exit_status_gravest(status, check_exit_status(run));
}

// What judges answers is heard first, since the growth of a wrong file is worth little.
static ExitStatus run_verify(Arena *arena, const Options *options, Error *error) {
    static const Step OF_TIME[] = {STEP_CHECK_IF_JUDGED, STEP_GROWTH, STEP_LIMIT, STEP_END};
    static const Step OF_SPACE[] = {STEP_CHECK_IF_JUDGED, STEP_SPACE_OF_CLAIM, STEP_END};
    Pipeline pipeline = {.steps = options->given & FLAG_SPACE ? OF_SPACE : OF_TIME};
    Roster roster;
    if (!roster_of_one(arena, options, false, &roster, error))
        return EXIT_ERROR;
    return session_run(arena, options, &roster, SESSION_RECORDED, &pipeline, conclude, error);
}

static const char *const EXAMPLES[] = {
    "ordo verify puzzle/binary_search --claim 'O(n log n)'",
    "ordo verify puzzle/binary_search --claim 'O(n log n)' --size d=n/3",
    "ordo verify crane/top_index --claim 'n^2 + m'",
    "ordo verify Solution.java",
    "ordo verify my.py --space --claim 'O(1)'",
    NULL,
};

const Command verify_command = {
    .name = "verify",
    .operands = "TARGET",
    .min_operands = 1,
    .max_operands = 1,
    .summary = MESSAGE("judge a complexity claim, or name the growth"),
    .details = MESSAGE(
        "Counts the instructions of calls at rising sizes on the worst input pattern, and says "
        "whether the claim is tight, loose or refuted. Sizes that the claim does not name stay at "
        "the judge's maximum unless --size sets or ties them. It also finds the growth in every "
        "size, and times the judge's maximum against the limit. Without valgrind it goes by time, "
        "which tells far less.\n"
        "A claim has at most 200 bytes, nested at most 16 deep. Exit status: 0 for tight or loose, "
        "1 for refuted, a wrong answer or a crash, 3 for inconclusive."),
    .examples = EXAMPLES,
    .flags = FLAGS_MEASURE | FLAGS_PLOT | FLAG_CLAIM | FLAG_SPACE,
    .run = run_verify,
};
