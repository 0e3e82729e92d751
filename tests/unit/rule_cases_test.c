// Whatever rules are read, every case made from them meets them.
#include "gen/suite.h"
#include "problems/shrink/shrinker.h"
#include "problems/size_rules.h"
#include "study/corners.h"
#include "tests/unit/ruled.h"
#include "tests/unit/testing.h"

#include <stdio.h>
#include <stdlib.h>

// ORDO_RULE_SETS="LAST FIRST" tries others.
enum { RULE_SETS = 450, SUITE_STRIDE = 23, MOST_RULES = 7 };

typedef struct {
    const char *signature;
    const char *bounds; // so that cases stay small
    const char *rules;  // to draw from; # is a small number, and @ a larger one
} Family;

static const Family FAMILIES[] = {
    {"a:int[] b:int[] k:int", "len(a) <= 30; len(b) <= 30",
     "# <= len(a); 0 <= len(b); n = len(a) = len(b); len(b) = len(a) - 1; len(a) = 2*k; "
     "-# <= a[i] <= @; # <= b[i] <= @; 1 <= a[i] <= len(b); a[i] <= k; # <= k <= @; k <= len(a); "
     "k < b[i]; a is distinct; b is distinct; a is sorted; b is sorted descending; a[i] < b[i]; "
     "a[i] != b[i]; a[i] <= b[i]; a[i] != #; a[i] != k; a[0] = #; a[-1] >= #; b[1] != #; "
     "a is a permutation of 1..len(a); b is a permutation of 0..k; a[i] in {1, 3, 7, 20}; "
     "b[i] in a; (a, b) is distinct; (a, b) is a tree on 1..k; (a, b) is a DAG on 0..k-1; "
     "k is odd; len(a) is a multiple of 3; a[i] is even; sum(a) <= @0; sum(b) >= k; "
     "a[i] + b[i] <= @; b[i] = a[i] + #; |a[i]| >= #; k in {2, 5, 11}; len(a) * k <= @; "
     "a[i] <= d <= @; k != #; len(a) + len(b) <= @; len(a) is a power of 2; k is a power of 2"},
    {"n:int t:long[][]", "len(t) <= 30; len(t[i]) <= 9",
     "# <= n <= @; len(t[i]) = 2; len(t[i]) = 3; len(t[i]) = len(t); len(t[i]) = n; len(t) = n; "
     "t is ragged; 0 <= len(t); 0 <= len(t[i]); 0 <= t[i][j] <= @; 1 <= t[i][0], t[i][1] <= n; "
     "t[i][j] in {0, 1}; # <= t[i][2] <= @; t[i][0] < t[i][1]; t[i][1] <= t[i][0]; "
     "t[i][0] != t[i][1]; t[i][1] <= t[i][2]; t is distinct; t is sorted; t[i] is distinct; "
     "t[i] is sorted; t[i][j] is distinct; t[i][0] is distinct; t[i][1] is distinct; "
     "t[i][0] is sorted; t is a tree on 1..n; t is a graph on 0..n-1; t is a DAG on 1..n; "
     "t is a connected graph on 1..n; t is a tree on 0..len(t); t is a graph on 1..v; "
     "t[0][0] = #; t[-1][-1] = #; t[i] is a permutation of 1..n; t[i][j] != #; "
     "len(t) * len(t[i]) <= @; sum(t[i][0]) <= @0; (t[i][0], t[i][1]) is distinct; "
     "t[i][j] <= d <= @; t[i][j] <= 9*10^18; t[i][j] >= -9*10^18"},
    {"s:string w:string[] k:int", "len(s) <= 30; len(w) <= 30; len(w[i]) <= 9",
     "# <= len(s); 0 <= len(w[i]); len(w[i]) <= #; len(w[i]) = k; len(w[i]) = len(w); "
     "len(w[i]) = len(s); len(w[i]) <= len(s); 1 <= k <= len(s); s[i] in a-c; s in 0-9; "
     "s[i] in \"()\"; s in 가-힣 \" \"; w[i][j] in a-b; w[i] in a-zA-Z; s[0] != \"0\"; "
     "s[-1] in b-d; w[i][0] in a-a; w[i][-1] != \"a\"; w[0][0] = \"b\"; s is distinct; "
     "s is sorted; w is distinct; w is sorted; w is sorted descending; w[i] is distinct; "
     "w[i] is sorted; w[i] in {\"up\", \"down\", \"a\", \"\"}; s in {\"ab\", \"c\"}; s in w; "
     "sum(len(w[i])) <= @; len(s) is even; len(w[i]) is odd; len(w[i]) <= m <= #; s[i] != \"a\""},
    {"names:string[] t:string[][] x:double[] y:double f:bool[]",
     "len(names) <= 20; len(t) <= 20; len(t[i]) <= 4; len(x) <= 20; len(f) <= 5",
     "len(t[i]) = 2; t is distinct; names is distinct; t[i][0] in names; t[i][j] in names; "
     "t[i][1] in {\"x\", \"yy\", \"z\"}; t[i][0] in {\"p\", \"q\"}; len(t[i][0]) <= #; "
     "len(t[i][j]) <= #; t[i][j] in a-c; t[i][1] in 0-9; t[i][0] is distinct; t[i][0] is sorted; "
     "t[i][j] is distinct; t is sorted; t is ragged; 0 < x[i] < 0.0#; -#.5 <= x[i] <= y; "
     "0.1 <= y <= @; x is distinct; x is sorted; x[i] != 0; x[i] in {1, 2}; f is sorted; "
     "f is distinct; f[0] = 1; x[i] <= f[i]; y <= len(x); x[0] = 0.25; len(names[i]) = #"},
    {"a:int[] t:int[][] k:int", "len(a) <= 30; len(t) <= 9; len(t[i]) <= 9",
     "0 <= a[i] <= i; 0 <= a[i] < i for i >= 1; i - # <= a[i] <= 2*i + k; a[i] < len(a) - i; "
     "a[i] = i; a[0] = -1; a[-1] <= #; sum(a) = k; sum(a) = @; sum(a) = 2*len(a); 0 <= len(a); "
     "-# <= a[i] <= @; 0 <= a[i] <= k; a[i] in {0, 1}; # <= k <= @; # appears once in a; "
     "# appears at least # times in a; # appears at most once in t; 1, 2 appear once in t; "
     "0 <= t[i][j] <= 3; t[i][j] <= k; t is ragged; len(t[i]) = 2; t[i][0] <= i; "
     "sum(t[i][1]) = k; # appears twice in t[i][0]; a is sorted; # <= len(a); k is odd; "
     "k <= len(a); # <= len(t); len(t[i]) <= k; len(a) is even"},
    {"s:string w:string[] k:int", "len(s) <= 30; len(w) <= 9; len(w[i]) <= 9",
     "s is balanced; w[i] is balanced; s[i] in \"()\"; s[i] in \"()[]{\"; s[i] in a-c \"(){}\"; "
     "w[i][j] in \"[]\"; w[i][j] in \"SEO\"; \"S\" appears once in w; 0 <= len(w[i]); # <= len(s); "
     "\"E\" appears at least twice in w; \"a\" appears # times in s; \"O\" appears at most once in w; "
     "w[i] in {\"S\", \"E\", \"up\"}; \"up\" appears once in w; len(w[i]) = k; len(s) = k; s[i] in a-b; "
     "len(s) <= @; # <= len(w); len(w) <= k; len(s) is a multiple of 3; # <= len(w[i])"},
    {"c:string[] ids:string[] k:int",
     "len(c) <= 30; len(ids) <= 9; c[i] is \"U {x}\" or \"{t:hh:mm} {w}-{y:02}\" or \"C\"; "
     "len(w) <= 9",
     "-# <= x <= @; x <= k; x is distinct; t is sorted; y < t; y is even; w in ids; w in a-c; "
     "w in {\"in\", \"out\"}; w in \"a-\"; len(w) = #; len(c[i]) <= @; # <= len(c[i]); "
     "c is distinct; c[i][j] in a-zA-Z0-9 \" :-\"; 0 <= len(c); len(c) = k; ids is distinct; "
     "sum(x) = k"},
    {"s:string r:string[] t:string[][]",
     "len(r) <= 9; len(t) <= 9; len(t[i]) = 2; s is \"[{x},...]\"; len(x) <= 30; "
     "r[i] is \"{a} {o} ... {b}\"; len(a) <= 9; o in \"+*\"; t[i][1] is \"{u:02}/{v}\"",
     "-# <= x <= @; x is distinct; x is sorted; len(s) <= @0; @ <= len(s); # <= len(x); "
     "a <= @; len(o[i][j]) = 1; b <= len(x); len(r[i]) <= @0; u < v; t[i][1] is distinct; "
     "(u, v) is a tree on 1..len(t) + 1; s[i] in 0-9 \",[]\"; t is distinct; sum(x) = @"},
    {"a:int b:long c:int d:int e:int", "",
     "1 <= a <= b <= @; a < c; -@ <= c <= #; a + c <= @; a * d <= @0; d != e; e = a + #; "
     "b <= 10^18; 0 <= d, e < a; a - 1 <= d <= a(a-1)/2; e is a multiple of 4; e is odd; "
     "c = 2^d; d <= #; c is not a size; e <= min(a, #); |c| <= @; a = d * e; e % 3 = 1"},
};

