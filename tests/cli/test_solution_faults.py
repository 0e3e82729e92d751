"""What happens when a user's solution goes wrong while it runs."""

import fcntl
import signal
import subprocess
import time

from solution_support import PUZZLE_CASE, TEMPLATES, SolutionTest
from support import ORDO


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_locked(path):
    with open(path, "a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


class Faults(SolutionTest):
    def test_a_nul_does_not_cut_a_wrong_answer_down_to_the_right_one(self):
        for name, source in {
            "my.cpp": "#include <string>\nstd::string solution(std::string s) "
                      "{ return s + s[s.size()]; }",
            "my.py": "def solution(s):\n    return s + chr(0)\n",
            "my.js": "function solution(s) { return s + String.fromCharCode(0); }",
            "Solution.java": "class Solution { public String solution(String s) "
                             "{ return s + (char) 0; } }",
        }.items():
            with self.subTest(name):
                result = self.ordo("solve", self.write(name, source), "--example", '"ab" -> "ab"',
                                   status=1)
                self.assertEqual(result.stdout, '"ab␀"\n')

    def assert_reports(self, extension, faults, *flags):
        """Each fault is the statement for one case, and what is said of it. A good case follows."""
        form = "\n    if limit == %d: %s" if extension == "py" else " if (limit == %d) { %s }"
        numbered = list(enumerate(faults, 100))
        choices = "".join(form % (limit, statement) for limit, (statement, _) in numbered)
        body = f"pass{choices}\n    return 3" if extension == "py" else f"{choices} return 3;"
        cases = "".join(f"[1], [1], {limit}\n" for limit, _ in numbered) + PUZZLE_CASE
        result = self.solve(self.puzzle_file(extension, body), *flags, stdin=cases, status=1)
        self.assertEqual(result.stdout.split()[len(faults):], ["3"])
        for _, words in faults:
            self.assertIn(words, " ".join(result.stderr.split()))

    def test_c(self):
        self.assert_reports("c", [
            ("return *(volatile int *)0;", "SIGSEGV"),
            ("__builtin_exit(0);", "exited with status 0"),
        ])

    def test_cpp(self):
        self.assert_reports("cpp", [
            ("return diffs.at(7);", "std::out_of_range"),
            ("diffs.resize(1ull << 33); return diffs.back();", "std::bad_alloc"),
        ])

    def test_a_failed_assert_names_the_users_file_also_from_a_shared_build(self):
        for extension in ("c", "cpp"):
            source = "#include <assert.h>\n" + TEMPLATES[extension] % "assert(limit < 0); return 3;"
            for name in (f"my.{extension}", f"내 풀이.{extension}"):
                said = self.solve(self.write(f"mine/{name}", source), status=1).stderr
                self.assertIn(f"(aborted): {name}:4: ", " ".join(said.split()))

    def test_java(self):
        self.assert_reports("java", [
            ("return diffs[7];", "Index 7 out of bounds for length 1 (my.java:3)"),
            ("return solution(diffs, times, limit);", "StackOverflowError (my.java:3)"),
            ("return new long[1 << 30];", "OutOfMemoryError"),
            ("System.exit(0);", "exited with status 0"),
            ("return 2.5;", "2.5"),
            ('return "3";', '"3"'),
            ("return null;", "null"),
        ], "--limit", "60")  # the heap is grown and touched before the allocation fails

    def test_java_has_stack_for_ten_thousand_calls_before_they_are_compiled(self):
        source = ("class Solution {\n    public long solution(int n) {\n"
                  "        long a = n, b = a * 3, c = b % 7, d = c + a;\n"
                  "        return n == 0 ? 0 : solution(n - 1) + d - c - a + 1;\n    }\n}\n")
        result = self.ordo("solve", self.write("Solution.java", source), "--example",
                           "10000 -> 10000")
        self.assertEqual(result.stdout, "10000\n")

    def test_python(self):
        self.assert_reports("py", [
            ("return diffs[7]", "IndexError: list index out of range (my.py:4)"),
            ("return solution(diffs, times, limit)", "RecursionError"),
            ("return len(bytearray(1 << 33))", "MemoryError"),
            ("exit()", "exited with status 0 instead of returning (my.py:7)"),
            ("os._exit(7)", "exited with status 7"),
            ("os.abort()", "SIGABRT"),
            ("return input()", "EOFError"),
            ("return 2.5", "2.5"),
            ("return '3'", '"3"'),
            ("return True", "true"),
            ("return", "None"),
            ("return 2 ** 64 + 3", "more than 64 bits"),
            ("[os.write(1, bytes(1 << 20)) for _ in range(999)]", "output limit"),
        ])

    def test_javascript(self):
        self.assert_reports("js", [
            ("return diffs[7].x;", "(reading 'x') (my.js:3)"),
            ("throw '틀림';", "throw '틀림'"),
            ("for (a = []; a.length < 9; ) a.push(new Int8Array(1e9));", "allocation failed"),
            ("process.exit(0);", "exited with status 0"),
            ("return 2.5;", "2.5"),
            ("return 0 / 0;", "NaN"),
            ("return '3';", '"3"'),
            ("return;", "undefined"),
            ("return 2n ** 64n + 3n;", "more than 64 bits"),
            ("for (;;) process.stdout.write('x'.repeat(1 << 20));", "output limit"),
        ])

    def test_a_hang_is_a_time_out(self):
        for extension in TEMPLATES:
            with self.subTest(extension):
                loop = "while 1: pass" if extension == "py" else "for (;;);"
                path = self.puzzle_file(extension, loop)
                self.assertEqual(self.solve(path, "--limit", "0.1", status=1).stdout, "timeout\n")

    def test_an_error_at_the_top_level_names_its_line(self):
        self.write("my.py", "ratio = 1 / 0\n" + TEMPLATES["py"] % "return 3")
        self.assertIn("by zero (my.py:1)", self.solve("my.py", status=1).stderr)

    def test_a_missing_package_is_the_machines_fault(self):
        self.write("my.py", "import no_such_module\n" + TEMPLATES["py"] % "return 3")
        self.assertIn("'no_such_module' (my.py:1)", self.solve("my.py", status=4).stderr)
        path = self.puzzle_file("js", "return require('no-such-module').three;")
        self.assertIn("'no-such-module' (my.js:3)", self.solve(path, status=4).stderr)
        for extension, line in (("c", "#include <no/such.h>"), ("java", "import no.such.*;")):
            path = self.write(f"my.{extension}", f"{line}\n" + TEMPLATES[extension] % "return 3;")
            self.assertRegex(self.solve(path, status=4).stderr, "not installed: no.such")

    def test_all_that_a_solution_starts_ends_with_ordo(self):
        """A grandchild in a session of its own holds a lock for as long as it lives."""
        path = self.puzzle_file("py", """import fcntl, time
    if os.fork() == 0 and os.setsid() is None and os.fork() == 0:
        lock = open("lock", "a")
        fcntl.flock(lock, fcntl.LOCK_EX)
    time.sleep(200)""")
        cases = self.write("cases.txt", PUZZLE_CASE)
        for stop in (signal.SIGINT, signal.SIGKILL):
            with self.subTest(stop), subprocess.Popen(
                [ORDO, "solve", path, cases, "--limit", "100"],
                cwd=self.folder, env=self.environment(), stderr=subprocess.DEVNULL,
            ) as ordo:
                has_started = wait_until(lambda: is_locked(self.folder / "lock"))
                ordo.send_signal(stop)
                self.assertTrue(has_started)
                self.assertTrue(wait_until(lambda: not is_locked(self.folder / "lock")))
