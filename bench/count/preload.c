#include "bench/count/preload.h"

#include "base/files.h"
#include "base/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

__asm__(".pushsection .rodata\n"
        "passes_start: .incbin \"" PASSES_LIBRARY "\"\n"
        "passes_end:\n"
        ".popsection");
extern const char passes_start[] __attribute__((visibility("hidden"))),
    passes_end[] __attribute__((visibility("hidden")));

bool preload_open(Arena *arena, Preload *preload, Error *error) {
    *preload = (Preload){.folder = scratch_folder(arena, error), .descriptor = -1};
    if (preload->folder == NULL)
        return false;
    const char *path = arena_printf(arena, "%s" PRELOAD_FILE, preload->folder);
    if (!file_write(path, passes_start, (uintptr_t)passes_end - (uintptr_t)passes_start, error))
        return false;
    // LD_PRELOAD cannot hold a path with a space or a colon in it, and the folder's may have one.
    preload->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    preload->setting =
        arena_printf(arena, "LD_PRELOAD=/proc/%d/fd/%d", (int)getpid(), preload->descriptor);
    return preload->descriptor >= 0 ||
           FAIL(error, ERROR_MACHINE, "cannot read %s: %s", path, strerror(errno));
}

void preload_close(Preload *preload) {
    if (preload->folder == NULL)
        return;
    if (preload->descriptor >= 0)
        close(preload->descriptor);
    folder_remove(preload->folder);
}
