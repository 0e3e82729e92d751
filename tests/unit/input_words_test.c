#include "base/memory.h"
#include "findings/input_words.h"
#include "tests/unit/testing.h"

static void assert_words(Lang lang, const char *pattern, const char *expected) {
    PatternRecord patterns[] = {{"random", {"any values", "아무 값"}},
                                {"path", {"a chain", "사슬"}}};
    const ProblemRecord problem = {.patterns = patterns, .pattern_count = COUNT_OF(patterns)};
    Arena arena = {0};
    assert_string_equal(phrase_input(&(Writer){&arena, NULL, lang}, &problem, pattern), expected);
    arena_free(&arena);
}

TEST(a_recipe_is_told_step_by_step) {
    assert_words(LANG_EN, "random", "any values");
    assert_words(LANG_EN, "random+sort+k.half", "in rising order; k: halved");
    assert_words(LANG_KO, "path+flip", "사슬; 간선마다 방향을 뒤집음");
}

TEST(a_name_of_another_release_stays_as_it_is) {
    assert_words(LANG_EN, "random+unheard", "random+unheard");
    assert_words(LANG_EN, "unheard+sort", "unheard+sort");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_is_told_step_by_step),
        cmocka_unit_test(a_name_of_another_release_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
