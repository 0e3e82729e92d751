// A statement, a program's source and a sample, set apart by '@'.
#include "base/encoding.h"
#include "base/utf8.h"
#include "bench/count/statements.h"
#include "bench/languages/signature/reads.h"
#include "bench/languages/table.h"
#include "problems/load/load.h"
#include "tests/fuzz/target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    char *rest = arena_string(&arena, encoding_decode(&arena, (const char *)data, size));
    Passage statement = {"README.md", 0, strsep(&rest, "@")};
    const char *source = rest != NULL ? strsep(&rest, "@") : "";
    Declaration said = {.is_program = true,
                        .given = &statement,
                        .given_count = 1,
                        .examples = &(Passage){"--example", 0, rest},
                        .example_count = rest != NULL};
    Sketch reads = {0};
    for (const Language *const *language = LANGUAGES; *language != NULL; language++) {
        const Sketch own = reads_of_program(&arena, *language, source);
        SourceStatements all =
            statements_of(&arena, &(Source){.language = *language, .text = source});
        for (size_t i = 0; i < all.count; i++)
            REQUIRE(all.items[i].parent < (int)i && all.items[i].outline->line > 0);
        reads = own.count > reads.count ? own : reads;
    }
    said.reads = reads.count > 0 ? &reads : NULL;
    Problem problem;
    Error error = {0};
    if (problem_load(&arena, &said, &problem, &error)) {
        REQUIRE(layout_parse(&arena, problem.layout->text, &error) != NULL);
        for (size_t i = 0; i < problem.unread.count; i++)
            REQUIRE(utf8_is_valid(problem.unread.items[i], strlen(problem.unread.items[i])));
    } else {
        REQUIRE(error.kind == ERROR_INPUT);
    }
    arena_free(&arena);
    return 0;
}
