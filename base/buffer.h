// Growing bytes, always followed by a NUL. `Buffer buffer = {0}` is empty and ready to use.
#pragma once

#include "base/arena.h"

#include <stddef.h>

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// Never NULL; valid until the next change.
const char *buffer_text(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

// Moves the text into the arena and frees the buffer.
char *buffer_finish(Buffer *buffer, Arena *arena);
