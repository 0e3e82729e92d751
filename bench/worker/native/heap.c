#include "bench/worker/native/heap.h"

#if defined(__GLIBC__) && defined(__LP64__)
#include "base/build_info.h"
#include "base/memory.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static char *heap_start;
static bool keeps_pages; // then no block has a mapping of its own

// Under a sanitizer or a preloaded allocator, blocks are not glibc's.
static bool is_glibcs(void) {
    return !BUILD_SANITIZED &&
           dlsym(RTLD_DEFAULT, "malloc") == dlsym(RTLD_DEFAULT, "__libc_malloc");
}

HeapExtent heap_extent(void) {
    const struct mallinfo2 held = mallinfo2();
    char *end = sbrk(0);
    if (heap_start == NULL && is_glibcs())
        heap_start = end - held.arena;
    return (HeapExtent){heap_start, end,
                        heap_start != NULL ? held.hblkhd + held.arena - (size_t)(end - heap_start)
                                           : SIZE_MAX};
}

void heap_keep_pages(void) {
    keeps_pages = true;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
}

void heap_touch_pages(void) {
    // More than this is a leak, whose pages no later call uses.
    const ptrdiff_t most_bytes = 256 << 20;
    static char *touched;
    char *end = sbrk(0);
    if (touched != NULL && end - touched <= most_bytes) {
        for (volatile char *byte = touched; byte < end; byte += sysconf(_SC_PAGESIZE))
            *byte = *byte;
    }
    touched = end;
}

void heap_free_returned(void *block) {
    uintptr_t address = (uintptr_t)block, end = (uintptr_t)sbrk(0);
    if (keeps_pages && heap_start != NULL && address > (uintptr_t)heap_start && address < end &&
        address % _Alignof(max_align_t) == 0)
        free(block);
}

// The meter rewrites the tables through which each loaded object calls the allocator. Defining
// malloc instead would tax every timed call. It reaches the allocator by glibc's second names.
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void real_free(void *block) __asm__("__libc_free");

static int64_t held_bytes;
static int64_t peak_bytes;

static void *note(void *block) {
    held_bytes += (int64_t)malloc_usable_size(block);
    if (held_bytes > peak_bytes)
        peak_bytes = held_bytes;
    return block;
}

static void *metered_malloc(size_t size) {
    return note(real_malloc(size));
}

static void *metered_calloc(size_t count, size_t size) {
    return note(real_calloc(count, size));
}

static void *metered_realloc(void *block, size_t size) {
    int64_t before = (int64_t)malloc_usable_size(block);
    void *moved = real_realloc(block, size);
    if (moved != NULL || size == 0)
        held_bytes -= before;
    return note(moved);
}

static void *metered_memalign(size_t alignment, size_t size) {
    return note(real_memalign(alignment, size));
}

static int metered_posix_memalign(void **block, size_t alignment, size_t size) {
    *block = metered_memalign(alignment, size);
    return *block != NULL ? 0 : ENOMEM;
}

static void metered_free(void *block) {
    held_bytes -= (int64_t)malloc_usable_size(block);
    real_free(block);
}

typedef void (*AnyFunction)(void);

static const struct {
    const char *name;
    AnyFunction metered;
} ALLOCATORS[] = {
    {"malloc", (AnyFunction)metered_malloc},
    {"calloc", (AnyFunction)metered_calloc},
    {"realloc", (AnyFunction)metered_realloc},
    {"memalign", (AnyFunction)metered_memalign},
    {"aligned_alloc", (AnyFunction)metered_memalign},
    {"posix_memalign", (AnyFunction)metered_posix_memalign},
    {"free", (AnyFunction)metered_free},
};

typedef struct {
    uintptr_t base;
    const Elf64_Dyn *dynamic;
} Object;

static void *at(uintptr_t address) {
    return (void *)address; // NOLINT(performance-no-int-to-ptr): ELF holds addresses as numbers
}

static uintptr_t dynamic_value(const Object *object, int64_t tag) {
    for (const Elf64_Dyn *item = object->dynamic; item->d_tag != DT_NULL; item++) {
        if (item->d_tag == tag)
            return item->d_un.d_val;
    }
    return 0;
}

// The loader makes these absolute in most objects, and leaves them relative in some.
static const void *dynamic_table(const Object *object, int64_t tag) {
    uintptr_t value = dynamic_value(object, tag);
    return at(value < object->base ? object->base + value : value);
}

static bool redirect(uintptr_t slot, AnyFunction function) {
    uintptr_t page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
    if (mprotect(at(slot - slot % page_bytes), page_bytes, PROT_READ | PROT_WRITE) != 0)
        return false;
    memcpy(at(slot), &function, sizeof function);
    return true;
}

static bool redirect_table(const Object *object, int64_t table_tag, int64_t size_tag) {
    const Elf64_Rela *relocations = dynamic_table(object, table_tag);
    const Elf64_Sym *symbols = dynamic_table(object, DT_SYMTAB);
    const char *names = dynamic_table(object, DT_STRTAB);
    size_t count = dynamic_value(object, size_tag) / sizeof *relocations;
    for (size_t i = 0; i < count; i++) {
        const char *name = names + symbols[ELF64_R_SYM(relocations[i].r_info)].st_name;
        for (size_t k = 0; k < COUNT_OF(ALLOCATORS); k++) {
            if (strcmp(name, ALLOCATORS[k].name) == 0 &&
                !redirect(object->base + relocations[i].r_offset, ALLOCATORS[k].metered))
                return false;
        }
    }
    return true;
}

static int redirect_object(struct dl_phdr_info *info, size_t size, void *context) {
    (void)size;
    (void)context;
    for (size_t i = 0; i < info->dlpi_phnum; i++) {
        if (info->dlpi_phdr[i].p_type != PT_DYNAMIC)
            continue;
        Object object = {info->dlpi_addr, at(info->dlpi_addr + info->dlpi_phdr[i].p_vaddr)};
        if (!redirect_table(&object, DT_RELA, DT_RELASZ) ||
            !redirect_table(&object, DT_JMPREL, DT_PLTRELSZ))
            return 1;
    }
    return 0;
}

bool heap_start_meter(void) {
    if (!is_glibcs())
        return false;
    heap_keep_pages(); // a block with a mapping of its own would be rounded up to pages
    return dl_iterate_phdr(redirect_object, NULL) == 0;
}

int64_t heap_peak_bytes(void) {
    return peak_bytes;
}
#else
HeapExtent heap_extent(void) {
    return (HeapExtent){.bytes_elsewhere = SIZE_MAX};
}

void heap_keep_pages(void) {
}

void heap_touch_pages(void) {
}

void heap_free_returned(void *block) {
    (void)block;
}

bool heap_start_meter(void) {
    return false;
}

int64_t heap_peak_bytes(void) {
    return 0;
}
#endif
