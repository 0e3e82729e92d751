#include "base/memory.h"
#include "bench/worker/oracle.h"
#include "gen/fingerprint.h"
#include "tests/unit/cases.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"
#include "variants/built_in.h"
#include "variants/variant.h"

#include <stdlib.h>

static Pool puzzle_pool(int64_t n, uint64_t seed) {
    Error error;
    const Problem *problem = problem_find("puzzle", &error);
    Sizes sizes = problem_judge_maximum(problem);
    sizes.value[sizes_index(&sizes, "n")] = n;
    return pool_generate(problem, pattern_find(problem, "random", &error), &sizes, seed);
}

static Fingerprint fingerprint_of(int64_t n, uint64_t seed) {
    Pool pool = puzzle_pool(n, seed);
    Fingerprint fingerprint = fingerprint_cases(pool.cases, pool.count);
    pool_free(&pool);
    return fingerprint;
}

TEST(a_pool_follows_from_its_point_and_seed) {
    Fingerprint first = fingerprint_of(100, 1);
    Fingerprint again = fingerprint_of(100, 1);
    Fingerprint other = fingerprint_of(100, 2);
    assert_string_equal(first.hex, again.hex);
    assert_string_not_equal(first.hex, other.hex);
}

TEST(its_cases_differ_and_have_the_right_answers) {
    Pool pool = puzzle_pool(16000, 1);
    Error error;
    assert_true(oracle_solve_pool(&pool, &error));
    assert_int_equal(pool.count, 16);
    const Variant *other = variant_find(pool.cases[0].problem, "histogram");
    for (size_t i = 0; i < pool.count; i++) {
        assert_int_equal(value_integer(&pool.expected[i], 0),
                         variant_answer(other, &pool.cases[i]));
        for (size_t k = 0; k < i; k++)
            assert_memory_not_equal(pool.cases[i].args[0].items, pool.cases[k].args[0].items, 400);
    }
    pool_free(&pool);
}

TEST(a_pool_is_capped_yet_holds_two_cases) {
    Pool tiny = puzzle_pool(1, 1);
    Pool large = puzzle_pool(300000, 1);
    assert_int_equal(tiny.count, 2048);
    assert_int_equal(pool_batch_size(&tiny), 128);
    assert_int_equal(large.count, 2);
    assert_int_equal(pool_batch_size(&large), 1);
    pool_free(&tiny);
    pool_free(&large);
}

TEST(rounds_start_at_every_case_before_any_comes_again) {
    for (size_t count = 2; count <= 2048; count++) {
        bool *is_visited = memory_alloc(count, sizeof *is_visited);
        for (size_t round = 0; round < count && round < 60; round++) {
            size_t start = pool_round_start(&(Pool){.count = count}, round);
            assert_false(is_visited[start]);
            is_visited[start] = true;
        }
        free(is_visited);
    }
}

TEST(a_pattern_that_keeps_little_of_a_large_case_makes_few) {
    Ruled ruled;
    assert_true(ruled_load(&ruled, "a:int[]", "1 <= len(a) <= 10^5; 1 <= a[i] <= 9", NULL));
    const Problem *problem = &ruled.problem;
    Sizes sizes = problem_judge_maximum(problem);
    Pool usual = pool_generate(problem, problem->patterns, &sizes, 1);
    Pool cut =
        pool_generate(problem, pattern_find(problem, "grown:[[1]]:k", &ruled.error), &sizes, 1);
    assert_int_equal(cut.count, usual.count);
    pool_free(&usual);
    pool_free(&cut);
    arena_free(&ruled.arena);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_follows_from_its_point_and_seed),
        cmocka_unit_test(its_cases_differ_and_have_the_right_answers),
        cmocka_unit_test(a_pool_is_capped_yet_holds_two_cases),
        cmocka_unit_test(a_pattern_that_keeps_little_of_a_large_case_makes_few),
        cmocka_unit_test(rounds_start_at_every_case_before_any_comes_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
