// Usage: ordo_generate FOLDER
#include "packaging/generate.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdio.h>

static const struct {
    const char *name;
    void (*write)(Buffer *out);
} FILES[] = {
    {"ordo.1", write_manual},
    {"ordo.bash", write_bash_completion},
    {"_ordo", write_zsh_completion},
};

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error;
    bool ok = argc == 2 ? folder_create(argv[1], &error)
                        : FAIL(&error, ERROR_INPUT, "usage: ordo_generate FOLDER");
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++) {
        Buffer text = {0};
        FILES[i].write(&text);
        ok = file_write(arena_printf(&arena, "%s/%s", argv[1], FILES[i].name), text.bytes,
                        text.length, &error);
        buffer_free(&text);
    }
    arena_free(&arena);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    return !ok;
}
