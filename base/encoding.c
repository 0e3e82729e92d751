#include "base/encoding.h"

#include "base/buffer.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { SNIFFED_BYTES = 4096 };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";
static const char REPLACEMENT[] = "\xEF\xBF\xBD";

static bool starts_with(const char *bytes, size_t length, const char *prefix) {
    return length >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

// Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
static const char *utf16_kind(const char *bytes, size_t length) {
    size_t sniffed = length < SNIFFED_BYTES ? length : SNIFFED_BYTES;
    size_t zeros[2] = {0, 0};
    for (size_t index = 0; index < sniffed; index++)
        zeros[index % 2] += bytes[index] == '\0';
    if (starts_with(bytes, length, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF"))
        return "UTF-16BE";
    if (zeros[1] > sniffed / 8 && zeros[1] > 4 * zeros[0])
        return "UTF-16LE";
    return zeros[0] > sniffed / 8 && zeros[0] > 4 * zeros[1] ? "UTF-16BE" : NULL;
}

// Two bytes of CP949 often pass for UTF-8 by chance, and three seldom do.
static bool is_mostly_utf8(const char *bytes, size_t length) {
    size_t broken = 0;
    size_t wide = 0;
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const char *start = at;
        broken += utf8_next(&at, end) == UTF8_REPLACEMENT && at - start == 1;
        wide += at - start >= 3;
    }
    return broken <= 2 * wide;
}

// False where the C library does not know the encoding.
static bool convert(const char *encoding, size_t unit, const char *bytes, size_t length,
                    Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    for (char *rest = (char *)bytes; length > 0;) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;
        bool is_broken =
            iconv(converter, &rest, &length, &end, &room) == SIZE_MAX && errno != E2BIG;
        buffer_append(out, chunk, (size_t)(end - chunk));
        if (is_broken) {
            size_t skipped = unit < length ? unit : length;
            buffer_add(out, REPLACEMENT);
            rest += skipped;
            length -= skipped;
        }
    }
    iconv_close(converter);
    return true;
}

static void unify_line_ends(char *text) {
    char *kept = text;
    for (; *text != '\0'; text++) {
        if (*text != '\r')
            *kept++ = *text;
        else if (text[1] != '\n')
            *kept++ = '\n';
    }
    *kept = '\0';
}

char *encoding_decode(Arena *arena, const char *bytes, size_t length) {
    const char *utf16 = utf16_kind(bytes, length);
    bool is_utf8 =
        !utf16 && (starts_with(bytes, length, UTF8_MARK) || is_mostly_utf8(bytes, length));
    Buffer converted = {0};
    if (!is_utf8 && convert(utf16 ? utf16 : "CP949", utf16 ? 2 : 1, bytes, length, &converted)) {
        bytes = buffer_text(&converted);
        length = converted.length;
    }
    size_t mark = starts_with(bytes, length, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    char *text = utf8_repair(arena, bytes + mark, length - mark);
    buffer_free(&converted);
    unify_line_ends(text);
    return text;
}
