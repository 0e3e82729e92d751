#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(Buffer *buffer, size_t more) {
    size_t needed = buffer->length + more + 1;
    if (buffer->bytes != NULL && needed <= buffer->capacity)
        return;
    buffer->capacity = needed + needed / 2 + 64;
    buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    reserve(buffer, length);
    if (length > 0)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    buffer_append(buffer, &character, 1);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    for (size_t wanted = 0;;) {
        reserve(buffer, wanted);
        size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
        va_end(arguments);
        wanted = length > 0 ? (size_t)length : 0;
        if (wanted < room) {
            buffer->length += wanted;
            buffer->bytes[buffer->length] = '\0';
            return;
        }
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    if (buffer->bytes != NULL)
        buffer->bytes[0] = '\0';
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *buffer_finish(Buffer *buffer, Arena *arena) {
    char *text = arena_substring(arena, buffer_text(buffer), buffer->length);
    buffer_free(buffer);
    return text;
}
