#include "gen/prime.h"
#include "gen/recipe.h"
#include "problems/value_json.h"
#include "tests/unit/cases.h"
#include "variants/built_in.h"

static const Rearrangement *step_named(const char *name) {
    size_t count;
    const Rearrangement *how = rearrangements(&count);
    while (strcmp(how->name, name) != 0)
        how++;
    return how;
}

// `expected` is NULL where the step does not suit the value.
static void assert_step(const char *name, const char *given, const char *expected) {
    json_t *json = json_loads(given, JSON_DECODE_ANY, NULL);
    ValueType type = {BASE_COUNT, 0};
    Value from = {0}, to = {0};
    assert_true(value_type_widen(&type, json) && value_from_json(json, type, &from));
    assert_int_equal(rearrange(step_named(name), &from, 0, NULL, &to), expected != NULL);
    Buffer text = {0};
    if (expected != NULL) {
        value_print_json(&to, &text);
        assert_string_equal(buffer_text(&text), expected);
    }
    buffer_free(&text);
    value_free(&from);
    value_free(&to);
    json_decref(json);
}

TEST(steps_move_items_rows_and_letters) {
    assert_step("riffle", "[0, 1, 2, 3, 4]", "[0, 3, 1, 4, 2]");
    assert_step("peak", "[0, 1, 2, 3, 4]", "[0, 2, 4, 3, 1]");
    assert_step("sort", "[256, -1, 4000000000, 0, -70000, 1]",
                "[-70000, -1, 0, 1, 256, 4000000000]");
    assert_step("sort", "[[2, 1], [1], [1, 0]]", "[[1], [1, 0], [2, 1]]");
    assert_step("sort", "[\"b\", \"ab\"]", "[\"ab\", \"b\"]");
    assert_step("spike", "\"bcab\"", "\"aaac\"");
    assert_step("alternate", "\"나다가나\"", "\"가다가다\"");
    assert_step("half", "\"aaab\"", "\"ab\"");
    assert_step("half", "9", "4");
    assert_step("reverse", "9", NULL);
    assert_step("prime", "[9, 9]", NULL);
}

TEST(steps_of_order_lose_no_item_at_any_length) {
    size_t count;
    const Rearrangement *all = rearrangements(&count);
    for (const Rearrangement *how = all; how < all + count; how++) {
        for (size_t n = 2; n < 40 && how->source != NULL && how->kind != REARRANGE_EDGES; n++) {
            uint64_t seen = 0;
            for (size_t i = 0; i < n; i++) {
                assert_in_range(how->source(i, n), 0, n - 1);
                seen |= UINT64_C(1) << how->source(i, n);
            }
            assert_true(how->kind != REARRANGE_ORDER || seen == (UINT64_C(1) << n) - 1);
        }
    }
}

TEST(a_tree_takes_a_new_shape_and_keeps_its_nodes_and_weights) {
    const char *star = "[[1, 2, 7], [1, 3, 8], [4, 1, 9], [1, 5, 6]]";
    assert_step("binary", star, "[[1, 2, 7], [1, 3, 8], [2, 4, 9], [2, 5, 6]]");
    assert_step("caterpillar", star, "[[1, 2, 7], [1, 3, 8], [3, 4, 9], [3, 5, 6]]");
    assert_step("broom", star, "[[1, 2, 7], [2, 3, 8], [2, 4, 9], [2, 5, 6]]");
    assert_step("flip", "[[1, 9, 7]]", "[[9, 1, 7]]");
    assert_step("binary", "[[1, 9], [2, 3]]", NULL);
}

TEST(primes_are_found_up_to_the_largest_sizes) {
    assert_int_equal(prime_at_most(2), 2);
    assert_int_equal(prime_at_most(100), 97);
    assert_int_equal(prime_at_most(561), 557);
    assert_int_equal(prime_at_most(1000000000000000000), 999999999999999989);
    static const int64_t TOPS[] = {2, 100, 70000, 1000000000, 1000000000000000000};
    static int64_t primes[30000];
    for (size_t i = 0; i < 2 * COUNT_OF(TOPS); i++) {
        const size_t wanted = i % 2 == 0 ? 5 : COUNT_OF(primes);
        const size_t count = primes_between(0, TOPS[i / 2], wanted, primes);
        assert_true(count == wanted || primes[count - 1] == 2);
        for (size_t k = 0; k < count; k++)
            assert_int_equal(primes[k], prime_at_most(k == 0 ? TOPS[i / 2] : primes[k - 1] - 1));
    }
}

TEST(random_recipes_give_valid_cases_within_their_sizes) {
    Random random = random_from_seed(7);
    size_t count, changed = 0;
    const Rearrangement *all = rearrangements(&count);
    for (size_t trial = 0; trial < 1500; trial++) {
        const Problem *problem = problem_at(trial % problem_count());
        Arena arena = {0};
        const Pattern *pattern = problem->patterns;
        for (size_t step = 0; step <= trial / 500; step++) {
            const Rearrangement *how = &all[random_int(&random, 0, (int)count - 1)];
            int arg = random_int(&random, EVERY_SEQUENCE, (int)problem->arg_count - 1);
            pattern = recipe_extend(&arena, problem, pattern, how, arg);
        }
        Sizes sizes = recipe_trial_sizes(problem, random_int(&random, 1, 40), 9);
        Case input;
        changed += recipe_generate(problem, pattern, &sizes, trial, &input);
        Error error;
        if (!problem_check_case(&input, LIMITS_JUDGE, &error))
            fail_msg("%s %s: %s", problem->name, pattern->name, error.message);
        Sizes own = problem_sizes_of(&input);
        assert_true(sizes_within(&own, &sizes));
        case_free(&input);
        arena_free(&arena);
    }
    assert_true(changed > 150);
}

TEST(a_name_gives_its_recipe_and_a_number_stops_at_its_bound) {
    Case deck = case_of_pattern("cards", "random+sort+reverse+coin.min", "n=6", 1);
    Buffer text = {0};
    case_print_json(&deck, &text);
    assert_string_equal(buffer_text(&text), "{\"coin\": 0, \"cards\": [6, 5, 4, 3, 2, 1]}");
    buffer_free(&text);
    Error error;
    assert_null(pattern_find(deck.problem, "random+high", &error));
    assert_contains(error.message, "breaks the rules");
    assert_null(pattern_find(deck.problem, "random+revrese", &error));
    assert_contains(error.message, "did you mean 'reverse'");
    case_free(&deck);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_move_items_rows_and_letters),
        cmocka_unit_test(steps_of_order_lose_no_item_at_any_length),
        cmocka_unit_test(a_tree_takes_a_new_shape_and_keeps_its_nodes_and_weights),
        cmocka_unit_test(primes_are_found_up_to_the_largest_sizes),
        cmocka_unit_test(random_recipes_give_valid_cases_within_their_sizes),
        cmocka_unit_test(a_name_gives_its_recipe_and_a_number_stops_at_its_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
