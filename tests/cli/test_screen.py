"""The order of the screen of `ordo explain`, its corrections, --watch, and solving the examples."""

import os
import re
import signal
import subprocess
import threading

from support import ORDO, OrdoTest
from test_folder import FAST, SLOW, STATEMENT, WRONG

SLOW_ON_DEMAND = """#include <stddef.h>
#include <unistd.h>
int solution(int a[], size_t n) {
    static volatile int total;
    usleep(n == 2000 && access("%s", F_OK) == 0 ? 900000 : 0);
    for (size_t i = 0; i < n; i++) total += a[i];
    return 0;
}
"""


def labels(screen):
    return re.findall(r"^  (\w+) ", screen, re.M)


class Screen(OrdoTest):
    def start(self, *arguments):
        ordo = subprocess.Popen([ORDO, *arguments], cwd=self.folder, env=self.environment(),
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        patience = threading.Timer(300, ordo.kill)
        patience.start()
        for cleanup in ordo.stdout.close, ordo.wait, ordo.kill, patience.cancel:
            self.addCleanup(cleanup)
        return ordo

    def read_until(self, ordo, words):
        text = ""
        while words not in text:
            line = ordo.stdout.readline()
            self.assertTrue(line, f"no {words!r} in {text}")
            text += line
        return text

    def test_the_limit_and_the_line_come_before_the_growth_and_a_save_answers_again(self):
        self.write("README.md", STATEMENT)
        self.write("my.c", SLOW)
        ordo = self.start("my.c", "--watch", "--quick")
        screen = self.read_until(ordo, "judging growth")
        self.assertIn("my.c is right on the examples (1).", screen)
        self.assertEqual(labels(screen), ["limit", "why", "check"])
        self.assertRegex(screen, r"limit +no answer at n = 200,000(.|\n)*why +line 5")
        self.read_until(ordo, "time    O(n²)")

        os.replace(self.write(".my.c.swap", FAST), self.folder / "my.c")
        self.read_until(ordo, "answering again")
        screen = self.read_until(ordo, "Waiting for a save")
        self.assertEqual([label for label in labels(screen)[1:] if label != "limit"],
                         ["check", "why", "time", "memory", "changed"])
        self.assertRegex(screen, r"time: O\(n²\) → O\(n\)\n +limit: over: .* → within: ")

        self.write("README.md", STATEMENT.replace("| 2 |", "| 3 |"))
        self.assertIn("examples pass → wrong answer", self.read_until(ordo, "Waiting for a save"))
        ordo.send_signal(signal.SIGINT)
        self.assertEqual(ordo.wait(60), -signal.SIGINT)
        [folder] = (self.folder / "results").iterdir()
        self.assertEqual(list(folder.glob("worst-input-*")), [])

    def test_a_later_find_corrects_the_limit_row_and_says_so(self):
        switch = self.folder / "be-slow"
        self.write("my.c", SLOW_ON_DEMAND % switch)
        ordo = self.start("my.c", "--given", "1 <= len(a) <= 2000; 1 <= a[i] <= 9", "--quick",
                          "--limit", "0.4")
        self.assertRegex(self.read_until(ordo, "judging growth"), "limit .* within the 400 ms")
        switch.touch()
        self.assertRegex(ordo.stdout.read(), "limit +corrected: no answer at n = 2,000")
        self.assertEqual(ordo.wait(60), 1)

    def test_watch_refuses_what_it_cannot_do_again(self):
        self.write("my.c", FAST)
        for arguments in ["my.c", "--given", "-"], ["."], ["gone.c"]:
            self.assertRegex(self.ordo(*arguments, "--watch", status=2).stderr, "--watch|no such")

    def test_solve_with_no_cases_runs_the_examples(self):
        self.write("my.c", FAST)
        self.assertIn("no example", self.ordo("solve", "my.c", status=2).stderr)
        self.write("README.md", STATEMENT)
        result = self.ordo("solve", "my.c")
        self.assertEqual(result.stdout, "2\n")
        self.assertIn("Right on 1 of the 1 examples", result.stderr)
        self.write("my.c", WRONG)
        self.assertIn("example 1: expected 2, got 1", self.ordo("solve", "my.c", status=1).stderr)
