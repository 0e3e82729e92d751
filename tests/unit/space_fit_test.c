#include "analysis/space.h"
#include "base/memory.h"
#include "tests/unit/testing.h"

#include <math.h>

// At sizes that double from 4.
static GrowthRange fit(const double *bytes, size_t count) {
    Curve curve = {.count = count};
    for (size_t i = 0; i < count; i++) {
        curve.size[i] = 4 * exp2((double)i);
        curve.cost[i] = bytes[i];
    }
    const SpaceScale scale = {.grain = 64, .noise = 256, .least_items = 60, .per_doubling = 1024};
    return space_fit(&curve, &scale);
}

static bool is_linear(const double *bytes, size_t count) {
    return growth_compare(fit(bytes, count).least, (Growth){.power = 1}) == 0;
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

TEST(a_rise_that_begins_once_a_store_of_spare_objects_is_used_up_is_linear) {
    static const double BYTES[] = {2000,  2000,  2064,   2192,   2448,   2960,   8224,
                                   24576, 61256, 131624, 268448, 546632, 1103904};
    assert_true(is_linear(BYTES, COUNT_OF(BYTES)));
    assert_true(range_is_decided(fit(BYTES, COUNT_OF(BYTES))));
}

TEST(sizes_that_take_an_early_exit_are_not_level) {
    static const double BYTES[] = {88, 4856, 4856, 88, 88, 88, 88, 88, 88, 88};
    assert_false(range_is_decided(fit(BYTES, COUNT_OF(BYTES))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rise_that_has_stopped_is_not_linear),
        cmocka_unit_test(a_table_that_quadruples_is_linear),
        cmocka_unit_test(a_rise_that_begins_once_a_store_of_spare_objects_is_used_up_is_linear),
        cmocka_unit_test(sizes_that_take_an_early_exit_are_not_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
