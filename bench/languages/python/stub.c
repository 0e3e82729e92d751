// A reference may be slow, so it is written where that takes the fewest words and nothing
// overflows.
#include "bench/languages/stub.h"

#include "base/message.h"
#include "problems/argument.h"
#include "problems/design/design.h"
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

static void add_method(Arena *arena, const char *name, const ArgSpec *args, size_t count,
                       Buffer *out) {
    buffer_printf(out, "    def %s(self", name);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, ", ");
        add_parameter(arena, args[i].name, out);
    }
    buffer_add(out, "):\n        ");
}

static void add_class(Arena *arena, const Problem *problem, Buffer *out) {
    const DesignSpec *design = problem->design;
    buffer_printf(out, "class %s:\n", design->name);
    add_method(arena, "__init__", problem->args, design->order, out);
    for (const Method *each = design->methods; each < design->methods + design->method_count;
         each++) {
        buffer_add(out, "raise NotImplementedError\n\n");
        add_method(arena, each->name, each->parameters, each->count, out);
    }
}

const char *stub_text(Arena *arena, const Problem *problem) {
    problem = problem_as_called(arena, problem);
    Buffer text = {0};
    add_comment(
        translated(
            "Write the plainest solution that you trust: try everything, however slow.\n"
            "Then name this file as the reference in ordo.yaml, and run `ordo check` on the folder."),
        &text);
    if (problem->layout != NULL) {
        add_comment(arena_printf(arena, "stdin: %s", problem->layout->text), &text);
        buffer_add(&text, "import sys\n\nwords = sys.stdin.read().split()\n");
    } else if (problem->design != NULL) {
        add_class(arena, problem, &text);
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
