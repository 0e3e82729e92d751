// Instruction counts of real solutions, whose runtimes bend a curve as no formula does.
#include "analysis/counts.h"
#include "tests/unit/testing.h"

#include <string.h>

static const Growth LINEAR = {.power = 1};
static const Growth LINEARITHMIC = {.power = 1, .logs = 1};

static void assert_named(const Curve *curve, Growth truth) {
    GrowthRange range = curve_fit_counts(curve, NULL).range;
    assert_true(range_is_decided(range));
    assert_true(range_holds(range, truth));
}

// JavaScript, a bisection at a fixed d. The cost of a puzzle creeps up until the sums are floats.
TEST(a_rise_that_ends_is_no_logarithm) {
    const Curve curve = {
        .count = 31,
        .size = {12,   15,   18,   23,   29,   37,   46,   58,   73,   92,   116,
                 146,  185,  233,  293,  369,  465,  586,  738,  930,  1172, 1476,
                 1860, 2344, 2953, 3720, 4688, 5906, 7441, 9375, 11812},
        .cost = {220970,   272223,   322571,   404828,    509997,    644946,    796550,   1001986,
                 1257195,  1582713,  1991226,  2505947,   3169869,   3981157,   5008764,  6311521,
                 7953129,  10025863, 12636195, 15925676,  20065573,  25270901,  31830591, 40125975,
                 50546962, 63659050, 80222916, 101036993, 127298145, 160437719, 202082150}};
    assert_named(&curve, LINEAR);
}

// The same program with d = n.
TEST(a_noisy_staircase_is_not_taken_for_a_squared_logarithm) {
    const Curve curve = {
        .count = 31,
        .size = {6,   8,    10,   12,   15,   19,   24,   31,   39,  49,  62,
                 78,  98,   123,  155,  195,  246,  310,  391,  492, 620, 781,
                 984, 1240, 1563, 1969, 2480, 3125, 3937, 4961, 6250},
        .cost = {28481,    33772,    37628,    56666,    71131,    84667,    126082,  164254,
                 203926,   294503,   364841,   470258,   678952,   848254,   1057908, 1535295,
                 1919926,  2404958,  3408016,  4303503,  5425404,  7683107,  9691861, 12316929,
                 17122978, 21679725, 27295530, 37605551, 47448791, 59757967, 81580505}};
    CurveFit fit = curve_fit_counts(&curve, NULL);
    assert_true(range_holds(fit.range, LINEARITHMIC));
    assert_int_equal(growth_compare(fit.best, LINEARITHMIC), 0);
}

// C++, std::sort.
TEST(a_sort_is_named_through_its_slight_bend) {
    const Curve curve = {
        .count = 31,
        .size = {293,   369,   465,   586,   738,    930,    1172,   1476,   1860,  2344,  2953,
                 3720,  4688,  5906,  7441,  9375,   11812,  14882,  18750,  23624, 29764, 37500,
                 47247, 59528, 75000, 94494, 119055, 150000, 188988, 238110, 300000},
        .cost = {45288,    57951,    69978,    93105,    118417,   147159,   193562,   243417,
                 307090,   411502,   522577,   663923,   861012,   1091136,  1392617,  1846769,
                 2372861,  2998605,  3952848,  4975969,  6322243,  8294860,  10624193, 13425252,
                 17508323, 22269217, 28602889, 37280320, 47297065, 60308085, 79031161}};
    assert_named(&curve, LINEARITHMIC);
}

// JavaScript, shift() in a loop, which turns quadratic at about 16,000 items.
TEST(a_cliff_is_no_high_power) {
    const Curve whole = {
        .count = 31,
        .size = {46,   58,   73,    92,    116,   146,   185,   233,   293,  369,  465,
                 586,  738,  930,   1172,  1476,  1860,  2344,  2953,  3720, 4688, 5906,
                 7441, 9375, 11812, 14882, 18750, 23624, 29764, 37500, 47247},
        .cost = {49981154, 49966373, 50029788,  50028030,  50112060,  50174243,  50658652, 50355470,
                 50480491, 50638723, 50838489,  51090936,  51408331,  51808559,  52312743, 52946099,
                 53746368, 54754142, 56021974,  57622050,  59639985,  62177165,  65375940, 69407196,
                 74485799, 80883322, 220570186, 308114712, 443759894, 654917804, 984827483}};
    for (size_t dropped = 0; dropped < 5; dropped++) {
        Curve curve = whole;
        curve.count -= dropped;
        GrowthRange range = curve_fit_counts(&curve, NULL).range;
        assert_true(range_holds(range, (Growth){.power = 2}));
        assert_false(range_holds(range, (Growth){.power = 0.5}));
    }
}

