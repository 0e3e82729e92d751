#include "cli/folder/job.h"

#include "base/build_info.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/publish.h"
#include "cli/session.h"
#include "findings/limit.h"
#include "study/enrol.h"
#include "study/turns.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

#define STAMP_NAME "stamp"
#define LOOK_NAME "look"

enum { KEPT_SECONDS = 90 * 24 * 3600, MAX_STAMP_BYTES = 64 };

static const char *hash_of(Arena *arena, Buffer *text) {
    uint64_t hash = XXH3_64bits(buffer_text(text), text->length);
    buffer_free(text);
    return arena_printf(arena, "%016" PRIx64, hash);
}

static void add_words(Buffer *all, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        buffer_printf(all, "%s\n", words[i] != NULL ? words[i] : "");
}

FolderJob job_of(Arena *arena, const Options *options, const char *store,
                 const Siblings *siblings) {
    const StudyOptions *study = &options->study;
    const PlotOptions *plot = &options->plot;
    Buffer paths = {0}, all = {0}, look = {0};
    add_words(&paths, siblings->files.items, siblings->files.count);
    buffer_printf(&all, "%" PRIx64 " %d %" PRIu64 "\n", siblings->fingerprint, (int)study->effort,
                  study->seed);
    const char *choices[] = {BUILD_VERSION, BUILD_COMMIT, study->size, study->sweep,
                             study->pattern};
    add_words(&all, choices, COUNT_OF(choices));
    add_words(&all, options->problem_words.items, options->problem_words.count);
    buffer_printf(&look, "%d %d", (int)plot->lang, (int)plot->theme);
    const char *name = hash_of(arena, &paths);
    return (FolderJob){options,
                       siblings,
                       store,
                       name,
                       arena_printf(arena, "%s/%s/run", store, name),
                       hash_of(arena, &all),
                       hash_of(arena, &look)};
}

static bool is_marked(const FolderJob *job, const char *name, const char *wanted) {
    Arena arena = {0};
    Buffer found = {0};
    Error ignored;
    bool is_same =
        file_read(path_in(&arena, job->folder, name), MAX_STAMP_BYTES, &found, &ignored) &&
        strcmp(buffer_text(&found), wanted) == 0;
    buffer_free(&found);
    arena_free(&arena);
    return is_same;
}

static bool mark(Arena *arena, const FolderJob *job, const char *name, const char *text,
                 Error *error) {
    return file_write(path_in(arena, job->folder, name), text, strlen(text), error);
}

// What the machine lacked may have been installed since.
static bool is_measured(const FolderJob *job) {
    Run run = {0};
    Error ignored;
    bool is_final = is_marked(job, STAMP_NAME, job->stamp) &&
                    run_load(job->folder, &run, &ignored) && run.finished;
    for (size_t i = 0; is_final && i < run.unrun_count; i++)
        is_final = !run.unrun[i].is_machines_fault;
    run_free(&run);
    return is_final;
}

bool job_is_done(const FolderJob *job) {
    utimensat(AT_FDCWD, job->folder, NULL, 0);
    return is_marked(job, LOOK_NAME, job->look) && is_measured(job);
}

// The command that would explain the job's files by themselves.
static Options options_of(Arena *arena, const FolderJob *job) {
    const Options *all = job->options;
    Options own = *all;
    own.operands = job->siblings->files.items;
    own.operand_count = job->siblings->files.count;
    own.out = job->folder;
    own.resume = false;
    own.problem.is_one_problem = true;
    own.words = NULL;
    own.word_count = 0;
    *ARENA_PUSH(arena, own.words, own.word_count) = all->words[0];
    for (size_t i = 0; i < own.operand_count; i++)
        *ARENA_PUSH(arena, own.words, own.word_count) = own.operands[i];
    for (size_t i = 1, operand = 0; i < all->word_count; i++)
        if (operand < all->operand_count && all->words[i] == all->operands[operand])
            operand++;
        else if (strcmp(all->words[i], "--") != 0)
            *ARENA_PUSH(arena, own.words, own.word_count) = all->words[i];
    return own;
}

// A run in which no file was run: for its own reason in the roster, or else for `cause`.
static bool refuse_all(const FolderJob *job, const char *folder, const Roster *roster,
                       const Error *cause, Run *run, Error *error) {
    Arena arena = {0};
    Options own = options_of(&arena, job);
    HeaderRecord header = enrol_header(&arena, &own.study, 0, own.words, own.word_count);
    bool is_well = run_create(folder, &header, run, error);
    for (size_t i = 0; is_well && i < own.operand_count; i++) {
        UnrunRecord file = {utf8_repair(&arena, own.operands[i], strlen(own.operands[i])),
                            {CAUSE_SENTENCE, .text = cause->message},
                            cause->kind == ERROR_MACHINE};
        for (size_t k = 0; k < roster->unrun_count; k++)
            file = strcmp(roster->unrun[k].target, file.target) == 0 ? roster->unrun[k] : file;
        is_well = run_add_unrun(run, &file, error);
    }
    arena_free(&arena);
    return is_well && run_finish(run, error);
}

