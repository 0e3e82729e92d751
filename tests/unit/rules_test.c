#include "gen/suite.h"
#include "problems/rules/measure.h"
#include "problems/shrink/shrinker.h"
#include "problems/size_rules.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

static void load(Ruled *ruled, const char *signature, const char *rules, const char *examples) {
    if (!ruled_load(ruled, signature, rules, examples))
        fail_msg("%s: %s", rules, ruled->error.message);
}

static const char *json_of(Ruled *ruled, const Case *input) {
    Buffer text = {0};
    case_print_json(input, &text);
    return buffer_finish(&text, &ruled->arena);
}

TEST(sizes_are_named_and_bounded_as_judges_write_them) {
    static const char *const ROWS[][3] = {
        {"a:int[]", "2 <= len(a) <= 100,000", "n=2..100000"},
        {"a:int[]", "100k ≥ a.length > 0", "n=1..100000"},
        {"a:int[]", "1 ≦ |a| ≦ 2 × 10⁵", "n=1..200000"},
        {"가격:int[]", "1 <= 가격의 길이 <= 1만 5천; 0 <= 가격의 원소 <= 10억", "n=1..15000"},
        {"a:int[] b:int[]", "1 <= N <= 1e3; N == a.length == len(b)", "N=1..1000"},
        {"n:int a:int[] b:int[]", "1 <= n <= 2^31 - 1, 1 <= len(a), len(b) <= 5",
         "n=1..2147483647 m=1..5 k=1..5"},
        {"n:long", "0 <= n <= 10^18", "n=1..1000000000000000000"},
        {"a:int[]", "1 <= len(a) <= 9; 1 <= a[i] <= d; 1 <= d <= 50", "n=1..9 d=1..50"},
        {"a:int[]", "1 <= len(a) <= 10^5; 1 <= a[i] <= 1000; a is distinct", "n=1..1000"},
        {"a:int[]", "len(a) = 2n; 1 <= n < 50; n is a multiple of 6", "n=6..48"},
        {"a:int[]", "3 <= len(a) <= 1000; len(a) is a power of 2", "n=4..512"},
        {"n:int e:int[][]", "2 <= n <= 100; e is a tree on 1..n", "n=2..100"},
        {"n:int e:int[][]", "2 <= n <= 100; e is a connected graph on 1..n", "n=2..100 m=1..4950"},
        {"g:int[][]", "1 <= n = len(g) <= 10^5; 1 <= m = len(g[0]) <= 10^5; n * m <= 10^6",
         "n=1..1000 m=1..1000"},
        {"a:int b:int c:int d:int e:int[]", "1 <= a, b, c, d, len(e) <= 5",
         "a=1..5 b=1..5 c=1..5 d=1..5 n=1..5"},
        {"a:int[] k:int", "1 <= k <= len(a) <= 8; k is not a size", "n=1..8"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        load(&ruled, ROWS[i][0], ROWS[i][1], NULL);
        assert_string_equal(ruled_sizes(&ruled), ROWS[i][2]);
        arena_free(&ruled.arena);
    }
}

TEST(a_typed_rule_that_cannot_hold_is_refused_with_its_line) {
    static const char *const ROWS[][3] = {
        {"len(a) <= 3; 5 <= len(a)", NULL, "'5 <= len(a)': no case can meet"},
        {"k < len(a); len(a) < k", NULL, "no case can meet"},
        {"len(a) = 5; a[i] in {1, 2}; a is distinct", NULL, "'a is distinct': no case"},
        {"1 <= aa[i] <= 5", NULL, "there is no argument 'aa'"},
        {"1 <= k <= n", NULL, "there is no argument 'n'"},
        {"1 <= a[i] <= top", NULL, "there is no argument 'top'"},
        {"k <= 10^19", NULL, "overflows"},
        {"k <= 10^10", NULL, "k is declared int"},
        {"len(a) <= 10^9", NULL, "'len(a) <= 10^9': this asks for more than the product limits"},
        {"1 <= k <=", NULL, "ends too soon"},
        {"k <= 2k", NULL, "may be the argument or a unit"},
        {"a[i] < a[j]", NULL, "same index"},
        {"sum(a) = k; a is distinct", NULL, "--gen"},
        {"a is sorted", "[2, 1], 1", "in example 1, a[1] is 1"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        assert_false(ruled_load(&ruled, "a:int[] k:int", ROWS[i][0], ROWS[i][1]));
        assert_int_equal(ruled.error.kind, ERROR_INPUT);
        assert_contains(ruled.error.message, ROWS[i][2]);
        arena_free(&ruled.arena);
    }
}

TEST(a_case_is_held_to_each_kind_of_rule) {
    static const char *const ROWS[][4] = {
        {"s:string", "s[i] in a-c \" \"; s[0] != \"b\"", "\"a cb\"", "\"ba\""},
        {"w:string[]", "w[i] in {\"up\", \"down\"}", "[\"up\", \"down\"]", "[\"up\", \"u\"]"},
        {"w:string[]", "w[i] is distinct", "[\"ab\", \"ab\"]", "[\"ab\", \"bb\"]"},
        {"a:int[] b:int[]", "b[i] in a", "[1, 2], [2, 2]", "[1, 2], [3]"},
        {"a:int[]", "a is a permutation of 0..len(a)-1", "[1, 0, 2]", "[1, 1, 2]"},
        {"a:int[]", "sum(a) <= 5; a[-1] = 2", "[3, 2]", "[4, 2]"},
        {"x:double[]", "0.1 <= x[i] < 1", "[0.1, 0.9999]", "[0.09]"},
        {"t:int[][]", "t is distinct; t[i][0] < t[i][1]", "[[1, 2], [1, 3]]", "[[1, 2], [1, 2]]"},
        {"t:int[][]", "t is a tree on 1..4", "[[1, 2], [3, 2], [2, 4]]",
         "[[1, 2], [3, 2], [1, 3]]"},
        {"t:int[][]", "t is a DAG on 1..3", "[[1, 2], [2, 3], [1, 3]]", "[[1, 2], [2, 3], [3, 1]]"},
        {"g:int[][] c:int[]", "0 <= c[i] < len(g[i])", "[[7, 7]], [0, 1]", "[[7, 7]], [0, 2]"},
        {"t:int[][]", "t is a graph on 1..3", "[[1, 2]]", "[[1, 2], [2, 1]]"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        load(&ruled, ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        arena_free(&ruled.arena);
        assert_false(ruled_load(&ruled, ROWS[i][0], ROWS[i][1], ROWS[i][3]));
        assert_contains(ruled.error.message, "in example 1");
        arena_free(&ruled.arena);
    }
}

TEST(what_is_left_open_is_assumed_from_the_examples) {
    static const char *const ROWS[][4] = {
        {"a:int[]", "", "[1, 2, 3, 2, 3]", "2 <= len(a) <= 100,000; 1 <= a[i] <= 100,000"},
        {"a:int[]", "1 <= len(a) <= 9", "[-4, 7]", "-100,000 <= a[i] <= 100,000"},
        {"a:int[]", "1 <= len(a) <= 9", "[1, 3, 4, 8, 9, 12, 20, 21]",
         "a is sorted; 1 <= a[i] <= 100,000"},
        {"s:string", "1 <= len(s) <= 9", "\"(()())\"", "s is balanced; s[i] in \"()\""},
        {"g:int[][]", "", "[[1, 0, 1], [0, 0, 1], [1, 1, 0]]",
         "len(g[i]) = len(g); 1 <= len(g) <= 1,000; 0 <= g[i][j] <= 1"},
        {"n:int e:int[][]", "2 <= n <= 50", "4, [[1, 2], [3, 2], [2, 4]]",
         "len(e[i]) = 2; e is a tree on 1..n"},
        {"n:int e:int[][]", "2 <= n <= 50; e is a tree on 1..n", NULL, ""},
        {"q:int[][]", "1 <= len(q) <= 9; len(q[i]) = 3", "[[3, 9, 2], [4, 4, 1], [1, 6, 6]]",
         "q[i][0] <= q[i][1]; q[i][2] <= q[i][1] - q[i][0] + 1; 1 <= q[i][0] <= 100,000; q[i][1] <= 100,000; 1 <= q[i][2]"},
        {"w:string[]", "?1 <= len(w), len(w[i]) <= 10^5; w in a-z", NULL,
         "len(w) <= 3,000; len(w[i]) <= 3,000"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        load(&ruled, ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        assert_string_equal(ruled_join(&ruled.arena, ruled.problem.assumed), ROWS[i][3]);
        arena_free(&ruled.arena);
    }
}

TEST(a_statements_rule_that_an_example_breaks_is_unread) {
    Ruled ruled;
    load(&ruled, "a:int[]", "?1 <= len(a) <= 9; ?1 <= a[i] <= 5; ?1 <= b <= 3", "[7, 1]");
    assert_string_equal(ruled_join(&ruled.arena, ruled.problem.stated), "1 <= len(a) <= 9");
    assert_string_equal(ruled_join(&ruled.arena, ruled.problem.unread),
                        "1 <= a[i] <= 5; 1 <= b <= 3");
    arena_free(&ruled.arena);
}

TEST(an_inferred_int_becomes_a_long_where_the_rules_need_it) {
    Ruled ruled;
    load(&ruled, "a:int[]? k:int?",
         "len(a) = 2; 1 <= a[i] <= 10^12; 1 <= k <= 9; len(answer) = k + 1", "[5, 6], 3");
    const Case *example = &ruled.problem.examples[0].input;
    size_t length = 0;
    assert_int_equal(ruled.problem.args[0].type.base, BASE_LONG);
    assert_int_equal(ruled.problem.args[1].type.base, BASE_INT);
    assert_int_equal(example->args[0].longs[1], 6);
    assert_true(problem_answer_length(example, &length));
    assert_int_equal(length, 4);
    arena_free(&ruled.arena);
}

static const char *sizes_for(Ruled *ruled, const char *text, Limits limits) {
    SizeRules rules;
    Sizes sizes;
    if (!size_rules_parse(&ruled->problem, text, &rules, &ruled->error) ||
        !size_rules_apply(&ruled->problem, &rules, -1, 0, limits, &sizes, &ruled->error))
        return ruled->error.message;
    return sizes_describe(&ruled->arena, &sizes);
}

TEST(a_free_size_follows_and_a_fixed_one_is_refused) {
    Ruled ruled;
    load(&ruled, "N:long n:long", "1 <= n <= N <= 10^17", NULL);
    assert_string_equal(sizes_for(&ruled, "N=50", LIMITS_JUDGE), "N = 50, n = 50");
    assert_contains(sizes_for(&ruled, "N=5,n=6", LIMITS_PRODUCT), "no case with N = 5, n = 6");
    assert_contains(sizes_for(&ruled, "n=1e18", LIMITS_JUDGE), "outside the judge's limits");
    assert_contains(sizes_for(&ruled, "n=999999999999999999", LIMITS_PRODUCT),
                    "N = 999,999,999,999,999,999,");
    arena_free(&ruled.arena);
}

TEST(only_the_patterns_that_apply_are_offered) {
    static const char *const ROWS[][3] = {
        {"a:int[]", "", "random ascending descending all_equal few_values extremes"},
        {"a:int[]", "a is a permutation of 1..len(a)", "random ascending descending"},
        {"a:int[]", "a is sorted; a[i] in {0, 1}", "random all_equal"},
        {"e:int[][]", "e is a tree on 0..len(e)", "random path star"},
        {"s:string", "s in \"()\"", "random ascending descending one_letter periodic"},
        {"n:int", "", "random"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        load(&ruled, ROWS[i][0], ROWS[i][1], NULL);
        Buffer names = {0};
        for (size_t k = 0; k < ruled.problem.pattern_count; k++)
            buffer_printf(&names, "%s%s", k > 0 ? " " : "", ruled.problem.patterns[k].name);
        assert_string_equal(buffer_finish(&names, &ruled.arena), ROWS[i][2]);
        arena_free(&ruled.arena);
    }
}

TEST(a_seed_gives_the_same_case_under_any_compiler) {
    Ruled ruled;
    load(&ruled, "a:int[]", "1 <= len(a) <= 8; 1 <= a[i] <= 10,000", NULL);
    Sizes sizes = problem_judge_maximum(&ruled.problem);
    Case input = pattern_generate(&ruled.problem, ruled.problem.patterns, &sizes, 1);
    assert_string_equal(json_of(&ruled, &input),
                        "{\"a\": [9558, 523, 901, 5384, 372, 163, 7287, 6430]}");
    case_free(&input);
    arena_free(&ruled.arena);
}

TEST(edge_cases_try_empty_arrays_and_negative_ends) {
    Ruled ruled;
    load(&ruled, "a:int[] k:int", "0 <= len(a) <= 50; -9 <= a[i] <= 9; -1000 <= k <= 1000", NULL);
    Suite suite = {&ruled.problem, 1, 1, .largest = problem_judge_maximum(&ruled.problem)};
    suite_plan(&suite, &ruled.arena);
    Buffer all = {0};
    for (Scale scale = SCALE_SMALL; scale < SCALE_COUNT; scale++) {
        for (size_t i = 0; i < suite.count[scale]; i++) {
            Case input = suite_case(&suite, scale, i);
            assert_true(scale != SCALE_SMALL || problem_is_small(&input));
            case_print_json(&input, &all);
            case_free(&input);
        }
    }
    static const char *const WANTED[] = {"[], \"k\": 0}", "-1000}", " 1000}",
                                         "9, 9, 9, 9, 9, 9, 9, 9, 9"};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++)
        assert_non_null(strstr(buffer_text(&all), WANTED[i]));
    buffer_free(&all);
    arena_free(&ruled.arena);
}

static Trial fails_from_three(void *context, const Case *candidate) {
    (void)context;
    return value_length(&candidate->args[1]) >= 3 ? TRIAL_FAILS : TRIAL_PASSES;
}

TEST(shrinking_keeps_to_the_rules_and_mends_sizes) {
    static const char *const ROWS[][3] = {
        {"n:int a:int[]", "1 <= n <= 500; a is a permutation of 1..n; a is sorted descending",
         "{\"n\": 3, \"a\": [3, 2, 1]}"},
        {"k:int s:string", "1 <= k <= len(s) <= 500; s in a-z", "{\"k\": 1, \"s\": \"aaa\"}"},
        {"n:int g:int[][]", "1 <= n = len(g) = len(g[i]) <= 40; -9 <= g[i][j] <= 9",
         "{\"n\": 3, \"g\": [[0, 0, 0], [0, 0, 0], [0, 0, 0]]}"},
        {"n:int e:int[][]", "1 <= n <= 500; e is a tree on 1..n", "{\"n\": 4, "},
        {"n:int e:int[][]",
         "1 <= n <= 60; 1 <= len(e) <= 90; e is a connected graph on 1..n; n >= 4", "{\"n\": 4, "},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        load(&ruled, ROWS[i][0], ROWS[i][1], NULL);
        Sizes sizes = problem_judge_maximum(&ruled.problem);
        Shrinker shrinker = {pattern_generate(&ruled.problem, ruled.problem.patterns, &sizes, 1),
                             LIMITS_JUDGE, .try_case = fails_from_three};
        shrinker_run(&shrinker);
        assert_contains(json_of(&ruled, &shrinker.best), ROWS[i][2]);
        assert_int_equal(value_length(&shrinker.best.args[1]), 3);
        case_free(&shrinker.best);
        arena_free(&ruled.arena);
    }
}

TEST(counts_totals_brackets_and_indices_are_checked) {
    static const char *const ROWS[][3] = {
        {"0 <= a[i] <= i", "[0, 2], \"()\"", "a[1] is 2"},
        {"0 <= a[i] < i for i >= 1", "[-1, 0, 2], \"()\"", "a[2] is 2"},
        {"1 appears once in a", "[1, 2, 1], \"()\"", "the count in a is 2"},
        {"\"(\" appears at least twice in s", "[1], \"()\"", "the count in s is 1"},
        {"s is balanced", "[1], \"([)]\"", "the brackets of s"},
        {"sum(a) = 4", "[1, 2], \"()\"", "sum(a[i]) is 3"},
        {"a[i] <= i * i", "[0], \"()\"", "the index can bound"},
        {"a is balanced", "[0], \"()\"", "said of a string"},
        {"1 appears once in s", "[0], \"()\"", "in quotes"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        assert_false(ruled_load(&ruled, "a:int[] s:string", ROWS[i][0], ROWS[i][1]));
        if (strstr(ruled.error.message, ROWS[i][2]) == NULL)
            fail_msg("%s\n%s", ROWS[i][0], ruled.error.message);
        arena_free(&ruled.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_totals_brackets_and_indices_are_checked),
        cmocka_unit_test(sizes_are_named_and_bounded_as_judges_write_them),
        cmocka_unit_test(a_typed_rule_that_cannot_hold_is_refused_with_its_line),
        cmocka_unit_test(a_case_is_held_to_each_kind_of_rule),
        cmocka_unit_test(what_is_left_open_is_assumed_from_the_examples),
        cmocka_unit_test(a_statements_rule_that_an_example_breaks_is_unread),
        cmocka_unit_test(an_inferred_int_becomes_a_long_where_the_rules_need_it),
        cmocka_unit_test(a_free_size_follows_and_a_fixed_one_is_refused),
        cmocka_unit_test(only_the_patterns_that_apply_are_offered),
        cmocka_unit_test(a_seed_gives_the_same_case_under_any_compiler),
        cmocka_unit_test(edge_cases_try_empty_arrays_and_negative_ends),
        cmocka_unit_test(shrinking_keeps_to_the_rules_and_mends_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