// Python, one pass over the cards.
TEST(a_known_breakpoint_is_no_growth) {
    const Curve curve = {.count = 20,
                         .size = {6,   12,  18,  24,  30,  42,  48,  60,  78,  96,
                                  126, 156, 198, 252, 312, 396, 498, 630, 792, 996},
                         .cost = {35816,   59461,   82565,   105993,  128006,  172327, 195856,
                                  239934,  306058,  375189,  484903,  596834,  755414, 952595,
                                  1249297, 1616715, 2054408, 2622231, 3394897, 4194166},
                         .breakpoint = 256};
    assert_named(&curve, LINEAR);
}

static void add_loop(Counts *counts, const double *passes) {
    Curve *loop = &counts->loops[counts->loop_count++];
    *loop = counts->total;
    memcpy(loop->cost, passes, loop->count * sizeof *passes);
}

static void assert_allowed(const Counts *counts, Growth truth) {
    assert_true(range_holds(counts_fit(counts, NULL).range, truth));
}

// C++, a bisection for each item, beneath the cost of reading it with cin.
TEST(a_steeper_loop_opens_the_upper_bound) {
    Counts counts = {
        .total = {.count = 14,
                  .size = {12, 19, 31, 48, 77, 122, 194, 308, 488, 775, 1230, 1953, 3100, 4922},
                  .cost = {52847, 73374, 109484, 160346, 246410, 379960, 589919, 925418, 1456212,
                           2299980, 3646087, 5784629, 9182756, 14585986}}};
    add_loop(&counts, (const double[]){570, 615, 1026, 1600, 2576, 4082, 6449, 10223, 16190, 25668,
                                       40777, 64759, 102825, 163274});
    add_loop(&counts, (const double[]){19, 37, 70, 113, 205, 378, 670, 1209, 2156, 3722, 6354,
                                       10813, 18290, 30785});
    CurveFit fit = counts_fit(&counts, NULL);
    assert_true(fit_allows(&fit, LINEARITHMIC));
    assert_false(fit_allows(&fit, LINEAR));
}

// C++, fewer than 100 items counted in a std::map.
TEST(a_steeper_loop_counts_on_a_short_range_too) {
    Counts counts = {.total = {.count = 15,
                               .size = {4, 5, 6, 8, 10, 12, 16, 20, 25, 31, 39, 50, 62, 79, 99},
                               .cost = {1653, 2116, 2578, 3693, 4698, 5494, 7553, 9607, 12148,
                                        15227, 19453, 25774, 31387, 39743, 50034}}};
    add_loop(&counts,
             (const double[]){12, 16, 20, 32, 40, 44, 60, 76, 96, 120, 161, 221, 291, 395, 524});
    add_loop(&counts,
             (const double[]){4, 7, 10, 17, 24, 30, 46, 64, 88, 118, 161, 221, 291, 395, 524});
    assert_allowed(&counts, LINEARITHMIC);
}

// C++, a substring that is copied and compared.
TEST(late_steps_are_no_constant) {
    Counts counts = {.total = {.count = 15,
                               .size = {4, 5, 6, 8, 10, 13, 16, 20, 25, 31, 40, 50, 63, 79, 100},
                               .cost = {134, 134, 131, 131, 131, 129, 129, 129, 129, 295, 295, 295,
                                        288, 422, 422}}};
    add_loop(&counts, (const double[]){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 4});
    assert_allowed(&counts, LINEAR);
}

