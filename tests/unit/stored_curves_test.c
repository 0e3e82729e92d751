// Replays the fit on the curves that were measured of the zoo's programs.
#include "analysis/counts.h"
#include "tests/unit/testing.h"

#include <jansson.h>
#include <math.h>

static const char PATH[] = "tests/data/curves.json";

// What the fit names today; a change to it may only raise this.
enum { LEAST_DECIDED = 172 };

// The values go to the curve's last points.
static Curve curve_of(const json_t *stored, const json_t *values) {
    const json_t *sizes = json_object_get(stored, "sizes");
    Curve curve = {.count = json_array_size(values),
                   .breakpoint = json_number_value(json_object_get(stored, "breakpoint"))};
    for (size_t i = 0; i < curve.count; i++) {
        curve.size[i] =
            json_number_value(json_array_get(sizes, json_array_size(sizes) - curve.count + i));
        curve.cost[i] = json_number_value(json_array_get(values, i));
    }
    return curve;
}

static GrowthRange replay(const json_t *stored) {
    const json_t *loops = json_object_get(stored, "loops");
    Counts counts = {.total = curve_of(stored, json_object_get(stored, "costs")),
                     .loop_count = json_array_size(loops),
                     .others_are_small = json_is_true(json_object_get(stored, "held_small"))};
    for (size_t i = 0; i < counts.loop_count; i++)
        counts.loops[i] = curve_of(stored, json_array_get(loops, i));
    return counts_fit(&counts, NULL).range;
}

static Growth truth_of(const json_t *stored) {
    const json_t *parts = json_object_get(stored, "truth");
    return (Growth){.rate = json_number_value(json_array_get(parts, 0)),
                    .power = json_number_value(json_array_get(parts, 1)),
                    .logs = json_number_value(json_array_get(parts, 2))};
}

TEST(no_stored_curve_is_misjudged_and_most_are_named) {
    json_t *curves = json_load_file(PATH, 0, NULL);
    assert_true(json_array_size(curves) > 0);
    size_t decided = 0;
    size_t wrong = 0;
    for (size_t i = 0; i < json_array_size(curves); i++) {
        const json_t *stored = json_array_get(curves, i);
        GrowthRange range = replay(stored);
        bool is_right = range_holds(range, truth_of(stored));
        decided += range_is_decided(range);
        wrong += !is_right;
        if (!is_right || !range_is_decided(range))
            print_message("%s %s: n^%g log^%g to n^%g log^%g\n", is_right ? "open" : "WRONG",
                          json_string_value(json_object_get(stored, "name")), range.least.power,
                          range.least.logs, range.most.power, range.most.logs);
    }
    print_message("%zu of %zu decided, %zu wrong\n", decided, json_array_size(curves), wrong);
    json_decref(curves);
    assert_int_equal(wrong, 0);
    assert_true(decided >= LEAST_DECIDED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_stored_curve_is_misjudged_and_most_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
