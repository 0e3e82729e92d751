// Linux only: reads /proc and /sys. What they do not tell is recorded as unknown.
#include "study/machine.h"

#include "base/build_info.h"
#include "base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { MAX_FACT_BYTES = 1 << 22 };

static const char *read_facts(Arena *arena, const char *path) {
    Buffer content = {0};
    Error ignored;
    file_read(path, MAX_FACT_BYTES, &content, &ignored);
    return buffer_finish(&content, arena);
}

// The value of the first line "KEY : value".
static const char *cpu_fact(Arena *arena, const char *facts, const char *key) {
    const char *line = strstr(facts, arena_printf(arena, "\n%s", key));
    const char *value = line != NULL ? strstr(line, ": ") : NULL;
    return value != NULL ? arena_substring(arena, value + 2, strcspn(value + 2, "\n")) : NULL;
}

static const char *cache_fact(Arena *arena, int index, const char *name) {
    return read_facts(
        arena, arena_printf(arena, "/sys/devices/system/cpu/cpu0/cache/index%d/%s", index, name));
}

static void describe_caches(Arena *arena, MachineRecord *machine) {
    for (int index = 0;; index++) {
        char *unit;
        int64_t size = strtoll(cache_fact(arena, index, "size"), &unit, 10);
        if (size <= 0)
            return;
        char type = cache_fact(arena, index, "type")[0];
        long level = strtol(cache_fact(arena, index, "level"), NULL, 10);
        *ARENA_PUSH(arena, machine->caches, machine->cache_count) = (CacheRecord){
            .name = arena_printf(arena, "L%ld%s", level,
                                 type == 'D'   ? "d"
                                 : type == 'I' ? "i"
                                               : ""),
            .bytes = size << (*unit == 'M'   ? 20
                              : *unit == 'K' ? 10
                                             : 0),
        };
    }
}

MachineRecord machine_describe(Arena *arena) {
    struct utsname system = {0};
    uname(&system);
    const char *facts = read_facts(arena, "/proc/cpuinfo");
    const char *model = cpu_fact(arena, facts, "model name");
    const char *features = cpu_fact(arena, facts, "flags");
    MachineRecord machine = {
        .cpu = model != NULL ? model : arena_printf(arena, "unknown %s CPU", system.machine),
        .cores = sysconf(_SC_NPROCESSORS_ONLN),
        .avx2 = features != NULL && strstr(features, " avx2") != NULL &&
                getenv("ORDO_PORTABLE") == NULL,
        .system = arena_printf(arena, "%s %s %s", system.sysname, system.release, system.machine),
        .compiler = BUILD_COMPILER,
        .flags = BUILD_FLAGS,
        .google_benchmark = BUILD_BENCHMARK_VERSION,
    };
    describe_caches(arena, &machine);
    return machine;
}
