#include "problems/layout/guess.h"
#include "problems/layout/output.h"
#include "problems/layout/read.h"
#include "problems/layout/write.h"
#include "problems/rules/bind.h"
#include "problems/rules/parser.h"
#include "tests/unit/testing.h"

static Arena arena;
static Error error;

static Mentions mentions_of(const char *text) {
    RuleLines rules = {0};
    for (char *rest = arena_string(&arena, text), *rule; (rule = strsep(&rest, ";")) != NULL;)
        rule_lines_add(&arena, &rules, (RuleLine){.formula = syntax_parse(&arena, rule)});
    return mentions_in(&arena, rules);
}

static Layout *typed_layout(const char *text, const char *rules) {
    Layout *layout = layout_parse(&arena, text, &error);
    assert_non_null(layout);
    const Mentions mentions = mentions_of(rules);
    layout_take_types(layout, &mentions);
    return layout;
}

// The case as JSON and then as text again, or the error.
static const char *read_back(const char *layout_text, const char *text, bool is_padded) {
    Layout *layout = typed_layout(layout_text, "");
    Problem problem = {.args = layout->args, .arg_count = layout->arg_count, .layout = layout};
    Case input;
    if (!layout_widen(layout, text, 0, &error) || !layout_read(&problem, text, 0, &input, &error))
        return error.message;
    Buffer out = {0};
    case_print_json(&input, &out);
    buffer_add_char(&out, '\n');
    (is_padded ? layout_write_padded : layout_write)(&input, &out);
    case_free(&input);
    return buffer_finish(&out, &arena);
}

TEST(a_text_becomes_a_case_and_the_same_text_again) {
    static const char *const ROWS[][3] = {
        {"n m; a[n]", "2 7\n-1 5\n", "{\"n\": 2, \"m\": 7, \"a\": [-1, 5]}"},
        {"n\nn-1 lines: u v", "3\n1 2\n2 3\n", "{\"n\": 3, \"u\": [1, 2], \"v\": [2, 3]}"},
        {"n m; n lines: a[m]", "2 1\n4\n5\n", "{\"n\": 2, \"m\": 1, \"a\": [[4], [5]]}"},
        {"n; n lines: row", "2\n01\n11\n", "{\"n\": 2, \"row\": [\"01\", \"11\"]}"},
        {"n; n lines: k a[k]", "2\n2 8 9\n0\n", "{\"n\": 2, \"a\": [[8, 9], []]}"},
        {"n lines: a b; 0 0", "1 2\n3 4\n0 0\n", "{\"a\": [1, 3], \"b\": [2, 4]}"},
        {"n; a[2n]; x", "1\n3 9000000000\n0.25\n",
         "{\"n\": 1, \"a\": [3, 9000000000], \"x\": 0.25}"},
        {"n; a[n]; k", "0\n\n4\n", "{\"n\": 0, \"a\": [], \"k\": 4}"},
        {"m lines: a b; EOF", "1 2\n3 4\n", "{\"a\": [1, 3], \"b\": [2, 4]}"},
        {"q; q lines: \"pop\" | \"push\" x | \"add\" x y", "4\npop\npush 7\npop\nadd 2 3\n",
         "{\"q\": 4, \"form\": [1, 2, 1, 3], \"x\": [7, 7, 7, 2], \"y\": [3, 3, 3, 3]}"},
        {"1 x | 2 y", "2 5\n", "{\"form\": 2, \"x\": 1, \"y\": 5}"},
        {"t; t times: { n; a[n] }", "2\n1\n5\n2\n6 7\n",
         "{\"t\": 2, \"n\": 2, \"a\": [6, 7], \"(blocks)\": [\"1\\n5\\n\", \"\"]}"},
        {"t times: {\n n\n n lines: s\n}\n0", "1\nabc\n1\n7\n0\n",
         "{\"t\": 2, \"n\": 1, \"s\": [\"abc\"], \"(blocks)\": [\"\", \"1\\n7\\n\"]}"},
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++)
        assert_string_equal(read_back(ROWS[i][0], ROWS[i][1], false),
                            arena_printf(&arena, "%s\n%s", ROWS[i][2], ROWS[i][1]));
    assert_contains(read_back("n; a[n]", "\n 2 \n\n7\t-5", true), "\n2\n00000007 -00000005\n");
}

