// Every type of the judges' signatures, as argument and as answer, in every language.
#include "tests/unit/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "bench/worker/worker.h"
#include "problems/value_json.h"

#include <stdlib.h>

enum { LIMIT_SECONDS = 120 };

static Arena arena;
static const char *folder;

typedef struct {
    const char *arguments; // a JSON array
    const char *answer;    // as JSON; or after "!", part of what shows that it is no value
} Call;

static Value value_of(const json_t *json) {
    ValueType type = {BASE_COUNT, 0};
    assert_true(value_type_widen(&type, json));
    type.base = type.base == BASE_COUNT ? BASE_INT : type.base;
    Value value = {0};
    assert_true(value_from_json(json, type, &value));
    return value;
}

static Example example_of(const Call *call, Problem *problem, ArgSpec *specs) {
    json_t *arguments = json_loads(call->arguments, 0, NULL);
    json_t *answer = json_loads(call->answer, JSON_DECODE_ANY, NULL);
    Example example = {.input.problem = problem, .has_expected = answer != NULL};
    problem->arg_count = json_array_size(arguments);
    for (size_t i = 0; i < problem->arg_count; i++) {
        example.input.args[i] = value_of(json_array_get(arguments, i));
        specs[i] = (ArgSpec){"x", example.input.args[i].type, .is_inferred = true};
    }
    if (answer != NULL)
        example.expected = value_of(answer);
    json_decref(arguments);
    json_decref(answer);
    return example;
}

static void assert_answers(Worker *worker, Example *example, const char *wanted) {
    CallResult result;
    Error error = {0};
    assert_true(worker_call(worker, &example->input, LIMIT_SECONDS, &result, &error));
    if (!example->has_expected) {
        assert_int_equal(result.status, CALL_NO_VALUE);
        assert_contains(call_failure_words(&arena, &result), wanted + 1);
        return;
    }
    assert_string_equal(call_failure_words(&arena, &result), "");
    assert_string_equal(answer_json(&arena, result.answer), wanted);
}

static void assert_is_timed(Worker *worker, Example *example) {
    Pool pool = {&example->input, &example->expected, 1};
    AnswerKey key = answer_key_create(&pool, false);
    CallResult result;
    Error error = {0};
    assert_true(worker_load(worker, &pool, &result, &error));
    assert_true(worker_time(worker, (Batches){0, 3, 2}, &key, LIMIT_SECONDS, &result, &error));
    assert_string_equal(call_failure_words(&arena, &result), "");
    assert_int_equal(result.status, CALL_ANSWERED);
    answer_key_free(&key);
}

// The calls end with a zeroed one, and their arguments have the first one's types.
static void assert_calls(const char *name, const char *text, const Call *calls) {
    Error error = {0};
    const char *word = arena_printf(&arena, "%s/%s", folder, name);
    assert_true(file_write(source_path_of(&arena, word), text, strlen(text), &error));
    ArgSpec specs[MAX_ARGS];
    Problem problem = {.name = "any", .args = specs, .answer = {BASE_COUNT, 0}, .example_count = 1};
    Worker *worker = NULL;
    for (const Call *call = calls; call->arguments != NULL; call++) {
        Example example = example_of(call, &problem, specs);
        problem.examples = &example;
        if (worker == NULL) {
            const Source *source = source_open(&arena, word, &error);
            assert_string_equal(error.message, "");
            const BuiltFile *file = file_build(&arena, source, &problem, NULL, &error);
            assert_string_equal(error.message, "");
            worker = worker_create(&(Solver){name, name, &problem, .file = file});
        }
        assert_answers(worker, &example, call->answer);
        if (call[1].arguments == NULL)
            assert_is_timed(worker, &example);
        case_free(&example.input);
        value_free(&example.expected);
    }
    worker_destroy(worker);
}

#define CALLS(...) ((const Call[]){__VA_ARGS__, {0}})

