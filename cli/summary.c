#include "cli/summary.h"

#include "cli/output.h"
#include "findings/claims.h"
#include "findings/findings.h"
#include "findings/sentences.h"
#include "findings/tables.h"

#include <string.h>

// The report and --json have them all.
enum { CROSSOVERS_SHOWN = 3 };

typedef struct {
    Writer writer;
    bool has_printed;
} Summary;

// A blank line goes between blocks, and none after the last.
static void start_block(Summary *summary) {
    if (summary->has_printed)
        output_printf("\n");
    summary->has_printed = true;
}

static void print_findings(Summary *summary, const char *heading, Findings findings) {
    if (findings.count == 0)
        return;
    const Writer *writer = &summary->writer;
    start_block(summary);
    output_heading("%s", heading);
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        const char *subject = writer->run->problem_count > 1 ? finding->subject : NULL;
        output_paragraph(finding->tone == TONE_BAD ? "  ! " : "  - ",
                         phrase_join(writer, subject, ": ", finding->text));
    }
}

static void print_table(Summary *summary, const ProblemRecord *problem, Table table) {
    if (table_rows(&table) < 2)
        return;
    start_block(summary);
    output_heading("%s: %s", problem->name, table.caption);
    output_table(&table);
}

void summary_print_timings(const Run *run, Lang lang) {
    Arena arena = {0};
    Summary summary = {{&arena, run, lang}, false};
    const Writer *writer = &summary.writer;
    Findings failures = {0};
    for (size_t p = 0; p < run->problem_count; p++) {
        const ProblemRecord *problem = &run->problems[p];
        Lines patterns = {0};
        for (size_t i = 0; i < run->series_count; i++)
            if (strcmp(run->series[i].problem, problem->name) == 0)
                lines_add_once(&arena, &patterns, run->series[i].pattern);
        for (size_t i = 0; i < patterns.count; i++)
            print_table(&summary, problem, table_of_timings(writer, problem, patterns.items[i]));
    }
    for (size_t i = 0; i < run->target_count; i++) {
        const Measurement *failure = failed_measurement(run, run->targets[i].target);
        if (failure != NULL)
            findings_add(writer, &failures, TONE_BAD, failure->problem,
                         sentence_of_failure(writer, failure));
    }
    print_findings(&summary, WORDS(writer, "Failures"), failures);
    print_findings(&summary, WORDS(writer, "Notes"), caveats_of(writer));
    arena_free(&arena);
}

static void print_claims(Summary *summary, const ProblemRecord *problem) {
    const Writer *writer = &summary->writer;
    if (problem->claim_count > 0)
        start_block(summary);
    for (size_t i = 0; i < problem->claim_count; i++) {
        ClaimAnswer claim = claim_answer(writer, problem, &problem->claims[i]);
        output_paragraph("  ", SAY(writer, "Claim: \"{statement}\" {answer}.", "statement",
                                   claim.statement, "answer", claim.answer));
        for (size_t r = 0; r < claim.reason_count; r++)
            output_paragraph("    - ", claim.reasons[r]);
    }
}

// Of each sweep, those at the largest sizes; in a run of users' files, only theirs.
static void print_crossovers(Summary *summary, const ProblemRecord *problem) {
    const Writer *writer = &summary->writer;
    const Run *run = writer->run;
    bool files_only = problem_has_file(run, problem);
    size_t shown = 0;
    size_t total = 0;
    for (size_t s = 0; s < run->series_count; s++) {
        const SeriesRecord *sweep = &run->series[s];
        if (!is_sweep_of(sweep, problem))
            continue;
        size_t count;
        const Crossover *crossovers = sweep_crossovers(writer->arena, run, sweep, &count);
        total += count;
        for (size_t room = CROSSOVERS_SHOWN; count-- > 0 && room > 0;) {
            const Crossover *found = &crossovers[count];
            if (files_only && found->winner->kind != TARGET_FILE &&
                found->loser->kind != TARGET_FILE)
                continue;
            if (shown++ == 0)
                start_block(summary);
            output_paragraph("  - ", sentence_of_crossover(writer, sweep, found));
            room--;
        }
    }
    if (shown > 0 && total > shown)
        output_paragraph("  ", SAY(writer, "The report has all {count} crossovers.", "count",
                                   phrase_count(writer, (int64_t)total)));
}

void summary_print_run(const Run *run, Lang lang) {
    Arena arena = {0};
    Summary summary = {{&arena, run, lang}, false};
    const Writer *writer = &summary.writer;
    print_findings(&summary, WORDS(writer, "Findings"), findings_of(writer));
    for (size_t i = 0; i < run->problem_count; i++) {
        const ProblemRecord *problem = &run->problems[i];
        print_table(&summary, problem, table_of_headline(writer, problem, HEADLINE_WITH_REACH));
        print_crossovers(&summary, problem);
        print_claims(&summary, problem);
    }
    print_findings(&summary, WORDS(writer, "Notes"), caveats_of(writer));
    arena_free(&arena);
}
