"""Growth as the file's own loops tell it: those that never ran, and formulas that people write."""

from growth_support import LoopsTest

NUMBERS = "1 <= len(a) <= 2,000; 1 <= a[i] <= 10^9"


class NeverDriven(LoopsTest):
    def test_a_loop_that_no_input_enters_leaves_no_upper_bound(self):
        for name, source in {
            "my.c": "#include <stddef.h>\nint solution(int a[], size_t n) {\n int x = 0;\n"
                    " for (size_t i = 0; i < n; i++) x = (x * 31 + a[i] % 1000) % 1000003;\n"
                    " if (x == 77)\n  for (size_t i = 0; i < n * n; i++) x ^= a[i % n];\n"
                    " return x;\n}\n",
            "my.py": "def solution(a):\n    x = 0\n    for v in a:\n"
                     "        x = (x * 31 + v) % 1000003\n    if x == 77:\n"
                     "        a.sort()\n    return x\n",
        }.items():
            with self.subTest(name):
                found = self.verify(name, source, NUMBERS, "--pattern", "random", "--claim", "O(n)")
                self.assertEqual([found["verdict"], found["growth_all"], found["undriven_line"]],
                                 ["inconclusive", None, 6])
                curve = found["curves"][0]
                self.assertEqual([curve["at_least"], curve["at_most"]], ["n", None])
                self.assertIn("line 6 can go, so no upper bound", " ".join(found["explanation"]))

    def test_a_loop_that_runs_only_where_numbers_differ_is_not_constant(self):
        source = ("def solution(a, b, c):\n    x = 0\n    while b > 0:\n"
                  "        x, b = x + 1, b // 2\n"
                  "        if not 1000 < a < 10 ** 6 < c < 10 ** 8:\n"
                  "            b = 0\n    return x\n")
        found = self.verify("my.py", source, "1 <= a, b, c <= 10^9")
        self.assertEqual([found["growth_all"], found["undriven_line"]], [None, 3])

    def test_a_loop_that_runs_long_only_where_two_lengths_are_large_is_no_sum(self):
        source = ("def solution(words, s):\n    starts = set()\n    for word in words:\n"
                  "        for i, letter in enumerate(word):\n"
                  "            starts.add((i, letter))\n"
                  "    x = 0\n    for i in range(len(s)):\n        j = i\n"
                  "        while j < len(s) and (j - i, s[j]) in starts:\n            j += 1\n"
                  "        x += j\n    return x\n")
        rules = "1 <= len(s) <= 500; 1 <= len(words) <= 50; 1 <= len(words[i]) <= 10"
        found = self.verify("my.py", source, rules, "--example", '["ab"], "abc" -> 5')
        self.assertIn(found["growth_all"], [None, "n·m + m·k"])

    def test_a_walk_that_stops_after_a_few_steps_on_every_input_leaves_no_upper_bound(self):
        for name, source in {
            "my.py": "def solution(a):\n    seen = set(a)\n    at = 0\n"
                     "    while at < len(a) and (a[at] * 31 + at * at) % 7 < 2:\n"
                     "        at += 1\n    return len(seen) + at\n",
            "my.c": "#include <stddef.h>\nint solution(int a[], size_t n) {\n"
                    " unsigned x = 0; for (size_t i = 0; i < n; i++) x += a[i];\n"
                    " for (size_t at = 0; at < n; at++) {\n"
                    "  if ((a[at] + at * at) % 7 >= 2)\n   break;\n  x++;\n }\n"
                    " return x % 1000;\n}\n",
        }.items():
            with self.subTest(name):
                found = self.verify(name, source, NUMBERS, "--pattern", "random")
                self.assertEqual([found["growth_all"], found["undriven_line"]], [None, 4])

    def test_a_small_number_does_not_hide_the_square_of_its_bits(self):
        source = ("int solution(int k) {\n    char rows[32][32];\n    int bits = 0, sum = 0;\n"
                  "    for (int rest = k; rest > 0; rest /= 2)\n        bits++;\n"
                  "    for (int i = 0; i < bits; i++)\n        if (k >> i & 1)\n"
                  "            for (int c = i; c < bits; c++)\n"
                  "                sum += rows[i][c] = (char)(sum % 7);\n    return sum;\n}\n")
        self.assertIn(self.verify("my.c", source, "1 <= k <= 1000")["growth_all"], [None, "log² k"])

    def test_a_bisection_that_few_inputs_reach_is_not_constant(self):
        source = ("from bisect import bisect_left\ndef solution(a, t):\n"
                  "    return bisect_left(a, t) if a[len(a) // 2] == t else -1\n")
        rules = "1 <= len(a) <= 1000; 1 <= a[i], t <= 10^9; a is sorted"
        self.assertIn(self.verify("my.py", source, rules)["growth_all"], [None, "log n"])

    def test_a_logarithm_that_few_doublings_hide_is_not_constant(self):
        source = ("int solution(long long k) {\n    int mixed = 0, places = 0;\n"
                  "    for (long long rest = k; rest > 0; rest /= 1000)\n        places++;\n"
                  "    for (int turn = k % 997 % places; turn >= 0; turn--)\n"
                  "        mixed = (mixed * 31 + turn) % 1009;\n    return mixed;\n}\n")
        self.assertIn(self.verify("my.c", source, "1 <= k <= 10^15")["growth_all"], [None, "log k"])

    def test_the_digits_of_each_number_are_not_called_linear(self):
        source = ("#include <unordered_map>\nint solution(int n) {\n"
                  "    std::unordered_map<int, int> seen;\n    for (int i = 1; i <= n; ++i) {\n"
                  "        int sum = 0;\n        for (int d = i; d; d /= 10)\n"
                  "            sum += d % 10;\n        ++seen[sum];\n    }\n"
                  "    return seen[7];\n}\n")
        self.assertIn(self.verify("my.cpp", source, "1 <= n <= 10^5")["growth_all"],
                      [None, "n log n"])

    def test_a_walk_that_goes_on_only_between_equal_trees_is_not_logarithmic(self):
        source = ("class Solution:\n    def alike(self, p: TreeNode, q: TreeNode) -> bool:\n"
                  "        if not p or not q:\n            return p is q\n"
                  "        return (p.val == q.val and self.alike(p.left, q.left)\n"
                  "                and self.alike(p.right, q.right))\n")
        rules = "0 <= len(p), len(q) <= 100; 0 <= p[i], q[i] <= 10^4"
        self.assertIn(self.verify("my.py", source, rules)["growth_all"], [None, "min(n, m)"])

    def test_a_recursion_beneath_a_large_fixed_cost_is_not_constant(self):
        source = ("#include <string.h>\nchar seen[1 << 22];\n"
                  "int steps(const char *s, int at) {\n seen[at] = 1;\n"
                  " return s[at] == 'q' - at % 5 && at < 19 ? 1 + steps(s, at + 1) :"
                  " seen[at / 2];\n"
                  "}\nint solution(const char *s) { memset(seen, *s, sizeof seen);"
                  " return steps(s, 0); }")
        found = self.verify("my.c", source, "1 <= len(s) <= 20; s[i] in a-z", "--pattern", "random")
        self.assertEqual([found["growth_all"], found["undriven_line"]], [None, 5])

    def test_a_scan_that_every_input_ends_at_once_is_not_constant(self):
        for name, source in {
            "my.js": "function solution(a) {\n for (let i = 1; i < a.length; i++) {\n"
                     "  if (a[i] % 9973 !== i % 9973) break;\n }\n return 1;\n}\n",
            "my.py": "def solution(a):\n    for i in range(1, len(a)):\n"
                     "        if a[i] % 9973 != i % 9973:\n            return 0\n    return 1\n",
        }.items():
            with self.subTest(name):
                found = self.verify(name, source, NUMBERS, "--pattern", "random")
                self.assertEqual([found["growth_all"], found["undriven_line"]], [None, 2])

    def test_a_file_that_fails_on_the_usual_input_gets_no_upper_bound(self):
        source = ("def solution(s):\n    assert s.count('a') == s.count('b') or len(s) < 7\n"
                  "    return sum(ord(letter) for letter in s) % 1009\n")
        found = self.verify("my.py", source, '2 <= len(s) <= 1,000; len(s) is even; s[i] in "ab"\n'
                            "Each letter comes as often as the other.")
        self.assertIsNone(found["growth_all"])

    def test_a_sort_that_cannot_be_seen_is_not_called_linear(self):
        source = ("class Solution { public int solution(int[] a) {\n"
                  " java.util.Arrays.sort(a, 0, a.length);\n"
                  " int x = 0; for (int item : a)\n  for (int i = 0; i < 400; i++)\n"
                  "   x = x * 31 + item;\n return x % 1009; } }")
        found = self.verify("Solution.java", source, NUMBERS, "--pattern", "random")
        curve = found["curves"][0]
        self.assertEqual([found["growth_all"], curve["at_least"], curve["at_most"]],
                         [None, "n", "n log n"])

    def test_a_heap_that_no_input_fills_is_not_called_linear(self):
        source = ("import heapq\ndef solution(a):\n    heap = []\n    for v in a:\n"
                  "        heapq.heappush(heap, v)\n        if v % 9973 != 0:\n"
                  "            heapq.heappop(heap)\n    return len(heap)\n")
        found = self.verify("my.py", source, NUMBERS, "--pattern", "random")
        curve = found["curves"][0]
        self.assertEqual([found["growth_all"], curve["at_least"], curve["at_most"]],
                         [None, "n", "n log n"])

    def test_an_input_that_runs_out_of_values_ends_its_curve(self):
        source = ("#include <bits/stdc++.h>\nint solution(std::vector<std::vector<int>> t) {\n"
                  " std::map<int, int> at;\n for (auto &r : t) at[r[0]]++, at[r[1]]--;\n"
                  " return at.size(); }")
        found = self.verify("my.cpp", source, "1 <= len(t) <= 1,000; len(t[i]) = 2; "
                            "0 <= t[i][0] < t[i][1] <= 1,000", "--pattern", "random+apart")
        self.assertEqual(found["growth_all"], "n log n")

    def test_a_length_that_counts_only_where_no_item_ends_the_scan_is_in_the_growth(self):
        source = ("def solution(a, b):\n    b.sort()\n    for v in a:\n        if v > len(b) - 2:\n"
                  "            return -1\n    return 0\n")
        rules = "1 <= len(a), len(b) <= 20,000; 0 <= a[i], b[i] <= 10^9"
        found = self.verify("my.py", source, rules)
        self.assertEqual(found["growth_all"], "n + m log m")

    def test_a_librarys_search_in_short_words_is_a_factor(self):
        source = "def solution(words, x):\n    return sum(x in word for word in words)\n"
        found = self.verify("my.py", source, "1 <= len(words) <= 5,000; 1 <= len(words[i]) <= 50; "
                            "len(x) = 1; words[i][j] in a-z; x[i] in a-z",
                            "--example", '["ab", "c"], "a"')
        self.assertIn(found["growth_all"], ("n·m", None))

    def test_a_target_that_equals_the_items_only_at_its_maximum_is_no_size(self):
        source = ("from bisect import bisect_left\ndef solution(a, target):\n"
                  "    at = bisect_left(a, target)\n    if at < len(a) and a[at] == target:\n"
                  "        return sum(i * i for i in range(40))\n    return -1\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 10^5; 0 <= a[i] <= 10^9; a is sorted; "
                            "1 <= target <= 10^9", "--pattern", "extremes")
        along = next(curve for curve in found["curves"] if curve["axis"] == "target")
        self.assertEqual(along["growth"], "1")

    def test_a_logarithm_beside_a_scan_that_its_number_ends_is_no_factor(self):
        source = ("#include <vector>\nint solution(std::vector<int> a, int n) {\n long reach = 1;"
                  " int steps = 0;\n for (int v : a) {\n  if (reach > n) return steps;\n"
                  "  for (; reach < v; steps++) reach *= 2;\n  reach += v; }\n"
                  " for (; reach <= n; steps++) reach *= 2;\n return steps; }")
        found = self.verify("my.cpp", source, "1 <= len(a) <= 1,000; 1 <= a[i] <= 10^4; "
                            "a is sorted; 1 <= n <= 2^31 - 1")
        self.assertIn(found["growth_all"], ("m + log n", None))

    def test_a_pass_over_digits_is_not_called_constant(self):
        found = self.verify("my.py",
                            "import math\ndef solution(n, m):\n    return math.gcd(n, m)\n",
                            "1 <= n <= 10^6; 1 <= m <= 10^6")
        self.assertNotEqual(found["growth_all"], "1")


