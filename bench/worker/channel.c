#include "bench/worker/channel.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { REQUESTS, REPLIES, OUTPUT, ERRORS, PIPE_COUNT };
enum { PIPE_BYTES = 1 << 20, DRAIN_BYTES = 1 << 16 };

// A signal that arrives just before poll() is noticed this much later at most.
static const double LONGEST_POLL_SECONDS = 0.5;

// The call is over when its reply begins, however long the answer takes to arrive.
static const double BODY_SECONDS = 10;

static void close_pipes(int pipes[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        close(pipes[i][READ_END]);
        close(pipes[i][WRITE_END]);
    }
}

static bool open_pipes(int pipes[][2], Error *error) {
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        if (pipe2(pipes[i], O_CLOEXEC) != 0) {
            error_set(error, ERROR_MACHINE, "cannot make a pipe to a worker: %s", strerror(errno));
            close_pipes(pipes, i);
            return false;
        }
        fcntl(pipes[i][i == REQUESTS ? WRITE_END : READ_END], F_SETFL, O_NONBLOCK);
    }
#ifdef F_SETPIPE_SZ
    fcntl(pipes[REQUESTS][WRITE_END], F_SETPIPE_SZ, PIPE_BYTES);
#endif
    return true;
}

bool channel_open(Channel *channel, Launch launch, Error *error) {
    int pipes[PIPE_COUNT][2];
    if (!open_pipes(pipes, error))
        return false;
    if (launch.descriptors[STDOUT_FILENO] == 0)
        launch.descriptors[STDOUT_FILENO] = pipes[OUTPUT][WRITE_END];
    if (launch.descriptors[STDERR_FILENO] == 0)
        launch.descriptors[STDERR_FILENO] = pipes[ERRORS][WRITE_END];
    launch.descriptors[PROTOCOL_REQUESTS] = pipes[REQUESTS][READ_END];
    launch.descriptors[PROTOCOL_REPLIES] = pipes[REPLIES][WRITE_END];
    Process process;
    if (!process_start(&launch, &process, error)) {
        close_pipes(pipes, PIPE_COUNT);
        return false;
    }
    for (size_t i = REPLIES; i < PIPE_COUNT; i++)
        close(pipes[i][WRITE_END]);
    *channel = (Channel){
        .is_open = true,
        .process = process,
        .requests = pipes[REQUESTS][WRITE_END],
        .requests_reader = pipes[REQUESTS][READ_END],
        .replies = pipes[REPLIES][READ_END],
        .output = pipes[OUTPUT][READ_END],
        .errors = pipes[ERRORS][READ_END],
    };
    return true;
}

static void keep_tail(Channel *channel, const char *bytes, size_t length) {
    size_t added = length < CHANNEL_TAIL_SIZE ? length : CHANNEL_TAIL_SIZE;
    size_t room = CHANNEL_TAIL_SIZE - added;
    size_t kept = channel->tail_length < room ? channel->tail_length : room;
    memmove(channel->tail, channel->tail + channel->tail_length - kept, kept);
    memcpy(channel->tail + kept, bytes + length - added, added);
    channel->tail_length = kept + added;
}

static void close_stream(int *stream) {
    if (*stream >= 0)
        close(*stream);
    *stream = -1;
}

// One read takes all that a pipe of the usual size holds.
static void drain(Channel *channel, int *stream) {
    if (*stream < 0)
        return;
    char bytes[DRAIN_BYTES];
    ssize_t length = read(*stream, bytes, sizeof bytes);
    if (length == 0)
        close_stream(stream);
    if (length <= 0)
        return;
    channel->printed += (size_t)length;
    if (stream == &channel->errors)
        keep_tail(channel, bytes, (size_t)length);
}

static ChannelStatus await(Channel *channel, int descriptor, short event, double deadline) {
    while (interrupt_signal() == 0) {
        struct pollfd watched[] = {
            {.fd = descriptor, .events = event},
            {.fd = channel->output, .events = POLLIN},
            {.fd = channel->errors, .events = POLLIN},
            {.fd = channel->process.report, .events = POLLIN},
        };
        double left = fmax(deadline - clock_seconds(), 0);
        if (poll(watched, COUNT_OF(watched), (int)ceil(fmin(left, LONGEST_POLL_SECONDS) * 1e3)) < 0)
            continue;
        if (watched[1].revents != 0)
            drain(channel, &channel->output);
        if (watched[2].revents != 0)
            drain(channel, &channel->errors);
        if (channel->printed > (size_t)CHANNEL_MAX_OUTPUT_MIB << 20)
            return CHANNEL_FLOODED;
        if (watched[0].revents != 0)
            return CHANNEL_OK;
        if (watched[3].revents != 0)
            return CHANNEL_ENDED;
        if (left == 0)
            return CHANNEL_LATE;
    }
    return CHANNEL_INTERRUPTED;
}

ChannelStatus channel_send(Channel *channel, const void *bytes, size_t length, double deadline) {
    channel->printed = 0;
    channel->tail_length = 0;
    for (size_t done = 0; done < length;) {
        ChannelStatus status = await(channel, channel->requests, POLLOUT, deadline);
        if (status != CHANNEL_OK)
            return status;
        ssize_t written = write(channel->requests, (const char *)bytes + done, length - done);
        if (written > 0)
            done += (size_t)written;
        else if (errno != EAGAIN && errno != EINTR)
            return CHANNEL_ENDED;
    }
    return CHANNEL_OK;
}

static ChannelStatus receive_bytes(Channel *channel, void *bytes, size_t length, double deadline) {
    for (size_t done = 0; done < length;) {
        ChannelStatus status = await(channel, channel->replies, POLLIN, deadline);
        if (status != CHANNEL_OK)
            return status;
        ssize_t got = read(channel->replies, (char *)bytes + done, length - done);
        if (got > 0)
            done += (size_t)got;
        else if (got == 0 || (errno != EAGAIN && errno != EINTR))
            return CHANNEL_ENDED;
    }
    return CHANNEL_OK;
}

ChannelStatus channel_receive(Channel *channel, double deadline) {
    Reply *reply = &channel->reply;
    ChannelStatus status = receive_bytes(channel, reply, sizeof *reply, deadline);
    if (status != CHANNEL_OK)
        return status;
    channel->printed = 0;
    channel->has_replied = true;
    if (reply->status < REPLY_OK || reply->status > REPLY_CRASH || reply->cause < CAUSE_NONE ||
        reply->cause >= CAUSE_COUNT || reply->body_bytes < 0)
        return CHANNEL_GARBLED;
    if (reply->body_bytes > (int64_t)PROTOCOL_MAX_BODY_MIB << 20)
        return CHANNEL_OVERSIZED;
    size_t length = (size_t)reply->body_bytes;
    channel->body = memory_resize(channel->body, length + 1, 1);
    channel->body[length] = '\0';
    return receive_bytes(channel, channel->body, length, deadline + BODY_SECONDS);
}

ProcessEnd channel_close(Channel *channel, double grace_seconds) {
    if (!channel->is_open)
        return (ProcessEnd){0};
    close(channel->requests);
    ProcessEnd end = process_stop(&channel->process, grace_seconds);
    drain(channel, &channel->errors);
    close(channel->requests_reader);
    close(channel->replies);
    close_stream(&channel->output);
    close_stream(&channel->errors);
    free(channel->body);
    channel->body = NULL;
    channel->is_open = channel->has_replied = false;
    return end;
}
