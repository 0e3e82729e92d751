#include "bench/worker/reply.h"

#include "base/files.h"
#include "base/interrupt.h"
#include "bench/languages/conversion.h"
#include "bench/worker/death.h"
#include "bench/worker/wire.h"
#include "problems/json_answer.h"

#include <math.h>
#include <stdlib.h>

static const double EXIT_SECONDS = 2;

static void read_death(const Solver *solver, const Channel *channel, ProcessEnd end,
                       CallResult *result) {
    Arena arena = {0};
    Failure failure = death_read(&arena, end, channel->tail, channel->tail_length);
    if (failure.cause == CAUSE_ASSERTION && solver->file != NULL)
        failure.text = file_rename_in(&arena, solver->file, failure.text);
    call_fail(result, CALL_CRASHED, failure);
    arena_free(&arena);
}

void reply_read_end(const Solver *solver, const Channel *channel, ProcessEnd end,
                    CallResult *result) {
    if (solver_is_program(solver) && end.signal == 0)
        call_fail(result, CALL_CRASHED, (Failure){CAUSE_EXIT_STATUS, .number = end.exit_status});
    else
        read_death(solver, channel, end, result);
}

static Failure thrown(const Solver *solver, const Reply *reply, const char *body) {
    Failure failure = {(Cause)reply->cause, .text = body, .line = reply->amount};
    if (solver->file != NULL)
        failure.file = path_base_name(solver->file->source->path);
    if (solver->file != NULL && failure.cause == CAUSE_PACKAGE)
        failure.other = language_install_command(solver->file->source->language, body);
    if (failure.cause == CAUSE_EXIT) {
        failure.number = strtoll(body, NULL, 10);
        failure.text = NULL;
    }
    return failure;
}

void reply_read(const Solver *solver, const Channel *channel, CallResult *result) {
    const Reply *reply = &channel->reply;
    if (reply->status == REPLY_OK)
        result->nanoseconds = (double)reply->amount;
    else if (reply->status == REPLY_NO_VALUE)
        call_fail(result, CALL_NO_VALUE,
                  (Failure){reply->cause != CAUSE_NONE ? (Cause)reply->cause : CAUSE_WRONG_TYPE,
                            .text = reply->body_bytes > 0 ? channel->body : NULL});
    else if (reply->body_bytes == 0)
        reply_read_end(solver, channel, process_end_of((int)reply->amount), result);
    else
        call_fail(result, CALL_CRASHED, thrown(solver, reply, channel->body));
}

bool reply_is_solvers_doing(const Solver *solver, const CallResult *result, Error *error) {
    // Ctrl-C may have reached the worker too: that is no crash.
    if (!interrupt_check(error))
        return false;
    if (result->failure.cause != CAUSE_PACKAGE)
        return true;
    Arena arena = {0};
    error_set(error, ERROR_MACHINE, "%s: %s", solver->target, call_failure_words(&arena, result));
    arena_free(&arena);
    return false;
}

static void blame_garbling(CallResult *result) {
    call_fail(result, CALL_CRASHED, (Failure){CAUSE_GARBLED, .number = PROTOCOL_REPLIES});
}

void reply_read_failure(const Solver *solver, Channel *channel, ChannelStatus status,
                        CallResult *result) {
    result->status = status == CHANNEL_LATE ? CALL_TIMED_OUT : CALL_CRASHED;
    if (status == CHANNEL_ENDED)
        read_death(solver, channel, channel_close(channel, EXIT_SECONDS), result);
    else if (status == CHANNEL_FLOODED)
        call_fail(result, CALL_CRASHED,
                  (Failure){CAUSE_OUTPUT, .mebibytes = CHANNEL_MAX_OUTPUT_MIB});
    else if (status == CHANNEL_OVERSIZED)
        call_fail(result, CALL_NO_VALUE,
                  (Failure){CAUSE_HUGE_ANSWER, .mebibytes = PROTOCOL_MAX_BODY_MIB});
    else if (status == CHANNEL_GARBLED)
        blame_garbling(result);
}

// A judge compares by value, so where it wants integers, 3.0 is 3.
static void make_whole(Value *answer) {
    for (size_t i = 0; i < answer->count; i++)
        if (answer->reals[i] != floor(answer->reals[i]) || !(fabs(answer->reals[i]) < 0x1p63))
            return;
    for (size_t i = 0; i < answer->count; i++)
        answer->longs[i] = (int64_t)answer->reals[i];
    answer->type.base = BASE_LONG;
}

static bool is_finite(const Value *answer) {
    for (size_t i = 0; answer->type.base == BASE_DOUBLE && i < answer->count; i++)
        if (!isfinite(answer->reals[i]))
            return false;
    return true;
}

// Only a built-in problem is sure of its answer's type: another's may rest on a few examples.
static bool has_wrong_type(const Problem *problem, const Value *answer) {
    ValueType wanted = problem->answer;
    if (answer->count == 0 || variant_oracle(problem) == NULL)
        return false;
    if (value_type_is_integer(wanted) && value_type_is_integer(answer->type))
        wanted.base = answer->type.base;
    return !value_type_equal(answer->type, wanted);
}

static bool take_json(const Problem *problem, AnswerForm form, Value *answer, CallResult *result) {
    Buffer json = {0};
    const char *flaw = node_answer_write(problem, form, value_string(answer, 0), &json);
    if (flaw != NULL)
        call_fail(result, CALL_NO_VALUE, (Failure){CAUSE_WRONG_TYPE, .text = flaw});
    else
        json_answer_take(buffer_text(&json), answer);
    buffer_free(&json);
    return flaw == NULL;
}

static void take_answer(const Solver *solver, const char **cursor, const char *end, Value *answer,
                        CallResult *result) {
    if (!wire_take_value(cursor, end, answer)) {
        blame_garbling(result);
        return;
    }
    const AnswerForm form = solver->file != NULL
                                ? conversion_answer_form(solver->file->source, solver->problem)
                                : ANSWER_FLAT;
    if (form != ANSWER_FLAT && value_type_equal(answer->type, (ValueType){BASE_STRING, 0}) &&
        !take_json(solver->problem, form, answer, result))
        return;
    if (answer->type.base == BASE_DOUBLE && value_type_is_integer(solver->problem->answer))
        make_whole(answer);
    if (is_finite(answer) && !has_wrong_type(solver->problem, answer))
        return;
    Arena arena = {0};
    call_fail(result, CALL_NO_VALUE,
              is_finite(answer) ? (Failure){CAUSE_WRONG_TYPE, .text = answer_shown(&arena, answer)}
                                : (Failure){.cause = CAUSE_NOT_FINITE});
    arena_free(&arena);
}

void reply_read_answer(const Solver *solver, const Channel *channel, Value *answer,
                       CallResult *result) {
    const char *cursor = channel->body;
    take_answer(solver, &cursor, cursor + channel->reply.body_bytes, answer, result);
    result->answer = result->status == CALL_ANSWERED ? answer : NULL;
}

void reply_check_answers(const Solver *solver, const Channel *channel, AnswerKey *key,
                         CallResult *result) {
    const char *cursor = channel->body, *end = cursor + channel->reply.body_bytes;
    Value answer = {0};
    while (cursor < end && result->status == CALL_ANSWERED) {
        int64_t index;
        if (wire_take_word(&cursor, end, &index) && (size_t)index < key->pool->count)
            take_answer(solver, &cursor, end, &answer, result);
        else
            blame_garbling(result);
        if (result->status == CALL_ANSWERED)
            answer_key_check(key, (size_t)index, &answer, result);
    }
    value_free(&answer);
}