static const char *random_rules(Arena *arena, const Family *family, Random *random) {
    Lines forms = {0};
    char *rest = arena_string(arena, family->rules);
    for (char *form; (form = strsep(&rest, ";")) != NULL;)
        *ARENA_PUSH(arena, forms.items, forms.count) = form + (*form == ' ');
    Buffer rules = {0};
    buffer_add(&rules, family->bounds);
    for (int left = random_int(random, 1, MOST_RULES); left > 0 && forms.count > 0; left--) {
        buffer_add(&rules, "; ?");
        for (const char *at = forms.items[random_int(random, 0, (int)forms.count - 1)]; *at; at++) {
            if (*at == '#' || *at == '@')
                buffer_printf(&rules, "%d",
                              *at == '#' ? random_int(random, 0, 5) : random_int(random, 3, 40));
            else
                buffer_add_char(&rules, *at);
        }
    }
    return buffer_finish(&rules, arena);
}

static void expect_valid(Case *input, Limits limits, const char *rules) {
    Error error;
    if (!problem_check_case(input, limits, &error)) {
        Buffer text = {0};
        case_print_json(input, &text);
        fail_msg("%s\n%s\n%.600s", rules, error.message, buffer_text(&text));
    }
    case_free(input);
}

static void try_patterns(const Problem *problem, const Sizes *sizes, Limits limits,
                         const char *rules) {
    for (size_t i = 0; i < problem->pattern_count; i++) {
        Case input = case_create(problem);
        Random random = random_from_seed(i);
        problem->patterns[i].fill(&problem->patterns[i], &input, sizes, &random);
        Sizes measured = problem_sizes_of(&input);
        if (!sizes_within(&measured, sizes))
            fail_msg("%s\na case of %s is larger than was asked", rules, problem->patterns[i].name);
        expect_valid(&input, limits, rules);
    }
}

