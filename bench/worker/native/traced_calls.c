#include "bench/worker/native/traced_calls.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdlib.h>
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

// The library's static variables.
typedef struct {
    uintptr_t code; // an address within the library
    char *start;
    size_t bytes;
    char *copy; // as loading left them; NULL where copying it back would not give fresh state
} Statics;

static int find_statics(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    Statics *statics = context;
    uintptr_t start = 0, end = 0, fixed_end = 0;
    bool is_library = false;
    for (const Elf64_Phdr *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum;
         part++) {
        uintptr_t from = object->dlpi_addr + part->p_vaddr, to = from + part->p_memsz;
        is_library |= part->p_type == PT_LOAD && from <= statics->code && statics->code < to;
        if (part->p_type == PT_GNU_RELRO)
            fixed_end = to;
        if (part->p_type == PT_LOAD && (part->p_flags & PF_W) != 0) {
            start = from;
            end = to;
        }
    }
    start = fixed_end > start && fixed_end <= end ? fixed_end : start;
    statics->start = (char *)start; // NOLINT(performance-no-int-to-ptr): as ELF holds addresses
    statics->bytes = end - start;
    return is_library;
}

// That is, into memory that is mapped but belongs to no program or library.
static bool point_into_heap(const Statics *statics) {
    uintptr_t page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (size_t at = 0; at + sizeof(char *) <= statics->bytes; at += sizeof(char *)) {
        char *word;
        memcpy((void *)&word, statics->start + at, sizeof word);
        if ((uintptr_t)word >= page_bytes &&
            msync(word - (uintptr_t)word % page_bytes, 1, MS_ASYNC) == 0 &&
            dladdr(word, &(Dl_info){0}) == 0)
            return true;
    }
    return false;
}

static Statics statics_of(const Entry *entry) {
    Statics statics = {.code = (uintptr_t)entry->library.call};
    if (dl_iterate_phdr(find_statics, &statics) != 0 && statics.bytes <= MOST_RESTORED_BYTES &&
        !point_into_heap(&statics) && (statics.copy = malloc(statics.bytes)) != NULL)
        memcpy(statics.copy, statics.start, statics.bytes);
    return statics;
}

static size_t end_of_traces(const Traces *traces) {
    size_t counters = traces->words[traces->last + 1];
    counters = counters < TRACE_MOST_COUNTERS ? counters : TRACE_MOST_COUNTERS;
    return traces->count == 0 ? 0 : traces->last + TRACE_HEAD_WORDS + 2 * counters;
}

static void make_calls(const Entry *entry, const Store *store, const Request *request,
                       const Statics *statics, Traces *traces) {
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
        if (statics->copy == NULL)
            return;
        entry_release(entry, prepared);
        memcpy(statics->start, statics->copy, statics->bytes);
    }
}

bool traced_calls(const Entry *entry, const Store *store, const Request *request) {
    static Traces *traces = MAP_FAILED;
    static Statics statics;
    if (traces == MAP_FAILED) {
        statics = statics_of(entry);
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