TEST(a_text_that_does_not_fit_names_its_line) {
    assert_contains(read_back("n; a[n]", "3\n1 2\n", false), "2: the line has fewer values");
    assert_contains(read_back("n; a[n]", "1\n1 2\n", false), "2: the line has more values");
    assert_contains(read_back("n; n lines: x", "2\n1", false), "the input ends within");
    assert_contains(read_back("n; n lines: x", "1\n1\n2\n", false), "3: the input goes on");
    assert_contains(read_back("n; n lines: 1 x | 2", "2\n2\n2 5\n", false),
                    "3: the line has none of the forms");
    assert_contains(read_back("t; t times: { n; a[n] }", "2\n1\n1\n2\n1\n", false),
                    "5: the line has fewer values");
    assert_contains(read_back("t; t times: { n }", "0\n", false), "holds no block");
    assert_contains(read_back("n; a[n]", "x\n1\n", false), "1: 'x' does not fit n");
}

TEST(a_bad_layout_is_refused_with_its_line) {
    static const char *const ROWS[][2] = {
        {"", "names no value"},
        {"n n", "used twice"},
        {"a[n]; n", "before it is read"},
        {"a[3]; a lines: x", "cannot be a count"},
        {"n; n lines x", "a colon must follow"},
        {"n; a[n+]", "`a[n+]`: 'n+' is no count"},
        {"t; t times: { n", "`t times:`: the block is not closed"},
        {"t; t times: n", "`t times: n`: only a count of lines"},
        {"t; t times: { }", "need a name"},
        {"t; t times: { k; k times: { n } }", "`k times:`: a layout may have one block"},
        {"t; t-1 times: { n }", "a name or a positive number"},
        {"n }", "from '}' on"},
        {"n; EOF; m", "nothing may follow"},
        {"n; n lines: 1 x |", "on each side"},
        {"n; n lines: 1 x x | 2", "x is used twice"},
        {"n; n lines: 1 a[n] | 2", "no array"},
        {"1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17", "at most 16 forms"},
        {"n; a[n][n]", "cannot read 'a[n][n]'"},
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        assert_null(layout_parse(&arena, ROWS[i][0], &error));
        assert_contains(error.message, ROWS[i][1]);
    }
}

TEST(a_layout_implies_lengths) {
    RuleLines rules =
        layout_rules(&arena, typed_layout("n m; n-1 lines: u a[m]", ""), (RuleLines){0});
    assert_int_equal(rules.count, 3);
    assert_string_equal(rules.items[0].formula->text, "count(u) = n-1");
    assert_string_equal(rules.items[2].formula->text, "len(a[i]) = m");
    rules = layout_rules(&arena, typed_layout("m; m lines: k a[k]", ""), (RuleLines){0});
    assert_string_equal(rules.items[1].formula->text, "a is ragged");
}

TEST(rules_give_the_types) {
    Layout *layout = typed_layout("n; s; a[n]; w[n]; n lines: row x; n lines: k b[k]",
                                  "1 <= |s| <= 1.5*10^5; len(a) = n; a[i] in {0, 1}; w[i] in a-z;"
                                  "len(row) = n; 0 <= x <= 0.5; b[i][j] in 1..n");
    static const char *const TYPES[] = {"int",      "string",   "int[]",  "string[]",
                                        "string[]", "double[]", "int[][]"};
    for (size_t i = 0; i < layout->arg_count; i++)
        assert_string_equal(value_type_name(layout->args[i].type), TYPES[i]);
}

TEST(a_rule_on_a_column_speaks_of_its_items) {
    Layout *layout = typed_layout("n; n lines: row; n lines: k b[k]", "len(row) = n");
    const Problem problem = {
        .args = layout->args, .arg_count = layout->arg_count, .layout = layout};
    static const char *const ROWS[][2] = {{"len(row) = n", "len(row[i])"},
                                          {"count(row) = n", "count(row)"},
                                          {"row[j] in a-k", "row[i][j]"},
                                          {"row[0] != \"0\"", "row[i][0]"},
                                          {"k <= 9k", "len(b[i])"}};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        RuleList rules;
        assert_true(
            formula_bind(&arena, &problem, syntax_parse(&arena, ROWS[i][0]), &rules, &error));
        assert_string_equal(place_text(&arena, &problem, rules.items->comparison.left->place),
                            ROWS[i][1]);
    }
}

static Samples samples_in(const char *text) {
    Samples samples = {0};
    assert_true(samples_read(&arena, &(Passage){"--example", 0, text}, &samples, &error));
    return samples;
}