static void try_sizes(const Problem *problem, Random *random, const char *rules) {
    Sizes sizes = problem_judge_maximum(problem);
    Error error;
    if (!problem_check_sizes(problem, &sizes, LIMITS_JUDGE, &error))
        fail_msg("%s\n%s", rules, error.message);
    try_patterns(problem, &sizes, LIMITS_JUDGE, rules);
    for (size_t axis = 0; axis < problem->size_count; axis++) {
        const SizeSpec *size = &problem->sizes[axis];
        double wanted = (double)random_any_scale(random, size->judge_min, size->judge_max);
        int64_t value = problem_nearest_size(problem, axis, wanted, LIMITS_JUDGE);
        if (size_rules_apply(problem, &(SizeRules){0}, (int)axis, value, LIMITS_JUDGE, &sizes,
                             &error))
            try_patterns(problem, &sizes, LIMITS_JUDGE, rules);
        value = problem_nearest_size(problem, axis, 3 * (double)size->judge_max, LIMITS_PRODUCT);
        if (size_rules_apply(problem, &(SizeRules){0}, (int)axis, value, LIMITS_PRODUCT, &sizes,
                             &error))
            try_patterns(problem, &sizes, LIMITS_PRODUCT, rules);
    }
}

static void try_corners(Ruled *ruled, const char *rules) {
    const Corners corners = corners_of(&ruled->arena, &ruled->problem);
    for (size_t i = 1; i < corners.count; i++)
        try_patterns(&ruled->problem, &corners.items[i], LIMITS_JUDGE, rules);
}

