#include "base/cores.h"

#include "base/files.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

#ifdef __linux__
#include <sched.h>

int cores_current(void) {
    return sched_getcpu();
}

size_t cores_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

void cores_pin(pid_t process, int core) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    if (core >= 0)
        CPU_SET((size_t)core, &cores);
    else if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return;
    sched_setaffinity(process, sizeof cores, &cores);
}
#else
int cores_current(void) {
    return -1;
}

size_t cores_count(void) {
    return 1;
}

void cores_pin(pid_t process, int core) {
    (void)process;
    (void)core;
}
#endif

bool cores_have_room(void) {
    enum { MOST_BYTES = 256, AVERAGES = 3 };
    Buffer load = {0};
    const bool is_known = file_read("/proc/loadavg", MOST_BYTES, &load, &(Error){0});
    char *field = load.bytes;
    for (int i = 0; is_known && i < AVERAGES; i++)
        strtod(field, &field);
    const bool has_room = is_known && strtoul(field, NULL, 10) <= cores_count();
    buffer_free(&load);
    return has_room;
}

typedef struct {
    void (*work)(void *context, size_t share);
    void *context;
    size_t share;
    pthread_t thread;
} Helper;

static void *help(void *argument) {
    const Helper *helper = argument;
    helper->work(helper->context, helper->share);
    return NULL;
}

void cores_share(size_t count, void (*work)(void *context, size_t share), void *context) {
    Helper *helpers = memory_alloc(count + 1, sizeof *helpers);
    size_t started = 1;
    for (; started < count; started++) {
        helpers[started] = (Helper){work, context, .share = started};
        if (pthread_create(&helpers[started].thread, NULL, help, &helpers[started]) != 0)
            break;
    }
    work(context, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(helpers[i].thread, NULL);
    free(helpers);
}
