#include "bench/languages/signature/reads.h"
#include "bench/languages/table.h"
#include "tests/unit/testing.h"

// A file's name, its text, and what it reads. An unknown count is written t.
static const char *const PROGRAMS[][3] = {
    {"a.cpp",
     "int main() { int n, k; cin >> n >> k; vector<int> a(n); for (auto &x : a) cin >> x; }",
     "n k; x[n]"},
    {"a.cpp",
     "int n; void solve() { cin >> n; for (int i = 1; i < n; i++) { int u, v; cin >> u >> v; } }\n"
     "int main() { int t; std::cin >> t; while (t--) solve(); }",
     "t; t times: { n; n-1 lines: u v }"},
    {"a.cpp", "int main() { int a, b; while (cin >> a >> b) {} }", "t lines: a b; EOF"},
    {"a.cpp",
     "int main() { int a, b; while (true) { cin >> a >> b; if (a == 0 && b == 0) break; } }",
     "t lines: a b; 0 0"},
    {"a.c",
     "int g[9][9]; int main(void) { int n, m; scanf(\"%d %d\", &n, &m); // scanf(\"%d\", &z);\n"
     "for (int i = 1; i <= n; ++i) for (int j = 0; j < m; j++) scanf(\"%d\", &g[i][j]); }",
     "n m; n lines: g[m]"},
    {"a.c", "int main(void) { int h, m; scanf(\"%d:%d\", &h, &m); }", ""},
    {"A.java",
     "class Main { public static void main(String[] args) throws IOException {\n"
     "int n = Integer.parseInt(br.readLine()); int[] a = new int[n];\n"
     "StringTokenizer st = new StringTokenizer(br.readLine());\n"
     "for (int i = 0; i < n; i++) a[i] = Integer.parseInt(st.nextToken());\n"
     "String[] words = br.readLine().split(\" \"); use(words[0], words[1]); } }",
     "n; a[n]; x y"},
    {"a.py",
     "import sys\nread = sys.stdin.readline\ndef number():\n    return int(read())\n"
     "def main():\n    n = number()\n    w = [int(read()) for _ in range(2 * n)]\n"
     "    for _ in range(int(read())):\n        l, r = map(int, read().split())\n"
     "if __name__ == '__main__':\n    main()\n",
     "n; 2*n lines: w; x; x lines: l r"},
    {"a.py", "import sys\ndata = sys.stdin.read().split()\n", ""},
    {"a.js",
     "const rows = require('fs').readFileSync(0).toString().trim().split('\\n')\n"
     "const [n, m] = rows[0].split(' ').map(Number)\nconst grid = rows.slice(1, n + 1)\n",
     "n m; t lines: grid"},
};

TEST(a_source_shows_what_it_reads) {
    Arena arena = {0};
    for (size_t i = 0; i < sizeof PROGRAMS / sizeof *PROGRAMS; i++) {
        const Sketch read =
            reads_of_program(&arena, language_of_path(PROGRAMS[i][0]), PROGRAMS[i][1]);
        assert_string_equal(sketch_text(&arena, &read), PROGRAMS[i][2]);
    }
    arena_free(&arena);
}

TEST(deep_nesting_and_recursion_are_followed_only_so_far) {
    Arena arena = {0};
    Buffer text = {0};
    buffer_add(&text, "void f() { f(); cin >> n; f(); } int main() { f();");
    for (int i = 0; i < 5000; i++)
        buffer_add(&text, "while (x) {");
    const Sketch read =
        reads_of_program(&arena, language_of_path("a.cpp"), buffer_finish(&text, &arena));
    assert_string_equal(sketch_text(&arena, &read), "n");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_shows_what_it_reads),
        cmocka_unit_test(deep_nesting_and_recursion_are_followed_only_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
