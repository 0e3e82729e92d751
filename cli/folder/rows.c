#include "cli/folder/rows.h"

#include "base/build_info.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/explain_output.h"
#include "cli/output.h"
#include "study/machine.h"

#include <stdlib.h>
#include <string.h>

#define REPORTS_FOLDER "reports"

enum { MAX_REPORT_BYTES = 256 << 20 };

static const struct {
    const char *key;
    const char *words;
} PASSED[PASSED_KINDS] = {
    [PASSED_LANGUAGE] = {"other_languages", MESSAGE("{count} in other languages")},
    [PASSED_UNREADABLE] = {"unreadable", MESSAGE("{count} unreadable")},
    [PASSED_LINK] = {"links", MESSAGE("{count} behind links")},
};

// A run knows a file by its real path. This is the path as the user would type it, or with
// `is_short` the one from the only root.
static const char *shown_path(const FolderRows *rows, Arena *arena, const char *real,
                              bool is_short) {
    for (size_t i = 0; i < rows->roots.count; i++) {
        const char *root = utf8_repair(arena, rows->roots.items[i], strlen(rows->roots.items[i]));
        size_t length = strcmp(root, "/") == 0 ? 0 : strlen(root);
        if (strncmp(real, root, length) == 0 && real[length] == '/')
            return path_in(arena,
                           is_short && rows->roots.count == 1 ? NULL : rows->options->operands[i],
                           real + length + 1);
    }
    return real;
}

