#include "bench/worker/native/snapshot.h"

#include <link.h>
#include <string.h>

typedef struct {
    Snapshot *snapshot;
    uintptr_t code;
} WantedStatics;

void snapshot_add(Snapshot *snapshot, MemoryPart part) {
    if (snapshot->count == MOST_SNAPSHOT_PARTS) {
        snapshot->bytes = SIZE_MAX;
        return;
    }
    snapshot->parts[snapshot->count++] = part;
    snapshot->bytes += part.bytes;
}

static int add_object(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    const WantedStatics *wanted = context;
    const Elf64_Phdr *first = object->dlpi_phdr, *end = first + object->dlpi_phnum;
    uintptr_t fixed_start = 0, fixed_end = 0; // read-only once the loader has filled it
    bool is_wanted = wanted->code == 0;
    for (const Elf64_Phdr *part = first; part < end; part++) {
        const uintptr_t from = object->dlpi_addr + part->p_vaddr, to = from + part->p_memsz;
        is_wanted |= part->p_type == PT_LOAD && from <= wanted->code && wanted->code < to;
        fixed_start = part->p_type == PT_GNU_RELRO ? from : fixed_start;
        fixed_end = part->p_type == PT_GNU_RELRO ? to : fixed_end;
    }
    for (const Elf64_Phdr *part = first; is_wanted && part < end; part++) {
        uintptr_t from = object->dlpi_addr + part->p_vaddr;
        const uintptr_t to = from + part->p_memsz;
        from = fixed_start <= from && from < fixed_end ? fixed_end : from;
        if (part->p_type == PT_LOAD && (part->p_flags & PF_W) != 0 && from < to)
            // NOLINTNEXTLINE(performance-no-int-to-ptr): as ELF holds addresses
            snapshot_add(wanted->snapshot, (MemoryPart){(char *)from, to - from});
    }
    return 0;
}

void snapshot_add_statics(Snapshot *snapshot, uintptr_t code) {
    dl_iterate_phdr(add_object, &(WantedStatics){snapshot, code});
}

void snapshot_take(Snapshot *snapshot) {
    region_reserve(&snapshot->copy, snapshot->bytes);
    char *next = snapshot->copy.bytes;
    for (size_t i = 0; i < snapshot->count; next += snapshot->parts[i++].bytes)
        memcpy(next, snapshot->parts[i].start, snapshot->parts[i].bytes);
}

void snapshot_restore(const Snapshot *snapshot) {
    const char *next = snapshot->copy.bytes;
    for (size_t i = 0; i < snapshot->count; next += snapshot->parts[i++].bytes)
        memcpy(snapshot->parts[i].start, next, snapshot->parts[i].bytes);
}
