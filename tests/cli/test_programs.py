"""Programs that read standard input."""

from support import ROOT, OrdoTest

PROGRAMS = ROOT / "tests" / "data" / "programs"
SUM = ["--stdin", "n; a[n]", "--given", "1 <= n <= 1000; 1 <= a[i] <= 10^6"]
RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
QUICK = ["--quick", "--size", "n=20"]


class ProgramsTest(OrdoTest):
    def check(self, *arguments, status):
        return self.ordo_json("check", *arguments, *QUICK, status=status)["targets"][0]

    def test_every_way_of_reading_and_ending_gives_the_output_afresh(self):
        totals = {"1 2 3": 6, "3 4": 7, "8": 8, "9": 9}
        samples = "".join(f"예제 입력 1\n{len(line.split())}\n{line}\n예제 출력 1\n{total}\n"
                          for line, total in totals.items())
        for program in sorted(PROGRAMS.iterdir()):
            with self.subTest(program.name):
                result = self.ordo("solve", program, "-", *SUM, stdin=samples)
                self.assertEqual(result.stdout, "6\n7\n8\n9\n")

    def test_a_program_that_hides_its_layout_is_shown_one(self):
        self.write("a.py", "print(sum(map(int, open(0).read().split())))\n")
        self.assertIn("--stdin 'n m; a[n]", self.ordo("check", "a.py", status=2).stderr)

    def test_gen_prints_the_input_that_solve_takes(self):
        self.write("a.py", RIGHT)
        text = self.ordo("gen", "a.py", *SUM, "--size", "n=4").stdout
        count, numbers = text.splitlines()
        self.assertEqual((count, len(numbers.split())), ("4", 4))
        self.assertEqual(self.ordo("solve", "a.py", "-", *SUM, stdin=text).stdout,
                         f"{sum(map(int, numbers.split()))}\n")

    def test_wrong_output_is_shrunk_to_text_with_a_layout_from_the_sample(self):
        self.write("right.py", RIGHT)
        self.write("a.py", RIGHT.replace("sum(", "sum(set(").replace("))))", ")))))"))
        self.write("one.in", "3\n5 1 2\n")
        self.write("one.out", "8\n")
        flags = ["--reference", "right.py", "--example", "one.in", *SUM[2:]]
        found = self.check("a.py", *flags, status=1)
        self.assertEqual((found["status"], found["input"]), ("wrong", "2\n1 1\n"))
        self.assertEqual(found["counterexample"], {"n": 2, "a": [1, 1]})
        self.assertEqual((found["expected"], found["got"]), ("2\n", "1\n"))
        self.assertNotIn("reads", found)

    def test_a_crash_on_a_tree_that_the_statement_allows_is_not_suspect(self):
        self.write("README.md", "문제\n트리의 끝을 구하시오.\n입력\n첫째 줄에 N (2 ≤ N ≤ 20)이 주어진다. "
                   "다음 N-1개의 줄에 트리의 간선 u, v가 주어진다.\n예제 입력 1\n3\n3 1\n1 2\n")
        self.write("a.py", "n = int(input())\nfor _ in range(n - 1):\n"
                   "    u, v = map(int, input().split())\n    assert v < n or u != 1\n")
        checked = self.ordo_json("check", "a.py", "--quick", status=1)
        self.assertEqual(checked["targets"][0]["status"],
                         "crash")

    def test_state_that_outlives_a_block_is_found_with_blocks_that_differ(self):
        loop = "longest = 0\nfor _ in range(int(input())):\n    n = int(input())\n    input()\n"
        self.write("right.py", loop + "    print(n)\n")
        self.write("a.py", loop + "    longest = max(longest, n)\n    print(longest)\n")
        found = self.check("a.py", "--reference", "right.py",
                           "--stdin", "t; t times: { n; a[n] }", "--given",
                           "1 <= t <= 9; 1 <= n <= 50; 1 <= a[i] <= 9; sum(n) <= 200", status=1)
        self.assertEqual(found["status"], "wrong")

    def test_reading_less_or_more_is_told_apart_from_a_wrong_answer(self):
        self.write("right.py", RIGHT)
        self.write("less.py", "print(input())\n")
        self.write("more.py", RIGHT + "input()\n")
        for name in ("less", "more"):
            found = self.check(f"{name}.py", *SUM, "--reference", "right.py", status=1)
            self.assertEqual(found["reads"], name)

    def test_endless_output_and_a_bad_exit_status_are_crashes(self):
        self.write("flood.c", '#include <stdio.h>\n'
                              'int main() { getchar(); for (;;) printf("%999d", 1); }')
        self.write("status.py", "input()\nexit(3)\n")
        for name, words in (("flood.c", "output limit"), ("status.py", "status 3")):
            result = self.ordo("solve", name, "-", *SUM, stdin="1\n1\n", status=1)
            self.assertIn(words, result.stderr)

    def test_the_digits_that_are_read_and_printed_are_no_logarithm(self):
        self.write("echo.c", '#include <stdio.h>\nint main() { int n, x; scanf("%d", &n);\n'
                             'while (n--) { scanf("%d", &x); printf("%d\\n", x); } }')
        self.ordo("verify", "echo.c", "--stdin", "n; a[n]", "--claim", "O(n)", "--quick",
                  "--given", "1 <= n <= 10000; a is a permutation of 1..n")
