#include "bench/languages/signature/reads.h"
#include "bench/languages/table.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

#include <stdio.h>

static Ruled loaded;

// "LAYOUT / STATED / ASSUMED / UNREAD LINES", without the lengths that the layout implies; or the
// error. `python` and `sample` may be NULL.
static const char *found(const char *section, const char *python, const char *sample) {
    arena_free(&loaded.arena);
    Arena *arena = &loaded.arena;
    const Sketch reads =
        reads_of_program(arena, language_of_path("a.py"), python != NULL ? python : "");
    const Declaration said = {
        .is_program = true,
        .reads = reads.count > 0 ? &reads : NULL,
        .given = &(Passage){.name = "README.md", .text = arena_printf(arena, "%s\n", section)},
        .given_count = 1,
        .examples = &(Passage){.name = "--example", .text = sample},
        .example_count = sample != NULL};
    const Problem *problem = &loaded.problem;
    if (!problem_load(arena, &said, &loaded.problem, &loaded.error) ||
        !rule_patterns_attach(arena, &loaded.problem, &loaded.error))
        return loaded.error.message;
    Lines stated = {0};
    for (size_t i = 0; i < problem->stated.count; i++)
        if (strncmp(problem->stated.items[i], "count(", 6) != 0)
            lines_add(arena, &stated, problem->stated.items[i]);
    return arena_printf(arena, "%s / %s / %s / %zu", problem->layout->text,
                        ruled_join(arena, stated), ruled_join(arena, problem->assumed),
                        problem->unread.count);
}

#define UNCONFIRMED "the layout, which no sample confirms"

TEST(korean_sentences_give_a_layout_and_its_bounds) {
    assert_string_equal(
        found(
            "입력\n첫째 줄에 상자의 개수 N(1 ≤ N ≤ 2,000)과 한도 K가 주어진다. K는 500보다 작거나 같은 자연수이다.\n"
            "둘째 줄에 N개의 무게가 주어진다. 무게는 절댓값이 70을 넘지 않는 정수이다.",
            NULL, NULL),
        "N K; a[N] / 1 <= N <= 2,000; K <= 500; 1 <= K; abs(a[i]) <= 70 / " UNCONFIRMED " / 0");
    assert_string_equal(
        found(
            "입력\n첫 줄에 테스트 케이스의 수 T(1 ≤ T ≤ 9)가 주어진다. 각 테스트 케이스의 첫째 줄에 n이 주어지고, "
            "둘째 줄부터 n+1번째 줄까지 두 정수 a, b가 주어진다. (1 ≤ n ≤ 50, 0 ≤ a &lt; b ≤ n)",
            NULL, "1\n1\n0 1\n"),
        "T; T times: { n; n lines: a b } / 1 <= T; 1 <= T <= 9; 1 <= n <= 50; 0 <= a < b <= n /  / 0");
    assert_contains(
        found(
            "입력\n첫째 줄에 정점의 수 N(2 ≤ N ≤ 99)이 주어진다. 다음 N-1개의 줄에 트리의 간선으로 이어진 두 정점이 주어진다.",
            NULL, "2\n1 2\n"),
        "N; N-1 lines: x y / 2 <= N <= 99; (x, y) is a tree on 1..N /  / 0");
}

TEST(mathjax_and_subscripts_are_read) {
    assert_contains(
        found(
            "<h3>입력</h3><p>첫째 줄에 <mjx-container class=\"MathJax\"><mjx-math><mjx-c></mjx-c></mjx-math>"
            "<mjx-assistive-mml><math><mi>N</mi></math></mjx-assistive-mml><span aria-hidden=\"true\">"
            "$N(1 \\le N \\le 200\\,000)$</span></mjx-container>이 주어진다.</p>\n<p>둘째 줄에 A<sub>1</sub>, "
            "A<sub>2</sub>, ..., A<sub>N</sub>이 주어진다. (0 ≤ A<sub>i</sub> ≤ 10<sup>9</sup>)</p>",
            NULL, NULL),
        "N; A[N] / 1 <= N <= 200,000; 0 <= A[i] <= 10^9 /");
}

