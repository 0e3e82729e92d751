// Every input that is made for a layout meets its rules, in each of its blocks.
#include "gen/suite.h"
#include "problems/layout/read.h"
#include "problems/layout/write.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

#include <stdlib.h>

enum { SMALL_CASES = 300, OTHER_CASES = 8 };

static void load(Ruled *ruled, const char *layout, const char *rules, const char *sample) {
    *ruled = (Ruled){0};
    const Declaration said = {.is_program = true,
                              .layout = layout,
                              .given = &(Passage){.name = "--given", .text = rules},
                              .given_count = 1,
                              .examples = &(Passage){.name = "--example", .text = sample},
                              .example_count = sample != NULL};
    if (!problem_load(&ruled->arena, &said, &ruled->problem, &ruled->error) ||
        !rule_patterns_attach(&ruled->arena, &ruled->problem, &ruled->error))
        fail_msg("%s: %s", layout, ruled->error.message);
}

static long next_number(const char **text, long least, long most) {
    char *end;
    const long number = strtol(*text, &end, 10);
    assert_true(end > *text && least <= number && number <= most);
    *text = end;
    return number;
}

// Gives whether two of its blocks differ in n.
static bool expect_valid_blocks(const char *text) {
    long total = 0, first = 0;
    bool differ = false;
    for (long blocks = next_number(&text, 1, 50); blocks > 0; blocks--) {
        const long n = next_number(&text, 2, 300), k = next_number(&text, 0, 9);
        for (long i = 0; i < n; i++)
            next_number(&text, -5, n);
        for (long i = 0; i < k; i++) {
            const long form = next_number(&text, 1, 2), left = next_number(&text, 1, n);
            if (form == 2)
                next_number(&text, left, n);
        }
        total += n;
        first = first > 0 ? first : n;
        differ |= n != first;
    }
    assert_true(total <= 400);
    assert_string_equal(text, "\n");
    return differ;
}

TEST(blocks_meet_their_rules_and_their_sum) {
    Ruled ruled;
    load(&ruled, "t; t times: { n k; a[n]; k lines: 1 l | 2 l r }",
         "t <= 50; 2 <= n <= 300; 0 <= k <= 9; -5 <= a[i] <= n; 1 <= l <= r <= n; sum(n) <= 400",
         NULL);
    Suite suite = {
        .problem = &ruled.problem, .breadth = 1, .largest = problem_judge_maximum(&ruled.problem)};
    suite_plan(&suite, &ruled.arena);
    size_t varied = 0;
    for (Scale scale = SCALE_SMALL; scale < SCALE_COUNT; scale++) {
        for (size_t i = 0; i < (scale == SCALE_SMALL ? SMALL_CASES : OTHER_CASES); i++) {
            Case input = suite_case(&suite, scale, i), again;
            const char *text = layout_input_text(&ruled.arena, &input);
            varied += expect_valid_blocks(text);
            assert_true(layout_read(&ruled.problem, text, 0, &again, &ruled.error));
            assert_string_equal(layout_input_text(&ruled.arena, &again), text);
            case_free(&again);
            case_free(&input);
        }
    }
    assert_true(varied > 0);
    arena_free(&ruled.arena);
}

TEST(a_sample_need_not_hold_every_form) {
    Ruled ruled;
    load(&ruled, "q lines: 1 l | 2 l r | 3 v; EOF", "count(l) <= 9; 1 <= l <= r <= 9; 5 <= v <= 9",
         "2 1 2\n1 8\n");
    assert_string_equal(layout_input_text(&ruled.arena, &ruled.problem.examples[0].input),
                        "2 1 2\n1 8\n");
    arena_free(&ruled.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_meet_their_rules_and_their_sum),
        cmocka_unit_test(a_sample_need_not_hold_every_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
