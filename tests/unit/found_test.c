#include "gen/feedback/changes.h"
#include "gen/feedback/found.h"
#include "gen/feedback/found_words.h"
#include "gen/fingerprint.h"
#include "gen/recipe.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

static const char LIST[] = "1 <= len(a) <= 1000; 0 <= a[i] <= 10^6; 1 <= k <= 1000";

static void load(Ruled *ruled, const char *signature, const char *rules) {
    if (!ruled_load(ruled, signature, rules, NULL))
        fail_msg("%s", ruled->error.message);
}

static const char *made_by(Ruled *ruled, const char *name, uint64_t seed) {
    const Pattern *pattern = pattern_find(&ruled->problem, name, &ruled->error);
    if (pattern == NULL)
        fail_msg("%s", ruled->error.message);
    Sizes sizes = recipe_trial_sizes(&ruled->problem, 6, 6);
    Case input = pattern_generate(&ruled->problem, pattern, &sizes, seed);
    Buffer json = {0};
    case_print_json(&input, &json);
    case_free(&input);
    return buffer_finish(&json, &ruled->arena);
}

static void assert_grows(Ruled *ruled, const char *name, const char *json, const char *words) {
    const char *names[] = {ruled->problem.args[0].name,
                           ruled->problem.args[ruled->problem.arg_count - 1].name};
    assert_contains(made_by(ruled, name, 1), json);
    assert_string_equal(found_words(&ruled->arena, &name, names, ruled->problem.arg_count), words);
}

TEST(a_name_gives_its_case_at_any_size_and_in_words) {
    Ruled ruled;
    load(&ruled, "a:int[] k:int", LIST);
    assert_grows(&ruled, "grown:[[7,0],0]:r0,1/t0,1,-1", "[7, 7, 7, 7, 7, 0], \"k\": 5",
                 "a = [7, 7, 7, …, 0], k = len(a) - 1");
    assert_grows(&ruled, "grown:[[1,0,0],3]:r0,1,1,1/k", "[4, 3, 2, 1, 0, 0], \"k\": 3",
                 "a = […, 3, 2, 1, 0, 0], k = 3");
    assert_grows(&ruled, "grown:[[1,2],0]:s/a", "[1, 1, 1, 2, 2, 2]", "a = [1, …, 1, 2, …, 2]");
    assert_contains(made_by(&ruled, "grown:[[1,2],0]:s/a+reverse", 1), "[2, 2, 2, 1, 1, 1]");
    arena_free(&ruled.arena);
    load(&ruled, "s:string", "1 <= len(s) <= 99; s[i] in \"a+\"");
    assert_grows(&ruled, "grown:[\"a+\"]:r0,1", "aaaaa+", "s = \"aaa…+\"");
    arena_free(&ruled.arena);
    load(&ruled, "e:int[][]", "1 <= len(e) <= 99; len(e[i]) = 2; 0 <= e[i][j] <= 999");
    assert_grows(&ruled, "grown:[[[0,1]]]:r0,0,1,0,2.k", "[[0, 1], [0, 2], [0, 3], [0, 4]",
                 "e = [[0, 1], [0, 2], …]");
    arena_free(&ruled.arena);
}

TEST(a_case_that_would_break_the_rules_gives_way_to_the_usual_one) {
    Ruled ruled;
    load(&ruled, "a:int[] k:int", LIST);
    assert_string_equal(made_by(&ruled, "grown:[[-1],0]:r/a", 1), made_by(&ruled, "random", 1));
    assert_string_equal(made_by(&ruled, "random@17", 1), made_by(&ruled, "random", 17));
    const char *broken[] = {"grown:",          "grown:[[1]]:r",         "grown:[[1],0]:r",
                            "grown:[1,0]:r/a", "grown:[[1],0]:t/a",     "grown:[[1],0]:r0,-1/a",
                            "random@",         "grown:[[1],0]:r/a more"};
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        assert_null(pattern_find(&ruled.problem, broken[i], &ruled.error));
    arena_free(&ruled.arena);
}

TEST(changes_keep_the_rules_and_go_on_finding_new_cases) {
    enum { STEPS = 400, MOST_BYTES = 400 };
    static const char *const PROBLEMS[][2] = {
        {"a:int[] k:int", "1 <= len(a) <= 99; a is sorted; a is distinct; 0 <= k < len(a)"},
        {"n:int a:long[] b:double[]", "1 <= n <= 99; len(a) = n; len(b) = n; 0 <= b[i] <= 1"},
        {"n:int e:int[][]", "2 <= n <= 99; e is a tree on 1..n"},
        {"s:string w:string[]", "0 <= len(s) <= 99; s[i] in \"가나a\"; w is ragged; w is distinct"},
        {"g:string[][] f:bool", "1 <= len(g) <= 9; 1 <= len(g[i]) <= 9; len(g[i][j]) = 1"},
    };
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++) {
        Ruled ruled;
        load(&ruled, PROBLEMS[i][0], PROBLEMS[i][1]);
        const Problem *problem = &ruled.problem;
        Dictionary dictionary = dictionary_of(&ruled.arena, problem);
        dictionary_add_word(&dictionary, "가a", strlen("가a"));
        Changes changes = changes_of(problem, &dictionary);
        Random random = random_from_seed(i);
        Sizes sizes = recipe_trial_sizes(problem, 6, 6);
        Case input = pattern_generate(problem, problem->patterns, &sizes, 1), next;
        Lines seen = {0};
        for (int step = 0; step < STEPS; step++) {
            if (!changes_make(&changes, &input, &input, &random, &next))
                continue;
            assert_true(problem_check_case(&next, LIMITS_JUDGE, &ruled.error));
            lines_add_once(&ruled.arena, &seen,
                           arena_string(&ruled.arena, fingerprint_cases(&next, 1).hex));
            bool goes_on =
                case_bytes(&next) >= case_bytes(&input) && case_bytes(&next) < MOST_BYTES;
            case_free(goes_on ? &input : &next);
            input = goes_on ? next : input;
        }
        assert_true(seen.count > STEPS / 8);
        case_free(&input);
        arena_free(&ruled.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gives_its_case_at_any_size_and_in_words),
        cmocka_unit_test(a_case_that_would_break_the_rules_gives_way_to_the_usual_one),
        cmocka_unit_test(changes_keep_the_rules_and_go_on_finding_new_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
