// Writing a run's journal: one line for each record, appended under a lock.
#include "record/run.h"

#include "base/files.h"
#include "record/entry.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool cannot_write(const char *folder, int cause, Error *error) {
    return FAIL(error, ERROR_MACHINE, "cannot write %s/run.jsonl: %s", folder, strerror(cause));
}

// The lock goes with the descriptor, so a killed run leaves none behind.
static int open_locked(const char *path, int flags, Error *error) {
    int journal = open(path, O_RDWR | O_APPEND | O_CLOEXEC | flags, 0666);
    if (journal < 0) {
        error_set(error, ERROR_MACHINE, "cannot write %s: %s", path, strerror(errno));
    } else if (flock(journal, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        error_set(error, ERROR_INPUT,
                  "%s holds a run that another ordo is still writing; choose another --out", path);
        close(journal);
        return -1;
    }
    return journal;
}

// A line that does not fit is taken back, so that a full disk leaves whole records only.
static bool append(Run *run, const char *bytes, size_t length, Error *error) {
    if (run->journal == 0)
        return true;
    if (file_write_all(run->journal, bytes, length)) {
        run->journal_bytes += length;
        return true;
    }
    int cause = errno;
    return cannot_write(run->folder,
                        ftruncate(run->journal, (off_t)run->journal_bytes) == 0 ? cause : errno,
                        error);
}

static bool save(Run *run, json_t *entry, bool (*take)(Run *, json_t *, Error *), Error *error) {
    char *text = json_dumps(entry, JSON_COMPACT | SCHEMA_DUMP_FLAGS);
    json_decref(entry);
    json_t *as_read = json_loads(text, 0, NULL);
    bool saved = take(run, as_read, error);
    if (saved) {
        size_t length = strlen(text);
        text[length] = '\n';
        saved = append(run, text, length + 1, error);
    } else {
        error_prefix(error, "ordo made a record that it cannot read, which is a bug in ordo: ");
    }
    json_decref(as_read);
    free(text);
    return saved;
}

bool run_add_entry(Run *run, json_t *entry, Error *error) {
    return save(run, entry, entry_take, error);
}

static bool add(Run *run, const char *kind, const Schema *schema, const void *record,
                Error *error) {
    return run_add_entry(run, entry_of(kind, schema_write(schema, record)), error);
}

static bool start_journal(Run *run, const char *folder, Error *error) {
    if (!folder_create(folder, error))
        return false;
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    run->folder = arena_substring(&run->arena, folder, length);
    int journal = open_locked(run_journal_path(&run->arena, folder), O_CREAT, error);
    if (journal < 0)
        return false;
    run->journal = journal;
    return lseek(journal, 0, SEEK_END) == 0 ||
           FAIL(error, ERROR_INPUT,
                "%s already holds a run; finish it with --resume, or choose another --out", folder);
}

bool run_create(const char *folder, const HeaderRecord *header, Run *run, Error *error) {
    *run = (Run){0};
    return (folder == NULL || start_journal(run, folder, error)) &&
           save(run, entry_header(header), entry_take_header, error);
}

// Drops a cut-off last line, and ends a whole one that lacks its newline.
static bool trim_journal(Run *run, Error *error) {
    char last;
    if (ftruncate(run->journal, (off_t)run->journal_bytes) != 0 ||
        pread(run->journal, &last, 1, (off_t)run->journal_bytes - 1) != 1)
        return cannot_write(run->folder, errno, error);
    return last == '\n' || append(run, "\n", 1, error);
}

bool run_reopen(const char *path, Run *run, Error *error) {
    *run = (Run){0};
    Arena arena = {0};
    int journal = open_locked(run_journal_path(&arena, path), 0, error);
    arena_free(&arena);
    if (journal < 0)
        return false;
    bool loaded = run_load(path, run, error);
    run->journal = journal;
    return loaded && trim_journal(run, error) &&
           (run->format == RUN_FORMAT_VERSION ||
            save(run, entry_of("format", json_pack("{si}", "version", RUN_FORMAT_VERSION)),
                 entry_take, error));
}

void run_free(Run *run) {
    if (run->journal != 0)
        close(run->journal);
    arena_free(&run->arena);
    *run = (Run){0};
}

bool run_add_problem(Run *run, const ProblemRecord *problem, Error *error) {
    return add(run, "problem", &PROBLEM_SCHEMA, problem, error);
}

bool run_add_target(Run *run, const TargetRecord *target, Error *error) {
    return add(run, "target", &TARGET_SCHEMA, target, error);
}

bool run_add_check(Run *run, const CheckRecord *check, Error *error) {
    return add(run, "check", &CHECK_SCHEMA, check, error);
}

bool run_add_series(Run *run, const SeriesRecord *series, Error *error) {
    return add(run, "series", &SERIES_SCHEMA, series, error);
}

bool run_add_noise(Run *run, const NoiseRecord *noise, Error *error) {
    return add(run, "noise", &NOISE_SCHEMA, noise, error);
}

bool run_add_verdict(Run *run, const VerdictRecord *verdict, Error *error) {
    return add(run, "verdict", &VERDICT_SCHEMA, verdict, error);
}

bool run_add_profile(Run *run, const ProfileRecord *profile, Error *error) {
    return add(run, "profile", &PROFILE_SCHEMA, profile, error);
}

bool run_add_space(Run *run, const SpaceRecord *space, Error *error) {
    return add(run, "space", &SPACE_SCHEMA, space, error);
}

bool run_add_limit(Run *run, const LimitRecord *limit, Error *error) {
    return add(run, "limit", &LIMIT_SCHEMA, limit, error);
}

bool run_add_unrun(Run *run, const UnrunRecord *file, Error *error) {
    return add(run, "unrun", &UNRUN_SCHEMA, file, error);
}

bool run_add_measurements(Run *run, const Measurement *measurements, size_t count, Error *error) {
    json_t *items = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(items, schema_write(&MEASUREMENT_SCHEMA, &measurements[i]));
    return save(run, entry_of("measurements", json_pack("{so}", "measurements", items)), entry_take,
                error);
}

bool run_finish(Run *run, Error *error) {
    if (run->finished)
        return true;
    json_t *fields = json_pack("{sI}", "measurement_count", (json_int_t)run->measurement_count);
    if (!save(run, entry_of("end", fields), entry_take, error))
        return false;
    return run->journal == 0 || fdatasync(run->journal) == 0 || errno == EINVAL ||
           cannot_write(run->folder, errno, error);
}