// An input may take megabytes, and one that is passed in time is of no further use.
static ExitStatus drop_harmless_inputs(Arena *arena, const Options *options, const Run *run,
                                       Error *error) {
    (void)options, (void)error;
    bool all_pass = true;
    for (size_t i = 0; i < run->target_count; i++) {
        Margin margin = margin_of(run, &run->targets[i]);
        all_pass &= margin.fit == FITS_YES && margin.memory_fit != FITS_NO;
    }
    for (size_t i = 0; all_pass && i < run->limit_count; i++)
        if (run->limits[i].file != NULL)
            unlink(path_in(arena, run->folder, run->limits[i].file));
    return EXIT_FINE;
}

// The sweep that only a chart needs would keep every other job waiting.
static bool measure(Arena *arena, const FolderJob *job, Error *error) {
    Options own = options_of(arena, job);
    Pipeline pipeline = {.steps = (const Step[]){
                             STEP_CHECK_BRIEFLY, STEP_GROWTH, STEP_SPACE, STEP_LIMIT, STEP_PROFILE,
                             own.study.is_brief ? STEP_END : STEP_TIME_TO_WORST, STEP_END}};
    Roster roster;
    Error cause;
    folder_remove(job->folder);
    if (targets_resolve(arena, own.operands, own.operand_count, &own.problem, TARGETS_AS_NAMED,
                        &roster, &cause) &&
        session_run(arena, &own, &roster, SESSION_RECORDED, &pipeline, drop_harmless_inputs,
                    &cause) != EXIT_ERROR)
        return true;
    folder_remove(job->folder);
    Run run = {0};
    bool is_well =
        interrupt_check(error) && refuse_all(job, job->folder, &roster, &cause, &run, error);
    run_free(&run);
    return is_well;
}

// The page holds its charts, and is written without them where they cannot be drawn.
static bool write_report(Arena *arena, const FolderJob *job, Error *error) {
    PlotOptions look = job->options->plot;
    look.formats = FORMAT_SVG;
    look.title = NULL;
    Run run;
    Gallery gallery;
    bool is_well = run_load(job->folder, &run, error) && turn_take(TURN_SHARED, error);
    if (is_well && run.target_count > 0)
        publish_reports(arena, &run, &look, job->folder, &gallery, error);
    folder_remove(path_in(arena, job->folder, "charts"));
    run_free(&run);
    return is_well && interrupt_check(error);
}

int job_do(void *context) {
    const FolderJob *job = context;
    Error *error = &(Error){0};
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    Arena arena = {0};
    const char *own = path_folder(&arena, job->folder);
    bool is_well = folder_create(own, error) && turns_join(job->store, error);
    // Another ordo may be at the same files. The lock ends with this process.
    flock(open(own, O_RDONLY | O_DIRECTORY | O_CLOEXEC), LOCK_EX);
    is_well = is_well && turn_take(TURN_SHARED, error) &&
              (is_measured(job) ||
               (measure(&arena, job, error) && mark(&arena, job, STAMP_NAME, job->stamp, error))) &&
              write_report(&arena, job, error) && mark(&arena, job, LOOK_NAME, job->look, error);
    arena_free(&arena);
    return (int)command_finish(is_well ? EXIT_FINE : EXIT_ERROR, false, error);
}

bool job_load(const FolderJob *job, Run *run, Error *error) {
    *run = (Run){0};
    if (is_marked(job, STAMP_NAME, job->stamp))
        return run_load(job->folder, run, error);
    Error cause;
    error_set(&cause, ERROR_MACHINE, "it left no result; `ordo FILE` shows why");
    return interrupt_check(error) && refuse_all(job, NULL, &(Roster){0}, &cause, run, error);
}

void jobs_expire(const char *store) {
    DIR *listing = opendir(store);
    if (listing == NULL)
        return;
    Arena arena = {0};
    struct stat facts;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *own = arena_printf(&arena, "%s/%s", store, entry->d_name);
        if (entry->d_name[0] != '.' && stat(path_in(&arena, own, "run"), &facts) == 0 &&
            time(NULL) - facts.st_mtime > KEPT_SECONDS)
            folder_remove(own);
    }
    arena_free(&arena);
    closedir(listing);
}
