// The names of grown patterns, from --pattern and from a journal.
#include "gen/feedback/found.h"
#include "gen/feedback/found_words.h"
#include "gen/recipe.h"
#include "tests/fuzz/target.h"
#include "tests/unit/ruled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Ruled ruled;
    if (ruled.problem.patterns == NULL)
        REQUIRE(ruled_load(&ruled, "a:int[] words:string[] k:int", "words is ragged", NULL));
    Arena arena = {0};
    Error error;
    const char *name = arena_substring(&arena, (const char *)data, size), *rest = name;
    const char *words = found_words(&arena, &rest, (const char *[]){"a", "words", "k"}, 3);
    const Pattern *pattern = found_parse_grown(&arena, &ruled.problem, &name, &error);
    if (pattern != NULL) {
        REQUIRE(words != NULL && rest == name);
        Sizes sizes = recipe_trial_sizes(&ruled.problem, 9, 9);
        Case input = pattern_generate(&ruled.problem, pattern, &sizes, 1);
        REQUIRE(problem_check_case(&input, LIMITS_JUDGE, &error));
        case_free(&input);
    }
    arena_free(&arena);
    return 0;
}
