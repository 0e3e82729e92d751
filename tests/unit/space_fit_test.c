#include "analysis/space.h"
#include "base/memory.h"
#include "tests/unit/testing.h"

#include <math.h>

// At sizes that double from 4.
static bool is_linear(const double *bytes, size_t count) {
    Curve curve = {.count = count};
    for (size_t i = 0; i < count; i++) {
        curve.size[i] = 4 * exp2((double)i);
        curve.cost[i] = bytes[i];
    }
    const SpaceScale scale = {.grain = 64, .noise = 256, .least_items = 60, .per_doubling = 1024};
    return growth_compare(space_fit(&curve, &scale).least, (Growth){.power = 1}) == 0;
}

TEST(a_rise_that_has_stopped_is_not_linear) {
    static const double FILLED[] = {1952, 1952, 1952, 1952, 1952, 1952,
                                    1952, 2880, 3392, 3488, 3616};
    assert_false(is_linear(FILLED, COUNT_OF(FILLED)));
}

TEST(a_table_that_quadruples_is_linear) {
    static const double TABLE[] = {200, 700, 700, 2200, 2200, 8400, 8400, 33000, 33000};
    assert_true(is_linear(TABLE, COUNT_OF(TABLE)));
    assert_true(is_linear(TABLE, COUNT_OF(TABLE) - 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rise_that_has_stopped_is_not_linear),
        cmocka_unit_test(a_table_that_quadruples_is_linear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
