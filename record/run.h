// A run in memory, and its journal on disk (docs/run-format.md).
#pragma once

#include "record/check.h"
#include "record/limit.h"
#include "record/profile.h"
#include "record/setup.h"
#include "record/timing.h"
#include "record/verdict.h"

#define RUN_FILE_NAME "run.jsonl"
enum { RUN_FORMAT_VERSION = 3 };

// Records never change, and a pointer to one is valid until run_free. Every record's target and
// problem is among `targets` and `problems`.
typedef struct {
    Arena arena;
    const char *folder;   // NULL for a run that lives in memory alone
    int journal;          // 0 unless open for writing
    size_t journal_bytes; // up to the end of its last whole record
    int64_t format;       // of the lines that come next
    HeaderRecord header;
    ProblemRecord *problems;
    size_t problem_count;
    TargetRecord *targets;
    size_t target_count;
    CheckRecord *checks;
    size_t check_count;
    SeriesRecord *series;
    size_t series_count;
    Measurement *measurements;
    size_t measurement_count;
    NoiseRecord *noise;
    size_t noise_count;
    VerdictRecord *verdicts;
    size_t verdict_count;
    ProfileRecord *profiles;
    size_t profile_count;
    SpaceRecord *spaces;
    size_t space_count;
    LimitRecord *limits;
    size_t limit_count;
    UnrunRecord *unrun;
    size_t unrun_count;
    bool finished;
    const char *warning; // set where a cut-off last line was left out
} Run;

// Starts a run in `folder`, which must hold none, and locks it. A NULL folder saves nothing.
bool run_create(const char *folder, const HeaderRecord *header, Run *run, Error *error);

// `path` is a run's folder, or its journal.
bool run_load(const char *path, Run *run, Error *error);

// The journal that `path`, a run's folder or its journal, stands for.
const char *run_journal_path(Arena *arena, const char *path);

// As run_load, then locks the run and opens it for more records.
bool run_reopen(const char *path, Run *run, Error *error);

// Reads a journal's text; `name` is for messages.
bool run_parse(const char *name, const char *text, size_t length, Run *run, Error *error);

// Safe on a zeroed Run, and after any failure above.
void run_free(Run *run);

// Each saves a deep copy, on disk before it returns.
bool run_add_problem(Run *run, const ProblemRecord *problem, Error *error);
bool run_add_target(Run *run, const TargetRecord *target, Error *error);
bool run_add_check(Run *run, const CheckRecord *check, Error *error);
bool run_add_series(Run *run, const SeriesRecord *series, Error *error);
bool run_add_noise(Run *run, const NoiseRecord *noise, Error *error);
bool run_add_verdict(Run *run, const VerdictRecord *verdict, Error *error);
bool run_add_profile(Run *run, const ProfileRecord *profile, Error *error);
bool run_add_space(Run *run, const SpaceRecord *space, Error *error);
bool run_add_limit(Run *run, const LimitRecord *limit, Error *error);
bool run_add_unrun(Run *run, const UnrunRecord *file, Error *error);
// All or none: the measurements of one group finish together.
bool run_add_measurements(Run *run, const Measurement *measurements, size_t count, Error *error);
// A line that another journal of the same run holds; it is released.
bool run_add_entry(Run *run, json_t *entry, Error *error);
bool run_finish(Run *run, Error *error);