// Java, a bisection on the answer.
TEST(a_slight_rise_that_a_loop_follows_is_no_constant) {
    Counts counts = {
        .total = {.count = 21,
                  .size = {5,   8,    12,   19,   31,   49,   78,    123,   195,   310,  492,
                           781, 1240, 1969, 3125, 4961, 7875, 12500, 19843, 31498, 50000},
                  .cost = {26820,  26820,  26820,  26820,  82474,  86482,  89352,
                           93434,  96874,  98952,  101209, 103822, 104166, 108161,
                           109473, 109027, 115642, 116144, 119582, 120309, 121567}},
        .others_are_small = true};
    add_loop(&counts,
             (const double[]){336,  336,  336,  336,  972,  1020, 1053, 1097, 1139, 1168, 1186,
                              1219, 1236, 1272, 1294, 1281, 1364, 1366, 1405, 1421, 1437});
    assert_allowed(&counts, (Growth){.logs = 1});
}

// Python, a stack of items that repeat more and more often.
TEST(a_late_term_on_a_short_range_is_no_lower_bound) {
    Counts counts = {.total = {.count = 15,
                               .size = {4, 5, 6, 8, 10, 13, 16, 20, 25, 31, 40, 50, 63, 79, 100},
                               .cost = {11366, 12651, 13650, 15795, 18184, 20992, 24304, 28749,
                                        34416, 42552, 53963, 67573, 84848, 109342, 138676},
                               .breakpoint = 256}};
    add_loop(&counts,
             (const double[]){26, 31, 36, 46, 56, 71, 86, 106, 135, 173, 230, 296, 381, 501, 646});
    add_loop(&counts,
             (const double[]){8, 10, 12, 16, 20, 26, 32, 40, 51, 65, 86, 110, 141, 183, 235});
    assert_allowed(&counts, LINEAR);
}

// Python, a double loop.
TEST(integers_made_anew_are_no_higher_power) {
    Counts counts = {.total = {.count = 12,
                               .size = {4, 6, 10, 15, 24, 39, 62, 98, 155, 246, 391, 620},
                               .cost = {15658, 24129, 45628, 81273, 170785, 391790, 904513, 2123145,
                                        5089243, 12511195, 36642626, 100964487},
                               .breakpoint = 256}};
    add_loop(&counts, (const double[]){33, 45, 90, 210, 552, 1482, 3782, 9506, 23870, 60270, 152490,
                                       383780});
    add_loop(&counts, (const double[]){12, 16, 24, 34, 52, 82, 128, 200, 314, 496, 54379, 229106});
    add_loop(&counts, (const double[]){11, 16, 25, 35, 54, 86, 134, 207, 321, 503, 54252, 228750});
    GrowthRange range = counts_fit(&counts, NULL).range;
    assert_true(range_is_decided(range));
    assert_true(range_holds(range, (Growth){.power = 2}));
}

// A naive string search, which one input ends early.
TEST(one_dip_does_not_hide_a_square) {
    Counts counts = {
        .total = {.count = 14,
                  .size = {6, 10, 15, 24, 39, 62, 98, 155, 246, 391, 620, 984, 1563, 2480},
                  .cost = {119, 149, 179, 224, 3265, 465, 18907, 46609, 116329, 291639, 731107,
                           1836622, 4625865, 11633351}}};
    add_loop(&counts, (const double[]){3, 5, 7, 10, 369, 25, 2281, 5701, 14346, 36151, 90917,
                                       228840, 577071, 1452337});
    assert_allowed(&counts, (Growth){.power = 2});
}

// Python, Dijkstra's algorithm on random graphs.
TEST(a_noisy_total_does_not_overrule_a_steeper_loop) {
    Counts counts = {
        .total = {.count = 21,
                  .size = {6,  8,  10,  12,  15,  19,  24,  31,  39,  49, 62,
                           78, 98, 123, 155, 195, 246, 310, 391, 492, 620},
                  .cost = {100546,  155928,  190883,  217476,  293466,  361180,   459874,
                           604217,  618371,  997789,  1258070, 1592388, 2006643,  2508043,
                           3228692, 4043497, 4196639, 6674394, 8539812, 10953386, 13809008},
                  .breakpoint = 256}};
    add_loop(&counts,
             (const double[]){37,   135,  166,  181,  367,  430,  607,   912,   761,   1862, 2384,
                              3041, 3894, 4933, 6812, 8625, 7644, 15340, 20403, 27396, 34707});
    assert_allowed(&counts, LINEARITHMIC);
}

