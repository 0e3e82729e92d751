"""`ordo explain`, a bare `ordo FILE`, and `ordo verify --space`."""

import os
import shutil

from support import ROOT, OrdoTest

GIVEN = ["--given", "1 <= n = len(a) <= 1,000,000; 1 <= a[i] <= 10^9"]
SLOW = """#include <stddef.h>
int solution(int a[], size_t n) {
    int count = 0;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++) count += j == i && a[j] % 2 == 0;
    }
    return count;
}
"""
FAST = """#include <stddef.h>
#include <stdlib.h>
int solution(int a[], size_t n) {
    volatile int *evens = malloc(n * sizeof *evens);
    int count = 0;
    for (size_t i = 0; i < n; i++) evens[i] = count += a[i] % 2 == 0;
    free((void *)evens);
    return count;
}
"""
COPYING = """#include <string.h>
#include <stdlib.h>
int solution(int a[], size_t n) {
    unsigned total = 0;
    for (size_t left = n; left > 1; left--) {
        total += (unsigned)a[0];
        memmove(a, a + 1, (left - 1) * sizeof *a);
    }
    return (int)(total % 1000);
}
"""


class Explain(OrdoTest):
    def test_two_files_are_explained_and_compared(self):
        self.write("slow.c", SLOW)
        self.write("fast.c", FAST)
        flags = [*GIVEN, "--pattern", "random", "--out", "run"]
        result = self.ordo_json("slow.c", "fast.c", *flags, status=1)
        slow, fast = result["targets"]
        keys = ["target", "status", "growth_all", "space", "within_limit", "worst_pattern"]
        self.assertEqual([slow[key] for key in keys],
                         ["slow.c", "agree", "n²", "1", False, "random"])
        self.assertEqual([fast[key] for key in keys], ["fast.c", "agree", "n", "n", True, "random"])
        self.assertTrue(slow["projected"])
        hottest = slow["hot_lines"][0]
        self.assertEqual((hottest["line"], hottest["growth"]), (5, "n²"))
        self.assertGreater(hottest["share"], 0.95)
        self.assertIn("count += j == i", (self.folder / result["post"]).read_text())

        # A finished run is told again from its journal.
        screen = self.ordo("explain", "--resume", "--out", "run", status=1).stdout
        self.assertRegex(screen, r"limit .*\(projected\)(.|\n)*time +O\(n²\)\n +memory +O\(1\)\n")
        self.assertRegex(screen, r"why +line 5 +for \(size_t j.* of the work, grows like n²")
        self.assertRegex(screen, r"fast\.c is .* faster than slow\.c")

    def test_without_valgrind_it_answers_from_time_and_samples(self):
        programs = self.folder / "bin"
        programs.mkdir()
        for name in "cc", "as", "ld", "addr2line", "gnuplot":
            os.symlink(shutil.which(name), programs / name)
        self.write("my.c", COPYING)
        screen = self.ordo("--lang", "ko", "my.c", *GIVEN, "--pattern", "random", "--quick",
                           "--limit", 1, env={"PATH": str(programs)}, status=1).stdout
        self.assertIn("실행 시간만으로 판정", screen)
        self.assertRegex(screen, r"원인 +7번째 줄 +memmove")

    def test_a_wrong_file_gets_its_case_and_no_growth(self):
        self.write("my.c", FAST)
        result = self.ordo_json("my.c", *GIVEN, "--example", "[2, 4] -> 1", status=1)
        [target] = result["targets"]
        self.assertEqual((target["status"], target["counterexample"]), ("wrong", {"a": [2, 4]}))
        self.assertEqual([target["growth_all"], target["space"], target["hot_lines"]],
                         [None, None, []])

    def test_a_passed_check_is_kept_until_a_file_beside_it_changes(self):
        switch = self.folder / "be-wrong"
        moody = "#include <unistd.h>\n" + FAST.replace(
            "return count;", f'return count + (access("{switch}", F_OK) == 0);')
        self.write("moody.c", moody)
        self.write("fast.c", FAST)
        command = ["fast.c", "moody.c", "--given", "1 <= len(a) <= 20; 1 <= a[i] <= 9", "--quick"]

        def statuses(status):
            return [each["status"] for each in self.ordo_json(*command, status=status)["targets"]]

        self.assertEqual(statuses(0), ["agree", "agree"])
        switch.touch()
        self.assertEqual(statuses(0), ["agree", "agree"])
        self.write("fast.c", FAST + "// edited\n")
        self.assertNotIn("agree", statuses(1))

    def test_a_slow_usual_input_does_not_stand_in_for_the_worst(self):
        self.write("my.c", """#include <unistd.h>
int solution(int a[], size_t n) {
    volatile int steps = 0;
    usleep(n == 300000 ? 250000 : 0);
    for (size_t i = 0; i < n; i++)
        for (size_t j = i + 1; j < n && a[j] >= a[j - 1]; j++) steps = steps % 1000 + 1;
    return steps;
}
""")
        [target] = self.ordo_json("my.c", "--given", "1 <= len(a) <= 300,000; 1 <= a[i] <= 10^9",
                                  "--quick", "--limit", 1, status=1)["targets"]
        self.assertEqual([target["growth_all"], target["within_limit"]], ["n²", False])

    def test_a_mistyped_command_is_no_file(self):
        (self.folder / "plots").mkdir()
        self.assertIn("explain", self.ordo("explian", "my.c", status=2).stderr)
        self.assertIn("unknown command 'plots'", self.ordo("plots", status=2).stderr)
        self.assertNotIn("unknown command", self.ordo("missing.py", status=2).stderr)


