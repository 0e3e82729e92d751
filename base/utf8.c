#include "base/utf8.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <string.h>

uint32_t utf8_next(const char **cursor, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || end - *cursor < more)
        return UTF8_REPLACEMENT;
    uint32_t code = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_REPLACEMENT;
    *cursor += more;
    return code;
}

bool utf8_is_valid(const char *bytes, size_t length) {
    for (const char *cursor = bytes, *end = bytes + length; cursor < end;) {
        const char *start = cursor;
        if (utf8_next(&cursor, end) == UTF8_REPLACEMENT && cursor == start + 1)
            return false;
    }
    return true;
}

char *utf8_repair(Arena *arena, const char *bytes, size_t length) {
    Buffer repaired = {0};
    for (const char *cursor = bytes, *end = bytes + length; cursor < end;) {
        const char *start = cursor;
        uint32_t code = utf8_next(&cursor, end);
        if (code == UTF8_REPLACEMENT || code == 0)
            buffer_add(&repaired, "\xEF\xBF\xBD");
        else
            buffer_append(&repaired, start, (size_t)(cursor - start));
    }
    return buffer_finish(&repaired, arena);
}

// Not wcwidth, which would make the layout depend on the locale.
static size_t columns_of(uint32_t code) {
    static const struct {
        uint32_t first, last;
        size_t columns;
    } ranges[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1160, 0x11FF, 0},   {0x200B, 0x200F, 0},
        {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},   {0xFE30, 0xFE6F, 2},
        {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].columns;
    return 1;
}

size_t utf8_columns(const char *text) {
    size_t columns = 0;
    for (const char *end = text + strlen(text); text < end;)
        columns += columns_of(utf8_next(&text, end));
    return columns;
}
