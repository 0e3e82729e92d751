#include "bench/program/runner.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "base/utf8.h"
#include "bench/worker/reply.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const double START_SECONDS = 30;
static const double EXIT_SECONDS = 2;
static const double ALLOWANCE_SECONDS = 0.5; // for making fresh state, and dropping it
static const double COUNTING_SLOWDOWN = 20;

struct Runner {
    Arena arena;
    Solver solver;
    Launch launch; // descriptors 0 and 1 are the files
    double slowdown;
    Channel channel;
    Value output;
    Buffer *bodies; // where set, it gets those of good replies
};

Runner *runner_create(const Solver *solver, Launch launch, bool is_counting) {
    Runner *runner = memory_alloc(1, sizeof *runner);
    *runner = (Runner){
        .solver = *solver, .launch = launch, .slowdown = is_counting ? COUNTING_SLOWDOWN : 1};
    return runner;
}

void runner_stop(Runner *runner) {
    channel_close(&runner->channel, 0);
}

void runner_destroy(Runner *runner) {
    if (runner == NULL)
        return;
    runner_stop(runner);
    for (int stream = STDIN_FILENO; stream <= STDOUT_FILENO; stream++)
        if (runner->launch.descriptors[stream] > 0)
            close(runner->launch.descriptors[stream]);
    if (runner->launch.folder != NULL)
        folder_remove(runner->launch.folder);
    value_free(&runner->output);
    arena_free(&runner->arena);
    free(runner);
}

pid_t runner_pid(const Runner *runner) {
    return runner->channel.is_open ? runner->channel.process.pid : 0;
}

static bool blame_machine(Error *error) {
    return FAIL(error, ERROR_MACHINE, "cannot hold a program's input and output: %s",
                strerror(errno));
}

static bool make_files(Runner *runner, Error *error) {
    Launch *launch = &runner->launch;
    if (launch->folder != NULL)
        return true;
    launch->folder = scratch_folder(&runner->arena, error);
    if (launch->folder == NULL)
        return false;
    launch->descriptors[STDIN_FILENO] = memfd_create("input", MFD_CLOEXEC);
    launch->descriptors[STDOUT_FILENO] = memfd_create("output", MFD_CLOEXEC);
    // Baekjoon runs programs in the root folder, so some of them open ./dev/stdin.
    return (launch->descriptors[STDIN_FILENO] > 0 && launch->descriptors[STDOUT_FILENO] > 0 &&
            symlink("/dev", arena_printf(&runner->arena, "%s/dev", launch->folder)) == 0) ||
           blame_machine(error);
}

static bool fill_file(int file, const Buffer *text) {
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
           file_write_all(file, text->bytes, text->length) && lseek(file, 0, SEEK_SET) == 0;
}

// A program may end the virtual machine, and its driver with it.
static void read_end(Runner *runner, double nanoseconds, CallResult *result) {
    ProcessEnd end = channel_close(&runner->channel, EXIT_SECONDS);
    result->nanoseconds = nanoseconds;
    if (end.signal != 0 || end.exit_status != 0)
        reply_read_end(&runner->solver, &runner->channel, end, result);
}

static bool ask(Runner *runner, const Request *request, double seconds, CallResult *result,
                Error *error) {
    Channel *channel = &runner->channel;
    double start = clock_seconds();
    double deadline = start + seconds;
    ChannelStatus status =
        request != NULL ? channel_send(channel, request, sizeof *request, deadline) : CHANNEL_OK;
    if (status == CHANNEL_OK)
        status = channel_receive(channel, deadline);
    *result = (CallResult){.peak_bytes = NAN};
    bool is_call = request != NULL && request->operation == OP_CALL;
    double wall_ns = (clock_seconds() - start) * 1e9;
    if (status == CHANNEL_ENDED && is_call)
        read_end(runner, wall_ns, result);
    else if (status == CHANNEL_OK)
        reply_read(&runner->solver, channel, result);
    else
        reply_read_failure(&runner->solver, channel, status, result);
    if (runner->bodies != NULL && status == CHANNEL_OK && result->status == CALL_ANSWERED)
        buffer_append(runner->bodies, channel->body, (size_t)channel->reply.body_bytes);
    if (is_call && result->nanoseconds < 0) // it left by a way that its driver does not watch
        result->nanoseconds = wall_ns;
    bool is_fit = result->status == CALL_ANSWERED
                      ? status == CHANNEL_OK && channel->reply.cause != CAUSE_EXIT
                      : status == CHANNEL_OK && runner->solver.file->runtime->forks;
    if (!is_fit)
        runner_stop(runner);
    return reply_is_solvers_doing(&runner->solver, result, error);
}