class Space(OrdoTest):
    def test_a_claim_about_memory_is_judged(self):
        for target, claim, verdict, space, status in [
            ("puzzle/binary_search", "O(1)", "tight", "1", 0),
            ("puzzle/binary_search", "O(n)", "loose", "1", 0),
            ("puzzle/histogram", "O(1)", "refuted", "d", 1),
        ]:
            found = self.ordo_json("verify", target, "--space", "--claim", claim, status=status)
            self.assertEqual((found["verdict"], found["space"]), (verdict, space))

    def test_a_size_counts_where_it_takes_memory_of_its_own(self):
        programs = ROOT / "tests" / "evaluation" / "zoo" / "programs"
        # Its integers number min(n, d); and an array of d lies beside a much larger list of n.
        for name, space in ("puzzle_histogram.py", "d"), ("puzzle_remove_first.java", "n + d"):
            self.assertEqual(self.ordo_json("verify", programs / name, "--space")["space"], space)

    def test_a_minimum_and_a_product_are_told_from_a_sum(self):
        for cells, space in ("n < m ? n : m", "min(n, m)"), ("n * k + m", "n·k + m"):
            self.write("my.cpp", "#include <vector>\nusing std::vector;\n"
                       "int solution(vector<int> &a, vector<int> &b, int k) {\n"
                       " long n = a.size(), m = b.size();\n"
                       f" vector<long> t({cells}, a[0]);"
                       " static long *volatile kept; kept = t.data();\n"
                       " return *kept; }")
            rules = "1 <= len(a), len(b) <= 500; 1 <= a[i], b[i] <= 10^9; 1 <= k <= 500"
            found = self.ordo_json("verify", "my.cpp", "--space", "--given", rules)
            self.assertEqual(found["space"], space)

    def test_a_table_that_is_copied_only_one_way_round_is_no_sum(self):
        self.write("my.py", "def solution(a, b):\n    if len(b) > len(a):\n"
                   "        return len([list(a) for _ in b])\n    return len(a + b)\n")
        rules = "1 <= len(a), len(b) <= 500; 1 <= a[i], b[i] <= 10^9"
        found = self.ordo_json("verify", "my.py", "--space", "--given", rules, status=None)
        self.assertIn(found["space"], [None, "n·m"])

    def test_a_table_of_pairs_whose_values_run_out_is_not_linear(self):
        self.write("my.cpp", "#include <unordered_set>\n#include <vector>\n"
                   "int solution(std::vector<int> a) {\n std::unordered_set<double> seen;\n"
                   " for (int x : a) for (int y : a) seen.insert(1.0 * x / y);\n"
                   " return seen.size();\n}\n")
        rules = "7 <= len(a) <= 1000; 1 <= a[i] <= 1000"
        found = self.ordo_json("verify", "my.cpp", "--space", "--given", rules, status=None)
        self.assertIn(found["space"], [None, "n²"])

    def test_the_product_of_two_sizes_among_three_is_the_right_one(self):
        self.write("my.py", "def solution(words, s):\n"
                   "    return len([list(word) for word in words] + list(s))\n")
        rules = "1 <= len(words) <= 100; 1 <= len(words[i]) <= 1000; 1 <= len(s) <= 50000"
        found = self.ordo_json("verify", "my.py", "--space", "--given", rules, status=None)
        self.assertIn(found["space"], [None, "n·m + k"])

    def explained(self, name, source, rules):
        found = self.ordo_json("explain", self.write(name, source), "--given", rules, "--quick",
                               "--format", "svg", status=None)["targets"][0]
        return found["growth_all"], found["space"]

    def test_memory_is_measured_where_the_ends_of_a_range_leave_work(self):
        source = ("#include <vector>\nint solution(std::vector<int> &a, int low, int high) {\n"
                  " std::vector<int> kept;\n for (int v : a)\n"
                  "  if (low < v && v < high) kept.push_back(v);\n"
                  " return kept.empty() ? 0 : kept[kept.size() / 2]; }")
        rules = "1 <= len(a) <= 20,000; 1 <= a[i] <= 10^5; 1 <= low <= high <= 10^5"
        self.assertEqual(self.explained("my.cpp", source, rules), ("n", "n"))

    def test_what_follows_an_index_is_linear(self):
        source = ("#include <vector>\n"
                  "std::vector<int> solution(std::vector<int> &a, int k) {\n"
                  " a.back() += k; std::vector<int> rest;\n"
                  " rest.assign(a.begin() + k - 1, a.end()); return rest; }")
        rules = "2 <= len(a) <= 30; 1 <= a[i] <= 9; 1 <= k <= len(a)"
        self.assertEqual(self.explained("my.cpp", source, rules)[1], "n")

    def test_a_short_factor_beside_dear_items_counts_in_time_and_memory(self):
        source = ("#include <unordered_map>\n#include <vector>\n"
                  "int solution(std::vector<int> a, int k) {\n"
                  " std::unordered_map<int, int> up, down; int x = 0;\n"
                  " for (int v : a) x ^= up[v]++ + down[-v]--;\n"
                  " std::vector<int> table(a.size() * (k + 1), x);\n"
                  " for (size_t i = 1; i < table.size(); i++)\n"
                  "  table[i] ^= table[i - 1] + a[0];\n"
                  " return table.back(); }")
        rules = "1 <= len(a) <= 500; 1 <= a[i] <= 10^9; 0 <= k <= 25; k <= len(a)"
        time, space = self.explained("my.cpp", source, rules)
        self.assertEqual(time, "n·k")
        self.assertIn(space, [None, "n·k"])

    def test_a_copy_of_the_first_k_is_not_constant(self):
        source = ("#include <string>\n"
                  "std::string solution(std::string &s, int k, int salt) { long x = 0;\n"
                  " for (char c : s)\n  x = (x * salt + c) % 1009;\n"
                  " s[0] = 'a' + x % 26; return s.substr(0, k); }")
        rules = "1 <= k <= len(s) <= 20,000; s[i] in a-z; 1 <= salt <= 10^9"
        self.assertIn(self.explained("my.cpp", source, rules)[1], [None, "k", "n", "min(n, k)"])

    def test_a_table_that_is_never_touched_still_counts(self):
        source = ("#include <stdlib.h>\nint solution(int a[], size_t n, int k) {\n"
                  " static char *volatile table; table = malloc(k); int x = 0;\n"
                  " for (size_t i = 0; i < n; i++)\n  x ^= *table = a[i];\n"
                  " free(table); return x; }")
        rules = "1 <= len(a) <= 1000; 1 <= a[i] <= 100; 1 <= k <= 50,000"
        self.assertEqual(self.explained("my.c", source, rules), ("n", "k"))

    def test_memory_that_outgrows_the_time_is_not_named(self):
        source = ("#include <unordered_set>\nint solution(int n) {\n"
                  " std::unordered_set<int> seen;\n"
                  " for (int i = 0; i * i <= n; i++)\n  seen.insert(i * 7919 % 10007);\n"
                  " return seen.size(); }")
        time, space = self.explained("my.cpp", source, "2 <= n <= 1000")
        self.assertEqual(time, "√n")
        self.assertIn(space, [None, "√n"])

    def test_a_logarithm_is_not_called_constant(self):
        programs = ROOT / "tests" / "evaluation" / "zoo" / "programs" / "given"

        def space(name, rules):
            return self.ordo_json("verify", programs / name, "--space", "--given", rules,
                                  status=None)["space"]

        self.assertEqual(space("ternary_digits.py", "1 <= n <= 500,000,000"), "log n")
        digits = self.write("digits.cpp", "#include <string>\nint solution(int n) {"
                                          " return (int)std::to_string(n).find('7'); }")
        self.assertIn(space(digits, "1 <= n <= 10^6"), [None, "log n"])
        # The stack of the library's sort cannot be seen, so no growth may be named but its own.
        rules = "1 <= len(weights) <= 5,000; 1 <= weights[i] <= 10^9"
        self.assertIn(space("lifeboats.java", rules), ("log n", None))