// Python, pop(0) beneath formatting. libc moves long blocks in another loop than short ones.
TEST(a_steep_loop_counts_although_no_class_fits_it) {
    Counts counts = {.total = {.count = 12,
                               .size = {5, 8, 12, 19, 31, 48, 77, 122, 194, 308, 488, 775},
                               .cost = {76536, 120054, 178336, 280405, 455232, 705392, 1133251,
                                        1796410, 2859837, 4552311, 7243986, 11585307},
                               .breakpoint = 256}};
    add_loop(&counts, (const double[]){715, 1144, 1707, 2699, 4397, 6828, 10948, 17356, 27580,
                                       43792, 69397, 110141});
    add_loop(&counts, (const double[]){4, 7, 11, 18, 30, 47, 78, 270, 850, 2466, 6583, 17390});
    assert_allowed(&counts, (Growth){.power = 2});
}

// Python, linear in n. The cost at n = 4 was taken off as start-up.
TEST(less_than_a_doubling_gives_no_bound) {
    const Counts counts = {
        .total = {.count = 3, .size = {4, 5, 6}, .cost = {20277, 745339, 1469751}}};
    assert_allowed(&counts, LINEAR);
}

// C++, std::sort of 30 distinct values, beneath the cost of reading them.
TEST(a_sort_of_few_values_is_not_named_a_squared_logarithm) {
    Counts counts = {
        .total = {.count = 28,
                  .size = {185,   233,   293,   369,   465,   586,   738,   930,  1172,  1476,
                           1860,  2344,  2953,  3720,  4688,  5906,  7441,  9375, 11812, 14882,
                           18750, 23624, 29764, 37500, 47247, 59528, 75000, 94494},
                  .cost = {107413,   130475,   158577,   194018,   240412,   298029,   372048,
                           462961,   579638,   730055,   913185,   1149618,  1442752,  1828396,
                           2312800,  2908912,  3696128,  4665259,  5873247,  7444668,  9411579,
                           11942273, 15099883, 19136462, 24213256, 30616191, 38751809, 49518432}}};
    add_loop(&counts, (const double[]){203,   270,    356,    528,    693,    958,    1296,
                                       1816,  2435,   3206,   4478,   5882,   2954,   10563,
                                       13941, 18595,  24563,  32646,  43135,  56918,  73997,
                                       97307, 128418, 166859, 219004, 288574, 372818, 477312});
    assert_allowed(&counts, LINEARITHMIC);
}

static void add_line(Counts *counts, const double *rounds) {
    add_loop(counts, rounds);
    counts->has_lines = counts->ends_with_line = true;
}

// Python, a search that stops after n·(n - 1) / 2 cells.
TEST(a_negative_lower_term_is_no_logarithm) {
    Counts counts = {
        .total = {.count = 17,
                  .size = {4, 5, 6, 8, 10, 13, 16, 20, 25, 31, 40, 50, 63, 79, 100, 126, 159},
                  .cost = {78626, 125773, 186585, 391673, 684157, 1276543, 2042487, 3354193,
                           5491982, 8782597, 15083104, 24095772, 39068684, 62350276, 101814326,
                           162950232, 261145336}}};
    add_line(&counts, (const double[]){16, 28, 58, 146, 278, 548, 906, 1526, 2528, 4056, 7026,
                                       11278, 18296, 29256, 47526, 76258, 122456});
    GrowthRange range = counts_fit(&counts, NULL).range;
    assert_true(range_is_decided(range));
    assert_true(range_holds(range, (Growth){.power = 2}));
}

// Python, a loop over a number's digits.
TEST(a_few_dozen_passes_hide_no_root) {
    Counts counts = {.total = {.count = 22,
                               .size = {3,        7,         23,        59,       149,     373,
                                        953,      2399,      6053,      15259,    38449,   96857,
                                        244141,   615187,    1550173,   3906247,  9843109, 24803123,
                                        62499971, 157490129, 396850247, 999999937},
                               .cost = {9533,  9533,  13045, 13098, 16816, 17032, 17032, 20850,
                                        18740, 24985, 25291, 25291, 28803, 29415, 30817, 31123,
                                        31123, 34941, 37406, 39076, 39420, 41836}}};
    add_loop(&counts, (const double[]){21, 21, 32, 32, 43, 43, 43, 54, 48,  65,  65,
                                       65, 76, 76, 81, 81, 81, 92, 98, 103, 103, 109});
    add_loop(&counts, (const double[]){2,  2,  2,  2,  4,  6,  6,  9,  7,  15, 18,
                                       18, 18, 24, 22, 25, 25, 28, 33, 34, 37, 42});
    add_loop(&counts, (const double[]){10, 10, 14, 15, 21, 23, 23, 30, 26, 40, 43,
                                       43, 47, 53, 53, 56, 56, 63, 70, 73, 76, 83});
    add_line(&counts,
             (const double[]){2, 2, 3, 3, 4, 4, 4, 5, 4, 6, 6, 6, 7, 7, 7, 7, 7, 8, 9, 9, 9, 10});
    CurveFit fit = counts_fit(&counts, NULL);
    assert_true(fit_allows(&fit, (Growth){.logs = 1}));
}