class Sorts(LoopsTest):
    def test_a_sort_beneath_heavy_linear_work_decides(self):
        mix = "for (int item : a)\n for (int i = 0; i < 400; i++)\n x = (x * 31 + item % 7) % 1009;"
        for name, source in {
            "Solution.java": "class Solution { public int solution(int[] a) {\n"
                             f" java.util.Arrays.sort(a); int x = 0;\n {mix}\n return x; }} }}",
            "my.cpp": "#include <bits/stdc++.h>\nint solution(std::vector<int> a) {\n"
                      f" std::sort(a.begin(), a.end()); int x = 0;\n {mix}\n return x; }}",
            "my.js": "function solution(a) {\n Int32Array.from(a).sort(); let x = 0;\n"
                     + mix.replace("int item :", "const item of").replace("int", "let")
                     + "\n return x; }",
            "my.py": "def solution(a):\n    a.sort()\n    x = 0\n    for item in a:\n"
                     "        for i in range(40):\n            x = (x + item) % 7\n    return x\n",
        }.items():
            with self.subTest(name):
                found = self.verify(name, source, NUMBERS, "--pattern", "ascending")
                self.assertEqual(found["growth_all"], "n log n")

    def test_the_first_three_of_an_order_are_found_in_linear_time(self):
        source = ("#include <algorithm>\n#include <vector>\nint solution(std::vector<int> a) {\n"
                  " a.resize(a.size() + 3);\n"
                  " std::partial_sort(a.begin(), a.begin() + 3, a.end());\n return a[2]; }")
        self.assertEqual(self.verify("my.cpp", source, NUMBERS)["growth_all"], "n")

    def test_a_sort_of_a_hundred_items_is_not_called_quadratic(self):
        source = ("#include <algorithm>\n#include <vector>\nusing namespace std;\n"
                  "int solution(vector<vector<int>> a) {\n if (a.size() > 100) __builtin_trap();\n"
                  " sort(a.begin(), a.end());\n return a[0][0]; }")
        rules = "1 <= len(a) <= 100; len(a[i]) = 2; 1 <= a[i][j] <= 100"
        found = self.verify("my.cpp", source, rules, "--pattern", "ascending+rotate_one",
                            "--claim", "O(n log n)")
        self.assertIn(found["verdict"], ["tight", "inconclusive"])

    def test_a_sort_of_a_fixed_table_adds_nothing(self):
        found = self.verify("my.py", "def solution(a):\n    seen = [0] * 26\n    for item in a:\n"
                            "        seen[item % 26] += 1\n    return sorted(seen)[3]\n", NUMBERS)
        self.assertEqual(found["growth_all"], "n")


