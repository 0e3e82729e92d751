#include "bench/profile/profiler.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "bench/count/callgrind.h"
#include "bench/profile/call_graph.h"
#include "bench/profile/request.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_REPORT_BYTES = 16 << 20 };

struct Profiler {
    Arena arena;
    ProfileKind kind;
    Solver solver;
    LineTable lines;
    const char *report;
    const char *environment[3];
    Callgrind *callgrind; // or else a worker
    Worker *worker;
};

static const char *const KIND_NAMES[] = {
    [PROFILE_SAMPLES] = "samples", [PROFILE_EXECUTIONS] = "executions", [PROFILE_SPACE] = "space"};

static bool start_reporting(Profiler *profiler, Error *error) {
    Arena *arena = &profiler->arena;
    const char *folder = scratch_folder(arena, error);
    if (folder == NULL)
        return false;
    profiler->report = arena_printf(arena, "%s/report", folder);
    profiler->environment[0] =
        arena_printf(arena, PROFILE_KIND_VARIABLE "=%s", KIND_NAMES[profiler->kind]);
    profiler->environment[1] = arena_printf(arena, PROFILE_REPORT_VARIABLE "=%s", profiler->report);
    Purpose purpose = profiler->kind == PROFILE_SPACE ? PURPOSE_SPACE : PURPOSE_PROFILING;
    profiler->worker = worker_create_for(
        &profiler->solver, (WorkerPlan){purpose, .environment = profiler->environment});
    return true;
}

Profiler *profiler_create(const Solver *solver, ProfileKind kind, Error *error) {
    Profiler *profiler = memory_alloc(1, sizeof *profiler);
    profiler->kind = kind;
    profiler->solver = *solver;
    profiler->lines.file = solver->file;
    if (kind == PROFILE_INSTRUCTIONS)
        profiler->callgrind = callgrind_create(solver, CALL_GRAPH_OPTIONS, NULL, error);
    else if (kind == PROFILE_SPACE && solver_is_native(solver))
        profiler->worker = worker_create(solver);
    else
        start_reporting(profiler, error);
    if (profiler->callgrind != NULL || profiler->worker != NULL)
        return profiler;
    profiler_destroy(profiler);
    return NULL;
}

void profiler_destroy(Profiler *profiler) {
    if (profiler == NULL)
        return;
    callgrind_destroy(profiler->callgrind);
    if (profiler->worker != NULL)
        worker_destroy(profiler->worker);
    arena_free(&profiler->lines.arena);
    arena_free(&profiler->arena);
    free(profiler);
}

static bool count_lines(Profiler *profiler, const Case *input, double limit_seconds,
                        CallResult *result, Profile *profile, Error *error) {
    Buffer dump = {0};
    bool is_well =
        callgrind_call(profiler->callgrind, input, limit_seconds, result, &dump, error) &&
        (dump.length == 0 || call_graph_charge(&profiler->lines, dump.bytes, profile, error));
    buffer_free(&dump);
    return is_well;
}

// A call that ends its process on its own leaves no report, and adds nothing.
static bool take_report(Profiler *profiler, const Case *input, double limit_seconds,
                        CallResult *result, Profile *profile, Error *error) {
    unlink(profiler->report);
    if (!worker_call(profiler->worker, input, limit_seconds, result, error))
        return false;
    if (result->status != CALL_ANSWERED)
        return true;
    Buffer report = {0};
    buffer_add(&report, "\n");
    bool is_well = (!file_exists(profiler->report) ||
                    file_read(profiler->report, MAX_REPORT_BYTES, &report, error)) &&
                   profile_add_report(profile, &profiler->lines, report.bytes, error);
    buffer_free(&report);
    return is_well;
}

bool profiler_call(Profiler *profiler, const Case *input, double limit_seconds, CallResult *result,
                   Profile *profile, Error *error) {
    if (profiler->callgrind != NULL)
        return count_lines(profiler, input, limit_seconds, result, profile, error);
    if (profiler->report != NULL)
        return take_report(profiler, input, limit_seconds, result, profile, error);
    if (!worker_measure_memory(profiler->worker, input, limit_seconds, result, error))
        return false;
    profile->bytes = profile->bytes_at_most = result->peak_bytes;
    profile->depth = 0;
    return true;
}

double profiler_seconds(const Profiler *profiler) {
    return profiler->worker != NULL ? worker_seconds(profiler->worker) : 0;
}