bool runner_begin(Runner *runner, Error *error) {
    return make_files(runner, error) && channel_open(&runner->channel, runner->launch, error);
}

bool runner_wake(Runner *runner, CallResult *result, Error *error) {
    const Request nothing = {.operation = OP_LOAD};
    return (runner->channel.is_open || runner_begin(runner, error)) &&
           ask(runner, runner->channel.has_replied ? &nothing : NULL,
               START_SECONDS * runner->slowdown, result, error);
}

static bool take_output(Runner *runner, CallResult *result, Error *error) {
    int file = runner->launch.descriptors[STDOUT_FILENO];
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return blame_machine(error);
    size_t length = (size_t)facts.st_size;
    // A full file refuses more. That kills some programs, and others never notice.
    if (length >= runner->launch.max_file_bytes)
        call_fail(result, CALL_CRASHED,
                  (Failure){CAUSE_OUTPUT, .mebibytes = (int64_t)(length >> 20)});
    if (result->status != CALL_ANSWERED)
        return true;
    Arena arena = {0};
    char *text = arena_alloc(&arena, length + 1, 1);
    bool is_read = pread(file, text, length, 0) == (ssize_t)length;
    if (strlen(text) < length || !utf8_is_valid(text, length))
        text = utf8_repair(&arena, text, length);
    value_make_empty(&runner->output, (ValueType){BASE_STRING, 0});
    value_push_string(&runner->output, text, strlen(text));
    result->answer = &runner->output;
    arena_free(&arena);
    return is_read || blame_machine(error);
}

static bool run_once(Runner *runner, Operation operation, double limit_seconds, CallResult *result,
                     Error *error) {
    if (!fill_file(runner->launch.descriptors[STDOUT_FILENO], &(Buffer){0}))
        return blame_machine(error);
    if (!ask(runner, &(Request){.operation = operation},
             limit_seconds + ALLOWANCE_SECONDS * runner->slowdown, result, error))
        return false;
    if (operation == OP_CALL && result->status == CALL_ANSWERED &&
        result->nanoseconds > limit_seconds * 1e9)
        result->status = CALL_TIMED_OUT;
    return take_output(runner, result, error);
}

bool runner_run(Runner *runner, Operation operation, const Buffer *input, double limit_seconds,
                CallResult *result, Error *error) {
    if (!runner->channel.has_replied && !runner_wake(runner, result, error))
        return false;
    if (!runner->channel.is_open)
        return true;
    if (!fill_file(runner->launch.descriptors[STDIN_FILENO], input))
        return blame_machine(error);
    return run_once(runner, operation, limit_seconds, result, error);
}

bool runner_trace(Runner *runner, const Request *request, const Buffer *input, double limit_seconds,
                  Buffer *trace, CallResult *result, Error *error) {
    if (!runner->channel.has_replied && !runner_wake(runner, result, error))
        return false;
    if (!runner->channel.is_open)
        return true;
    if (!fill_file(runner->launch.descriptors[STDIN_FILENO], input) ||
        !fill_file(runner->launch.descriptors[STDOUT_FILENO], &(Buffer){0}))
        return blame_machine(error);
    runner->bodies = trace;
    bool is_well = ask(runner, request, limit_seconds, result, error);
    runner->bodies = NULL;
    return is_well;
}

bool runner_run_unended(Runner *runner, const Buffer *input, double limit_seconds,
                        CallResult *result, Error *error) {
    int ends[2];
    runner_stop(runner);
    if (!make_files(runner, error))
        return false;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return blame_machine(error);
    Launch launch = runner->launch;
    launch.descriptors[STDIN_FILENO] = ends[0];
    bool is_well =
        (file_write_all(ends[1], input->bytes, input->length) || blame_machine(error)) &&
        channel_open(&runner->channel, launch, error) && runner_wake(runner, result, error) &&
        (!runner->channel.is_open || run_once(runner, OP_CALL, limit_seconds, result, error));
    runner_stop(runner);
    close(ends[0]);
    close(ends[1]);
    return is_well;
}
