#include "bench/worker/native/fresh_call.h"

#include "bench/profile/request.h"
#include "bench/profile/stack_sampler.h"
#include "bench/worker/native/heap.h"
#include "bench/worker/native/peak_memory.h"
#include "bench/worker/native/snapshot.h"
#include "bench/worker/native/stopwatch.h"

#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xxhash.h>

enum { MAX_BODY_BYTES = PROTOCOL_MAX_BODY_MIB << 20, MAX_WORDS_BYTES = 256 };

// Shared with the child.
typedef struct {
    bool has_returned;
    Reply reply;
    char body[MAX_BODY_BYTES];
} Returned;

typedef struct {
    const Entry *entry;
    void *prepared;
} PreparedCall;

static int64_t call_plainly(void *context) {
    const PreparedCall *call = context;
    return entry_call(call->entry, call->prepared);
}

static int64_t call_counted(const Entry *entry, void *prepared) {
    getpgrp();
    int64_t answer = entry_call(entry, prepared);
    getppid();
    return answer;
}

static int64_t call_sampled(const Entry *entry, void *prepared) {
    int64_t answer = entry_call(entry, prepared);
    stack_sampler_stop((uintptr_t)entry->library.call);
    return answer;
}

static int64_t call_timed(const Entry *entry, void *prepared, int64_t *nanoseconds) {
    stopwatch_now(); // a new process pays page faults for its first reading
    int64_t start = stopwatch_now();
    int64_t answer = entry_call(entry, prepared);
    *nanoseconds = stopwatch_now() - start;
    return answer;
}

static int64_t call_watched(const Entry *entry, void *prepared, int64_t *resident_bytes) {
    int64_t answer = entry_call(entry, prepared);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    *resident_bytes = 1024 * usage.ru_maxrss;
    return answer;
}

static Region copy; // of the case

static void make_call(const Entry *entry, const Store *store, int64_t operation, size_t index,
                      Returned *returned) {
    void *prepared = entry_prepare(entry, store_copy(store, index, copy.bytes));
    int64_t amount = 0, integer = 0;
    if (operation == OP_MEMORY)
        amount = peak_memory_of_call(call_plainly, &(PreparedCall){entry, prepared},
                                     (uintptr_t)entry->library.call, &integer);
    if (operation == OP_COUNT)
        integer = (stack_sampler_start() ? call_sampled : call_counted)(entry, prepared);
    else if (operation == OP_CALL)
        integer = call_timed(entry, prepared, &amount);
    else if (operation == OP_RESIDENT)
        integer = call_watched(entry, prepared, &amount);
    else if (amount < 0)
        integer = entry_call(entry, prepared);
    Answer answer = operation == OP_COUNT && entry->library.answer != NULL
                        ? (Answer){REPLY_OK, "", 0}
                        : answer_take(entry, prepared, integer);
    returned->reply = (Reply){answer.status, CAUSE_NONE, amount, (int64_t)answer.length};
    // Memcheck reports unset memory only where it decides a branch.
    if (XXH3_64bits(answer.bytes, answer.length) == 0)
        sched_yield();
    if (answer.length <= MAX_BODY_BYTES)
        memcpy(returned->body, answer.bytes, answer.length);
    returned->has_returned = true;
}

static bool send_failure(const char *action) {
    char words[MAX_WORDS_BYTES];
    snprintf(words, sizeof words, "%s: %s", action, strerror(errno));
    return answer_send_crash(CAUSE_MEMORY, words);
}

// Callgrind translates anew in each child whatever runs there, which takes ten times as long as a
// short call. So the call is made here, and all memory that it may have changed is put back. False,
// with no call, where that would be slow or incomplete.
static bool count_in_place(const Entry *entry, const Store *store, size_t index,
                           Returned *returned) {
    static const size_t MOST_BYTES = 6 << 20, MOST_LOST_BYTES = 512 << 20;
    static Region kept;
    static size_t lost_bytes; // in mappings that a call left behind
    const HeapExtent heap = heap_extent();
    if (heap.bytes_elsewhere > 0 || lost_bytes > MOST_LOST_BYTES ||
        getenv(PROFILE_KIND_VARIABLE) != NULL)
        return false;
    Snapshot all = {.copy = kept};
    snapshot_add(&all, (MemoryPart){heap.start, (size_t)(heap.end - heap.start)});
    snapshot_add_statics(&all, 0);
    if (all.bytes > MOST_BYTES)
        return false;
    snapshot_take(&all);
    make_call(entry, store, OP_COUNT, index, returned);
    const size_t lost = heap_extent().bytes_elsewhere;
    if (brk(heap.end) != 0)
        _exit(1);
    snapshot_restore(&all);
    kept = all.copy;
    lost_bytes += lost;
    return true;
}

static bool serve_call(const Entry *entry, const Store *store, const Request *request, size_t index,
                       Returned *returned) {
    returned->has_returned = false;
    region_reserve(&copy, store->largest_copy_bytes);
    if (request->c != 0) {
        make_call(entry, store, request->operation, index, returned);
        return answer_send(&returned->reply, returned->body);
    }
    if (request->operation == OP_COUNT && count_in_place(entry, store, index, returned))
        return answer_send(&returned->reply, returned->body);
    pid_t child = fork();
    if (child < 0)
        return send_failure("fork");
    if (child == 0) {
        close(PROTOCOL_REQUESTS);
        close(PROTOCOL_REPLIES);
        make_call(entry, store, request->operation, index, returned);
        _exit(0);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (returned->has_returned)
        return answer_send(&returned->reply, returned->body);
    return answer_send(&(Reply){REPLY_CRASH, .amount = status}, NULL);
}

bool fresh_calls(const Entry *entry, const Store *store, const Request *request) {
    static Returned *returned = MAP_FAILED;
    if (returned == MAP_FAILED)
        returned = mmap(NULL, sizeof *returned, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (returned == MAP_FAILED)
        return send_failure("mmap");
    for (int64_t index = request->a; index < request->a + request->b; index++)
        if (!serve_call(entry, store, request, (size_t)index, returned))
            return false;
    return true;
}
