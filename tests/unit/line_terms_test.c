#include "analysis/line_terms.h"
#include "base/memory.h"
#include "tests/unit/formulas.h"
#include "tests/unit/testing.h"

#include <math.h>

typedef double Rounds(double n, double m);

static CrossPoint point(Arena *arena, Rounds *const *lines, double n, double m) {
    Loops *loops = arena_alloc(arena, 1, sizeof *loops);
    for (uint32_t i = 0; lines[i] != NULL; i++)
        loops_note(loops, (Loop){i + 1, .passes = (float)round(lines[i](n, m))});
    return (CrossPoint){{n, m}, loops};
}

// `lines` ends with NULL.
static void assert_read(Rounds *const *lines, const char *sum, bool has_gaps) {
    Arena arena = {0};
    const LineCross cross = {point(&arena, lines, 4096, 2560),
                             SIZE_BIT(0) | SIZE_BIT(1),
                             {{point(&arena, lines, 1024, 2560), point(&arena, lines, 256, 2560)},
                              {point(&arena, lines, 4096, 640), point(&arena, lines, 4096, 160)}},
                             point(&arena, lines, 1024, 640)};
    const LineTerms terms = line_terms_read(&cross, 1);
    assert_string_equal(formula_text(&arena, &terms.sum, &NAMES), sum);
    assert_int_equal(terms.has_gaps, has_gaps);
    arena_free(&arena);
}

#define LINE(name, rounds)                                                                         \
    static double name(double n, double m) {                                                       \
        return (void)n, (void)m, (rounds);                                                         \
    }
LINE(each_n, n + 1)
LINE(each_m, 26 * m)
LINE(pairs, (n - 1) * n / 2)
LINE(bisections, (2 + floor(log2(n))) * m)
LINE(both, n + m)
LINE(fewer, fmin(n, m))
LINE(meetings, n / 1000 * m)
LINE(sorted_cells, n *m *log2(n *m))
LINE(bisections_in_both, n *m *log2(n) * log2(m))
LINE(merged_sort, (n + m) * log2(n + m))

TEST(each_line_adds_its_term_however_light_it_is) {
    assert_read((Rounds *[]){each_n, each_m, NULL}, "n + m", false);
    assert_read((Rounds *[]){pairs, bisections, each_m, NULL}, "n² + m log n", false);
}

TEST(a_logarithm_of_a_product_is_told_from_a_product_of_logarithms) {
    assert_read((Rounds *[]){each_n, sorted_cells, NULL}, "n·m log(n·m)", false);
    assert_read((Rounds *[]){each_n, bisections_in_both, NULL}, "n", true);
}

TEST(a_sum_or_a_minimum_is_no_product) {
    assert_read((Rounds *[]){each_n, each_m, both, fewer, NULL}, "n + m", false);
}

TEST(a_line_that_is_not_read_and_runs_more_often_leaves_a_gap) {
    assert_read((Rounds *[]){each_n, each_m, merged_sort, NULL}, "n + m", true);
}

TEST(items_that_meet_by_chance_are_no_product) {
    assert_read((Rounds *[]){each_n, each_m, meetings, NULL}, "n + m", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_adds_its_term_however_light_it_is),
        cmocka_unit_test(a_logarithm_of_a_product_is_told_from_a_product_of_logarithms),
        cmocka_unit_test(a_sum_or_a_minimum_is_no_product),
        cmocka_unit_test(a_line_that_is_not_read_and_runs_more_often_leaves_a_gap),
        cmocka_unit_test(items_that_meet_by_chance_are_no_product),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
