// Folders are watched, not files: an editor may save by putting a new file in the old one's place.
#include "cli/watch.h"

#include "base/files.h"
#include "base/forked.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "cli/output.h"
#include "cli/session.h"
#include "record/lookup.h"

#include <errno.h>
#include <glob.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>
#include <xxhash.h>

// A save is several events, which have ended after this long a quiet; or else after so many.
enum { QUIET_MILLISECONDS = 100, MOST_BURSTS = 20, IDLE_MILLISECONDS = 1000 };

// Times that differ by less are one time.
static const double NOTABLE_FACTOR = 1.5;

typedef struct {
    Arena *arena;
    Options options;
    WatchedCommand *command;
    EarlierAnswers earlier;
    int events;
    int *own_folders; // by operand: the watch on its folder
    bool lacks_a_folder;
} SaveWatch;

static OverviewRow *earlier_row(const EarlierAnswers *earlier, const char *target) {
    for (size_t i = 0; i < earlier->count; i++)
        if (strcmp(earlier->rows[i].cells[COLUMN_FILE], target) == 0)
            return &earlier->rows[i];
    return NULL;
}

Lines watch_changes(const EarlierAnswers *earlier, const Writer *writer, const char *target) {
    const OverviewRow *before = earlier_row(earlier, target);
    OverviewRow now = overview_row(writer, run_target(writer->run, target), target, writer->arena);
    Lines changes = {0};
    for (OverviewColumn i = COLUMN_ANSWERS; before != NULL && i <= COLUMN_MARGIN; i++) {
        if (before->cells[i] == NULL || now.cells[i] == NULL ||
            strcmp(before->cells[i], now.cells[i]) == 0 ||
            (i == COLUMN_MARGIN && (now.weights[i] < 1) == (before->weights[i] < 1) &&
             fabs(log(now.weights[i] / before->weights[i])) < log(NOTABLE_FACTOR)))
            continue;
        *ARENA_PUSH(writer->arena, changes.items, changes.count) =
            arena_printf(writer->arena, "%s: %s → %s", overview_column_title(writer->lang, i),
                         before->cells[i], now.cells[i]);
    }
    if (before != NULL && changes.count == 0)
        *ARENA_PUSH(writer->arena, changes.items, changes.count) = WORDS(writer, "nothing of note");
    return changes;
}

// A run that was dropped still tells what it had found.
static void remember_answers(SaveWatch *watch) {
    Arena arena = {0};
    Run run;
    Error ignored;
    EarlierAnswers *earlier = &watch->earlier;
    const Writer writer = {&arena, &run, watch->options.plot.lang};
    for (size_t i = 0, count = run_load(watch->options.out, &run, &ignored) ? run.target_count : 0;
         i < count; i++) {
        OverviewRow now =
            overview_row(&writer, &run.targets[i], run.targets[i].target, watch->arena);
        OverviewRow *row = earlier_row(earlier, run.targets[i].target);
        row = row != NULL ? row : ARENA_PUSH(watch->arena, earlier->rows, earlier->count);
        for (size_t k = 0; k < COLUMN_COUNT; k++) {
            row->weights[k] = now.cells[k] != NULL ? now.weights[k] : row->weights[k];
            row->cells[k] = now.cells[k] != NULL ? now.cells[k] : row->cells[k];
        }
    }
    run_free(&run);
    arena_free(&arena);
}

// Those that the next run would not write over.
static void remove_results(const char *folder) {
    static const char *const MADE[] = {RUN_FILE_NAME, "worst-input-*", "counterexample-*"};
    Arena arena = {0};
    Buffer literal = {0};
    for (const char *at = folder; *at != '\0'; at++)
        buffer_printf(&literal, "%s%c", strchr("*?[\\", *at) != NULL ? "\\" : "", *at);
    for (size_t i = 0; i < COUNT_OF(MADE); i++) {
        glob_t found;
        if (glob(path_in(&arena, buffer_text(&literal), MADE[i]), 0, NULL, &found) == 0)
            for (size_t k = 0; k < found.gl_pathc; k++)
                unlink(found.gl_pathv[k]);
        globfree(&found);
    }
    buffer_free(&literal);
    arena_free(&arena);
}

// The folder itself; or that of a file, and of the file that it links to. Gives the watch.
static int watch_place(SaveWatch *watch, Arena *arena, const char *path) {
    enum { SAVES = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE | IN_MOVE_SELF };
    char *real = file_exists(path) ? realpath(path, NULL) : NULL;
    if (real != NULL)
        inotify_add_watch(watch->events, path_folder(arena, real), SAVES);
    free(real);
    const char *folder = folder_exists(path) ? path : path_folder(arena, path);
    return inotify_add_watch(watch->events, folder != NULL ? folder : ".", SAVES);
}

