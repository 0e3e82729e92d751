// A reference may be slow, so it is written where that takes the fewest words and nothing
// overflows.
#include "bench/languages/stub.h"

#include "base/message.h"
#include "problems/layout/layout.h"

#include <ctype.h>
#include <string.h>

const char STUB_FILE_NAME[] = "brute.py";

// Other languages may give these names to a parameter.
static const char KEYWORDS[] =
    " and as assert async await def del elif except from global import in "
    "is lambda nonlocal not or pass raise with yield None True False ";

static void add_comment(const char *text, Buffer *out) {
    for (const char *line = text; *line != '\0'; line += *line != '\0') {
        int length = (int)strcspn(line, "\r\n");
        buffer_printf(out, "# %.*s\n", length, line);
        line += length;
    }
}

static void add_parameter(Arena *arena, const char *name, Buffer *out) {
    for (const char *at = name; *at != '\0'; at++)
        buffer_add_char(out, isalnum((unsigned char)*at) || (unsigned char)*at > 0x7F ? *at : '_');
    if (strstr(KEYWORDS, arena_printf(arena, " %s ", name)) != NULL)
        buffer_add_char(out, '_');
}

const char *stub_text(Arena *arena, const Problem *problem) {
    Buffer text = {0};
    add_comment(
        translated(
            "Write the plainest solution that you trust: try everything, however slow.\n"
            "Then name this file as the reference in ordo.yaml, and run `ordo check` on the folder."),
        &text);
    if (problem->layout != NULL) {
        add_comment(arena_printf(arena, "stdin: %s", problem->layout->text), &text);
        buffer_add(&text, "import sys\n\nwords = sys.stdin.read().split()\n");
    } else {
        buffer_add(&text, "def solution(");
        for (size_t i = 0; i < problem->arg_count; i++) {
            buffer_add(&text, i > 0 ? ", " : "");
            add_parameter(arena, problem->args[i].name, &text);
        }
        buffer_add(&text, "):\n    ");
    }
    buffer_add(&text, "raise NotImplementedError\n");
    return buffer_finish(&text, arena);
}