static const char *string_at(json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static void add_json(FolderRows *rows, const Writer *writer, const char *report) {
    Arena *arena = writer->arena;
    json_t *targets = explain_targets_json(writer->run);
    for (size_t i = 0; i < json_array_size(targets); i++) {
        json_t *entry = json_array_get(targets, i);
        const char *real = arena_string(arena, string_at(entry, "target"));
        const char *other = string_at(entry, "compared_with");
        const char *input = string_at(entry, "worst_input");
        const TargetRecord *target = run_target(writer->run, real);
        const char *path = shown_path(rows, arena, real, false);
        if (other != NULL)
            json_object_set_new(entry, "compared_with",
                                schema_string(shown_path(rows, arena, other, false)));
        if (input != NULL && !file_exists(input))
            json_object_set_new(entry, "worst_input", json_null());
        const TargetRecord *better = target != NULL ? overview_outgrown(writer->run, target) : NULL;
        json_object_update_new(
            entry,
            json_pack(
                "{so so so so so}", "target", schema_string(path), "path", schema_string(path),
                "problem", schema_string(target != NULL ? target->problem : NULL), "report",
                schema_string(target != NULL && report != NULL ? path_in(arena, rows->out, report)
                                                               : NULL),
                "grows_faster_than",
                schema_string(better != NULL ? shown_path(rows, arena, better->target, false)
                                             : NULL)));
        json_object_set(rows->targets, shown_path(rows, arena, real, true), entry);
    }
    json_decref(targets);
}

// Sets `report` to its path in `out`, where the job has one.
static bool copy_report(const FolderRows *rows, const FolderJob *job, Arena *arena,
                        const char **report, Error *error) {
    const char *source = path_in(arena, job->folder, "report.html");
    if (!file_exists(source))
        return true;
    *report = arena_printf(rows->arena, REPORTS_FOLDER "/%s.html", job->name);
    Buffer page = {0};
    bool is_copied = file_read(source, MAX_REPORT_BYTES, &page, error) &&
                     folder_create(path_in(arena, rows->out, REPORTS_FOLDER), error) &&
                     file_write(path_in(arena, rows->out, *report), page.bytes, page.length, error);
    buffer_free(&page);
    return is_copied;
}

static void add_run(FolderRows *rows, const Writer *writer, const char *report) {
    const Run *run = writer->run;
    for (const TargetRecord *file = run->targets; file < run->targets + run->target_count; file++) {
        OverviewRow row = overview_row(
            writer, file, shown_path(rows, writer->arena, file->target, true), rows->arena);
        row.report = report;
        *ARENA_PUSH(rows->arena, rows->rows, rows->count) = row;
    }
    if (rows->status != EXIT_BAD_INPUT && rows->status != EXIT_MACHINE)
        rows->status = exit_status_gravest(rows->status, explain_exit_status(run));
    for (const UnrunRecord *file = run->unrun; file < run->unrun + run->unrun_count; file++) {
        OverviewRow row = overview_unrun_row(
            writer, file, shown_path(rows, writer->arena, file->target, true), rows->arena);
        *ARENA_PUSH(rows->arena, rows->rows, rows->count) = row;
        if (rows->status != EXIT_MACHINE)
            rows->status = file->is_machines_fault ? EXIT_MACHINE : EXIT_BAD_INPUT;
    }
    if (rows->targets != NULL)
        add_json(rows, writer, report);
}

bool folder_rows_add(FolderRows *rows, const FolderJob *job, Error *error) {
    Arena arena = {0};
    Run run;
    const char *report = NULL;
    bool is_well = job_load(job, &run, error) &&
                   (run.target_count == 0 || copy_report(rows, job, &arena, &report, error));
    if (is_well)
        add_run(rows, &(Writer){&arena, &run, rows->options->plot.lang}, report);
    run_free(&run);
    arena_free(&arena);
    return is_well;
}

static const char *summary_of(const FolderRows *rows, const Writer *writer) {
    size_t counts[TONE_BAD + 1] = {0};
    for (size_t i = 0; i < rows->count; i++)
        counts[rows->rows[i].tone]++;
    const char *tally = NULL, *passed = NULL;
    for (int tone = TONE_BAD; tone >= TONE_PLAIN; tone--)
        if (counts[tone] > 0)
            tally = phrase_join(writer, tally, " · ",
                                phrase_join(writer, overview_tone_title(writer->lang, (Tone)tone),
                                            ": ", phrase_count(writer, (int64_t)counts[tone])));
    if (rows->count < rows->tree->file_count)
        tally =
            phrase_join(writer, tally, " · ",
                        SAY(writer, "not measured yet: {count}", "count",
                            phrase_count(writer, (int64_t)(rows->tree->file_count - rows->count))));
    for (size_t i = 0; i < PASSED_KINDS; i++)
        if (rows->tree->passed_over[i] > 0)
            passed = phrase_join(writer, passed, ", ",
                                 SAY(writer, PASSED[i].words, "count",
                                     phrase_count(writer, (int64_t)rows->tree->passed_over[i])));
    return phrase_join(writer, tally, " · ",
                       passed != NULL ? SAY(writer, "passed over: {files}", "files", passed)
                                      : NULL);
}

// The file comes last, as names are long and of any width. A note gets a line below the table.
static void print_table(const Overview *overview, const Writer *writer) {
    static const OverviewColumn SHOWN[] = {COLUMN_MARGIN,  COLUMN_TIME,  COLUMN_MEMORY,
                                           COLUMN_ANSWERS, COLUMN_BLAME, COLUMN_FILE};
    enum { SHOWN_COUNT = COUNT_OF(SHOWN) };
    Table table = {.arena = writer->arena};
    for (size_t i = 0; i < SHOWN_COUNT; i++)
        table_add_column(&table, 'l', overview_column_title(writer->lang, SHOWN[i]));
    for (size_t i = 0; i < overview->count * SHOWN_COUNT; i++)
        table_add(&table, overview->rows[i / SHOWN_COUNT].cells[SHOWN[i % SHOWN_COUNT]]);
    output_table(&table);
    output_printf("\n");
    for (const OverviewRow *row = overview->rows; row < overview->rows + overview->count; row++)
        if (row->cells[COLUMN_NOTE] != NULL)
            output_paragraph("  - ", phrase_join(writer, row->cells[COLUMN_FILE], ": ",
                                                 row->cells[COLUMN_NOTE]));
    output_paragraph("", overview->summary);
}

static void print_json(const FolderRows *rows, const char *table, const char *page) {
    json_t *targets = json_array(), *passed = json_object();
    for (size_t i = 0; i < rows->count; i++)
        json_array_append(targets,
                          json_object_get(rows->targets, rows->rows[i].cells[COLUMN_FILE]));
    for (size_t i = 0; i < PASSED_KINDS; i++)
        json_object_set_new(passed, PASSED[i].key,
                            json_integer((json_int_t)rows->tree->passed_over[i]));
    output_json(json_pack("{so so so so sI so}", "out", schema_string(rows->out), "table",
                          schema_string(table), "report", schema_string(page), "passed_over",
                          passed, "unchanged", (json_int_t)rows->reused, "targets", targets));
}

bool folder_rows_show(FolderRows *rows, Error *error) {
    Arena *arena = rows->arena;
    const PlotOptions *look = &rows->options->plot;
    const Writer writer = {arena, NULL, look->lang};
    if (rows->count > 0)
        qsort(rows->rows, rows->count, sizeof *rows->rows, overview_row_compare);
    const Overview overview = {
        look->title != NULL ? look->title : WORDS(&writer, "Solutions, the worst margin first"),
        summary_of(rows, &writer),
        SAY(&writer,
            "Measured with ordo {version} on {machine}. A time is that of the slowest input found within the problem's limits. Complexities were measured, not proved; memory is what is used beyond the input.",
            "version", BUILD_VERSION, "machine", machine_describe(arena).cpu),
        rows->rows, rows->count};
    if (!overview_write(&overview, look, rows->out, error))
        return false;
    const char *table = path_in(arena, rows->out, OVERVIEW_TABLE_NAME);
    const char *page = path_in(arena, rows->out, OVERVIEW_PAGE_NAME);
    if (rows->options->json) {
        print_json(rows, table, page);
        return true;
    }
    print_table(&overview, &writer);
    output_printf("%s: %s\n", translated("Table"), table);
    output_printf("%s: %s\n", translated("Report"), page);
    return true;
}