// Watches the places of all that the answer rests on, and gives its fingerprint.
static uint64_t survey_files(SaveWatch *watch) {
    const Options *options = &watch->options;
    Arena arena = {0};
    watch->lacks_a_folder = false;
    for (size_t i = 0; i < options->operand_count; i++) {
        watch->own_folders[i] =
            watch_place(watch, &arena, source_path_of(&arena, options->operands[i]));
        watch->lacks_a_folder |= watch->own_folders[i] < 0;
    }
    for (size_t i = 0; i < options->problem_words.count; i++) {
        const char *word = options->problem_words.items[i];
        word += word[0] == '-' && strchr(word, '=') != NULL ? strcspn(word, "=") + 1 : 0;
        if (file_exists(source_path_of(&arena, word)) || folder_exists(word))
            watch_place(watch, &arena, source_path_of(&arena, word));
    }
    Buffer all = {0};
    TargetGroups groups;
    Error error;
    bool is_sorted = targets_sort(&arena, (Lines){options->operands, options->operand_count},
                                  &options->problem, &groups, &error);
    buffer_add(&all, !is_sorted ? error.message : groups.refusal != NULL ? groups.refusal : "");
    for (size_t i = 0; is_sorted && i < groups.count; i++) {
        group_describe(groups.items[i], &all);
        if (groups.items[i]->home != NULL)
            watch_place(watch, &arena, groups.items[i]->home);
    }
    uint64_t fingerprint = XXH3_64bits(buffer_text(&all), all.length);
    buffer_free(&all);
    arena_free(&arena);
    return fingerprint;
}

// Whether a file that the command names is among those saved.
static bool read_events(const SaveWatch *watch) {
    _Alignas(struct inotify_event) char bytes[1 << 14];
    ssize_t length = read(watch->events, bytes, sizeof bytes);
    Arena arena = {0};
    bool is_named = false;
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        at += (ssize_t)(sizeof *event + event->len);
        for (size_t i = 0; event->len > 0 && i < watch->options.operand_count; i++)
            is_named |=
                event->wd == watch->own_folders[i] &&
                strcmp(event->name,
                       path_base_name(source_path_of(&arena, watch->options.operands[i]))) == 0;
    }
    arena_free(&arena);
    return is_named;
}

static bool wait_for_save(SaveWatch *watch, uint64_t *fingerprint, Error *error) {
    while (interrupt_check(error)) {
        struct pollfd events = {watch->events, POLLIN, 0};
        bool is_saved = false;
        int bursts = 0;
        for (; bursts < MOST_BURSTS &&
               poll(&events, 1, bursts == 0 ? IDLE_MILLISECONDS : QUIET_MILLISECONDS) > 0;
             bursts++)
            is_saved |= read_events(watch);
        uint64_t before = *fingerprint;
        if (bursts > 0 || watch->lacks_a_folder)
            *fingerprint = survey_files(watch);
        if (is_saved || *fingerprint != before)
            return interrupt_check(error);
    }
    return false;
}

static int answer(void *context) {
    SaveWatch *watch = context;
    Error *error = &(Error){0};
    ExitStatus status = watch->command(watch->arena, &watch->options, &watch->earlier, error);
    if (interrupt_signal() != 0)
        return (int)command_finish(EXIT_FINE, false, error);
    status = command_finish(status, watch->options.json, error);
    output_status("Waiting for a save; Ctrl-C ends.\n");
    return (int)status;
}

ExitStatus watch_run(Arena *arena, const Options *options, WatchedCommand *command, Error *error) {
    SaveWatch watch = {arena, *options, command, .events = inotify_init1(IN_CLOEXEC | IN_NONBLOCK),
                       .own_folders = arena_alloc(arena, options->operand_count, sizeof(int))};
    TargetGroups groups;
    bool is_well =
        (watch.events >= 0 ||
         FAIL(error, ERROR_MACHINE, "cannot watch for saves: %s", strerror(errno))) &&
        targets_sort(arena, (Lines){options->operands, options->operand_count}, &options->problem,
                     &groups, error) &&
        (options->out != NULL || (watch.options.out = session_new_folder(arena, error)) != NULL) &&
        (!file_exists(path_in(arena, watch.options.out, RUN_FILE_NAME)) ||
         FAIL(error, ERROR_INPUT, "%s already holds a run; choose another --out", options->out));
    for (uint64_t fingerprint = is_well ? survey_files(&watch) : 0; is_well;) {
        pid_t child = forked_start(answer, &watch, error);
        is_well = child > 0 && wait_for_save(&watch, &fingerprint, error);
        if (child > 0)
            forked_drop(child);
        if (!is_well)
            break;
        remember_answers(&watch);
        remove_results(watch.options.out);
        if (output_terminal_columns(STDERR_FILENO) > 0)
            fputs("\r\x1B[K", stderr);
        output_status("\n--- Saved; answering again. ---\n\n");
    }
    close(watch.events);
    return EXIT_ERROR;
}
