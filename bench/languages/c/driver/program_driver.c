// Linked into a user's program, as C or as C++ (bench/program/runner.h). It serves requests before
// any of the program's own code has run, and each child goes on from here into main.
//
// It calls the kernel directly, since programs take names such as `read` and `wait` for their own.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, REPLY_CRASH = 2 };
enum { OP_LOAD = 1, OP_MEMORY = 4, OP_COUNT = 5, OP_RESIDENT = 6, OP_TRACE = 7 };
enum { STATUS, CAUSE, AMOUNT, BODY_BYTES, WORDS, FIRST_PRIORITY = 101 };
enum { TRACE_RETURNED, TRACE_STOPPED, TRACE_BYTES = 1 << 16 };

// From counters.c, where that is linked.
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((weak)) void
    ordo_trace(uint32_t *words, int64_t most_steps);

static int64_t operation;
static int64_t start;
static int64_t *amount; // shared with the child

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * (int64_t)1000000000 + now.tv_nsec;
}

static int64_t status_bytes(const char *key) {
    char text[4096] = "";
    long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/status", O_RDONLY);
    syscall(SYS_read, file, text, sizeof text - 1);
    syscall(SYS_close, file);
    const char *found = strstr(text, key);
    return found != NULL ? 1024 * strtoll(found + strlen(key), NULL, 10) : 0;
}

static void begin(void) {
    syscall(SYS_close, REQUESTS);
    syscall(SYS_close, REPLIES);
    *amount = -1;
    start = operation == OP_MEMORY ? status_bytes("RssAnon:") : (nanoseconds(), nanoseconds());
    if (operation == OP_COUNT)
        getpgrp();
}

// Memory is that of the pages that it touched, without those of its code.
static void finish(void) {
    if (operation == OP_COUNT)
        getppid();
    if (operation == OP_MEMORY)
        *amount = status_bytes("VmHWM:") - status_bytes("RssFile:") - start;
    else if (operation == OP_RESIDENT)
        *amount = status_bytes("VmHWM:");
    else
        *amount = nanoseconds() - start;
}

__attribute__((destructor(FIRST_PRIORITY))) static void finish_at_exit(void) {
    fflush(NULL);
    finish();
}

// The linker puts this in the place of _exit, which runs no destructor.
#ifdef __cplusplus
extern "C"
#endif
    void
    ordo_exit(int status) {
    finish();
    syscall(SYS_exit_group, status);
}

__attribute__((constructor(FIRST_PRIORITY))) static void serve(void) {
    amount = (int64_t *)mmap(NULL, TRACE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
                             -1, 0);
    uint32_t *trace = (uint32_t *)(amount + 1);
    int64_t reply[WORDS] = {0};
    int64_t request[WORDS];
    while (syscall(SYS_write, REPLIES, reply, sizeof reply) == sizeof reply &&
           (reply[BODY_BYTES] == 0 || syscall(SYS_write, REPLIES, trace, reply[BODY_BYTES]) > 0) &&
           syscall(SYS_read, REQUESTS, request, sizeof request) == sizeof request) {
        operation = request[0];
        int status = 0;
        if (operation != OP_LOAD) {
            pid_t child = fork();
            if (child == 0) {
                begin();
                if (operation == OP_TRACE)
                    ordo_trace(trace, request[3]);
                return;
            }
            if (child < 0 || syscall(SYS_wait4, child, &status, 0, NULL) < 0)
                break;
        }
        reply[BODY_BYTES] = operation == OP_TRACE ? 2 * sizeof *trace * (1 + trace[1]) : 0;
        if (operation == OP_TRACE && status == 0 && trace[0] != TRACE_STOPPED)
            trace[0] = TRACE_RETURNED;
        status = operation == OP_TRACE ? 0 : status;
        reply[STATUS] = status != 0 ? REPLY_CRASH : 0;
        reply[AMOUNT] = status != 0 ? status : *amount;
    }
    syscall(SYS_exit_group, 1);
}