static Trial always_fails(void *context, const Case *candidate) {
    (void)context, (void)candidate;
    return TRIAL_FAILS;
}

static void try_suite(Ruled *ruled, uint64_t seed, const char *rules) {
    Suite suite = {&ruled->problem, seed, 1, .largest = problem_judge_maximum(&ruled->problem)};
    suite_plan(&suite, &ruled->arena);
    for (Scale scale = SCALE_SMALL; scale < SCALE_COUNT; scale++) {
        size_t stride = scale == SCALE_SMALL ? SUITE_STRIDE : scale == SCALE_MEDIUM ? 7 : 1;
        for (size_t i = seed % stride; i < suite.count[scale]; i += stride) {
            Case input = suite_case(&suite, scale, i);
            expect_valid(&input, LIMITS_JUDGE, rules);
        }
    }
    Shrinker shrinker = {suite_case(&suite, SCALE_MEDIUM, 0), LIMITS_JUDGE,
                         .try_case = always_fails};
    shrinker_run(&shrinker);
    expect_valid(&shrinker.best, LIMITS_JUDGE, rules);
}

static void try_again_as_typed(Ruled *ruled, const char *signature) {
    const char *rules =
        arena_printf(&ruled->arena, "%s; %s", ruled_join(&ruled->arena, ruled->problem.stated),
                     ruled_join(&ruled->arena, ruled->problem.assumed));
    Ruled again;
    if (!ruled_load(&again, signature, rules, NULL))
        fail_msg("%s\n%s", rules, again.error.message);
    if (again.problem.assumed.count > 0 || strcmp(ruled_sizes(&again), ruled_sizes(ruled)) != 0)
        fail_msg("%s\nnow assumes '%s', with %s for %s", rules,
                 ruled_join(&again.arena, again.problem.assumed), ruled_sizes(&again),
                 ruled_sizes(ruled));
    arena_free(&again.arena);
}

static void every_case_meets_its_rules(void **state) {
    (void)state;
    const char *asked = getenv("ORDO_RULE_SETS");
    char *rest = NULL;
    uint64_t last = asked != NULL ? strtoull(asked, &rest, 10) : RULE_SETS;
    size_t given = 0, unread = 0;
    for (uint64_t seed = rest != NULL ? strtoull(rest, NULL, 10) : 0; seed < last; seed++) {
        const Family *family = &FAMILIES[seed % COUNT_OF(FAMILIES)];
        Arena arena = {0};
        Random random = random_from_seed(seed);
        const char *rules = random_rules(&arena, family, &random);
        const char *shown = arena_printf(&arena, "set %d: %s", (int)seed, rules);
        Ruled ruled;
        if (!ruled_load(&ruled, family->signature, rules, NULL))
            fail_msg("%s\n%s", shown, ruled.error.message);
        try_sizes(&ruled.problem, &random, shown);
        try_corners(&ruled, shown);
        try_suite(&ruled, seed, shown);
        try_again_as_typed(&ruled, family->signature);
        for (const char *at = rules; *at != '\0'; at++)
            given += *at == '?';
        unread += ruled.problem.unread.count;
        arena_free(&ruled.arena);
        arena_free(&arena);
    }
    // Refusing rules is no way to pass.
    assert_true(5 * unread < given);
}

TEST(a_row_gives_way_to_its_fixed_cells) {
    static const char *const RULES[] = {"t[i] is sorted; t[0][0] = 7; t[-1][1] = 2",
                                        "t[i] is distinct; t[0][0] = 7; t[0][2] = 8"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        Ruled ruled;
        char rules[200];
        snprintf(rules, sizeof rules,
                 "len(t) <= 9; len(t[i]) = 3; t[i][0] <= 9; 1 <= t[i][j] <= 9; %s", RULES[i]);
        if (!ruled_load(&ruled, "t:int[][]", rules, NULL))
            fail_msg("%s\n%s", rules, ruled.error.message);
        try_suite(&ruled, i, rules);
        arena_free(&ruled.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_meets_its_rules),
        cmocka_unit_test(a_row_gives_way_to_its_fixed_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
