// What ordo makes of a file before it has a problem.
#include "tests/unit/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "bench/languages/source_text.h"
#include "variants/built_in.h"

static Arena arena;
static const char *folder;

static bool open_text(const char *name, const char *text, Source *source, Error *error) {
    const char *word = arena_printf(&arena, "%s/%s", folder, name);
    assert_true(file_write(source_path_of(&arena, word), text, strlen(text), error));
    return source_read(&arena, word, source, error) && source_find_function(&arena, source, error);
}

static const char *type_name(ValueType type) {
    return type.base == BASE_COUNT ? "?" : value_type_name(type);
}

// "f(int[] a, string c!) bool", where "!" marks chars; "program"; or the error.
static const char *told(const char *name, const char *text) {
    Source source;
    Error error = {0};
    if (!open_text(name, text, &source, &error))
        return arena_string(&arena, error.message);
    if (source.is_program)
        return "program";
    Buffer out = {0};
    buffer_printf(&out, "%s(", source.function);
    for (size_t i = 0; i < source.arg_count; i++)
        buffer_printf(&out, "%s%s %s%s", i > 0 ? ", " : "", type_name(source.args[i].type),
                      source.args[i].name, source.is_char[i] ? "!" : "");
    buffer_printf(&out, ") %s", source.returns_nothing ? "nothing" : type_name(source.answer));
    return buffer_finish(&out, &arena);
}

static void assert_all(const char *const rows[][3], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_contains(told(rows[i][0], rows[i][1]), rows[i][2]);
}

TEST(a_signature_gives_names_and_types) {
    static const char *const ROWS[][3] = {
        {"a.c", "char *solution(const char *s, int n, const char *w[], size_t k, bool b) {}",
         "solution(string s, int n, string[] w, bool b) string"},
        {"a.c", "char **f(char **g, int gSize, int *gColSize, char c, int *returnSize) {}",
         "f(string[][] g!, string c!) string[]"},
        {"a.cpp",
         "#define int long long\nvector<int> solution(vector<vector<char>> &g, int k = 1){}",
         "solution(string[][] g!) long[]"},
        {"a.java", "class Solution { public List<List<Integer>> f(char[] c, double... d) {} }",
         "f(string[] c!, double[] d) int[][]"},
        {"a.py", "def solution(a: list[list[int]], s: str, k) -> bool: return k",
         "solution(int[][] a, string s, ? k) bool"},
        {"a.js",
         "/**\n * @param {character[][]} g\n * @param {number} k\n * @return {string[]}\n */\n"
         "var f = function (g, k) { return g; };",
         "f(string[][] g!, int k) string[]"},
        {"a.py", "def f(a):\n    def g(): return 1\n    return\n", "f(? a) nothing"},
    };
    assert_all(ROWS, COUNT_OF(ROWS));
}

TEST(what_is_called_is_the_function_that_no_other_calls) {
    static const char *const ROWS[][3] = {
        {"a.c", "int cmp(int *a, int *b) {} int top(int n) { qsort(cmp); } int main() {}", "top("},
        {"a.cpp",
         "struct T { T(int n) : a(n), b(1) {} int get(int i) {} };\n"
         "class Solution { int hidden(int n) {} public: int f(int n) {} };",
         "f(int n)"},
        {"a.java", "class Solution { int help(int n) {} public int f(int n) {} }", "f(int n)"},
        {"a.py", "class Solution:\n def dfs(self, n): pass\n def f(self, n): self.dfs(n)",
         "f(? n)"},
        {"a.py", "def one(n): pass\ndef two(n): pass", "(one, two); name one"},
        {"a.py:two", "def one(n): pass\ndef two(m): pass", "two(? m)"},
        {"a.py:three", "def one(n): pass", "no function named three"},
        {"a.py", "def solution(a, b): pass\n\ndef solution(c, d): pass", "on lines 1 and 3"},
        {"a.js", "function solution(a, b) {}\nfunction solution(c, d) {}", "on lines 1 and 2"},
        {"a.py", "def solution(a, b): pass\ndef solution(a, d): pass", "solution(? a, ? d)"},
    };
    assert_all(ROWS, COUNT_OF(ROWS));
}

TEST(a_program_reads_input_and_has_no_solution_to_call) {
    static const char *const ROWS[][3] = {
        {"a.c", "int gcd(int a, int b) {} int main() { scanf(\"%d\", &n); }", "program"},
        {"a.py", "def solution():\n    print(input())\nsolution()", "program"},
        {"a.java", "class Solution { public static void main(String[] a) { f(System.in); } }",
         "program"},
        {"a.js", "const text = require('fs').readFileSync(0);", "program"},
        {"a.py", "def solution(n): return n\nprint(solution(input()))", "solution(? n)"},
        {"a.cpp", "class Solution { public: int f(int n) { cin.tie(0); } };", "f(int n)"},
    };
    assert_all(ROWS, COUNT_OF(ROWS));
}

