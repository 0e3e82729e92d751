#include "gen/hard_inputs.h"
#include "gen/recipe.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

typedef struct {
    const char *signature;
    const char *rules;
} Toy;

static const Toy NUMBERS = {"a:int[] k:int", "len(a) <= 5000; -10^9 <= a[i] <= 10^9; k <= 10^9"};
static const Toy JUMPS = {"a:int[] k:int", "len(a) <= 500; 0 <= a[i] <= 100; k <= 9999"};
static const Toy FALLING = {"a:long[]", "len(a) <= 90; a is distinct; a is sorted descending"};
static const Toy PINNED = {"a:int[]", "len(a) <= 90; 0 <= a[i] <= 50; a[0] = 7"};
static const Toy TREE = {"n:int t:int[][]",
                         "n <= 300; len(t[i]) = 3; t is a tree on 1..n; 1 <= t[i][2] <= 9"};
static const Toy ROADS = {"n:int t:int[][]", "n <= 99; len(t) <= 300; len(t[i]) = 3; "
                                             "t is a connected graph on 1..n; t[i][2] <= 999"};
static const Toy PAIRS = {"n:int t:int[][]", "2 <= n <= 99; len(t) <= 300; len(t[i]) = 2; "
                                             "0 <= t[i][j] < n; t is distinct"};
static const Toy ARCS = {"n:int u:int[] v:int[] w:int[]",
                         "2 <= n <= 99; len(u) = len(v) = len(w) <= 300; 1 <= u, v <= n; w <= 999"};
static const Toy LINKS = {"t:int[][]", "n = len(t) <= 99; 0 <= len(t[i]) <= n; 0 <= t[i][j] < n; "
                                       "t[i] is sorted; t[i] is distinct; t is ragged"};
static const Toy WORDS = {"s:string w:string[]",
                          "len(s) <= 90; len(w) <= 90; len(w[i]) <= 3; w is distinct"};
static const Toy MAZE = {
    "g:string[]", "n = len(g) <= 90; m = len(g[i]) <= 90; g[i][j] in \".x\"; g[0][0] = \".\""};
static const Toy TILES = {"g:string[][] r:int c:int",
                          "len(g), len(g[i]) <= 9; g[i][j] in {\"land\", \"sea\"}; r, c <= 99"};
static const Toy POINTS = {"p:int[][]", "len(p) <= 90; len(p[i]) = 2; 1 <= p[i][j] <= 10^9"};
static const Toy REGEX = {"s:string p:string", "len(s), len(p) <= 20; s in a-z; p in a-z \".*\""};
static const Toy ONE_START = {
    "g:string[]",
    "3 <= n = len(g) <= 9; 3 <= m = len(g[i]) <= 9; g[i][j] in \"OSX\"; \"S\" appears once in g"};
static const Toy OTHERS[] = {
    {"a:long[] k:long", "len(a) <= 90; -9*10^18 <= a[i] <= 9*10^18; -9*10^18 <= k <= 9*10^18"},
    {"a:int[] b:int[]", "0 <= len(a) = len(b) <= 90; 1 <= b[i] < a[i] <= 300"},
    {"a:int[] b:int[]", "len(a), len(b) <= 90; a[i] is even; a[i] != 4; b[i] in a; sum(a) <= 9999"},
    {"t:int[][] f:bool[] x:double[]",
     "len(t), len(f), len(x) <= 9; 0 <= len(t[i]) <= 9; t is ragged"},
    {"s:string t:string[][]",
     "0 <= len(s) <= 90; s in 가-힣; len(t), len(t[i]), len(t[i][j]) <= 4"},
    {"w:string[]", "len(w) <= 30; 0 <= len(w[i]) <= 9; w[i][j] in 0-9"},
};

static void load(Ruled *ruled, Toy toy) {
    if (!ruled_load(ruled, toy.signature, toy.rules, NULL))
        fail_msg("%s: %s", toy.rules, ruled->error.message);
}

