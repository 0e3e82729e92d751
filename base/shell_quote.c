#include "base/shell_quote.h"

#include "base/buffer.h"

#include <string.h>

char *shell_quote(Arena *arena, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
    if (word[0] != '\0' && word[0] != '=' && word[strspn(word, plain)] == '\0')
        return arena_string(arena, word);
    Buffer quoted = {0};
    buffer_add_char(&quoted, '\'');
    for (; *word != '\0'; word++) {
        if (*word == '\'')
            buffer_add(&quoted, "'\\''");
        else
            buffer_add_char(&quoted, *word);
    }
    buffer_add_char(&quoted, '\'');
    return buffer_finish(&quoted, arena);
}
