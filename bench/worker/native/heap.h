// What the worker needs of the C library's allocator. The work is glibc's and ELF's.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *start;
    char *end;              // the program's break
    size_t bytes_elsewhere; // that the allocator holds in mappings; SIZE_MAX where it is unknown
} HeapExtent;

// The first call must come before the solution is loaded, while the heap is in one piece.
HeapExtent heap_extent(void);

// From now on freed memory stays with the process. Otherwise a warm call pays page faults or not,
// depending on what else happens to lie at the top of the heap.
void heap_keep_pages(void);

// Faults in what the heap has grown by since the last time. A warm-up call may have left that to
// the next one: calloc does not touch memory that is new.
void heap_touch_pages(void);

// Frees what a C function returned, if the allocator can have given it: it may as well be a
// literal, a static array or an argument. A leak would make every later call pay for new pages.
void heap_free_returned(void *block);

// Sends every later allocation of this process through a meter, those inside libc and libstdc++
// too. It cannot be undone, so it is for a forked child. False where the system does not allow it.
bool heap_start_meter(void);

// The most bytes held at once since then, as the allocator rounds them.
int64_t heap_peak_bytes(void);
