#include "bench/count/callgrind.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/scratch.h"

#include <dirent.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_DUMP_BYTES = 64 << 20, SWITCH_POLL_MS = 1, SWITCH_POLLS = 60000 };

struct Callgrind {
    Arena arena;
    const char *dumps; // a folder
    const char *pipes; // a folder, through which vgdb reaches valgrind
    Worker *worker;
    bool is_used;
    bool is_switched_on;
};

const char *const CALLGRIND_ENVIRONMENT[] = {
    // `rep movsb` counts one instruction a byte, ten times what shorter copies do: a false jump.
    "GLIBC_TUNABLES=glibc.cpu.hwcaps=-ERMS,-FSRM:glibc.cpu.x86_rep_movsb_threshold=0x7fffffffffff:"
    "glibc.cpu.x86_rep_stosb_threshold=0x7fffffffffff",
    "LD_BIND_NOW=1",
    "DEBUGINFOD_URLS", // valgrind would ask those servers about every library
    NULL,
};

// Valgrind expands % in the names of its files.
static const char *dump_option(Arena *arena, const char *folder) {
    Buffer option = {0};
    buffer_add(&option, "--callgrind-out-file=");
    for (const char *c = folder; *c != '\0'; c++) {
        if (*c == '%')
            buffer_add_char(&option, '%');
        buffer_add_char(&option, *c);
    }
    buffer_add(&option, "/%p");
    return buffer_finish(&option, arena);
}

static const char *pipes_option(Callgrind *callgrind) {
    return arena_printf(&callgrind->arena, "--vgdb-prefix=%s/vgdb", callgrind->pipes);
}

static const char *const *command_of(Callgrind *callgrind, const Solver *solver,
                                     const char *const *options) {
    Arena *arena = &callgrind->arena;
    const Solver counted = solver_for_counting(solver);
    const Runtime *runtime = solver_runtime(&counted);
    const char *const own[] = {
        "valgrind",
        "--command-line-only=yes", // not the user's ~/.valgrindrc
        "--tool=callgrind",
        "--quiet",
        "--sigill-diagnostics=yes",
        "--trace-children=yes",
        "--main-stacksize=268435456",
        "--vgdb-poll=200",  // else the switch below takes a tenth of a second
        "--max-threads=64", // each fork clears every place for one
        "--dump-line=no",
        "--compress-strings=no",
        "--separate-recs=1",
        "--instr-atstart=no", // counting the start takes seconds, and slows every later dump
        pipes_option(callgrind),
        arena_printf(arena, "--zero-before=%s", runtime->begin_marker),
        arena_printf(arena, "--dump-before=%s", runtime->end_marker),
        dump_option(arena, callgrind->dumps),
    };
    const char **words = NULL;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(own); i++)
        *ARENA_PUSH(arena, words, count) = own[i];
    for (; *options != NULL; options++)
        *ARENA_PUSH(arena, words, count) = *options;
    *ARENA_PUSH(arena, words, count) = NULL;
    return words;
}

Callgrind *callgrind_create(const Solver *solver, const char *const *options, const char *setting,
                            Error *error) {
    Callgrind *callgrind = memory_alloc(1, sizeof *callgrind);
    CommandLine *environment = command_line(&callgrind->arena, NULL);
    command_line_add_all(environment, CALLGRIND_ENVIRONMENT);
    if (setting != NULL)
        command_line_add(environment, setting);
    callgrind->dumps = scratch_folder(&callgrind->arena, error);
    callgrind->pipes = scratch_folder(&callgrind->arena, error);
    if (callgrind->dumps != NULL && callgrind->pipes != NULL)
        callgrind->worker = worker_create_counting(solver, command_of(callgrind, solver, options),
                                                   environment->words);
    if (callgrind->worker != NULL && worker_begin(callgrind->worker, error))
        return callgrind;
    callgrind_destroy(callgrind);
    return NULL;
}

void callgrind_destroy(Callgrind *callgrind) {
    if (callgrind == NULL)
        return;
    worker_destroy(callgrind->worker);
    if (callgrind->dumps != NULL)
        folder_remove(callgrind->dumps);
    if (callgrind->pipes != NULL)
        folder_remove(callgrind->pipes);
    arena_free(&callgrind->arena);
    free(callgrind);
}

