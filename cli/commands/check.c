#include "base/message.h"
#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/reach_output.h"
#include "cli/roster.h"
#include "cli/session.h"

static ExitStatus conclude(Arena *arena, const Options *options, const Run *run, Error *error) {
    if (options->json) {
        json_t *targets = check_targets_json(run);
        reach_add_json(run, targets);
        output_json(json_pack("{s:o}", "targets", targets));
        return check_exit_status(run);
    }
    check_print_table(arena, run);
    if (!check_print_failures(arena, run, NULL, options, error))
        return EXIT_ERROR;
    reach_print(arena, run);
    return check_exit_status(run);
}

static ExitStatus run(Arena *arena, const Options *options, Error *error) {
    Pipeline pipeline = {.steps = (const Step[]){STEP_CHECK, STEP_END}};
    Roster roster;
    if (!roster_of_operands(arena, options, TARGETS_AS_NAMED, &roster, error))
        return EXIT_ERROR;
    return session_run(arena, options, &roster, SESSION_UNRECORDED, &pipeline, conclude, error);
}

static const char *const EXAMPLES[] = {
    "ordo check Solution.java",
    "ordo check fast.py --reference brute.py --given statement.txt",
    "ordo check puzzle/mistakes/sum_32_bit",
    "ordo check",
    NULL,
};

const Command check_command = {
    .name = "check",
    .operands = "[TARGET...]",
    .max_operands = SIZE_MAX,
    .summary = MESSAGE("look for a wrong answer, and shrink it to a small case"),
    .details = MESSAGE(
        "Tries tiny cases, the ends of every limit, thousands of random cases, every pattern, and "
        "cases at the judge's maximum. A failing case is printed ready to paste into the judge's "
        "test-case form; one that has to be large is saved under --out or ./results/.\n\n"
        "All cases are within the judge's limits, unless --size asks for larger ones. --size and "
        "--pattern choose among the patterns' cases; the others are always tried.\n\n"
        "Answers are held against examples and a reference (ok, wrong), or else against the other targets (agree, disagree); with neither they are unchecked. A reference may be slow, and is spared the cases that it cannot answer quickly.\n\n"
        "Exits 1 on a wrong answer, a difference, a crash, a hang or a missed time limit; 3 (suspect) where that was on a generated case while a rule was assumed or unread, or on one that is unlike every example."),
    .examples = EXAMPLES,
    .flags = FLAG_SEED | FLAGS_EFFORT | FLAG_OUT | FLAGS_PROBLEM | FLAG_SIZE | FLAG_PATTERN |
             FLAG_PAST_LIMITS,
    .run = run,
};
