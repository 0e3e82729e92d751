"""The cache of builds, and the toolchains that make them."""

import fcntl
import os
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

from solution_support import SolutionTest


class Builds(SolutionTest):
    def setUp(self):
        super().setUp()
        self.builds = self.folder / "cache" / "ordo" / "builds"
        self.path = self.puzzle_file("c", "return 3;")

    def environment(self, changes=None):
        return {**super().environment(changes), "XDG_CACHE_HOME": str(self.folder / "cache")}

    def logging_program(self, name, real):
        """Stands first on PATH, as a version manager's shim does."""
        log = self.folder / "log"
        script = f'#!/bin/sh\necho "$@" >>{shlex.quote(str(log))}\nexec {shlex.quote(real)} "$@"\n'
        self.write(f"bin/{name}", script).chmod(0o755)
        return log, {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "CC": ""}

    def test_equal_content_is_compiled_once_and_changed_content_again(self):
        log, env = self.logging_program("cc", shutil.which("cc"))
        for name, answer, builds in (("a", 3, 1), ("b", 3, 1), ("a", 4, 2)):
            path = self.puzzle_file("c", f"return {answer};", name)
            self.assertEqual(self.solve(path, env=env).stdout, f"{answer}\n")
            self.assertEqual(log.read_text().count("-o solution.so"), builds)
        self.assertIn("-O2", log.read_text())

    def test_a_shim_is_only_asked_where_the_real_program_is(self):
        log, env = self.logging_program("python3", sys.executable)
        self.assertEqual(self.solve(self.puzzle_file("py", "return 3"), env=env).stdout, "3\n")
        self.assertEqual(len(log.read_text().splitlines()), 1)

    def test_a_broken_toolchain_is_the_machines_fault(self):
        _, env = self.logging_program("cc", shutil.which("false"))
        self.assertIn("does not work", self.solve(self.path, env=env, status=4).stderr)

    def test_runs_at_once_end_with_one_build(self):
        with ThreadPoolExecutor(4) as runs:
            answers = list(runs.map(lambda _: self.solve(self.path).stdout, range(4)))
        self.assertEqual(answers, ["3\n"] * 4)
        self.assertEqual(len(os.listdir(self.builds)), 1)

    def test_a_damaged_build_is_made_again(self):
        self.solve(self.path)
        (library,) = self.builds.glob("*/solution.so")
        library.write_bytes(library.read_bytes()[:100])
        self.assertEqual(self.solve(self.path).stdout, "3\n")

    def test_a_failed_build_leaves_nothing(self):
        self.solve(self.puzzle_file("c", "return +;"), status=2)
        self.assertEqual(os.listdir(self.builds), [])

    def test_old_and_abandoned_builds_go_but_not_one_in_use(self):
        for age, name in enumerate(["in-use", "unfinished-killed", *map(str, range(250))]):
            (self.builds / name).mkdir(parents=True)
            os.utime(self.builds / name, (age, age))
        held = os.open(self.builds / "in-use", os.O_RDONLY)
        self.addCleanup(os.close, held)
        fcntl.flock(held, fcntl.LOCK_SH)
        self.solve(self.path)
        left = {name for name in os.listdir(self.builds) if not name.startswith("c-")}
        self.assertEqual(left, {"in-use", *map(str, range(51, 250))})

    def test_without_a_usable_cache_the_build_goes_to_scratch(self):
        self.write("cache", "a file in the folder's place")
        self.assertEqual(self.solve(self.path).stdout, "3\n")

    def test_the_run_records_the_toolchain(self):
        path = self.puzzle_file("py", "return 1")
        self.ordo("bench", path, "--size", "n=1,d=1", "--quick", "--out", "run")
        recorded = "".join(file.read_text() for file in (self.folder / "run").glob("*.json*"))
        self.assertRegex(recorded, r'"python 3\.\d+\.\d+')