static void empty_folder(const char *path) {
    DIR *folder = opendir(path);
    if (folder == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

static bool hand_over(Callgrind *callgrind, const Case *input, CallResult *result, Error *error) {
    Case copy = *input;
    return worker_load(callgrind->worker, &(Pool){&copy, NULL, 1}, result, error);
}

// Valgrind hears vgdb only while the program runs. Waking it takes ptrace, which sandboxes forbid,
// so the worker is kept busy with loading the case.
static bool switch_on(Callgrind *callgrind, const Case *input, CallResult *result, Error *error) {
    if (callgrind->is_used) {
        worker_stop(callgrind->worker);
        empty_folder(callgrind->pipes);
    }
    callgrind->is_used = true;
    if (!hand_over(callgrind, input, result, error))
        return false;
    if (result->status != CALL_ANSWERED)
        return true;
    const char *argv[] = {
        "vgdb", pipes_option(callgrind), "--max-invoke-ms=0", "instrumentation", "on", NULL};
    Process vgdb;
    if (!process_start(&(Launch){.argv = argv}, &vgdb, error))
        return false;
    struct pollfd ended = {.fd = vgdb.report, .events = POLLIN};
    bool is_well = true;
    for (int i = 0; is_well && result->status == CALL_ANSWERED && i < SWITCH_POLLS &&
                    poll(&ended, 1, SWITCH_POLL_MS) <= 0;
         i++)
        is_well = hand_over(callgrind, input, result, error);
    callgrind->is_switched_on = process_stop(&vgdb, 0).exit_status == 0;
    if (!is_well || callgrind->is_switched_on || result->status != CALL_ANSWERED)
        return is_well;
    return FAIL(error, ERROR_MACHINE, "vgdb could not reach valgrind through its pipes in %s",
                callgrind->pipes);
}

typedef struct {
    long process;
    long part; // 0 for none
} DumpName;

// The end marker writes PROCESS.PART. Start-up may pass it too, so the call is the last part of the
// newest process that wrote any.
static DumpName last_dump(DIR *folder) {
    DumpName last = {0};
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        char *end;
        DumpName name = {.process = strtol(entry->d_name, &end, 10)};
        name.part = *end == '.' ? strtol(end + 1, NULL, 10) : 0;
        bool newer = last.part == 0 || name.process > last.process ||
                     (name.process == last.process && name.part > last.part);
        if (name.part > 0 && newer)
            last = name;
    }
    return last;
}

// A dump holds what ran since the last marker of either kind.
static bool read_dump(const Callgrind *callgrind, Buffer *dump) {
    DIR *folder = opendir(callgrind->dumps);
    if (folder == NULL)
        return false;
    DumpName last = last_dump(folder);
    closedir(folder);
    Buffer path = {0};
    buffer_printf(&path, "%s/%ld.%ld", callgrind->dumps, last.process, last.part);
    Error ignored;
    bool is_read = file_read(buffer_text(&path), MAX_DUMP_BYTES, dump, &ignored);
    buffer_free(&path);
    return is_read && strstr(buffer_text(dump), "\ntotals: ") != NULL;
}

bool callgrind_call(Callgrind *callgrind, const Case *input, double limit_seconds,
                    CallResult *result, Buffer *dump, Error *error) {
    if (!callgrind->is_switched_on) {
        if (!switch_on(callgrind, input, result, error))
            return false;
        if (result->status != CALL_ANSWERED)
            return true;
    }
    empty_folder(callgrind->dumps);
    if (!worker_call(callgrind->worker, input, limit_seconds, result, error))
        return false;
    callgrind->is_switched_on =
        result->status == CALL_ANSWERED && worker_is_running(callgrind->worker);
    return result->status != CALL_ANSWERED || read_dump(callgrind, dump) ||
           FAIL(error, ERROR_MACHINE, "callgrind wrote no count into %s; is its disk full?",
                callgrind->dumps);
}
