// A layout, rules and a sample, set apart by '@'.
#include "problems/layout/guess.h"
#include "problems/layout/read.h"
#include "problems/layout/write.h"
#include "problems/rules/parser.h"
#include "tests/fuzz/target.h"

#include <string.h>

static const char *rewritten(Arena *arena, const Problem *problem, const char *text) {
    Case input;
    Error error;
    if (!layout_read(problem, text, 0, &input, &error))
        return NULL;
    Buffer out = {0};
    layout_write(&input, &out);
    case_free(&input);
    return buffer_finish(&out, arena);
}

static void try_layout(Arena *arena, Layout *layout, const Mentions *mentions, const char *text) {
    Error error;
    layout_take_types(layout, mentions);
    layout_rules(arena, layout, (RuleLines){0});
    layout_widen(layout, text, 0, &error);
    Problem problem = {.args = layout->args, .arg_count = layout->arg_count, .layout = layout};
    const char *once = rewritten(arena, &problem, text);
    const char *twice = once != NULL ? rewritten(arena, &problem, once) : NULL;
    REQUIRE(twice == NULL || strcmp(once, twice) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    char *rest = arena_substring(&arena, (const char *)data, size);
    Layout *layout = layout_parse(&arena, strsep(&rest, "@"), &error);
    RuleLine rule = {.formula = syntax_parse(&arena, rest != NULL ? strsep(&rest, "@") : "")};
    const Mentions mentions = mentions_in(&arena, (RuleLines){&rule, 1});
    Samples samples = {0};
    if (samples_read(&arena, &(Passage){"--example", 0, rest != NULL ? rest : ""}, &samples,
                     &error)) {
        if (layout == NULL)
            layout = layout_guess(&arena, &samples, &mentions, &error);
        if (layout != NULL)
            try_layout(&arena, layout, &mentions, samples.items[0].input.text);
    }
    arena_free(&arena);
    return 0;
}
