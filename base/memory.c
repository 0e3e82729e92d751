#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void (*exhaustion_handler)(size_t bytes);

void memory_on_exhaustion(void (*handler)(size_t bytes)) {
    exhaustion_handler = handler;
}

static void *checked(void *block, size_t bytes) {
    if (block != NULL)
        return block;
    if (exhaustion_handler != NULL)
        exhaustion_handler(bytes);
    abort();
}

void *memory_alloc(size_t count, size_t size) {
    return checked(calloc(count > 0 ? count : 1, size > 0 ? size : 1), count * size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    return checked(reallocarray(block, count > 0 ? count : 1, size > 0 ? size : 1), count * size);
}

char *memory_copy_string(const char *text) {
    return checked(strdup(text), strlen(text) + 1);
}
