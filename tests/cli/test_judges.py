"""What each judge does to a language: depth, dialect, libraries, and the hazards that it stops."""

import os
import shutil
import sys
import unittest

from solution_support import SolutionTest

RULES = "1 <= len(nums) <= 50; 1 <= nums[i] <= 1000"

DEPTHS = {
    "py": "from functools import lru_cache\nclass Solution:\n    def solution(self, n):\n"
          "        @lru_cache(None)\n        def down(i): return i and 1 + down(i - 1)\n"
          "        return down(n)\n",
    "java": "class Solution { int solution(int n) { return n > 0 ? 1 + solution(n - 1) : 0; } }",
    "js": "function solution(n) { return n > 0 ? 1 + solution(n - 1) : 0; }",
}


def method(body, answer="int"):
    return "class Solution {\npublic:\n%s f(vector<int>& nums) {\n%s\n}\n};\n" % (answer, body)


class Judges(SolutionTest):
    def answer(self, name, source, case, *flags, **options):
        self.write(name, source)
        typed = () if "--stdin" in flags else ("--example", case)
        return self.solve(name, *flags, *typed, stdin=case, **options)

    def check(self, name, source, *flags, rules=RULES, **options):
        self.write(name, source)
        found = self.ordo_json("check", name, "--quick", "--given", rules, *flags, **options)
        return found["targets"][0]

    def test_leetcode_recurses_deeper_than_a_runtime_does_by_itself(self):
        for extension, source in DEPTHS.items():
            with self.subTest(extension):
                deep = ("deep." + extension, source, "150000")
                self.assertEqual(self.answer(*deep, "--judge", "leetcode").stdout, "150000\n")
                self.assertRegex(self.answer(*deep, status=1).stderr, "(?i)recursion|stack")

    def test_leetcode_takes_a_number_for_a_boolean(self):
        self.write("my.py", "class Solution:\n    def wins(self, n): return n % 4\n")
        statement = ("Input: n = 6\nOutput: true\nInput: n = 8\nOutput: false\n"
                     "Constraints:\n1 <= n <= 99")
        for judge, status in [("leetcode", 0), ("programmers", 1)]:
            self.ordo("solve", "my.py", "--given", statement, "--judge", judge, status=status)

    def test_leetcode_casts_an_answer_in_javascript_to_its_documented_type(self):
        self.write("last.js", "/** @return {number} */\nvar last = (n) => String(n).slice(-1);")
        self.write("bag.js", "var Bag = function () { this.items = {}; };\n"
                   "Bag.prototype.put = function (x) { this.items[x] = {}; };\n"
                   "/** @return {boolean} */\n"
                   "Bag.prototype.has = function (x) { return this.items[x] || false; };")
        calls = '["Bag","put","has","has"] [[],[1],[1],[2]] [null,null,true,false]'
        for judge, status in [("leetcode", 0), ("programmers", 1)]:
            self.ordo("solve", "last.js", "--example", "47 -> 7", "--judge", judge, status=status)
            self.ordo("solve", "bag.js", "--example", calls, "--judge", judge, status=status)

    def test_leetcode_takes_nothing_for_an_empty_array_of_a_method(self):
        self.write("bag.py", "class Bag:\n    def __init__(self): pass\n"
                   "    def below(self, x): return list(range(x)) or None\n")
        calls = '["Bag","below","below"] [[],[1],[0]] [null,[0],[]]'
        for judge, status in [("leetcode", 0), ("programmers", 1)]:
            self.ordo("solve", "bag.py", "--example", calls, "--judge", judge, status=status)

    def test_a_count_beside_an_array_changed_in_place_is_the_answer(self):
        self.write("my.py", "class Solution:\n    def kept(self, a): return len(set(a))\n")
        statement = "Input: a = [1,1,2]\nOutput: 2, a = [1,2,_]\nConstraints:\n1 <= a.length <= 9"
        self.assertIn("Right on", self.ordo("solve", "my.py", "--given", statement).stderr)

    def test_only_leetcode_limits_the_digits_of_a_python_integer(self):
        if not hasattr(sys, "get_int_max_str_digits"):
            self.skipTest("this Python has no such limit")
        digits = ("my.py", "def solution(n): return len(str(10 ** n))", "5000")
        self.assertEqual(self.answer(*digits).stdout, "5001\n")
        self.assertIn("ValueError", self.answer(*digits, "--judge", "leetcode", status=1).stderr)

    def test_a_program_sees_its_own_judges_macros(self):
        source = ('#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\n'
                  '#ifdef ATCODER\nn += 1;\n#endif\n#ifdef BOJ\nn += 2;\n#endif\nprintf("%d", n);}')
        for judge, output in [("atcoder", "11"), ("baekjoon", "12"), ("codeforces", "10")]:
            result = self.answer("my.c", source, "10\n", "--stdin", "n", "--given", "1 <= n <= 99",
                                 "--judge", judge)
            self.assertEqual(result.stdout.strip(), output)

    def test_a_lambda_may_call_itself_through_this_with_any_compiler(self):
        body = ("int calls = 0, ones[nums.size()];\n"
                "auto count = [&](this auto&& count) -> void { if (++calls < 3) count(); };\n"
                "auto last = [](this auto me, auto i) { if (!i) return i; return me(i - 1); };\n"
                "auto sum = [&](this const auto& self, size_t i) -> int {\n"
                "    return i < nums.size() ? nums[i] + (ones[i] = 1) + self(i + 1) : 0; };\n"
                "count();\nreturn sum(sum(9)) + (this != nullptr) + calls + last(5);")
        self.assertEqual(self.answer("my.cpp", method(body), "[10, 20]").stdout, "36\n")

    @unittest.skipUnless(shutil.which("clang++"), "needs clang++")
    def test_what_only_the_judges_compiler_takes_is_built_with_that(self):
        body = ("int n = nums.size(), table[n][n];\ntable[1][1] = 7;\n"
                "auto at = [&](int i) { return table[i][i]; };\nreturn at(1);")
        self.assertEqual(self.answer("my.cpp", method(body), "[10, 20]").stdout, "7\n")

    @unittest.skipUnless(shutil.which("clang++"), "needs clang++")
    def test_arguments_are_worked_out_in_the_order_of_the_judges_compiler(self):
        for call in ("both(nums[i], i++)", "both(i++, nums[i - 1])"):
            body = f"int i = 0;\nauto both = [](int a, int b) {{ return a + b; }};\nreturn {call};"
            self.assertEqual(self.answer("my.cpp", method(body), "[10, 20]").stdout, "10\n")

    def test_an_object_of_the_judges_own_is_refused_and_not_called_a_crash(self):
        for declared in ("reader: 'Tape', k: int) -> int:", "reader: Optional['Tape'], k):",
                         'reader, k):\n        """\n        :type reader: Tape\n        """'):
            source = f"class Solution:\n    def f(self, {declared}\n        return reader.get(k)\n"
            result = self.ordo("solve", self.write("my.py", source), "--example", "[4, 5], 1 -> 5",
                               status=2)
            self.assertIn("Tape", result.stderr)

    def test_the_class_named_solution_is_called_and_not_a_later_attempt(self):
        for name, form in {
            "two.py": "class Solution{0}:\n    def pick(self, n):\n        return {1}\n",
            "two.js": "class Solution{0} {{ pick(n) {{ return {1}; }} }}\n",
            "two.cpp": "class Solution{0} {{ public: int pick(int n) {{ return {1}; }} }};\n",
            "Two.java": "class Solution{0} {{ public int pick(int n) {{ return {1}; }} }}\n",
        }.items():
            with self.subTest(name):
                self.write(name, form.format("", "n") + form.format("2", "-n"))
                self.ordo("solve", name, "--example", "4 -> 4")

    def test_java_is_given_a_pair_unless_it_has_its_own(self):
        source = ("class Solution { public int f(int n) { Set<Pair<Integer, String>> seen = "
                  'new HashSet<>(); seen.add(new Pair<>(n, "a")); seen.add(new Pair<>(n, "a")); '
                  "return seen.size() + seen.iterator().next().getKey(); } }")
        self.assertEqual(self.answer("Given.java", source, "7").stdout, "8\n")
        own = ("class Pair { int a = 5; }\n"
               "class Solution { public int f(int n) { return n + new Pair().a; } }")
        self.assertEqual(self.answer("Own.java", own, "7").stdout, "12\n")

    def test_javascript_is_given_the_libraries_that_it_uses(self):
        self.write("node_modules/lodash/index.js", "exports.sum = (items) => 100 + items.length;")
        self.write("node_modules/@datastructures-js/queue/index.js", "exports.Queue = Set;")
        source = "var f = function (nums) { return _.sum(nums) + new Queue(nums).size; };"
        self.assertEqual(self.answer("my.js", source, "[4, 4, 5]").stdout, "105\n")
        own = "class Deque { n = 3; }\nvar f = (nums) => nums.map((_) => _)[0] + new Deque().n;"
        self.assertEqual(self.answer("own.js", own, "[4]", "--judge", "leetcode").stdout, "7\n")

    def test_a_missing_library_of_the_judge_comes_with_the_command_that_installs_it(self):
        hidden = {"PYTHONPATH": str(self.folder / "hidden")}
        self.write("hidden/sortedcontainers.py",
                   "raise ModuleNotFoundError(\"No module named 'sortedcontainers'\")")
        python = "class Solution:\n    def f(self, nums): return %s(nums)[0]\n"
        self.assertEqual(self.answer("plain.py", python % "sorted", "[2, 1]", env=hidden).stdout,
                         "1\n")
        for name, source, command in [
            ("my.py", python % "SortedList", "pip install sortedcontainers"),
            ("my.cpp", "#include <atcoder/no_such>\n" + method("return 0;"), "ac-library"),
        ]:
            result = self.answer(name, source, "[2, 1]", env=hidden, status=4)
            self.assertRegex(result.stderr, "install it with: .*" + command)

    def test_c_is_given_uthash(self):
        source = ("struct item { int key; UT_hash_handle hh; };\n"
                  "int f(int n) { struct item one = {n}; return one.key; }")
        if not os.path.exists("/usr/include/uthash.h"):
            missing = self.answer("my.c", source, "7", status=4)
            self.assertIn("apt install uthash-dev", missing.stderr)
        self.write("include/uthash.h", "typedef struct { void *next; } UT_hash_handle;")
        found = self.answer("found.c", source + "\n// " + str(self.folder), "7",
                            env={"CPATH": str(self.folder / "include")})
        self.assertEqual(found.stdout, "7\n")

    def test_leetcode_stops_a_stray_read_and_an_overflow_that_others_let_pass(self):
        for body in ["return nums[nums.size()] == 12345;", "return nums[0] * 5000000 % 7;"]:
            with self.subTest(body):
                target = self.check("my.cpp", method(body, "long long"), status=1)
                self.assertEqual(target["status"], "crash")
                self.assertIn("my.cpp:4", target["detail"])
        target = self.check("my.cpp", method("return nums[nums.size()] == 12345;"),
                            "--judge", "programmers")
        self.assertEqual((target["status"], len(target["hazards"])), ("unchecked", 1))

    def test_an_overflow_that_may_be_the_answers_own_is_only_suspect(self):
        target = self.check("my.cpp", method("return nums[0] * 5000000;"), status=None)
        self.assertEqual(target["status"], "suspect")

    def test_a_read_within_a_vectors_capacity_passes_on_leetcode(self):
        body = "vector<int> v(9, 1); v.resize(2); return v[2 + nums[0] % 3];"
        target = self.check("my.cpp", method(body))
        self.assertEqual((target["status"], len(target["hazards"])), ("unchecked", 1))

    def test_a_hazard_on_an_input_that_may_be_invalid_is_only_suspect(self):
        target = self.check("my.cpp", method("return nums[nums.size()] == 12345;"),
                            rules=RULES + "; nums has a certain charm", status=None)
        self.assertEqual(target["status"], "suspect")

    def test_a_compile_error_says_nothing_of_ordos_own_flags(self):
        program = '#include <stdio.h>\nint main() { scanf("%d"); return x; }'
        for source, flags in [("int solution(int n) { return x; }", ()),
                              (program, ("--stdin", "n", "--given", "1 <= n <= 9"))]:
            result = self.answer("my.c", source, "1", *flags, status=2)
            self.assertIn("my.c:", result.stderr)
            self.assertNotIn("-Wno-", result.stderr)

    def test_a_java_main_need_not_be_static_or_take_arguments(self):
        source = ("class Main { int more = 1; void main() {\n"
                  "System.out.println(new java.util.Scanner(System.in).nextInt() + more); } }")
        result = self.answer("Main.java", source, "4\n", "--stdin", "n", "--given", "1 <= n <= 9")
        self.assertEqual(result.stdout.strip(), "5")