static const char *guessed(const char *text, const char *rules) {
    Samples samples = samples_in(text);
    const Mentions mentions = mentions_of(rules);
    const Layout *layout = layout_guess(&arena, &samples, &mentions, &error);
    return layout != NULL ? layout->text : error.message;
}

TEST(a_layout_is_worked_out_where_one_fits) {
    assert_string_equal(guessed("3\n5 1 2\n", ""), "n; a[n]");
    assert_string_equal(guessed("3\n5\n1\n2\n", "-9 <= x <= 9; 1 <= N <= 10^5"), "N; N lines: x");
    assert_string_equal(guessed("5 3\n5 4 3 2 1\n1 3\n2 4\n5 5\n",
                                "1 <= n, m <= 100k; 1 <= l <= r <= n; 1 <= a[i] <= 1000"),
                        "n m; a[n]; m lines: l r");
    assert_string_equal(guessed("4\n1 2\n1 3\n3 4\n", "2 <= n <= 9; (u, v) is a tree on 1..n"),
                        "n; n-1 lines: u v");
    assert_string_equal(
        guessed("3 4\n0110\n1000\n1111\n", "1<=n,m<=9;len(row) = m;row[j] in \"01\""),
        "n m; n lines: row");
    assert_string_equal(guessed("3\n1 2 3\n4 5 6\n7 8 9\n", "2 <= n <= 9; 1 <= r, g, b <= 9"),
                        "n; n lines: r g b");
    assert_string_equal(guessed("tick 3\n", "1 <= len(word) <= 9; 1 <= n <= 5"), "word n");
    assert_string_equal(guessed("tick tock\n", "1 <= s1, len(s2) <= 9"), "s1 s2");
}

TEST(two_layouts_that_fit_are_shown_and_neither_is_taken) {
    const char *message = guessed("3\n1 2 3\n4 5 6\n7 8 9\n", "");
    assert_contains(message, "--stdin 'n; n lines: x y z'");
    assert_contains(message, "--stdin 'n; n lines: a[n]'");
    assert_contains(guessed("1 2 3 4 5 6 7 8\n", ""), "cannot work out a layout");
}

TEST(samples_are_cut_at_their_headings) {
    Samples samples = samples_in("입력\n설명\n예제 입력 1 복사\n1 2\n예제 출력 1 \n3\n"
                                 "## Sample Input 2\n4 5\n");
    assert_int_equal(samples.count, 2);
    assert_string_equal(samples.items[0].input.text, "1 2\n");
    assert_string_equal(samples.items[0].output, "3\n");
    assert_int_equal(samples.items[1].input.lines_before, 7);
    assert_null(samples.items[1].output);
    assert_string_equal(samples_in("1 2\nOutput:\n3").items[0].output, "3");
}

TEST(outputs_are_compared_word_by_word) {
    OutputMatch usual = {.tolerance = 1e-6};
    assert_true(outputs_equal(usual, "1 2\n3\n", "1\r\n2 3"));
    assert_false(outputs_equal(usual, "1 2", "1 2 3"));
    assert_false(outputs_equal(usual, "1 2", "12"));
    assert_false(outputs_equal(usual, "1000000000", "1000000001"));
    assert_false(outputs_equal(usual, "3", "3.0"));
    assert_true(outputs_equal(usual, "0.3333333", "0.33333333333"));
    assert_false(outputs_equal((OutputMatch){0}, "0.50", "0.5"));
    OutputMatch unordered = {.is_unordered = true};
    assert_true(outputs_equal(unordered, "1 2\n3 4\n", "3 4\n1  2"));
    assert_false(outputs_equal(unordered, "1 2\n3 4\n", "1 3\n2 4"));
    assert_true(outputs_equal(unordered, "3\n7 8 9\n", "3\n9 7 8"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_becomes_a_case_and_the_same_text_again),
        cmocka_unit_test(a_text_that_does_not_fit_names_its_line),
        cmocka_unit_test(a_bad_layout_is_refused_with_its_line),
        cmocka_unit_test(a_layout_implies_lengths),
        cmocka_unit_test(rules_give_the_types),
        cmocka_unit_test(a_rule_on_a_column_speaks_of_its_items),
        cmocka_unit_test(a_layout_is_worked_out_where_one_fits),
        cmocka_unit_test(two_layouts_that_fit_are_shown_and_neither_is_taken),
        cmocka_unit_test(samples_are_cut_at_their_headings),
        cmocka_unit_test(outputs_are_compared_word_by_word),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