static Case make(Ruled *ruled, Toy toy, const char *name, const int64_t *values) {
    load(ruled, toy);
    const Pattern *pattern = pattern_find(&ruled->problem, name, &ruled->error);
    if (pattern == NULL)
        fail_msg("%s", ruled->error.message);
    Sizes sizes = problem_judge_maximum(&ruled->problem);
    for (size_t i = 0; i < sizes.count && values[i] > 0; i++)
        sizes.value[i] = values[i];
    return pattern_generate(&ruled->problem, pattern, &sizes, 1);
}

// The sizes follow, in the problem's order; those left out are at their greatest.
#define ASSERT_HAS(toy, name, part, ...)                                                           \
    assert_has(toy, name, part, (const int64_t[MAX_SIZES]){__VA_ARGS__})

static void assert_has(Toy toy, const char *name, const char *part, const int64_t *values) {
    Ruled ruled;
    Case input = make(&ruled, toy, name, values);
    Buffer text = {0};
    case_print_json(&input, &text);
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
    case_free(&input);
    arena_free(&ruled.arena);
}

TEST(numbers_are_made_anew_within_their_rules) {
    ASSERT_HAS(NUMBERS, "random+consecutive", "[1, 2, 3, 4]", 4);
    ASSERT_HAS(FALLING, "random+consecutive", "[4, 3, 2, 1]", 4);
    ASSERT_HAS(PINNED, "random+consecutive", "[7, 2, 3, 4]", 4);
    ASSERT_HAS(JUMPS, "random+countdown", "[3, 2, 1, 0, 0]", 5);
    ASSERT_HAS(((Toy){"a:int[] b:int[]", "len(a) = len(b) <= 9; 0 <= a, b <= 9"}), "random+last_b",
               "[0, 0, 0], \"b\": [0, 0, 1]", 3);
    ASSERT_HAS(JUMPS, "random+primes", "[97, 89, 83]", 3);
    ASSERT_HAS(JUMPS, "random+divisible", "[60, 60, 60]", 3);
    ASSERT_HAS(JUMPS, "random+powers", "[1, 2, 4, 8, 16, 32, 64, 1]", 8);
    ASSERT_HAS(POINTS, "random+collinear",
               "[[1, 1], [333333334, 333333333], [666666666, 666666664]]", 3);
}

TEST(an_integer_matches_the_data) {
    ASSERT_HAS(NUMBERS, "random+consecutive+pair_sum", "4], \"k\": 7}", 4);
    ASSERT_HAS(NUMBERS, "random+consecutive+absent", "4], \"k\": 9}", 4, 10);
    ASSERT_HAS(NUMBERS, "random+middle", "\"k\": 3}", 6);
    ASSERT_HAS(TILES, "random+cells", "\"r\": 3, \"c\": 2}", 2, 3);
}

TEST(edges_and_weights_change_apart) {
    ASSERT_HAS(TREE, "path+high", "[[1, 2, 9], [2, 3, 9], [3, 4, 9], ", 0);
    ASSERT_HAS(TREE, "path+t.2.consecutive", "[[1, 2, 1], [2, 3, 2], [3, 4, 3]]", 4);
    ASSERT_HAS(TREE, "random+chain+heaviest", "[[1, 2, 9], [2, 3, 9], [3, 4, 9]]", 4);
    ASSERT_HAS(PAIRS, "random+ladder", "[[0, 1], [1, 2], [2, 3], [0, 2], [1, 3]]", 4, 5);
    ASSERT_HAS(LINKS, "random+onward", "[3], []]", 4);
    ASSERT_HAS(ARCS, "random+parallel", "[1, 1, 2, 2], \"v\": [2, 2, 3, 3], \"w\": [3, 2, 1, 1]", 4,
               4);
}