TEST(english_sentences_give_blocks_and_their_sum) {
    assert_string_equal(
        found(
            "Input\nThe first line contains one integer t (1 ≤ t ≤ 100), the number of test cases.\n"
            "The first line of each test case contains two integers n and q (1 ≤ n, q ≤ 900).\n"
            "The second line contains a string s of length n, consisting of lowercase English letters.\n"
            "Each of the next q lines contains two integers l and r (1 ≤ l ≤ r ≤ n).\n"
            "The sum of n over all test cases does not exceed 2000.",
            NULL, "1\n2 1\nab\n1 2\n"),
        "t; t times: { n q; s; q lines: l r } / 1 <= t; 1 <= t <= 100; 1 <= n, q <= 900; "
        "1 <= l <= r <= n; s[i] in a-z; sum(n) <= 2000; len(s) = n /  / 0");
}

TEST(a_paste_may_have_lost_its_subscripts) {
    assert_contains(
        found(
            "Input\nEach test contains multiple test cases. The first line contains the number of test cases t (1≤t≤50).\n"
            "The first line of each test case contains an integer n (2≤n≤2⋅10^3).\n"
            "The second line of each test case contains n integers p1,p2,…,pn (1≤pi≤n).\n"
            "Then n−1 lines follow, each containing two integers ui and vi, an edge of the tree.\n"
            "Output\nExample\nInputCopy\n1\n2\n2 1\n1 2\nOutputCopy\n1",
            NULL, NULL),
        "t; t times: { n; p[n]; n-1 lines: u v } / 1 <= t; 1<=t<=50; 2<=n<=2*10^3; 1<=p[i]<=n; (u, v) is a tree on 1..n /");
}

#define FORMAT "Input\nInput is given from Standard Input in the following format:\n"

TEST(a_drawn_format_gives_a_layout_that_fits_the_sample) {
    static const char *const ROWS[][3] = {
        {"N M\nA_1 A_2 \\ldots A_N\nu_1 v_1\n\\vdots\nu_{M} v_{M}", "2 1\n5 6\n1 2\n",
         "N M; A[N]; M lines: u v /"},
        {"N\np_2 p_3 … p_N", "3\n1 1\n", "N; p[N-1] /"},
        {"H W\nc_{1,1}...c_{1,W}\n:\nc_{H,1}...c_{H,W}", "2 3\n#.#\n...\n",
         "H W; H lines: c / len(c) = W"},
        {"H W\nc_{11}c_{12}...c_{1W}\n:\nc_{H1}c_{H2}...c_{HW}", "1 2\n7 8\n",
         "H W; H lines: c[W] /"},
        {"N\nT1\n:\nTN", "2\nab\nc\n", "N; N lines: T /"},
        {"T\ncase_1\n:\ncase_T\nEach case is given in the following format:\nN\nA_1 ... A_N",
         "1\n2\n3 4\n", "T; T times: { N; A[N] } /"},
        {"Q\nquery_1\n:\nquery_Q", "3\nadd 4\nundo\nadd 5\n", "Q; Q lines: \"add\" x | \"undo\" /"},
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        char section[200];
        snprintf(section, sizeof section, FORMAT "%s", ROWS[i][0]);
        assert_contains(found(section, NULL, ROWS[i][1]), ROWS[i][2]);
    }
    assert_contains(found("Constraints\n1 \\leq |S| \\leq 30\n" FORMAT "S", NULL, "1010\n"),
                    "S / 1 <= len(S) <= 30");
}

TEST(what_explains_a_sample_is_no_part_of_its_output) {
    assert_contains(
        found(
            "Constraints\nS is a string of length 3 consisting of o and x.\n" FORMAT "S\nOutput\n"
            "Sample Input 1\noxo\nSample Output 1\nYes\nThe second letter is a cross.\nSample Input 2\n```\nooo\n```\nSample Output 2\n```\nNo\n```\nNone is.\nNotes",
            NULL, NULL),
        "S[i] in \"ox\"");
    assert_int_equal(loaded.problem.example_count, 2);
    assert_string_equal(value_string(&loaded.problem.examples[0].expected, 0), "Yes\n\n");
    assert_string_equal(value_string(&loaded.problem.examples[1].expected, 0), "\nNo\n");
}

