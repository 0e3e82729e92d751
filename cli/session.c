#include "cli/session.h"

#include "base/files.h"
#include "base/shell_quote.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/resume.h"
#include "record/export.h"
#include "study/enrol.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

// mkdir decides, so two runs that start in the same second get a folder each.
char *session_new_folder(Arena *arena, Error *error) {
    if (!folder_create(RESULTS_FOLDER, error)) {
        error_set(error, error->kind, "%s; choose another with --out", error->message);
        return NULL;
    }
    char stamp[32];
    time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &local));
    char *folder = arena_printf(arena, RESULTS_FOLDER "/%s", stamp);
    for (int attempt = 2; mkdir(folder, 0777) != 0; attempt++) {
        if (errno != EEXIST) {
            error_set(error, ERROR_MACHINE,
                      "cannot create the folder %s: %s; choose another with --out", folder,
                      strerror(errno));
            return NULL;
        }
        folder = arena_printf(arena, RESULTS_FOLDER "/%s_%d", stamp, attempt);
    }
    return folder;
}

static bool reopen(Arena *arena, Run *run, const char *folder, const HeaderRecord *now,
                   Error *error) {
    if (!run_reopen(folder, run, error))
        return false;
    if (run->warning != NULL)
        output_warning("%s; what it held is measured again", run->warning);
    run->warning = NULL;
    const char *difference = machine_difference(arena, &run->header.machine, &now->machine);
    return difference == NULL ||
           FAIL(
               error, ERROR_INPUT,
               "the run in %s was begun on another machine or build (%s), and times from both must not be mixed; start a new run",
               folder, difference);
}

static bool open_run(Arena *arena, Run *run, SessionKind kind, const Options *options,
                     Error *error) {
    HeaderRecord header = enrol_header(arena, &options->study, options->problem.limit_seconds,
                                       options->words, options->word_count);
    if (kind == SESSION_UNRECORDED)
        return run_create(NULL, &header, run, error);
    if (resume_applies(options))
        return reopen(arena, run, options->out, &header, error);
    const char *folder = options->out != NULL ? options->out : session_new_folder(arena, error);
    return folder != NULL && run_create(folder, &header, run, error);
}

// Writes the exports. With `measured` it marks the run finished; else it adds how to resume.
static bool close_run(Run *run, bool measured, Error *error) {
    if (run->folder == NULL)
        return measured && run_finish(run, error);
    if (measured && run_finish(run, error) && run_export(run, error))
        return true;
    // The first fault is the one to tell; `ordo plot` writes the exports again.
    Error ignored;
    run_export(run, &ignored);
    Arena arena = {0};
    error_set(error, error->kind,
              "%s\nWhat was finished is kept. To go on: ordo %s --resume --out %s", error->message,
              run->header.command[0], shell_quote(&arena, run->folder));
    arena_free(&arena);
    return false;
}

typedef struct {
    const Pipeline *commands;
    Progress progress;
} Display;

// A command prints on a clean line.
static bool step_done(void *context, const Run *run, const Lineup *lineup, Step step,
                      size_t solvers, Error *error) {
    Display *display = context;
    const Pipeline *pipeline = display->commands;
    if (pipeline->done == NULL)
        return true;
    progress_end(&display->progress);
    return pipeline->done(pipeline->context, run, lineup, step, solvers, error);
}

static bool measure(Run *run, const Options *options, const Roster *roster,
                    const Pipeline *pipeline, Error *error) {
    Display display = {.commands = pipeline};
    Pipeline shown = {pipeline->steps, step_done, &display};
    Study study = {options->study, run, progress_observer(&display.progress)};
    double seconds = 0;
    for (size_t i = 0; i < roster->count; i++)
        seconds += pipeline_seconds(pipeline, &study, &roster->lineups[i]);
    progress_start(&display.progress, seconds);
    bool is_well = true;
    for (size_t i = 0; is_well && i < roster->count; i++)
        is_well = pipeline_carry_out(&shown, &study, &roster->lineups[i], error);
    progress_end(&display.progress);
    return is_well;
}

// A file that could not be run ends the command as it would alone.
static ExitStatus heed_unrun(const Run *run, ExitStatus status) {
    for (size_t i = 0; status != EXIT_ERROR && i < run->unrun_count; i++)
        status = run->unrun[i].is_machines_fault ? EXIT_MACHINE : EXIT_BAD_INPUT;
    return status;
}

ExitStatus session_run(Arena *arena, const Options *options, const Roster *roster, SessionKind kind,
                       const Pipeline *pipeline, Conclusion *conclude, Error *error) {
    for (size_t i = 0; i < roster->count; i++)
        if (!pipeline_validate(pipeline, &options->study, &roster->lineups[i], error))
            return EXIT_ERROR;
    Run run = {0};
    ExitStatus status = EXIT_ERROR;
    if (open_run(arena, &run, kind, options, error) &&
        enrol_roster(&run, roster, kind == SESSION_WITH_CLAIMS, error) &&
        close_run(&run, measure(&run, options, roster, pipeline, error), error))
        status = heed_unrun(&run, conclude(arena, options, &run, error));
    run_free(&run);
    return status;
}
