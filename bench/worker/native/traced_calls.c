#include "bench/worker/native/traced_calls.h"

#include "bench/worker/native/snapshot.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRACE_WORDS = TRACE_HEAD_WORDS + 2 * TRACE_MOST_COUNTERS, ROOM_WORDS = 1 << 20 };

// Past this, a new process is cheaper than a copy.
enum { MOST_RESTORED_BYTES = 1 << 19 };

// Shared with the child.
typedef struct {
    size_t count; // of the calls that were begun
    size_t last;  // where the trace of the last one starts
    uint32_t words[ROOM_WORDS];
} Traces;

// That is, into memory that is mapped but belongs to no program or library.
static bool points_into_heap(MemoryPart part) {
    uintptr_t page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (size_t at = 0; at + sizeof(char *) <= part.bytes; at += sizeof(char *)) {
        char *word;
        memcpy((void *)&word, part.start + at, sizeof word);
        if ((uintptr_t)word >= page_bytes &&
            msync(word - (uintptr_t)word % page_bytes, 1, MS_ASYNC) == 0 &&
            dladdr(word, &(Dl_info){0}) == 0)
            return true;
    }
    return false;
}

// The library's static variables alone, which is far quicker than all memory. It has no copy where
// putting them back would not give fresh state.
static void keep_statics(const Entry *entry, Snapshot *statics) {
    snapshot_add_statics(statics, (uintptr_t)entry->library.call);
    bool is_all_state = statics->bytes <= MOST_RESTORED_BYTES;
    for (size_t i = 0; is_all_state && i < statics->count; i++)
        is_all_state = !points_into_heap(statics->parts[i]);
    if (is_all_state)
        snapshot_take(statics);
}

static size_t end_of_traces(const Traces *traces) {
    size_t counters = traces->words[traces->last + 1];
    counters = counters < TRACE_MOST_COUNTERS ? counters : TRACE_MOST_COUNTERS;
    return traces->count == 0 ? 0 : traces->last + TRACE_HEAD_WORDS + 2 * counters;
}

static void make_calls(const Entry *entry, const Store *store, const Request *request,
                       const Snapshot *statics, Traces *traces) {
    static Region copy;
    region_reserve(&copy, store->largest_copy_bytes);
    for (int64_t i = 0; i < request->b && end_of_traces(traces) + TRACE_WORDS <= ROOM_WORDS; i++) {
        traces->last = end_of_traces(traces);
        uint32_t *trace = traces->words + traces->last;
        trace[0] = TRACE_FAILED;
        trace[1] = 0;
        traces->count++;
        void *prepared =
            entry_prepare(entry, store_copy(store, (size_t)(request->a + i), copy.bytes));
        entry->trace(trace, request->c);
        entry_call(entry, prepared);
        entry->trace(NULL, 0);
        trace[0] = TRACE_RETURNED;
        if (statics->copy.bytes == NULL)
            return;
        entry_release(entry, prepared);
        snapshot_restore(statics);
    }
}

bool traced_calls(const Entry *entry, const Store *store, const Request *request) {
    static Traces *traces = MAP_FAILED;
    static Snapshot statics;
    if (traces == MAP_FAILED) {
        keep_statics(entry, &statics);
        traces =
            mmap(NULL, sizeof *traces, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    }
    if (traces == MAP_FAILED || entry->trace == NULL)
        return answer_send_crash(CAUSE_MEMORY, "mmap");
    traces->count = traces->last = 0;
    pid_t child = fork();
    if (child == 0) {
        close(PROTOCOL_REQUESTS);
        close(PROTOCOL_REPLIES);
        make_calls(entry, store, request, &statics, traces);
        _exit(0);
    }
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    Reply reply = {.amount = (int64_t)traces->count,
                   .body_bytes = (int64_t)(end_of_traces(traces) * sizeof(uint32_t))};
    return answer_send(&reply, traces->words);
}
