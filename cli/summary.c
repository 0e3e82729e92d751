#include "cli/summary.h"

#include "cli/output.h"
#include "plots/findings/claims.h"
#include "plots/findings/findings.h"
#include "plots/findings/sentences.h"
#include "plots/findings/tables.h"

// The report and --json have them all.
enum { CROSSOVERS_SHOWN = 3 };

static void print_findings(const Narrator *narrator, const char *heading, Findings findings) {
    if (findings.count == 0)
        return;
    output_heading("%s", heading);
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        const char *subject = narrator->run->problem_count > 1 ? finding->subject : NULL;
        output_paragraph(finding->tone == TONE_BAD ? "  ! " : "  - ",
                         phrase_join(narrator, subject, ": ", finding->text));
    }
    output_printf("\n");
}

static void print_table(const ProblemRecord *problem, Table table) {
    if (table_rows(&table) < 2)
        return;
    output_heading("%s: %s", problem->name, table.caption);
    output_table(table.alignment, table.cells, table_rows(&table));
    output_printf("\n");
}

void summary_print_timings(const Run *run) {
    Arena arena = {0};
    const Narrator narrator = {&arena, run, LANG_EN};
    Findings failures = {0};
    for (size_t p = 0; p < run->problem_count; p++) {
        const ProblemRecord *problem = &run->problems[p];
        for (size_t i = 0; i < problem->pattern_count; i++)
            print_table(problem, table_of_timings(&narrator, problem, problem->patterns[i].name));
    }
    for (size_t i = 0; i < run->target_count; i++) {
        const Measurement *failure = failed_measurement(run, run->targets[i].target);
        if (failure != NULL)
            findings_add(&narrator, &failures, TONE_BAD, failure->problem,
                         sentence_of_failure(&narrator, failure));
    }
    print_findings(&narrator, "Failures", failures);
    print_findings(&narrator, "Notes", caveats_of(&narrator));
    arena_free(&arena);
}

static void print_claims(const Narrator *narrator, const ProblemRecord *problem) {
    for (size_t i = 0; i < problem->claim_count; i++) {
        ClaimAnswer claim = claim_answer(narrator, problem, &problem->claims[i]);
        output_paragraph("  ", arena_printf(narrator->arena, "Claim: \"%s\" %s.", claim.statement,
                                            claim.answer));
        for (size_t r = 0; r < claim.reason_count; r++)
            output_paragraph("    - ", claim.reasons[r]);
    }
    if (problem->claim_count > 0)
        output_printf("\n");
}

// Of each sweep, those at the largest sizes: they decide who wins where it matters.
static void print_crossovers(const Narrator *narrator, const ProblemRecord *problem) {
    const Run *run = narrator->run;
    size_t shown = 0;
    size_t total = 0;
    for (size_t s = 0; s < run->series_count; s++) {
        const SeriesRecord *sweep = &run->series[s];
        if (!is_sweep_of(sweep, problem))
            continue;
        size_t count;
        const Crossover *crossovers = sweep_crossovers(narrator->arena, run, sweep, &count);
        total += count;
        for (size_t i = count > CROSSOVERS_SHOWN ? count - CROSSOVERS_SHOWN : 0; i < count; i++) {
            output_paragraph("  ", sentence_of_crossover(narrator, sweep, &crossovers[i]));
            shown++;
        }
    }
    if (total > shown)
        output_printf("  The report has all %zu crossovers.\n", total);
    if (total > 0)
        output_printf("\n");
}

void summary_print_run(const Run *run) {
    Arena arena = {0};
    const Narrator narrator = {&arena, run, LANG_EN};
    print_findings(&narrator, "Findings", findings_of(&narrator));
    for (size_t i = 0; i < run->problem_count; i++) {
        const ProblemRecord *problem = &run->problems[i];
        print_table(problem, table_of_headline(&narrator, problem, HEADLINE_WITH_REACH));
        print_crossovers(&narrator, problem);
        print_claims(&narrator, problem);
    }
    print_findings(&narrator, "Notes", caveats_of(&narrator));
    arena_free(&arena);
}
