// Formats, typed and learned, and what else the examples and the sentences of a statement tell.
#include "base/regex.h"
#include "gen/recipe.h"
#include "gen/suite.h"
#include "problems/shrink/shrinker.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

// As the command line would load it.
static bool load(Ruled *ruled, const char *signature, const char *given, const char *examples) {
    *ruled = (Ruled){0};
    ArgSpec *args = arena_alloc(&ruled->arena, MAX_ARGS, sizeof *args);
    Passage passages[2] = {{.name = "--given"}, {.name = "--given"}};
    char *rest = arena_string(&ruled->arena, given);
    passages[0].text = strsep(&rest, "\f");
    passages[1].text = rest;
    const Declaration said = {.args = args,
                              .arg_count = ruled_args(&ruled->arena, signature, args),
                              .answer = {BASE_INT, 0},
                              .given = passages,
                              .given_count = 1 + (rest != NULL),
                              .examples = &(Passage){.name = "--example", .text = examples},
                              .example_count = examples != NULL};
    return problem_load(&ruled->arena, &said, &ruled->problem, &ruled->error) &&
           rule_patterns_attach(&ruled->arena, &ruled->problem, &ruled->error);
}

static void must_load(Ruled *ruled, const char *signature, const char *given,
                      const char *examples) {
    if (!load(ruled, signature, given, examples))
        fail_msg("%s\n%s", given, ruled->error.message);
}

static const char *json_of(Ruled *ruled, Case input) {
    Buffer text = {0};
    case_print_json(&input, &text);
    case_free(&input);
    return buffer_finish(&text, &ruled->arena);
}

static void expect_small_cases(Ruled *ruled, const char *pattern) {
    Suite suite = {&ruled->problem, 1, 0.05, .largest = problem_judge_maximum(&ruled->problem)};
    suite_plan(&suite, &ruled->arena);
    for (size_t i = 0; i < suite.count[SCALE_SMALL]; i++) {
        const char *text = json_of(ruled, suite_case(&suite, SCALE_SMALL, i));
        if (!regex_find(pattern, text, NULL))
            fail_msg("%s\n%s\n%s", pattern, text,
                     ruled_join(&ruled->arena, ruled->problem.assumed));
    }
}

#define CLOCK "(?:[01]\\d|2[0-3]):[0-5]\\d"
#define ALL(item) "\\[(?:\"" item "\"(?:, )?)+\\]"

