#include "bench/program/program.h"

#include "base/clock.h"
#include "base/memory.h"
#include "bench/worker/launch.h"
#include "problems/layout/words.h"
#include "problems/layout/write.h"

#include <math.h>
#include <stdlib.h>

enum { TIMED_STARTS = 3 };

struct Program {
    Solver solver;
    Arena arena;
    Runner *runner;
    pid_t used_process; // the last one that ran the program

    // Beside a counting runner, to see that padding changes nothing.
    Runner *plain;
    Value plain_output;
    bool misreads_padding;
};

Program *program_create(const Solver *solver, Launch launch, bool is_counting) {
    Program *program = memory_alloc(1, sizeof *program);
    program->solver = *solver;
    program->runner = runner_create(solver, launch, is_counting);
    if (is_counting && solver->evens_digits)
        program->plain =
            runner_create(solver, worker_launch(&program->arena, solver, (WorkerPlan){0}), false);
    return program;
}

void program_destroy(Program *program) {
    if (program == NULL)
        return;
    runner_destroy(program->runner);
    runner_destroy(program->plain);
    value_free(&program->plain_output);
    arena_free(&program->arena);
    free(program);
}

Runner *program_runner(const Program *program) {
    return program->runner;
}

// A virtual machine that has run the program before is quicker than the judge's.
static bool is_warm(const Program *program) {
    return !program->solver.file->runtime->forks && program->used_process != 0 &&
           program->used_process == runner_pid(program->runner);
}

static bool run(Program *program, Operation operation, const Buffer *text, double limit_seconds,
                CallResult *result, Error *error) {
    bool is_well = runner_run(program->runner, operation, text, limit_seconds, result, error);
    program->used_process = runner_pid(program->runner);
    return is_well;
}

// A program may print its input back, zeros and all.
static bool is_same_but_for_zeros(const Value *plain, const Value *padded) {
    const char *left = value_string(plain, 0), *left_end = left + strlen(left);
    const char *right = value_string(padded, 0), *right_end = right + strlen(right);
    for (;;) {
        Word first = word_next(&left, left_end), second = word_next(&right, right_end);
        int64_t a, b;
        if (!word_equal(first, second) &&
            !(word_to_integer(first, &a) && word_to_integer(second, &b) && a == b))
            return false;
        if (first.length == 0)
            return true;
    }
}

// Reading costs by the digit, so numbers that grow with a size would look like a logarithm. They
// are counted at one width, as long as the program prints the same for both texts.
static bool pad_if_harmless(Program *program, const Case *input, Buffer *text, double limit_seconds,
                            Error *error) {
    Buffer padded = {0};
    layout_write_padded(input, &padded);
    value_free(&program->plain_output);
    CallResult result = {.status = CALL_CRASHED};
    bool is_well = padded.length == text->length || program->misreads_padding ||
                   runner_run(program->plain, OP_CALL, text, limit_seconds, &result, error);
    if (is_well && result.status == CALL_ANSWERED) {
        program->plain_output = value_copy(result.answer);
        is_well = runner_run(program->plain, OP_CALL, &padded, limit_seconds, &result, error);
        program->misreads_padding = !is_well || result.status != CALL_ANSWERED ||
                                    !is_same_but_for_zeros(&program->plain_output, result.answer);
        if (!program->misreads_padding) {
            buffer_clear(text);
            buffer_append(text, padded.bytes, padded.length);
        }
    }
    buffer_free(&padded);
    return is_well;
}

static bool run_counted(Program *program, const Case *input, Buffer *text, double limit_seconds,
                        CallResult *result, Error *error) {
    if (program->plain != NULL && !pad_if_harmless(program, input, text, limit_seconds, error))
        return false;
    // A virtual machine's first run loads and links what it uses, which no count should hold.
    bool is_rehearsal = !program->solver.file->runtime->forks && !is_warm(program);
    if (!run(program, OP_COUNT, text, limit_seconds, result, error) ||
        (is_rehearsal && is_warm(program) &&
         !run(program, OP_COUNT, text, limit_seconds, result, error)))
        return false;
    if (result->status == CALL_ANSWERED && program->plain_output.items != NULL)
        result->answer = &program->plain_output;
    return true;
}

bool program_call(Program *program, Operation operation, const Case *input, double limit_seconds,
                  CallResult *result, Error *error) {
    if (!case_is_made(input, error))
        return false;
    Buffer text = {0};
    layout_write(input, &text);
    // Small cases come by the thousand, and their times decide nothing.
    if (operation != OP_COUNT && is_warm(program) && !problem_is_small(input))
        runner_stop(program->runner);
    bool is_well = operation == OP_COUNT
                       ? run_counted(program, input, &text, limit_seconds, result, error)
                       : run(program, operation, &text, limit_seconds, result, error);
    buffer_free(&text);
    return is_well;
}

bool program_trace(Program *program, const Case *input, int64_t most_steps, double limit_seconds,
                   Buffer *trace, CallResult *result, Error *error) {
    if (input != NULL && !case_is_made(input, error))
        return false;
    Buffer text = {0};
    if (input != NULL)
        layout_write(input, &text);
    Request request = {OP_TRACE, .b = input != NULL, .c = most_steps};
    bool is_well =
        runner_trace(program->runner, &request, &text, limit_seconds, trace, result, error);
    buffer_free(&text);
    return is_well;
}

bool program_time(Program *program, size_t first, size_t count, AnswerKey *key,
                  double limit_seconds, CallResult *result, Error *error) {
    Buffer text = {0};
    double nanoseconds = 0;
    bool is_well = true;
    *result = (CallResult){.status = CALL_ANSWERED};
    for (size_t i = first; is_well && result->status == CALL_ANSWERED && i < first + count; i++) {
        size_t index = i % key->pool->count;
        buffer_clear(&text);
        layout_write(&key->pool->cases[index], &text);
        if (is_warm(program))
            runner_stop(program->runner);
        is_well = case_is_made(&key->pool->cases[index], error) &&
                  run(program, OP_CALL, &text, limit_seconds - nanoseconds / 1e9, result, error);
        nanoseconds += result->nanoseconds;
        if (is_well && result->status == CALL_ANSWERED)
            answer_key_check(key, index, result->answer, result);
    }
    result->nanoseconds = nanoseconds / (double)count;
    buffer_free(&text);
    return is_well;
}

bool program_time_start_up(const Solver *solver, double *nanoseconds, Error *error) {
    Arena arena = {0};
    Runner *runner = runner_create(solver, worker_launch(&arena, solver, (WorkerPlan){0}), false);
    bool is_well = true;
    *nanoseconds = NAN;
    for (int i = 0; is_well && i < TIMED_STARTS; i++) {
        CallResult result;
        double start = clock_seconds();
        is_well = runner_wake(runner, &result, error);
        if (is_well && result.status == CALL_ANSWERED)
            *nanoseconds = fmin(*nanoseconds, (clock_seconds() - start) * 1e9);
        runner_stop(runner);
    }
    runner_destroy(runner);
    arena_free(&arena);
    return is_well;
}