TEST(the_program_fills_what_the_sentences_leave_open) {
    static const char MAP[] =
        "입력\n첫째 줄에 R과 C가 주어진다. (2 ≤ R, C ≤ 30) 다음 R개의 줄에 지도가 주어진다. 0은 길, 1은 벽이다.";
    assert_contains(
        found(MAP, "r, c = map(int, input().split())\ng = [input() for _ in range(r)]\n", NULL),
        "R C; R lines: g / 2 <= R, C <= 30 / " UNCONFIRMED "; len(g) = C; g[j] in \"01\"");
    assert_contains(
        found(MAP, "r, c = map(int, input().split())\ng = [input().split() for _ in range(r)]\n",
              NULL),
        "R C; R lines: g[C] /");
    assert_contains(found(MAP, NULL, NULL),
                    "the best guess comes first:\n  --stdin 'R C; R lines: x'");
}

TEST(blocks_are_capped_where_all_could_not_be_greatest) {
    static const char CASES[] =
        "입력\n첫째 줄에 테스트 케이스의 수 T가 주어진다. 각 테스트 케이스의 첫째 줄에 N(1 ≤ N ≤ 100,000)이, 둘째 줄에 N개의 수 A_i(1 ≤ A_i ≤ 9)가 주어진다.";
    char section[400];
    assert_contains(found(CASES, NULL, "1\n1\n5\n"), "/ T <= 10 /");
    snprintf(section, sizeof section, "%s (1 ≤ T ≤ 5,000)", CASES);
    assert_contains(found(section, NULL, "1\n1\n5\n"), "/ T <= 99 /");
}

TEST(a_table_is_capped_where_its_sides_could_not_both_be_greatest) {
    assert_contains(
        found(
            "입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 100,000) 다음 N개의 줄에 M개의 정수가 주어진다.",
            NULL, "1 2\n3 4\n"),
        "N <= 3,000; M <= 3,000");
    assert_contains(
        found(
            "입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ N ≤ 9,000, 1 ≤ M ≤ N * N) 다음 M개의 줄에 x가 주어진다.",
            NULL, "1 1\n3\n"),
        "M <= 10,000,000");
}

TEST(a_list_of_commands_gives_their_forms) {
    assert_contains(
        found(
            "문제\n- put X: X를 넣는다.\n- take: 하나를 꺼낸다.\n입력\n첫째 줄에 N(1 ≤ N ≤ 90)이 주어진다. "
            "다음 N개의 줄에 명령이 하나씩 주어진다. X는 1 이상 8 이하이다.",
            NULL, NULL),
        "N; N lines: \"put\" X | \"take\" / 1 <= form <= 2; 1 <= N <= 90; 1 <= X <= 8 /");
}

TEST(witnesses_that_disagree_are_both_shown) {
    static const char SECTION[] =
        "입력\n첫째 줄에 N과 M이 주어진다. 다음 M개의 줄에 a, b가 주어진다.";
    static const char PROGRAM[] =
        "n, m = map(int, input().split())\nfor _ in range(n):\n    a, b = input().split()\n";
    assert_contains(found(SECTION, PROGRAM, NULL),
                    "--stdin 'N M; N lines: a b'\n  --stdin 'N M; M lines: a b'");
    assert_contains(found(SECTION, PROGRAM, "3 1\n1 2\n"), "N M; M lines: a b /");
}

TEST(a_sentence_that_restricts_the_input_stays_unread) {
    assert_contains(found("입력\n첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) A와 B는 서로소이다.",
                          NULL, "2 3\n"),
                    "A B / 1 <= A, B <= 9 /  / 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(korean_sentences_give_a_layout_and_its_bounds),
        cmocka_unit_test(mathjax_and_subscripts_are_read),
        cmocka_unit_test(english_sentences_give_blocks_and_their_sum),
        cmocka_unit_test(a_drawn_format_gives_a_layout_that_fits_the_sample),
        cmocka_unit_test(a_paste_may_have_lost_its_subscripts),
        cmocka_unit_test(what_explains_a_sample_is_no_part_of_its_output),
        cmocka_unit_test(the_program_fills_what_the_sentences_leave_open),
        cmocka_unit_test(blocks_are_capped_where_all_could_not_be_greatest),
        cmocka_unit_test(a_table_is_capped_where_its_sides_could_not_both_be_greatest),
        cmocka_unit_test(a_list_of_commands_gives_their_forms),
        cmocka_unit_test(witnesses_that_disagree_are_both_shown),
        cmocka_unit_test(a_sentence_that_restricts_the_input_stays_unread),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&loaded.arena);
    return failures;
}
