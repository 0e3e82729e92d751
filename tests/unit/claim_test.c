#include "analysis/claim.h"
#include "base/memory.h"
#include "tests/unit/formulas.h"
#include "tests/unit/testing.h"

static void assert_text(const Formula *formula, const char *expected) {
    Arena arena = {0};
    assert_string_equal(formula_text(&arena, formula, &NAMES), expected);
    arena_free(&arena);
}

static void assert_refused(const char *text, const char *message) {
    Formula formula;
    Error error = {0};
    if (claim_parse(text, &NAMES, &formula, &error))
        fail_msg("\"%s\" was accepted", text);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, message);
}

TEST(reads_claims_as_people_write_them) {
    // The plain form, then other spellings of it.
    static const char *const SPELLINGS[][16] = {
        {"n log n", "O(n log n)", "O(nlog(n))", "nLogn", "O(NlogN)", "n*log2(n)", "n lg n",
         "n·ln n", "$O(n \\log_2 n)$", "\\mathcal{O}\\left(n\\log{n}\\right)", "Θ(n log₂n)",
         "log(n!)", "O(n) + O(n log n)", "n log n^2", "linearithmic"},
        {"n²", "N*N", "\\(O(n^2)\\)", "n**2", "n^{2}", "n × n", "n x n", "n(n-1)/2",
         "3n^2 + 5n + 7", "\\frac{n(n+1)}{2}", "`O(N^2)`", "nn", "O（n²）"},
        {"n log² n", "n log^2 n", "n (log n)^2", "n log(n)^2", "nlognlogn", "n\\log^{2}n"},
        {"n^1.5", "n sqrt n", "n√n", "n\\sqrt{n}", "n^(3/2)", "n*sqrt(n)"},
        {"√n", "sqrt(n)", "n^0.5"},
        {"1", "O(1)", "42", "constant"},
        {"2^n", "O(2^N)", "2ⁿ", "2**n", "4^(n/2)", "2^(n-1)", "exponential"},
        {"3^n", "2^n + 3^n", "3^n + 2^n"},
        {"n·2^n", "n 2^n", "2^n * n"},
        {"n!", "n^n"},
        {"n² + m", "n^2 + m", "m + n*n + n", "max(n^2, m)"},
        {"n log d", "O(N log D)", "log(d) * n", "log d n"},
        {"n·d", "nd", "O(d * n)", "n \\cdot d"},
        {"n log(n·d)", "n log n + n log d", "n log(n + d)", "n log nd"},
        {"n·m log(n·m)", "nm log(nm)", "m*n*log(m*n)"},
        {"min(n, m)", "O(min(m, n))", "\\min(n, m, n)"},
        {"n·m·min(n, m)", "min(n,m) * m * n"},
        {"n log min(n, d)", "n log(min(n, d))"},
        {"n", "n + min(n, m)", "min(n, n^2)"},
        {"n log log n", "nloglogn"},
        {"n² / log n", "n^2/log n"},
    };
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        for (const char *const *text = SPELLINGS[i]; *text != NULL; text++) {
            Formula formula = parsed(*text);
            assert_text(&formula, SPELLINGS[i][0]);
        }
    }
}

TEST(names_the_position_of_what_it_cannot_read) {
    assert_refused("O(n log k)", "position 9: unknown size 'k'; this problem has n, m, d");
    assert_refused("O(n log k)", "\n  O(n log k)\n          ^");
    assert_refused("n² + q", "position 6");
    assert_refused("O(x)", "position 3: unknown size 'x'");
    assert_refused("O(n log", "position 8: expected a size");
    assert_refused("O(n", "position 4: expected the closing bracket");
    assert_refused("O(n}", "position 4: expected the closing bracket");
    assert_refused("n)", "position 2: expected the end");
    assert_refused("", "position 1");
    assert_refused("O()", "position 3");
    assert_refused("n^", "position 3");
    assert_refused("n + + m", "position 5");
    assert_refused("n \xff", "position 3");
}

TEST(refuses_what_it_would_have_to_guess) {
    assert_refused("O(n2)", "write ^ before an exponent");
    assert_refused("2^n^2", "needs brackets");
    assert_refused("min(n^2, m)", "min takes only sizes");
    assert_refused("min(n, m) min(n, d)", "only one min");
    assert_refused("n - n", "only something smaller");
    assert_refused("1/n", "cannot shrink");
    assert_refused("n/0", "above zero");
    assert_refused("n^1000", "limit of 64");
    assert_refused("Ω(n)", "upper bound");
}

TEST(refuses_claims_past_its_limits) {
    char text[CLAIM_MAX_BYTES + 2] = {0};
    memset(text, ' ', CLAIM_MAX_BYTES);
    text[0] = 'n';
    parsed(text);
    text[CLAIM_MAX_BYTES] = ' ';
    assert_refused(text, "limit of 200 bytes");
    parsed("((((((((((((((((n))))))))))))))))");
    assert_refused("(((((((((((((((((n)))))))))))))))))", "limit of 16");
}

static bool within(const char *small, const char *large) {
    Formula left = parsed(small);
    Formula right = parsed(large);
    return formula_within(&left, &right);
}

TEST(orders_formulas_in_several_sizes) {
    assert_true(within("n + m", "n m"));
    assert_false(within("n m", "n + m"));
    assert_false(within("n m", "n^2 + m"));
    assert_true(within("n m", "n^2 + m^2"));
    assert_false(within("m log n", "n^2 + m"));
    assert_true(within("n log m", "n log n + m"));
    assert_false(within("n log d", "n log n"));
    assert_false(within("n log n", "n log d"));
    assert_true(within("n log^3 n", "n^1.01"));
    assert_true(within("n^9", "1.1^n"));
    assert_true(within("min(n, m)", "m"));
    assert_false(within("m", "min(n, m)"));
    assert_true(within("min(n, m)^2", "n m"));
}

TEST(follows_fixed_and_tied_sizes) {
    Formula formula = parsed("n log d + m");
    Formula fixed = formula_substituted(&formula, (const int[FORMULA_SIZES]){0, -1, -1, -1});
    assert_text(&fixed, "n");
    Formula tied = formula_substituted(&formula, (const int[FORMULA_SIZES]){0, 1, 0, -1});
    assert_text(&tied, "n log n + m");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_claims_as_people_write_them),
        cmocka_unit_test(names_the_position_of_what_it_cannot_read),
        cmocka_unit_test(refuses_what_it_would_have_to_guess),
        cmocka_unit_test(refuses_claims_past_its_limits),
        cmocka_unit_test(orders_formulas_in_several_sizes),
        cmocka_unit_test(follows_fixed_and_tied_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