TEST(strings_and_grids_take_their_shapes) {
    ASSERT_HAS(WORDS, "random+one_b+prefixes", "\"aaab\", \"w\": [\"a\", \"aa\", \"aaa\"]", 4);
    ASSERT_HAS(REGEX, "random+last_b+stars", "\"aaaa\", \"p\": \"a*a*b\"", 4, 5);
    ASSERT_HAS(WORDS, "random+s.thue_morse", "\"abbabaab\"", 8);
    ASSERT_HAS(WORDS, "random+counting", "[\"aaa\", \"aab\", \"aac\"]", 4, 3);
    ASSERT_HAS(MAZE, "random+walled", "[\".xxx\", \"x..x\", \"xxxx\"]", 3, 4);
    ASSERT_HAS(MAZE, "random+snake", "[\"...\", \"xx.\", \"...\"]", 3, 3);
    ASSERT_HAS(TILES, "random+open+invert", "[[\"sea\", \"sea\"]]", 1, 2);
}

TEST(a_symbol_that_must_appear_once_stays) {
    Ruled ruled;
    Case input = make(&ruled, ONE_START, "random+open+invert", (const int64_t[MAX_SIZES]){0});
    size_t times[128] = {0};
    for (size_t row = 0; row < input.args->count; row++)
        for (const char *cell = value_string(input.args, row); *cell != '\0'; cell++)
            times[(int)*cell]++;
    assert_int_equal(times['S'], 1);
    assert_int_equal(times['X'], 80);
    case_free(&input);
    arena_free(&ruled.arena);
}

TEST(keys_are_multiples_of_the_bucket_count_that_their_table_ends_with) {
    ASSERT_HAS(NUMBERS, "random+bucket_prime", "[5087, 10174, 15261, ", 5000);
}

TEST(every_step_keeps_the_rules_and_the_sizes_and_suits_some_problem) {
    const Toy named[] = {NUMBERS, JUMPS, FALLING, PINNED, TREE,  ROADS,     PAIRS, ARCS,
                         WORDS,   MAZE,  TILES,   POINTS, REGEX, ONE_START, LINKS};
    Random random = random_from_seed(22);
    size_t taken[100] = {0};
    for (size_t toy = 0; toy < COUNT_OF(named) + COUNT_OF(OTHERS); toy++) {
        Ruled ruled;
        load(&ruled, toy < COUNT_OF(named) ? named[toy] : OTHERS[toy - COUNT_OF(named)]);
        const Problem *problem = &ruled.problem;
        for (size_t step = 0; hard_step_at(step) != NULL; step++) {
            const Pattern *pattern = pattern_find(
                problem, arena_printf(&ruled.arena, "random+%s", hard_step_at(step)->name),
                &ruled.error);
            for (uint64_t seed = 0; pattern != NULL && seed < 8; seed++) {
                double size = (double)random_any_scale(&random, 1, 100);
                double others = seed % 4 == 0 ? 1e18 : random_int(&random, 1, 100);
                Sizes sizes = recipe_trial_sizes(problem, size, others);
                Case input;
                taken[step] += recipe_generate(problem, pattern, &sizes, seed, &input);
                if (!problem_check_case(&input, LIMITS_JUDGE, &ruled.error))
                    fail_msg("%s: %s", pattern->name, ruled.error.message);
                Sizes own = problem_sizes_of(&input);
                assert_true(sizes_within(&own, &sizes));
                case_free(&input);
            }
        }
        HardInputs inputs = hard_inputs_of(&ruled.arena, problem, ~0U);
        for (size_t i = 0; i < inputs.count; i++)
            assert_non_null(pattern_find(problem, inputs.items[i]->name, &ruled.error));
        arena_free(&ruled.arena);
    }
    for (size_t step = 0; hard_step_at(step) != NULL; step++)
        if (taken[step] == 0)
            fail_msg("%s was never taken", hard_step_at(step)->name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_made_anew_within_their_rules),
        cmocka_unit_test(an_integer_matches_the_data),
        cmocka_unit_test(edges_and_weights_change_apart),
        cmocka_unit_test(strings_and_grids_take_their_shapes),
        cmocka_unit_test(a_symbol_that_must_appear_once_stays),
        cmocka_unit_test(keys_are_multiples_of_the_bucket_count_that_their_table_ends_with),
        cmocka_unit_test(every_step_keeps_the_rules_and_the_sizes_and_suits_some_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
