#include "cli/folder/folder.h"

#include "base/cores.h"
#include "base/files.h"
#include "base/forked.h"
#include "base/interrupt.h"
#include "bench/languages/cache.h"
#include "cli/folder/rows.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/session.h"
#include "variants/built_in.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

// Only until the pace so far says better.
static const double SECONDS_FOR_A_FILE = 8;

typedef struct {
    FolderJob job;
    pid_t child; // while it runs
} QueuedJob;

typedef struct {
    QueuedJob *items;
    size_t count;
    size_t file_count;
} JobQueue;

bool folder_walk_applies(const Options *options) {
    Arena arena = {0};
    bool applies = true;
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *word = options->operands[i];
        const Problem *problem = problem_named(word);
        applies &= folder_exists(word) && !file_exists(path_in(&arena, word, MANIFEST_NAME)) &&
                   (problem == NULL || strcmp(problem->name, word) != 0);
    }
    arena_free(&arena);
    return applies;
}

static const char *real_path(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    const char *copy = arena_string(arena, real != NULL ? real : path);
    free(real);
    return copy;
}

static bool is_inside(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (length == 1 || path[length] == '/' || path[length] == '\0');
}

static bool find_solutions(FolderRows *rows, SolutionTree *tree, Error *error) {
    const Options *options = rows->options;
    if (options_read_standard_input(options))
        return FAIL(error, ERROR_INPUT,
                    "a folder's problems cannot share standard input; name a file for '-'");
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *root = real_path(rows->arena, options->operands[i]);
        for (size_t k = 0; k < i; k++)
            if (is_inside(root, rows->roots.items[k]) || is_inside(rows->roots.items[k], root))
                return FAIL(error, ERROR_INPUT, "%s and %s overlap; name the outer one alone",
                            options->operands[k], options->operands[i]);
        *ARENA_PUSH(rows->arena, rows->roots.items, rows->roots.count) = root;
        if (!tree_walk(rows->arena, root, &options->problem, tree, error))
            return false;
    }
    return tree->count > 0 || FAIL(error, ERROR_INPUT, "%s is a folder with no solution file in it",
                                   options->operands[0]);
}

// The same one each time, and never among the solutions unless --out says so.
static const char *output_folder(const FolderRows *rows, Error *error) {
    Arena *arena = rows->arena;
    const char *name = path_base_name(rows->roots.items[0]);
    const char *out = rows->options->out != NULL ? rows->options->out
                                                 : arena_printf(arena, RESULTS_FOLDER "/%s", name);
    const char *here = path_in(arena, real_path(arena, "."), RESULTS_FOLDER);
    for (size_t i = 0; rows->options->out == NULL && i < rows->roots.count; i++) {
        if (!is_inside(here, rows->roots.items[i]))
            continue;
        const char *tables = cache_folder(arena, "tables");
        if (tables == NULL) {
            error_set(error, ERROR_INPUT, "the results would lie among the solutions; give --out");
            return NULL;
        }
        out = path_in(arena, tables, name);
    }
    return folder_create(out, error) ? out : NULL;
}

static bool take_unchanged(FolderRows *rows, const char *store, JobQueue *queue, Error *error) {
    for (size_t i = 0; i < rows->tree->count; i++) {
        FolderJob job = job_of(rows->arena, rows->options, store, &rows->tree->problems[i]);
        bool is_done = job_is_done(&job);
        *(is_done ? &rows->reused : &queue->file_count) += job.siblings->files.count;
        if (!is_done)
            ARENA_PUSH(rows->arena, queue->items, queue->count)->job = job;
        else if (!folder_rows_add(rows, &job, error))
            return false;
    }
    return true;
}

static bool take_finished(FolderRows *rows, JobQueue *queue, size_t *running, Error *error) {
    pid_t child = waitpid(-1, NULL, 0);
    // Where SIGCHLD is ignored, the wait ends only when all have.
    bool have_all_ended = child < 0 && errno == ECHILD;
    for (QueuedJob *each = queue->items; each < queue->items + queue->count; each++) {
        if (each->child <= 0 || (each->child != child && !have_all_ended))
            continue;
        each->child = 0;
        --*running;
        if (!folder_rows_add(rows, &each->job, error))
            return false;
    }
    return interrupt_check(error);
}

static bool work_off(FolderRows *rows, JobQueue *queue, Error *error) {
    size_t most = rows->options->jobs > 0 ? rows->options->jobs : cores_count();
    size_t before = rows->count, started = 0, running = 0;
    Progress progress;
    progress_start(&progress, SECONDS_FOR_A_FILE * (double)queue->file_count);
    bool is_well = true;
    while (is_well && (started < queue->count || running > 0)) {
        for (; is_well && started < queue->count && running < most; started++, running++) {
            QueuedJob *next = &queue->items[started];
            is_well = (next->child = forked_start(job_do, &next->job, error)) > 0;
        }
        progress_reach(&progress, SECONDS_FOR_A_FILE * (double)(rows->count - before),
                       arena_printf(rows->arena, "%zu/%zu", rows->count, rows->tree->file_count),
                       path_base_name(queue->items[started - 1].job.siblings->files.items[0]));
        is_well = is_well && take_finished(rows, queue, &running, error);
    }
    for (size_t i = 0; i < started; i++)
        if (queue->items[i].child > 0)
            forked_drop(queue->items[i].child);
    progress_end(&progress);
    return is_well;
}

ExitStatus folder_explain(Arena *arena, const Options *options, Error *error) {
    SolutionTree tree = {0};
    FolderRows rows = {arena, options, .tree = &tree};
    if (!find_solutions(&rows, &tree, error) || (rows.out = output_folder(&rows, error)) == NULL)
        return EXIT_ERROR;
    const char *store = cache_folder(arena, "solutions");
    store = store != NULL ? store : path_in(arena, rows.out, "ordo-runs");
    rows.targets = options->json ? json_object() : NULL;
    JobQueue queue = {0};
    bool is_well = take_unchanged(&rows, store, &queue, error);
    jobs_expire(store);
    if (is_well && queue.count > 0)
        output_status("ordo runs every solution file that it finds, with your rights and in no "
                      "sandbox: %zu now, and %zu are unchanged. Ctrl-C keeps what is finished.\n",
                      queue.file_count, rows.reused);
    is_well = is_well && work_off(&rows, &queue, error);
    Error later;
    is_well = (rows.count == 0 || folder_rows_show(&rows, is_well ? error : &later)) && is_well;
    json_decref(rows.targets);
    return is_well ? rows.status : EXIT_ERROR;
}