#define ALL(which)                                                                                 \
    "[" #which                                                                                     \
    ", true, 9007199254740991, 2.5, \"한 a\", [true, false], [1, -2, 3], [\"\", \"b\"], "         \
    "[[1], [], [2, 3]], [[\"a\", \"b\"], [\"c\"]], [0.5, 1.5], [-5000000000]]"
#define EACH_ARGUMENT                                                                              \
    {ALL(1), "true"}, {ALL(2), "9007199254740991"}, {ALL(3), "2.5"}, {ALL(4), "\"한 a\""},         \
        {ALL(5), "[true, false]"}, {ALL(6), "[1, -2, 3]"}, {ALL(7), "[\"\", \"b\"]"},              \
        {ALL(10), "[0.5, 1.5]"}, {ALL(11), "[-5000000000]"}, {ALL(8), "[[1], [], [2, 3]]"}, {      \
        ALL(9), "[[\"a\", \"b\"], [\"c\"]]"                                                        \
    }

TEST(python_takes_and_gives_every_type) {
    assert_calls("all.py", "def solution(*a): return a[a[0]]", CALLS(EACH_ARGUMENT));
    assert_calls("odd.py",
                 "from collections import deque\n"
                 "def solution(k): return [(1, 2.5), deque([(1,), range(2)]), [], {'a': 1},\n"
                 "                         [1, 'a'], [[[1]]], 1e999, map(str, (1, 2))][k]",
                 CALLS({"[0]", "[1.0, 2.5]"}, {"[1]", "[[1], [0, 1]]"}, {"[2]", "[]"},
                       {"[3]", "!{'a': 1}"}, {"[4]", "![1, 'a']"}, {"[5]", "![[[1]]]"},
                       {"[6]", "!infinity"}, {"[7]", "[\"1\", \"2\"]"}));
    assert_calls("bare.py",
                 "class Solution:\n"
                 "    def rotate(self, nums: List[int]) -> None:\n"
                 "        def turned(): return deque(nums[1:] + [max(-inf, nums[0])])\n"
                 "        nums[:] = turned()\n",
                 CALLS({"[[1, 2, 3]]", "[2, 3, 1]"}));
    assert_calls("two.py:second", "def first(n): return 1\ndef second(n): return 2\nfirst(0)",
                 CALLS({"[0]", "2"}));
}

TEST(javascript_takes_and_gives_every_type) {
    assert_calls("all.js", "const solution = (...a) => a[a[0]];", CALLS(EACH_ARGUMENT));
    assert_calls("odd.js",
                 "function solution(k) { return [2n ** 60n + 1n, [], new Array(2), {a: 1},\n"
                 "  [1, 'a'], [new Uint8Array(2), [1n]]][k]; }",
                 CALLS({"[0]", "1152921504606846977"}, {"[1]", "[]"}, {"[2]", "!empty"},
                       {"[3]", "!{ a: 1 }"}, {"[4]", "![ 1, 'a' ]"}, {"[5]", "[[0, 0], [1]]"}));
    assert_calls("bare.js",
                 "var turn = function (s) { s.forEach(() => { return 1; }); back(s); };\n"
                 "function back(s) { s.reverse(); }\nturn();",
                 CALLS({"[[\"a\", \"b\"]]", "[\"b\", \"a\"]"}));
}

TEST(java_takes_and_gives_every_type) {
    assert_calls("all.java",
                 "import java.util.*;\nclass Solution { public Object solution(int k, boolean a,"
                 "Long b, double c, String d, boolean[] e, List<Integer> f, String[] g, int h[][],"
                 "List<List<String>> i, ArrayList<Double> j, long... l) {"
                 "return new Object[] {k, a, b, c, d, e, f, g, h, i, j, l}[k]; } }",
                 CALLS(EACH_ARGUMENT));
    assert_calls(
        "bare.java",
        "class Solution { public void mark(char[][] grid, char c, long[] at) {"
        "grid[0][first(at)] = c; }\n"
        "private int first(long[] at) { return new ArrayList<>().size() + (int) at[0]; } }",
        CALLS({"[[[\"a\", \"b\"]], \"x\", [1]]", "[[\"a\", \"x\"]]"}));
}

