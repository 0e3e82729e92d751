// Linked into a build for OP_TRACE (bench/worker/protocol.h), in which the compiler begins each
// basic block with a call of the function at the end. This file is compiled without those calls.
#include <elf.h>
#include <stdint.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { END, COUNT, PAIRS, TRACE_STOPPED = 1, TRACE_FAILED = 2 };
enum { TRACE_SORTING = 0x40000000, TRACE_ORDERING = 0x20000000, BLOCKS_PER_ROUND = 4 };
enum { MOST_COUNTERS = 4096, SLOTS = 2 * MOST_COUNTERS };

extern const Elf64_Ehdr __ehdr_start __attribute__((visibility("hidden")));
// From counters.ld.
extern const char ordo_library_start[] __attribute__((visibility("hidden"))),
    ordo_ordering_end[] __attribute__((visibility("hidden"))),
    ordo_library_end[] __attribute__((visibility("hidden")));

static uint32_t *trace;
static uint16_t slots[SLOTS]; // a hash table of places in the trace
static uintptr_t load_address;
static int64_t steps_left;
static uint32_t caller; // the last block outside the library
static uint32_t ordering_blocks;

// Counts into `words` from now on, or with NULL no more. They are a whole trace at every moment, so
// in shared memory they outlive a crash.
__attribute__((visibility("default"))) void ordo_trace(uint32_t *words, int64_t most_steps) {
    trace = words;
    if (words == NULL)
        return;
    words[END] = TRACE_FAILED;
    words[COUNT] = 0;
    memset(slots, 0, sizeof slots);
    load_address = __ehdr_start.e_type == ET_DYN ? (uintptr_t)&__ehdr_start : 0;
    steps_left = most_steps;
    caller = ordering_blocks = 0;
}

static inline void add_runs(uint32_t key, uint32_t runs) {
    uint32_t slot = key / 4 % SLOTS;
    while (slots[slot] != 0 && trace[slots[slot]] != key)
        slot = (slot + 1) % SLOTS;
    if (slots[slot] != 0) {
        trace[slots[slot] + 1] += runs;
    } else if (trace[COUNT] < MOST_COUNTERS) {
        slots[slot] = (uint16_t)(PAIRS + 2 * trace[COUNT]++);
        trace[slots[slot]] = key;
        trace[slots[slot] + 1] = runs;
    }
}

// For sorts.hpp.
__attribute__((visibility("hidden"))) void ordo_add_sort_runs(uint32_t runs) {
    if (trace != NULL)
        add_runs(caller | TRACE_SORTING, runs);
}

__attribute__((visibility("hidden"))) void __sanitizer_cov_trace_pc(void) {
    if (trace == NULL)
        return;
    if (--steps_left < 0) {
        trace[END] = TRACE_STOPPED;
        syscall(SYS_exit_group, 0);
    }
    const uintptr_t block = (uintptr_t)__builtin_return_address(0);
    add_runs((uint32_t)(block - load_address), 1);
    if (block < (uintptr_t)ordo_library_start || block >= (uintptr_t)ordo_library_end)
        caller = (uint32_t)(block - load_address);
    else if (block < (uintptr_t)ordo_ordering_end && ++ordering_blocks % BLOCKS_PER_ROUND == 0)
        add_runs(caller | TRACE_ORDERING, 1);
}