class LibraryWork(LoopsTest):
    def test_moves_within_a_list_are_not_hidden_by_the_copies_of_formatting(self):
        found = self.verify("my.py", "def solution(a):\n    line, x = list(a), 0\n"
                            "    while line:\n        text = f'{line.pop(0)} and so on' * 9\n"
                            "        x += len(text.split()[0].encode().decode())\n    return x\n",
                            "1 <= len(a) <= 10^6; 1 <= a[i] <= 10^9", "--pattern", "random")
        self.assertEqual(found["growth_all"], "n²")

    def test_a_search_for_one_short_text_in_another_is_not_linear(self):
        source = ("#include <string>\nint solution(std::string word, std::string text) {\n"
                  " return text.rfind('#') + text.find(word); }")
        rules = "1 <= len(word) <= len(text) <= 20; word[i] in a-z; text[i] in a-z"
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"], [None, "n·m"])

    def test_copies_that_go_by_blocks_are_no_logarithm(self):
        found = self.verify("my.cpp", "#include <string>\n#include <vector>\nusing namespace std;\n"
                            "vector<string> solution(vector<string> a) { vector<string> kept;\n"
                            " for (size_t i = 0; i < a.size(); i += 5)\n  kept.push_back(a[i]);\n"
                            " return kept; }",
                            "5 <= len(a) <= 30; 1 <= len(a[i]) <= 10; a[i][j] in a-z")
        self.assertIn(found["growth_all"], ("n·m", None))
        self.assertEqual(found["curves"][0]["growth"], "n")