TEST(typed_formats_make_their_strings) {
    static const char *const ROWS[][3] = {
        {"t:string[]", "t[i] is \"{h:02}:{m:02}\"; 0 <= h <= 23; 0 <= m <= 59", ALL(CLOCK)},
        {"t:string", "t is \"{x:hh:mm}\"", "\"" CLOCK "\""},
        {"c:string[]", "c[i] is \"U {x}\" or \"D {x}\" or \"C\"; 1 <= x <= 9",
         ALL("(?:[UD] [1-9]|C)")},
        {"s:string", "s is \"{x} ...\"; 2 <= len(x) <= 100; -9 <= x <= 9", "\"-?\\d(?: -?\\d)+\""},
        {"s:string", "s is \"{x} {o} ... {y}\"; o in {\"+\", \"*\"}; len(s) <= 30",
         "\"(?=.{1,30}\")\\d+(?: [+*] \\d+)+\""},
        {"s:string[]", "s[i] is \"{{{w},...}}\"; w in a-c; len(w) <= 3",
         ALL("\\{[a-c]+(?:,[a-c]+){0,2}\\}")},
        {"s:string[]", "s[i] is \"{w}{n}\"; len(w) = 2; w[0] = \"q\"; n <= 9", ALL("q[a-z]\\d")},
        {"ids:string[] r:string[]",
         "ids[i] in {\"al\", \"bo\"}; r[i] is \"{a}>{b}\"; a in ids; b in ids",
         ALL("(?:al|bo)>(?:al|bo)") "}"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        must_load(&ruled, ROWS[i][0], ROWS[i][1], NULL);
        expect_small_cases(&ruled, ROWS[i][2]);
        arena_free(&ruled.arena);
    }
}

TEST(a_faulty_format_is_refused_with_its_place) {
    static const char *const ROWS[][3] = {
        {"t[i] is \"{h:02}:{m\"", NULL, "at letter 8 of"},
        {"t[i] is \"a}\"", NULL, "at letter 2 of"},
        {"t[i] is \"{a{b}}\"", NULL, "at letter 1 of"},
        {"t[i] is \"{x} {x}\"", NULL, "only once"},
        {"t[i] is \"{x} ... {y} ...\"", NULL, "one list"},
        {"t[i] is \"{x} ...\" or \"C\"", NULL, "only form"},
        {"t[i] is \"{x}{y}\"", NULL, "told apart"},
        {"t[i] is \"{x} {y}\" or \"{u} {v}\"", NULL, "told apart"},
        {"t[i] is \"{k}\"", NULL, "used twice"},
        {"k is \"{x}\"", NULL, "said of a string"},
        {"t[i] is \"{a} {b} {c} {d} {e} {f} {g} {h} {l} {m} {n}\"", NULL, "at most 12"},
        {"t[i] is \"{x}\"; t[i] is \"-{y}\"", NULL, "one format"},
        {"t[i] is \"{x:03}\"; len(t[i]) <= 2", NULL, "together with their format"},
        {"t[i] is \"{x:02}\"", "[\"07\", \"7\"], 1", "in example 1, t[1] is \"7\""},
        {"t[i] is \"{x}\"; x <= 5", "[\"7\"], 1", "x[0] is 7"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        if (load(&ruled, "t:string[] k:int", ROWS[i][0], ROWS[i][1]))
            fail_msg("%s", ROWS[i][0]);
        assert_int_equal(ruled.error.kind, ERROR_INPUT);
        assert_contains(ruled.error.message, "--given: '");
        assert_contains(ruled.error.message, ROWS[i][2]);
        arena_free(&ruled.arena);
    }
}

static Trial fails_with_down(void *context, const Case *input) {
    (void)context;
    for (size_t i = 0; i < input->args[0].count; i++)
        if (*value_string(&input->args[0], i) == 'D')
            return TRIAL_FAILS;
    return TRIAL_PASSES;
}

TEST(fields_shrink_and_take_steps) {
    Ruled ruled;
    must_load(&ruled, "c:string[]",
              "c[i] is \"U {x}\" or \"D {x}\" or \"C\"; 3 <= x <= 999; len(c) <= 50", NULL);
    Sizes sizes = problem_judge_maximum(&ruled.problem);
    Shrinker shrinker = {pattern_generate(&ruled.problem, ruled.problem.patterns, &sizes, 1),
                         LIMITS_JUDGE, .try_case = fails_with_down};
    shrinker_run(&shrinker);
    assert_string_equal(json_of(&ruled, shrinker.best), "{\"c\": [\"D 3\"]}");
    arena_free(&ruled.arena);

    must_load(&ruled, "s:string", "s is \"{x} ...\"; x is a permutation of 1..4", NULL);
    sizes = problem_judge_maximum(&ruled.problem);
    const Pattern *falling = recipe_parse(&ruled.arena, &ruled.problem, ruled.problem.patterns,
                                          "+sort+reverse", &ruled.error);
    assert_non_null(falling);
    assert_string_equal(json_of(&ruled, pattern_generate(&ruled.problem, falling, &sizes, 1)),
                        "{\"s\": \"4 3 2 1\"}");
    arena_free(&ruled.arena);
}

#define PROSE(text) "Constraints\n" text "\n"

TEST(the_examples_teach_and_each_guess_is_shown) {
    static const char *const ROWS[][4] = {
        {"a:int[] span:int[]", "Cut the span out.\n" PROSE("len(a) <= 99"),
         "[5], [1, 6]\n[2, 9, 4], [3, 0]", "len(span) = 2"},
        {"t:string[][]", "", "[[\"09:10\", \"10:00\"], [\"15:00\", \"17:30\"]]",
         "t[i][0] is \"{x:hh:mm}\"; t[i][1] is \"{y:hh:mm}\"; x < y"},
        {"c:string[]", "", "[\"U 2\", \"C\", \"U 31\", \"D 4\"]",
         "c[i] is \"U {x}\" or \"C\" or \"D {x}\""},
        {"s:string", "", "\"7 1 30\"\n\"-4 -12 5 9\"", "s is \"{x} ...\""},
        {"s:string", "", "\"3 + 4\"\n\"1 - 2 + 5\"",
         "s is \"{x} {y} ... {z}\"; y in {\"+\", \"-\"}"},
        {"d:string", "", "\"2022.05.19\"", "1 <= y <= 12; 1 <= z <= 28"},
        {"ids:string[] r:string[]", PROSE("Nobody reports a stranger."),
         "[\"al\", \"bo\"], [\"al bo\", \"bo al\"]", "x in ids; y in ids"},
        {"m:string[]", "", "[\"SOX\", \"XOX\", \"OXO\"]\n[\"OOOX\", \"XXOO\", \"OOOS\"]",
         "\"S\" appears once in m"},
        {"a:int[][] b:int[][]", "Add them.\n" PROSE("len(a), len(b) <= 50"),
         "[[1, 2], [2, 3]], [[3, 4], [5, 6]]\n[[1], [2]], [[3], [4]]",
         "len(b[i]) = len(a[i]); len(b) = len(a)"},
        {"s:string", "", "\"(()())\"\n\"()\"", "s is balanced"},
        {"p:int[]", "", "[-1, 0, 0, 2]", "0 <= p[i] < i for i >= 1; p[0] = -1"},
        {"a:int[] k:int", "", "[1, 2, 9], 12\n[4, 4], 8", "sum(a) = k"},
        {"s:string t:string", "", "\"00:20:05\", \"00:01:00\"\n\"61:00:00\", \"30:00:00\"",
         "y <= x; 1 <= y; x <= 359,999"},
        {"a:int[] k:int", PROSE("len(a) <= 64\nk <= 100\nPlayers come in some power of two."),
         "[5, 1, 7, 3], 2\n[9, 2], 4", "len(a) is a power of 2"},
        {"s:string t:string", PROSE("s <= t"), "\"08:15\", \"09:40\"\n\"11:00\", \"17:05\"",
         "s is \"{x:hh:mm}\"; t is \"{y:hh:mm}\"; x < y"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled, again;
        must_load(&ruled, ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        const char *assumed = ruled_join(&ruled.arena, ruled.problem.assumed);
        assert_contains(assumed, ROWS[i][3]);
        must_load(&again, ROWS[i][0], arena_printf(&ruled.arena, "%s\f%s", ROWS[i][1], assumed),
                  ROWS[i][2]);
        assert_string_equal(ruled_sizes(&again), ruled_sizes(&ruled));
        arena_free(&again.arena);
        arena_free(&ruled.arena);
    }
}

TEST(a_guess_never_overrules_a_stated_rule) {
    static const char *const ROWS[][4] = {
        {"n:int e:int[][]", "2 <= n <= 100; 1 <= len(e) <= 5000", "4, [[1, 2], [2, 3], [2, 4]]",
         "tree"},
        {"a:int[] b:int[]", PROSE("len(a) <= 1000\nlen(b) <= 10\nNo two are alike."),
         "[1, 2], [3, 4]\n[5], [6]", "len(b) = len(a)"},
        {"s:string[]", PROSE("Nothing is said twice."), "[\"we go\", \"we go on\", \"so\"]", "{x}"},
        {"s:string", PROSE("len(s) <= 200\nWords have a single space between them."),
         "\"RED FOX RUNS\"\n\"OLD OWL\"", "\"FOX\""},
        {"g:int[][]", PROSE("The town has r x c blocks, each of them lit or dark."),
         "[[1, 0, 1], [0, 0, 1], [1, 1, 0]]", "len(g[i]) = len(g)"},
        {"k:int", PROSE("k <= 100\nThe prize is a power of two."), "2\n4", "power"},
        {"s:string", "len(s) <= 1000", "\"12:30\"", "hh:mm"},
        {"s:string", "s[i] in 0-9 \" \"", "\"1 2 3\"", "{x}"},
        {"t:string[]", "t[i] is \"{x:hh:mm}\"; x <= 3000", "[\"09:10\"]", "1,439"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        must_load(&ruled, ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        const char *assumed = ruled_join(&ruled.arena, ruled.problem.assumed);
        if (strstr(assumed, ROWS[i][3]) != NULL)
            fail_msg("%s\n%s", ROWS[i][1], assumed);
        arena_free(&ruled.arena);
    }
}

TEST(a_quoted_form_names_the_fields_for_the_constraints) {
    Ruled ruled;
    must_load(&ruled, "cmd:string[]",
              "제한사항\n명령은 \"U X\"와 \"C\"입니다.\nX는 2 이상 7 이하인 자연수입니다.\n",
              "[\"U 2\", \"C\", \"U 3\"]");
    expect_small_cases(&ruled, ALL("(?:U [2-7]|C)"));
    assert_int_equal(ruled.problem.unread.count, 1);
    arena_free(&ruled.arena);
}

TEST(only_what_may_restrict_is_unread) {
    static const struct {
        const char *given;
        size_t unread;
    } ROWS[] = {
        {PROSE("a[i]는 i+1번 상자의 무게를 의미합니다."), 0},
        {PROSE("k는 걸리는 시간을 나타내며, 1 이상 9 이하입니다."), 0},
        {PROSE("return 값 형식\n1 매우 가벼움"), 0},
        {PROSE("a[i] denotes the weight of box i."), 0},
        {PROSE("a[i]는 서로 다른 상자의 번호를 의미합니다."), 1},
        {PROSE("a는 소수를 담은 배열입니다."), 1},
        {PROSE("return 값은 100 이하입니다."), 1},
        {PROSE("a는 작은 것부터 정렬해 둔 것입니다.") "\fa is sorted", 0},
        {PROSE("a는 작은 것부터 정렬해 둔 것입니다.") "\f1 <= a[i] <= 9", 1},
        {PROSE("a is sorted and then rotated.") "\fa is sorted", 1},
        {PROSE("It is guaranteed that the boxes can be stacked."), 1},
        {PROSE("There is exactly one 2 in a."), 0},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Ruled ruled;
        must_load(&ruled, "a:int[] k:int", ROWS[i].given, NULL);
        if (ruled.problem.unread.count != ROWS[i].unread)
            fail_msg("%s", ROWS[i].given);
        arena_free(&ruled.arena);
    }
}

TEST(the_description_says_what_n_and_m_are) {
    Ruled ruled;
    must_load(&ruled, "grid:int[][] w:int[]",
              "You get an n x m integer matrix grid, and an array w of length m.\n" PROSE(
                  "1 <= n, m <= 50\n0 <= grid[i][j], w[i] <= 9"),
              "[[1, 2]], [3, 4]");
    assert_string_equal(ruled_sizes(&ruled), "n=1..50 m=1..50");
    assert_false(problem_has_doubt(&ruled.problem));
    arena_free(&ruled.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_formats_make_their_strings),
        cmocka_unit_test(a_faulty_format_is_refused_with_its_place),
        cmocka_unit_test(fields_shrink_and_take_steps),
        cmocka_unit_test(the_examples_teach_and_each_guess_is_shown),
        cmocka_unit_test(a_guess_never_overrules_a_stated_rule),
        cmocka_unit_test(a_quoted_form_names_the_fields_for_the_constraints),
        cmocka_unit_test(only_what_may_restrict_is_unread),
        cmocka_unit_test(the_description_says_what_n_and_m_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