// JavaScript, a dictionary whose words grow to a root of the length.
TEST(a_rough_fit_names_no_squared_logarithm) {
    Counts counts = {
        .total = {.count = 28,
                  .size = {12,   16,   20,   25,   31,   39,   50,   63,  79,  99,
                           125,  157,  198,  250,  315,  397,  500,  630, 794, 1000,
                           1260, 1587, 2000, 2520, 3175, 4000, 5040, 6350},
                  .cost = {114817,  170778,  185733,  234312,  261406,  325858,  351596,
                           409996,  436708,  532436,  555833,  644903,  711965,  829320,
                           940006,  1186926, 1293607, 1550168, 1788772, 2287880, 2555889,
                           3183939, 3805793, 4950114, 5806782, 7544413, 9259082, 12040684}}};
    add_loop(&counts,
             (const double[]){33,   45,    59,    74,    96,    126,   165,   219,  312,  396,
                              494,  666,   833,   1138,  1502,  1952,  2603,  3422, 4563, 6060,
                              8113, 10952, 14691, 19784, 26882, 36316, 49502, 67404});
    add_line(&counts, (const double[]){11,   15,   18,   23,   27,   32,   40,   46,  55,  65,
                                       71,   84,   99,   142,  193,  259,  342,  450, 591, 773,
                                       1004, 1301, 1679, 2158, 2769, 3544, 4526, 5775});
    assert_allowed(&counts, (Growth){.power = 1.5});
}

// C++, a square that even lengths leave at once.
TEST(leaps_are_no_high_power) {
    Counts counts = {.total = {.count = 10,
                               .size = {1, 2, 3, 4, 5, 6, 8, 10, 13, 20},
                               .cost = {51, 51, 453, 51, 556, 51, 51, 51, 1417, 2529}}};
    add_loop(&counts, (const double[]){1, 1, 3, 1, 6, 1, 1, 1, 66, 153});
    assert_allowed(&counts, (Growth){.power = 2});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rise_that_ends_is_no_logarithm),
        cmocka_unit_test(a_noisy_staircase_is_not_taken_for_a_squared_logarithm),
        cmocka_unit_test(a_sort_is_named_through_its_slight_bend),
        cmocka_unit_test(a_cliff_is_no_high_power),
        cmocka_unit_test(a_known_breakpoint_is_no_growth),
        cmocka_unit_test(a_steeper_loop_opens_the_upper_bound),
        cmocka_unit_test(a_steeper_loop_counts_on_a_short_range_too),
        cmocka_unit_test(a_noisy_total_does_not_overrule_a_steeper_loop),
        cmocka_unit_test(a_steep_loop_counts_although_no_class_fits_it),
        cmocka_unit_test(late_steps_are_no_constant),
        cmocka_unit_test(a_slight_rise_that_a_loop_follows_is_no_constant),
        cmocka_unit_test(a_late_term_on_a_short_range_is_no_lower_bound),
        cmocka_unit_test(integers_made_anew_are_no_higher_power),
        cmocka_unit_test(one_dip_does_not_hide_a_square),
        cmocka_unit_test(less_than_a_doubling_gives_no_bound),
        cmocka_unit_test(a_sort_of_few_values_is_not_named_a_squared_logarithm),
        cmocka_unit_test(a_negative_lower_term_is_no_logarithm),
        cmocka_unit_test(a_few_dozen_passes_hide_no_root),
        cmocka_unit_test(a_rough_fit_names_no_squared_logarithm),
        cmocka_unit_test(leaps_are_no_high_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