TEST(what_cannot_be_called_is_refused_by_name) {
    static const char *const ROWS[][3] = {
        {"a.cpp", "class Solution { public: int depth(Node *root) {} };", "a Node"},
        {"a.py", "class Solution:\n def f(self, a: 'NestedInteger'): return 1", "a NestedInteger"},
        {"a.java",
         "class Cache { public void put(Map<Integer, Integer> k) {} public int get() {} }",
         "the parameter k"},
        {"a.cpp", "int solution(map<int, int> counts) {}", "the parameter counts"},
        {"a.c", "int solution(int n, int items[]) {}", "the array items"},
        {"a.cs", "class Solution { int solution(int a) {} }", "C# is not supported"},
        {"a.java", "using System;\nclass Solution { int solution(int a) {} }",
         "C# is not supported"},
        {"a.txt", "class Solution {\n  fun solution(a: Int) = 1\n}", "Kotlin is not supported"},
    };
    assert_all(ROWS, COUNT_OF(ROWS));
}

TEST(a_post_gives_its_one_solution_or_names_them) {
    static const char TWO[] = "```py\ndef solution(a): pass\n```\n```js\nsolution = (b) => 1\n```";
    static const char *const ROWS[][3] = {
        {"a.md", "Words\n```\n1 2\n```\n- So:\n  ```c++\n  int solution(int n) {}\n  ```",
         "(int n)"},
        {"a.py", "```python\ndef solution(a): pass\n```\n", "solution(? a)"},
        {"a.md", TWO, "on lines 1, 4; name one"},
        {"a.md:4", TWO, "solution(? b)"},
        {"a.md", "```kotlin\nfun solution() = 1\n```", "Kotlin is not supported"},
        {"a.md", "```\n1 2\n```", "no block of code with a solution"},
    };
    assert_all(ROWS, COUNT_OF(ROWS));
}

TEST(typography_is_mended_outside_strings_and_comments) {
    static const char *const ROWS[][3] = {
        {"a.py", "def\u00a0solution(a):\u200b\n\u00a0\u3000return “a\u00a0b” + '“\u00a0' # ‘",
         "def solution(a):\n  return \"a\u00a0b\" + '“\u00a0' # ‘"},
        {"a.cpp", "#include &lt;map&gt;\nint solution(int a) { return a &lt; 1 &amp;&amp; a; }",
         "#include <map>\nint solution(int a) { return a < 1 && a; }"},
        {"a.js", "function solution(a) { return '&lt;'; }", "return '&lt;';"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Source source;
        Error error = {0};
        assert_true(open_text(ROWS[i][0], ROWS[i][1], &source, &error));
        assert_contains(source.text, ROWS[i][2]);
    }
}

TEST(a_fit_says_what_it_rests_on) {
    static const struct {
        const char *name;
        const char *text;
        Fit fit;
    } ROWS[] = {
        {"a.py", "def solution(coin, cards): pass", FIT_BY_NAMES},
        {"a.cpp", "int solution(int a, vector<int> b) {}", FIT_BY_TYPES},
        {"a.py", "def solution(a, b): pass", FIT_BY_COUNT},
        {"a.cpp", "string solution(int coin, vector<int> cards) {}", FIT_NONE},
        {"a.py", "def solution(a): pass", FIT_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Source source;
        Error error = {0};
        assert_true(open_text(ROWS[i].name, ROWS[i].text, &source, &error));
        assert_int_equal(source_fit(&source, problem_named("cards")), ROWS[i].fit);
    }
}

int main(void) {
    Error error = {0};
    folder = scratch_folder(&arena, &error);
    if (folder == NULL)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signature_gives_names_and_types),
        cmocka_unit_test(what_is_called_is_the_function_that_no_other_calls),
        cmocka_unit_test(a_program_reads_input_and_has_no_solution_to_call),
        cmocka_unit_test(what_cannot_be_called_is_refused_by_name),
        cmocka_unit_test(a_post_gives_its_one_solution_or_names_them),
        cmocka_unit_test(typography_is_mended_outside_strings_and_comments),
        cmocka_unit_test(a_fit_says_what_it_rests_on),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove();
    arena_free(&arena);
    return failures;
}
