// process_run: feeds a program and collects what it prints.
#include "base/clock.h"
#include "base/interrupt.h"
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, STREAMS, POLL_MILLISECONDS = 100 };

static void close_stream(struct pollfd *stream) {
    if (stream->fd >= 0)
        close(stream->fd);
    stream->fd = -1;
}

static bool open_streams(struct pollfd ours[STREAMS], int theirs[STREAMS]) {
    for (int i = 0; i < STREAMS; i++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            return false;
        ours[i] = (struct pollfd){.fd = ends[i == INPUT], .events = i == INPUT ? POLLOUT : POLLIN};
        theirs[i] = ends[i != INPUT];
        fcntl(ours[i].fd, F_SETFL, O_NONBLOCK);
    }
    return true;
}

static void feed(struct pollfd *stream, const Capture *capture, size_t *fed) {
    size_t left = capture->input_length - *fed;
    bool has_reader = (stream->revents & POLLERR) == 0;
    ssize_t written =
        left > 0 && has_reader ? write(stream->fd, (const char *)capture->input + *fed, left) : 0;
    if (written > 0)
        *fed += (size_t)written;
    else if (written == 0 || (errno != EAGAIN && errno != EINTR))
        close_stream(stream);
}

static void collect(struct pollfd *stream, size_t max_bytes, Buffer *into) {
    char chunk[1 << 16];
    ssize_t length = read(stream->fd, chunk, sizeof chunk);
    if (length > 0) {
        size_t room = max_bytes == 0             ? sizeof chunk
                      : max_bytes > into->length ? max_bytes - into->length
                                                 : 0;
        buffer_append(into, chunk, (size_t)length < room ? (size_t)length : room);
    } else if (length == 0 || (errno != EAGAIN && errno != EINTR)) {
        close_stream(stream);
    }
}

// `streams` ends with the keeper's report. Returns whether the program ended in time.
static bool exchange(struct pollfd streams[STREAMS + 1], Capture *capture) {
    double deadline =
        capture->limit_seconds > 0 ? clock_seconds() + capture->limit_seconds : HUGE_VAL;
    size_t fed = 0;
    while (streams[OUTPUT].fd >= 0 || streams[ERRORS].fd >= 0 || streams[STREAMS].fd >= 0) {
        if (interrupt_signal() != 0 || clock_seconds() > deadline)
            return false;
        if (poll(streams, STREAMS + 1, POLL_MILLISECONDS) <= 0)
            continue;
        if (streams[INPUT].revents != 0)
            feed(&streams[INPUT], capture, &fed);
        if (streams[OUTPUT].revents != 0)
            collect(&streams[OUTPUT], capture->max_output_bytes, &capture->output);
        if (streams[ERRORS].revents != 0)
            collect(&streams[ERRORS], capture->max_output_bytes, &capture->errors);
        if (streams[STREAMS].revents != 0)
            streams[STREAMS].fd = -1;
    }
    return true;
}

bool process_run(const Launch *launch, Capture *capture, Error *error) {
    struct pollfd streams[STREAMS + 1] = {{.fd = -1}, {.fd = -1}, {.fd = -1}};
    Launch piped = *launch;
    memset(piped.descriptors, 0, STREAMS * sizeof(int));
    Process process;
    bool started =
        open_streams(streams, piped.descriptors)
            ? process_start(&piped, &process, error)
            : FAIL(error, ERROR_MACHINE, "cannot start %s: %s", launch->argv[0], strerror(errno));
    for (int i = 0; i < STREAMS; i++)
        if (piped.descriptors[i] != 0)
            close(piped.descriptors[i]);
    if (started) {
        streams[STREAMS] = (struct pollfd){.fd = process.report, .events = POLLIN};
        bool in_time = exchange(streams, capture);
        capture->end = process_stop(&process, 0);
        capture->end.timed_out = !in_time;
    }
    for (int i = 0; i < STREAMS; i++)
        close_stream(&streams[i]);
    return started && interrupt_check(error);
}