TEST(cpp_takes_and_gives_every_type) {
    assert_calls(
        "all.cpp",
        "#include <string>\n#include <vector>\nusing namespace std;\n"
        "vector<vector<string>> solution(bool a, long long b, double c, const string &d,"
        "vector<bool> e, vector<long long> &f, vector<string> g, vector<vector<char>> h,"
        "char i) { return {{to_string(a + b + e[1] + f[0]), to_string(c)}, {d}, g,"
        "{{h[1][0], i}}}; }",
        CALLS({"[true, 5000000000, 2, \"한\", [false, true], [7], [\"g\"], [[], [\"y\"]], \"z\"]",
               "[[\"5000000009\", \"2.000000\"], [\"한\"], [\"g\"], [\"yz\"]]"}));
    assert_calls("flags.cpp",
                 "#include <vector>\nstd::vector<bool> solution(int n, int k = 1);\n"
                 "std::vector<bool> solution(int n, int k) { return {n == k, n != k}; }",
                 CALLS({"[1]", "[true, false]"}));
    assert_calls("bare.cpp",
                 "class Solution { public: void order(vector<double> &a) { help(a); }\n"
                 "void help(vector<double> &a) { sort(a.begin(), a.end()); } };",
                 CALLS({"[[2.5, 1]]", "[1.0, 2.5]"}));
}

TEST(c_takes_and_gives_every_type) {
    assert_calls(
        "all.c",
        "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
        "char *solution(bool a, double b, const char *c, const char *d[], size_t d_len,"
        "long long e[], size_t e_len, const char ***f, size_t f_rows, size_t f_cols) {"
        "char *s = malloc(99); sprintf(s, \"%d %g %s %s %lld %s\", a, b, c, d[d_len - 1],"
        "e[e_len - 1], f[f_rows - 1][f_cols - 1]); return s; }",
        CALLS({"[true, 2, \"한\", [\"a\", \"b\"], [1, -2], [[\"c\", \"d\"], [\"e\", \"f\"]]]",
               "\"1 2 한 b -2 f\""}));
    assert_calls("unsized.c", "int *solution(int a[], int a_len) { return a + 1; }",
                 CALLS({"[[1, 2, 3]]", "[2, 3]"}));
    assert_calls("half.c", "double solution(int n) { return n / 2.0; }", CALLS({"[3]", "1.5"}));
    assert_calls("even.c", "bool isEven(int n) { return n % 2 == 0; }", CALLS({"[4]", "true"}));
    assert_calls("rows.c",
                 "int **same(int **a, int aSize, int *aColSize, int *returnSize,"
                 "int **returnColumnSizes) { *returnSize = aSize; *returnColumnSizes = aColSize;"
                 "return aSize > 1 ? a : NULL; }",
                 CALLS({"[[[1]]]", "!NULL"}, {"[[[1], [2, 3]]]", "[[1], [2, 3]]"}));
    assert_calls("letters.c", "void mark(char *s, int sSize, char c) { s[sSize - 1] = c; }",
                 CALLS({"[[\"a\", \"b\"], \"x\"]", "[\"a\", \"x\"]"}));
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    Error error = {0};
    folder = scratch_folder(&arena, &error);
    if (folder == NULL || setenv("XDG_CACHE_HOME", folder, 1) != 0)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python_takes_and_gives_every_type),
        cmocka_unit_test(javascript_takes_and_gives_every_type),
        cmocka_unit_test(java_takes_and_gives_every_type),
        cmocka_unit_test(cpp_takes_and_gives_every_type),
        cmocka_unit_test(c_takes_and_gives_every_type),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove();
    arena_free(&arena);
    return failures;
}