class Formulas(LoopsTest):
    def test_sizes_multiply_though_all_together_stay_in_a_steeper_first_regime(self):
        self.write("my.c", "long long solution(int width, int rows) { long long x = 0;\n"
                   " for (int r = 0; r < rows; r++)\n  for (int c = 0; c < width; c++)\n"
                   "   for (int k = 0; k < 120 && k < c; k++)\n"
                   "    x = (x * 3 + k) % 1000003;\n return x; }")
        found = self.ordo_json("verify", "my.c", "--given", "1 <= width, rows <= 5,000",
                               "--limit", "0.3", "--format", "svg")
        self.assertEqual(found["growth_all"], "width·rows")

    def test_a_found_input_that_keeps_a_number_still_does_not_hide_its_growth(self):
        found = self.verify("my.c", "#include <string.h>\nint solution(const char *s, int k) {\n"
                            " int n = strlen(s), run = 0, x = 0;\n for (int i = 0; i < n; i++) {\n"
                            "  run = s[i] == 'q' ? run + 1 : 0;\n  if (run >= k)\n"
                            "   for (int j = i - k + 1; j <= i; j++)\n"
                            "    x = (x * 3 + s[j]) % 1009;\n }\n return x; }",
                            "1 <= k <= len(s) <= 100")
        self.assertIn(found["growth_all"], ("n·k", None))
        self.assertIn("n²", [curve["growth"] for curve in found["curves"]])

    def test_an_exponential_too_dear_for_valgrind_is_told_by_its_lines(self):
        found = self.verify("Solution.java", "class Solution { public int solution(int n) {\n"
                            " int x = 0;\n for (int set = 0; set < 1 << 2 * n; set++)\n"
                            "  for (int i = 0; i < 200; i++)\n   x = (x * 3 + set) % 1009;\n"
                            " return x; } }", "2 <= n <= 8")
        self.assertEqual(found["growth_all"], "exponential")

    def test_all_choices_of_six_are_no_exponential(self):
        source = ("int ways(int left, int top) { volatile int x = left == 0;\n"
                  " for (int i = 0; left > 0 && i < top; i++)\n  x += ways(left - 1, i);\n"
                  " for (int i = 0; left == 0 && i < 150; i++)\n  x ^= i;\n return x; }\n"
                  "int solution(int n) { return ways(6, n); }")
        found = self.verify("my.c", source, "9 <= n <= 30")
        self.assertEqual([found["growth_all"], found["curves"][0]["at_least"]], [None, "n⁴"])

    def test_a_number_that_only_lets_items_through_is_no_factor(self):
        found = self.verify("my.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n"
                            "int solution(vector<int> a, int top) {\n"
                            " auto end = partition(a.begin(), a.end(),"
                            " [&](int x) { return x < top; });\n"
                            " sort(a.begin(), end); int x = 0;\n"
                            " for (auto at = a.begin(); at != end; at++)\n"
                            "  x = (x * 3 + *at) % 1009;\n"
                            " return x; }",
                            "1 <= len(a) <= 10^5; 1 <= a[i] <= 10^5; 1 <= top <= 10^5")
        self.assertEqual(found["growth_all"], "n log n")

    def test_a_loop_that_the_compiler_removes_still_counts(self):
        found = self.verify("my.c", "long long solution(int n) { long long x = 0;\n"
                            " for (int i = 0; i < n; i++)\n  x += 3;\n return x; }",
                            "1 <= n <= 100,000")
        self.assertEqual(found["growth_all"], "n")

    def test_a_loop_up_to_the_lesser_of_two_sizes(self):
        source = ("#include <stddef.h>\nint solution(int a[], size_t n, int k) { int x = 0; %s"
                  " for (int i = 0; i < n && i < k; i++) x = (x * 3 + a[i]) %% 1009; return x; }")
        rules = "1 <= len(a) <= 20,000; 1 <= a[i] <= 10^6; 1 <= k <= 20,000"
        scan = "for (size_t i = 0; i < n; i++) x = (x * 5 + a[i]) % 1013;"
        for first, growth in ("", "min(n, k)"), (scan, "n"):
            found = self.verify("my.c", source % first, rules, "--pattern", "random")
            self.assertEqual(found["growth_all"], growth)
        found = self.verify("my.c", source % "", rules, "--pattern", "random",
                            "--claim", "O(min(n, k))")
        self.assertEqual(found["verdict"], "tight")

    def test_a_sort_of_all_cells_and_one_of_each_row(self):
        source = ("#include <algorithm>\n#include <vector>\nusing namespace std;\n"
                  "int solution(vector<vector<int>> g) { vector<int> all;\n"
                  " for (auto &row : g) { %s }\n stable_sort(all.begin(), all.end());"
                  " return all[0]; }")
        rules = "1 <= len(g) <= 2,000; 1 <= len(g[i]) <= 2,000; 1 <= g[i][j] <= 10^9"
        for step, growth in [
            ("all.insert(all.end(), row.begin(), row.end());", "n·m log(n·m)"),
            ("sort(row.begin(), row.end()); all.push_back(row[0]);", "n·m log m + n log n"),
        ]:
            found = self.verify("my.cpp", source % step, rules, "--pattern", "random")
            self.assertEqual(sorted(found["growth_all"].split(" + ")), sorted(growth.split(" + ")))

    def test_a_short_length_that_only_a_library_walks_is_no_constant(self):
        source = ("#include <string>\nint solution(std::string s, std::string p) {\n"
                  " if (p.size() > s.size()) return 0;\n"
                  " return s.substr(s.size() - p.size()) == p; }")
        found = self.verify("my.cpp", source, "1 <= len(s) <= 100; 1 <= len(p) <= 100;"
                            " s[i] in a-z; p[i] in a-z", "--pattern", "random")
        self.assertEqual(found["growth_all"], "m")

    def test_a_second_product_is_not_taken_for_a_lone_term(self):
        source = ("#include <algorithm>\n#include <string>\n#include <unordered_map>\n"
                  "#include <vector>\nusing namespace std;\n"
                  "int solution(vector<string> a, vector<string> b) {\n"
                  " unordered_map<string, int> seen; int x = 0;\n"
                  " for (size_t i = 0; i < a.size(); i++)\n"
                  "  x = max(x, seen[b[i]] += count(a[i].begin(), a[i].end(), 'e'));\n"
                  " return x; }")
        rules = ('1 <= len(a) = len(b) <= 10,000; a[i] is "{w} ..."; 2 <= len(w[i]) <= 10;'
                 " 1 <= len(w[i][j]) <= 10; w[i][j][k] in a-z; 1 <= len(b[i]) <= 10;"
                 " b[i][j] in a-z")
        found = self.verify("my.cpp", source, rules, "--pattern", "random")
        for term in (found["growth_all"] or "n").split(" + "):
            self.assertIn("n", term)

    def test_a_size_that_matters_only_where_two_arguments_agree(self):
        source = ("#include <stddef.h>\nint solution(int a[], size_t n, int b[], size_t m) {\n"
                  " int x = 0;\n for (size_t i = 0; i < m; i++)\n  x = (x * 3 + b[i]) % 1009;\n"
                  " for (size_t i = 0; i < n && a[i] == b[0]; i++)\n  x = (x * 5 + 1) % 1013;\n"
                  " return x; }")
        found = self.verify("my.c", source, "1 <= len(a), len(b) <= 5,000; 0 <= a[i] <= 7;"
                            " 0 <= b[i] <= 900")
        self.assertEqual(found["growth_all"], "n + m")

    def test_a_bisection_around_a_pass_multiplies_it_though_a_sort_covers_that(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<int> a, int top) {\n"
                  " std::sort(a.begin(), a.end()); int x = 0;\n for (; top > 0; top /= 2)\n"
                  "  for (int item : a)\n   x = (x + top / item) % 1009;\n return x; }")
        found = self.verify("my.cpp", source, NUMBERS + "; 1 <= top <= 10^9")
        self.assertEqual(found["growth_all"], "n log(n·top)")

    def test_linear_loops_do_not_overrule_a_library_whose_work_sets_in(self):
        source = ("def solution(a):\n    waiting, x = [], 0\n    for v in a:\n"
                  "        x += len(f'{v} {x}'.split()) + int(str(v))\n"
                  "        if v <= 500000:\n            waiting.append(v)\n"
                  "        elif waiting:\n            x += waiting.pop(0)\n    return x % 1009\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 200,000; 1 <= a[i] <= 10^6",
                            "--pattern", "ascending")
        self.assertEqual(found["growth_all"], "n²")

    def test_a_library_pass_that_never_ran_leaves_no_upper_bound(self):
        sources = {
            "my.cpp": "#include <numeric>\n#include <vector>\nint solution(std::vector<int> a) {\n"
                      " if (a[0] != 77777777)\n  return 0;\n"
                      " return std::accumulate(a.begin(), a.end(), 0LL) % 7; }",
            "my.py": "def solution(a):\n    if a[0] != 77777777:\n        return 0\n"
                     "    return sum(a) % 7\n",
            "my.js": "function solution(a) {\n if (a[0] != 77777777)\n  return 0;\n"
                     " return a.reduce((x, y) => x + y) % 7; }",
        }
        for name, source in sources.items():
            with self.subTest(name):
                found = self.verify(name, source, "1 <= len(a) <= 2,000; 1 <= a[i] <= 10^9",
                                    "--pattern", "random")
                self.assertIsNone(found["growth_all"])

    def test_an_exponential_is_told_by_the_runs_of_its_line(self):
        subsets = ("int solution(int n) { int x = 0;\n for (int set = 0; set < 1 << n; set++)\n"
                   "  for (int i = 0; i < n; i++)\n   x = (x * 3 + (set >> i)) % 1009;\n"
                   " return x; }")
        orders = ("static int walk(int left) { int x = 1;\n for (int i = 0; i < left; i++)\n"
                  "  x = (x * 3 + walk(left - 1)) % 1009;\n return x; }\n"
                  "int solution(int n) { return walk(n); }")
        for source, most, runs in (subsets, 20, "n·2^n"), (orders, 10, "n!"):
            found = self.verify("my.c", source, f"1 <= n <= {most}")
            self.assertEqual([found["growth_all"], found["exponential_runs"]],
                             ["exponential", runs])

    def test_a_loop_up_to_the_greatest_item_is_said(self):
        source = ("def solution(a):\n    seen = [0] * (max(a) + 1)\n    for v in a:\n"
                  "        seen[v] += 1\n    x = 0\n    for count in seen:\n"
                  "        x += count * count\n    return x\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 10^5; 1 <= a[i] <= 5000")
        self.assertEqual([found["growth_all"], found["value_line"]], ["n", 6])
        self.assertIn("line 6 runs far longer on greater items", " ".join(found["explanation"]))

    def test_the_start_of_a_range_only_takes_work_away(self):
        source = ("def solution(low, high):\n    x = 0\n    for v in range(low, high + 1):\n"
                  "        for d in range(1, v):\n            x += v % d == 0\n    return x\n")
        curves = self.verify("my.py", source, "1 <= low <= high <= 1000")["curves"]
        self.assertEqual([curve["growth"] for curve in curves if curve["axis"] == "low"][0], "1")

    def test_a_bound_that_lets_ever_more_items_through_is_no_factor(self):
        source = ("def solution(a, low, high):\n    score = 0\n    for v in a:\n"
                  "        if low <= v <= high:\n"
                  "            score += max(min([v % 7, v % 5]), abs(v % 3 - 1))\n"
                  "    return score\n")
        found = self.verify("my.py", source, "2 <= len(a) <= 10^5; 1 <= a[i], low, high <= 10^6")
        self.assertIn(found["growth_all"], [None, "n"])

    def test_integers_that_pass_pythons_cache_one_by_one_are_no_logarithm(self):
        source = ("def solution(n):\n    def area(parts):\n        side = n // parts\n"
                  "        return side * (side + 3) // 2 * parts + side\n"
                  "    return area(2) + area(4) + area(9) + area(14) + area(25) + area(44) "
                  "+ area(90)\n")
        self.assertIn(self.verify("my.py", source, "1 <= n <= 1000")["growth_all"], [None, "1"])

    def test_dear_work_up_to_the_lesser_size_is_no_product(self):
        source = ("#include <unordered_set>\n#include <vector>\nusing namespace std;\n"
                  "vector<int> solution(vector<int> a, int k) {\n vector<int> kept;\n"
                  " unordered_set<int> seen;\n for (int v : a) {\n"
                  "  if (seen.insert(v).second) kept.push_back(v);\n"
                  "  if ((int)kept.size() == k) break;\n }\n"
                  " while ((int)kept.size() < k) kept.push_back(-1);\n return kept;\n}\n")
        rules = "1 <= len(a) <= 10^5; 0 <= a[i] <= 10^5; 1 <= k <= 1000"
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"], [None, "n + k"])

    def test_a_files_own_function_is_no_librarys_for_its_name(self):
        source = ("def binary_search(a):\n    x = 0\n    for v in a:\n"
                  "        x += pow(v % 3, 2) + pow(v % 5, 2)\n    return x\n"
                  "def solution(a):\n    return binary_search(a)\n")
        self.assertEqual(self.verify("my.py", source, NUMBERS)["growth_all"], "n")

    def test_a_files_own_bound_is_no_bisection(self):
        source = ("int safe_bound(int v) { return v % 7; }\n"
                  "int solution(int a[], int n) { int x = 0;\n"
                  " for (int i = 0; i < n; i++)\n  x += safe_bound(a[i]);\n return x; }")
        self.assertEqual(self.verify("my.c", source, NUMBERS)["growth_all"], "n")

    def test_a_bisection_that_only_two_sizes_together_show_is_named(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<int> a, std::vector<int> b) { int x = 0;\n"
                  " for (size_t i = 1; i < a.size(); i++) a[i] = a[i - 1] + a[i] % 9;\n"
                  " for (int v : b)\n"
                  "  x ^= std::lower_bound(a.begin(), a.end(), v) - a.begin();\n return x; }")
        rules = "1 <= len(a), len(b) <= 100,000; 1 <= a[i], b[i] <= 10^9"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n + m log n")

    def test_two_products_are_both_named(self):
        source = ("int solution(int n, int m) { volatile int x = 0;\n"
                  " for (int i = 0; i < n; i++)\n  for (int j = 0; j < m; j++) {\n"
                  "   for (int k = 0; k < i; k++)\n    x ^= k;\n"
                  "   for (int k = 0; k < j; k++)\n    x ^= k;\n  }\n return x; }")
        self.assertEqual(self.verify("my.c", source, "1 <= n, m <= 1000")["growth_all"],
                         "n²·m + n·m²")

    def test_a_light_product_beside_a_heavy_square_is_named(self):
        source = ("int solution(int n, int m, int k) { volatile int x = 0;\n"
                  " for (int i = 0; i < 12 * n * n; i++)\n  x ^= i;\n"
                  " for (int i = 0; i < m * k; i++)\n  x ^= i;\n return x; }")
        self.assertEqual(self.verify("my.c", source, "1 <= n, m, k <= 1000")["growth_all"],
                         "n² + m·k")

    def test_few_letters_that_cap_the_work_are_said(self):
        source = ("#include <string.h>\nint solution(const char *s) { char seen[27];"
                  " int count = 0;\n for (; *s; s++) { int i = 0; seen[count] = *s;\n"
                  "  while (%s) i++;\n  count += i == count && count < 26; }\n return count; }")
        rules = "1 <= len(s) <= 5,000; s[i] in a-z"
        found = self.verify("my.c", source % "seen[i] != *s", rules)
        self.assertEqual([found["growth_all"], found["few_values"], found["growth_if_more"]],
                         ["n", 26, "n²"])
        found = self.verify("my.c", source % "i < 26", rules)
        self.assertEqual([found["growth_all"], found["growth_if_more"]], ["n", None])

    def test_inputs_that_take_an_early_exit_do_not_end_the_curve(self):
        source = ("#include <stddef.h>\nint solution(int a[], size_t n) { unsigned x = 0;\n"
                  " for (size_t i = 0; i < n; i++) x = x * 31 + a[i];\n"
                  " if (n > 500 && x % 1009 != 7) return 0;\n for (size_t i = 0; i < n; i++)\n"
                  "  for (size_t j = 0; j < n; j++) x = x * 31 + a[j];\n return x % 1009; }")
        found = self.verify("my.c", source, NUMBERS, "--pattern", "random", "--claim", "O(n)")
        self.assertEqual([found["verdict"], found["growth_all"]], ["refuted", None])

    def test_a_file_that_sorts_few_values_is_not_called_linear(self):
        source = ("import math\ndef solution(a):\n    a.sort()\n    x = 0\n    for v in a:\n"
                  "        for i in range(9):\n            x = (x + math.isqrt(v)) % 7\n"
                  "    return x\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 2,000; 1 <= a[i] <= 2",
                            "--pattern", "random")
        self.assertIn(found["growth_all"], [None, "n log n"])

    def test_a_sort_shows_on_one_input_while_another_costs_more(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<int> a) { unsigned x = 0;\n if (a[0] != a.back())\n"
                  "  std::sort(a.begin(), a.end());\n else for (int item : a)\n"
                  "  for (int i = 0; i < 200; i++) x = x * 31 + item;\n return x % 1009; }")
        found = self.verify("my.cpp", source, "1 <= len(a) <= 20,000; 1 <= a[i] <= 10^9")
        self.assertEqual(found["growth_all"], "n log n")
